// The parts of a record as JSON, for formats that hold them too.
#pragma once

#include <carcassonne/play/record.hpp>

#include "core/tile_set_json.hpp"
#include "support/json.hpp"

namespace carcassonne {

inline constexpr std::string_view record_format = "carcassonne-game";
inline constexpr int record_version = 1;

Record read_record(JsonView json);
Json record_json(const Record& record);

// The keys `players`, `expansions`, `options` and `tile_sets` of an object.
Config read_config(JsonView json);
void write_config(const Config& config, Json& json);

// The value of an option: text, a whole number, true or false.
std::string read_option(JsonView json);

// The keys `kind` and `player` of an object.
Move read_interruption(JsonView json);

Entry read_entry(JsonView json);
Json entry_json(const Entry& entry);

ChoiceValue read_choice_value(JsonView json);
Json choice_value_json(const ChoiceValue& value);

// A seed above 2^53 is a decimal string, because JavaScript would round it as a number.
std::uint64_t read_seed(JsonView json);
Json seed_json(std::uint64_t seed);

Counts read_counts(JsonView json);

// The keys `over`, `points`, `pieces`, `figures` and `markers` of an object.
PositionFacts read_position_facts(JsonView json);
void write_position_facts(const PositionFacts& facts, Json& json);

// The `reason` of an entry that is refused as a whole, and so has no RefusalCode.
inline constexpr std::string_view other_reason = "other";

}  // namespace carcassonne
