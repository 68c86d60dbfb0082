// The table of scores, by kind and by player. Each row opens into the lines that it sums.
import type { ScoreSheet } from "carcassonne";
import { byId, make } from "./dom.js";
import { say } from "./language.js";
import { lighting } from "./light.js";
import { lineOf } from "./log.js";
import type { Table } from "./panel.js";

export class Sheet {
  readonly #opened = new Set<string>();

  constructor(private readonly table: Table) {}

  show(projected: boolean): void {
    const { art, match } = this.table;
    const { totals, rows, remarks } = match.engine.request("score_sheet", { projected });
    const players = totals.map((_, player) =>
      make("th", { scope: "col", title: match.title(player) }, art.player(player)),
    );
    const total = make("th", { scope: "row" }, say("scores.total"));
    const sums = totals.map((sum) => make("td", {}, String(sum)));
    byId("sheet").replaceChildren(
      make("caption", {}, projected ? say("scores.if") : ""),
      make(
        "thead",
        {},
        make("tr", {}, make("th", { scope: "col" }, say("scores.kind")), ...players),
        make("tr", { className: "total" }, total, ...sums),
      ),
      ...rows.map((row) => this.#row(row)),
      make("tfoot", {}, this.#across(remarks.map((remark) => lineOf(this.table, remark)))),
    );
  }

  #row({ source, title, points, lines }: ScoreSheet["rows"][number]): Element {
    const toggle = make("button", {}, title);
    const cells = points.map((sum) => make("td", {}, sum === 0 ? "–" : String(sum)));
    const summary = make("tr", {}, make("th", { scope: "row" }, toggle), ...cells);
    const body = make("tbody", {}, summary);
    const fill = () => {
      const open = this.#opened.has(source);
      toggle.ariaExpanded = String(open);
      summary.nextSibling?.remove();
      if (!open) return;
      const byPlayer = lines.toSorted((a, b) => (a.player ?? 0) - (b.player ?? 0));
      const late = say("scores.final");
      body.append(
        this.#across(byPlayer.map((line) => lineOf(this.table, line, line.final ? late : ""))),
      );
    };
    toggle.onclick = () => {
      if (!this.#opened.delete(source)) this.#opened.add(source);
      fill();
    };
    lighting(
      this.table,
      toggle,
      lines.flatMap(({ spots }) => spots),
    );
    fill();
    return body;
  }

  #across(lines: Element[]): Element {
    return make("tr", {}, make("td", { colSpan: this.table.match.seats.length + 1 }, ...lines));
  }
}
