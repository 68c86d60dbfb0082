// Lights features on the board, while the player asks about them.
import type { Point, Position } from "carcassonne";
import { byId, makeSvg } from "./dom.js";
import type { Table } from "./panel.js";

/** A feature by one of its spots, or without `on` a whole cell. */
export interface Place {
  at: Position;
  on?: string;
}

const corners: Point[] = [
  [0, 0],
  [100, 0],
  [100, 100],
  [0, 100],
];

function outlineOf({ match }: Table, { at, on }: Place): Point[][] {
  if (on) return match.engine.request("outline", { at, on }).outline;
  return [corners.map(([x, y]) => [x + 100 * at[0], y + 100 * at[1]])];
}

/** Puts out whatever was lit before. Returns the points of the outlines, in tiles. */
export function light(table: Table, places: Place[], dimOthers = false): Point[] {
  byId("tiles").classList.toggle("dimmed", dimOthers && places.length > 0);
  const outlines = places.map((place) => outlineOf(table, place));
  const paths = outlines.map((rings) => rings.map((ring) => `M${ring.join("L")}Z`).join(""));
  byId("light").replaceChildren(...paths.map((d) => makeSvg("path", { d })));
  return outlines.flat(2).map(([x, y]) => [x / 100, y / 100]);
}

/** The places are lit while the button is pointed at or has the focus. A click also reveals them. */
export function lighting(table: Table, button: HTMLElement, places: Place[]): HTMLElement {
  const [on, off] = [() => light(table, places, true), () => light(table, [])];
  button.onmouseenter = button.onfocus = on;
  button.onblur = off;
  button.onmouseleave = () => button === document.activeElement || off();
  button.addEventListener("click", () =>
    table.camera.reveal(on().map(([x, y]) => [x - 0.5, y - 0.5])),
  );
  return button;
}
