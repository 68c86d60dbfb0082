// At the table, people say which tile they drew and how a die fell.
import type { Offer } from "carcassonne";
import { groupBy, make } from "./dom.js";
import { say } from "./language.js";
import { showPanel, showPrompt, type Table } from "./panel.js";
import { stack } from "./tiles_left.js";
import { about } from "./titles.js";

// With no more kinds than this, the eye finds a tile sooner than a filter does.
const mostUnfiltered = 10;

function offerButton({ play }: Table, { move }: Offer, content: Node | string) {
  const button = make("button", { onclick: () => play(move) }, content);
  button.dataset["move"] = JSON.stringify(move);
  return button;
}

/** The pictures can be narrowed down by how many edges show each feature. */
function offerTiles(table: Table, offers: Offer[]): void {
  const { ruleset, view } = table.match;
  const features = ruleset.features.filter(({ shape }) => shape === "area" || shape === "line");
  const tiles = offers.map((offer) => {
    const tile = "tile" in offer.move ? offer.move.tile : "";
    const edges = ruleset.tiles.find(({ id }) => id === tile)?.edges ?? [];
    const counts = features.map(({ name }) => edges.filter((edge) => edge === name).length);
    const copies = view.bag[tile] ?? 1;
    const button = offerButton(table, offer, stack(table, { tile, copies }));
    const titles = edges.map((edge) => about(ruleset, "features", edge).title).join(", ");
    button.ariaLabel = `${say("board.tile", { tile })} ×${copies} (${titles})`;
    return { counts, button };
  });
  tiles.sort((a, b) => String(a.counts).localeCompare(String(b.counts)));

  const wanted: (number | undefined)[] = [];
  const fits = (counts: number[], filter = wanted) =>
    filter.every((count, feature) => count === undefined || count === counts[feature]);
  const filters = features.flatMap(({ title }, feature) => {
    if (
      tiles.length <= mostUnfiltered ||
      new Set(tiles.map(({ counts }) => counts[feature])).size < 2
    )
      return [];
    const buttons = [0, 1, 2, 3, 4].map((count) => {
      const onclick = () => {
        wanted[feature] = wanted[feature] === count ? undefined : count;
        narrow();
      };
      return make("button", { onclick }, String(count));
    });
    const name = say("table.edges", { feature: title });
    const row = make(
      "div",
      { className: "edges", role: "group", ariaLabel: name },
      make("span", {}, name),
      ...buttons,
    );
    return [{ feature, buttons, row }];
  });

  function narrow(): void {
    for (const { counts, button } of tiles) button.hidden = !fits(counts);
    for (const { feature, buttons } of filters)
      for (const [count, button] of buttons.entries()) {
        const filter = Object.assign([...wanted], { [feature]: count });
        button.ariaPressed = String(wanted[feature] === count);
        button.disabled = !tiles.some(({ counts }) => fits(counts, filter));
      }
  }

  narrow();
  showPrompt(table, view.phase === "draw" ? say("table.draw") : view.prompt, "drawing");
  showPanel({ tabs: filters.map(({ row }) => row), actions: tiles.map(({ button }) => button) });
}

export function offerChance(table: Table, offers: Offer[]): void {
  if (offers.some(({ move }) => "tile" in move)) return offerTiles(table, offers);
  // Faces that read alike, such as equal tokens in a bag, have the same effect.
  const faces = [...groupBy(offers, ({ label }) => label).values()];
  const actions = faces.map(([offer]) => offerButton(table, offer, offer.label));
  for (const button of actions) button.className = "answer";
  showPanel({ hint: [say("table.roll")], actions });
}
