#include "jcz/names.hpp"

#include <carcassonne/embedded/base_jcloisterzone.hpp>
#include <carcassonne/embedded/jcloisterzone_tiles.hpp>

#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace carcassonne::jcz {

Names::Names(const Catalog& catalog) {
  add_file(base_name, embedded::base_jcloisterzone);
  add_file(base_name, embedded::jcloisterzone_tiles);
  for (const Expansion& expansion : catalog.expansions()) {
    if (expansion.jcloisterzone.empty()) continue;
    try {
      add_file(expansion.name, expansion.jcloisterzone);
    } catch (const InputError& error) {
      throw ModuleError(formatted("expansion {}: jcloisterzone.json: {}", in_quotes(expansion.name),
                                  error.what()));
    }
  }
}

void Names::add_file(std::string_view expansion, std::string_view text) {
  const JsonView file(*files_.emplace_back(std::make_shared<const Json>(parse_json(text))));
  file.require_format("carcassonne-jcloisterzone", 1, "a list of JCloisterZone's names");
  file.allow_keys({"format",
                   "version",
                   "sets",
                   "options",
                   "options_from_6",
                   "elements",
                   "rules",
                   "ignored_rules",
                   "sources",
                   "tokens",
                   "foreign_assertions",
                   "starts",
                   "pieces",
                   "features",
                   "old_locations",
                   "messages",
                   "confirmations",
                   "unasked",
                   "same_meeple",
                   "after_commit",
                   "uncounted",
                   "tiles",
                   "contents",
                   "second_edition"});
  for (const auto& [key, table] : file.members()) {
    if (table.json().is_array())
      for (const JsonView item : table.items()) tables_[key].push_back({expansion, {}, item});
    if (table.json().is_object())
      for (const auto& [name, ours] : table.members())
        tables_[key].push_back({expansion, name, ours});
  }
  for (const Row& row : tables_["sets"]) row.ours.allow_keys({"options", "absent", "implies"});
  for (const Row& row : tables_["elements"])
    row.ours.allow_keys({"count", "flag", "on", "off", "second_pile"});
  for (const Row& row : tables_["rules"]) row.ours.allow_keys({"element", "default", "values"});
  for (const Row& row : tables_["messages"])
    row.ours.allow_keys({"type", "when", "choice", "value", "word", "words", "answer", "follows",
                         "any_time", "confirmed", "offered", "counts", "phase"});
}

const std::vector<Names::Row>& Names::rows(std::string_view table) const {
  static const std::vector<Row> none;
  const auto found = tables_.find(table);
  return found == tables_.end() ? none : found->second;
}

std::optional<JsonView> Names::find(std::string_view table, std::string_view name) const {
  std::vector<JsonView> alike;
  for (const Row& row : rows(table)) {
    if (row.name == name) return row.ours;
    if (same_name(row.name, name)) alike.push_back(row.ours);
  }
  return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

JsonView Names::look_up(std::string_view table, std::string_view what, std::string_view name,
                        JsonView place) const {
  if (const auto found = find(table, name)) return *found;
  std::vector<std::string> known;
  for (const Row& row : rows(table)) known.emplace_back(row.name);
  place.fail(unknown_name(what, name, known));
}

bool Names::lists(std::string_view table, std::string_view name) const {
  return std::ranges::any_of(rows(table),
                             [name](const Row& row) { return same_name(row.ours.text(), name); });
}

}  // namespace carcassonne::jcz
