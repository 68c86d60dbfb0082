// A click on the board that makes no move asks about what lies there.
import type { Point, Position } from "carcassonne";
import { byId, make, put } from "./dom.js";
import { listOf, say } from "./language.js";
import { light } from "./light.js";
import { showNote, type Table } from "./panel.js";
import { preferences } from "./preferences.js";
import { whatFits } from "./tiles_left.js";
import { about, sentence } from "./titles.js";

function tellCell(table: Table, at: Position): void {
  const { match } = table;
  const beside = match.engine.request("holes").holes.some((hole) => String(hole.at) === String(at));
  if (!beside) return;
  const { reason } = match.engine.request("fit", { at });
  showNote(...(reason ? [make("p", {}, sentence(reason))] : []), ...whatFits(table, at));
  byId("sketches").append(put(make("div", { className: "mark asked" }), at));
}

function tellFeature(table: Table, at: Position, on: string): void {
  const { match } = table;
  const [feature] = match.engine.request("features", { at, on }).features;
  if (!feature) return;
  const { title, help } = about(match.ruleset, "features", feature.feature);
  const players = listOf(feature.owners.map((player) => match.title(player)));
  const lines = [help];
  if (!feature.complete)
    lines.push(players ? say("board.held", { players }) : say("board.unclaimed"));
  if (!feature.complete && preferences.projected)
    lines.push(say("board.worth", { count: feature.value }));
  const heading = feature.complete ? say("board.complete", { feature: title }) : title;
  showNote(make("b", {}, heading), make("p", {}, lines.join(" ")));
  light(table, [{ at, on }]);
}

export function inspect(table: Table, [x, y]: Point): void {
  const { spot } = table.match.engine.request("hit", { point: [x * 100, y * 100] });
  showNote();
  const at: Position = [Math.floor(x), Math.floor(y)];
  if (spot) tellFeature(table, at, spot.on);
  else tellCell(table, at);
}
