// The page says why something cannot be done, and what a move would bring.
import assert from "node:assert/strict";
import type { Effect, Offer, View } from "carcassonne";
import { assertAccessible, begin, control, engine, middleOf, newGame, offers } from "./support.js";
import { findPosition, open, pageTest, playUntil, record, settled, shows, view } from "./support.js";

function effectsOf({ move }: Offer): Effect[] {
  const preview = engine.request("preview", { move });
  return preview.accepted ? preview.effects : [];
}

const offerWith = (wanted: (effect: Effect) => boolean) =>
  offers().find((offer) => effectsOf(offer).some(wanted));

pageTest(
  "a cell that the tile does not fit says why, and a feature says its worth",
  async (page) => {
    await begin(page, { expansions: ["lavender-fields"], seed: 7 });
    // The start tile has a city at the top, and this tile has none.
    await page.mouse.click(...(await middleOf(page, [0, -1])));
    assert.match(await page.innerText("#note"), /does not fit here.* city at the bottom/);
    await page.mouse.click(...(await middleOf(page, [0, -0.4])));
    assert.match(await page.innerText("#note"), /^City.*Nobody holds it.*worth 1 point/s);
    assert.equal(await page.locator("#light path").count(), 1);
  },
);

pageTest(
  "Rotate says why the tile goes only one way, and a lone Pass why it is alone",
  async (page) => {
    newGame({ expansions: ["river"] });
    const isFixed = ({ at, rotations }: Offer) =>
      rotations?.length === 1 && offers().filter((other) => `${other.at}` === `${at}`).length === 1;
    await open(
      page,
      playUntil(() => offers().some(isFixed)),
    );
    await page.click(`[id="cell-${offers().find(isFixed)?.at}"]`);
    await page.keyboard.press("r");
    assert.match(await page.innerText("#note"), /river/);

    newGame();
    await open(
      page,
      playUntil(({ phase }) => phase === "act" && offers().length === 1),
    );
    assert.match(await page.innerText("#hint"), /no follower left|occupied/);
    await page.locator("#hand .barred").first().hover();
    assert.match(await page.innerText("#hint"), /no follower left|follower is on this \w+ already/);
  },
);

pageTest("each step of the dragon tells its number and its meal, which is logged", async (page) => {
  newGame({ players: 3, expansions: ["abbot", "princess-and-dragon"], seed: 20 });
  const eats = ({ cause, immediate }: Effect) => cause === "removed" && immediate;
  playUntil(
    ({ choice, progress }) => choice === "dragon" && progress?.step === 3 && offerWith(eats),
  );
  await open(page, record());
  assert.match(await page.innerText("#prompt"), /Move the dragon.*Step 3 of 6/s);
  // Its lair, and the two tiles that it has walked to.
  assert.equal(await page.locator(".shaded").count(), 3);
  assert.equal(await page.locator("#actions button").count(), offers().length);
  await assertAccessible(page);

  const step = control(page, offerWith(eats) ?? assert.fail(), "#actions");
  assert.match(await step.innerText(), /Player \d loses .*eaten by the dragon/);
  await settled(page);
  const losses = await page.locator("#log .loss").count();
  const pieces = view().pieces.length;
  await step.click();
  await shows(page, "#note", "eaten by the dragon");
  await settled(page);
  engine.request("apply", { move: offerWith(eats)?.move ?? assert.fail() });
  assert.ok(view().pieces.length < pieces);
  assert.ok((await page.locator("#log .loss").count()) > losses);
});

pageTest("points that the dragon could still undo are not promised", async (page) => {
  const waits = ({ kind, certain }: Effect) => kind === "scored" && !certain;
  const dragonFirst = (offer: Offer) => {
    if (offer.move.kind !== "put") return false;
    const preview = engine.request("preview", { move: offer.move });
    return preview.accepted && preview.provisional && preview.effects.some(waits);
  };
  await open(
    page,
    findPosition(
      { expansions: ["princess-and-dragon"] },
      ({ phase }) => phase === "act" && offers().some(dragonFirst),
    ),
  );
  const offer = offers().find(dragonFirst) ?? assert.fail();
  await control(page, offer).hover();
  assert.match(await page.innerText("#hint"), /Unless a later decision changes it:.*scores \d/s);
});

