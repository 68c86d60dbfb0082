// The page's own labels, in the language that the player has chosen.
import { de } from "./labels/de.js";
import { en, type Key, type Pattern } from "./labels/en.js";
import { preferences } from "./preferences.js";

const catalogs = new Map<string, Record<Key, Pattern>>(Object.entries({ en, de }));

export const language = () => (catalogs.has(preferences.language) ? preferences.language : "en");

/** The argument `count` chooses between the singular and the plural. */
export function say(key: Key, args: Record<string, string | number> = {}): string {
  const forms = (catalogs.get(language()) ?? en)[key];
  const pattern = typeof forms === "string" ? forms : args["count"] === 1 ? forms.one : forms.other;
  return pattern.replaceAll(/{(\w+)}/g, (_, name: string) => String(args[name]));
}

/** "A, B and C" */
export const listOf = (items: string[]) => new Intl.ListFormat(language()).format(items);

/** Words the fixed parts of the page, which name their labels in `data-text` and `data-label`. */
export function translatePage(): void {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text) element.textContent = say(text as Key);
    if (label) element.ariaLabel = say(label as Key);
    if (label && element instanceof HTMLButtonElement) element.title = say(label as Key);
  }
}

export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
