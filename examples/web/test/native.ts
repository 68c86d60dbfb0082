// The native program, and an engine in Node. examples/web/run sets the variables.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createEngine, type Offer, type Requests, type View } from "carcassonne";

export function setting(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set`);
}

export const inFirefox = process.env["BROWSER"] === "firefox";
export const program = setting("CARCASSONNE");

export function native(args: string[], input = ""): string {
  return execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** It finds positions for the page to open, and says what the page should come to. */
export const engine = await createEngine();

export const view = () => engine.request("view");
export const offers = (): Offer[] => engine.request("moves").moves;
export const record = () => engine.request("save", { text: true }).text ?? "";

export type Setup = Partial<Requests["new"]["keys"]>;

export function newGame(config: Setup = {}): string {
  engine.request("new", { players: 2, seed: 1, ...config });
  return record();
}

/** Plays by a bot until the position is as wanted, and returns the record. Fails if it never is. */
export function playUntil(wanted: (view: View) => unknown, name = "random"): string {
  for (let now = view(); !wanted(now); now = view()) {
    assert.notEqual(now.phase, "over", "the game never came to the position wanted");
    engine.request("bot", { name, seed: 1, apply: true });
  }
  return record();
}

/** Plays random games, seed by seed, until a position is as wanted, and returns its record. */
export function findPosition(config: Setup, wanted: (view: View) => unknown): string {
  for (let seed = 1; seed <= 50; ++seed) {
    newGame({ ...config, seed });
    const found = playUntil((now) => now.phase === "over" || wanted(now));
    if (view().phase !== "over") return found;
  }
  return assert.fail("no game came to the position wanted");
}

export const playOut = (bot?: string) => playUntil(({ phase }) => phase === "over", bot);
