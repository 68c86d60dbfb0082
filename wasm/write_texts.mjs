// node write_texts.mjs CATALOG...
// Merges the catalogs of each language but English into texts/LANGUAGE.json, which a page loads on
// demand. It runs in the package's folder.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const merged = new Map();
for (const file of process.argv.slice(2)) {
  const catalog = JSON.parse(readFileSync(file, "utf8"));
  const earlier = merged.get(catalog.language);
  if (earlier) Object.assign(earlier.texts, catalog.texts);
  else merged.set(catalog.language, catalog);
}
merged.delete("en");
mkdirSync("texts", { recursive: true });
for (const [language, catalog] of merged)
  writeFileSync(`texts/${language}.json`, JSON.stringify(catalog));
