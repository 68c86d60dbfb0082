// Who plays: the seats of a new game, and the question that follows a load.
import { byId, make } from "./dom.js";
import type { Key } from "./labels/en.js";
import { say } from "./language.js";
import { person } from "./match.js";

export interface Colour {
  name: string;
  hex: string;
}

export interface Seat {
  who: string; // `person`, or a bot's name
  name: string;
  colour: number; // in the engine's list of colours
}

const bots = new Map<string, Key>([
  ["easy", "seat.easy"],
  ["medium", "seat.medium"],
  ["hard", "seat.hard"],
  ["mcts:2s", "seat.expert"],
]);
const longestName = 24;

export const usualSeats = (): Seat[] =>
  [person, "medium"].map((who, colour) => ({ who, name: "", colour }));

/** What a seat's bot is called for people, or nothing for a person. */
export const seatTitle = (who: string) =>
  who === person ? "" : say(bots.get(who) ?? "seat.bot", { name: who });

const numbered = (player: number) => say("player.number", { number: player + 1 });

function whoField(chosen: string): HTMLSelectElement {
  const options = [...new Set([person, ...bots.keys(), chosen])].map((value) =>
    make("option", { value, selected: value === chosen }, seatTitle(value) || say("seat.person")),
  );
  return make("select", { name: "seat" }, ...options);
}

/** Shows a row for each seat, and changes `seats` as the player does. */
export function showSeats(seats: Seat[], colours: Colour[]): void {
  function change(work: () => void, focus: string): void {
    work();
    showSeats(seats, colours);
    byId(focus).focus();
    byId("seats").dispatchEvent(new Event("change", { bubbles: true }));
  }

  function row(seat: Seat, player: number): HTMLElement {
    const labelled = (key: Key) => ({ ariaLabel: say(key, { player: numbered(player) }) });
    const options = colours.map(({ name }, index) =>
      make("option", { selected: index === seat.colour }, say(`colour.${name}` as Key)),
    );
    const colour = make(
      "select",
      { id: `colour-${player}`, ...labelled("seat.colour") },
      ...options,
    );
    colour.onchange = () =>
      change(() => {
        const holder = seats.find((other) => other.colour === colour.selectedIndex);
        if (holder) holder.colour = seat.colour;
        seat.colour = colour.selectedIndex;
      }, colour.id);
    const swatch = make("span", { className: "swatch" }, colour);
    swatch.style.background = colours[seat.colour]?.hex ?? "";

    const name = make("input", {
      ...labelled("seat.name"),
      id: `name-${player}`,
      value: seat.name,
      placeholder: numbered(player),
      maxLength: longestName,
      autocomplete: "off",
      oninput: () => (seat.name = name.value.trim()),
    });
    const who = Object.assign(whoField(seat.who), labelled("seat.who"));
    who.onchange = () => (seat.who = who.value);
    const onclick = () => change(() => seats.splice(player, 1), "add-seat");
    const disabled = seats.length === 1;
    const remove = make(
      "button",
      { type: "button", ...labelled("seat.remove"), disabled, onclick },
      "×",
    );
    return make("li", {}, swatch, name, who, remove);
  }

  const colour = colours.findIndex((_, index) => seats.every((seat) => seat.colour !== index));
  byId("seats").replaceChildren(...seats.map(row));
  byId("add-seat").hidden = colour < 0;
  byId("add-seat").onclick = () =>
    change(() => seats.push({ who: person, name: "", colour }), `name-${seats.length}`);
}

/** `take` is not called if the question is dismissed. */
export function askForSeats(proposed: string[], names: string[], take: (seats: string[]) => void) {
  const dialog = byId<HTMLDialogElement>("seating");
  const fields = proposed.map(whoField);
  byId("loaded-seats").replaceChildren(
    ...fields.map((field, player) => make("label", {}, names[player] || numbered(player), field)),
  );
  dialog.onsubmit = () => take(fields.map(({ value }) => value));
  dialog.showModal();
}
