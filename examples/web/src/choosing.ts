// Any decision but a placement, known only by its offers. Each kind of offer has a tab. Those with
// a place are marked on the board, and the rest become controls in the panel.
import type { Offer, Point } from "../wasm/index.js";
import { answerButton, answerControls, commandButton, fewAnswers, titleOf } from "./answers.js";
import { byId, type Group, groupBy, inWords, make, put } from "./dom.js";
import { forecast } from "./forecast.js";
import { say } from "./language.js";
import { type Content, hintButton, promptOf, showPanel, type Table } from "./panel.js";
import { byTouch } from "./slips.js";

const isCommand = ({ move }: Offer) => move.kind === "pass" || move.kind === "take_double_turn";
const placeOf = ({ at, segment }: Offer) => `${at}/${segment}`;
// An offer that names a piece's owner picks one on the board, and spends none.
const pieceSpent = ({ at, piece, player }: Offer) => (at && player === undefined ? piece : undefined);
const kindOf = (offer: Offer) =>
  `${offer.move.kind === "choose" ? offer.move.choice : ""}/${pieceSpent(offer)}`;
const badge = (index: number) => make("b", { className: "number" }, String(index + 1));

class Choosing {
  readonly #commands: Offer[];
  readonly #kinds: Group<Offer>[];
  #active: Offer[] = [];
  #places: Group<Offer>[] = [];
  /** The offers at one place, once the player has picked it without making a move. */
  #picked: Group<Offer> | undefined;

  constructor(
    private readonly table: Table,
    offers: Offer[],
  ) {
    this.#commands = offers.filter(isCommand);
    this.#kinds = [...groupBy(offers.filter((offer) => !isCommand(offer)), kindOf).values()];
    this.#open(this.#kinds[0] ?? []);
  }

  /** A module's few offers are also listed in the panel, so that they can be compared. */
  get #listed(): boolean {
    return this.#active.length <= fewAnswers && !this.#active.some(pieceSpent);
  }

  #open(kind: Offer[]): void {
    this.#active = kind;
    this.#places = [...groupBy(kind.filter(({ at }) => at), placeOf).values()];
    this.#picked = undefined;
    this.table.camera.attendTo(kind.flatMap(({ at }) => (at ? [at] : [])));
    this.#show();
  }

  #show(): void {
    const { art, board, match } = this.table;
    const markers = this.#places.map((here) => {
      const { at = [0, 0], segment } = here[0];
      const piece = board.pointOfPiece(at, segment);
      const point = segment === undefined ? at : (piece ?? board.pointOf(at, segment));
      const marker = this.#marker(here, point);
      marker.id = `place-${placeOf(here[0])}`;
      marker.classList.toggle("ring", piece !== undefined);
      if (this.#listed) marker.append(badge(this.#places.indexOf(here)));
      return marker;
    });
    // The new tile is shown large as well, since its spots may be small on the board.
    const hand = match.view.board.slice(-1).flatMap((tile) => [
      put(art.tile(tile), [0, 0]),
      ...this.#places
        .filter(([{ at, segment }]) => segment !== undefined && String(at) === String(tile.at))
        .map((here) => this.#marker(here, art.anchor(tile, here[0].segment)))
        .map((marker) => Object.assign(marker, { tabIndex: -1 })),
    ]);
    const needsTabs = match.view.phase === "act" || this.#kinds.length > 1;
    const alone = this.#kinds.length === 0;
    showPanel({
      tabs: needsTabs ? this.#kinds.map((kind) => this.#tab(kind)) : [],
      hand,
      hint: this.#hint(),
      actions: this.#actions(),
      commands: [
        ...this.#commands.map((offer, index) => commandButton(this.table, offer, alone && !index)),
        hintButton(this.table),
      ],
      markers,
    });
  }

  #hint(): Content {
    if (this.#picked) return this.#picked.length > 1 ? [say("choose.one")] : [];
    if (this.#places.length === 0) return [];
    return [say(this.#active[0]?.move.kind === "put" ? "choose.place" : "choose.cell")];
  }

  #actions(): Element[] {
    if (this.#places.length === 0) return answerControls(this.table, this.#active);
    if (this.#picked) return answerControls(this.table, this.#picked);
    if (!this.#listed) return [];
    return this.#places.flatMap((here, index) =>
      here.map((offer) => {
        const button = answerButton(this.table, offer, true);
        button.prepend(badge(index));
        return button;
      }),
    );
  }

  #tab(kind: Group<Offer>): HTMLElement {
    const { art, match } = this.table;
    const { decider, phase, player, supply } = match.view;
    const piece = pieceSpent(kind[0]);
    const prompt = phase === "answer" && piece ? "" : promptOf(match, kind[0].move);
    const name = [prompt, piece && inWords(piece)].filter(Boolean).join(": ");
    const ariaPressed = String(kind === this.#active);
    const [id, onclick] = [`tab-${kindOf(kind[0])}`, () => this.#open(kind)];
    const button = make("button", { id, className: "tab", ariaPressed, onclick }, name);
    if (piece) button.prepend(art.piece(piece, decider ?? player));
    if (piece && phase === "act") button.append(` (${supply[piece]?.[decider ?? player] ?? 0})`);
    return button;
  }

  // A mouse or the keyboard learns of a move before it picks it. A finger picks it twice.
  #marker(here: Group<Offer>, point: Point): HTMLElement {
    const [offer, ...others] = here;
    const alone = others.length === 0;
    const name = alone ? offer.label : say("choose.at", { at: String(offer.at) });
    const picked = here === this.#picked;
    const tell = () => {
      if (!alone || byTouch()) return;
      const title = make("b", {}, titleOf(this.table, offer));
      byId("hint").replaceChildren(title, ...forecast(this.table.match, offer.move));
    };
    const button = make("button", {
      className: offer.segment === undefined ? "cell target" : "spot",
      ariaLabel: name,
      ariaExpanded: alone && !picked ? null : String(picked),
      onclick: () => (alone && (picked || !byTouch()) ? this.table.play(offer.move) : this.#pick(here)),
      onmouseenter: tell,
      onfocus: tell,
      onmouseleave: () => byTouch() || byId("hint").replaceChildren(...this.#hint()),
    });
    if (alone) button.dataset["move"] = JSON.stringify(offer.move);
    return put(button, point);
  }

  #pick(here: Group<Offer>): void {
    this.#picked = here;
    this.#show();
    byId("actions").querySelector("button")?.focus();
  }
}

export function offerChoices(table: Table, offers: Offer[]): void {
  new Choosing(table, offers);
}
