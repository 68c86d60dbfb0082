// What the server sends to everyone who watches a game. Nothing here tells the draws to come.
import type { Played } from "carcassonne";

interface Stamp {
  /** How many actions the game has had. A move names the version that it answers. */
  version: number;
  /** The position's hash, against which a mirror checks itself. */
  hash: string;
}

/** The first message of each connection: the whole game as a public save. */
export interface Snapshot extends Stamp {
  save: string;
}

/** Every later message: one action, and the draws and rolls that followed it. */
export interface Step extends Stamp {
  played: Played["played"];
}

export type Update = Snapshot | Step;
