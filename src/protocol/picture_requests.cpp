// Geometry and SVG.
#include <carcassonne/geometry.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include <nlohmann/json.hpp>

#include "core/lookup.hpp"
#include "protocol/points.hpp"
#include "protocol/requests.hpp"
#include "protocol/values.hpp"
#include "record/choice_values.hpp"

namespace carcassonne::protocol {
namespace {

Rotation rotation_in(JsonView json) {
  const auto rotation = json.find("rotation");
  return rotation ? read_rotation(*rotation) : Rotation::r0;
}

Point read_point(JsonView json) {
  const Json& given = json.json();
  if (!given.is_array() || given.size() != 2 || !given[0].is_number() || !given[1].is_number())
    json.fail_expecting("a point such as [12.5, -40]");
  return {given[0].get<double>(), given[1].get<double>()};
}

// The index in `player_colours` that the request gives a player.
Player colour_of(JsonView json, Player player) {
  const auto colours = json.find("colours");
  if (!colours || player == nobody) return player;
  if (player >= std::ssize(colours->items())) colours->fail_expecting("a colour for each player");
  return colours->item(player).integer(0, limits::players - 1);
}

Marker recoloured_marker(const Ruleset& rules, JsonView json) {
  Marker pile = read_marker(rules, json);
  pile.owner = static_cast<decltype(pile.owner)>(colour_of(json, pile.owner));
  if (rules.markers()[pile.kind].label == ChoiceShape::player_piece) {
    const PlayerPiece shown = PlayerPiece::from(pile.label);
    pile.label = static_cast<decltype(pile.label)>(
        PlayerPiece{colour_of(json, shown.player), shown.kind}.number());
  }
  return pile;
}

void write_icons(const Ruleset& rules, const std::vector<IconPlace>& icons, JsonSlot slot) {
  JsonWriter& json = slot.writer();
  slot.objects(icons, [&](const IconPlace& place) {
    json["icon"] = rules.icons()[place.icon].name;
    json["centre"] = place.centre;
    json["radius"] = rounded(place.radius);
  });
}

void add_segment(const Ruleset& rules, const SegmentGeometry& segment, JsonWriter& json) {
  json["anchor"] = segment.anchor;
  json["outline"] = segment.outline;
  json["region"] = segment.region;
  json["width"] = rounded(segment.width);
  json["walls"] = segment.walls;
  json["paths"] = segment.paths;
  json["tunnels"] = segment.tunnels;
  json["end"] = segment.end;
  json["loose_end"] = segment.loose_end;
  json["radius"] = rounded(segment.radius);
  json["gates"] = segment.gates;
  write_icons(rules, segment.icons, json["icons"]);
}

template <class Id, class Item>
Id named(const Table<Id, Item>& table, JsonView json, std::string_view key) {
  return look_up(table, key, json[key].text());
}

// The keys `tile`, `rotation` and `overlay`, as the view's board has them.
const TileType& tile_type_in(const Ruleset& rules, JsonView json) {
  const TileId tile = named(rules.tiles(), json, "tile");
  const auto overlay = json.find("overlay");
  if (!overlay) return rules.tiles()[tile];
  if (overlay->text() != "N" && overlay->text() != "E") overlay->fail_expecting(R"("N" or "E")");
  const int axis = (overlay->text() == "N" ? 0 : 1) + index_of(rotation_in(json));
  const auto& types = detail::Access::compiled(rules).overlays;
  if (types.empty() || types[index_of(tile)].at(axis % 2) == TileId::none)
    overlay->fail("no line can be laid across the tile in that direction");
  return rules.tiles().unchecked(types[index_of(tile)].at(axis % 2));
}

// Adds what to ask `svg` for, and returns the same in words.
Text add_subject(const State& state, const Sprite& sprite, JsonWriter& json) {
  const Ruleset& rules = state.ruleset();
  if (const auto* const piece = std::get_if<Piece>(&sprite.what)) {
    const std::string& name = rules.pieces()[piece->kind].name;
    const Player owner = piece->owner;  // NOLINT(bugprone-signed-char-misuse): a number
    json["piece"] = name;
    json["player"] = owner;
    json["count"] = sprite.count;
    json["lying"] = sprite.lying;
    return pieces_text(rules, owner, piece->kind, sprite.count);
  }
  if (const auto* const pile = std::get_if<Marker>(&sprite.what)) {
    add_marker(rules, *pile, json);
    return text_of(state, *pile);
  }
  if (const auto* const figure = std::get_if<FigureKind>(&sprite.what)) {
    json["figure"] = rules.figures()[*figure].name;
    return text_of(rules, *figure);
  }
  const FeatureKind building = std::get<FeatureKind>(sprite.what);
  json["building"] = rules.features()[building].name;
  return text_of(rules, building);
}

std::string picture(const Request& request) {
  const JsonView json = request.json;
  const Ruleset& rules = request.game().ruleset();
  const auto asks_for = [json](std::string_view subject, auto... details) {
    if (!json.find(subject)) return false;
    json.allow_keys({"op", "id", "game", "language", "keys", "colours", subject, details...});
    return true;
  };
  if (asks_for("tile", "rotation", "overlay"))
    return tile_svg(rules, tile_type_in(rules, json), rotation_in(json));
  if (asks_for("piece", "player", "count", "lying")) {
    const auto count = json.find("count");
    return piece_svg(rules, named(rules.pieces(), json, "piece"),
                     colour_of(json, json["player"].integer(0, rules.players() - 1)),
                     count ? count->integer(1, limits::pieces_per_kind) : 1, request.flag("lying"));
  }
  if (asks_for("figure")) return figure_svg(rules, named(rules.figures(), json, "figure"));
  if (asks_for("token")) return token_svg(rules, named(rules.tokens(), json, "token"));
  if (asks_for("marker", "player", "count", "label"))
    return marker_svg(rules, recoloured_marker(rules, json));
  if (asks_for("building"))
    return building_svg(rules, look_up(rules.features(), "feature", json["building"].text()));

  json.allow_keys({"op", "id", "game", "language", "keys", "caption", "mark"});
  BoardNotes notes;
  if (const auto caption = json.find("caption")) notes.caption = caption->text();
  if (const auto mark = json.find("mark")) notes.mark = read_position(*mark);
  return board_svg(request.state(), notes);
}

}  // namespace

void answer_geometry(const Request& request, JsonWriter& reply) {
  const Ruleset& rules = request.game().ruleset();
  SceneBuilder& scenes = request.session.at(request.game_name).scenes;
  const TileGeometry geometry =
      rotated(scenes.geometry(tile_type_in(rules, request.json)), rotation_in(request.json));
  reply["segments"].objects(geometry.segments,
                            [&](const auto& segment) { add_segment(rules, segment, reply); });
  write_icons(rules, geometry.icons, reply["icons"]);
  reply["painting_order"] = geometry.painting_order;
}

void answer_hit(const Request& request, JsonWriter& reply) {
  const JsonView json = request.json;
  const State& state = request.state();
  SceneBuilder& scenes = request.session.at(request.game_name).scenes;
  const Point point = read_point(json["point"]);
  if (json.find("tile")) {
    const TileType& type = tile_type_in(state.ruleset(), json);
    if (const auto index = segment_at(scenes.geometry(type), point, rotation_in(json)))
      return reply["spot"].object([&] {
        reply["on"] = spot_name(state.ruleset(), type.segments[*index], rotation_in(json));
        reply["segment"] = *index;
      });
  } else {
    json.allow_keys({"op", "id", "game", "language", "keys", "point"});
    if (const auto segment = scenes.segment_at(state, point))
      return reply["spot"].object([&] { add_spot(state, *segment, reply); });
  }
  reply["spot"] = nullptr;
}

void answer_outline(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const SegmentId spot =
      spot_named(state, read_position(request.json["at"]), request.json["on"].text());
  reply["outline"] = request.session.at(request.game_name).scenes.outline(state, spot);
}

void answer_scene(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const Scene scene = request.session.at(request.game_name).scenes.build(state);
  reply["links"].objects(scene.links, [&](const LinkLine& line) {
    reply["feature"] = state.ruleset().features()[line.kind].name;
    reply["from"] = line.from;
    reply["to"] = line.to;
  });
  reply["sprites"].objects(scene.sprites, [&](const Sprite& sprite) {
    std::optional<Text> text;
    reply["picture"].object([&] { text = add_subject(state, sprite, reply); });
    reply["point"] = sprite.at;
    reply["size"] = rounded(piece_size * sprite.scale);
    add_text("text", text, reply);
  });
}

void answer_svg(const Request& request, JsonWriter& reply) { reply["svg"] = picture(request); }

}  // namespace carcassonne::protocol
