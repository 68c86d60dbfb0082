// What has happened, as far as the board does not show it.
import type { GameEvent } from "carcassonne";
import { make } from "./dom.js";
import { lighting, type Place } from "./light.js";
import type { Table } from "./panel.js";

const surprises = new Set(["tile_discarded", "double_turn_denied", "remark"]);

const noteworthy = new Set([
  "scored",
  "tokens_changed",
  "supply_changed",
  "feature_converted",
  "double_turn_earned",
  "double_turn_declined",
  "player_resigned",
  "final_scoring",
]);

const isPiece = (value: object) => "player" in value && !("at" in value);

export const isLoss = ({ cause }: GameEvent) => cause === "removed";

/** True for what a player would miss if it were only in the log. */
export function isNews(event: GameEvent): boolean {
  // A die that picks a tile shows its result as that tile.
  return event.kind === "die_rolled" ? !event.tile : isLoss(event) || surprises.has(event.kind);
}

// A choice of a place shows on the board. Any other, such as a bid, must be told.
export function isLogged(event: GameEvent): boolean {
  const { kind, move, cause } = event;
  if (move?.kind !== "choose") return noteworthy.has(kind) || cause === "returned" || isNews(event);
  return typeof move.value !== "object" || (move.value !== null && isPiece(move.value));
}

/** A line of the log or of the table of scores. One that concerns places lights them. */
export function lineOf(table: Table, event: GameEvent & { spots?: Place[] }, remark = ""): Element {
  const { player, itemised, text, amount, at, on, spots = at ? [{ at, on }] : [] } = event;
  const line = make(
    spots.length > 0 ? "button" : "div",
    { className: isLoss(event) ? "line loss" : "line" },
    player === undefined ? make("span") : table.art.player(player),
    make("span", {}, itemised ?? text, " ", make("small", {}, remark)),
    make("b", {}, itemised ? String(amount) : ""),
  );
  return spots.length > 0 ? lighting(table, line, spots) : line;
}
