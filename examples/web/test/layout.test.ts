// What matters stays in sight, on every size of screen.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { tap } from "./player.js";
import { assertAccessible, begin, boxOf, button, newGame, open, pageTest } from "./support.js";
import { pickFile, playUntil, settled, shows, site, smallPhone, tiles } from "./support.js";

/** Each element is wholly in the window, and nothing covers its middle or its corners. */
async function assertInSight(elements: Locator): Promise<void> {
  await settled(elements.page());
  const hidden = await elements.evaluateAll((all) =>
    all.map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const points = [left + 5, right - 5].flatMap((x) =>
        [top + 5, bottom - 5].map((y) => [x, y] as const),
      );
      const seen = points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
      return seen ? "" : element.outerHTML.slice(0, 100);
    }),
  );
  assert.ok(hidden.length > 0);
  assert.deepEqual(hidden.filter(Boolean), []);
}

const crowded = {
  players: 6,
  expansions: ["abbot", "inns-and-cathedrals", "traders-and-builders"],
};

async function zoomAway(page: Page): Promise<void> {
  for (const key of ["+", "+", "+"]) await page.keyboard.press(key);
  for (let step = 0; step < 25; ++step) await page.keyboard.press("Shift+ArrowLeft");
}

pageTest(
  "on a laptop, the last of six players sees their card and their decision",
  async (page) => {
    newGame(crowded);
    await open(
      page,
      playUntil(({ player, phase, drawn }) => player === 5 && phase === "act" && drawn > 20),
    );
    await assertInSight(
      page.locator('#players [aria-current="true"], #tabs button, #commands button'),
    );
    await assertAccessible(page);
    for (const dialog of ["Games", "Help"]) {
      await button(page, dialog).click();
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }
  },
);

pageTest(
  "at 320 px no control covers another, and an error shows above the scores",
  async (page) => {
    newGame(crowded);
    await open(
      page,
      playUntil(({ player, phase }) => player === 5 && phase === "place"),
    );
    await assertInSight(page.locator(":is(header, #controls, #commands) button:visible"));
    await assertInSight(page.locator('#players [aria-current="true"]'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await assertAccessible(page);
    await tap(page.locator("#show-ledger"));
    await pickFile(page, "{");
    await assertInSight(page.locator("#message"));
    await tap(page.locator("#show-menu"));
    await assertInSight(page.locator("#menu > *"));
  },
  smallPhone,
);

pageTest(
  "when zoomed, arrows lead to the bots' tiles, and the dragon's cells come into sight",
  async (page) => {
    newGame({ players: 3 });
    await open(
      page,
      playUntil(({ phase }) => phase === "act"),
      ["person", "random", "random"],
    );
    await zoomAway(page);
    await page.keyboard.press("p");
    await shows(page, "#prompt", /Player 1.*Place the tile/);
    await settled(page);
    assert.equal(await page.locator("#pointers button:visible").count(), 2);
    await button(page, "Show the tile that Player 3 laid").press("Enter");
    const [tile, frame] = [
      await boxOf(page.locator(".recent").last()),
      await boxOf(page.locator("#board")),
    ];
    assert.ok(tile.x >= frame.x && tile.x + tile.width <= frame.x + frame.width);

    newGame({ expansions: ["princess-and-dragon"] });
    await open(
      page,
      playUntil(({ progress }) => progress?.step === 2),
    );
    await zoomAway(page);
    await page.locator("#actions button").first().click();
    await assertInSight(page.locator("#markers button"));
    // They stay in sight if the board's frame shrinks, as it does on a phone for a long question.
    await page.setViewportSize({ width: 1200, height: 520 });
    await page.waitForFunction(() => innerHeight === 520);
    await assertInSight(page.locator("#markers button"));
  },
);

pageTest("a bot that cannot start says so, and can be tried again", async (page) => {
  // Firefox reports the missing files as errors of the page.
  page.context().removeAllListeners("weberror");
  for (const file of ["/bot_worker.js", "/carcassonne.wasm"]) {
    await open(page, (newGame(), playUntil(({ phase }) => phase === "act")), ["person", "random"]);
    site.missing.add(file);
    await page.keyboard.press("p");
    await shows(page, "#prompt", "The bot could not play");
    site.missing.clear();
    await button(page, "Try again").click();
    await shows(page, "#prompt", /Player 1.*Place the tile/);
    assert.equal(await tiles(page), 3);
  }
});

pageTest("projected scores can be switched off, and stay so", async (page) => {
  newGame();
  await open(
    page,
    playUntil(({ pieces }) => pieces.length > 3),
  );
  await page.click('[aria-controls="scores-page"]');
  await shows(page, "#sheet caption", "If the game ended now");
  assert.match(await page.innerText("#players"), /projected/);
  await page.uncheck("#projected");
  const totals = await page.locator("#sheet .total td").allInnerTexts();
  assert.deepEqual(totals, await page.locator(".score").allInnerTexts());
  await begin(page);
  await settled(page);
  assert.doesNotMatch(await page.innerText("#players"), /projected/);
});
