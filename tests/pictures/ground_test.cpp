// The hit test against real pixels, the spacing of anchors, and the outlines of features.
#include <carcassonne/carcassonne.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/scene.hpp>
#include <carcassonne/testing.hpp>

#include <cstdlib>
#include <fstream>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "pictures/plane.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/scratch_folder.hpp"

using namespace carcassonne;

namespace {

struct Face {
  std::shared_ptr<const Ruleset> rules;
  const TileType* type;
  Rotation rotation;

  Shape shape(int segment) const { return rules->features()[type->segments[segment].kind].shape; }
  bool stands_on_ground(int segment) const {
    return shape(segment) == Shape::centre || shape(segment) == Shape::site ||
           (type->overlaid && segment + 1 == std::ssize(type->segments));
  }
  std::string name() const { return type->name + (type->overlaid ? " with an overlay" : ""); }
};

// Each tile of those games once, and each overlay that it may get, in changing rotations.
std::vector<Face> faces_of(const std::vector<Config>& configs) {
  std::vector<Face> faces;
  std::set<std::string> seen;
  for (const Config& config : configs) {
    const auto rules = Ruleset::make(config);
    const auto& overlays = detail::Access::compiled(*rules).overlays;
    for (const TileId tile : rules->tiles().ids()) {
      std::vector<TileId> types{tile};
      if (!overlays.empty())
        types.insert(types.end(), overlays[index_of(tile)].begin(), overlays[index_of(tile)].end());
      for (std::size_t index = 0; index < types.size(); ++index)
        if (types[index] != TileId::none &&
            seen.insert(fmt::format("{} {}", rules->tiles()[tile].name, index)).second)
          faces.push_back(
              {rules, &rules->tiles().unchecked(types[index]), all_rotations.at(faces.size() % 4)});
    }
  }
  return faces;
}

std::vector<Face> bundled_faces() {
  std::vector<Config> configs;
  for (const std::string& name : bundled_expansions().names())
    configs.push_back({.expansions = {name}});
  configs.push_back({.expansions = testing::compatible_expansions()});
  return faces_of(configs);
}

void replace_all(std::string& text, std::string_view old, std::string_view with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
}

// The tile's own SVG, with each segment in a red of its index plus 1, and all else hidden.
// Buildings and overlays part no fields, so they are green instead, and let the red beneath them
// through.
std::string in_flat_colours(const Face& face, std::size_t number) {
  std::string svg = tile_svg(*face.rules, *face.type, face.rotation);
  for (auto at = svg.find("='#"); at != std::string::npos; at = svg.find("='#", at + 1))
    if (svg[at + 3] != 's') svg.replace(at + 2, svg.find('\'', at + 2) - at - 2, "currentColor");
  replace_all(svg, "opacity=", "data-opacity=");
  replace_all(svg, "id='s", fmt::format("id='{}s", number));
  replace_all(svg, "='#s", fmt::format("='#{}s", number));
  for (int segment = 0; segment < std::ssize(face.type->segments); ++segment) {
    const std::string paint =
        face.stands_on_ground(segment)
            ? fmt::format("color='rgb(0,{},0)' style='mix-blend-mode:lighten'", segment + 1)
            : fmt::format("color='rgb({},0,0)'", segment + 1);
    replace_all(svg, fmt::format("data-segment='{}'", segment), "visibility='visible' " + paint);
  }
  return svg;
}

constexpr int pixels_across = 100;
constexpr int tile_pixels = pixels_across * pixels_across;
constexpr int bare = -1;
constexpr int hedge = -2;

struct Picture {
  std::vector<int> ground = std::vector(tile_pixels, bare);  // the segment at each pixel
  std::vector<int> above = std::vector(tile_pixels, bare);
};

std::vector<Picture> rasterised(std::span<const Face> faces) {
  const ScratchFolder folder;
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' visibility='hidden' "
      "shape-rendering='crispEdges'>",
      pixels_across, pixels_across * faces.size());
  for (std::size_t index = 0; index < faces.size(); ++index)
    svg += fmt::format("<g transform='translate(0,{})'>{}</g>", pixels_across * index,
                       in_flat_colours(faces[index], index));
  std::ofstream(folder / "tiles.svg") << svg << "</svg>";
  const std::string command = fmt::format(
      "cd '{}' && rsvg-convert -b black tiles.svg | pngtopnm > tiles.ppm", folder.path().string());
  INFO("this test needs rsvg-convert and pngtopnm");
  REQUIRE(std::system(command.c_str()) == 0);  // NOLINT(cert-env33-c,concurrency-mt-unsafe)

