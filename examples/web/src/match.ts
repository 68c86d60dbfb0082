// One game in the engine, with who plays it and how far back in it we are looking.
import type { Config, Engine, GameEvent, Move, Player } from "carcassonne";
import type { Notes, Ruleset, Seed, View } from "carcassonne";
import { say } from "./language.js";
import { finishWaiting } from "./later.js";
import type { Seat } from "./seats.js";

/** A bot's name, or this. */
export const person = "person";

/** All that it takes to bring a match back. */
export interface Snapshot {
  record: string; // up to the latest move, undone or not
  undone: number; // how many of its decisions were taken back
  seats: string[];
}

type Rules = Omit<Config, "players">;

// The next move drops what was undone, so a key held down must not undo a whole game.
const mostRoundsUndone = 2;

const decisions = new Set(["tile_placed", "choice_made"]);

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

function drawsByItself(engine: Engine): boolean {
  const { record = {} } = engine.request("save");
  return "seed" in record || "secret" in record;
}

// Another program may have written the metadata, so only a colour for each player counts.
function coloursIn({ metadata }: Notes, players: number, known: number): number[] {
  const given = Array.isArray(metadata["colours"]) ? metadata["colours"].map(Number) : [];
  const valid = new Set(
    given.filter((each) => Number.isInteger(each) && each >= 0 && each < known),
  );
  return given.length === players && valid.size === players ? given : [...Array(players).keys()];
}

/** Reads a record without touching the game in play. Throws if the record is bad. */
export function inspect(engine: Engine, text: string) {
  const game = "inspected";
  const { names } = engine.request("load", { game, text });
  const ruleset = engine.request("ruleset", { game });
  return { names, ruleset, view: engine.request("view", { game }) };
}

/** Turns a save of JCloisterZone into a record. Throws if that cannot be done. */
export function recordOfJcz(engine: Engine, jcz: string): string {
  const game = "inspected";
  engine.request("load", { game, jcz, seed: freshSeed() });
  return engine.request("save", { game, text: true }).text ?? "";
}

export class Match {
  readonly ruleset: Ruleset;
  readonly seats: string[];
  /** By player, in the engine's list of colours. */
  readonly colours: number[];
  /** True if people say what is drawn and rolled. */
  readonly atTable: boolean;
  readonly #names: string[];
  view: View;
  events: GameEvent[];
  /** The position at the end of the record. */
  latest: View;
  /** Decisions between the position on show and the end of the record. */
  stepsBack = 0;
  #undone = 0;
  #record: string | undefined; // written when it is first needed, since that takes some milliseconds

  /** The record keeps the names, the colours and whether the game is played at the table. */
  static start(engine: Engine, seats: Seat[], rules: Rules, draws: Seed | "table" = freshSeed()) {
    finishWaiting();
    const table = draws === "table";
    const recoloured = seats.some(({ colour }, player) => colour !== player);
    engine.request("new", {
      ...rules,
      players: seats.length,
      ...(!table && { seed: draws }),
      ...(seats.some(({ name }) => name) && { names: seats.map(({ name }) => name) }),
      metadata: {
        ...(table && { table }),
        ...(recoloured && { colours: seats.map(({ colour }) => colour) }),
      },
    });
    return new Match(
      engine,
      seats.map(({ who }) => who),
    );
  }

  /** Throws, and leaves the engine's game as it was, if the record is bad. */
  static load(engine: Engine, text: string, seats: string[] = []): Match {
    finishWaiting();
    const { warnings, metadata } = engine.request("load", { text });
    if (!drawsByItself(engine) && metadata["table"] !== true)
      engine.request("load", { text, seed: freshSeed() });
    return new Match(engine, seats, warnings);
  }

  static restore(engine: Engine, { record, undone, seats }: Snapshot, stepsBack = 0): Match {
    const match = Match.load(engine, record, seats);
    const steps = Math.max(stepsBack, undone);
    if (steps > 0) match.back(() => match.stepsBack >= steps);
    match.#undone = undone;
    return match;
  }

