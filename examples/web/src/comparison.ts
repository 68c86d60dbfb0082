// One reviewed play, drawn on the board of its time beside the better one.
import type { ReviewedPlay } from "carcassonne";
import { byId, make, put } from "./dom.js";
import { language, say } from "./language.js";
import { showPanel, showPrompt, type Table } from "./panel.js";
import { sketchesOf, wordsOf } from "./sketch.js";

type Side = "played" | "best";

const inTenths = (points: number) =>
  points.toLocaleString(language(), { maximumFractionDigits: 1 });

export function compare(table: Table, reviewed: ReviewedPlay): void {
  const { camera, match } = table;
  table.travel(() => match.goTo(reviewed.steps_back));

  function onBoard(side: Side) {
    const sketches = sketchesOf(table, reviewed[side]);
    for (const { element } of sketches) element.classList.add(side);
    sketches[0]?.element.append(make("b", {}, say(`review.${side}`)));
    return sketches;
  }

  function card(side: Side, front: Side): HTMLElement {
    const close = sketchesOf(table, reviewed[side]).slice(0, 1);
    const face = close.map(({ element }) =>
      make("span", { className: "face" }, put(element, [0, 0])),
    );
    const words = make("span", {}, make("b", {}, say(`review.${side}`)), wordsOf(reviewed[side]));
    const [className, ariaPressed] = [`comparison ${side}`, String(side === front)];
    const properties = { id: side, className, ariaPressed, onclick: () => show(side) };
    return make("button", properties, ...face, words);
  }

  // Where both plays use one cell, only the one in front is drawn there.
  function show(front: Side): void {
    const ahead = onBoard(front);
    const behind = onBoard(front === "best" ? "played" : "best").filter(({ at }) =>
      ahead.every((other) => String(other.at) !== String(at)),
    );
    const [loss, error] = [inTenths(reviewed.loss), inTenths(reviewed.error)];
    const leave = () => table.travel(() => match.toEnd());
    showPanel({
      hint: [say("review.loss", { loss, error })],
      actions: [card("played", front), card("best", front)],
      commands: [make("button", { onclick: leave }, say("review.leave"))],
    });
    byId("sketches").append(...[...behind, ...ahead].map(({ element }) => element));
    const cells = [...behind, ...ahead].map(({ at }) => at);
    camera.follow([...match.view.board.map(({ at }) => at), ...cells]);
    camera.attendTo(cells);
  }

  const player = match.title(reviewed.player);
  showPrompt(table, say("review.play", { tile: reviewed.drawn, player }));
  byId("show-ledger").ariaPressed = "false"; // on a phone, the board needs the room
  show("best");
}
