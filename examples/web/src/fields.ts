// The parts that the forms and lists about rules share.
import { make } from "./dom.js";

/** A title with a line of help under it. */
export function described(title: string, help: string): HTMLElement {
  return make("span", { className: "described" }, title, " ", make("small", {}, help));
}

/** A group that stays shut until it is wanted. `setTally` writes beside its title. */
export function fold(title: string, ...content: Element[]): HTMLDetailsElement {
  const summary = make("summary", {}, title, " ", make("small", { className: "tally" }));
  return make("details", { className: "fold" }, summary, make("div", {}, ...content));
}

export function setTally(group: Element, text: string): void {
  group.querySelector(".tally")?.replaceChildren(text);
}
