// The tile that is being edited: its picture and edges, its faults, and the list of its segments.
import type { SetSegment, SetTile, TileReport } from "carcassonne";
import { byId, inWords, make, put } from "../dom.js";
import type { Draft } from "./draft.js";
import { featureAt, field, isField, join, same, separate, setEdge } from "./edits.js";

const sides = { N: "North", E: "East", S: "South", W: "West" };

type Edit = (tile: SetTile) => void;

export function pictureOf(report: TileReport | undefined): HTMLElement {
  if (!report?.svg) return make("span", { className: "picture" });
  const src = `data:image/svg+xml,${encodeURIComponent(report.svg)}`;
  return make("img", { src, className: "picture", alt: "", draggable: false });
}

const numberOf = (index: number) => make("span", { className: "number" }, String(index + 1));

export class Bench {
  /** `act` runs a change to the draft, and then shows the page again. */
  constructor(
    private readonly draft: Draft,
    private readonly tile: SetTile,
    private readonly report: TileReport | undefined,
    private readonly act: (work: () => void) => void,
  ) {}

  show(): void {
    const { tile, report } = this;
    byId<HTMLInputElement>("tile-id").value = tile.id;
    byId<HTMLInputElement>("copies").value = String(tile.copies ?? 1);
    const numbers = tile.segments.flatMap((_, index) => {
      const anchor = this.#resolved(index)?.anchor;
      return anchor ? [put(numberOf(index), anchor)] : [];
    });
    const edges = Object.entries(sides).map(([edge, side]) => this.#edge(edge, side));
    byId("face").replaceChildren(make("div", {}, pictureOf(report), ...numbers), ...edges);
    byId("faults").replaceChildren(
      ...(report?.warnings ?? []).map((text) => make("p", { className: "warning" }, text)),
      make("p", { className: "fault" }, report?.fault ?? ""),
    );
    byId("segments").replaceChildren(...tile.segments.map((each, at) => this.#segment(each, at)));
    byId("whole").replaceChildren(...this.#wholeTile());
  }

  // The engine leaves out a borrowed segment that no set declares, and the lists then differ.
  #resolved(index: number) {
    const segments = this.report?.segments ?? [];
    return segments.length === this.tile.segments.length ? segments[index] : undefined;
  }

  #features(...shapes: string[]): string[] {
    const { features } = this.draft.report;
    return shapes.flatMap((shape) => features.filter((f) => f.shape === shape).map((f) => f.name));
  }

  #button(text: string, edit: Edit, newFields = false): HTMLButtonElement {
    const onclick = () => this.act(() => this.draft.changeTile(edit, { newFields }));
    return make("button", { onclick }, text);
  }

  #edge(edge: string, side: string): HTMLElement {
    const kinds = [field, ...this.#features("line", "area")];
    const present = featureAt(this.tile, edge);
    const next = kinds[kinds.findIndex((kind) => same(kind, present)) + 1] ?? field;
    const button = this.#button(inWords(present), (tile) => setEdge(tile, edge, next), true);
    button.ariaLabel = `${side} edge: ${present}`;
    button.title = `Change to ${next}`;
    button.id = `edge-${edge}`;
    button.style.gridArea = edge;
    button.classList.toggle("upright", edge === "E" || edge === "W");
    return button;
  }

  #icons(place: string, holder: (tile: SetTile) => { icons?: string[] } | undefined) {
    const offered = this.draft.report.icons.filter(
      (icon) => icon.place === "any" || same(icon.place, place),
    );
    return [
      ...(holder(this.tile)?.icons ?? []).map((name, at) => {
        const button = this.#button(`${name} ×`, (tile) => void holder(tile)?.icons?.splice(at, 1));
        return Object.assign(button, { ariaLabel: `Remove ${name}`, className: "primary" });
      }),
      ...offered.map(({ name }) =>
        this.#button(`Add ${name}`, (tile) => {
          const target = holder(tile);
          if (target) target.icons = [...(target.icons ?? []), name];
        }),
      ),
    ];
  }

  // A field's `borders` are written only once they differ from what the engine works out.
  #borders(index: number): HTMLElement[] {
    const touched = this.#resolved(index)?.borders;
    if (!touched) return [];
    const areas = this.#features("area");
    return this.tile.segments.flatMap(({ feature }, area) => {
      if (!areas.some((name) => same(name, feature))) return [];
      const touches = touched.includes(area);
      const button = this.#button(`Touches ${feature} ${area + 1}`, ({ segments }) => {
        const wanted = touches ? touched.filter((other) => other !== area) : [...touched, area];
        const own = segments[index];
        if (own) own.borders = wanted.flatMap((other) => segments[other]?.edges?.[0] ?? []);
      });
      button.ariaPressed = String(touches);
      return [button];
    });
  }

  #segment(segment: SetSegment, index: number): HTMLElement {
    const { feature, edges = [] } = segment;
    const reshapes = !isField(segment);
    const shaping = this.tile.segments.flatMap((other, at) =>
      at !== index && same(other.feature, feature) && edges.length > 0 && other.edges?.length
        ? [this.#button(`Join ${at + 1}`, (tile) => join(tile, index, at), reshapes)]
        : [],
    );
    if (reshapes && edges.length > 1)
      shaping.push(this.#button("Separate", (tile) => separate(tile, index), true));
    if (edges.length === 0)
      shaping.push(this.#button("Remove", (tile) => void tile.segments.splice(index, 1), reshapes));
    const name = this.#resolved(index)?.spot ?? `${feature} ${edges.join(" ")}`;
    const details = [
      ...this.#icons(feature, (tile) => tile.segments[index]),
      ...(reshapes ? [] : this.#borders(index)),
    ];
    return make(
      "li",
      {},
      make("p", { className: "row" }, numberOf(index), make("b", {}, name), ...shaping),
      make("p", { className: "row", hidden: details.length === 0 }, ...details),
    );
  }

  #wholeTile(): HTMLElement[] {
    const add = (feature: string) => (tile: SetTile) => void tile.segments.push({ feature });
    const buildings = this.#features("centre", "site").filter(
      (name) => !this.tile.segments.some(({ feature }) => same(feature, name)),
    );
    return [
      ...buildings.map((name) => this.#button(`Add ${name}`, add(name), true)),
      ...this.#icons("tile", (tile) => tile),
      this.#button("Add an enclosed field", add(field)),
      this.#button("Work out the fields again", () => {}, true),
    ];
  }
}
