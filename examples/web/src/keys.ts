// The keyboard. Most keys press a button, and so do nothing while it is absent or disabled.
import type { Point } from "carcassonne";
import type { Camera } from "./camera.js";
import { byId, cellOf } from "./dom.js";

const buttons: Record<string, string> = {
  r: "rotate",
  p: "pass",
  h: "suggest",
  u: "undo",
  f: "fit",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  ",": "back",
  ".": "forward",
  home: "to-start",
  end: "to-end",
};

const arrows: Record<string, Point> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const panStep = 80;

function markerToward([x, y]: Point): HTMLElement | undefined {
  const markers = [...byId("markers").querySelectorAll<HTMLElement>(".cell, .spot")];
  const from = markers.find((marker) => marker === document.activeElement);
  if (!from) return markers.find((marker) => marker.matches(".chosen")) ?? markers[0];
  const costs = markers.map((marker) => {
    const [dx, dy] = [marker.offsetLeft - from.offsetLeft, marker.offsetTop - from.offsetTop];
    const ahead = dx * x + dy * y;
    return ahead > 0 ? ahead + 2 * Math.abs(dx * y - dy * x) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : markers[costs.indexOf(least)];
}

function nextTab(): HTMLElement | undefined {
  const tabs = [...byId("tabs").querySelectorAll<HTMLElement>(".tab")];
  return tabs[tabs.findIndex(({ ariaPressed }) => ariaPressed === "true") + 1] ?? tabs[0];
}

export function listenToKeys(camera: Camera): void {
  byId("markers").addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(":focus-visible"))
      camera.reveal([cellOf(target)]);
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (event.target instanceof HTMLSelectElement) return;
    const arrow = arrows[event.key.toLowerCase()];
    const button = buttons[event.key.toLowerCase()];
    if (arrow && event.shiftKey) camera.pan([-arrow[0] * panStep, -arrow[1] * panStep]);
    else if (arrow) markerToward(arrow)?.focus({ preventScroll: true });
    else if (event.key.toLowerCase() === "t") nextTab()?.click();
    else if (button) document.getElementById(button)?.click();
    else return;
    event.preventDefault();
  });
}
