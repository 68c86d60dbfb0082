// What a move would bring.
import type { Effect, Move } from "../wasm/index.js";
import { make } from "./dom.js";
import { say } from "./language.js";
import { isLoss } from "./log.js";
import type { Match } from "./match.js";

// Where points are scored, they say what was completed and cleared away. It is also no news what a
// tile completes once it has been laid, or which markers the choice itself moves.
function isTold({ kind, cause, immediate }: Effect, move: Move, scores: boolean): boolean {
  if (kind === "feature_completed") return !scores && move.kind === "place";
  if (kind === "markers_changed") return !scores && !(immediate && move.kind === "choose");
  return cause !== "scored";
}

/** One element with a line for each thing, or none if the move brings nothing. */
export function forecast({ engine, view }: Match, move: Move): HTMLElement[] {
  const preview = engine.request("preview", { move });
  if (!preview.accepted) return [];
  const line = (effect: Effect) => {
    const look = isLoss(effect) ? "loss" : effect.player === view.decider ? effect.kind : "";
    return make("span", { className: look }, effect.text);
  };
  const scores = preview.effects.some(({ kind }) => kind === "scored");
  const told = preview.effects.filter((effect) => isTold(effect, move, scores));
  const uncertain = told.filter(({ certain }) => !certain);
  const lines = told.filter(({ certain }) => certain).map(line);
  if (uncertain.length > 0)
    lines.push(make("i", {}, say("forecast.uncertain")), ...uncertain.map(line));
  if (preview.ends_game) lines.push(make("span", {}, say("forecast.end")));
  return lines.length > 0 ? [make("span", { className: "forecast" }, ...lines)] : [];
}
