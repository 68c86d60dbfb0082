// Draws a play that is not on the board: a hint, or one that a review compares.
import type { Face, Play, Position } from "carcassonne";
import { make, put } from "./dom.js";
import type { Table } from "./panel.js";

export interface Sketch {
  at: Position;
  element: HTMLElement;
}

/** One for each cell that the play concerns. The play must start from the position on show. */
export function sketchesOf({ match, art }: Table, { moves }: Play): Sketch[] {
  const { board, decider, player, tile } = match.view;
  const sketches = new Map<string, Sketch & { face: Face | undefined }>();
  for (const { move, at, segment, piece, player: owner } of moves) {
    if (!at) continue;
    let sketch = sketches.get(String(at));
    if (!sketch) {
      const laid = board.find((each) => String(each.at) === String(at));
      const face = move.kind === "place" && tile ? { tile, rotation: move.rotation } : laid;
      const element = put(make("div", { className: "sketch" }), at);
      if (face) element.append(put(art.tile(face), [0, 0]));
      sketches.set(String(at), (sketch = { at, element, face }));
    }
    if (!piece || !sketch.face) continue;
    const image = Object.assign(art.piece(piece, owner ?? decider ?? player), {
      className: "piece",
    });
    image.style.setProperty("--size", "0.48");
    sketch.element.append(put(image, art.anchor(sketch.face, segment)));
  }
  return [...sketches.values()];
}

/** What the play does besides laying the tile. */
export function wordsOf({ moves }: Play): string {
  return moves.flatMap(({ move, label }) => (move.kind === "place" ? [] : label)).join(", ");
}
