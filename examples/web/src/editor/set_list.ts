// The dialog that starts a set, or opens one that the browser keeps.
import type { Engine } from "carcassonne";
import { byId, download, make } from "../dom.js";
import { type KeptSet, keptSets, summaryOf } from "../tile_sets.js";
import { Draft } from "./draft.js";

function blankSet(engine: Engine): string {
  const name = "my-tiles";
  const tiles = [{ id: `${name}-1`, segments: [] }];
  const tile_set = { format: "carcassonne-tiles", version: 1, name, tiles };
  return JSON.stringify(engine.request("fields", { tile_set, tile: 0 }).tile_set);
}

/** Returns the function that opens the dialog, which is told the key of the set on show. */
export function prepareSetList(engine: Engine, open: (draft: Draft) => void) {
  const dialog = byId<HTMLDialogElement>("set-list");
  const form = byId<HTMLFormElement>("start-form");
  const picker = byId<HTMLInputElement>("file");

  function attempt(draft: () => Draft, place = ""): void {
    try {
      open(draft());
      dialog.close();
    } catch (error) {
      byId("refusal").textContent = place + (error as Error).message;
    }
  }

  function row({ key, text, edited }: KeptSet, shown: boolean): Element {
    const main = make("button", { disabled: shown }, shown ? "On screen" : "Open");
    let title: string, note: string;
    try {
      const { tile_set } = engine.request("tile_set", { text });
      [title, note] = [tile_set.name, summaryOf(tile_set, edited)];
      main.onclick = () => attempt(() => new Draft(engine, text, key));
    } catch (error) {
      [title, note] = ["This set cannot be opened", (error as Error).message];
      main.textContent = "Download";
      main.onclick = () => download(text, "tiles.json");
    }
    const onclick = () => {
      if (!confirm(`Delete this set for good?\n${title}\n${note}`)) return;
      localStorage.removeItem(key);
      item.remove();
    };
    const about = make("p", {}, make("b", {}, title), make("small", {}, note));
    const remove = make("button", { disabled: shown, onclick }, "Delete");
    const item = make("li", {}, about, main, remove);
    return item;
  }

  const bundled = engine.request("expansions").expansions.filter(({ tiles }) => tiles);
  const sources = [
    { name: "", title: "A blank tile" },
    { name: "base", title: "Base game" },
    ...bundled,
  ];
  const select = form.querySelector("select");
  select?.append(...sources.map(({ name, title }) => make("option", { value: name }, title)));
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = select?.value;
    attempt(
      () => new Draft(engine, name ? engine.request("tile_set", { name }).text : blankSet(engine)),
    );
  };
  byId("open-file").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    const text = await file?.text();
    if (text !== undefined) attempt(() => new Draft(engine, text), `${file?.name}: `);
    picker.value = "";
  };
  byId("close").onclick = () => dialog.close();

  return (shown?: string): void => {
    byId("refusal").textContent = "";
    byId("kept").replaceChildren(...keptSets().map((set) => row(set, set.key === shown)));
    dialog.showModal();
  };
}
