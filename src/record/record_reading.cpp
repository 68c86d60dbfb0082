#include <carcassonne/play/notation.hpp>

#include <charconv>

#include <nlohmann/json.hpp>

#include "core/metadata.hpp"
#include "core/tile_set_json.hpp"
#include "record/record_json.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

std::string read_name(JsonView json) {
  if (json.text().empty()) json.fail_expecting("a name");
  return json.text();
}

std::string read_reason(JsonView json) {
  std::vector<std::string> valid{std::string(other_reason)};
  for (int code = index_of(RefusalCode::game_over); code <= index_of(RefusalCode::already_resigned);
       ++code)
    valid.emplace_back(name_of(static_cast<RefusalCode>(code)));
  if (std::ranges::count(valid, json.text()) == 0)
    json.fail(unknown_name("reason", json.text(), valid));
  return json.text();
}

std::vector<BoardItem> read_board_items(JsonView json, std::string_view kind) {
  std::vector<BoardItem> items;
  for (const JsonView given : json.items()) {
    given.allow_keys({kind, "at", "on", "player", "label", "count"});
    BoardItem& item = items.emplace_back(BoardItem{.name = read_name(given[kind])});
    if (given.find("at") || given.find("on")) item.at = read_position(given["at"]);
    if (const auto on = given.find("on")) item.on = read_name(*on);
    if (const auto player = given.find("player"))
      item.player = player->integer(0, limits::players - 1);
    if (const auto label = given.find("label")) item.label = label->text();
    if (const auto count = given.find("count")) item.count = count->integer(1);
  }
  return items;
}

Expectation read_expectation(JsonView json) {
  json.allow_keys({"player", "placements", "spots", "scores", "illegal", "remaining", "tokens",
                   "supply", "reason", "over", "points", "pieces", "figures", "markers"});
  Expectation expect{.position = read_position_facts(json)};
  json.for_each_member([&](std::string_view key, JsonView value) {
    if (key == "player")
      expect.player = value.integer();
    else if (key == "placements")
      expect.placements = value.integer();
    else if (key == "spots")
      expect.spots = value.texts();
    else if (key == "scores")
      expect.scores = value.integers();
    else if (key == "illegal")
      expect.illegal = value.boolean();
    else if (key == "remaining")
      expect.remaining = value.integer();
    else if (key == "reason")
      expect.reason = read_reason(value);
    else if (key == "tokens" || key == "supply")
      (key == "tokens" ? expect.tokens : expect.supply) = read_counts(value);
  });
  if (!expect.reason.empty() && !expect.illegal) json.fail(R"(a "reason" needs "illegal": true)");
  return expect;
}

FinalExpectation read_final_expectation(JsonView json) {
  json.allow_keys({"final", "tokens", "winners", "points"});
  FinalExpectation expect;
  if (const auto final = json.find("final")) expect.final = final->integers();
  if (const auto winners = json.find("winners")) expect.winners = winners->integers();
  if (const auto tokens = json.find("tokens")) expect.tokens = read_counts(*tokens);
  if (const auto points = json.find("points")) expect.points = read_counts(*points);
  return expect;
}

Entry read_undo_or_reload(JsonView json) {
  Entry entry;
  if (const auto undo = json.find("undo")) {
    json.allow_keys({"undo", "expect"});
    entry.undo = undo->integer(1);
  } else {
    json.allow_keys({"reload", "expect"});
    entry.reload = json["reload"].boolean();
    if (!entry.reload) json["reload"].fail_expecting("true");
  }
  if (const auto expect = json.find("expect")) {
    expect->allow_keys({"player", "scores", "remaining", "tokens", "supply", "over", "points",
                        "pieces", "figures", "markers"});
    entry.expect = read_expectation(*expect);
  }
  return entry;
}

// A misspelt key shows as a missing one, so the keys that are there are named too.
[[noreturn]] void fail_missing(JsonView json, const Entry& entry, std::string_view key) {
  std::vector<std::string> others;
  others.reserve(entry.choices.size());
  for (const auto& choice : entry.choices) others.push_back(in_quotes(choice.first));
  json.fail(formatted("the key {} is missing{}", in_quotes(key),
                      others.empty() ? "" : "; the entry has " + join(others)));
}

// An object with neither a place nor a piece is a misspelt `expect`, whose own keys are not at
// fault.
ChoiceValue read_choice(JsonView entry, std::string_view key, JsonView value) {
  if (value.json().is_object() && !value.find("at") && !value.find("on") && !value.find("piece"))
    entry.fail(formatted(R"(unknown key {}; did you mean "expect"?)", in_quotes(key)));
  return read_choice_value(value);
}

