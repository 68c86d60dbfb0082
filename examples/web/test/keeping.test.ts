// No game is lost: over tabs, reloads, looking back, Load, and the first release's storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { anotherTab, begin, button, download, engine, load, newGame, open } from "./support.js";
import { pageTest, pickFile, playOut, playUntil, reload, save, shows, site } from "./support.js";
import { chromiumTest, kept, settled, tiles } from "./support.js";

const stored = async (page: Page) =>
  (await settled(page)) && page.evaluate(() => ({ ...localStorage }));
const bots = async (page: Page) =>
  (await settled(page)) && (await page.locator(".bot").allTextContents()).map(Boolean);
const showsTiles = (page: Page, count: number) =>
  page.waitForFunction((count) => document.querySelectorAll("#tiles img").length === count, count);

async function playTo(page: Page, count: number): Promise<void> {
  while ((await tiles(page)) < count) {
    await page.locator(".cell").first().dispatchEvent("click");
    await page.locator(".chosen").dispatchEvent("click");
    await page.keyboard.press("p");
  }
  await settled(page);
}

/** How far each game in the list has come, the latest first. */
async function listed(page: Page): Promise<(string | undefined)[]> {
  await button(page, "Games").click();
  const rows = await page.locator("#kept p").allInnerTexts();
  await button(page, "Close").click();
  return rows.map((row) => /\d+ tiles?|Finished|cannot be opened/.exec(row)?.[0]);
}

async function openListed(page: Page, text: string): Promise<void> {
  await button(page, "Games").click();
  await page.locator("#kept li", { hasText: text }).getByText("Open").click();
}

pageTest("a tab follows another's moves, and its reload takes none back", async (first) => {
  await begin(first);
  await playTo(first, 3);
  const second = await anotherTab(first);
  await playTo(second, 6);
  await second.close();
  await showsTiles(first, 6);
  await reload(first);
  assert.equal(await tiles(first), 6);
  assert.deepEqual(await listed(first), ["6 tiles"]);
});

pageTest("a tab that missed another's moves plays on in a copy", async (first) => {
  // As a tab that the browser has put to sleep.
  await first.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await begin(first);
  const second = await anotherTab(first);
  await playTo(second, 4);
  const record = await kept(second);
  while ((await kept(first)) !== record); // a write takes a moment to reach other tabs
  await first.locator(".cell").first().dblclick();
  await shows(first, "#message", /another tab/);
  assert.deepEqual(await listed(first), ["2 tiles", "4 tiles"]);
  await first.close(); // so that no later test gets the sleeping tab
});

chromiumTest("a bot plays in one tab only", async (first) => {
  await begin(first, { seats: ["person", "greedy"] });
  const second = await anotherTab(first);
  await second.evaluate(() => (window.Worker = undefined as never)); // a bot would fail here
  // The bot is held back until the second tab has seen that it is the bot's turn.
  const release = await first.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    Worker.prototype.postMessage = function (message) {
      void released.then(() => post.call(this, message));
    };
    return release;
  });
  await playTo(first, 2);
  await shows(second, "#hint", "plays in another tab");
  await release.evaluate((release) => release());
  await showsTiles(second, 3);
  await shows(second, "#prompt", "Player 1");
  assert.deepEqual(await listed(second), ["3 tiles"]);
});

chromiumTest("New keeps the game before, which can be opened or deleted", async (first) => {
  await begin(first);
  await playTo(first, 3);
  const record = await save(first);
  const second = await anotherTab(first);
  await button(second, "New").click();
  await button(second, "Start").click();
  await reload(first);
  assert.equal(await save(first), record);
  await first.close();
  assert.deepEqual(await listed(second), ["1 tile", "3 tiles"]);
  await openListed(second, "3 tiles");
  assert.equal(await save(second), record);

  for (const answer of ["dismiss", "accept"] as const) {
    await button(second, "Games").click();
    second.once("dialog", (question) => question[answer]());
    await second.locator("#kept li", { hasText: "1 tile" }).getByText("Delete").click();
    await button(second, "Close").click();
    assert.equal((await listed(second)).length, answer === "accept" ? 1 : 2);
  }
});

chromiumTest("the past is marked, offers no move, and is left only on request", async (page) => {
  newGame({ seed: 4 });
  const record = playOut();
  await open(page, record);
  const before = await stored(page);
  assert.ok(await page.isHidden("#past"));
  for (const key of ["u", "Home", ".", "p", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
    assert.ok(await page.isVisible("#past"), key);
    assert.equal(await page.locator("#markers *").count(), 0);
  }
  await reload(page);
  assert.match(await page.innerText("#prompt"), /Looking back at tile 2 of 72/);
  assert.equal(JSON.parse(await save(page)).turns.length, 1);
  assert.ok(await (await anotherTab(page)).isHidden("#past"));
  await button(page, "Back to the present").click();
  assert.equal(await save(page), record);
  assert.deepEqual(await listed(page), ["Finished"]);
  assert.deepEqual(await stored(page), before, "showing wrote nothing");

  for (const key of ["Home", "."]) await page.keyboard.press(key);
  await button(page, "Play on from here").click();
  assert.ok(await page.isHidden("#past"));
  await playTo(page, 2);
  assert.deepEqual(await listed(page), ["2 tiles", "Finished"]);
  await openListed(page, "Finished");
  assert.equal(await save(page), record);
});

chromiumTest("Undo lasts over a reload, is saved as shown, and can be redone", async (page) => {
  await begin(page);
  await playTo(page, 2);
  const early = await save(page);
  await playTo(page, 3);
  const late = await save(page);
  for (const key of ["u", "u"]) await page.keyboard.press(key);
  assert.equal(await save(page), early);
  const tab = await anotherTab(page);
  assert.ok(await tab.isHidden("#past"));
  assert.equal(await save(tab), early);
  await button(tab, "To the end").click();
  await reload(tab);
  assert.equal(await save(tab), late);
});

pageTest("a move is kept, though the tab is left before its next frame", async (page) => {
  await begin(page);
  await page.locator(".cell").first().click();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    document.getElementById("place")?.click();
  });
  await reload(page);
  assert.equal(await tiles(page), 2);
});

