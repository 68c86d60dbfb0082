// The tile editor. It changes a tile set's file, and the engine judges and draws the result.
import { createEngine, type TileReport } from "carcassonne";
import { byId, complain, download, make } from "../dom.js";
import { readSet } from "../tile_sets.js";
import { Bench, pictureOf } from "./bench.js";
import { Draft } from "./draft.js";
import { declareIcon, freshId, rename } from "./edits.js";
import { prepareSetList } from "./set_list.js";

addEventListener("error", ({ error, message }) => complain(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => complain(reason));

const engine = await createEngine();
const iconForm = byId<HTMLFormElement>("icon-form");
let current: Draft | undefined;

function thumbnail(draft: Draft, report: TileReport | undefined, index: number): HTMLElement {
  const doubtful = report?.fault !== undefined || (report?.warnings.length ?? 0) > 0;
  const onclick = () => act(() => (draft.index = index));
  const name = `${draft.set.tiles[index]?.id}${doubtful ? " !" : ""}`;
  const button = make("button", { id: `tile-${index}`, onclick }, pictureOf(report), name);
  button.classList.toggle("doubtful", doubtful);
  button.ariaPressed = String(index === draft.index);
  return button;
}

function showPlaces({ report }: Draft): void {
  const select = iconForm.querySelector("select");
  const option = (value: string, text = value) =>
    make("option", { value, selected: value === select?.value }, text);
  const features = report.features.map(({ name }) => option(name));
  select?.replaceChildren(...features, option("tile", "the whole tile"));
}

function show(draft: Draft | undefined): void {
  byId("set").hidden = !draft;
  byId("bench").hidden = byId("parts").hidden = !draft?.tile;
  const usable = {
    undo: draft?.canUndo,
    redo: draft?.canRedo,
    download: draft,
    "download-sheet": draft,
    play: draft && !draft.report.fault,
    "copy-tile": draft?.tile,
    "remove-tile": draft?.tile,
  };
  for (const [id, able] of Object.entries(usable)) byId<HTMLButtonElement>(id).disabled = !able;
  if (!draft) return;

  // The address outlasts a reload, and is this tab's own.
  history.replaceState(null, "", `#${draft.key}/${draft.index}`);
  const focused = document.activeElement?.id;
  const reports = draft.drawnTiles();
  byId<HTMLInputElement>("set-name").value = draft.set.name;
  byId<HTMLInputElement>("description").value = draft.set.description ?? "";
  byId("set-fault").textContent = draft.report.fault ?? "";
  byId("gallery").replaceChildren(...reports.map((each, at) => thumbnail(draft, each, at)));
  showPlaces(draft);
  if (draft.tile) new Bench(draft, draft.tile, reports[draft.index], act).show();
  if (focused) document.getElementById(focused)?.focus();
}

function act(work: (draft: Draft) => unknown): void {
  try {
    if (current) work(current);
  } catch (error) {
    complain(error);
  }
  show(current);
}

function addTile(draft: Draft, { copying }: { copying: boolean }): void {
  const index = draft.set.tiles.length;
  draft.change((set) => {
    set.tiles.push({ segments: [], ...(copying && draft.tile), id: freshId(set) });
    return copying ? set : draft.withFields(set, index);
  }, index);
}

function play({ key, report }: Draft): void {
  if (readSet(key)?.text !== report.text)
    throw new Error("This browser has not kept the set. Download it, and add it to a new game.");
  location.href = `index.html#${key}`;
}

const openSetList = prepareSetList(engine, (draft) => show((current = draft)));
const clicks: Record<string, (draft: Draft) => unknown> = {
  undo: (draft) => draft.undo(),
  redo: (draft) => draft.redo(),
  download: ({ set, report }) => download(report.text, `${set.name}.json`),
  "download-sheet": ({ set }) => {
    const { svg = "" } = engine.request("tile_set", { tile_set: set, sheet: true });
    download(svg, `${set.name}.svg`, "image/svg+xml");
  },
  play,
  "add-tile": (draft) => addTile(draft, { copying: false }),
  "copy-tile": (draft) => addTile(draft, { copying: true }),
  "remove-tile": (draft) => draft.change((set) => void set.tiles.splice(draft.index, 1)),
  clear: (draft) =>
    draft.changeTile((tile) => Object.assign(tile, { segments: [], icons: [] }), {
      newFields: true,
    }),
};
for (const [id, click] of Object.entries(clicks)) byId(id).onclick = () => act(click);
byId("sets").onclick = () => openSetList(current?.key);

const typed: Record<string, (draft: Draft, text: string) => void> = {
  "set-name": (draft, name) => draft.change((set) => ({ ...set, name })),
  description: (draft, description) => draft.change((set) => ({ ...set, description })),
  "tile-id": (draft, id) => draft.changeTile((tile, set) => rename(set, tile, id)),
  copies: (draft, text) => {
    if (!/^\d+$/.test(text)) throw new Error(`Expected a number of copies, found "${text}".`);
    draft.changeTile((tile) => (tile.copies = Number(text)));
  },
};
const inputs = Object.entries(typed).map(([id, enter]) => {
  const input = byId<HTMLInputElement>(id);
  return { input, enter: (draft: Draft) => enter(draft, input.value.trim()) };
});

// A press on a button ends the typing. To replace that button before its release would lose the click.
let pressed = false;
addEventListener("pointerdown", () => (pressed = true), { capture: true });
addEventListener("pointerup", () => (pressed = false), { capture: true });
addEventListener("pointercancel", () => (pressed = false), { capture: true });
for (const { input, enter } of inputs)
  input.onchange = () => {
    if (!pressed) return act(enter);
    addEventListener("click", () => show(current), { once: true });
    if (current) enter(current);
  };
// What is still being typed outlasts a reload too.
addEventListener("pagehide", () => {
  const typing = inputs.find(({ input }) => input === document.activeElement);
  if (typing) act(typing.enter);
});

iconForm.onsubmit = (event) => {
  event.preventDefault();
  const form = new FormData(iconForm);
  const [icon = "", place = "", points] = ["icon", "place", "points"].map((key) =>
    String(form.get(key)).trim(),
  );
  act((draft) => {
    const shape = draft.report.features.find(({ name }) => name === place)?.shape;
    if (points && !shape) throw new Error("Points are given for an icon that stands on a feature.");
    const priced = points && shape ? { shape, points: Number(points) } : undefined;
    draft.change((set) => declareIcon(set, icon, place, priced));
    iconForm.reset();
  });
};
addEventListener("storage", ({ key }) => key === current?.key && act((draft) => draft.catchUp()));

const [key = "", index] = location.hash.slice(1).split("/");
const kept = readSet(key);
try {
  if (kept) current = new Draft(engine, kept.text, key);
  if (current?.set.tiles[Number(index)]) current.index = Number(index);
} catch (error) {
  complain(`The set could not be opened: ${(error as Error).message}`);
}
show(current);
if (!current) openSetList();
