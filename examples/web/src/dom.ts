// Elements are built from nodes and strings, never from markup, so users' text stays text.
import type { Point } from "carcassonne";

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page lacks #${id}`);
  return element as Type;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeSvg(tag: string, attributes: object, ...children: (Node | string)[]): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Positions an element on the board, in tiles. */
export function put<Type extends HTMLElement>(element: Type, [x, y]: Point): Type {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/** The cell in which `put` has positioned an element. */
export function cellOf({ style }: HTMLElement): Point {
  const along = (axis: string) => Math.floor(Number(style.getPropertyValue(axis)));
  return [along("--x"), along("--y")];
}

/** "big-follower" becomes "Big follower". */
export function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[-_]/g, " ");
}

export type Group<Item> = [Item, ...Item[]];

/** The groups come in the order of their first items. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function download(text: string, name = "carcassonne.json", type = "application/json"): void {
  make("a", { href: `data:${type},${encodeURIComponent(text)}`, download: name }).click();
}

/** Shows what went wrong, until the next click. */
export function complain(problem: unknown): void {
  const message = byId("message");
  message.textContent = problem instanceof Error ? problem.message : String(problem);
  message.hidden = false;
  addEventListener("click", () => (message.hidden = true), { once: true, capture: true });
}
