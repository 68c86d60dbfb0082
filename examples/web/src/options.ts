// The options for a new game. The engine describes them, and judges each value.
import type { Config, Engine, RuleOption } from "carcassonne";
import { byId, groupBy, make } from "./dom.js";
import { described, fold, setTally } from "./fields.js";
import { say } from "./language.js";
import { Layer } from "./layer.js";

// The order of the seats says who begins.
export const isShown = ({ name }: RuleOption) => name !== "first_player";

/** An option's value, as people read it. */
export function valueTitle({ value, words, word_titles }: RuleOption): string {
  return word_titles?.[words?.indexOf(value) ?? -1] ?? value;
}

function control({ name, words, word_titles }: RuleOption): HTMLInputElement | HTMLSelectElement {
  if (!words) return make("input", { name, inputMode: "numeric", autocomplete: "off" });
  if (words.length === 2 && words.includes("true") && words.includes("false"))
    return make("input", { name, type: "checkbox" });
  const option = (value: string, at: number) =>
    make("option", { value }, word_titles?.[at] ?? value);
  return make("select", { name }, ...words.map(option));
}

export class Options {
  /** What the player has set. It may hold options that are not on offer now. */
  wanted: Record<string, string> = {};
  /** Those of them that are on offer, and that the engine takes. */
  accepted: Record<string, string> = {};
  #groups?: Layer<string>;
  #fields = new Map<Element, Layer<RuleOption>>();

  constructor(private readonly engine: Engine) {}

  /** Forgets the fields, so that the next update words them and fills them afresh. */
  clear(): void {
    this.#groups = new Layer(byId("options"), (heading: string) => fold(heading));
    this.#fields.clear();
  }

  /** Offers the options that those rules have. Throws if the engine refuses the rules or a value. */
  update(config: Config): void {
    this.accepted = {};
    let offered = this.#offeredWith(config, {});
    let refusal: unknown;
    // One option may take others away or bring them, and the engine lists it before those.
    const untried = new Map(Object.entries(this.wanted));
    for (let next; (next = offered.find(({ name }) => untried.has(name)));) {
      const options = { ...this.accepted, [next.name]: untried.get(next.name) ?? "" };
      untried.delete(next.name);
      try {
        offered = this.#offeredWith(config, options);
        this.accepted = options;
      } catch (error) {
        const { title, lowest = 0, highest = 0 } = next;
        const typed = Number(this.wanted[next.name]);
        const inRange =
          next.words || (Number.isInteger(typed) && typed >= lowest && typed <= highest);
        const reason = inRange ? (error as Error).message : say("setup.range", { lowest, highest });
        refusal ??= new Error(`${title}: ${reason}`);
      }
    }
    this.#show(offered.filter(isShown));
    if (refusal) throw refusal;
  }

  #offeredWith(config: Config, options: Record<string, string>): RuleOption[] {
    const game = "options"; // apart from the one in play
    this.engine.request("new", { ...config, game, options });
    return this.engine.request("ruleset", { game }).options;
  }

  #show(offered: RuleOption[]): void {
    const groups = groupBy(offered, ({ heading }) => heading);
    const tally = (options: RuleOption[]) => {
      const count = options.filter((option) => option.value !== option.default).length;
      return count > 0 ? say("setup.changed", { count }) : "";
    };
    this.#groups?.show([...groups.keys()]);
    for (const [index, options] of [...groups.values()].entries()) {
      const group = byId("options").children[index] as HTMLElement;
      const fields =
        this.#fields.get(group) ??
        new Layer(group.lastElementChild as HTMLElement, (each: RuleOption) => this.#field(each));
      this.#fields.set(group, fields);
      // Without the value, so that a field outlasts its own change and keeps the focus.
      fields.show(options.map((option) => ({ ...option, value: "" })));
      setTally(group, tally(options));
    }
    setTally(byId("more"), tally(offered));
  }

  #field(option: RuleOption): Element {
    const { name, title, help, default: usual } = option;
    const field = control(option);
    const box = field.type === "checkbox" ? (field as HTMLInputElement) : undefined;
    if (box) box.checked = (this.wanted[name] ?? usual) === "true";
    else field.value = this.wanted[name] ?? usual;
    field.oninput = () => {
      const value = box ? String(box.checked) : field.value.trim() || usual;
      if (value === usual) delete this.wanted[name];
      else this.wanted[name] = value;
    };
    if (!box) field.onblur = () => (field.value = this.wanted[name] ?? usual);
    return make("label", {}, described(title, help), field);
  }
}
