// Panning and zooming. It keeps the whole board in sight until the player moves it.
import type { Point, Position } from "../wasm/index.js";

const smallestTile = 12;
const largestTile = 320;
const largestFittedTile = 120;
const controlsHeight = 50;
const dragThreshold = 6;

export class Camera {
  #size = largestFittedTile; // of a tile, in pixels
  #origin: Point = [0, 0];
  #cells: Position[] = [[0, 0]];
  #following = true;
  readonly #pointers = new Map<number, Point>();
  #dragged = false;

  constructor(
    private readonly frame: HTMLElement,
    private readonly world: HTMLElement,
  ) {
    new ResizeObserver(() => this.follow(this.#cells)).observe(frame);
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
    if (this.#following) this.fit();
  }

  /** With room for a tile on every side. */
  fit(): void {
    const [xs, ys] = [this.#cells.map(([x]) => x), this.#cells.map(([, y]) => y)];
    const [left, right] = [Math.min(...xs) - 1.1, Math.max(...xs) + 2.1];
    const [top, bottom] = [Math.min(...ys) - 1.1, Math.max(...ys) + 2.1];
    const [width, height] = [this.frame.clientWidth, this.frame.clientHeight - controlsHeight];
    const fitting = Math.min(width / (right - left), height / (bottom - top), largestFittedTile);
    const size = Math.max(Math.floor(fitting), smallestTile);
    this.#show(size, [(width - (left + right) * size) / 2, (height - (top + bottom) * size) / 2]);
    this.#following = true;
  }

  pan([x, y]: Point): void {
    this.#show(this.#size, [this.#origin[0] + x, this.#origin[1] + y]);
  }

  zoom(factor: number, [x, y]: Point = this.#middle()): void {
    const size = Math.min(Math.max(this.#size * factor, smallestTile), largestTile);
    const grown = Math.round(size) / Math.round(this.#size);
    this.#show(size, [x + (this.#origin[0] - x) * grown, y + (this.#origin[1] - y) * grown]);
  }

  /** Brings an element on the board into sight. */
  reveal(element: Element): void {
    const [inner, outer] = [element.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const x = Math.max(outer.left - inner.left, 0) + Math.min(outer.right - inner.right, 0);
    const y = Math.max(outer.top - inner.top, 0) + Math.min(outer.bottom - inner.bottom, 0);
    if (x !== 0 || y !== 0) this.pan([x, y]);
  }

  #middle(): Point {
    return [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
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
    this.#size = size;
    this.#origin = origin;
    this.world.style.fontSize = `${Math.round(size)}px`;
    this.world.style.transform = `translate(${origin.map((at) => `${Math.round(at)}px`).join()})`;
  }
}
