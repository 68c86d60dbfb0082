// A client's copy of a game. It answers every query locally, and it needs nothing of Node's.
import type { Engine } from "carcassonne";
import type { Update } from "./messages.js";

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
}

export class Mirror {
  /** The version that the engine's copy has, or -1 before the first update. */
  version = -1;

  /** `url` ends in /games/ID. `game` is the name of the copy in the engine. */
  constructor(
    private readonly engine: Engine,
    private readonly url: string,
    readonly game: string,
  ) {}

  /**
   * Calls `changed` after each update until the signal aborts, and connects again whenever the
   * connection is lost. It throws if the game does not exist, or if the two engines disagree.
   */
  async follow(changed: () => void, signal: AbortSignal): Promise<void> {
    for await (const line of this.updates(signal)) {
      this.take(JSON.parse(line));
      changed();
    }
  }

  private take(update: Update): void {
    const { engine, game } = this;
    if ("save" in update) engine.request("load", { game, text: update.save });
    else engine.request("follow", { game, moves: update.played });
    if (engine.request("hash", { game }).hash !== update.hash)
      throw new Error("the mirror differs from the server, which may run another release");
    this.version = update.version;
  }

  private async *updates(signal: AbortSignal): AsyncGenerator<string> {
    while (!signal.aborted) {
      const failed = new AbortController();
      try {
        const either = AbortSignal.any([signal, failed.signal]);
        const response = await fetch(`${this.url}/updates`, { signal: either });
        if (response.status === 404) throw new RangeError(`there is no game at ${this.url}`);
        if (response.ok) yield* linesOf(response.body!);
      } catch (error) {
        if (error instanceof RangeError) throw error;
      } finally {
        failed.abort();
      }
      await new Promise((resume) => setTimeout(resume, 200));
    }
  }
}
