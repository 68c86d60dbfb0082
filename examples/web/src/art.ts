// The engine's pictures and anchors for one match, each asked for once.
import type { Face, Pile, Player, Point, Rotation, Subject } from "carcassonne";
import { make } from "./dom.js";
import { say } from "./language.js";
import type { Match } from "./match.js";
import { about } from "./titles.js";
import type { Colour } from "./seats.js";

export const allRotations: Rotation[] = [0, 90, 180, 270];

// Shared, so that a new match can stop what the last was preparing.
let timer = 0;

function remembered<Value>(memory: Map<string, Value>, of: object, find: () => Value): Value {
  const key = JSON.stringify(of);
  const value = memory.get(key) ?? find();
  memory.set(key, value);
  return value;
}

export class Art {
  readonly #urls = new Map<string, string>();
  readonly #anchors = new Map<string, Point[]>();
  // While an element holds a picture, the browser does not read it again.
  readonly #prepared = new Map<string, Element>();
  readonly #palette: Colour[];

  constructor(private readonly match: Match) {
    clearTimeout(timer); // the engine no longer has the last match's tiles
    this.#palette = match.engine.request("expansions").colours;
  }

  image(subject: Subject, className: string, alt: string): HTMLImageElement {
    const src = remembered(this.#urls, subject, () => {
      const { svg } = this.match.engine.request("svg", { ...subject, colours: this.match.colours });
      return `data:image/svg+xml,${encodeURIComponent(svg)}`;
    });
    return make("img", { src, className, alt, draggable: false });
  }

  tile({ tile, rotation = 0, overlay }: Face, className = "tile"): HTMLImageElement {
    return this.image({ tile, rotation, overlay }, className, say("board.tile", { tile }));
  }

  /** A pile beside the board, with its name. One that shows a tile is drawn as that tile. */
  pile({ marker, count, label, text }: Pile): HTMLElement {
    const isTile = this.match.ruleset.markers.some(
      (type) => type.name === marker && type.label === "tile",
    );
    const image = isTile
      ? this.tile({ tile: String(label) }, "small-tile")
      : this.image({ marker, label }, "icon", "");
    const shows = isTile || label === undefined || typeof label === "object" ? "" : `: ${label}`;
    const name = `${count > 1 ? `${count} × ` : ""}${about(this.match.ruleset, "markers", marker).title}${shows}`;
    return make("span", { className: "pile", title: text }, image, name);
  }

  piece(piece: string, player: Player, alt = about(this.match.ruleset, "pieces", piece).title) {
    return this.image({ piece, player }, "icon", alt);
  }

  /** What stands for a player: the first kind of piece, in their colour. */
  player(player: Player): HTMLImageElement {
    const piece = this.match.ruleset.pieces[0]?.name ?? "";
    return this.image({ piece, player }, "icon", this.match.title(player));
  }

  /** As CSS writes it. */
  colour(player: Player): string {
    return this.#palette[this.match.colours[player] ?? player]?.hex ?? "grey";
  }

  /** Gives an element the player's colour, as the variable `--colour`. */
  tint<Type extends HTMLElement>(element: Type, player: Player | undefined): Type {
    element.style.setProperty("--colour", player === undefined ? "grey" : this.colour(player));
    return element;
  }

  /** Reads the tiles that may be shown next, one at a time, so that a click need not. */
  prepare(): void {
    const { tile, bag } = this.match.view;
    const faces = [
      ...(tile ? allRotations.map((rotation) => ({ tile, rotation })) : []),
      ...Object.keys(bag).map((tile): Face => ({ tile, rotation: 0 })),
    ].filter((face) => !this.#prepared.has(JSON.stringify(face)));
    const next = () => {
      const face = faces.shift();
      if (!face) return;
      this.#prepared.set(JSON.stringify(face), this.tile(face));
      this.anchor(face, 0);
      // The bag's tiles are not needed before the next turn.
      timer = setTimeout(next, faces[0]?.tile === tile ? 20 : 200);
    };
    clearTimeout(timer);
    timer = setTimeout(next, 150);
  }

  /** As a share of the tile's side. Without a segment, the middle of the tile. */
  anchor({ tile, rotation = 0, overlay }: Face, segment: number | undefined): Point {
    if (segment === undefined) return [0.5, 0.5];
    const face = { tile, rotation, overlay };
    const anchors = remembered(this.#anchors, face, () =>
      this.match.engine.request("geometry", face).segments.map((each) => each.anchor),
    );
    const [x, y] = anchors[segment] ?? [50, 50];
    return [x / 100, y / 100];
  }
}
