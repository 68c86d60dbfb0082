// Games with real tiles, and the tiles that are left.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, begin, boxOf, button, engine, kept, load, middleOf } from "./support.js";
import { open, pageTest, record, reload, save, settled, shows, smallPhone } from "./support.js";
import { visit } from "./support.js";

const drawn = (page: Page) => shows(page, "#prompt", "Which tile was drawn?");
const picks = (page: Page) => page.locator("#actions button:visible");
const pick = (page: Page, tile: string) => page.getByRole("button", { name: `Tile ${tile} ×` });
const edges = (page: Page, feature: string, count: number) =>
  page
    .getByRole("group", { name: `${feature} edges` })
    .getByRole("button", { name: String(count) });

function atTable(expansions: string[], turns: object[]): string {
  const game = { format: "carcassonne-game", version: 1, players: 2, expansions, turns };
  engine.request("load", { text: JSON.stringify({ ...game, metadata: { table: true } }) });
  return record();
}

pageTest("at the table people pick each tile, and can undo, reload and save", async (page) => {
  await visit(page);
  await page.getByLabel("Who plays as Player 2").selectOption("person");
  await page.getByRole("checkbox", { name: /^At the table/ }).check();
  await button(page, "Start").click();
  await drawn(page);
  assert.equal(await picks(page).count(), 24);
  await assertAccessible(page);
  const [picture, copies] = [picks(page).locator("img"), picks(page).locator("b")];
  const { y, height } = await boxOf(picture.first());
  assert.ok((await boxOf(copies.first())).y >= y + height - 0.5, "the number hides no corner");

  // The base game has one tile with four roads, and it has no city.
  await edges(page, "Road", 4).click();
  assert.equal(await picks(page).count(), 1);
  assert.ok(await edges(page, "City", 1).isDisabled());
  await pick(page, "X").click();
  await shows(page, "#prompt", "Place the tile");
  await button(page, "Undo").click();
  await drawn(page);
  await reload(page);
  await drawn(page);

  await pick(page, "C").click();
  await page.locator("#markers .cell").first().click();
  await button(page, "Place").click();
  await page.locator("#pass").click();
  await drawn(page);
  assert.equal(await picks(page).count(), 23);

  const text = await save(page);
  const { seed, turns } = JSON.parse(text);
  assert.deepEqual([seed, turns.length, turns[0].tile], [undefined, 1, "C"]);
  await load(page, text);
  await settled(page);
  await drawn(page);
  await shows(page, "#prompt", "Player 2");
});

pageTest("a game at the table ends with the score of its farms and honey", async (page) => {
  // A seeded game stands in for the real tiles. All but its last tile are entered already.
  const expansions = ["lavender-fields"];
  engine.request("new", { players: 2, expansions, seed: 7 });
  while (engine.request("view").phase !== "over")
    engine.request("bot", { name: "random", seed: 1, apply: true });
  const { turns } = JSON.parse(record());
  const last = turns.pop();
  await open(page, atTable(expansions, turns));

  await pick(page, last.tile).click();
  await page.locator("#markers .cell").first().click();
  await button(page, "Place").click();
  await page.locator("#pass").click();
  await shows(page, "#prompt", /win/);

  engine.request("load", { text: await kept(page) });
  const { scores, points, tokens } = engine.request("view");
  assert.ok(points["field"]?.some(Boolean) && tokens["honey"]?.some(Boolean));
  await settled(page);
  assert.deepEqual((await page.locator("#players .score").allTextContents()).map(Number), scores);
});

pageTest(
  "at the table a token from a bag is picked by what it shows",
  async (page) => {
    const shepherd = { tile: "U", at: [1, 0], rotation: 90, piece: "shepherd", on: "field:S" };
    await open(page, atTable(["hills-and-sheep"], [{ ...shepherd, pending: "sheep" }]));
    const faces = ["1 sheep", "2 sheep", "3 sheep", "4 sheep", "A wolf"];
    assert.deepEqual(await picks(page).allTextContents(), faces);
    await button(page, "3 sheep").click();
    await drawn(page);
    engine.request("load", { text: await kept(page) });
    assert.deepEqual(
      engine.request("view").markers.map(({ label }) => label),
      [3],
    );

    const { y, height } = await boxOf(picks(page).first());
    assert.ok(y + height <= smallPhone.viewport.height);
  },
  smallPhone,
);

pageTest("the tiles left are shown, and those that would fit a cell", async (page) => {
  await open(page, atTable([], []));
  // North of the start tile lies its city. Of the other 71 tiles, these 28 have no city edge:
  // six monasteries, eight straight roads, nine bends and five junctions.
  await page.mouse.click(...(await middleOf(page, [0, -1])));
  await shows(page, "#note", "43 of the 71 tiles left fit here.");
  await button(page, "Show all").click();
  await shows(page, "#left-count", "43 of the 71");
  assert.equal(await page.locator("#left-list img").count(), 24 - 6);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await begin(page);
  await button(page, "Tiles left").click();
  const copies = await page.locator("#left-list b").allTextContents();
  assert.equal(
    copies.reduce((sum, text) => sum + Number(text.slice(1)), 0),
    70,
  );
});
