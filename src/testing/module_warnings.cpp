#include "testing/module_warnings.hpp"

#include <carcassonne/pictures.hpp>
#include <carcassonne/play/language.hpp>
#include <carcassonne/testing.hpp>

#include <set>

#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "support/text.hpp"

namespace carcassonne::testing {
namespace {

// The entries of the art that name nothing in the game, as their section and their name.
std::set<std::pair<std::string, std::string>> unused_art(const Ruleset& rules, const Json& art) {
  std::set<std::pair<std::string, std::string>> unused;
  const auto look_through = [&](std::string_view part, const auto& things) {
    if (const auto looks = JsonView(art).find(part))
      for (const auto& look : looks->members())
        if (index_of(things.find(look.first)) < 0) unused.emplace(part, look.first);
  };
  look_through("features", rules.features());
  look_through("icons", rules.icons());
  look_through("pieces", rules.pieces());
  look_through("figures", rules.figures());
  look_through("tokens", rules.tokens());
  look_through("markers", rules.markers());
  return unused;
}

void doubt_art(const Ruleset& rules, const Expansion& expansion,
               std::vector<std::string>& warnings) {
  // Options may leave a thing out of play, and so may a larger number of players.
  if (expansion.art.empty() || !rules.config().options.empty()) return;
  const Json art = parse_json(expansion.art);
  auto unused = unused_art(rules, art);
  if (!unused.empty() && rules.players() > 2) {
    Config for_two = rules.config();
    for_two.players = 2;
    const auto unused_by_two = unused_art(*Ruleset::make(for_two, rules.catalog()), art);
    std::erase_if(unused, [&](const auto& entry) { return !unused_by_two.contains(entry); });
  }
  for (const auto& [part, name] : unused)
    warnings.push_back(formatted("the art of {} has {} under {}, but the game has no such thing",
                                 in_quotes(expansion.name), in_quotes(name), in_quotes(part)));
}

void doubt_methods(const Expansion& expansion, std::vector<std::string>& warnings) {
  const auto letters = [](std::string_view name) {
    std::string kept = lower_case(name);
    std::erase(kept, '_');
    return kept;
  };
  for (const std::string& method : expansion.other_methods) {
    if (std::ranges::count(hook_names, method) > 0 || method == "after_setup") continue;
    const auto distance = [&](std::string_view hook) {
      return edit_distance(letters(method), letters(hook));
    };
    const auto* const nearest = std::ranges::min_element(hook_names, {}, distance);
    // The module's own helper may well be called offer_steps when it has the hook offer_actions.
    const bool near = distance(*nearest) <= 2 || method.starts_with("on_");
    const std::string warning = formatted(
        "the method {} of {} is not a hook, so the engine never calls it; did you mean {}?", method,
        in_quotes(expansion.name), *nearest);
    if (near && !expansion.hooks.at(nearest - hook_names.begin()) &&
        std::ranges::count(warnings, warning) == 0)
      warnings.push_back(warning);
  }
}

// A module may rely on may_restrict() as a filter, and then objects to all other tiles or to none.
// If it tells their placements apart, it has a rule for them that is never applied.
void doubt_restrictions(const std::shared_ptr<const Ruleset>& rules, const Module& module,
                        std::vector<std::string>& warnings) {
  constexpr int games = 3;
  bool allows_some = false;
  std::string unheard;
  Random random(0);
  for (int game = 0; game < games; ++game)
    for (State state(rules); !state.over(); state.apply_unchecked(state.random_move(random))) {
      if (state.phase() != Phase::place) continue;
      const TileType& type = rules->tiles()[state.tile_in_hand()];
      if (module.may_restrict(type)) continue;
      for (const Move move : state.legal_moves()) {
        if (move == Move::pass()) continue;
        const Objection reason =
            module.object_to_placement(state, {type, move.at(), move.rotation()});
        allows_some |= reason == no_objection;
        if (reason != no_objection && unheard.empty())
          unheard = formatted(
              "may_restrict() is false for the tile {}, so this objection to it is never heard: {}",
              in_quotes(type.name), reason);
      }
    }
  if (allows_some && !unheard.empty()) warnings.push_back(unheard);
}

// A language is asked for only if a module of the author's has it, and a tile set has no catalog.
void doubt_texts(const std::shared_ptr<const Ruleset>& rules, std::vector<std::string>& warnings) {
  if (!rules->config().tile_sets.empty()) return;
  std::set<std::string_view> wanted;
  for (const std::string& name : rules->config().expansions) {
    const Expansion& expansion = rules->catalog().at(name);
    if (expansion.bundled) continue;
    wanted.insert("en");
    for (const TextFile& file : expansion.texts) wanted.insert(file.language);
  }
  for (const std::string_view language : wanted) {
    std::vector<std::string> keys = missing_texts(rules, language);
    // In a language that the engine lacks, the module answers only for its own keys.
    if (!has_language(language))
      std::erase_if(keys, [](const auto& key) { return english().has(key); });
    std::ranges::transform(keys, keys.begin(), json_string);
    if (!keys.empty())
      warnings.push_back(formatted("texts/{}.json lacks the keys {}", language, join(keys)));
  }
}

}  // namespace

void check_art(const Ruleset& ruleset) { tile_svg(ruleset, ruleset.start_layout().front().tile); }

std::vector<std::string> module_warnings(const std::shared_ptr<const Ruleset>& ruleset) {
  std::vector<std::string> warnings;
  for (const std::string& name : ruleset->config().expansions) {
    doubt_art(*ruleset, ruleset->catalog().at(name), warnings);
    doubt_methods(ruleset->catalog().at(name), warnings);
  }
  for (const Module* const module :
       detail::Access::compiled(*ruleset).modules_with(Hook::object_to_placement)) {
    try {
      doubt_restrictions(ruleset, *module, warnings);
    } catch (const std::exception&) {
      continue;  // it was asked about a tile that it had ruled out, and may refuse that
    }
  }
  doubt_texts(ruleset, warnings);
  return warnings;
}

}  // namespace carcassonne::testing
