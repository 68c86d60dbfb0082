// Tile sets apart from any game, for editors.
#include <carcassonne/geometry.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/tile_sheet.hpp>

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/tile_set_json.hpp"
#include "protocol/requests.hpp"
#include "protocol/values.hpp"

namespace carcassonne::protocol {
namespace {

TileSet tile_set_in(const Request& request) {
  const auto name = request.json.find("name");
  const auto text = request.json.find("text");
  const auto set = request.json.find("tile_set");
  if (static_cast<int>(name.has_value()) + static_cast<int>(text.has_value()) +
          static_cast<int>(set.has_value()) !=
      1)
    request.json.fail("expected exactly one of the keys `name`, `text` and `tile_set`");
  if (name) return tiles_named(name->text(), request.session.catalog());
  return text ? parse_tile_set(text->text()) : read_tile_set(*set);
}

std::size_t tile_index_in(JsonView json, const TileSet& set) {
  if (set.tiles.empty()) json.fail("the set has no tiles");
  return json.integer(0, static_cast<int>(set.tiles.size()) - 1);
}

// Whether `draw` asks for a picture, for each tile of the set.
std::vector<bool> tiles_to_draw(JsonView json, const TileSet& set) {
  std::vector<bool> drawn(set.tiles.size());
  if (const auto draw = json.find("draw"))
    for (const JsonView item : draw->items()) drawn[tile_index_in(item, set)] = true;
  return drawn;
}

void add_sheet_entry(const Ruleset& rules, const TileSheet::Entry& entry, bool draw,
                     JsonWriter& json) {
  const auto& type = entry.type;
  const bool drawn = draw && type;
  const TileGeometry geometry = drawn ? tile_geometry(rules, *type) : TileGeometry();
  const int segments = type ? static_cast<int>(type->segments.size()) : 0;
  json["warnings"] = entry.warnings;
  json["segments"].objects(detail::numbered(0, segments, std::identity()), [&](int index) {
    const SegmentType& segment = type->segments[index];
    json["spot"] = spot_name(rules, segment, Rotation::r0);
    json["borders"] = detail::set_bits(segment.borders);
    if (!drawn) return;
    const Point anchor = geometry.segments[index].anchor;
    json["anchor"] = std::array{std::lround(anchor.x), std::lround(anchor.y)};
  });
  json.put_if_any("fault", entry.fault);
  if (drawn) json["svg"] = tile_svg(rules, *type);
}

}  // namespace

void answer_tile_set(const Request& request, JsonWriter& reply) {
  const TileSheet sheet(tile_set_in(request), request.session.catalog());
  const Ruleset& rules = sheet.ruleset();
  reply["tile_set"] = tile_set_json(sheet.set());
  reply["text"] = to_json(sheet.set());
  reply["needs"] = sheet.needs();
  reply.put_if_any("fault", sheet.fault());
  reply["features"].objects(rules.features(), [&](const FeatureType& type) {
    reply["name"] = type.name;
    reply["shape"] = name_of(type.shape);
  });
  reply["icons"].objects(rules.icons(), [&](const IconType& type) {
    reply["name"] = type.name;
    reply["place"] = name_in(rules.features(), type.place).value_or(type.anywhere ? "any" : "tile");
  });
  const std::vector<bool> drawn = tiles_to_draw(request.json, sheet.set());
  std::size_t index = 0;
  reply["tiles"].objects(sheet.entries(), [&](const TileSheet::Entry& entry) {
    add_sheet_entry(rules, entry, drawn.at(index++), reply);
  });
  if (request.flag("sheet")) reply["svg"] = sheet.svg();
}

void answer_fields(const Request& request, JsonWriter& reply) {
  TileSet set = read_tile_set(request.json["tile_set"]);
  TileSet::Tile& tile = set.tiles[tile_index_in(request.json["tile"], set)];
  TileSet alone = set;
  alone.tiles = {tile};
  tile = with_fields(tile, TileSheet(std::move(alone), request.session.catalog()).ruleset());
  reply["tile_set"] = tile_set_json(set);
}

}  // namespace carcassonne::protocol
