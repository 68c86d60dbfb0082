#include "core/tile_set_json.hpp"

#include <carcassonne/embedded/base_tiles.hpp>
#include <carcassonne/support/files.hpp>
#include <carcassonne/support/limits.hpp>

#include <array>

#include "core/tile_art_json.hpp"
#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr std::string_view format = "carcassonne-tiles";
constexpr int version = 1;
constexpr std::array<std::string_view, 5> shape_names{"line", "area", "field", "centre", "site"};

std::vector<std::string> texts_at(JsonView json, std::string_view key) {
  const auto list = json.find(key);
  return list ? list->texts() : std::vector<std::string>();
}

std::string text_at(JsonView json, std::string_view key) {
  const auto value = json.find(key);
  return value ? value->text() : std::string();
}

bool flag_at(JsonView json, std::string_view key) {
  const auto value = json.find(key);
  return value && value->boolean();
}

std::map<std::string, std::string> named_texts_at(JsonView json, std::string_view key) {
  std::map<std::string, std::string> texts;
  if (const auto object = json.find(key))
    for (const auto& [name, value] : object->members()) texts.emplace(name, value.text());
  return texts;
}

void put_if_true(Json& json, const char* key, bool value) {
  if (value) json[key] = true;
}

void read_start(JsonView json, TileSet& set) {
  if (json.json().is_string()) {
    set.start = json.text();
    return;
  }
  if (!json.json().is_object()) json.fail_expecting("a tile's id, or an object with `tiles`");
  json.allow_keys({"priority", "shuffled", "when", "tiles"});
  if (const auto priority = json.find("priority")) set.start_priority = priority->integer();
  set.start_when = named_texts_at(json, "when");
  set.start_shuffled = flag_at(json, "shuffled");
  for (const JsonView item : json["tiles"].items()) {
    item.allow_keys({"tile", "at", "rotation", "optional"});
    const auto at = item.find("at");
    const auto rotation = item.find("rotation");
    set.start_layout.push_back({item["tile"].text(), at ? read_position(*at) : Position{},
                                rotation ? read_rotation(*rotation) : Rotation::r0,
                                flag_at(item, "optional")});
  }
  if (set.start_layout.empty()) json["tiles"].fail_expecting("at least one tile");
}

Json start_json(const TileSet& set) {
  if (!set.start.empty() && set.start_priority == 1 && !set.start_shuffled &&
      set.start_when.empty())
    return set.start;
  Json json{{"priority", set.start_priority}};
  put_if_true(json, "shuffled", set.start_shuffled);
  put_if_any(json, "when", set.start_when);
  for (const TileSet::StartTile& start : start_of(set)) {
    Json item{{"tile", start.tile},
              {"at", position_json(start.at)},
              {"rotation", degrees(start.rotation)}};
    put_if_true(item, "optional", start.optional);
    json["tiles"].push_back(std::move(item));
  }
  return json;
}

TileSet::Segment read_segment(JsonView json) {
  json.allow_keys({"feature", "edges", "icons", "borders", "shared_edges", "loose_ends"});
  TileSet::Segment segment{json["feature"].text(), texts_at(json, "edges"), texts_at(json, "icons"),
                           texts_at(json, "borders")};
  segment.borders_nothing = json.find("borders") && segment.borders.empty();
  segment.shared_edges = texts_at(json, "shared_edges");
  if (const auto ends = json.find("loose_ends")) segment.loose_ends = ends->integer();
  return segment;
}

std::map<std::string, int> read_points(JsonView json) {
  std::map<std::string, int> points;
  for (const auto& [name, value] : json.members()) points.emplace(name, value.integer());
  return points;
}

TileSet::FeatureDeclaration read_feature(JsonView json) {
  json.allow_keys({"name", "shape", "followers", "points", "unfinished_points", "shelters",
                   "pays_farms", "wall", "gathers"});
  TileSet::FeatureDeclaration feature{.name = json["name"].text()};
  const auto* const shape =
      std::find(shape_names.begin(), shape_names.end(), lower_case(json["shape"].text()));
  if (shape == shape_names.end())
    json["shape"].fail_expecting(R"("line", "area", "centre" or "site")");
  feature.shape = static_cast<Shape>(shape - shape_names.begin());
  if (const auto followers = json.find("followers")) feature.followers = followers->boolean();
  if (const auto points = json.find("points")) feature.points = read_points(*points);
  const auto unfinished = json.find("unfinished_points");
  feature.unfinished_points = unfinished ? read_points(*unfinished) : feature.points;
  feature.shelters = flag_at(json, "shelters");
  feature.pays_farms = flag_at(json, "pays_farms");
  feature.gathers = flag_at(json, "gathers");
  feature.wall = flag_at(json, "wall");
  return feature;
}

TileSet::Tile read_tile(JsonView json) {
  json.allow_keys({"id", "copies", "segments", "icons", "stage", "replaces", "optional",
                   "each_player", "when", "parted_edges"});
  TileSet::Tile tile{.id = json["id"].text()};
  at_place("tile " + in_quotes(tile.id), [&] {
    if (const auto copies = json.find("copies")) tile.copies = copies->integer(0, limits::tiles);
    for (const JsonView segment : json["segments"].items())
      tile.segments.push_back(read_segment(segment));
    tile.icons = texts_at(json, "icons");
    if (const auto stage = json.find("stage")) tile.stage = stage->integer();
    tile.replaces = text_at(json, "replaces");
    tile.optional = flag_at(json, "optional");
    tile.each_player = flag_at(json, "each_player");
    tile.parted_edges = texts_at(json, "parted_edges");
    tile.when = named_texts_at(json, "when");
  });
  return tile;
}