std::vector<Interruption> read_interruptions(JsonView json) {
  std::vector<Interruption> interruptions;
  for (const JsonView item : json.items()) {
    item.allow_keys({"kind", "player", "after"});
    interruptions.push_back({read_interruption(item), item["after"].integer(1)});
  }
  return interruptions;
}

std::array<std::uint8_t, 16> read_secret(JsonView json) {
  std::array<std::uint8_t, 16> secret{};
  const std::string& text = json.text();
  // The message leaves the value out, since it may be most of a secret.
  const auto fail = [json] { json.fail("expected 32 hexadecimal digits"); };
  if (text.size() != 2 * secret.size()) fail();
  const char* digits = text.data();
  for (std::uint8_t& byte : secret) {
    if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) fail();
    digits += 2;
  }
  return secret;
}

// True if the tile has a city and a field, and says nothing of what borders what.
bool leaves_borders_implied(const TileSet::Tile& tile) {
  bool has_city = false;
  bool has_field = false;
  for (const TileSet::Segment& segment : tile.segments) {
    if (segment.borders_nothing || !segment.borders.empty()) return false;
    has_city |= same_name(segment.feature, "city");
    has_field |= same_name(segment.feature, "field");
  }
  return has_city && has_field;
}

// A save without the key `rules` was played when a field without `borders` bordered nothing, and
// when a set replaced another only under its exact name. Both must stay so in that game.
void migrate_tile_sets(Config& config) {
  std::vector<std::string> replaceable = config.expansions;
  replaceable.emplace_back(base_name);
  for (TileSet& set : config.tile_sets) {
    for (const std::string& name : replaceable)
      if (same_set_name(set.name, name) && !same_name(set.name, name)) set.name += " (added)";
    for (TileSet::Tile& tile : set.tiles) {
      set.origin.lost_borders |= leaves_borders_implied(tile);
      for (TileSet::Segment& segment : tile.segments)
        segment.borders_nothing = segment.borders.empty() && same_name(segment.feature, "field");
    }
  }
}

}  // namespace