  std::string bytes(faces.size() * tile_pixels * 3, 0);
  std::ifstream file(folder / "tiles.ppm", std::ios::binary);
  file.seekg(-std::ssize(bytes), std::ios::end);
  REQUIRE(file.read(bytes.data(), std::ssize(bytes)));
  std::vector<Picture> pictures(faces.size());
  for (std::size_t pixel = 0; pixel < bytes.size() / 3; ++pixel) {
    pictures[pixel / tile_pixels].ground[pixel % tile_pixels] = bytes[3 * pixel] - 1;
    pictures[pixel / tile_pixels].above[pixel % tile_pixels] = bytes[3 * pixel + 1] - 1;
  }
  return pictures;
}

// Spreads what the pixels in `reached` show over the bare ones next to them.
void flood(std::vector<int>& picture, std::vector<int> reached) {
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int from = reached[next];
    const int column = from % pixels_across;
    for (const int to : {column > 0 ? from - 1 : -1, column < pixels_across - 1 ? from + 1 : -1,
                         from - pixels_across, from + pixels_across})
      if (to >= 0 && to < tile_pixels && picture[to] == bare) {
        picture[to] = picture[from];
        reached.push_back(to);
      }
  }
}

// Bare ground is the field whose half-edge, or else whose anchor, the eye can reach from it.
void find_fields(const Face& face, const TileGeometry& geometry, std::vector<int>& picture) {
  for (int& shown : picture)
    if (shown != bare && face.shape(shown) == Shape::field) shown = hedge;
  std::vector<int> seeds;
  const auto sow = [&](int field, Point unrotated) {
    const Point at = rotated(unrotated, face.rotation);
    const int pixel = static_cast<int>(at.y) * pixels_across + static_cast<int>(at.x);
    if (face.shape(field) != Shape::field || picture[pixel] != bare) return;
    picture[pixel] = field;
    seeds.push_back(pixel);
  };
  for (int field = 0; field < std::ssize(face.type->segments); ++field)
    for (int port = 0; port < 12; ++port)
      if (port % 3 != 1 && (face.type->segments[field].ports >> port & 1) != 0)
        sow(field, on_side(port / 3, {port % 3 == 0 ? 30.5 : 69.5, 0.5}));
  flood(picture, std::exchange(seeds, {}));
  for (int field = 0; field < std::ssize(face.type->segments); ++field)
    sow(field, geometry.segments[field].anchor);
  flood(picture, std::exchange(seeds, {}));
}

// A hedge may count for the field on either side. Grass that is left bare lies between cities. The
// picture does not say whose it is, if there are several fields without an edge.
bool shows(const Face& face, const Picture& picture, int pixel, std::optional<int> hit) {
  if (picture.above[pixel] != bare) return hit == picture.above[pixel];
  if (picture.ground[pixel] == hedge) return hit && face.shape(*hit) == Shape::field;
  if (picture.ground[pixel] != bare) return hit == picture.ground[pixel];
  if (hit) return face.shape(*hit) == Shape::field && face.type->segments[*hit].ports == 0;
  return std::ranges::count(face.type->segments, FeatureKind::field, &SegmentType::kind) == 0;
}

double share_right(const Face& face, const TileGeometry& geometry, const Picture& picture,
                   int stride) {
  double tried = 0;
  double right = 0;
  for (int pixel = 0; pixel < tile_pixels; pixel += stride) {
    const int row = pixel / pixels_across;
    const Point at{pixel % pixels_across + 0.5, row + 0.5};
    right += shows(face, picture, pixel, segment_at(geometry, at, face.rotation)) ? 1 : 0;
    ++tried;
  }
  return right / tried;
}

// With ALL_PIXELS set this tries every pixel of every face, and else a share of them.
void check_hits(std::vector<Face> faces) {
  const bool all = std::getenv("ALL_PIXELS") != nullptr;  // NOLINT(concurrency-mt-unsafe)
  int overlaid = 0;
  if (!all)
    std::erase_if(faces, [&](const Face& face) { return face.type->overlaid && ++overlaid > 10; });
  std::pair<double, std::string> worst{1, ""};
  constexpr std::size_t batch = 150;  // a picture may be 32,767 pixels high
  for (std::size_t first = 0; first < faces.size(); first += batch) {
    const auto some = std::span(faces).subspan(first, std::min(batch, faces.size() - first));
    auto pictures = rasterised(some);
    for (std::size_t index = 0; index < some.size(); ++index) {
      const Face& face = some[index];
      const TileGeometry geometry = tile_geometry(*face.rules, *face.type);
      find_fields(face, geometry, pictures[index].ground);
      double share = share_right(face, geometry, pictures[index], all ? 1 : 7);
      if (share < 0.99) share = share_right(face, geometry, pictures[index], 1);  // samples vary
      INFO("tile " << face.name());
      CHECK(share >= 0.99);
      worst = std::min(worst, {share, face.name()});
    }
  }
  if (all) WARN(faces.size() << " faces; the worst is " << worst.second << ": " << worst.first);
}

