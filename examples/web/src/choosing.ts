// Any decision but a placement, known only by its offers. Each kind of offer has a tab. Those with
// a place are marked on the board, and the rest become controls in the panel.
import type { Offer, Point, Spot } from "carcassonne";
import { answerButton, answerControls, commandButton, fewAnswers, titleOf } from "./answers.js";
import { byId, type Group, groupBy, make, put } from "./dom.js";
import { forecast } from "./forecast.js";
import { say } from "./language.js";
import { light } from "./light.js";
import { lastAnswer, tileInQuestion } from "./question.js";
import { type Content, hintButton, showPanel, type Table } from "./panel.js";
import { byTouch } from "./slips.js";
import { about, sentence } from "./titles.js";

const isCommand = ({ move }: Offer) => move.kind === "pass" || move.kind === "take_double_turn";
const placeOf = ({ at, segment }: Partial<Spot>) => `${at}/${segment}`;
// An offer that names a piece's owner picks one on the board, and spends none.
const pieceSpent = ({ at, piece, player }: Offer) =>
  at && player === undefined ? piece : undefined;
const kindOf = (offer: Offer) =>
  `${offer.move.kind === "choose" ? offer.move.choice : ""}/${pieceSpent(offer)}`;
const badge = (index: number) => make("b", { className: "number" }, String(index + 1));

/** Of the offers to put a piece, the first on each feature. */
function onePerFeature({ match }: Table, offers: Offer[]): Offer[] {
  const covered = new Set<string>();
  return offers.filter((offer) => {
    const { at, on, word } = offer;
    if (!on || word || !pieceSpent(offer)) return true;
    if (covered.has(placeOf(offer))) return false;
    const [feature] = match.engine.request("features", { at, on }).features;
    for (const spot of feature?.spots ?? []) covered.add(placeOf(spot));
    return true;
  });
}

class Choosing {
  readonly #commands: Offer[];
  readonly #kinds: Group<Offer>[];
  /** The kinds that repeat the one before them, with every spot of each feature. */
  readonly #inFull = new Set<Offer[]>();
  #active: Offer[] = [];
  #places: Group<Offer>[] = [];
  /** The offers at one place, once the player has picked it without making a move. */
  #picked: Group<Offer> | undefined;

