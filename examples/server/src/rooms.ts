// The authority. It checks who acts, lets the engine judge the move, stores it and tells everyone.
import { createHash, randomBytes, randomInt } from "node:crypto";
import type { Engine, Move, Played, Player, Verdict } from "carcassonne";
import type { Snapshot, Update } from "./messages.js";
import type { Store, StoredGame } from "./store.js";

/** A request that is turned down, with its HTTP status. */
export class Denied extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Setup {
  names: string[];
  expansions?: string[];
}

export interface Watcher {
  send(update: Update): void;
}

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export class Rooms {
  /** The games that are open in the engine. One that nobody watches is only on the disk. */
  private readonly open = new Map<string, StoredGame>();
  private readonly watchers = new Map<string, Set<Watcher>>();

  /** `patience` is how many milliseconds a player may think before the others can skip them. */
  constructor(
    private readonly engine: Engine,
    private readonly store: Store,
    private readonly patience: number,
  ) {}

  /** Returns the game's id, with which anyone may watch, and a token for each seat. */
  create({ names, expansions }: Setup): { id: string; tokens: string[] } {
    if (!Array.isArray(names) || names.length === 0) throw new Denied(400, "names are missing");
    const game = randomBytes(12).toString("hex");
    const players = names.length;
    const options = { first_player: randomInt(players) };
    this.engine.request("new", { game, players, names, expansions, options, shuffle: true });
    const tokens = names.map(() => randomBytes(24).toString("base64url"));
    try {
      this.keep(game, tokens.map(hashOf), 0);
    } finally {
      this.close(game);
    }
    return { id: game, tokens };
  }

  /** Sends the game and then each step, until the returned function is called. */
  watch(game: string, watcher: Watcher): () => void {
    const watchers = this.watchers.get(game) ?? new Set();
    this.using(game, ({ version }) => {
      watcher.send(this.snapshot(game, version));
      this.watchers.set(game, watchers.add(watcher));
    });
    return () => {
      watchers.delete(watcher);
      if (watchers.size > 0) return;
      this.watchers.delete(game);
      if (this.open.has(game)) this.close(game);
    };
  }

  /** A move that is sent twice, as after a lost reply, names an old version the second time. */
  move(game: string, token: string, version: number, move: Move): number {
    return this.act(game, token, (seat, stored) => {
      if (version !== stored.version) throw new Denied(409, "the game has moved on");
      if (this.engine.request("view", { game }).decider !== seat)
        throw new Denied(403, "it is not your decision");
      return this.engine.request("apply", { game, move });
    });
  }

  resign(game: string, token: string): number {
    return this.act(game, token, (player) => this.engine.request("resign", { game, player }));
  }

  /** Any player who is still in the game may skip one who has thought for too long. */
  skip(game: string, token: string, version: number): number {
    return this.act(game, token, (seat, stored) => {
      if (version !== stored.version) throw new Denied(409, "the game has moved on");
      if (this.engine.request("view", { game }).resigned.includes(seat))
        throw new Denied(403, "you have resigned");
      if (Date.now() - stored.changedAt < this.patience)
        throw new Denied(403, "the player still has time");
      return this.engine.request("skip", { game });
    });
  }

  /** Returns the new version. Nobody hears of an action before it is on the disk. */
  private act(
    game: string,
    token: string,
    action: (seat: Player, stored: StoredGame) => Verdict<Played>,
  ): number {
    return this.using(game, (stored) => {
      const seat = stored.tokenHashes.indexOf(hashOf(token));
      if (seat < 0) throw new Denied(401, "the token belongs to no seat of this game");
      const verdict = action(seat, stored);
      if (!verdict.accepted) throw new Denied(422, verdict.refusal);
      const version = stored.version + 1;
      try {
        this.keep(game, stored.tokenHashes, version);
      } catch (error) {
        this.close(game); // The engine is ahead of the disk, so the next request loads it again.
        throw error;
      }
      const step = { version, ...this.engine.request("hash", { game }), played: verdict.played };
      for (const watcher of this.watchers.get(game) ?? []) watcher.send(step);
      return version;
    });
  }

  private snapshot(game: string, version: number): Snapshot {
    const { text } = this.engine.request("save", { game, public: true, text: true });
    return { version, ...this.engine.request("hash", { game }), save: text! };
  }

  private keep(game: string, tokenHashes: string[], version: number): void {
    const { text } = this.engine.request("save", { game, text: true });
    const stored = { save: text!, tokenHashes, version, changedAt: Date.now() };
    this.store.write(game, stored);
    this.open.set(game, stored);
  }

  private using<Result>(game: string, use: (stored: StoredGame) => Result): Result {
    const stored = this.open.get(game) ?? this.load(game);
    try {
      return use(stored);
    } finally {
      if (this.open.has(game) && !this.watchers.has(game)) this.close(game);
    }
  }

  private load(game: string): StoredGame {
    const stored = this.store.read(game);
    if (!stored) throw new Denied(404, "there is no such game");
    try {
      this.engine.request("load", { game, text: stored.save });
    } catch (cause) {
      // The engine's message may quote the save, so it is for the log alone.
      throw new Error(`the game ${game} cannot be loaded`, { cause });
    }
    this.open.set(game, stored);
    // There are watchers only after a failed write, which may have reached the disk after all.
    for (const watcher of this.watchers.get(game) ?? [])
      watcher.send(this.snapshot(game, stored.version));
    return stored;
  }

  private close(game: string): void {
    this.open.delete(game);
    this.engine.request("close", { game });
  }
}
