// An engine that words its replies in the player's language.
import { createEngine, type Engine } from "carcassonne";
import { wording as de } from "./labels/de.js";
import { wording as en } from "./labels/en.js";

const wordings: Record<string, Record<string, string>> = { en, de };

export interface Speaker extends Engine {
  /** Replies are in this language once the promise resolves. */
  speak(language: string): Promise<void>;
}

export async function createSpeaker(): Promise<Speaker> {
  const engine = await createEngine();
  let language = "en";
  const known = new Set<string>();

  // Only English is built into the package.
  async function learn(language: string): Promise<void> {
    if (language !== "en") {
      const file = await fetch(new URL(`texts/${language}.json`, import.meta.url));
      if (!file.ok) throw new Error(`${file.url}: ${file.status} ${file.statusText}`);
      engine.request("add_texts", { catalog: await file.json() });
    }
    engine.request("add_texts", { catalog: { language, texts: wordings[language] ?? {} } });
    known.add(language);
  }

  return {
    ...engine,
    request: (op, ...[keys]) => engine.request(op, ...([{ ...keys, language }] as never)),
    async speak(wanted) {
      if (!known.has(wanted)) await learn(wanted);
      language = wanted;
    },
  };
}
