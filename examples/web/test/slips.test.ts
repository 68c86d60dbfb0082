// A click does what the player meant, and no more.
import assert from "node:assert/strict";
import type { Offer, View } from "carcassonne";
import type { Locator, Page } from "playwright-core";
import { doubleClick, tap } from "./player.js";
import { begin, boxOf, control, engine, kept, newGame, offers, open, pageTest } from "./support.js";
import { findPosition, phone, playUntil, record, view } from "./support.js";

const choiceOf = ({ move }: Offer) => move.kind === "choose" && move.choice;

async function middle(locator: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = await boxOf(locator);
  return [x + width / 2, y + height / 2];
}

// A pass earns the double turn, whose buttons take the place of Pass.
async function openBeforeDoubleTurn(page: Page): Promise<void> {
  newGame({ expansions: ["lavender-fields"], seed: 3 });
  const earned = ({ phase }: View) => {
    const preview = phase === "act" && engine.request("preview", { move: { kind: "pass" } });
    return preview && preview.accepted && preview.double_turn;
  };
  await open(page, playUntil(earned, "greedy"));
  engine.request("apply", { move: { kind: "pass" } });
}

pageTest(
  "a double click lays the tile and puts no follower, and answers no double turn",
  async (page) => {
    // The monastery's marker comes up in the middle of the tile, under the pointer.
    await open(page, newGame({ draw_order: ["B"] }));
    await page.keyboard.press("Shift+ArrowUp"); // so that the board stays where it is
    await page.locator(".cell").first().click();
    const pointer = await middle(page.locator(".chosen"));
    await doubleClick(page.locator(".chosen"));
    assert.equal(await page.locator("#pieces img").count(), 0);
    await page.mouse.move(0, 0);
    await page.mouse.click(...pointer);
    assert.equal(await page.locator("#pieces img").count(), 1);

    await openBeforeDoubleTurn(page);
    await doubleClick(page.locator("#pass"));
    assert.equal(await kept(page), record());
    await page.keyboard.press("u");
    for (let repeat = 0; repeat < 3; ++repeat) await page.keyboard.down("p");
    await page.keyboard.up("p");
    assert.equal(await kept(page), record());
  },
);

pageTest(
  "a finger's first tap on a marker only picks it, and a double tap counts once",
  async (page) => {
    await begin(page);
    await tap(page.locator(".cell").first());
    await tap(page.locator("#place"));
    await tap(page.locator("#hand .spot:not(.barred)").first());
    assert.equal(await page.locator("#pieces img").count(), 0);
    assert.equal(await page.locator("#light path").count(), 1);
    await tap(page.locator("#actions button"));
    assert.equal(await page.locator("#pieces img").count(), 1);

    await openBeforeDoubleTurn(page);
    // Both taps are made at once, however slow the machine is.
    await page.evaluate(() => {
      const init = { bubbles: true, detail: 1, pointerType: "touch" };
      const taps = [0, 1].map(() =>
        ["pointerdown", "click"].map((type) => new PointerEvent(type, init)),
      );
      for (const event of taps.flat()) document.getElementById("pass")?.dispatchEvent(event);
    });
    assert.equal(await kept(page), record());
  },
  phone,
);

pageTest(
  "every point of a marker puts that marker's piece, even on a crowded tile",
  async (page) => {
    newGame({ expansions: ["inns-and-cathedrals"], draw_order: ["IC12"] });
    await open(
      page,
      playUntil(({ phase }) => phase === "act"),
    );
    const markers = await page.locator(".spot").evaluateAll((all) =>
      all.map((marker) => {
        const { x, y, width } = marker.getBoundingClientRect();
        return [0, 1, 2, 3, 4, 5, 6, 7].every((eighth) => {
          const [dx, dy] = [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)];
          const point = [x + width * (0.5 + 0.4 * dx), y + width * (0.5 + 0.4 * dy)] as const;
          return document.elementFromPoint(...point) === marker;
        });
      }),
    );
    assert.ok(markers.length >= 8, "four spots, on the board and on the large tile");
    assert.ok(markers.every(Boolean));
  },
);

pageTest("Recall is a tab that plays nothing, and no marker hides a piece", async (page) => {
  const offered = (choice: string) => offers().find((offer) => choiceOf(offer) === choice);
  const before = findPosition(
    { expansions: ["abbot", "princess-and-dragon"] },
    ({ figures }) =>
      offered("recall") && offered("fairy") && figures.some(({ figure }) => figure === "fairy"),
  );
  await open(page, before);
  for (const tab of await page.locator("#tabs button").all()) await tab.click();
  await page.keyboard.press("t");
  assert.equal(await page.locator("#tabs button").first().getAttribute("aria-pressed"), "true");
  assert.equal(await kept(page), before);

  await page.locator("#tabs button", { hasText: "fairy" }).click();
  const ring = await boxOf(page.locator("#markers .ring").first());
  const pieces = await Promise.all((await page.locator("#pieces img").all()).map(middle));
  const apart = ([x, y]: number[], [u, v]: number[]) =>
    Math.hypot((x ?? 0) - (u ?? 0), (y ?? 0) - (v ?? 0));
  const centre = [ring.x + ring.width / 2, ring.y + ring.height / 2];
  assert.ok(
    pieces.some((piece) => apart(piece, centre) < 1),
    "the ring goes round its piece",
  );
  const fairy = await middle(page.locator('#pieces [alt*="fairy" i]'));
  const side = (await boxOf(page.locator("#tiles img").first())).width;
  assert.equal(pieces.filter((piece) => apart(piece, fairy) < 0.15 * side).length, 1);

  await page.locator("#tabs button", { hasText: "Recall" }).click();
  const recall = control(page, offered("recall") ?? assert.fail(), "#actions");
  assert.match(await recall.innerText(), /scores \d/);
  await recall.click();
  engine.request("apply", { move: offered("recall")?.move ?? assert.fail() });
  assert.equal(await kept(page), record());
  assert.notEqual(view().phase, "act");
});
