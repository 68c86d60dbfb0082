// The list of the rules of the game on screen.
import type { RuleOption } from "carcassonne";
import { byId, groupBy, make } from "./dom.js";
import { described, fold } from "./fields.js";
import { say } from "./language.js";
import type { Match } from "./match.js";
import { isShown, valueTitle } from "./options.js";

const list = (items: Element[]) => make("ul", {}, ...items.map((item) => make("li", {}, item)));

const optionItem = (option: RuleOption) =>
  described(`${option.title}: ${valueTitle(option)}`, option.help);

export function showRules({ engine, ruleset, atTable }: Match): void {
  const expansions = engine
    .request("expansions")
    .expansions.filter(({ name }) => ruleset.expansions.includes(name));
  const ownSets = (engine.request("save").record?.["tile_sets"] ?? []) as { name: string }[];
  const count = ruleset.tiles.reduce((sum, { copies }) => sum + copies, 0);
  const options = ruleset.options.filter(isShown);
  const byHeading = (some: RuleOption[]) => [...groupBy(some, ({ heading }) => heading)];
  const changed = byHeading(options.filter((option) => option.value !== option.default));

  byId("rules-list").replaceChildren(
    make(
      "p",
      {},
      say(expansions.length + ownSets.length > 0 ? "rules.with" : "rules.base", { count }),
    ),
    list([
      ...expansions.map(({ title, summary }) => described(title, summary)),
      ...ownSets.map(({ name }) => described(name, say("rules.own"))),
      ...(atTable ? [described(say("setup.table"), say("setup.table.help"))] : []),
    ]),
    ...changed.flatMap(([heading, group]) => [
      make("h3", {}, say("rules.changed", { heading })),
      list(group.map(optionItem)),
    ]),
    make("h3", {}, say("rules.all")),
    ...byHeading(options).map(([heading, group]) => fold(heading, list(group.map(optionItem)))),
  );
  byId<HTMLDialogElement>("rules").showModal();
}
