// Moving the board, bots, and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { begin, boxOf, button, engine, kept, load, newGame, open, pageTest } from "./support.js";
import {
  chromiumTest,
  pickFile,
  playOut,
  playUntil,
  reload,
  save,
  settled,
  shows,
  tiles,
} from "./support.js";

const shown = async (page: Page) =>
  (await settled(page)) && page.locator("#players, #prompt, #log").allTextContents();
const turns = async (page: Page) => JSON.parse(await kept(page)).turns;
const tileBox = (page: Page) => boxOf(page.locator("#tiles img").first());

pageTest("the keyboard plays, undoes, pans and zooms, and never loses its focus", async (page) => {
  await begin(page);
  const focused = async () =>
    (await settled(page)) && page.evaluate(() => document.activeElement?.id);
  await page.keyboard.press("ArrowUp");
  const cell = await focused();
  assert.match(cell ?? "", /^cell/);
  await page.keyboard.press("r");
  assert.equal(await focused(), cell);
  await page.keyboard.press("Enter");
  for (let press = 0; press < 2; ++press) {
    await page.locator("#rotate").press("Enter");
    assert.equal(await focused(), "rotate");
  }
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await focused(), "prompt");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal((await turns(page))[0].piece, "follower");
  for (const key of ["u", "p"]) await page.keyboard.press(key);
  assert.equal((await turns(page))[0].piece, undefined);

  const before = await tileBox(page);
  await page.keyboard.press("Shift+ArrowLeft");
  assert.ok((await tileBox(page)).x > before.x);
  await page.keyboard.press("+");
  assert.ok((await tileBox(page)).width > before.width);
  await page.keyboard.press("f");
  assert.deepEqual(await tileBox(page), before);
});

pageTest("a drag pans and chooses nothing, and the wheel and two fingers zoom", async (page) => {
  await begin(page);
  const before = await tileBox(page);
  // The release of this press went to a menu.
  await page.dispatchEvent("#board", "pointerdown", { pointerId: 1, isPrimary: true, button: 2 });
  await page.mouse.move(300, 200, { steps: 3 });
  assert.deepEqual(await tileBox(page), before);

  await page.locator(".cell").first().hover();
  await page.mouse.down();
  await page.mouse.move(300, 200, { steps: 3 });
  await page.mouse.up();
  assert.ok((await tileBox(page)).x < before.x);
  assert.equal(await page.locator(".chosen").count(), 0);

  const finger = (type: string, pointerId: number, clientX: number) => {
    const isPrimary = pointerId === 7;
    return page.dispatchEvent("#board", type, {
      pointerId,
      isPrimary,
      buttons: 1,
      clientX,
      clientY: 300,
    });
  };
  await finger("pointerdown", 7, 500);
  await finger("pointerdown", 8, 600);
  await finger("pointermove", 8, 700);
  assert.equal((await tileBox(page)).width, 2 * before.width);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(
    (width) => (document.querySelector("#tiles img")?.clientWidth ?? width) < width,
    2 * before.width,
  );
});

pageTest("Undo goes back to a person's decision, and never takes a bot's opening", async (page) => {
  await begin(page, { seats: ["greedy", "person"] });
  await shows(page, "#prompt", /Player 2.*Place the tile/);
  assert.ok(await button(page, "Undo").isDisabled());
  await page.keyboard.press("u");
  assert.equal(await tiles(page), 2);

  await page.locator(".cell").first().dblclick();
  await page.keyboard.press("p");
  await shows(page, "#prompt", /Player 2.*Place the tile/);
  assert.equal(await tiles(page), 4);
  await button(page, "Undo").click();
  assert.equal(await tiles(page), 3);
  assert.match(await page.innerText("#prompt"), /Player 2/);
  assert.ok(await page.isHidden("#past"));
});

pageTest("a loaded game plays on against bots, at first those of the game before", async (page) => {
  await begin(page, { seats: ["person", "random"] });
  newGame({ players: 3 });
  await pickFile(
    page,
    playUntil(({ player }) => player === 1),
  );
  await page.locator("#seating select").nth(2).selectOption("medium");
  await button(page, "Play on").click();
  await shows(page, "#prompt", "Player 1");
  assert.equal(await tiles(page), 4);
  assert.equal(await page.locator(".recent").count(), 2, "each bot's tile is marked");
  await reload(page);
  const bots = await page.locator(".bot").allTextContents();
  assert.deepEqual(bots.map(Boolean), [false, true, true]);
});

chromiumTest("stepping through a record loses none of it, even over a reload", async (page) => {
  newGame({ players: 3, expansions: ["princess-and-dragon", "tower"], seed: 9 });
  const record = playOut();
  await open(page, record);
  const [atEnd, count] = [await shown(page), await tiles(page)];
  await button(page, "To the start").click();
  assert.equal(await tiles(page), 1);
  await button(page, "Step forward").click();
  await reload(page);
  assert.equal(await tiles(page), 2);
  await button(page, "To the end").click();
  assert.equal(await save(page), record);
  assert.deepEqual([await shown(page), await tiles(page)], [atEnd, count]);
});

chromiumTest("a bad file is refused and costs no game, and names stay text", async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  const segments = [{ feature: name }, { feature: "field", edges: ["N", "E", "S", "W"] }];
  const own = { format: "carcassonne-tiles", version: 1, name: "own" };
  const features = [{ name, shape: "centre", points: { tile: 1 } }];
  const record = {
    ...{ format: "carcassonne-game", version: 1, players: 2 },
    tile_sets: [{ ...own, features, tiles: [{ id: name, segments }] }],
    turns: [{ tile: name, at: [0, 1], rotation: 0, piece: "follower", on: name }],
  };
  await begin(page);
  await load(page, JSON.stringify(record));
  assert.equal(await tiles(page), 2);
  await load(page, JSON.stringify({ ...record, tile_sets: [] }));
  assert.match(await page.innerText("#message"), /^game\.json: entry 1.*unknown tile "<img/);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
  await button(page, "Undo").click();
  assert.equal(await tiles(page), 2);
});

chromiumTest(
  "Load opens a save of JCloisterZone, and its players keep their names",
  async (page) => {
    const saved = JSON.parse(readFileSync(new URL("small.jcz", import.meta.url), "utf8"));
    saved.players[0].name = "<b>North</b>";
    await begin(page);
    await pickFile(page, JSON.stringify({ ...saved, appVersion: "4.6.1" }), "old.jcz");
    assert.match(await page.innerText("#message"), /^old\.jcz: .*4/);
    await pickFile(page, JSON.stringify(saved), "game.jcz");
    await button(page, "Play on").click();
    await reload(page);
    assert.match(await page.locator(".name").first().innerText(), /<b>North<\/b>/);
    engine.request("load", { jcz: JSON.stringify(saved) });
    assert.equal(await tiles(page), engine.request("view").board.length);
  },
);
