// The tile sets that the browser keeps, for the editor and for the form for a new game.
import type { TileSet } from "carcassonne";

const prefix = "carcassonne.tiles.";

export interface KeptSet {
  key: string;
  /** A tile set's file. The engine reads it, so a damaged one is refused and is never dropped. */
  text: string;
  edited: number;
}

export function readSet(key: string): KeptSet | undefined {
  const stored = key.startsWith(prefix) ? localStorage.getItem(key) : null;
  if (stored === null) return undefined;
  try {
    return { text: stored, edited: 0, ...JSON.parse(stored), key };
  } catch {
    return { text: stored, edited: 0, key };
  }
}

/** The one edited last comes first. */
export function keptSets(): KeptSet[] {
  const sets = Object.keys(localStorage).flatMap((key) => readSet(key) ?? []);
  return sets.sort((a, b) => b.edited - a.edited);
}

export const freshSetKey = () => prefix + crypto.getRandomValues(new BigUint64Array(1)).join();

export function keepSet(key: string, text: string): void {
  try {
    localStorage.setItem(key, JSON.stringify({ text, edited: Date.now() }));
  } catch {
    throw new Error("This browser cannot keep the tile set. Download it, or delete other sets.");
  }
}

export const tilesIn = ({ tiles }: TileSet) =>
  tiles.reduce((sum, { copies }) => sum + (copies ?? 1), 0);

export function summaryOf(set: TileSet, edited: number): string {
  const count = tilesIn(set);
  const when = new Date(edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${count} ${count === 1 ? "tile" : "tiles"}, edited ${when}`;
}
