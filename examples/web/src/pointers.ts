// Arrows at the edge of the frame, which lead to the latest tiles while those are out of sight.
import type { Point } from "carcassonne";
import { recentTiles } from "./board.js";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import type { Table } from "./panel.js";

const inset = 24;

function aim(button: HTMLElement, [x, y]: Point, [width, height]: Point): void {
  button.hidden = x > 0 && x < width && y > 0 && y < height;
  const within = (value: number, end: number) => Math.min(Math.max(value, inset), end - inset);
  const [left, top] = [within(x, width), within(y, height)];
  const rotate = `${Math.atan2(y - top, x - left)}rad`;
  Object.assign(button.style, { left: `${left}px`, top: `${top}px`, rotate });
}

export function showPointers({ match, art, camera }: Table): void {
  const pointers = recentTiles(match).map(({ at, player }) => {
    const title = say("board.pointer", { player: match.title(player) });
    const onclick = () => camera.reveal([at]);
    return {
      at,
      button: art.tint(make("button", { title, ariaLabel: title, onclick }, "→"), player),
    };
  });
  byId("pointers").replaceChildren(...pointers.map(({ button }) => button));
  camera.onmove = () => {
    for (const { at, button } of pointers)
      aim(button, camera.toFrame([at[0] + 0.5, at[1] + 0.5]), camera.room);
  };
  camera.onmove();
}
