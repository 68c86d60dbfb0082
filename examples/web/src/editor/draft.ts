// A tile set that is being edited: its history, its place in the browser, and the engine's verdict.
import type { Engine, SetTile, TileReport, TileSet, TileSetReport } from "carcassonne";
import { complain } from "../dom.js";
import { freshSetKey, keepSet, readSet } from "../tile_sets.js";

export class Draft {
  report: TileSetReport;
  /** The index of the tile on the bench. */
  index = 0;
  readonly #past: Step[] = [];
  readonly #future: Step[] = [];
  readonly #drawn = new Map<string, TileReport>();
  #kept: string | undefined;

  /** Throws if the engine cannot read the text. Without a key, the set is kept as a new one. */
  constructor(
    readonly engine: Engine,
    text: string,
    public key = freshSetKey(),
  ) {
    this.report = engine.request("tile_set", { text });
    this.#kept = readSet(key)?.text;
    if (this.#kept === undefined) this.#keep();
  }

  get set(): TileSet {
    return this.report.tile_set;
  }
  get tile(): SetTile | undefined {
    return this.set.tiles[this.index];
  }
  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The engine's report on each tile, with its picture. Only changed tiles are drawn again. */
  drawnTiles(): (TileReport | undefined)[] {
    const { tiles, description: _, ...look } = this.set;
    const keys = tiles.map((tile) => JSON.stringify([look, tile]));
    const draw = keys.flatMap((key, index) => (this.#drawn.has(key) ? [] : [index]));
    if (draw.length > 0) {
      const reports = this.engine.request("tile_set", { tile_set: this.set, draw }).tiles;
      for (const [index, report] of reports.entries())
        if (draw.includes(index)) this.#drawn.set(keys[index] ?? "", report);
    }
    return keys.map((key) => this.#drawn.get(key));
  }

  /** Changes a copy of the set. Throws, and changes nothing, if the engine cannot read that. */
  change(edit: (set: TileSet) => TileSet | void, index = this.index): void {
    const copy = structuredClone(this.set);
    const report = this.engine.request("tile_set", { tile_set: edit(copy) ?? copy });
    if (report.text === this.report.text) return;
    this.#past.push({ report: this.report, index: this.index });
    this.#future.length = 0;
    this.#show({ report, index });
  }

  /** Changes the tile on the bench, whose fields the engine then works out afresh if asked to. */
  changeTile(edit: (tile: SetTile, set: TileSet) => void, { newFields = false } = {}): void {
    this.change((set) => {
      const tile = set.tiles[this.index];
      if (!tile) return set;
      edit(tile, set);
      return newFields ? this.withFields(set, this.index) : set;
    });
  }

  withFields(tile_set: TileSet, tile: number): TileSet {
    return this.engine.request("fields", { tile_set, tile }).tile_set;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }
  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Takes over what another tab has made of this set. */
  catchUp(): void {
    const text = readSet(this.key)?.text;
    if (text === undefined || text === this.#kept) return;
    const report = this.engine.request("tile_set", { text });
    this.#past.push({ report: this.report, index: this.index });
    this.#kept = text;
    this.#show({ report, index: this.index });
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ report: this.report, index: this.index });
    this.#show(step);
  }

  #show({ report, index }: Step): void {
    this.report = report;
    this.index = Math.max(0, Math.min(index, this.set.tiles.length - 1));
    this.#keep();
  }

  // It never writes over changes that this tab has not seen.
  #keep(): void {
    const stored = readSet(this.key)?.text;
    if (stored === this.report.text) return void (this.#kept = stored);
    if (stored !== undefined && stored !== this.#kept) {
      this.key = freshSetKey();
      complain("This set was changed in another tab. Both versions are now under Sets.");
    }
    try {
      keepSet(this.key, this.report.text);
      this.#kept = this.report.text;
    } catch (error) {
      complain(error);
    }
  }
}

interface Step {
  report: TileSetReport;
  index: number;
}
