// The expansions for a new game, in groups. The engine says which need or exclude each other.
import type { Expansion } from "carcassonne";
import { groupBy, make } from "./dom.js";
import { described, fold, setTally } from "./fields.js";
import { say } from "./language.js";

/** An expansion or a tile set. */
export type Dependent = Pick<Expansion, "title" | "needs">;

export class ExpansionList {
  /** What the player has ticked, without what that brings along. */
  ticked = new Set<string>();
  #all: Expansion[] = [];

  constructor(private readonly container: HTMLElement) {}

  show(expansions: Expansion[]): void {
    this.#all = expansions;
    const field = ({ name, title, summary }: Expansion) => {
      const box = make("input", { type: "checkbox", name: "expansion", value: name });
      box.onchange = () => (box.checked ? this.ticked.add(name) : this.ticked.delete(name));
      return make("label", {}, box, described(title, summary));
    };
    const groups = [...groupBy(expansions, ({ group }) => group)];
    this.container.replaceChildren(...groups.map(([title, all]) => fold(title, ...all.map(field))));
  }

  /** Locks the boxes that the choice so far decides, and returns the expansions in play. */
  update(tileSets: Dependent[]): Expansion[] {
    const ticked = this.#all.filter(({ name }) => this.ticked.has(name));
    const chosen = [...tileSets, ...ticked];
    const inPlay = [...new Set([...ticked, ...chosen.flatMap((each) => this.#neededBy(each))])];

    for (const box of this.container.querySelectorAll("input")) {
      const own = this.#all.find(({ name }) => name === box.value);
      if (!own) continue;
      // What the player has ticked can always be unticked.
      const lock = ticked.includes(own) ? undefined : this.#lockOn(own, chosen, inPlay);
      box.checked = inPlay.includes(own);
      box.disabled = lock !== undefined;
      box.parentElement?.querySelector("small")?.replaceChildren(lock ?? own.summary);
    }
    for (const [index, group] of [...groupBy(this.#all, ({ group }) => group).values()].entries()) {
      const titles = group.filter((each) => inPlay.includes(each)).map(({ title }) => title);
      setTally(this.container.children[index] as Element, titles.join(", "));
    }
    return inPlay;
  }

  /** With what those need in turn. */
  #neededBy({ needs }: Dependent): Expansion[] {
    const names = new Set(needs);
    for (const name of names)
      this.#all.find((each) => each.name === name)?.needs.forEach((next) => names.add(next));
    return this.#all.filter(({ name }) => names.has(name));
  }

  /** Why the box of an expansion that is not ticked is locked, or nothing if it is free. */
  #lockOn(own: Expansion, chosen: Dependent[], inPlay: Expansion[]): string | undefined {
    const needer = chosen.find((each) => this.#neededBy(each).includes(own));
    if (needer) return say("setup.needed", { title: needer.title });
    const rival = inPlay.find((other) =>
      [own, ...this.#neededBy(own)].some(
        ({ name, conflicts }) => conflicts.includes(other.name) || other.conflicts.includes(name),
      ),
    );
    return rival && say("setup.excluded", { title: rival.title });
  }
}
