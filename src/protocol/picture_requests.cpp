// Geometry and SVG.
#include <carcassonne/geometry.hpp>
#include <carcassonne/pictures.hpp>

#include <cmath>

#include "core/lookup.hpp"
#include "protocol/requests.hpp"
#include "protocol/values.hpp"

namespace carcassonne::protocol {
namespace {

Rotation rotation_in(JsonView json) {
  const auto rotation = json.find("rotation");
  return rotation ? read_rotation(*rotation) : Rotation::r0;
}

// To a tenth, which is also the same on every machine.
double rounded(double value) { return static_cast<double>(std::lround(value * 10)) / 10; }

Json point_json(Point point) { return Json::array({rounded(point.x), rounded(point.y)}); }
Json path_json(const Path& path) { return list(path, point_json); }

Json icons_json(const Ruleset& rules, const std::vector<IconPlace>& icons) {
  return list(icons, [&rules](const IconPlace& place) {
    return object("icon", rules.icons()[place.icon].name, "centre", point_json(place.centre),
                  "radius", rounded(place.radius));
  });
}

Json segment_json(const Ruleset& rules, const SegmentGeometry& segment) {
  Json json = object_for(8);
  json["anchor"] = point_json(segment.anchor);
  json["outline"] = path_json(segment.outline);
  json["walls"] = list(segment.walls, path_json);
  json["paths"] = list(segment.paths, path_json);
  json["tunnels"] = list(segment.tunnels, path_json);
  json["end"] = segment.end ? point_json(*segment.end) : Json();
  json["gates"] = path_json(segment.gates);
  json["icons"] = icons_json(rules, segment.icons);
  return json;
}

template <class Id, class Item>
Id named(const Table<Id, Item>& table, JsonView json, std::string_view key) {
  return look_up(table, key, json[key].text());
}

std::string picture(const Request& request) {
  const JsonView json = request.json;
  const Ruleset& rules = request.game().ruleset();
  const auto asks_for = [json](std::string_view subject, std::string_view detail) {
    if (!json.find(subject)) return false;
    json.allow_keys({"op", "id", "game", subject, detail});
    return true;
  };
  if (asks_for("tile", "rotation"))
    return tile_svg(rules, named(rules.tiles(), json, "tile"), rotation_in(json));
  if (asks_for("piece", "player"))
    return piece_svg(rules, named(rules.pieces(), json, "piece"),
                     json["player"].integer(0, rules.players() - 1));
  if (asks_for("figure", "figure"))
    return figure_svg(rules, named(rules.figures(), json, "figure"));
  if (asks_for("token", "token")) return token_svg(rules, named(rules.tokens(), json, "token"));

  json.allow_keys({"op", "id", "game", "caption", "mark"});
  BoardNotes notes;
  if (const auto caption = json.find("caption")) notes.caption = caption->text();
  if (const auto mark = json.find("mark")) notes.mark = read_position(*mark);
  return board_svg(request.state(), notes);
}

}  // namespace

void answer_geometry(const Request& request, Json& reply) {
  const Ruleset& rules = request.game().ruleset();
  const TileId tile = named(rules.tiles(), request.json, "tile");
  const TileGeometry geometry = rotated(tile_geometry(rules, tile), rotation_in(request.json));
  reply["segments"] =
      list(geometry.segments, [&](const auto& segment) { return segment_json(rules, segment); });
  reply["icons"] = icons_json(rules, geometry.icons);
}

void answer_svg(const Request& request, Json& reply) { reply["svg"] = picture(request); }

}  // namespace carcassonne::protocol
