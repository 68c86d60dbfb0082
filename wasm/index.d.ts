import type { ErrorCode, Requests } from "./protocol.js";

export type * from "./protocol.js";

/** A request that the engine could not answer. It has changed no game. */
export class RequestError extends Error {
  /** The kind of error, for a program to act on. */
  readonly code: ErrorCode;
}

type Keys<Op extends keyof Requests> = Requests[Op]["keys"] & {
  game?: string;
  language?: string;
  keys?: boolean;
};

/** A set of games. Its memory is freed with it. */
export interface Engine {
  /** Throws a RequestError for a bad request. An illegal move is a reply, not an error. */
  request<Op extends keyof Requests>(
    op: Op,
    ...keys: object extends Keys<Op> ? [keys?: Keys<Op>] : [keys: Keys<Op>]
  ): Requests[Op]["reply"];

  /** The protocol as text: one request in, one reply out. */
  send(request: string): string;

  /** Sets how many games may be open at once, which is 100,000 at first. */
  setGameLimit(games: number): void;
}

/** `wasm` is the contents of carcassonne.wasm; left out, that is read from beside this module. */
export function createEngine(wasm?: ArrayBuffer | Uint8Array): Promise<Engine>;
