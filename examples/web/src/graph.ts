// The lead that each player could expect, over the course of a game.
import type { Point, ReviewedPlay } from "carcassonne";
import { makeSvg } from "./dom.js";
import { say } from "./language.js";
import type { Table } from "./panel.js";

const [width, height, margin] = [340, 130, 10];

/** The plays come in the game's order. Those that are `marked` get a dot on their player's line. */
export function leadGraph({ art, match }: Table, plays: ReviewedPlay[], marked: ReviewedPlay[]) {
  const widest = Math.max(1, ...plays.flatMap(({ leads }) => leads.map(Math.abs)));
  const most = Math.ceil(widest / 10) * 10;
  const pointOf = ({ drawn, leads }: ReviewedPlay, player: number): Point => [
    margin + ((width - 2 * margin) * drawn) / match.latest.drawn,
    height / 2 - ((height / 2 - margin) * (leads[player] ?? 0)) / most,
  ];
  // A dark line under each coloured one keeps white and yellow visible.
  const lines = match.seats.flatMap((_, player) => {
    const points = plays.map((play) => pointOf(play, player)).join(" ");
    const line = makeSvg("polyline", { points, stroke: art.colour(player) });
    return [makeSvg("polyline", { points, class: "casing" }), line];
  });
  const dots = marked.map((play) => {
    const [cx, cy] = pointOf(play, play.player);
    return makeSvg("circle", { cx, cy, r: 4, fill: art.colour(play.player) });
  });
  const viewBox = `0 0 ${width} ${height}`;
  return makeSvg(
    "svg",
    { class: "graph", viewBox, role: "img", "aria-label": say("review.graph") },
    makeSvg("line", { x1: 0, x2: width, y1: height / 2, y2: height / 2 }),
    makeSvg("text", { x: 4, y: margin + 3 }, `+${most}`),
    makeSvg("text", { x: 4, y: height - margin + 4 }, `−${most}`),
    ...lines,
    ...dots,
  );
}