std::uint64_t read_seed(JsonView json) {
  if (!json.json().is_string()) return json.unsigned_integer();
  const auto seed = whole_number<std::uint64_t>(json.text());
  if (!seed)
    json.fail_expecting(
        formatted("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  return *seed;
}

Counts read_counts(JsonView json) {
  Counts counts;
  for (const auto& [name, value] : json.members()) counts.emplace(name, value.integers());
  return counts;
}

PositionFacts read_position_facts(JsonView json) {
  PositionFacts facts;
  json.for_each_member([&](std::string_view key, JsonView value) {
    if (key == "over") facts.over = value.boolean();
    if (key == "points") facts.points = read_counts(value);
    if (key == "pieces") facts.pieces = read_board_items(value, "piece");
    if (key == "figures") facts.figures = read_board_items(value, "figure");
    if (key == "markers") facts.markers = read_board_items(value, "marker");
  });
  return facts;
}

ChoiceValue read_choice_value(JsonView json) {
  using Kind = ChoiceValue::Kind;
  const Json& value = json.json();
  if (value.is_null()) return {};
  if (value.is_boolean()) return {.kind = Kind::flag, .number = static_cast<int>(json.boolean())};
  if (value.is_number()) return {.kind = Kind::number, .number = json.integer()};
  if (value.is_string()) return {.kind = Kind::word, .word = json.text()};
  if (value.is_array()) {
    ChoiceValue list{.kind = Kind::list};
    for (const JsonView item : json.items()) list.items.push_back(read_choice_value(item));
    return list;
  }
  json.allow_keys({"at", "on", "piece", "player", "word"});
  ChoiceValue object{.kind = Kind::spot};
  if (const auto piece = json.find("piece")) object.piece = read_name(*piece);
  if (const auto player = json.find("player"))
    object.player = player->integer(0, limits::players - 1);
  if (const auto word = json.find("word")) object.with_word = read_name(*word);
  const bool has_place = json.find("at") || json.find("on") || json.find("word") || !object.player;
  if (!has_place) return object;
  if (json.find("on") || object.with_word.empty()) object.word = read_name(json["on"]);
  object.at = read_position(json["at"]);
  return object;
}

Move read_interruption(JsonView json) {
  const JsonView kind = json["kind"];
  if (kind.text() == name_of(MoveKind::resign))
    return Move::resign(json["player"].integer(0, limits::players - 1));
  if (const auto player = json.find("player")) player->fail("only a resignation names a player");
  for (const Move move : {Move::skip(), Move::end_game()})
    if (kind.text() == name_of(move.kind())) return move;
  kind.fail_expecting(R"("resign", "skip" or "end_game")");
}

Entry read_entry(JsonView json) {
  if (json.find("undo") || json.find("reload")) return read_undo_or_reload(json);
  Entry entry;
  bool has_rotation = false;
  json.for_each_member([&](std::string_view key, JsonView value) {
    if (key == "tile")
      entry.tile = read_name(value);
    else if (key == "at")
      entry.at = read_position(value);
    else if (key == "rotation")
      entry.rotation = read_rotation(value), has_rotation = true;
    else if (key == "expect")
      entry.expect = read_expectation(value);
    else if (key == "piece")
      entry.piece = read_name(value);
    else if (key == "on")
      entry.on = read_name(value);
    else if (key == "discard")
      entry.discard = value.boolean();
    else if (key == "double_turn")
      entry.double_turn = value.boolean();
    else if (key == "free_order")
      entry.free_order = value.texts();
    else if (key == "pending")
      entry.pending = read_name(value);
    else if (key == "interruptions")
      entry.interruptions = read_interruptions(value);
    else
      entry.choices.emplace(key, read_choice(json, key, value));
  });
  if (entry.tile.empty()) fail_missing(json, entry, "tile");
  if (entry.discard && (entry.at || has_rotation || !entry.piece.empty()))
    json.fail("a discarded tile has no place, rotation or piece");
  if (!entry.at &&
      (has_rotation || (!entry.discard && entry.pending.empty() && entry.interruptions.empty())))
    fail_missing(json, entry, "at");
  if (entry.at && !has_rotation) fail_missing(json, entry, "rotation");
  if (entry.piece.empty() != entry.on.empty())
    fail_missing(json, entry, entry.on.empty() ? "on" : "piece");
  return entry;
}

std::string read_option(JsonView json) {
  if (json.json().is_boolean()) return json.boolean() ? "true" : "false";
  return json.json().is_number() ? std::to_string(json.integer()) : json.text();
}

Config read_config(JsonView json) {
  Config config{.players = json["players"].integer(1, limits::players)};
  if (const auto expansions = json.find("expansions")) config.expansions = expansions->texts();
  if (const auto options = json.find("options"))
    for (const auto& [name, value] : options->members())
      config.options.emplace(name, read_option(value));
  if (const auto sets = json.find("tile_sets"))
    for (const JsonView set : sets->items()) config.tile_sets.push_back(read_tile_set(set));
  return config;
}

Record read_record(JsonView json) {
  json.require_format(record_format, record_version, "a saved game");
  json.allow_keys({"$schema",    "format",     "version",  "name",      "source",
                   "rule",       "tags",       "players",  "seats",     "names",
                   "expansions", "rules",      "options",  "tile_sets", "seed",
                   "secret",     "draw_order", "metadata", "turns",     "expect"});
  Record record{.config = read_config(json)};
  for (TileSet& set : record.config.tile_sets) set.origin.in_record = true;
  if (!json.find("rules") && (json.find("seed") || json.find("draw_order")))
    migrate_tile_sets(record.config);
  if (const auto name = json.find("name")) record.name = name->text();
  if (const auto source = json.find("source")) record.source = source->text();
  if (const auto rule = json.find("rule")) record.rule = rule->text();
  if (const auto tags = json.find("tags")) record.tags = tags->texts();
  if (const auto seed = json.find("seed")) record.seed = read_seed(*seed);
  if (const auto secret = json.find("secret")) record.secret = read_secret(*secret);
  if (record.seed && record.secret) json.fail(R"(a record has a "seed" or a "secret", not both)");
  if (const auto metadata = json.find("metadata")) record.metadata = read_metadata(*metadata);
  if (const auto seats = json.find("seats")) record.seats = seats->texts();
  if (const auto names = json.find("names")) record.names = names->texts();
  if (const auto rules = json.find("rules"))
    for (const auto& [name, version] : rules->members())
      record.rules.emplace(name, version.integer(1));
  if (const auto order = json.find("draw_order")) record.draw_order = order->texts();
  const std::vector<JsonView> turns = json["turns"].items();
  if (turns.size() > limits::entries)
    throw LimitError(formatted("turns: more than {} entries", limits::entries));
  record.turns.reserve(turns.size());
  for (const JsonView turn : turns) {
    if (!record.turns.empty() && !record.turns.back().pending.empty())
      turn.fail("no entry may follow one that is `pending`");
    record.turns.push_back(read_entry(turn));
  }
  if (std::ranges::count_if(record.turns, &Entry::reload) > limits::reloads)
    throw LimitError(formatted("turns: more than {} reloads", limits::reloads));
  if (const auto expect = json.find("expect")) record.expect = read_final_expectation(*expect);
  return record;
}

Record parse_record(std::string_view json) {
  const Json document = parse_json(json);
  return read_record(JsonView(document));
}

}  // namespace carcassonne
