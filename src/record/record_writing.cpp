#include <carcassonne/play/notation.hpp>

#include "core/metadata.hpp"
#include "core/tile_set_json.hpp"
#include "record/record_json.hpp"
#include "support/json_building.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

Json option_json(const std::string& value) {
  if (value == "true" || value == "false") return value == "true";
  const int number = whole_number<int>(value).value_or(0);
  return std::to_string(number) == value ? Json(number) : Json(value);
}

Json board_items_json(const std::vector<BoardItem>& items, const char* kind) {
  return list(items, [kind](const BoardItem& item) {
    Json json = object(kind, item.name);
    put_if_any(json, "player", item.player);
    if (item.at) json["at"] = position_json(*item.at);
    put_if_any(json, "on", item.on);
    put_if_any(json, "label", item.label);
    if (item.count != 1) json["count"] = item.count;
    return json;
  });
}

Json expectation_json(const Expectation& expect) {
  Json json = object_for(4);
  if (expect.illegal) json["illegal"] = true;
  put_if_any(json, "reason", expect.reason);
  put_if_any(json, "player", expect.player);
  put_if_any(json, "placements", expect.placements);
  put_if_any(json, "spots", expect.spots);
  put_if_any(json, "scores", expect.scores);
  put_if_any(json, "remaining", expect.remaining);
  put_if_any(json, "tokens", expect.tokens);
  put_if_any(json, "supply", expect.supply);
  write_position_facts(expect.position, json);
  return json;
}

Json interruption_json(const Interruption& interruption) {
  const Move move = interruption.move;
  Json json = object("kind", name_of(move.kind()));
  if (move.kind() == MoveKind::resign) json["player"] = move.player();
  json["after"] = interruption.after;
  return json;
}

std::string secret_text(const std::array<std::uint8_t, 16>& secret) {
  std::string text;
  for (const int byte : secret) text += formatted("{:02x}", byte);
  return text;
}

}  // namespace

void write_position_facts(const PositionFacts& facts, Json& json) {
  put_if_any(json, "over", facts.over);
  put_if_any(json, "points", facts.points);
  if (facts.pieces) json["pieces"] = board_items_json(*facts.pieces, "piece");
  if (facts.figures) json["figures"] = board_items_json(*facts.figures, "figure");
  if (facts.markers) json["markers"] = board_items_json(*facts.markers, "marker");
}

Json seed_json(std::uint64_t seed) {
  constexpr std::uint64_t largest_exact_double = std::uint64_t{1} << 53;
  return seed > largest_exact_double ? Json(std::to_string(seed)) : Json(seed);
}

Json choice_value_json(const ChoiceValue& value) {
  Json json;
  switch (value.kind) {
    case ChoiceValue::Kind::pass: break;
    case ChoiceValue::Kind::flag: return value.number != 0;
    case ChoiceValue::Kind::number: return value.number;
    case ChoiceValue::Kind::word: return value.word;
    case ChoiceValue::Kind::list:
      json = Json::array();
      for (const ChoiceValue& item : value.items) json.push_back(choice_value_json(item));
      break;
    case ChoiceValue::Kind::spot:
      if (!value.word.empty() || !value.with_word.empty()) json["at"] = position_json(value.at);
      put_if_any(json, "on", value.word);
      put_if_any(json, "word", value.with_word);
      put_if_any(json, "piece", value.piece);
      if (value.player) json["player"] = *value.player;
      break;
  }
  return json;
}

Json entry_json(const Entry& entry) {
  Json json = object_for(7);
  if (entry.undo > 0) json["undo"] = entry.undo;
  if (entry.reload) json["reload"] = true;
  put_if_any(json, "tile", entry.tile);
  if (entry.discard) json["discard"] = true;
  if (entry.at) {
    json["at"] = position_json(*entry.at);
    json["rotation"] = degrees(entry.rotation);
  }
  put_if_any(json, "piece", entry.piece);
  put_if_any(json, "on", entry.on);
  for (const auto& [key, value] : entry.choices) json[key] = choice_value_json(value);
  put_if_any(json, "double_turn", entry.double_turn);
  put_if_any(json, "free_order", entry.free_order);
  if (!entry.interruptions.empty())
    json["interruptions"] = list(entry.interruptions, interruption_json);
  put_if_any(json, "pending", entry.pending);
  if (entry.expect != Expectation{}) json["expect"] = expectation_json(entry.expect);
  return json;
}

void write_config(const Config& config, Json& json) {
  json["players"] = config.players;
  json["expansions"] = config.expansions;
  for (const auto& [name, value] : config.options) json["options"][name] = option_json(value);
  for (const TileSet& set : config.tile_sets) json["tile_sets"].push_back(tile_set_json(set));
}

Json record_json(const Record& record) {
  Json json = object_for(16);
  json["format"] = record_format;
  json["version"] = record_version;
  put_if_any(json, "name", record.name);
  put_if_any(json, "source", record.source);
  put_if_any(json, "rule", record.rule);
  put_if_any(json, "tags", record.tags);
  write_config(record.config, json);
  // Without this key, a save's tile sets are read as an earlier release read them.
  if (!record.rules.empty() || !record.config.tile_sets.empty()) json["rules"] = record.rules;
  put_if_any(json, "seats", record.seats);
  put_if_any(json, "names", record.names);
  if (const std::string metadata = checked_metadata(record.metadata); !metadata.empty())
    json["metadata"] = parse_json(metadata);
  if (record.seed)
    json["seed"] = seed_json(*record.seed);
  else if (record.secret)
    json["secret"] = secret_text(*record.secret);
  put_if_any(json, "draw_order", record.draw_order);
  Json& turns = json["turns"] = Json::array();
  for (const Entry& entry : record.turns) turns.push_back(entry_json(entry));
  if (record.expect != FinalExpectation{}) {
    Json& expect = json["expect"];
    put_if_any(expect, "final", record.expect.final);
    put_if_any(expect, "tokens", record.expect.tokens);
    put_if_any(expect, "winners", record.expect.winners);
    put_if_any(expect, "points", record.expect.points);
  }
  return json;
}

std::string to_json(const Record& record) { return readable_json(record_json(record)); }

std::string to_json_line(const Record& record) { return compact_json(record_json(record)) + '\n'; }

}  // namespace carcassonne
