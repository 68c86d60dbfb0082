// One game in the engine, with who plays it and how far back in it we are looking.
import type { Config, Engine, GameEvent, Move, Ruleset, View } from "../wasm/index.js";

/** A bot's name, or this. */
export const person = "person";

/** All that it takes to bring a match back. */
export interface Snapshot {
  record: string; // up to the latest move, undone or not
  stepsBack: number;
  seats: string[];
}

type Rules = Omit<Config, "players">;

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export class Match {
  readonly ruleset: Ruleset;
  seats: string[];
  view: View;
  events: GameEvent[];
  #record: string;
  #stepsBack = 0;

  static start(engine: Engine, seats: string[], rules: Rules, seed = freshSeed()): Match {
    engine.request("new", { ...rules, players: seats.length, seed });
    return new Match(engine, seats);
  }

  /** Throws, and leaves the engine's game as it was, if the record is bad. */
  static load(engine: Engine, text: string, seats: string[] = []): Match {
    engine.request("load", { text });
    const seeded = engine.request("save").record?.["seed"] !== undefined;
    if (!seeded) engine.request("load", { text, seed: freshSeed() });
    return new Match(engine, seats);
  }

  static restore(engine: Engine, { record, stepsBack, seats }: Snapshot): Match {
    const match = Match.load(engine, record, seats);
    if (stepsBack > 0) match.back(() => match.#stepsBack >= stepsBack);
    return match;
  }

  private constructor(
    readonly engine: Engine,
    seats: string[],
  ) {
    this.ruleset = engine.request("ruleset");
    this.seats = Array.from({ length: this.ruleset.players }, (_, seat) => seats[seat] ?? person);
    this.view = engine.request("view");
    this.events = engine.request("events").events;
    this.#record = this.present();
  }

  get snapshot(): Snapshot {
    return { record: this.#record, stepsBack: this.#stepsBack, seats: this.seats };
  }

  /** The bot that decides now, if it is one. */
  get bot(): string | undefined {
    const seat = this.view.decider === null ? person : this.seats[this.view.decider];
    return seat === person ? undefined : seat;
  }

  /** The record up to the position on show. */
  present(): string {
    return this.engine.request("save", { text: true }).text ?? "";
  }

  play(move: Move): GameEvent[] {
    const verdict = this.engine.request("apply", { move });
    if (!verdict.accepted) throw new Error(verdict.refusal);
    this.#record = this.present();
    this.#stepsBack = 0;
    this.events.push(...verdict.events);
    this.#look();
    return verdict.events;
  }

  /** One decision, and more until `farEnough` says so. */
  back(farEnough: () => boolean): void {
    while (this.engine.request("undo").accepted) {
      ++this.#stepsBack;
      if (farEnough()) break;
    }
    this.events = this.engine.request("events").events;
    this.#look();
  }

  /** To a person's last decision. */
  undo(): void {
    this.back(() => {
      this.#look();
      return this.bot === undefined;
    });
  }

  forward(steps: number): void {
    for (; steps > 0 && this.#stepsBack > 0; --steps, --this.#stepsBack)
      this.events.push(...(this.engine.request("redo").events ?? []));
    this.#look();
  }

  #look(): void {
    this.view = this.engine.request("view");
  }
}
