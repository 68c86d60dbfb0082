// What a move would bring.
import type { Effect, Move } from "../wasm/index.js";
import { make } from "./dom.js";
import { say } from "./language.js";
import { isLoss } from "./log.js";
import type { Match } from "./match.js";

// It is no news that a scored piece goes home, or what a tile completes once it has been laid.
const isTold = ({ kind, cause }: Effect, move: Move) =>
  cause !== "scored" && (kind !== "feature_completed" || move.kind === "place");

/** One element with a line for each thing, or none if the move brings nothing. */
export function forecast({ engine, view }: Match, move: Move): HTMLElement[] {
  const preview = engine.request("preview", { move });
  if (!preview.accepted) return [];
  const line = (effect: Effect) => {
    const look = isLoss(effect) ? "loss" : effect.player === view.decider ? effect.kind : "";
    return make("span", { className: look }, effect.text);
  };
  const told = preview.effects.filter((effect) => isTold(effect, move));
  const uncertain = told.filter(({ certain }) => !certain);
  const lines = told.filter(({ certain }) => certain).map(line);
  if (uncertain.length > 0)
    lines.push(make("i", {}, say("forecast.uncertain")), ...uncertain.map(line));
  if (preview.ends_game) lines.push(make("span", {}, say("forecast.end")));
  return lines.length > 0 ? [make("span", { className: "forecast" }, ...lines)] : [];
}
