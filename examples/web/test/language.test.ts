// English and German.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { engine, newGame, open, pageTest, playUntil, reload, setting } from "./support.js";
import { shows, tiles } from "./support.js";

type Catalog = Record<string, string | object>;
const built = (file: string) => join(setting("SITE"), file);
const labelsOf = (language: string) => import(`../modules/labels/${language}.js`);

/** The names of each label's arguments. */
const argumentsOf = (catalog: Catalog) =>
  Object.entries(catalog)
    .map(([key, pattern]) =>
      [key, ...new Set(JSON.stringify(pattern).match(/{\w+}/g)?.sort())].join(),
    )
    .sort();

test("no label is missing, and each has the same arguments in both languages", async () => {
  const [english, german] = [await labelsOf("en"), await labelsOf("de")];
  assert.deepEqual(argumentsOf(german.de), argumentsOf(english.en));
  const markup = readFileSync(built("index.html"), "utf8");
  const named = [...markup.matchAll(/data-(?:text|label)="(.*?)"/g)].map(([, key]) => key ?? "");
  assert.ok(named.length > 0);
  assert.deepEqual(
    named.filter((key) => !(key in english.en)),
    [],
  );
  const { texts } = engine.request("texts");
  assert.deepEqual(
    Object.keys(english.wording).filter((key) => !(key in texts)),
    [],
  );
});

pageTest(
  "the page speaks the browser's language, and a switch lasts and keeps the position",
  async (page) => {
    newGame({ expansions: ["lavender-fields"] });
    await open(
      page,
      playUntil(({ scores, phase }) => scores.some(Boolean) && phase === "act", "greedy"),
    );
    assert.equal(await page.getAttribute("html", "lang"), "de");
    assert.match((await page.textContent("#language")) ?? "", /Sprachmodell/);
    const english = /\b(player|tiles?|the|follower|pass|city|road)\b/i;
    assert.doesNotMatch(await page.innerText("body"), english);
    assert.match(await page.innerText("#log"), /Plättchen/);

    const count = await tiles(page);
    await page.selectOption("#language", "en");
    await shows(page, "#log", /tiles/);
    await reload(page);
    assert.deepEqual([await page.innerText("#new"), await tiles(page)], ["New", count]);
  },
  { locale: "de-DE" },
);
