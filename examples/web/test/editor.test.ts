// The tile editor, and a player's own tile sets in the form for a new game.
import assert from "node:assert/strict";
import type { SetTile, TileSet } from "carcassonne";
import type { Page } from "playwright-core";
import { button, download, engine, pageTest, pickFile, save, settled, site } from "./support.js";
import { activate, chromiumTest, visit } from "./support.js";

const segment = (page: Page, spot: string) =>
  page.locator("#segments li", { has: page.getByText(spot, { exact: true }) });
const spots = (page: Page) => page.locator("#segments b").allTextContents();
const press = (page: Page, spot: string, name: string) =>
  segment(page, spot).getByRole("button", { name, exact: true }).click();

async function openEditor(page: Page, source?: string): Promise<void> {
  await page.goto(`${site.url}editor.html`);
  await page.locator("#set-list[open]").waitFor();
  if (source === undefined) return;
  await page.getByLabel("Start from").selectOption({ label: source });
  await button(page, "Start").click();
}

/** Key by key, since Firefox reports no change of a field that a script has filled. */
async function type(page: Page, label: string, text: string): Promise<void> {
  await activate(page);
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(text);
}

/** Each letter is one click on that edge. */
async function clickEdges(page: Page, edges: string): Promise<void> {
  for (const edge of edges) await page.click(`#edge-${edge}`);
}

async function downloaded(page: Page): Promise<TileSet> {
  return JSON.parse(await download(page, button(page, "Download")));
}

const layout = (tile: SetTile | undefined) =>
  tile?.segments
    .map(({ feature, edges = [], icons = [] }) =>
      [feature, ...[...edges].sort(), ...icons].join(" "),
    )
    .sort();

chromiumTest(
  "a lavender tile is entered by clicks, outlasts a reload, and is played",
  async (page) => {
    await openEditor(page, "Lavender Fields");
    await button(page, "LV02").click();
    await button(page, "Clear").click();
    await clickEdges(page, "NNEW");
    await press(page, "road:E", "Join 3");
    await press(page, "field:ENE", "Add bee");
    assert.deepEqual(await spots(page), ["city:N", "road:E", "field:ENE", "field:ESE"]);
    await page.getByLabel("Copies").fill("3");
    await page.reload();
    await page.locator("#face img").waitFor();

    const set = await downloaded(page);
    assert.equal(set.tiles[1]?.copies, 3);
    assert.deepEqual(layout(set.tiles[1]), [
      "city N",
      "field ENE WNW bee",
      "field ESE SSE SSW WSW",
      "road E W",
    ]);
    const bundled = engine.request("tile_set", { name: "lavender-fields" }).tile_set;
    assert.deepEqual(set.tiles.slice(2), bundled.tiles.slice(2));

    await button(page, "Play").click();
    await page.locator("#setup[open]").waitFor();
    await button(page, "Start").click();
    await settled(page);
    const record = JSON.parse(await save(page));
    assert.deepEqual([record.expansions, record.tile_sets], [["lavender-fields"], [set]]);
  },
);

pageTest("the engine's faults and warnings come and go with the edits", async (page) => {
  await openEditor(page, "A blank tile");
  await clickEdges(page, "NN");
  await button(page, "Touches city 1").click();
  assert.match(await page.innerText("#faults"), /touches the city at N/);
  await button(page, "Undo").click();
  assert.equal(await page.innerText("#faults"), "");

  await button(page, "Duplicate").click();
  await type(page, "Id", "my-tiles-1");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#set-fault"), /already declared/);
  assert.ok(await button(page, "Play").isDisabled());
  // A click straight after typing counts, and so does the typing.
  await type(page, "Id", "<b>two</b>");
  await clickEdges(page, "S");
  assert.deepEqual(await page.locator("#gallery button").allInnerTexts(), [
    "my-tiles-1",
    "<b>two</b>",
  ]);
  assert.ok((await spots(page)).includes("road:S"));
  assert.ok(await button(page, "Play").isEnabled());

  await page.getByText("A new kind of icon").click();
  await page.getByLabel("Icon's name").fill("well");
  await page.getByLabel("Points").fill("2");
  await button(page, "Add the icon").click();
  await press(page, "road:S", "Add well");
  const { icons, features } = await downloaded(page);
  assert.deepEqual([icons, features?.[0]?.points], [{ well: "road" }, { well: 2 }]);
});

chromiumTest(
  "a file with a faulty tile opens and is mended, and one that is no set is refused",
  async (page) => {
    await openEditor(page);
    await pickFile(page, "{}", "empty.json");
    assert.match(await page.innerText("#refusal"), /^empty\.json: /);
    const tiles = [{ id: "gap", segments: [{ feature: "city", edges: ["N"] }] }];
    await pickFile(
      page,
      JSON.stringify({ format: "carcassonne-tiles", version: 1, name: "x", tiles }),
    );
    assert.match(await page.innerText("#faults"), /no segment covers the edge E/);
    await button(page, "Work out the fields again").click();
    assert.deepEqual(await spots(page), ["city:N", "field:ENE"]);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await clickEdges(other, "S");
    await segment(page, "road:S").waitFor();
  },
);

chromiumTest("New takes a tile set's file, with its options and its art", async (page) => {
  await visit(page);
  const art = { icons: { well: { symbol: [{ circle: [0, 0, 8], fill: "#123456" }] } } };
  const tiles = [
    { id: "W1", segments: [{ feature: "city", edges: [..."NESW"], icons: ["well"] }] },
  ];
  const set = { format: "carcassonne-tiles", version: 1, name: "wells", start: "W1", art, tiles };
  const buffer = Buffer.from(JSON.stringify({ ...set, icons: { well: "city" } }));
  await page.setInputFiles("#tiles-file", {
    name: "wells.json",
    mimeType: "application/json",
    buffer,
  });
  await page.locator('[name="wells.rules"]').waitFor({ state: "attached" });
  await button(page, "Start").click();
  await settled(page);
  await page.reload();
  const picture = await page.getByAltText("Tile W1").first().getAttribute("src");
  assert.match(decodeURIComponent(picture ?? ""), /<circle [^>]*fill='#123456'/);
});

chromiumTest("two cities that share an edge are joined into a valid tile", async (page) => {
  await openEditor(page, "Hills & Sheep");
  await button(page, "HS02").click();
  await segment(page, "city:N").getByRole("button", { name: /^Join/ }).click();
  const tile_set = await downloaded(page);
  const index = tile_set.tiles.findIndex(({ id }) => id === "HS02");
  assert.deepEqual(layout(tile_set.tiles[index]), ["city E N W", "field SSE SSW"]);
  assert.equal(engine.request("tile_set", { tile_set }).tiles[index]?.fault, undefined);
});
