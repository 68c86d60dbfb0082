#include <carcassonne/carcassonne.hpp>
#include <carcassonne/geometry.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/testing.hpp>

#include <set>

#include "pictures/plane.hpp"
#include "support/catch.hpp"

using namespace carcassonne;

namespace {

// A tile as the eye sees it: what can be reached from a point without crossing a wall or a line.
class Drawing {
 public:
  explicit Drawing(const TileGeometry& geometry) {
    for (const SegmentGeometry& segment : geometry.segments) {
      for (const Path& wall : segment.walls) block(wall);
      for (const Path& path : segment.paths) block(path);
    }
    for (int pixel = 0; pixel < size * size; ++pixel) fill(pixel);
  }

  int region(Point at) const { return regions_[pixel_at(at)]; }

  Ports half_edges_reached(Point from) const {
    Ports ports = 0;
    for (int port = 0; port < 12; ++port)
      if (port % 3 != 1 && region(on_side(port / 3, {25.0 + 25 * (port % 3), 0})) == region(from))
        ports |= 1 << port;
    return ports;
  }

 private:
  static constexpr int size = 100;
  static constexpr int blank = -1;
  static constexpr int blocked = -2;

  static int pixel_at(Point at) {
    const auto index = [](double value) {
      return std::clamp(static_cast<int>(value), 0, size - 1);
    };
    return index(at.y) * size + index(at.x);
  }

  void block(const Path& path) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const int steps = 1 + 2 * static_cast<int>(distance(path[i - 1], path[i]));
      for (int step = 0; step <= steps; ++step) {
        const Point at = between(path[i - 1], path[i], 1.0 * step / steps);
        for (const Point offset : {Point{}, Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}})
          regions_[pixel_at(at + offset)] = blocked;
      }
    }
  }

  void fill(int first) {
    for (std::vector<int> pending{first}; !pending.empty();) {
      const int pixel = pending.back();
      pending.pop_back();
      if (regions_[pixel] != blank) continue;
      regions_[pixel] = first;
      if (pixel % size > 0) pending.push_back(pixel - 1);
      if (pixel % size < size - 1) pending.push_back(pixel + 1);
      if (pixel >= size) pending.push_back(pixel - size);
      if (pixel < size * (size - 1)) pending.push_back(pixel + size);
    }
  }

  std::vector<int> regions_ = std::vector(std::size_t{size} * size, blank);
};

// False if something crosses an area or shares its edge, which no flat drawing can show.
bool is_flat(const Ruleset& rules, const TileType& type, const TileGeometry& geometry) {
  const TileSides& rim = type.sides(Rotation::r0);
  const auto spans = [&](int side) {
    const int segment = rim.segments.at(side)[1];
    return segment == rim.segments.at(side + 2)[1] && geometry.segments[segment].tunnels.empty() &&
           rim.edges.at(side) != FeatureKind::field;
  };
  const auto is_area = [&](int side) {
    return rules.features()[rim.edges.at(side)].shape == Shape::area;
  };
  const bool crossing = spans(0) && spans(1) && (is_area(0) || is_area(1)) &&
                        rim.segments[0][1] != rim.segments[1][1];
  return !crossing && std::ranges::count(type.segments, 0, &SegmentType::shared_ports) ==
                          std::ssize(type.segments);
}

