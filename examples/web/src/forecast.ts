// What a move would bring.
import type { Effect, Move } from "carcassonne";
import { make } from "./dom.js";
import { say } from "./language.js";
import { isLoss } from "./log.js";
import type { Match } from "./match.js";

// Where points are scored, they say what was completed and cleared away. It is also no news what a
// tile completes once it has been laid, or which markers and tokens the choice itself spends.
function isTold({ kind, cause, immediate, amount = 0 }: Effect, move: Move, scores: boolean) {
  const own = immediate && move.kind === "choose";
  if (kind === "feature_completed") return !scores && move.kind === "place";
  if (kind === "markers_changed") return !scores && !own;
  if (kind === "tokens_changed") return !own || amount > 0;
  return cause !== "scored";
}

/** Those of the effects that a pass would bring as well. */
function alsoOnPass({ engine }: Match, effects: Effect[]): Effect[] {
  const pass = engine.request("preview", { move: { kind: "pass" } });
  const left = pass.accepted ? pass.effects.filter(({ certain }) => certain) : [];
  return effects.filter(({ text, at }) => {
    const twin = left.findIndex((each) => each.text === text && `${each.at}` === `${at}`);
    return twin >= 0 && left.splice(twin, 1);
  });
}

/**
 * One element with a line for each thing, or none if the move brings nothing. A `brief` one leaves
 * out what happens anyway.
 */
export function forecast(match: Match, move: Move, { brief = false } = {}): HTMLElement[] {
  const preview = match.engine.request("preview", { move });
  if (!preview.accepted) return [];
  const line = (effect: Effect) => {
    const look = isLoss(effect) ? "loss" : effect.player === match.view.decider ? effect.kind : "";
    return make("span", { className: look }, effect.text);
  };
  const under = (heading: string, effects: Effect[]) =>
    effects.length > 0 ? [make("i", {}, heading), ...effects.map(line)] : [];
  const scores = preview.effects.some(({ kind }) => kind === "scored");
  const told = preview.effects.filter((effect) => isTold(effect, move, scores));
  const certain = told.filter(({ certain }) => certain);
  const uncertain = told.filter(({ certain }) => !certain);
  const acts = move.kind === "put" || move.kind === "choose";
  const anyway = acts && certain.length > 0 ? alsoOnPass(match, certain) : [];
  const lines = [
    ...certain.filter((effect) => !anyway.includes(effect)).map(line),
    ...under(say("forecast.anyway"), brief ? [] : anyway),
    ...under(say("forecast.uncertain"), uncertain),
    ...(preview.ends_game ? [make("span", {}, say("forecast.end"))] : []),
  ];
  return lines.length > 0 ? [make("span", { className: "forecast" }, ...lines)] : [];
}
