// What lies on the table.
import type { GameEvent, LaidTile, Pile, Player, Point, Position, Scene } from "carcassonne";
import type { Art } from "./art.js";
import { byId, make, put } from "./dom.js";
import { Layer } from "./layer.js";
import type { Match } from "./match.js";

interface Mark {
  className: "dead" | "recent" | "shaded" | "shaded hole";
  at: Position;
  player?: Player;
}

type Link = Scene["links"][number];
type Sprite = Scene["sprites"][number];

const inTiles = ([x, y]: Point): Point => [x / 100, y / 100];

function linkLine({ from, to }: Link): Element {
  const [x, y] = inTiles([to[0] - from[0], to[1] - from[1]]);
  const line = make("div", { className: Math.hypot(x, y) < 0.8 ? "link" : "link far" });
  line.style.width = `${Math.hypot(x, y)}em`;
  line.style.rotate = `${Math.atan2(y, x)}rad`;
  return put(line, inTiles(from));
}

/** The newest tile, and all that the others have laid since the player whose turn it is last did. */
export function recentTiles({ events, view }: Match): { at: Position; player: Player }[] {
  const laid = events.flatMap(({ kind, at, player }) =>
    kind === "tile_placed" && at && player !== undefined ? [{ at, player }] : [],
  );
  const own = laid.findLastIndex(({ player }) => player === view.player);
  return view.phase === "over" ? [] : laid.slice(Math.min(own + 1, laid.length - 1));
}

export class Board {
  readonly #tiles = new Layer(byId("tiles"), (tile: LaidTile) => put(this.art.tile(tile), tile.at));
  readonly #marks = new Layer(byId("marks"), ({ className, at, player }: Mark) =>
    put(this.art.tint(make("div", { className: `mark ${className}` }), player), at),
  );
  readonly #links = new Layer(byId("links"), linkLine);
  readonly #sprites = new Layer(byId("pieces"), (sprite: Sprite) => this.#sprite(sprite));
  readonly #beside = new Layer(byId("beside"), (pile: Pile) => this.art.pile(pile));
  #scene: Scene = { links: [], sprites: [] };

  constructor(
    private readonly match: Match,
    private readonly art: Art,
  ) {}

  show(): void {
    const { board, markers, phase, progress } = this.match.view;
    const holes = phase === "over" ? [] : this.match.engine.request("holes").holes;
    const shaded = progress?.cells ?? [];
    const dead = holes.filter(
      (hole) => hole.dead && !shaded.some((at) => `${at}` === `${hole.at}`),
    );
    this.#tiles.show(board);
    this.#marks.show([
      ...dead.map(({ at }): Mark => ({ className: "dead", at })),
      ...shaded.map((at): Mark => ({ className: this.#tileAt(at) ? "shaded" : "shaded hole", at })),
      ...recentTiles(this.match).map((tile): Mark => ({ className: "recent", ...tile })),
    ]);
    this.#scene = this.match.engine.request("scene");
    this.#links.show(this.#scene.links);
    this.#sprites.show(this.#scene.sprites);
    const beside = markers.filter(({ at, player }) => !at && player === undefined);
    const nameOf = ({ marker, label }: Pile) => `${marker} ${label}`;
    this.#beside.show(beside.sort((a, b) => nameOf(a).localeCompare(nameOf(b))));
  }

  /** Lets the points rise from where they were scored. */
  celebrate(events: GameEvent[]): void {
    for (const { kind, at, segment, amount, player } of events) {
      if (kind !== "scored" || !at || !amount) continue;
      const text = make("b", {}, amount > 0 ? `+${amount}` : String(amount));
      const gain = make("div", { className: "gain", onanimationend: () => gain.remove() }, text);
      byId("effects").append(put(this.art.tint(gain, player), this.pointOf(at, segment)));
    }
  }

  pointOf(at: Position, segment: number | undefined): Point {
    const tile = this.#tileAt(at);
    const [x, y] = tile ? this.art.anchor(tile, segment) : [0.5, 0.5];
    return [at[0] + x, at[1] + y];
  }

  /** Where a piece on that segment is drawn, which may be beside the anchor. */
  pointOfPiece(at: Position, segment: number | undefined): Point | undefined {
    const standing = this.match.view.pieces.filter(
      (piece) => piece.segment === segment && String(piece.at) === String(at),
    );
    const [x, y] = this.pointOf(at, segment);
    const distance = ([px, py]: Point) => Math.hypot(px - x, py - y);
    const shows = ({ picture }: Sprite) =>
      "piece" in picture &&
      standing.some(({ piece, player }) => piece === picture.piece && player === picture.player);
    const points = this.#scene.sprites.filter(shows).map(({ point }) => inTiles(point));
    return points.sort((a, b) => distance(a) - distance(b))[0];
  }

  #tileAt([x, y]: Position): LaidTile | undefined {
    return this.match.view.board.find(({ at }) => at[0] === x && at[1] === y);
  }

  #sprite({ picture, point, size, text }: Sprite): Element {
    const image = this.art.image(picture, "piece", text);
    image.style.setProperty("--size", String(size / 100));
    return put(image, inTiles(point));
  }
}