// The number of times that the polygons run clockwise round the point.
int winding(const std::vector<Path>& polygons, Point at) {
  int turns = 0;
  for (const Path& polygon : polygons)
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const Point a = polygon[index];
      const Point b = polygon[(index + 1) % polygon.size()];
      if ((a.y > at.y) != (b.y > at.y) && at.x < between(a, b, (at.y - a.y) / (b.y - a.y)).x)
        turns += b.y > a.y ? 1 : -1;
    }
  return turns;
}

double distance_to_outline(Point at, std::vector<Path> polygons) {
  for (Path& polygon : polygons) polygon.push_back(polygon.front());
  return distance(at, polygons);
}

}  // namespace

TEST_CASE("The hit test agrees with the drawn picture of every bundled tile") {
  check_hits(bundled_faces());
}

TEST_CASE("The hit test agrees with the picture of tiles without art, and follows a set's art") {
  check_hits(
      faces_of({{.tile_sets = {load_tile_set(SOURCE_DIR "/tests/pictures/stranger-tiles.json")}}}));

  const auto rules = Ruleset::make({.tile_sets = {test::tile_set("canals", R"(
      "features": [{"name": "canal", "shape": "line"}],
      "art": {"features": {"canal": {"width": 20}}},
      "tiles": [{"id": "canal", "segments": [
        {"feature": "canal", "edges": ["N", "S"]},
        {"feature": "field", "edges": ["NNE", "E", "SSE"]},
        {"feature": "field", "edges": ["NNW", "W", "SSW"]}]}])")}});
  const TileGeometry canal = tile_geometry(*rules, rules->tiles().find("canal"));
  CHECK(segment_at(canal, {59, 30}) == 0);
  CHECK(segment_at(canal, {63, 30}) == 1);
  CHECK(segment_at(canal, {63, 30}, Rotation::r180) == 2);
  CHECK(segment_at(canal, {-500, 30}) == 2);
}

TEST_CASE(
    "On every bundled tile, markers at the anchors lie on their segments and do not overlap") {
  for (const Face& face : bundled_faces()) {
    const TileGeometry geometry = tile_geometry(*face.rules, *face.type);
    for (int segment = 0; segment < std::ssize(geometry.segments); ++segment) {
      INFO("tile " << face.name() << ", segment " << segment);
      const Point anchor = geometry.segments[segment].anchor;
      // An overlay may cross the middle of a building.
      if (!face.type->overlaid || geometry.segments[segment].radius == 0)
        CHECK(segment_at(geometry, anchor) == segment);
      for (int other = 0; other < segment; ++other)
        CHECK(distance(anchor, geometry.segments[other].anchor) >= anchor_spacing);
    }
  }
}

TEST_CASE("A point on the board gives the segment there, or nothing on an empty cell") {
  const Game game = test::played(test::small_city);
  const State& state = game.state();
  SceneBuilder scenes(state.shared_ruleset());
  const auto name_at = [&](Point point) {
    const auto segment = scenes.segment_at(state, point);
    return segment ? to_string(segment->tile().position()) + spot_name(state, *segment) : "";
  };
  CHECK(name_at({50, -5}) == "[0, -1]city:S");
  CHECK(name_at({50, 5}) == "[0, 0]city:N");
  CHECK(name_at({10, 50}) == "[0, 0]road:E");
  CHECK(name_at({-0.5, 50}).empty());
  CHECK(name_at({1e300, 50}).empty());
  CHECK_THROWS_AS(scenes.segment_at(State(Ruleset::make()), {}), UsageError);
}

TEST_CASE("An outline holds its own feature and no other, and has no seams") {
  State state(Ruleset::make({.expansions = {"inns-and-cathedrals", "river"}}));
  Random random(5);
  test::play_to_the_end(state, random);
  SceneBuilder scenes(state.shared_ruleset());
  int seams_tried = 0;
  for (const Feature feature : state.features()) {
    const std::vector<Path> outline = scenes.outline(state, feature.id());
    for (const Segment part : feature.segments()) {
      const Tile tile = part.tile();
      INFO(to_string(tile.position()) << spot_name(state, part));
      for (const Segment segment : tile.segments()) {
        if (segment.kind() != feature.kind()) continue;
        const Point anchor = scenes.geometry(tile.type()).segments[segment.index_in_tile()].anchor;
        const Point at = corner_of(tile.position()) + rotated(anchor, tile.rotation());
        CHECK((winding(outline, at) > 0) == (segment.feature() == feature));
      }
      for (int port = 0; port < 12; ++port) {
        if ((part.ports() >> port & 1) == 0 ||
            (port % 3 == 1 && feature.kind() == FeatureKind::field))
          continue;
        const Point at =
            corner_of(tile.position()) + on_side(port / 3, {30.0 + 20 * (port % 3), 0});
        const bool goes_on = tile.neighbour(all_sides.at(port / 3)).has_value();
        CHECK((distance_to_outline(at, outline) > 1) == goes_on);
        seams_tried += goes_on ? 1 : 0;
      }
    }
  }
  CHECK(seams_tried > 200);
}
