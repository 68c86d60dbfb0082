// The page says why something cannot be done, and what a move would bring.
import assert from "node:assert/strict";
import type { Effect, Offer } from "carcassonne";
import { assertAccessible, begin, control, engine, middleOf, newGame, offers } from "./support.js";
import { open, pageTest, playUntil, settled, shows, view } from "./support.js";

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
  const record = playUntil(
    ({ choice, progress }) => choice === "dragon" && progress?.step === 3 && offerWith(eats),
  );
  await open(page, record);
  assert.match(await page.innerText("#prompt"), /Move the dragon.*Step 3 of 6/s);
  // Its lair, and the two tiles that it has walked to.
  assert.equal(await page.locator(".visited").count(), 3);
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
  newGame({ expansions: ["princess-and-dragon"], seed: 10 });
  const waits = ({ kind, certain }: Effect) => kind === "scored" && !certain;
  const dragonFirst = (offer: Offer) => {
    const preview = engine.request("preview", { move: offer.move });
    return preview.accepted && preview.provisional && preview.effects.some(waits);
  };
  await open(
    page,
    playUntil(({ phase }) => phase === "act" && offers().some(dragonFirst)),
  );
  const offer = offers().find(dragonFirst) ?? assert.fail();
  await control(page, offer).hover();
  assert.match(await page.innerText("#hint"), /Unless a later decision changes it:.*scores \d/s);
});

pageTest("a double turn says what earned it", async (page) => {
  newGame({ expansions: ["lavender-fields"], seed: 3 });
  const record = playUntil(({ phase }) => phase === "double_turn", "greedy");
  await open(page, record);
  assert.match(await page.innerText("#hint"), /lavender extends a farm/);
});

pageTest("a bid shows the tile on auction and the bid before it", async (page) => {
  newGame({ expansions: ["bridges-castles-and-bazaars"] });
  playUntil(() => offers().some(({ number }) => number === 7));
  engine.request("apply", {
    move: offers().find(({ number }) => number === 7)?.move ?? assert.fail(),
  });
  await open(
    page,
    playUntil(() => true),
  );
  assert.match(await page.innerText("#hint"), /Player \d.*\b7\b/);
  const lot = view().markers.find(({ marker }) => marker === "lot");
  assert.equal(await page.getAttribute("#hand img", "alt"), `Tile ${lot?.label}`);
});
