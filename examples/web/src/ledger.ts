// All that tells the score: the players' cards, the log, the table and the review.
import type { GameEvent } from "carcassonne";
import { byId, make } from "./dom.js";
import { afterFrame } from "./later.js";
import { Layer } from "./layer.js";
import { isLogged, lineOf } from "./log.js";
import type { Table } from "./panel.js";
import { Players } from "./players.js";
import { prefer, preferences } from "./preferences.js";
import { Review } from "./review.js";
import { Sheet } from "./sheet.js";

const tabs = [...byId("ledger-tabs").querySelectorAll("button")];

export class Ledger {
  readonly #players: Players;
  readonly #sheet: Sheet;
  readonly #review: Review;
  readonly #log = new Layer(byId("log"), (event: GameEvent) =>
    make("li", {}, lineOf(this.table, event)),
  );

  constructor(private readonly table: Table) {
    this.#players = new Players(table.match, table.art);
    this.#sheet = new Sheet(table);
    this.#review = new Review(table);
    for (const tab of tabs) tab.onclick = () => this.#open(tab.getAttribute("aria-controls"));
    const projected = byId<HTMLInputElement>("projected");
    projected.checked = preferences.projected;
    projected.onchange = () => {
      prefer({ projected: projected.checked });
      this.#show();
    };
    this.#open("log-page");
  }

  /** Turns to the table, unless the player is reading the review. */
  showResult(): void {
    if (byId("review-page").hidden) this.#open("scores-page");
    byId("show-ledger").ariaPressed = "true";
  }

  #open(page: string | null): void {
    if (page === "review-page") void this.#review.start();
    for (const tab of tabs) {
      const id = tab.getAttribute("aria-controls") ?? "";
      tab.ariaPressed = String(id === page);
      byId(id).hidden = id !== page;
    }
    this.showSoon();
  }

  /** After the next frame, which is the board's. */
  showSoon(): void {
    byId("ledger").ariaBusy = "true";
    afterFrame(this.#show);
  }

  readonly #show = (): void => {
    const { engine, events, latest, view } = this.table.match;
    const projected = preferences.projected && view.phase !== "over";
    this.#players.show(projected ? engine.request("projection") : undefined);
    const logged = events.filter(isLogged);
    this.#log.show(logged);
    byId("no-log").hidden = logged.length > 0;
    if (!byId("scores-page").hidden) this.#sheet.show(projected);
    byId("outlook").hidden = view.phase === "over";
    byId("show-review").hidden = latest.phase !== "over";
    byId("ledger").ariaBusy = "false";
  };
}
