// The form for a new game, and the list of the rules in play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { assertAccessible, boxOf, button, engine, kept, load, pageTest } from "./support.js";
import { chromiumTest, reload, save, settled, shows, smallPhone, tiles, visit } from "./support.js";

const moduleFile = (name: string) => fileURLToPath(new URL(`../modules/${name}`, import.meta.url));
const unfold = (page: Page, within: string, hasText: string) =>
  page.locator(`${within} summary`, { hasText }).first().click();

async function started(page: Page) {
  await button(page, "Start").click();
  await page.locator("#setup").waitFor({ state: "hidden" });
  await settled(page);
  return JSON.parse(await kept(page));
}

pageTest("New words its options, and offers only those that go together", async (page) => {
  await visit(page);
  await unfold(page, "#expansions", "Large expansions");
  await page.getByRole("checkbox", { name: "Traders & Builders" }).check();
  await unfold(page, "#setup", "Rule options");
  for (const heading of ["Base game", "Pieces", "Traders & Builders"])
    await unfold(page, "#options", heading);
  assert.doesNotMatch(await page.innerText("#setup"), /\w_\w|pieces\.|\btrue\b|\bfalse\b/);
  await assertAccessible(page);

  const pigs = page.locator('[name="pieces.pig"]');
  await pigs.fill("<b>");
  await button(page, "Start").click();
  await shows(page, "#refusal", /^Pig.*from 0 to 250/);
  assert.equal(await tiles(page), 0);
  await pigs.fill("2 ");
  await page.getByLabel("Farm scoring").selectOption("first-edition");

  // Without the expansion's rules there is no pig, and its number is kept for when they return.
  await page.getByRole("checkbox", { name: /^Its rules/ }).uncheck();
  await pigs.waitFor({ state: "detached" });
  assert.equal(await page.innerText("#refusal"), "");
  await page.locator("#seed").fill(" 18446744073709551613 ");
  const plain = await started(page);
  const farm_scoring = "first-edition";
  assert.deepEqual(plain.options, { farm_scoring, "traders-and-builders.rules": false });
  assert.equal(plain.seed, "18446744073709551613");

  await button(page, "New").click();
  await unfold(page, "#options", "Traders & Builders");
  await page.getByRole("checkbox", { name: /^Its rules/ }).check();
  assert.deepEqual((await started(page)).options, { farm_scoring, "pieces.pig": 2 });

  await button(page, "Rules").click();
  await shows(page, "#rules", /Traders & Builders.*Farm scoring: First edition.*Pig[^:]*: 2/s);
  await assertAccessible(page);
});

pageTest("seats keep their names and colours through a reload and a saved file", async (page) => {
  await visit(page);
  await page.getByLabel("Name of Player 1").fill("<i>North</i> ");
  await page.getByLabel("Colour of Player 1").selectOption("Blue");
  await page.getByLabel("Who plays as Player 2").selectOption("Hard bot");
  await button(page, "Add a player").click();
  await button(page, "Add a player").click();
  await page.getByLabel("Name of Player 4").fill("West");
  await button(page, "Remove Player 3").click();
  assert.deepEqual((await started(page)).names, ["<i>North</i>", "", "West"]);

  // The second seat was blue, and got the first one's red in exchange.
  const { colours } = engine.request("expansions");
  const wanted = ["blue", "red", "black"].map((name) => colours.find((each) => each.name === name));
  async function assertSeats(): Promise<void> {
    await shows(page, "#players", /<i>North<\/i>.*Player 2.*West/s);
    for (const [player, colour] of wanted.entries()) {
      const piece = await page.locator("#players .name img").nth(player).getAttribute("src");
      assert.ok(decodeURIComponent(piece ?? "").includes(`fill='${colour?.hex}'`));
    }
  }
  await reload(page);
  await assertSeats();
  await shows(page, "#players", "Hard bot");
  await load(page, await save(page));
  await settled(page);
  await assertSeats();
});

pageTest(
  "on a small phone, each preset starts a game, and Cancel on a first visit leaves one to play",
  async (page) => {
    await visit(page);
    const start = await boxOf(button(page, "Start"));
    assert.ok(start.y + start.height <= smallPhone.viewport.height);
    assert.ok(await page.$eval("#setup", (form) => form.scrollWidth <= form.clientWidth));
    await button(page, "Cancel").click();
    await page.locator("#markers .cell").first().waitFor();
    assert.equal(await page.evaluate(() => localStorage.length), 0);

    const presets: { expansions?: string[]; options?: object }[] = JSON.parse(
      readFileSync(moduleFile("presets.json"), "utf8"),
    );
    assert.ok(presets.length > 0);
    for (const [index, { expansions = [], options = {} }] of presets.entries()) {
      await button(page, "New").click();
      await page.locator("#presets button").nth(index).click();
      assert.equal(await page.locator('#presets [aria-pressed="true"]').count(), 1);
      const record = await started(page);
      assert.deepEqual(record.expansions ?? [], expansions);
      assert.deepEqual(Object.keys(record.options ?? {}), Object.keys(options));
    }
  },
  smallPhone,
);

chromiumTest("a new game stops the reading of the last one's tiles", async (page) => {
  await visit(page);
  // As on a slow device, both games start before the page has shown a frame.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await button(page, "River").click();
  await button(page, "Start").click();
  await button(page, "New").click();
  await button(page, "Base game").click();
  await button(page, "Start").click();
  await page.evaluate(() => new Promise((done) => setTimeout(done, 300)));
  assert.equal(await page.textContent("#message"), "");
});

// No bundled expansion needs or excludes another, so the list is given some that do.
chromiumTest("an expansion brings those that it needs, and locks out its rivals", async (page) => {
  await visit(page);
  const entryPoints = [moduleFile("expansion_list.js")];
  const [bundle] = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  await page.evaluate(async (code) => {
    const { ExpansionList } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    const container = document.createElement("div");
    document.querySelector("#setup")?.replaceChildren(container);
    const list = new ExpansionList(container);
    const entry = (name: string, needs: string[] = [], conflicts: string[] = []) => {
      return { name, title: name, summary: "", group: "All", needs, conflicts };
    };
    list.show([
      entry("Ports", ["Ships"]),
      entry("Ships", ["Seas"]),
      entry("Seas"),
      entry("Desert", [], ["Seas"]),
    ]);
    container.onchange = (event) => (event.stopPropagation(), list.update([]));
  }, bundle?.text ?? "");
  await unfold(page, "#setup", "All");
  const box = (name: string) => page.locator(`input[value=${name}]`);

  await box("Ports").check();
  await shows(page, "label", /^Seas Ports needs this/);
  assert.deepEqual([await box("Seas").isChecked(), await box("Seas").isDisabled()], [true, true]);
  await shows(page, "label", /^Desert This cannot be played with Seas/);
  assert.ok(await box("Desert").isDisabled());

  await box("Ports").uncheck();
  await box("Desert").check();
  assert.ok(!(await box("Seas").isChecked()));
  assert.ok(await box("Ports").isDisabled());
});