chromiumTest("Undo held down takes back two rounds, and then only looks back", async (page) => {
  await begin(page);
  await playTo(page, 8);
  for (let press = 0; press < 20; ++press) await page.keyboard.press("u");
  assert.equal(await tiles(page), 1);
  await button(page, "Back to the present").click();
  assert.equal(await tiles(page), 4);
  await button(page, "To the end").click();
  assert.equal(await tiles(page), 8);
});

chromiumTest("Load can be cancelled, and keeps the game before", async (page) => {
  await begin(page, { seats: ["person", "greedy"] });
  const [record, before] = [await save(page), await stored(page)];
  newGame({ seed: 2 });
  const other = playUntil(({ board, player }) => board.length >= 5 && player === 0);
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => button(page, "Cancel").click(),
  ]) {
    await pickFile(page, other);
    await cancel();
    assert.equal(await save(page), record);
    assert.deepEqual(await stored(page), before);
    assert.deepEqual(await bots(page), [false, true]);
  }
  await load(page, other);
  assert.deepEqual(await listed(page), ["5 tiles", "1 tile"]);
});

chromiumTest("a seed above 2^53 is kept, though a file has it as a number", async (page) => {
  const seed = 2n ** 64n - 3n;
  await begin(page);
  await load(
    page,
    `{"format":"carcassonne-game","version":1,"players":2,"seed":${seed},"turns":[]}`,
  );
  await reload(page);
  assert.equal(JSON.parse(await save(page)).seed, String(seed));
});

chromiumTest("Load says when the scores have changed, and Save keeps the name", async (page) => {
  await begin(page);
  // A city of two tiles scores 4.
  const turns = [{ tile: "E", at: [0, -1], rotation: 180, piece: "follower", on: "city:S" }];
  const record = { format: "carcassonne-game", version: 1, players: 2, name: "Sunday", turns };
  await load(page, JSON.stringify({ ...record, expect: { final: [4, 0] } }));
  assert.ok(await page.isHidden("#message"));
  await load(page, JSON.stringify({ ...record, expect: { final: [2, 0] } }));
  assert.ok(await page.isVisible("#message"));
  assert.match(await page.innerText("#message"), /(?=.*\b2\b)(?=.*\b4\b)/);
  await reload(page);
  assert.equal(JSON.parse(await save(page)).name, "Sunday");
});

chromiumTest("a kept game that cannot be opened stays, and can be saved", async (page) => {
  await page.evaluate(() => localStorage.setItem("carcassonne", '{"record":"cut o'));
  await page.goto(site.url);
  await page.getByText("The last game could not be opened").waitFor();
  await button(page, "Games").click();
  const saving = page.locator("#kept").getByText("Save", { exact: true });
  assert.equal(await download(page, saving), '{"record":"cut o');
});

chromiumTest("a browser that can keep no more says so, and the game goes on", async (page) => {
  await begin(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playTo(page, 3);
  assert.match(await page.innerText("#message"), /cannot keep the game/);
});

// The storage of release 1.0's page, in a tab that was looking back at one game while a second tab
// played another. `outcome` is how that release played the first on, always taking the first offer.
const releaseFile = new URL("storage-1.0.json", import.meta.url);
const release = JSON.parse(readFileSync(releaseFile, "utf8"));

async function visitWith(page: Page, local: string, session: string | null): Promise<void> {
  await page.evaluate(
    ({ local, session }) => {
      localStorage.setItem("carcassonne", local);
      if (session) sessionStorage.setItem("carcassonne", session);
    },
    { local, session },
  );
  await page.goto(site.url);
  await settled(page);
}

pageTest("release 1.0's games open whole, and go on with the same draws", async (page) => {
  await visitWith(page, release.local, release.session);
  assert.match(await page.innerText("#prompt"), /Looking back at tile 11 of 12/);
  await reload(page);
  assert.deepEqual((await listed(page)).sort(), ["12 tiles", "3 tiles"]);
  await button(page, "Back to the present").click();
  engine.request("load", { text: await save(page) });
  for (let offer; (offer = engine.request("moves").moves[0]);)
    if (engine.request("view").drawn < 30) engine.request("apply", { move: offer.move });
    else break;
  const { board, scores } = engine.request("view");
  assert.deepEqual({ tiles: board.map(({ tile }) => tile).join(" "), scores }, release.outcome);

  await openListed(page, "Lavender");
  assert.deepEqual(await bots(page), [false, true]);
});

chromiumTest(
  "release 1.0's game is listed once, though each of its tabs had a copy",
  async (page) => {
    for (const session of [null, release.local]) {
      await visitWith(page, release.local, session);
      assert.deepEqual(await listed(page), ["3 tiles"]);
    }
  },
);
