// The part of the form for a new game that offers the player's own tile sets.
import type { Engine, TileSet } from "carcassonne";
import { byId, make } from "./dom.js";
import type { Dependent } from "./expansion_list.js";
import { described, setTally } from "./fields.js";
import { dateAndTime, say } from "./language.js";
import { freshSetKey, keepSet, type KeptSet, keptSets, tilesIn } from "./tile_sets.js";

export class OwnTiles {
  readonly #ticked = new Map<string, { tile_set: TileSet; needs: string[] }>();

  /** `attempt` runs some work, and shows in the form what it throws. */
  constructor(
    private readonly engine: Engine,
    attempt: (work: () => void) => void,
  ) {
    const picker = byId<HTMLInputElement>("tiles-file");
    byId("add-tiles").onclick = () => picker.click();
    picker.onchange = async (event) => {
      event.stopPropagation();
      const text = await picker.files?.[0]?.text();
      if (text !== undefined) attempt(() => this.#add(text));
      picker.value = "";
    };
    byId("own").onchange = () =>
      setTally(byId("own"), this.chosen.map(({ name }) => name).join(", "));
  }

  get chosen(): TileSet[] {
    return [...this.#ticked.values()].map(({ tile_set }) => tile_set);
  }

  get dependents(): Dependent[] {
    return [...this.#ticked.values()].map(({ tile_set, needs }) => ({
      title: tile_set.name,
      needs,
    }));
  }

  /** Lists the sets as they are kept now. Those that were ticked stay so, and `also` joins them. */
  refresh(also = ""): void {
    const ticked = [...this.#ticked.keys(), also];
    this.#ticked.clear();
    const fields = keptSets().map((set) => this.#field(set, ticked.includes(set.key)));
    byId("own-tiles").replaceChildren(...fields);
    if (also) byId<HTMLDetailsElement>("own").open = true;
    byId("own").dispatchEvent(new Event("change", { bubbles: true }));
  }

  untick(): void {
    this.#ticked.clear();
    this.refresh();
  }

  #add(file: string): void {
    const { text } = this.engine.request("tile_set", { text: file });
    const key = keptSets().find((set) => set.text === text)?.key ?? freshSetKey();
    keepSet(key, text);
    // After the attempt has ended, so that a refusal of the new choice stays on show.
    queueMicrotask(() => this.refresh(key));
  }

  #field({ key, text, edited }: KeptSet, checked: boolean): HTMLElement {
    const box = make("input", { type: "checkbox", value: key });
    try {
      const report = this.engine.request("tile_set", { text });
      const note = () => (box.checked ? this.#ticked.set(key, report) : this.#ticked.delete(key));
      box.checked = checked;
      box.onchange = note;
      note();
      const tiles = say("tiles", { count: tilesIn(report.tile_set) });
      const when = dateAndTime(edited);
      return make(
        "label",
        {},
        box,
        described(report.tile_set.name, say("setup.own.edited", { tiles, when })),
      );
    } catch (error) {
      box.disabled = true;
      return make("label", {}, box, described(say("setup.own.damaged"), (error as Error).message));
    }
  }
}