void check_tile(const Ruleset& rules, TileId tile, Rotation rotation) {
  const TileType& type = rules.tiles()[tile];
  const TileGeometry geometry = rotated(tile_geometry(rules, tile), rotation);
  const Drawing drawing(geometry);
  std::set<int> regions;
  for (std::size_t index = 0; index < type.segments.size(); ++index) {
    INFO("tile " << type.name << ", segment " << index);
    const SegmentGeometry& drawn = geometry.segments[index];
    const Ports ports = rotated(type.segments[index].ports, rotation);
    const Shape shape = rules.features()[type.segments[index].kind].shape;
    CHECK(distance_to_rim(drawn.anchor) > 4);
    for (std::size_t other = 0; other < index; ++other)
      CHECK(distance(drawn.anchor, geometry.segments[other].anchor) > 13);
    CHECK(drawn.icons.size() == type.segments[index].icons.list().size());

    if (shape == Shape::centre || shape == Shape::site) {
      CHECK(drawn.radius >= 12);
    } else if (shape == Shape::line) {
      CHECK(distance(drawn.anchor, drawn.paths) < 0.01);
      for (int side = 0; side < 4; ++side)
        CHECK((distance(on_side(side, {50, 0}), drawn.paths) < 0.01) ==
              ((ports >> (3 * side + 1) & 1) != 0));
    } else if (is_flat(rules, type, geometry)) {
      const int half_edges = shape == Shape::area ? ports << 1 | ports >> 1 : ports;
      CHECK(drawing.region(drawn.anchor) >= 0);
      CHECK(drawing.half_edges_reached(drawn.anchor) == half_edges);
      CHECK(regions.insert(drawing.region(drawn.anchor)).second);
      for (const IconPlace& icon : drawn.icons)
        CHECK(drawing.region(icon.centre) == drawing.region(drawn.anchor));
    } else if (shape == Shape::field) {
      CHECK(regions.insert(drawing.region(drawn.anchor)).second);
    }
  }
}

struct Plain : Module {
  static constexpr std::string_view name = "plain";
  explicit Plain(Setup& setup) {
    setup.add_piece({.name = "mayor"});
    setup.add_figure("count");
    setup.add_token("gold");
  }
};

struct Painted : Plain {
  static constexpr std::string_view art =
      R"({"pieces": {"mayor": {"symbol": ["<circle r='7.25'/>"]}}})";
  using Plain::Plain;
};

struct Misspelt : Plain {
  static constexpr std::string_view art = R"({"pieces": {"mayor": {"symbl": []}}})";
  using Plain::Plain;
};

