// What has happened, as far as the board does not show it.
import type { GameEvent } from "../wasm/index.js";
import { make } from "./dom.js";
import type { Table } from "./panel.js";

const noteworthy = new Set([
  "scored",
  "tokens_changed",
  "supply_changed",
  "tile_discarded",
  "die_rolled",
  "feature_converted",
  "double_turn_taken",
  "double_turn_declined",
  "final_scoring",
]);

const isPiece = (value: object) => "player" in value && !("at" in value);

// A choice of a place shows on the board. Any other, such as a bid, must be told.
export function isLogged({ kind, move }: GameEvent): boolean {
  if (move?.kind !== "choose") return noteworthy.has(kind);
  return typeof move.value !== "object" || (move.value !== null && isPiece(move.value));
}

export function lineOf({ art }: Table, { player, itemised, text, amount }: GameEvent): Element {
  const who = player === undefined ? make("span") : art.player(player);
  const points = make("b", {}, itemised ? String(amount) : "");
  return make("div", { className: "line" }, who, make("span", {}, itemised ?? text), points);
}
