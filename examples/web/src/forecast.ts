// What a move would bring.
import type { Move } from "../wasm/index.js";
import { make } from "./dom.js";
import type { Match } from "./match.js";

/** One element with a line for each thing, or none if the move brings nothing. */
export function forecast({ engine }: Match, move: Move): HTMLElement[] {
  const preview = engine.request("preview", { move });
  if (!preview.accepted) return [];
  const told = preview.events.filter(({ kind }) => kind === "scored" || kind === "double_turn_earned");
  const lines = told.map(({ kind, text }) => make("span", { className: kind }, text));
  return lines.length > 0 ? [make("span", { className: "forecast" }, ...lines)] : [];
}
