// What the pending decision looks like.
import type { Move } from "carcassonne";
import type { Art } from "./art.js";
import type { Board } from "./board.js";
import type { Camera } from "./camera.js";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import { afterFrame } from "./later.js";
import type { Match } from "./match.js";
import { stepText } from "./question.js";

export interface Table {
  match: Match;
  art: Art;
  board: Board;
  camera: Camera;
  play(move: Move): void;
  /** Goes back or forth in the game. */
  travel(change: (match: Match) => void): void;
  /** Shows what a bot would do in the place of the person who decides. */
  suggest(): void;
}

export type Content = (Node | string)[];

export interface Panel {
  tabs?: Element[];
  hand?: Element[]; // a close view of one tile
  hint?: Content; // beside the tile
  actions?: Element[]; // the answers, which scroll if they are many
  commands?: Element[]; // always in sight
  markers?: Element[]; // on the board
}

function focusedControl(): HTMLElement | undefined {
  const focused = document.activeElement as HTMLElement | null;
  return focused?.closest("#decision, #markers, #note") ? focused : undefined;
}

/**
 * Moves the focus from a decision's control to the prompt, so that no key answers the next decision
 * unread. To give the focus lays out the page, so that waits for the frame.
 */
export function parkFocus(): void {
  const focused = focusedControl();
  if (!focused || focused.id === "prompt") return;
  focused.blur();
  afterFrame(() => {
    if (document.activeElement === document.body) byId("prompt").focus({ preventScroll: true });
  });
}

/**
 * A part whose elements are on show already is left alone. The keyboard's focus passes to the new
 * control with the same id, or else to the prompt.
 */
export function showPanel(panel: Panel): void {
  const focused = focusedControl();
  for (const part of ["tabs", "hand", "hint", "actions", "commands", "markers"] as const) {
    const [content = [], shown] = [panel[part], byId(part).childNodes];
    if (content.length !== shown.length || content.some((node, index) => node !== shown[index]))
      byId(part).replaceChildren(...content);
  }
  showNote();
  if (focused && !focused.isConnected)
    (document.getElementById(focused.id) ?? byId("prompt")).focus({ preventScroll: true });
}

/** Floats over the board, and takes away the last note with whatever was drawn for it. */
export function showNote(...content: Content): void {
  byId("sketches").replaceChildren();
  byId("light").replaceChildren();
  byId("tiles").classList.remove("dimmed");
  byId("note").replaceChildren(...content);
}

export function showPrompt({ match, art }: Table, text = match.view.prompt, look = ""): void {
  const { view } = match;
  const small = make("small");
  if (view.phase !== "over") {
    const player = view.decider ?? view.player;
    const left = say(view.second_tile ? "turn.second" : "turn.left", { count: view.remaining });
    small.append(art.player(player), " ", make("b", {}, match.title(player)), ` · ${left}`);
  }
  const step = text === view.prompt && stepText(match);
  const progress = step ? [" ", make("span", { className: "progress" }, step)] : [];
  byId("prompt").replaceChildren(small, text, ...progress);
  byId("decision").className = look;
}

export function hintButton({ suggest }: Table): HTMLElement {
  return make("button", { id: "suggest", onclick: suggest }, say("hint"));
}
