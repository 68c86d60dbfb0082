// A card for each player: their score, pieces, tokens and markers.
import type { Pile, Player, Projection } from "carcassonne";
import type { Art } from "./art.js";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import { Layer } from "./layer.js";
import type { Match } from "./match.js";
import { seatTitle } from "./seats.js";
import { about } from "./titles.js";

interface Card {
  player: Player;
  score: number;
  outlook: string;
  supply: [name: string, count: number][];
  tokens: [name: string, now: number, atEnd: number][];
  piles: Pile[];
}

// Unlike scrollIntoView, this never scrolls the page as a whole.
function scrollWithin(frame: Element, element: Element | undefined): void {
  if (!element) return;
  const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const beyond = (before: number, after: number) =>
    before < 0 ? before - 8 : after > 0 ? Math.min(after + 8, before) : 0;
  frame.scrollBy(
    beyond(inner.left - outer.left, inner.right - outer.right),
    beyond(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

export class Players {
  readonly #cards = new Layer(byId("players"), (card: Card) => this.#card(card));

  constructor(
    private readonly match: Match,
    private readonly art: Art,
  ) {}

  /** Without a projection, the cards tell only how things stand. */
  show(projection: Projection | undefined): void {
    this.#cards.show(this.match.seats.map((_, player) => this.#describe(player, projection)));
    const { decider, phase, player, winners } = this.match.view;
    const current = phase === "over" ? winners : [decider ?? player];
    const cards = [...byId("players").children];
    for (const [seat, card] of cards.entries()) card.ariaCurrent = String(current.includes(seat));
    scrollWithin(byId("seated"), cards[current[0] ?? 0]);
  }

  #describe(player: Player, projection: Projection | undefined): Card {
    const { markers, scores, supply, tokens, winners } = this.match.view;
    const projected =
      projection && say("player.projected", { count: projection.final[player] ?? 0 });
    return {
      player,
      score: scores[player] ?? 0,
      outlook: winners.includes(player) ? say("player.winner") : (projected ?? ""),
      supply: this.match.ruleset.pieces.map(({ name }) => [name, supply[name]?.[player] ?? 0]),
      tokens: Object.entries(tokens).map(([name, counts]) => [
        name,
        counts[player] ?? 0,
        (projection?.tokens[name] ?? counts)[player] ?? 0,
      ]),
      piles: markers.filter((pile) => !pile.at && pile.player === player),
    };
  }

  #card({ player, score, outlook, supply, tokens, piles }: Card): Element {
    const { ruleset } = this.match;
    const pieces = supply.map(([piece, count]) =>
      make(
        "span",
        { title: about(ruleset, "pieces", piece).title, className: count > 0 ? "" : "none" },
        this.art.piece(piece, player),
        ` ${count}`,
      ),
    );
    const held = tokens
      .filter(([, now, atEnd]) => now + atEnd > 0)
      .map(([token, now, atEnd]) =>
        make(
          "span",
          {
            title:
              now === atEnd
                ? about(ruleset, "tokens", token).title
                : say("player.tokens", {
                    token: about(ruleset, "tokens", token).title,
                    now,
                    end: atEnd,
                  }),
          },
          this.art.image({ token }, "icon", about(ruleset, "tokens", token).title),
          now === atEnd ? ` ${now}` : ` ${now}→${atEnd}`,
        ),
      );
    const stock = [...pieces, ...held, ...piles.map((pile) => this.art.pile(pile))];
    const name = make("span", {}, this.match.title(player));
    const bot = make("span", { className: "bot" }, seatTitle(this.match.seats[player] ?? ""));
    const card = make(
      "li",
      {},
      make("span", { className: "name" }, this.art.player(player), name),
      make("span", { className: "score" }, String(score)),
      make("span", { className: "about" }, bot, make("span", { className: "projected" }, outlook)),
      make("span", { className: "stock" }, ...stock),
    );
    return this.art.tint(card, player);
  }
}
