// The tiles that are still to come, and those of them that would fit an empty cell.
import type { Position, Rotation } from "carcassonne";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import type { Content, Table } from "./panel.js";

interface Stack {
  tile: string;
  copies: number;
  rotations?: Rotation[];
}

const mostInNote = 4;

/** A tile's picture, with how many of it are left. */
export function stack({ art }: Table, { tile, copies, rotations }: Stack): HTMLElement {
  const picture = art.tile({ tile, rotation: rotations?.[0] ?? 0 }, "");
  return make("span", { className: "stack" }, picture, make("b", {}, `×${copies}`));
}

function tilesFor({ match }: Table, at?: Position): { stacks: Stack[]; text: string } {
  const left = Object.entries(match.view.bag).map(([tile, copies]) => ({ tile, copies }));
  const stacks = at ? match.engine.request("fit", { at }).tiles : left;
  const total = (some: Stack[]) => some.reduce((sum, { copies }) => sum + copies, 0);
  const count = total(stacks);
  const key = !at ? "turn.left" : count > 0 ? "left.fit" : "left.none";
  return { stacks, text: say(key, { count, total: total(left) }) };
}

export function showTilesLeft(table: Table, first?: Position): void {
  const { engine, view } = table.match;
  const cells = engine.request("holes").holes.map(({ at }) => at);
  cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const filter = byId<HTMLSelectElement>("left-cell");
  const option = (at: Position) =>
    make(
      "option",
      { selected: String(at) === String(first) },
      say("left.cell", { at: at.join(", ") }),
    );
  const show = () => {
    const { stacks, text } = tilesFor(table, cells[filter.selectedIndex - 1]);
    byId("left-count").textContent = text;
    byId("left-list").replaceChildren(...stacks.map((each) => stack(table, each)));
  };
  filter.replaceChildren(make("option", {}, say("left.all")), ...cells.map(option));
  filter.onchange = show;
  byId("left-buried").textContent =
    view.buried > 0 ? say("left.buried", { count: view.buried }) : "";
  show();
  byId<HTMLDialogElement>("tiles-left").showModal();
}

/** What a note about an empty cell beside the board says of the tiles to come. */
export function whatFits(table: Table, at: Position): Content {
  if (table.match.view.phase === "over") return [];
  const { stacks, text } = tilesFor(table, at);
  const some = stacks.slice(0, mostInNote).map((each) => stack(table, each));
  if (stacks.length > mostInNote)
    some.push(make("button", { onclick: () => showTilesLeft(table, at) }, say("left.more")));
  return [make("p", {}, text), make("div", { className: "stacks" }, ...some)];
}