pageTest("a double turn says what earned it", async (page) => {
  newGame({ expansions: ["lavender-fields"], seed: 3 });
  playUntil(({ phase }) => phase === "double_turn", "greedy");
  await open(page, record());
  assert.match(await page.innerText("#hint"), /lavender extends a farm/);
});

pageTest("a bid shows the tile on auction and the bid before it", async (page) => {
  newGame({ expansions: ["bridges-castles-and-bazaars"] });
  playUntil(() => offers().some(({ number }) => number === 7));
  engine.request("apply", {
    move: offers().find(({ number }) => number === 7)?.move ?? assert.fail(),
  });
  await open(page, record());
  assert.match(await page.innerText("#hint"), /Player \d.*\b7\b/);
  const lot = view().markers.find(({ marker }) => marker === "lot");
  assert.equal(await page.getAttribute("#hand img", "alt"), `Tile ${lot?.label}`);
  assert.match(await page.innerText("#beside"), /On auction/);
});

/** The first position of some random games that is as wanted. */
function firstPosition(expansions: string[], wanted: (view: View) => unknown): string {
  for (let seed = 1; seed < 50; ++seed) {
    newGame({ expansions, seed });
    playUntil((now) => now.phase === "over" || wanted(now));
    if (view().phase !== "over") return record();
  }
  return assert.fail("no game came to the position wanted");
}

pageTest("the abbey's holes are marked, and the log says who became the king", async (page) => {
  const asked = ({ choice, tokens }: View) => choice === "abbey" && tokens["king"]?.some(Boolean);
  await open(page, firstPosition(["abbey-and-mayor", "king-and-robber"], asked));
  const enclosed = engine.request("holes").holes.filter(({ edges }) => edges.every(Boolean));
  assert.equal(await page.locator(".shaded.hole").count(), enclosed.length);
  for (const { at } of enclosed)
    assert.equal(await page.locator(`.mark[style*="--x: ${at[0]}; --y: ${at[1]};"]`).count(), 1);
  assert.match(await page.innerText("#hint"), /the holes that your abbey fits/);
  assert.match(await page.innerText("#log"), /Player \d becomes the king/);
});

pageTest("declining a castle says what the city then scores", async (page) => {
  const small = ({ kind, source, amount }: Effect) =>
    kind === "scored" && source === "city" && amount === 4;
  const asked = ({ choice }: View) => choice === "castle" && offerWith(small);
  await open(page, firstPosition(["bridges-castles-and-bazaars"], asked));
  assert.match(await page.innerText("#hint"), /If you say no:.*Player \d scores 4 for city/s);
});

pageTest("a feature has one marker, and a step that follows none has no number", async (page) => {
  // The other player has nobody in the City, and so was not asked.
  const spots = () => offers().filter(({ on }) => on);
  const asked = ({ choice, progress, pieces, decider }: View) =>
    choice === "leave_city" &&
    progress?.step === 2 &&
    pieces
      .filter(({ on }) => /quarter/.test(on))
      .map(({ player }) => player)
      .join() === String(decider) &&
    engine.request("events").events.at(-1)?.choice !== choice &&
    spots().length > 1;
  await open(page, firstPosition(["count"], asked));
  assert.doesNotMatch(await page.innerText("#prompt"), /Step/);
  const features = spots().map(({ at, on }) => engine.request("features", { at, on }).features);
  const distinct = new Set(features.map((each) => JSON.stringify(each))).size;
  assert.ok(distinct < spots().length);
  assert.equal(await page.locator("#markers button").count(), distinct);
  await page.locator("#tabs button", { hasText: "pick the tile too" }).click();
  assert.equal(await page.locator("#markers button").count(), spots().length);
});

pageTest("points that come anyway are not put down to the follower", async (page) => {
  // The tile closes the first player's city of two tiles, and has a free field.
  newGame({ draw_order: ["E", "E"] });
  engine.request("apply", { move: { kind: "place", at: [0, 1], rotation: 180 } });
  engine.request("apply", { move: { kind: "put", piece: "follower", on: "city:S" } });
  engine.request("apply", { move: { kind: "place", at: [0, 2], rotation: 0 } });
  await open(page, record());
  await page.locator("#hand .spot:not(.barred)").hover();
  assert.match(await page.innerText("#hint"), /either way:\s*Player 1 scores 4 for city/);
});
