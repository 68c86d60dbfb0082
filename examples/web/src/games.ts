// The list of the games that the browser keeps.
import type { Engine } from "carcassonne";
import { byId, download, make } from "./dom.js";
import { dateAndTime, say } from "./language.js";
import { finishWaiting } from "./later.js";
import { inspect, type Snapshot } from "./match.js";
import { seatTitle } from "./seats.js";
import { Slot } from "./storage.js";

function describe(engine: Engine, { record, seats }: Snapshot): [title: string, state: string] {
  const { ruleset, view } = inspect(engine, record);
  const tiles = say("tiles", { count: view.board.length });
  const bots = seats.map(seatTitle).filter(Boolean).join(", ");
  const { expansions } = engine.request("expansions");
  const inPlay = expansions.filter(({ name }) => ruleset.expansions.includes(name));
  const title = inPlay.map((each) => each.title).join(", ") || say("games.base");
  const state = [
    view.phase === "over" ? say("games.finished") : tiles,
    view.scores.join(" : "),
    bots,
  ];
  return [title, state.filter(Boolean).join(" · ")];
}

export function listGames(engine: Engine, shown: Slot | undefined, open: (slot: Slot) => void) {
  const dialog = byId<HTMLDialogElement>("game-list");

  function row(slot: Slot): Element {
    const disabled = slot.key === shown?.key;
    const main = make("button", { disabled }, say(disabled ? "games.shown" : "games.open"));
    let title: string, state: string;
    try {
      [title, state] = describe(engine, slot.game);
      main.onclick = () => {
        dialog.close();
        open(Slot.read(slot.key));
      };
    } catch (error) {
      [title, state] = [say("games.damaged"), (error as Error).message];
      main.textContent = say("save");
      main.onclick = () => download(slot.game.record);
    }
    const remove = () => {
      if (!confirm(`${say("games.sure")}\n${title}\n${state}`)) return;
      slot.remove();
      item.remove();
    };
    const when = dateAndTime(slot.game.played);
    const about = make("p", {}, make("b", {}, title), state, make("small", {}, when));
    const item = make(
      "li",
      {},
      about,
      main,
      make("button", { disabled, onclick: remove }, say("games.delete")),
    );
    return item;
  }

  finishWaiting();
  const rows = Slot.all().map(row);
  byId("kept").replaceChildren(...(rows.length > 0 ? rows : [make("li", {}, say("games.none"))]));
  dialog.showModal();
}
