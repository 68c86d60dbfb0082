// Arrows at the edge of the frame, which lead to the latest tiles while those are out of sight.
import type { Player, Position } from "../wasm/index.js";
import { recentTiles } from "./board.js";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import type { Table } from "./panel.js";

const inset = 24;

export function showPointers({ match, art, camera }: Table): void {
  const recent = recentTiles(match);

  function pointer({ at, player }: { at: Position; player: Player }): HTMLElement[] {
    const [x, y] = camera.toFrame([at[0] + 0.5, at[1] + 0.5]);
    const [width, height] = camera.room;
    if (x > 0 && x < width && y > 0 && y < height) return [];
    const within = (value: number, end: number) => Math.min(Math.max(value, inset), end - inset);
    const [left, top] = [within(x, width), within(y, height)];
    const title = say("board.pointer", { player: match.title(player) });
    const onclick = () => camera.reveal([at]);
    const button = make("button", { title, ariaLabel: title, onclick }, "→");
    const rotate = `${Math.atan2(y - top, x - left)}rad`;
    Object.assign(button.style, { left: `${left}px`, top: `${top}px`, rotate });
    return [art.tint(button, player)];
  }

  camera.onmove = () => byId("pointers").replaceChildren(...recent.flatMap(pointer));
  camera.onmove();
}
