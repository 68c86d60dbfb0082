// The buttons and lists in the panel that answer a decision.
import type { Offer } from "carcassonne";
import { make } from "./dom.js";
import { forecast } from "./forecast.js";
import { say } from "./language.js";
import type { Table } from "./panel.js";
import { about } from "./titles.js";

/** So many answers fit in the panel, each with what it would bring. */
export const fewAnswers = 8;

/** A cell is shown on the board, so its coordinates are left out. */
export function titleOf({ match }: Table, { move, label, title, at, on, word }: Offer): string {
  const cell = move.kind === "choose" && at && !on && !word;
  return cell ? about(match.ruleset, "choices", move.choice).title : (title ?? label);
}

/** Shows what the offer chooses, as a picture where there is one. */
export function answerButton(table: Table, offer: Offer, foretold: boolean): HTMLElement {
  const { match, art, play } = table;
  const { move, piece, player, tile } = offer;
  const button = make("button", { className: "answer", onclick: () => play(move) });
  button.dataset["move"] = JSON.stringify(move);
  if (tile) button.append(art.tile({ tile }, "small-tile"));
  if (piece) button.append(art.piece(piece, player ?? match.view.decider ?? match.view.player, ""));
  const words = [
    ...(tile ? [] : [titleOf(table, offer)]),
    ...(foretold ? forecast(match, move, { brief: true }) : []),
  ];
  if (words.length > 0) button.append(make("span", {}, ...words));
  return button;
}

function numberPicker({ match, play }: Table, offers: Offer[], first: Offer): HTMLElement {
  const options = offers.map(({ number }) => make("option", {}, String(number)));
  const select = make("select", { ariaLabel: match.view.prompt }, ...options);
  const onclick = () => play((offers[select.selectedIndex] ?? first).move);
  const confirm = make("button", { className: "primary", onclick }, say("confirm"));
  return make("span", { className: "picker" }, select, confirm);
}

/** For the offers of one choice: a button for each, or one list if they are many numbers. */
export function answerControls(table: Table, offers: Offer[]): HTMLElement[] {
  const few = offers.length <= fewAnswers;
  if (!few && offers[0]?.number !== undefined) return [numberPicker(table, offers, offers[0])];
  return offers.map((offer) => answerButton(table, offer, few));
}

/** Passing, and taking a double turn. */
export function commandButton({ play }: Table, { move, label }: Offer, primary: boolean) {
  const className = primary ? "primary" : "";
  const button = make("button", { id: move.kind, className, onclick: () => play(move) }, label);
  button.dataset["move"] = JSON.stringify(move);
  return button;
}