Json tile_json(const TileSet::Tile& tile) {
  Json json{{"id", tile.id}, {"copies", tile.copies}};
  if (tile.stage != 0) json["stage"] = tile.stage;
  put_if_any(json, "replaces", tile.replaces);
  put_if_true(json, "optional", tile.optional);
  put_if_true(json, "each_player", tile.each_player);
  put_if_any(json, "when", tile.when);
  put_if_any(json, "parted_edges", tile.parted_edges);
  put_if_any(json, "icons", tile.icons);
  Json& segments = json["segments"] = Json::array();
  for (const TileSet::Segment& segment : tile.segments) {
    Json& item = segments.emplace_back(Json{{"feature", segment.feature}});
    put_if_any(item, "edges", segment.edges);
    put_if_any(item, "icons", segment.icons);
    if (segment.borders_nothing || !segment.borders.empty()) item["borders"] = segment.borders;
    put_if_any(item, "shared_edges", segment.shared_edges);
    if (segment.loose_ends != 0) item["loose_ends"] = segment.loose_ends;
  }
  return json;
}

}  // namespace

Position read_position(JsonView json) {
  if (!json.json().is_array() || json.json().size() != 2)
    json.fail_expecting("a position such as [0, -1]");
  return {json.item(0).integer(), json.item(1).integer()};
}

Rotation read_rotation(JsonView json) {
  const int angle = json.integer();
  if (angle < 0 || angle > 270 || angle % 90 != 0) json.fail_expecting("0, 90, 180 or 270");
  return static_cast<Rotation>(angle / 90);
}

Json position_json(Position at) { return Json::array_t{at.x, at.y}; }

std::vector<TileSet::StartTile> start_of(const TileSet& set) {
  return set.start.empty() ? set.start_layout : std::vector<TileSet::StartTile>{{set.start}};
}

std::string_view name_of(Shape shape) { return shape_names.at(static_cast<std::size_t>(shape)); }

TileSet read_tile_set(JsonView json) {
  json.require_format(format, version, "a tile set");
  json.allow_keys({"$schema", "format", "version", "name", "description", "start", "icons",
                   "features", "tiles", "borrows", "removes", "options", "art"});
  TileSet set{.name = json["name"].text(),
              .description = text_at(json, "description"),
              .icons = named_texts_at(json, "icons"),
              .borrows = texts_at(json, "borrows"),
              .removes = texts_at(json, "removes")};
  if (const auto start = json.find("start")) read_start(*start, set);
  if (const auto options = json.find("options"))
    for (const JsonView option : options->items()) {
      option.allow_keys({"name", "values", "help"});
      set.options.push_back(
          {option["name"].text(), option["values"].texts(), text_at(option, "help")});
      if (set.options.back().values.empty()) option["values"].fail_expecting("at least one value");
    }
  if (const auto features = json.find("features"))
    for (const JsonView feature : features->items()) set.features.push_back(read_feature(feature));
  for (const JsonView tile : json["tiles"].items()) set.tiles.push_back(read_tile(tile));
  if (const auto art = json.find("art")) set.art = read_tile_art(*art, set);
  return set;
}

Json tile_set_json(const TileSet& set) {
  Json json{{"format", format}, {"version", version}, {"name", set.name}};
  put_if_any(json, "description", set.description);
  if (!start_of(set).empty()) json["start"] = start_json(set);
  put_if_any(json, "borrows", set.borrows);
  put_if_any(json, "removes", set.removes);
  for (const TileSet::Option& option : set.options)
    json["options"].push_back(
        {{"name", option.name}, {"values", option.values}, {"help", option.help}});
  put_if_any(json, "icons", set.icons);
  for (const TileSet::FeatureDeclaration& feature : set.features) {
    Json& item =
        json["features"].emplace_back(Json{{"name", feature.name},
                                           {"shape", name_of(feature.shape)},
                                           {"followers", feature.followers},
                                           {"points", feature.points},
                                           {"unfinished_points", feature.unfinished_points}});
    put_if_true(item, "shelters", feature.shelters);
    put_if_true(item, "pays_farms", feature.pays_farms);
    put_if_true(item, "wall", feature.wall);
    put_if_true(item, "gathers", feature.gathers);
  }
  put_if_any(json, "art", tile_art_json(set.art));
  Json& tiles = json["tiles"] = Json::array();
  for (const TileSet::Tile& tile : set.tiles) tiles.push_back(tile_json(tile));
  return json;
}

TileSet parse_tile_set(std::string_view json) {
  const Json document = parse_json(json);
  return read_tile_set(JsonView(document));
}

TileSet load_tile_set(const std::string& path) {
  const std::string text = read_file(path);
  TileSet set = at_place(printable(path), [&] { return parse_tile_set(text); });
  set.origin.path = path;
  return set;
}

std::string to_json(const TileSet& tiles) { return readable_json(tile_set_json(tiles)); }

bool same_set_name(std::string_view one, std::string_view other) {
  const auto letters = [](std::string_view name) {
    std::string kept;
    for (const char letter : lower_case(name))
      if (letter == '&')
        kept += "and";
      else if (std::string_view(" -_.,'").find(letter) == std::string_view::npos)
        kept += letter;
    return kept;
  };
  return letters(one) == letters(other);
}

const TileSet& base_tiles() {
  static const TileSet tiles = parse_tile_set(embedded::base_tiles);
  return tiles;
}

}  // namespace carcassonne
