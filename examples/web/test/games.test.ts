// Whole games, and the decisions of the expansions, none of which the page knows.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Offer } from "carcassonne";
import type { Page } from "playwright-core";
import { type Device, perform } from "./player.js";
import { begin, engine, kept, load, native, newGame, offers, pageTest, phone } from "./support.js";
import { chromiumTest, record, reload, save, settled, view } from "./support.js";

const choiceOf = ({ move }: Offer) => (move.kind === "choose" ? move.choice : "");
const randomOffer = () => engine.request("bot", { name: "random", seed: 1 });

async function playBoth(page: Page, offer: Offer, device?: Device): Promise<void> {
  await perform(page, offer, device);
  engine.request("apply", { move: offer.move });
}

async function assertSameEnd(page: Page): Promise<void> {
  await settled(page);
  assert.equal(await kept(page), record());
  assert.deepEqual((await page.locator(".score").allTextContents()).map(Number), view().scores);
}

chromiumTest("a Lavender Fields game by mouse, with reloads, passes conform", async (page) => {
  await begin(page, { expansions: ["lavender-fields"], seed: 3 });
  let doubleTurns = 0;
  for (let step = 0; view().phase !== "over"; ++step) {
    const earning = offers().find(({ move }) => {
      const preview = engine.request("preview", { move });
      return move.kind === "place" && preview.accepted && preview.double_turn;
    });
    let offer = earning ?? randomOffer();
    const asked = view().phase === "double_turn";
    if (asked) {
      const kind = doubleTurns++ === 1 ? "pass" : "take_double_turn";
      offer = offers().find(({ move }) => move.kind === kind) ?? assert.fail();
    }
    if (step === 41 || (asked && doubleTurns === 1)) await reload(page);
    await playBoth(page, offer, "mouse");
  }

  assert.ok(doubleTurns >= 2, "one double turn was taken, and one declined");
  await assertSameEnd(page);
  assert.match((await page.textContent("#log")) ?? "", /honey/);
  const { scores, tokens } = view();
  const folder = mkdtempSync(join(tmpdir(), "carcassonne-"));
  const file = join(folder, "game.json");
  const saved = JSON.parse(await save(page));
  writeFileSync(file, JSON.stringify({ ...saved, expect: { final: scores, tokens } }));
  assert.match(native(["conform", file]), /^1 passed, 0 failed$/m);
  rmSync(folder, { recursive: true });
});

// WHOLE_GAMES=1 adds a whole game of each large expansion by each device, which takes too long for
// every run.
const large = engine.request("expansions").expansions.filter(({ group }) => /^Large/.test(group));
for (const { name } of process.env["WHOLE_GAMES"] ? [{ name: "lavender-fields" }, ...large] : [])
  for (const device of ["mouse", "keyboard", "touch"] as const)
    pageTest(
      `a whole game of ${name} by ${device}`,
      async (page) => {
        await begin(page, { players: 3, expansions: [name], seed: 5 });
        while (view().phase !== "over") await playBoth(page, randomOffer(), device);
        await assertSameEnd(page);
      },
      device === "touch" ? phone : {},
    );

/** The page leaves out a marker's place from its name, since it shows that. */
async function assertMarkersShown(page: Page): Promise<void> {
  const names = await page
    .locator("#pieces img, .pile")
    .evaluateAll((all) =>
      all.map((each) => each.getAttribute("alt") ?? each.getAttribute("title")),
    );
  for (const { text } of view().markers)
    assert.ok(
      names.some((name) => name?.startsWith(text.replace(/ (at|on) .*/, ""))),
      text,
    );
}

pageTest("the modules' decisions of every shape and role can be made", async (page) => {
  await begin(page);
  const [known, made] = [new Set<string>(), new Set<string>()];
  let markers = 0;
  // One expansion at a time, since a small board is quick to draw.
  for (const { name } of engine.request("expansions").expansions) {
    newGame({ players: 3, expansions: [name] });
    const decided = engine.request("ruleset").choices.filter(({ role }) => role !== "die");
    const sorts = new Map(decided.map(({ name, role, shape }) => [name, `${role} ${shape}`]));
    for (const { role, shape } of decided) known.add(role).add(shape);
    const isNew = (sort: string | undefined) => sort !== undefined && !made.has(sort);
    while (view().phase !== "over" && [...sorts.values()].some(isNew)) {
      const offer = offers().findLast((each) => isNew(sorts.get(choiceOf(each))));
      if (!offer) {
        engine.request("apply", { move: randomOffer().move });
        continue;
      }
      made.add(sorts.get(choiceOf(offer)) ?? "");
      await load(page, record());
      await playBoth(page, offer);
      assert.equal(await kept(page), record(), offer.label);
      await assertMarkersShown(page);
      markers += view().markers.length;
    }
  }
  assert.deepEqual(new Set([...made].flatMap((sort) => sort.split(" "))), known);
  assert.ok(markers > 0);
});
