// One match on the page: keeps each change, shows it, and asks whoever decides.
import type { GameEvent, Move } from "carcassonne";
import { Art } from "./art.js";
import { Board } from "./board.js";
import type { Camera } from "./camera.js";
import { offerChance } from "./chance.js";
import { offerChoices } from "./choosing.js";
import { byId, make } from "./dom.js";
import { showHint } from "./hint.js";
import { inspect } from "./inspecting.js";
import { listOf, say } from "./language.js";
import { afterFrame, finishWaiting } from "./later.js";
import { Ledger } from "./ledger.js";
import { isNews } from "./log.js";
import { Match } from "./match.js";
import { parkFocus, showNote, showPanel, showPrompt, type Table } from "./panel.js";
import { offerPlaces } from "./placing.js";
import { showPointers } from "./pointers.js";
import { noteMove } from "./slips.js";
import type { Slot } from "./storage.js";
import type { Thinker } from "./thinker.js";

/** What outlasts a match. */
interface Page {
  camera: Camera;
  thinker: Thinker;
  begin(match: Match): void;
  /** Shows what another tab has played meanwhile. */
  catchUp(): void;
}

// However quick the bot, a person should be able to follow its moves.
const botMilliseconds = 400;
const mostNews = 3;

export class Screen implements Table {
  readonly art: Art;
  readonly board: Board;
  readonly camera: Camera;
  readonly #ledger: Ledger;
  #news: GameEvent[] = []; // since a person's last move

  constructor(
    readonly match: Match,
    readonly slot: Slot,
    private readonly page: Page,
    private following: boolean, // the last move was another tab's, whose bots will answer it
  ) {
    this.art = new Art(match);
    this.board = new Board(match, this.art);
    this.camera = page.camera;
    this.#ledger = new Ledger(this);
    byId("board").onclick = (event) => {
      if (event.target === event.currentTarget) inspect(this, this.camera.pointOf(event));
    };
    this.camera.fit();
    this.#show();
  }

  readonly play = (move: Move): void => {
    finishWaiting();
    const earlier = this.match.bot ? this.#news : [];
    const events = this.match.play(move);
    this.#news = [...earlier, ...events.filter(isNews)].slice(-mostNews);
    noteMove();
    this.#keep();
    this.#show();
    this.board.celebrate(events);
    if (this.match.view.phase !== "over")
      showNote(...this.#news.map(({ text }) => make("p", {}, text)));
  };

  readonly suggest = (): void => void showHint(this, this.page.thinker);

  /** Goes back or forth. Only taking moves back, or bringing them back, changes the game. */
  travel(change: (match: Match) => void): void {
    finishWaiting();
    const { undone } = this.match.snapshot;
    change(this.match);
    if (this.match.snapshot.undone !== undone) this.#keep();
    this.#news = [];
    this.#show();
    this.page.catchUp();
  }

  #keep(): void {
    this.following = false;
    afterFrame(() => this.slot.keep(this.match.snapshot));
  }

  #show(): void {
    const { canUndo, view, past, stepsBack } = this.match;
    const enable = (id: string, on: boolean) => (byId<HTMLButtonElement>(id).disabled = !on);
    parkFocus();
    this.page.thinker.stop();
    afterFrame(() => this.slot.bookmark(stepsBack));
    this.camera.follow(view.board.map(({ at }) => at));
    this.board.show();
    afterFrame(() => showPointers(this));
    byId("past").hidden = !past;
    this.#ledger.showSoon();
    enable("undo", canUndo);
    for (const id of ["to-start", "back"]) enable(id, view.can_undo);
    for (const id of ["forward", "to-end"]) enable(id, view.can_redo);
    this.#ask();
    afterFrame(() => this.art.prepare());
  }

  #ask(): void {
    const { bot, past, view } = this.match;
    if (past) this.#offerWaysOut();
    else if (view.phase === "over") this.#showResult();
    else if (bot && this.following) this.#awaitOtherTab(bot);
    else if (bot) this.#askBot(bot);
    else this.#askPerson();
  }

  #askPerson(): void {
    const { engine, view } = this.match;
    const { moves } = engine.request("moves", { titles: true });
    showPrompt(this);
    if (view.phase === "place" && view.tile) offerPlaces(this, view.tile, moves);
    else if (view.decider === null) offerChance(this, moves);
    else offerChoices(this, moves);
  }

  #askBot(name: string): void {
    const { decider, player } = this.match.view;
    showPrompt(this, say("bot.thinking", { player: this.match.title(decider ?? player) }));
    showPanel({ hand: this.#hand() });
    afterFrame(() => {
      const question = { record: this.match.shownRecord(), op: "bot", keys: { name } } as const;
      this.page.thinker.ask(question, botMilliseconds).then(
        ({ move }) => this.play(move),
        (error: Error) => this.#reportFailure(name, error),
      );
    });
  }

  #reportFailure(bot: string, { message }: Error): void {
    showPrompt(this, say("bot.failed"));
    showPanel({
      hand: this.#hand(),
      hint: [message],
      commands: [
        make(
          "button",
          { className: "primary", onclick: () => this.#askBot(bot) },
          say("bot.retry"),
        ),
        make("button", { onclick: () => this.#askPerson() }, say("bot.replace")),
      ],
    });
  }

  #awaitOtherTab(bot: string): void {
    const resume = make("button", { onclick: () => this.#askBot(bot) }, say("bot.here"));
    showPrompt(this);
    showPanel({ hint: [say("bot.elsewhere")], hand: this.#hand(), commands: [resume] });
  }

  #showResult(): void {
    const names = this.match.view.winners.map((player) => this.match.title(player));
    const key = names.length > 0 ? "end.wins" : "end.over";
    showPrompt(this, say(key, { players: listOf(names), count: names.length }), "over");
    showPanel({ hint: [say("end.hint")] });
    this.#ledger.showResult();
  }

  // The past offers no moves, so no slip can change a game from there.
  #offerWaysOut(): void {
    const { engine, latest, seats, view } = this.match;
    const leave = () => this.travel((match) => match.toEnd());
    const copy = () => this.page.begin(Match.load(engine, this.match.shownRecord(), seats));
    showPrompt(this, say("past.prompt", { tile: view.board.length, tiles: latest.board.length }));
    showPanel({
      hint: [say("past.hint")],
      hand: this.#hand(),
      commands: [
        make("button", { className: "primary", onclick: leave }, say("past.leave")),
        make("button", { onclick: copy }, say("past.copy")),
      ],
    });
  }

  #hand(): Element[] {
    const { tile, board } = this.match.view;
    const faces = tile ? [{ tile, rotation: 0 as const }] : board.slice(-1);
    return faces.map((face) => this.art.tile(face));
  }
}
