// Ready-made choices of rules. They are data, in presets.json, since they name expansions.
import { make } from "./dom.js";
import { language } from "./language.js";
import data from "./presets.json";

type Words = Record<string, string>; // by language

export interface Preset {
  title: Words;
  help: Words;
  expansions?: string[];
  options?: Record<string, string>;
}

export const presets = data as Preset[];

export const worded = (words: Words) => words[language()] ?? words["en"] ?? "";

export function presetButton(preset: Preset, onclick: () => void): HTMLElement {
  return make(
    "button",
    { type: "button", title: worded(preset.help), onclick },
    worded(preset.title),
  );
}

/** The same text for the same rules, in whatever order they are given. */
export function keyOf({ expansions = [], options = {} }: Pick<Preset, "expansions" | "options">) {
  return String([...expansions, ...Object.entries(options).map(String)].sort());
}
