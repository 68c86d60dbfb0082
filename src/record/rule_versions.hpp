// Which rules a record was played under, and whether today's give the same scores.
#pragma once

#include <carcassonne/play/record.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne {

// The version of each expansion in play, for a record's `rules`.
std::map<std::string, int> rule_versions(const Ruleset& ruleset);

// Names each expansion whose version is not the record's. Empty if there is none.
std::string changed_rules(const Record& record, const Ruleset& ruleset);

// The scores after final scoring of a copy of the position.
std::vector<int> final_scores_of(State state);

// What to tell a user who has loaded the record. `last` is the position after its last entry.
std::vector<std::string> load_warnings(const Record& record, const State& last);

}  // namespace carcassonne
