// The games that the browser keeps. Each has a key of its own, so tabs never share a write unless
// they play the same game.
import { complain } from "./dom.js";
import { say } from "./language.js";
import type { Snapshot } from "./match.js";

const gamePrefix = "carcassonne.game.";
const bookmarkKey = "carcassonne.tab";
const firstReleaseKey = "carcassonne";

interface KeptGame extends Snapshot {
  played: number; // when it last changed
}

/** Where this tab is looking. It outlasts a reload, and no other tab sees it. */
interface Bookmark {
  key: string;
  played: number;
  stepsBack: number;
}

const freshKey = () => gamePrefix + crypto.getRandomValues(new BigUint64Array(1)).join();

/** A damaged value passes for a record, which the engine will refuse and the player can save. */
function parse(text: string): KeptGame & { stepsBack?: number } {
  const damaged = { record: text, undone: 0, seats: [], played: 0 };
  try {
    return { ...damaged, ...JSON.parse(text) };
  } catch {
    return damaged;
  }
}

/** One game's place in the browser, as this tab last read or wrote it. */
export class Slot {
  #text: string | null;
  game: KeptGame;

  /** The one played last comes first. */
  static all(): Slot[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(gamePrefix));
    return keys.map(Slot.read).sort((a, b) => b.game.played - a.game.played);
  }

  static read(key: string): Slot {
    return new Slot(key, localStorage.getItem(key));
  }

  /** Without arguments, an empty slot for a new game. */
  constructor(
    public key = freshKey(),
    text: string | null = null,
  ) {
    this.#text = text;
    this.game = parse(text ?? "");
  }

  /** True if another tab has played on in this game. */
  get outdated(): boolean {
    return this.#text !== null && (localStorage.getItem(this.key) ?? this.#text) !== this.#text;
  }

  /** Never writes over moves that this tab has not seen. */
  keep(snapshot: Snapshot): void {
    try {
      if (this.outdated) {
        this.key = freshKey();
        complain(say("problem.forked"));
      }
      const game = { ...snapshot, played: Date.now() };
      const text = JSON.stringify(game);
      localStorage.setItem(this.key, text);
      [this.game, this.#text] = [game, text];
    } catch {
      complain(say("problem.full"));
    }
  }

  remove(): void {
    localStorage.removeItem(this.key);
  }

  bookmark(stepsBack: number): void {
    const bookmark: Bookmark = { key: this.key, played: this.game.played, stepsBack };
    try {
      sessionStorage.setItem(bookmarkKey, JSON.stringify(bookmark));
    } catch {
      // A reload then opens the game played last.
    }
  }
}

// Release 1.0 kept one game for the browser and one for each tab. The tab's goes last, and so is
// the one that opens.
function migrate(): void {
  for (const storage of [localStorage, sessionStorage]) {
    const text = storage.getItem(firstReleaseKey);
    if (text === null) continue;
    const { record, seats, stepsBack = 0 } = parse(text);
    const slot = Slot.all().find(({ game }) => game.record === record) ?? new Slot();
    if (slot.game.record !== record) slot.keep({ record, seats, undone: 0 });
    if (slot.game.record !== record) throw new Error("the browser's storage is full");
    storage.removeItem(firstReleaseKey);
    slot.bookmark(stepsBack);
  }
}

/** This tab's game and where it was looking, or else the game played last. */
export function lastVisit(): { slot?: Slot; stepsBack?: number } {
  migrate();
  const bookmark: Bookmark | null = JSON.parse(sessionStorage.getItem(bookmarkKey) ?? "null");
  const slots = Slot.all();
  const slot = slots.find(({ key }) => key === bookmark?.key);
  if (!slot) return { slot: slots[0] };
  return { slot, stepsBack: slot.game.played === bookmark?.played ? bookmark.stepsBack : 0 };
}
