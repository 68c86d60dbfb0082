// Who plays: the fields of a new game, and the question that follows a load.
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import { person } from "./match.js";

export const nobody = "";
const bots = ["random", "greedy", "mcts:200ms", "mcts:2s"];

/** What a seat's bot is called for people, or nothing for a person. */
export const seatTitle = (seat: string) => (seat === person ? "" : say("seat.bot", { name: seat }));

export function seatField(player: number, chosen: string, mayBeEmpty: boolean): HTMLElement {
  const option = (value: string, text: string) =>
    make("option", { value, selected: value === chosen }, text);
  const select = make(
    "select",
    { name: "seat" },
    ...(mayBeEmpty ? [option(nobody, "Nobody")] : []),
    option(person, "A person"),
    ...bots.map((name) => option(name, `Bot: ${name}`)),
  );
  return make("label", {}, say("player.number", { number: player + 1 }), select);
}

export function seatsIn(form: FormData): string[] {
  return form
    .getAll("seat")
    .map(String)
    .filter((seat) => seat !== nobody);
}

/** `take` is not called if the question is dismissed. */
export function askForSeats(proposed: string[], take: (seats: string[]) => void): void {
  const dialog = byId<HTMLDialogElement>("seating");
  const fields = proposed.map((seat, player) => seatField(player, seat, false));
  byId("loaded-seats").replaceChildren(...fields);
  dialog.onsubmit = ({ target }) => take(seatsIn(new FormData(target as HTMLFormElement)));
  dialog.showModal();
}
