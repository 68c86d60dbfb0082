// What is in play.
#include <carcassonne/listing.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include "protocol/requests.hpp"
#include "protocol/values.hpp"

namespace carcassonne::protocol {
namespace {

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
  json["name"] = type.name;
  json["count"] = type.count;
  json["strength"] = type.strength;
  json["stands_on"] = stands_on;
}

void add_choice_type(const DeclaredChoice& type, JsonWriter& json) {
  json["name"] = type.name;
  json["prompt"] = type.prompt;
  json["role"] = name_of(type.role);
  json["shape"] = name_of(type.shape);
  json.put_if_any("words", type.words);
  if (type.role == ChoiceRole::question) json["optional"] = type.optional;
  if (type.role == ChoiceRole::die) json["faces"] = type.faces;
}

void add_marker_type(const MarkerType& type, JsonWriter& json) {
  json["name"] = type.name;
  json["label"] =
      type.label == ChoiceShape::flag ? std::nullopt : std::optional(name_of(type.label));
  json.put_if_any("words", type.words);
}

void add_option(const Ruleset& rules, const OptionType& type, JsonWriter& json) {
  json["name"] = type.name;
  json["help"] = type.help;
  json["default"] = type.default_value;
  json["value"] = type.value;
  json["heading"] = heading_of(rules, type);
  if (type.words.empty()) {
    json["lowest"] = type.lowest;
    json["highest"] = type.highest;
  } else {
    json["words"] = type.words;
  }
}

}  // namespace

void answer_expansions(const Request& request, JsonWriter& reply) {
  const Catalog& catalog = request.session.catalog();
  reply["expansions"].objects(listed(catalog), [&](const ListedExpansion& entry) {
    reply["name"] = entry.name;
    reply["title"] = entry.title;
    reply["summary"] = entry.summary;
    reply["group"] = entry.group;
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
  reply["features"].objects(rules.features(), [&](const FeatureType& type) {
    reply["name"] = type.name;
    reply["shape"] = name_of(type.shape);
    reply["wall"] = type.is_wall;
  });
  reply["pieces"].objects(rules.pieces(),
                          [&](const auto& type) { add_piece_type(rules, type, reply); });
  reply["tokens"].objects(rules.tokens(), [&](const TokenType& type) {
    reply["name"] = type.name;
    reply["majority_bonus"] = type.majority_bonus;
  });
  reply["figures"] = rules.figures().names();
  reply["markers"].objects(rules.markers(),
                           [&](const auto& type) { add_marker_type(type, reply); });
  reply["choices"].objects(rules.choices(),
                           [&](const auto& type) { add_choice_type(type, reply); });
}

}  // namespace carcassonne::protocol
