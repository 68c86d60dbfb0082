#include "record/rule_versions.hpp"

#include "support/text.hpp"

namespace carcassonne {
namespace {

int recorded_version(const Record& record, std::string_view expansion) {
  for (const auto& [name, version] : record.rules)
    if (same_name(name, expansion)) return version;
  return 1;
}

}  // namespace

std::map<std::string, int> rule_versions(const Ruleset& ruleset) {
  std::map<std::string, int> versions;
  for (const std::string& name : ruleset.config().expansions)
    versions[name] = ruleset.catalog().at(name).version;
  return versions;
}

std::string changed_rules(const Record& record, const Ruleset& ruleset) {
  std::vector<std::string> changes;
  for (const auto& [name, version] : rule_versions(ruleset))
    if (const int recorded = recorded_version(record, name); recorded != version)
      changes.push_back(
          formatted("the game was played under version {} of the rules of {}, and this program "
                    "has version {}",
                    recorded, in_quotes(name), version));
  return join(changes, "; ");
}

std::vector<int> final_scores_of(State state) {
  state.finish();
  return state.scores();
}

std::vector<std::string> load_warnings(const Record& record, const State& last) {
  const std::string changes = changed_rules(record, last.ruleset());
  std::vector<std::string> warnings;
  const auto compare = [&](std::string_view what, const std::vector<int>& stored,
                           const std::vector<int>& found) {
    if (stored != found)
      warnings.push_back(formatted("the {} are now [{}], where the record has [{}]{}{}", what,
                                   join(found), join(stored), changes.empty() ? "" : "; ",
                                   changes));
  };
  const auto& final = record.expect.final;
  const auto so_far = record.turns.empty() ? std::nullopt : record.turns.back().expect.scores;
  if (final) compare("scores after final scoring", *final, final_scores_of(last));
  if (so_far && warnings.empty()) compare("scores", *so_far, last.scores_before_final());
  if (!final && !so_far && !changes.empty())
    warnings.push_back("the record stores no scores, and they may have changed: " + changes);
  for (const TileSet& set : record.config.tile_sets)
    if (set.origin.lost_borders)
      warnings.push_back(formatted(
          R"(the record has no "rules", so it is read as a save of release 1.0, in which the fields of {} border no city unless they have "borders"; add "rules": {{}} if it is newer)",
          in_quotes(set.name)));
  return warnings;
}

}  // namespace carcassonne
