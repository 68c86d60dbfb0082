// The form for a new game.
import type { Engine, Seed } from "carcassonne";
import { byId } from "./dom.js";
import { ExpansionList } from "./expansion_list.js";
import { say } from "./language.js";
import { Match } from "./match.js";
import { Options } from "./options.js";
import { OwnTiles } from "./own_tiles.js";
import { keyOf, type Preset, presetButton, presets, worded } from "./presets.js";
import { type Seat, showSeats, usualSeats } from "./seats.js";

/** Shows in the form why the engine refuses, if it does. */
function attempt(work: () => void): void {
  try {
    work();
    byId("refusal").textContent = "";
  } catch (error) {
    byId("refusal").textContent = (error as Error).message;
  }
}

function typedSeed(): Seed | undefined {
  const seed = byId<HTMLInputElement>("seed").value.trim();
  if (seed === "") return undefined;
  if (/^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n) return seed;
  throw new Error(say("setup.seed.bad"));
}

export class Setup {
  readonly #dialog = byId<HTMLDialogElement>("setup");
  readonly #atTable = byId<HTMLInputElement>("at-table");
  readonly #expansions = new ExpansionList(byId("expansions"));
  readonly #options: Options;
  readonly #own: OwnTiles;
  #presets: Preset[] = [];
  #seats?: Seat[];

  /** `leave` is called if the form is dismissed. */
  constructor(
    private readonly engine: Engine,
    begin: (match: Match) => void,
    leave: () => void,
  ) {
    this.#options = new Options(engine);
    this.#own = new OwnTiles(engine, attempt);
    this.#dialog.onchange = () => attempt(() => this.#update());
    this.#dialog.onclose = leave;
    this.#dialog.onsubmit = (event) => {
      event.preventDefault();
      attempt(() => {
        begin(this.#start());
        this.#dialog.close();
      });
    };
  }

  /** At first it proposes the players of the game on screen. It ticks the set with that key. */
  open(playing?: Match, ownTiles?: string): void {
    const { expansions, colours } = this.engine.request("expansions");
    const names = expansions.map(({ name }) => name);
    this.#seats ??= playing?.seating ?? usualSeats();
    this.#presets = presets.filter(
      (each) => each.expansions?.every((name) => names.includes(name)) ?? true,
    );
    byId("presets").replaceChildren(
      ...this.#presets.map((each) => presetButton(each, () => this.#take(each))),
    );
    byId("stays").hidden = !playing;
    showSeats(this.#seats, colours);
    this.#expansions.show(expansions);
    this.#options.clear();
    this.#own.refresh(ownTiles);
    this.#dialog.showModal();
  }

  #take({ expansions, options }: Preset): void {
    this.#expansions.ticked = new Set(expansions);
    this.#options.wanted = { ...options };
    this.#options.clear();
    this.#own.untick();
  }

  /** Brings the form in line with what is chosen, and returns that. Throws if it is refused. */
  #update() {
    const expansions = this.#expansions.update(this.#own.dependents).map(({ name }) => name);
    const config = { players: this.#seats?.length ?? 0, expansions, tile_sets: this.#own.chosen };
    byId("seed-field").hidden = this.#atTable.checked;
    try {
      this.#options.update(config);
    } finally {
      const key =
        config.tile_sets.length === 0 && keyOf({ expansions, options: this.#options.accepted });
      const preset = this.#presets.find((each) => keyOf(each) === key);
      for (const [index, button] of [...byId("presets").children].entries())
        button.ariaPressed = String(this.#presets[index] === preset);
      byId("preset-help").textContent = preset ? worded(preset.help) : say("setup.custom");
    }
    return { ...config, options: this.#options.accepted };
  }

  #start(): Match {
    const rules = this.#update();
    const draws = this.#atTable.checked ? "table" : typedSeed();
    return Match.start(this.engine, this.#seats ?? [], rules, draws);
  }
}
