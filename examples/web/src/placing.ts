// Placing the tile in hand: one click tries a cell, and a second lays the tile there.
import type { Move, Offer, Position, Rotation } from "carcassonne";
import { commandButton } from "./answers.js";
import { allRotations } from "./art.js";
import { make, put } from "./dom.js";
import { forecast } from "./forecast.js";
import { say } from "./language.js";
import { type Content, hintButton, showNote, showPanel, type Table } from "./panel.js";
import { sentence } from "./titles.js";

interface Cell {
  at: Position;
  rotations: Rotation[];
  ways: number; // that differ
}

function cellsOf(offers: Offer[]): Cell[] {
  const cells = new Map<string, Cell>();
  for (const { at, rotations = [] } of offers) {
    if (!at) continue;
    const cell = cells.get(String(at)) ?? { at, rotations: [], ways: 0 };
    cell.rotations.push(...rotations);
    ++cell.ways;
    cells.set(String(at), cell);
  }
  return [...cells.values()];
}

export function offerPlaces(table: Table, tile: string, offers: Offer[]): void {
  const { match, art, play } = table;
  let rotation: Rotation = 0;
  let chosen: Cell | undefined;

  const nextOf = (rotations: Rotation[]) =>
    allRotations.find((next) => next > rotation && rotations.includes(next)) ??
    (Math.min(...rotations) as Rotation);
  const move = (): Move | undefined => chosen && { kind: "place", at: chosen.at, rotation };

  function rotate(): void {
    rotation = nextOf(chosen?.rotations ?? allRotations);
    show();
    if (chosen?.rotations.length !== 1) return;
    const { reason } = match.engine.request("fit", { at: chosen.at });
    if (reason) showNote(make("p", {}, sentence(reason)));
  }

  function place(): void {
    const placement = move();
    if (placement) play(placement);
  }

  function choose(cell: Cell): void {
    chosen = cell;
    if (!cell.rotations.includes(rotation)) rotation = nextOf(cell.rotations);
    show();
  }

  function dress(button: HTMLElement, cell: Cell): void {
    const tried = cell === chosen;
    const className = `cell ${tried ? "chosen" : cell.rotations.includes(rotation) ? "fits" : ""}`;
    if (!tried && button.className === className) return;
    button.className = className;
    button.ariaLabel = say(tried ? "place.lay" : "place.try", { at: cell.at.join(", ") });
    button.replaceChildren(...(tried ? [put(art.tile({ tile, rotation }), [0, 0])] : []));
  }

  function hint(): Content {
    const placement = move();
    if (!placement) return [say("place.pick")];
    return [...forecast(match, placement), make("p", {}, say("place.again"))];
  }

  function show(): void {
    for (const [button, cell] of markers) dress(button, cell);
    turn.hidden = !chosen || chosen.ways === 1;
    if (chosen) put(turn, [chosen.at[0] + 1, chosen.at[1]]);
    // A disabled button would drop the keyboard's focus.
    rotator.ariaDisabled = String(chosen?.rotations.length === 1);
    confirm.disabled = !chosen;
    const hand = [art.tile({ tile, rotation })];
    showPanel({ hint: hint(), hand, commands, markers: [...markers.keys(), turn] });
  }

  // The controls last as long as the decision, which keeps their focus and spares the layout.
  const markers = new Map(
    cellsOf(offers).map((cell) => {
      const onclick = () => (cell === chosen ? place() : choose(cell));
      return [put(make("button", { id: `cell-${cell.at}`, onclick }), cell.at), cell];
    }),
  );
  const properties = { className: "turn", ariaLabel: say("place.rotate"), tabIndex: -1 };
  const turn = make("button", { ...properties, onclick: rotate }, make("span", {}, "↻"));
  const rotator = make("button", { id: "rotate", onclick: rotate }, say("place.rotate"));
  const confirm = make(
    "button",
    { id: "place", className: "primary", onclick: place },
    say("place.confirm"),
  );
  const discards = offers
    .filter(({ at }) => !at)
    .map((offer) => commandButton(table, offer, false));
  const commands = [rotator, confirm, ...discards, hintButton(table)];
  show();
}
