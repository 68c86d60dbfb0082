// Panning and zooming. It keeps the whole board in sight until the player moves it.
import type { Point, Position } from "carcassonne";

const smallestTile = 12;
const largestTile = 320;
const largestFittedTile = 120;
const smallestPickable = { cell: 24, spot: 64 }; // the tile on which it can still be hit with ease
const pictureSize = 128; // as in board.css
const controlsHeight = 42;
const dragThreshold = 6;

type Bounds = [left: number, top: number, right: number, bottom: number];

function boundsOf(cells: Position[], margin: number): Bounds {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + 1 + margin, Math.max(...ys) + 1 + margin];
}

export class Camera {
  /** Is called whenever the board has moved in its frame. */
  onmove = () => {};
  #room: Point = [0, 0];
  #size = largestFittedTile; // of a tile, in pixels
  #origin: Point = [0, 0];
  #cells: Position[] = [[0, 0]];
  #subject: Position[] = []; // what the pending decision is about, until the player moves away
  #smallest = 0;
  #following = true;
  readonly #pointers = new Map<number, Point>();
  #dragged = false;

  constructor(
    private readonly frame: HTMLElement,
    private readonly world: HTMLElement,
  ) {
    const measure = () => {
      this.#room = [frame.clientWidth, frame.clientHeight - controlsHeight];
      this.#attend();
      this.onmove();
    };
    measure();
    new ResizeObserver(measure).observe(frame);
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#dragged = !event.isPrimary;
      this.#pointers.set(event.pointerId, this.#within(event));
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"] as const)
      addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    // The click that ends a drag chooses nothing. One from the keyboard has no `detail`.
    const swallow = (event: MouseEvent) => this.#dragged && event.detail && event.stopPropagation();
    frame.addEventListener("click", swallow, { capture: true });
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.#within(event));
    });
  }

  follow(cells: Position[]): void {
    this.#cells = cells;
    this.#subject = [];
    if (this.#following) this.#frame();
  }

  fit(): void {
    this.#following = true;
    this.follow(this.#cells);
  }

  pan([x, y]: Point): void {
    this.#show(this.#size, [this.#origin[0] + x, this.#origin[1] + y]);
  }

  zoom(factor: number, [x, y]: Point = this.#middle()): void {
    const size = Math.min(Math.max(this.#size * factor, smallestTile), largestTile);
    const grown = Math.round(size) / Math.round(this.#size);
    this.#show(size, [x + (this.#origin[0] - x) * grown, y + (this.#origin[1] - y) * grown]);
  }

  /** Reveals the cells. If the whole board is on show but tiny, it closes in on them for a while. */
  attendTo(cells: Position[], target: "cell" | "spot" = "cell"): void {
    this.#subject = cells;
    this.#smallest = smallestPickable[target];
    this.#attend();
  }

  /** Brings cells into sight, and zooms out only as far as that takes. */
  reveal(cells: Position[]): void {
    if (cells.length === 0) return;
    const bounds = boundsOf(cells, 0.1);
    const [[left, top, right, bottom], [width, height]] = [bounds, this.#room];
    if (this.#sizeFor(bounds) < this.#size) this.zoom(this.#sizeFor(bounds) / this.#size);
    const [[x0, y0], [x1, y1]] = [this.toFrame([left, top]), this.toFrame([right, bottom])];
    const shift = (from: number, to: number, end: number) =>
      Math.max(-from, 0) + Math.min(end - to, 0);
    const [x, y] = [shift(x0, x1, width), shift(y0, y1, height)];
    if (x !== 0 || y !== 0) this.pan([x, y]);
  }

  /** The size of the part of the frame that no control covers. */
  get room(): Point {
    return this.#room;
  }

  /** From tiles on the board to pixels in the frame. */
  toFrame([x, y]: Point): Point {
    const size = Math.round(this.#size);
    return [this.#origin[0] + x * size, this.#origin[1] + y * size];
  }

  /** Where on the board a click fell, in tiles. */
  pointOf(event: MouseEvent): Point {
    const [[x, y], size] = [this.#within(event), Math.round(this.#size)];
    return [(x - this.#origin[0]) / size, (y - this.#origin[1]) / size];
  }

  // The frame may change its size after a decision is shown, so this is done again then.
  #attend(): void {
    const subject = this.#subject;
    if (this.#following) this.#frame();
    else this.reveal(subject);
    this.#subject = subject;
  }

  #sizeFor([left, top, right, bottom]: Bounds): number {
    const fitting = Math.min(this.#room[0] / (right - left), this.#room[1] / (bottom - top));
    return Math.max(Math.floor(fitting), smallestTile);
  }

  // The whole board has room for a tile on every side.
  #frame(): void {
    const whole = boundsOf(this.#cells, 1.15);
    const part = this.#subject.length > 0 ? boundsOf(this.#subject, 1) : whole;
    const closer = this.#sizeFor(whole) < Math.min(this.#smallest, this.#sizeFor(part));
    const bounds = closer ? part : whole;
    const size = Math.min(this.#sizeFor(bounds), closer ? this.#smallest + 32 : largestFittedTile);
    const [[left, top, right, bottom], [x, y]] = [bounds, this.#middle()];
    this.#show(size, [x - ((left + right) * size) / 2, y - ((top + bottom) * size) / 2]);
    this.#following = true;
  }

  #middle(): Point {
    return [this.#room[0] / 2, this.#room[1] / 2];
  }

  #within(event: MouseEvent): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  // One finger pans; with two, each pinches about the other.
  #drag(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    // A context menu takes the release of the button that opened it.
    if (!from || event.buttons === 0) return;
    const to = this.#within(event);
    const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    if (!this.#dragged && apart(from, to) < dragThreshold) return;
    this.#dragged = true;
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    const share = other ? 0.5 : 1;
    this.pan([(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
    if (!other) return;
    const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    this.zoom(apart(to, other) / Math.max(apart(from, other), 1), middle);
  }

  // In whole pixels, so that no seam shows between tiles.
  #show(size: number, origin: Point): void {
    this.#following = false;
    this.#subject = [];
    this.#size = size;
    this.#origin = origin;
    this.world.style.fontSize = `${Math.round(size)}px`;
    for (const layer of this.world.querySelectorAll<HTMLElement>(":scope > .pictures"))
      layer.style.scale = String(Math.round(size) / pictureSize);
    this.world.style.transform = `translate(${origin.map((at) => `${Math.round(at)}px`).join()})`;
    this.onmove();
  }
}
