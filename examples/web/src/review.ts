// After a game, a bot goes through it: a graph of the lead, and the plays that cost most.
import type { ReviewedPlay } from "carcassonne";
import { compare } from "./comparison.js";
import { byId, make } from "./dom.js";
import { leadGraph } from "./graph.js";
import { say } from "./language.js";
import { person } from "./match.js";
import type { Table } from "./panel.js";
import { Thinker } from "./thinker.js";

const mostListed = 8;
const limits = "120"; // playouts for each play, which come to about ten seconds a game

// Apart from the bots' worker, so that stepping through the game does not stop it.
const thinker = new Thinker();

export class Review {
  #started = false;

  constructor(private readonly table: Table) {
    thinker.stop();
  }

  /** Does nothing if it is under way or done. */
  async start(): Promise<void> {
    if (this.#started) return;
    this.#started = true;
    const { record } = this.table.match.snapshot;
    const plays: ReviewedPlay[] = [];
    try {
      for (let total = Infinity; plays.length < total;) {
        const progress = make("progress", {
          value: plays.length / total,
          ariaLabel: say("review"),
        });
        this.#show(plays, [], make("p", {}, say("review.progress")), progress);
        // With one seed, a game's review is the same each time.
        const keys = { first: plays.length, limits, seed: 1 };
        const part = await thinker.ask({ record, op: "review_part", keys });
        plays.push(...part.plays);
        total = part.total;
      }
    } catch (error) {
      this.#started = false;
      return byId("review-page").replaceChildren(make("p", {}, (error as Error).message));
    }
    this.#conclude(plays);
  }

  // The bots' mistakes are listed only if no person played.
  #conclude(plays: ReviewedPlay[]): void {
    const { seats } = this.table.match;
    const costliest = plays
      .filter(
        ({ mistake, player }) => mistake && (seats[player] === person || !seats.includes(person)),
      )
      .sort((a, b) => b.loss - a.loss)
      .slice(0, mostListed);
    this.#show(
      plays,
      costliest,
      make("h3", {}, say("review.costliest")),
      make("ol", { id: "mistakes" }, ...costliest.map((play) => make("li", {}, this.#line(play)))),
      make("p", {}, say(costliest.length > 0 ? "review.noise" : "review.none")),
    );
  }

  #show(plays: ReviewedPlay[], marked: ReviewedPlay[], ...below: Element[]): void {
    const graph = leadGraph(this.table, plays, marked);
    byId("review-page").replaceChildren(make("p", {}, say("review.graph")), graph, ...below);
  }

  #line(play: ReviewedPlay): Element {
    const { art, match } = this.table;
    return make(
      "button",
      { className: "line", onclick: () => compare(this.table, play) },
      art.player(play.player),
      make("span", {}, say("review.play", { tile: play.drawn, player: match.title(play.player) })),
      make("b", {}, `−${Math.round(play.loss)}`),
    );
  }
}