struct Namesake : Module {
  static constexpr std::string_view name = "namesake";
  static constexpr std::string_view tiles = R"({
    "format": "carcassonne-tiles", "version": 1, "name": "namesake", "icons": {"inn": "tile"},
    "tiles": [{"id": "hostel", "icons": ["inn"],
               "segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}]}]})";
  static constexpr std::string_view art =
      R"({"icons": {"inn": {"symbol": ["<circle r='7.25'/>"]}}})";
};

template <class M>
std::string mayor_svg() {
  const auto rules = Ruleset::make({.expansions = {"plain"}}, Catalog().with<M>());
  return piece_svg(*rules, rules->pieces().find("mayor"), 1);
}

}  // namespace

TEST_CASE("Every anchor and icon lies in its own segment, and the drawing parts the segments") {
  std::vector<Config> configs{
      {.expansions = testing::compatible_expansions(),
       .tile_sets = {load_tile_set(SOURCE_DIR "/tests/pictures/stranger-tiles.json")}}};
  for (const std::string& name : bundled_expansions().names())
    configs.push_back({.expansions = {name}});
  std::set<std::string> checked;
  for (const Config& config : configs) {
    const auto rules = Ruleset::make(config);
    for (const TileId tile : rules->tiles().ids())
      if (checked.insert(rules->tiles()[tile].name).second)
        check_tile(*rules, tile, all_rotations.at(index_of(tile) % 4));
  }
}

TEST_CASE("Every bundled thing has art of its own") {
  const auto lettered = mentions("<text");
  std::set<std::string> checked;
  for (const std::string& name : bundled_expansions().names()) {
    const auto rules = Ruleset::make({.expansions = {name}});
    for (const TileId tile : rules->tiles().ids())
      if (checked.insert(rules->tiles()[tile].name).second)
        CHECK_THAT(tile_svg(*rules, tile), !lettered);
    for (const PieceKind id : rules->pieces().ids())
      CHECK_THAT(piece_svg(*rules, id, 0), !lettered);
    for (const FigureKind id : rules->figures().ids())
      CHECK_THAT(figure_svg(*rules, id), !lettered);
    for (const TokenKind id : rules->tokens().ids()) CHECK_THAT(token_svg(*rules, id), !lettered);
    for (const MarkerKind id : rules->markers().ids())
      if (rules->markers()[id].label == ChoiceShape::flag)
        CHECK_THAT(marker_svg(*rules, {id}), !lettered);
  }
}

TEST_CASE("Shapes are linked as SVG 1.1 requires") {
  const std::string svg = board_svg(State(Ruleset::make()));
  CHECK_THAT(svg, mentions("xmlns:xlink='http://www.w3.org/1999/xlink'"));
  CHECK_THAT(svg, mentions("<use xlink:href='#") && !mentions(" href="));
}

TEST_CASE("An id that the ruleset does not have is refused") {
  const auto rules = Ruleset::make();
  for (const TileId tile : {TileId::none, static_cast<TileId>(rules->tiles().size())}) {
    CHECK_THROWS_AS(tile_svg(*rules, tile), UsageError);
    CHECK_THROWS_AS(tile_geometry(*rules, tile), UsageError);
  }
  CHECK_THROWS_AS(tile_svg(*rules, rules->tiles().find("A"), static_cast<Rotation>(4)), UsageError);
  CHECK_THROWS_AS(token_svg(*rules, rules->tokens().find("honey")), UsageError);
  CHECK_THROWS_AS(token_svg(*rules, TokenKind{}), UsageError);
  CHECK_THROWS_AS(figure_svg(*rules, FigureKind::none), UsageError);
  CHECK_THROWS_AS(piece_svg(*rules, PieceKind::none, 0), UsageError);
  CHECK_THROWS_AS(piece_svg(*rules, PieceKind::follower, nobody), UsageError);
  CHECK_THROWS_AS(piece_svg(*rules, PieceKind::follower, limits::players), UsageError);
}

TEST_CASE("What has no art shows its initials") {
  const auto rules = Ruleset::make({.expansions = {"plain"}}, Catalog().with<Plain>());
  CHECK_THAT(mayor_svg<Plain>(), mentions(">ma</text>"));
  CHECK_THAT(figure_svg(*rules, rules->figures().find("count")), mentions(">co</text>"));
  CHECK_THAT(token_svg(*rules, rules->tokens().find("gold")), mentions(">go</text>"));
}

TEST_CASE("A module's art is used, in the owner's colour") {
  CHECK_THAT(mayor_svg<Painted>(), mentions("<circle r='7.25'/>"));
  CHECK_THAT(mayor_svg<Painted>(), mentions(std::string(player_colours[1].hex)));
}

struct Meadows final : Module {
  static constexpr std::string_view name = "meadows";
  static constexpr std::string_view tiles = R"({
      "format": "carcassonne-tiles", "version": 1, "name": "meadows", "icons": {"daisy": "tile"},
      "tiles": [{"id": "meadow", "icons": ["daisy"],
                 "segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}]}]})";
  static constexpr std::string_view art =
      R"({"icons": {"daisy": {"scenery": ["<circle r='1.75'/>"]}}})";
};

TEST_CASE("An icon's scenery needs no colour") {
  const auto rules = Ruleset::make({.expansions = {"meadows"}}, Catalog().with<Meadows>());
  CHECK_THAT(tile_svg(*rules, rules->tiles().find("meadow")), mentions("<circle r='1.75'/>"));
}

TEST_CASE("Two sets that choose one name for their icons each keep their art") {
  const auto rules = Ruleset::make({.expansions = {"inns-and-cathedrals", "namesake"}},
                                   bundled_expansions().with<Namesake>());
  const auto own_art = mentions("<circle r='7.25'/>");
  CHECK_THAT(tile_svg(*rules, rules->tiles().find("hostel")), own_art);
  for (const TileType& type : rules->tiles())
    if (type.set == "inns-and-cathedrals") CHECK_THAT(tile_svg(*rules, type), !own_art);
}

TEST_CASE("A fault in a module's art is named") {
  CHECK_THROWS_WITH(mayor_svg<Misspelt>(),
                    mentions("the art of \"plain\"") && mentions("did you mean \"symbol\""));
}