  constructor(
    private readonly table: Table,
    offers: Offer[],
  ) {
    this.#commands = offers.filter(isCommand);
    const choices = offers.filter((offer) => !isCommand(offer));
    this.#kinds = [...groupBy(choices, kindOf).values()].flatMap((kind) => {
      const brief = table.match.view.phase === "answer" ? onePerFeature(table, kind) : kind;
      if (brief.length === kind.length) return [kind];
      this.#inFull.add(kind);
      return [brief as Group<Offer>, kind];
    });
    this.#open(this.#kinds[0] ?? []);
  }

  /** A module's few offers are also listed in the panel, so that they can be compared. */
  get #listed(): boolean {
    return this.#active.length <= fewAnswers && this.#active[0]?.move.kind !== "put";
  }

  /** "Pass" would sound like giving up the turn, except where numbers are bid. */
  get #declining(): boolean {
    return this.table.match.view.phase === "answer" && this.#active[0]?.number === undefined;
  }

  #open(kind: Offer[]): void {
    this.#active = kind;
    this.#places = [
      ...groupBy(
        kind.filter(({ at }) => at),
        placeOf,
      ).values(),
    ];
    this.#picked = undefined;
    const elsewhere = kind.some((offer) => offer.on && !this.#onNewTile(offer));
    const cells = kind.flatMap(({ at }) => (at ? [at] : []));
    if (cells.length === 0) cells.push(...(this.table.match.view.progress?.cells ?? []));
    this.table.camera.attendTo(cells, elsewhere ? "spot" : "cell");
    this.#show();
  }

  #show(): void {
    const { board, match } = this.table;
    const markers = this.#places.map((here, index) => {
      const { at = [0, 0], segment } = here[0];
      const piece = board.pointOfPiece(at, segment);
      const point = segment === undefined ? at : (piece ?? board.pointOf(at, segment));
      const marker = this.#marker(here, point);
      marker.id = `place-${placeOf(here[0])}`;
      marker.classList.toggle("ring", piece !== undefined);
      if (this.#listed) marker.append(badge(index));
      if (this.#listed) marker.ariaLabel = `${index + 1}. ${marker.ariaLabel}`;
      return marker;
    });
    const barred = this.#refusedSpots();
    for (const { at, segment, refusal } of barred)
      markers.push(this.#barred(refusal, board.pointOf(at, segment)));
    const needsTabs = match.view.phase === "act" || this.#kinds.length > 1;
    const alone = this.#kinds.length === 0;
    showPanel({
      tabs: needsTabs ? this.#kinds.map((kind) => this.#tab(kind)) : [],
      hand: this.#hand(barred),
      hint: this.#hint(),
      actions: this.#actions(),
      commands: [
        ...this.#commands.map((offer, index) =>
          commandButton(
            this.table,
            { ...offer, ...(this.#declining && { label: say("choose.decline") }) },
            alone && !index,
          ),
        ),
        hintButton(this.table),
      ],
      markers,
    });
  }

  #onNewTile({ at, on }: Offer): boolean {
    return on !== undefined && String(at) === String(this.table.match.view.board.at(-1)?.at);
  }

  // The new tile is shown large while it matters, since its spots may be small on the board.
  #hand(barred: (Spot & { refusal: string })[]): HTMLElement[] {
    const { art, match } = this.table;
    const tile = match.view.board.at(-1);
    const places = this.#places.filter(([offer]) => this.#onNewTile(offer));
    if (match.view.phase === "answer" && places.length === 0) {
      const shown =
        this.#active[0]?.at || this.#active[0]?.tile ? undefined : tileInQuestion(match);
      return shown ? [art.tile({ tile: shown })] : [];
    }
    if (!tile) return [];
    const markers = [
      ...places.map((here) => this.#marker(here, art.anchor(tile, here[0].segment))),
      ...barred.map(({ segment, refusal }) => this.#barred(refusal, art.anchor(tile, segment))),
    ];
    for (const marker of markers) marker.tabIndex = -1;
    return [art.tile(tile), ...markers];
  }

  #refusedSpots() {
    const { engine, view } = this.table.match;
    const putting = view.phase === "act" && (this.#active[0]?.move.kind ?? "put") === "put";
    const verdict = putting ? engine.request("spots") : undefined;
    return verdict?.accepted ? verdict.spots.flatMap((spot) => (spot.accepted ? [] : spot)) : [];
  }

  #hint(): Content {
    if (this.#picked) return [say(this.#picked[1] ? "choose.one" : "choose.again")];
    const { match } = this.table;
    const { progress, reason } = match.view;
    const [first] = this.#active;
    const pass = this.#commands.find(({ move }) => move.kind === "pass");
    const lines = [
      reason && sentence(reason),
      first?.at && !this.#listed && say(first.move.kind === "put" ? "choose.place" : "choose.cell"),
      first?.move.kind !== "put" && (first ?? this.#commands.find((each) => each !== pass))?.help,
      progress?.cells_text && say("choose.shaded", { cells: progress.cells_text }),
    ];
    const passing = pass && (!first || this.#declining) ? forecast(match, pass.move) : [];
    if (first && passing.length > 0) passing.unshift(make("i", {}, say("choose.declined")));
    const answered = first?.at ? undefined : lastAnswer(match);
    const before = answered ? [make("b", {}, answered)] : [];
    return [...before, ...lines.flatMap((line) => (line ? make("p", {}, line) : [])), ...passing];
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
    const { move } = kind[0];
    const choice = move.kind === "choose" && !(phase === "answer" && piece) && move.choice;
    const name = [
      ...(choice ? [about(match.ruleset, "choices", choice).title] : []),
      ...(piece ? [about(match.ruleset, "pieces", piece).title] : []),
      ...(this.#inFull.has(kind) ? [say("choose.tiles")] : []),
    ].join(": ");
    const ariaPressed = String(kind === this.#active);
    const [id, onclick] = [`tab-${this.#kinds.indexOf(kind)}`, () => this.#open(kind)];
    const button = make("button", { id, className: "tab", ariaPressed, onclick }, name);
    if (piece) button.prepend(art.piece(piece, decider ?? player, ""));
    if (piece && phase === "act") button.append(` (${supply[piece]?.[decider ?? player] ?? 0})`);
    return button;
  }

  // A mouse or the keyboard learns of a move before it picks it. A finger picks it twice.
  #marker(here: Group<Offer>, point: Point): HTMLElement {
    const [offer, ...others] = here;
    const alone = others.length === 0;
    const at = [...(offer.at ?? []), ...(offer.on?.split(":").slice(1) ?? [])].join(", ");
    const name = say(alone ? "choose.named" : "choose.at", {
      offer: titleOf(this.table, offer),
      at,
    });
    const picked = here === this.#picked;
    const tell = () => {
      if (byTouch()) return;
      this.#light(offer);
      if (!alone) return;
      const title = make("b", {}, titleOf(this.table, offer));
      const lines = forecast(this.table.match, offer.move);
      byId("hint").replaceChildren(title, ...(lines.length > 0 ? lines : [offer.help ?? ""]));
    };
    const button = make("button", {
      className: offer.segment === undefined ? "cell target" : "spot",
      ariaLabel: name,
      ariaExpanded: alone && !picked ? null : String(picked),
      onclick: () =>
        alone && (picked || !byTouch()) ? this.table.play(offer.move) : this.#pick(here),
      onmouseenter: tell,
      onfocus: tell,
      onmouseleave: () => this.#untell(),
    });
    if (alone) button.dataset["move"] = JSON.stringify(offer.move);
    return put(button, point);
  }

  // A spot of the new tile that takes no piece says why.
  #barred(refusal: string, point: Point): HTMLElement {
    const tell = () => byId("hint").replaceChildren(make("b", {}, sentence(refusal)));
    const button = make("button", {
      className: "spot barred",
      ariaLabel: sentence(refusal),
      onclick: tell,
      onmouseenter: tell,
      onfocus: tell,
      onmouseleave: () => this.#untell(),
    });
    return put(button, point);
  }

  #untell(): void {
    if (byTouch()) return;
    byId("hint").replaceChildren(...this.#hint());
    this.#light(this.#picked?.[0]);
  }

  #light(offer: Offer | undefined): void {
    light(this.table, offer?.at && offer.on ? [{ at: offer.at, on: offer.on }] : []);
  }

  #pick(here: Group<Offer>): void {
    this.#picked = here;
    this.#show();
    this.#light(here[0]);
    byId("actions").querySelector("button")?.focus();
  }
}

export function offerChoices(table: Table, offers: Offer[]): void {
  new Choosing(table, offers);
}
