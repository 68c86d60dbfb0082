// The form for a new game.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, engine, pageTest, reload, save, tiles, visit } from "./support.js";

async function start(page: Page, seed: bigint): Promise<void> {
  await page.locator("#setup select").nth(1).selectOption("person");
  await page.getByLabel("Seed").fill(String(seed));
  await button(page, "Start").click();
}

pageTest("New lists the expansions and their options under headings", async (page) => {
  await visit(page);
  const large = page.getByRole("group", { name: "Large expansions" });
  await large.getByLabel("The Tower").check();
  const { expansions } = engine.request("expansions");
  assert.equal(await page.locator("#expansions small:not(:empty)").count(), expansions.length);
  assert.ok((await page.locator("#options h3").allTextContents()).includes("The Tower"));

  const seed = 2n ** 64n - 3n;
  await start(page, seed);
  await reload(page);
  assert.equal(JSON.parse(await save(page)).seed, String(seed));
});

pageTest("options reach the game, and a refused one costs neither game nor form", async (page) => {
  await visit(page);
  await start(page, 1n);
  await page.locator(".cell").first().dblclick();
  await button(page, "New").click();
  await page.getByText("Rule options").click();
  await page.getByLabel("farm_scoring").selectOption("first-edition");
  await page.locator('input[value="traders-and-builders"]').check();
  await page.getByLabel("pieces.pig").fill("<b>");
  await button(page, "Start").click();
  assert.match(await page.innerText("#refusal"), /pieces\.pig.*"<b>"/);
  await button(page, "Cancel").click();
  await page.keyboard.press("p");
  assert.equal(await tiles(page), 2);
  assert.match(await page.innerText("#prompt"), /Player 2/);

  await button(page, "New").click();
  await page.getByLabel("pieces.pig").fill("2");
  await button(page, "Start").click();
  const { options } = JSON.parse(await save(page));
  assert.deepEqual(options, { farm_scoring: "first-edition", "pieces.pig": 2 });
});