  private constructor(
    readonly engine: Engine,
    seats: string[],
    readonly warnings: string[] = [],
  ) {
    const notes = engine.request("notes", {});
    this.ruleset = engine.request("ruleset");
    this.seats = Array.from({ length: this.ruleset.players }, (_, seat) => seats[seat] ?? person);
    this.#names = notes.names;
    this.colours = coloursIn(notes, this.seats.length, engine.request("expansions").colours.length);
    this.atTable = !drawsByItself(engine);
    this.latest = this.view = engine.request("view");
    this.events = engine.request("events").events;
  }

  get snapshot(): Snapshot {
    this.#record ??= this.shownRecord();
    return { record: this.#record, undone: this.#undone, seats: this.seats };
  }

  get seating(): Seat[] {
    return this.seats.map((who, player) => ({
      who,
      name: this.#names[player] ?? "",
      colour: this.colours[player] ?? player,
    }));
  }

  /** True while the position on show is an earlier one than the game stands at. */
  get past(): boolean {
    return this.stepsBack > this.#undone;
  }

  /** The bot that decides now, if it is one. */
  get bot(): string | undefined {
    const seat = this.view.decider === null ? person : this.seats[this.view.decider];
    return seat === person ? undefined : seat;
  }

  /** False until a person has decided something, since a bot's move is not theirs to take back. */
  get canUndo(): boolean {
    const byPerson = ({ kind, player }: GameEvent) =>
      decisions.has(kind) && player !== undefined && this.seats[player] === person;
    return this.view.can_undo && (this.atTable || this.events.some(byPerson));
  }

  title(player: Player): string {
    return this.#names[player] || say("player.number", { number: player + 1 });
  }

  /** The record up to the position on show. */
  shownRecord(): string {
    return this.engine.request("save", { text: true }).text ?? "";
  }

  play(move: Move): GameEvent[] {
    const verdict = this.engine.request("apply", { move });
    if (!verdict.accepted) throw new Error(verdict.refusal);
    this.#record = undefined;
    this.stepsBack = this.#undone = 0;
    this.events.push(...verdict.events);
    this.#look();
    this.latest = this.view;
    return verdict.events;
  }

  /** One decision, and more until `farEnough` says so. */
  back(farEnough: () => boolean): void {
    this.#record ??= this.shownRecord();
    while (this.engine.request("undo").accepted) {
      ++this.stepsBack;
      if (farEnough()) break;
    }
    this.events = this.engine.request("events").events;
    this.#look();
  }

  /** To a person's last decision. Far back, or in a finished game, that only looks at it. */
  undo(): void {
    if (!this.canUndo) return;
    this.back(() => {
      this.#look();
      return this.bot === undefined;
    });
    const rounds = (this.latest.board.length - this.view.board.length) / this.seats.length;
    if (!this.bot && rounds <= mostRoundsUndone && this.latest.phase !== "over")
      this.#undone = this.stepsBack;
  }

  /** A step beyond the present brings back all that was undone. */
  forward(steps: number): void {
    for (; steps > 0 && this.stepsBack > 0; --steps, --this.stepsBack)
      this.events.push(...(this.engine.request("redo").events ?? []));
    if (this.stepsBack < this.#undone) this.#undone = 0;
    this.#look();
  }

  /** Looks at the position so many decisions before the end of the record. */
  goTo(stepsBack: number): void {
    if (stepsBack > this.stepsBack) this.back(() => this.stepsBack >= stepsBack);
    else this.forward(this.stepsBack - stepsBack);
  }

  /** From the past to the present, and from there to the end of what was undone. */
  toEnd(): void {
    this.forward(this.past ? this.stepsBack - this.#undone : Infinity);
  }

  #look(): void {
    this.view = this.engine.request("view");
  }
}
