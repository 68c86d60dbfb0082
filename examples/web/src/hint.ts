// What a bot would do, for a person who asks.
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import { showNote, type Table } from "./panel.js";
import { sketchesOf, wordsOf } from "./sketch.js";
import type { Thinker } from "./thinker.js";

export async function showHint(table: Table, thinker: Thinker): Promise<void> {
  showNote(say("hint.thinking"));
  const keys = { count: 1, limits: "700ms" };
  const asking = thinker.ask({ record: table.match.shownRecord(), op: "analyse", keys });
  const [best] = (await asking.finally(showNote)).plays;
  if (!best) return;
  const sketches = sketchesOf(table, best);
  const onclick = () => best.moves.forEach(({ move }) => table.play(move));
  showNote(
    make("b", {}, say("hint.title")),
    make("p", {}, wordsOf(best)),
    make("button", { className: "primary", onclick }, say("hint.play")),
  );
  byId("sketches").replaceChildren(...sketches.map(({ element }) => element));
  table.camera.reveal(sketches.map(({ at }) => at));
}
