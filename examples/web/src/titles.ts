// What the engine calls the things of a ruleset, in the player's language.
import type { Ruleset } from "carcassonne";

type List = "pieces" | "tokens" | "markers" | "choices" | "features";

export function about(ruleset: Ruleset, list: List, name: string): { title: string; help: string } {
  return ruleset[list].find((each) => each.name === name) ?? { title: name, help: "" };
}

/** The engine's reasons are clauses, which the page shows as sentences. */
export const sentence = (clause: string) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
