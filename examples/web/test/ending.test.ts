// The final table, the review and the hint.
import assert from "node:assert/strict";
import {
  assertAccessible,
  begin,
  boxOf,
  button,
  engine,
  kept,
  middleOf,
  newGame,
} from "./support.js";
import { open, pageTest, playOut, playUntil, settled, shows, tiles, view } from "./support.js";

pageTest(
  "the final table sums each player's points by kind, and its lines light features",
  async (page) => {
    newGame({ expansions: ["lavender-fields"], seed: 3 });
    await open(page, playOut("greedy"));
    const { scores, points, winners } = view();
    assert.equal(await page.innerText("#prompt"), `Player ${(winners[0] ?? 0) + 1} wins`);
    const numbers = async (selector: string) =>
      (await page.locator(selector).allInnerTexts()).map((text) => Number(text) || 0);
    assert.deepEqual(await numbers("#sheet .total td"), scores);
    for (const kind of ["city", "field", "honey"]) {
      const row = `#sheet tbody:has(th button:text-matches("^${kind}", "i"))`;
      assert.deepEqual(await numbers(`${row} td`), points[kind]);
      await page.click(`${row} th button`);
      const sum = (list: number[] = []) => list.reduce((a, b) => a + b, 0);
      assert.equal(sum(await numbers(`${row} .line b`)), sum(points[kind]));
      for (const line of await page.locator(`${row} .line`).all()) {
        await line.focus();
        assert.ok((await page.locator("#light path").count()) > 0, await line.innerText());
      }
    }

    // What is lit for a city's line reaches over all of that city's tiles, and no further.
    const { events } = engine.request("events");
    const scored = events.find(({ source, player }) => source === "city" && player === 0);
    const [city] = engine.request("features", { at: scored?.at, on: scored?.on }).features;
    await page.locator("#sheet .line", { hasText: /^city/i }).first().click();
    const lit = await boxOf(page.locator("#light path"));
    const side = (await boxOf(page.locator("#tiles img").first())).width;
    const columns = new Set(city?.tiles.map(([x]) => x)).size;
    assert.ok(lit.width < columns * side + 20);
    for (const tile of city?.tiles ?? assert.fail()) {
      const [x, y] = await middleOf(page, tile);
      assert.ok(Math.abs(x - lit.x - lit.width / 2) < (lit.width + side) / 2);
      assert.ok(Math.abs(y - lit.y - lit.height / 2) < (lit.height + side) / 2);
    }
    await assertAccessible(page);
  },
);

// A game of one turn, whose tile can close the start tile's city for 4 points.
const caps = { format: "carcassonne-tiles", version: 1, name: "base" };
const segments = [
  { feature: "city", edges: ["N"] },
  { feature: "field", edges: ["E", "S", "W"] },
];
const short = {
  options: { farmers: false },
  tile_sets: [{ ...caps, start: "cap", tiles: [{ id: "cap", copies: 2, segments }] }],
};

pageTest(
  "the review draws a costly play beside the better one, and passes over a good one",
  async (page) => {
    newGame(short);
    engine.request("apply", { move: { kind: "place", at: [0, 1], rotation: 180 } });
    engine.request("apply", { move: { kind: "pass" } });
    const wasteful = playOut();
    await open(page, wasteful);
    await button(page, "Review").click();
    await page.click("#mistakes button");
    assert.equal(await page.locator(".graph polyline:not(.casing)").count(), 2);
    assert.match(await page.innerText("#hint"), /Lost about 4 points/);
    assert.equal(await tiles(page), 1);
    for (const [side, cell] of [
      ["played", [0, 1]],
      ["best", [0, -1]],
    ] as const) {
      const { x, y, width } = await boxOf(page.locator(`#sketches .${side}`));
      const [u, v] = await middleOf(page, [...cell]);
      assert.ok(Math.hypot(x + width / 2 - u, y + width / 2 - v) < 2, side);
    }
    assert.equal(await page.locator("#sketches .best .piece").count(), 1);
    await assertAccessible(page);
    await button(page, "Back to the result").click();
    assert.equal(await kept(page), wasteful);

    newGame(short);
    await open(page, playOut("greedy"));
    await button(page, "Review").click();
    await shows(page, "#review-page", "No play lost more");
    assert.equal(await page.locator("#mistakes button").count(), 0);
  },
);

pageTest("a hint is drawn on the board, and is played only on request", async (page) => {
  await begin(page, short);
  await page.keyboard.press("h");
  await shows(page, "#note", /follower on/i);
  assert.equal(await page.locator("#sketches .sketch").count(), 1);
  assert.equal(
    await kept(page),
    playUntil(() => true),
  );
  await button(page, "Play it").click();
  await settled(page);
  assert.deepEqual(await page.locator(".score").allInnerTexts(), ["4", "0"]);
});
