// What a module's question follows on, such as the tile and the last bid of an auction.
import type { GameEvent } from "carcassonne";
import type { Match } from "./match.js";

function sinceNewTile({ events, view }: Match): GameEvent[] {
  if (view.choice === null) return [];
  const start = events.findLastIndex(
    ({ kind }) => kind === "tile_placed" || kind === "turn_started",
  );
  return events.slice(start + 1);
}

/** The number that was chosen last since the new tile was laid, in words. */
export function lastAnswer(match: Match): string | undefined {
  const isNumber = ({ move }: GameEvent) =>
    move?.kind === "choose" && typeof move.value === "number";
  return sinceNewTile(match).findLast(isNumber)?.text;
}

/** The tile that a module has put on show last since the new tile was laid. */
export function tileInQuestion(match: Match): string | undefined {
  const showsTile = (marker: string) =>
    match.ruleset.markers.some(({ name, label }) => name === marker && label === "tile");
  const added = ({ pile, amount = 0 }: GameEvent) => pile && amount > 0 && showsTile(pile.marker);
  return sinceNewTile(match).findLast(added)?.pile?.label?.toString();
}

/** "Step 3 of 6". If the steps before this one were all left out, a number would only puzzle. */
export function stepText(match: Match): string | undefined {
  const { choice, progress } = match.view;
  if (!progress?.text || progress.steps === 1) return undefined;
  const follows = sinceNewTile(match).some((event) => event.choice === choice);
  return progress.step === 1 || follows ? progress.text : undefined;
}
