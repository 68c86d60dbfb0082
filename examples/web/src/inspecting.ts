// A click on the board that makes no move asks about what lies there.
import type { Point, Position } from "../wasm/index.js";
import { byId, make, put } from "./dom.js";
import { showNote, type Table } from "./panel.js";

function tellCell({ match }: Table, at: Position): void {
  const verdict = match.engine.request("check", { move: { kind: "place", at, rotation: 0 } });
  if (match.view.phase !== "place" || verdict.accepted) return;
  showNote(make("p", {}, verdict.refusal));
  byId("sketches").append(put(make("div", { className: "mark asked" }), at));
}

export function inspect(table: Table, [x, y]: Point): void {
  showNote();
  tellCell(table, [Math.floor(x), Math.floor(y)]);
}
