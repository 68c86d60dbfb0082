// Placing the tile in hand: one click tries a cell, and a second lays the tile there.
import type { Move, Offer, Position, Rotation } from "../wasm/index.js";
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
  const discards = offers.filter(({ at }) => !at);
  const cells = cellsOf(offers);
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

  function marker(cell: Cell): HTMLElement {
    const look = cell === chosen ? "chosen" : cell.rotations.includes(rotation) ? "fits" : "";
    const onclick = () => (cell === chosen ? place() : choose(cell));
    const ariaLabel = say(cell === chosen ? "place.lay" : "place.try", { at: cell.at.join(", ") });
    const id = `cell-${cell.at}`;
    const button = make("button", { id, className: `cell ${look}`, ariaLabel, onclick });
    if (cell === chosen) button.append(put(art.tile({ tile, rotation }), [0, 0]));
    return put(button, cell.at);
  }

  function hint(): Content {
    const placement = move();
    if (!placement) return [say("place.pick")];
    return [...forecast(match, placement), make("p", {}, say("place.again"))];
  }

  function show(): void {
    const markers = cells.map(marker);
    if (chosen && chosen.ways > 1) {
      const properties = { className: "turn", ariaLabel: say("place.rotate"), tabIndex: -1 };
      const turn = make("button", { ...properties, onclick: rotate }, make("span", {}, "↻"));
      markers.push(put(turn, [chosen.at[0] + 1, chosen.at[1]]));
    }
    // A disabled button would drop the keyboard's focus.
    const ariaDisabled = String(chosen?.rotations.length === 1);
    const confirm = { id: "place", className: "primary", disabled: !chosen, onclick: place };
    showPanel({
      hint: hint(),
      hand: [art.tile({ tile, rotation })],
      commands: [
        make("button", { id: "rotate", ariaDisabled, onclick: rotate }, say("place.rotate")),
        make("button", confirm, say("place.confirm")),
        ...discards.map((offer) => commandButton(table, offer, false)),
        hintButton(table),
      ],
      markers,
    });
  }

  show();
}
