// What is in play.
#include <carcassonne/listing.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include "protocol/requests.hpp"
#include "protocol/values.hpp"

namespace carcassonne::protocol {
namespace {

void add_title_and_help(const Text& thing, JsonWriter& json) {
  add_title("title", thing, json);
  add_text("help", help_of(thing), json);
}

// Writes each thing's name, title and help, and the keys that `add_rest(id)` adds.
template <class Id, class Item, class AddRest>
void write_things(const Ruleset& rules, const Table<Id, Item>& table, JsonSlot slot,
                  const AddRest& add_rest) {
  slot.objects(table.ids(), [&](Id id) {
    slot.writer()["name"] = table[id].name;
    add_title_and_help(text_of(rules, id), slot.writer());
    add_rest(id);
  });
}

template <class Id, class Item>
void write_titles_by_name(const Ruleset& rules, const Table<Id, Item>& table, JsonSlot slot) {
  JsonWriter& json = slot.writer();
  slot.object([&] {
    for (const Id id : table.ids())
      json[table[id].name].object([&] { add_title_and_help(text_of(rules, id), json); });
  });
}

template <class Owner>
void add_words(const Owner& owner, const std::vector<std::string>& words, JsonWriter& json) {
  if (words.empty()) return;
  std::vector<Text> titles;
  titles.reserve(words.size());
  for (const std::string& word : words) titles.push_back(word_of(owner, word));
  json["words"] = words;
  add_titles("word_titles", titles, json);
}

void add_icons(const Ruleset& rules, const Icons& icons, JsonWriter& json) {
  json["icons"].list(icons.list(), [&](Icon icon) { return name_in(rules.icons(), icon); });
}

void add_tile_type(const Ruleset& rules, const TileType& type, JsonWriter& json) {
  json["id"] = type.name;
  json["set"] = type.set;
  json["copies"] = type.copies;
  json["aside"] = type.copies_aside;
  json["edges"].list(all_sides, [&](Side side) {
    return name_in(rules.features(), type.sides(Rotation::r0).edge(side));
  });
  add_icons(rules, type.icons, json);
  json["segments"].objects(type.segments, [&](const SegmentType& segment) {
    json["feature"] = rules.features()[segment.kind].name;
    json["spots"].list(all_rotations,
                       [&](Rotation rotation) { return spot_name(rules, segment, rotation); });
    add_icons(rules, segment.icons, json);
  });
}

void add_piece_type(const Ruleset& rules, const DeclaredPiece& type, JsonWriter& json) {
  std::vector<std::string> stands_on;
  for (const FeatureKind kind : rules.features().ids())
    if (type.may_stand_on(kind)) stands_on.push_back(rules.features()[kind].name);
  json["count"] = type.count;
  json["strength"] = type.strength;
  json["stands_on"] = stands_on;
}

void add_choice_type(const Ruleset& rules, ChoiceKind choice, JsonWriter& json) {
  const DeclaredChoice& type = rules.choices()[choice];
  add_text("prompt", prompt_text(rules, choice), json);
  json["role"] = name_of(type.role);
  json["shape"] = name_of(type.shape);
  add_words(text_of(rules, choice), type.words, json);
  if (type.role == ChoiceRole::question) json["optional"] = type.optional;
  if (type.role == ChoiceRole::die) json["faces"] = type.faces;
}

void add_marker_type(const Ruleset& rules, MarkerKind marker, JsonWriter& json) {
  const MarkerType& type = rules.markers()[marker];
  json["label"] =
      type.label == ChoiceShape::flag ? std::nullopt : std::optional(name_of(type.label));
  add_words(text_of(rules, marker), type.words, json);
}

void add_option(const Ruleset& rules, const OptionType& type, JsonWriter& json) {
  json["name"] = type.name;
  add_title("title", title_of(rules, type), json);
  add_text("help", help_of(rules, type), json);
  json["default"] = type.default_value;
  json["value"] = type.value;
  add_text("heading", heading_text(rules, type), json);
  if (type.words.empty()) {
    json["lowest"] = type.lowest;
    json["highest"] = type.highest;
  }
  add_words(type, type.words, json);
}

}  // namespace

void answer_expansions(const Request& request, JsonWriter& reply) {
  const Catalog& catalog = request.session.catalog();
  const Language language = request.language_of_catalog();
  Wording::of(reply).use(language);
  reply["expansions"].objects(listed(catalog), [&](const ListedExpansion& entry) {
    reply["name"] = entry.name;
    add_text("title", title_of(entry), reply);
    add_text("summary", help_of(entry), reply);
    add_text("group", group_of(entry, language), reply);
    reply["tiles"] = catalog.at(entry.name).parse_tiles != nullptr;
    reply["needs"] = catalog.at(entry.name).needs;
    reply["conflicts"] = catalog.at(entry.name).conflicts;
  });
  reply["colours"].objects(player_colours, [&](const PlayerColour& colour) {
    reply["name"] = colour.name;
    reply["hex"] = colour.hex;
  });
}

void answer_ruleset(const Request& request, JsonWriter& reply) {
  const Ruleset& rules = request.game().ruleset();
  reply["players"] = rules.players();
  reply["expansions"] = rules.config().expansions;
  reply["options"].objects(rules.options(),
                           [&](const auto& type) { add_option(rules, type, reply); });
  reply["tiles"].objects(rules.tiles(),
                         [&](const auto& type) { add_tile_type(rules, type, reply); });
  write_things(rules, rules.features(), reply["features"], [&](FeatureKind kind) {
    reply["shape"] = name_of(rules.features()[kind].shape);
    reply["wall"] = rules.features()[kind].is_wall;
  });
  write_things(rules, rules.pieces(), reply["pieces"],
               [&](PieceKind kind) { add_piece_type(rules, rules.pieces()[kind], reply); });
  write_things(rules, rules.tokens(), reply["tokens"], [&](TokenKind kind) {
    reply["majority_bonus"] = rules.tokens()[kind].majority_bonus;
  });
  reply["figures"] = rules.figures().names();
  write_things(rules, rules.markers(), reply["markers"],
               [&](MarkerKind kind) { add_marker_type(rules, kind, reply); });
  write_things(rules, rules.choices(), reply["choices"],
               [&](ChoiceKind kind) { add_choice_type(rules, kind, reply); });
  reply["titles"].object([&] {
    write_titles_by_name(rules, rules.figures(), reply["figures"]);
    write_titles_by_name(rules, rules.sources(), reply["sources"]);
    write_titles_by_name(rules, rules.icons(), reply["icons"]);
  });
}

}  // namespace carcassonne::protocol
