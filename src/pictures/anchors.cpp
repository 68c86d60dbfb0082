// Moving anchors apart, on tiles where the roomiest places lie too close together.
#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne::pictures {
namespace {

// More than is promised, since the search settles for a compromise.
constexpr double wanted_spacing = anchor_spacing + 3;
constexpr int most_rounds = 12;

// The places where the picture shows the segment, and where a marker stays on the tile.
Path places_for_anchor(const TileGeometry& geometry, int segment) {
  const SegmentGeometry& drawn = geometry.segments[segment];
  if (drawn.radius > 0) return {};  // the building is drawn there
  Path places = drawn.paths.empty() ? drawn.stands : Path();
  for (const Path& path : drawn.paths) places.insert(places.end(), path.begin(), path.end());
  std::erase_if(places, [&](Point at) {
    return distance_to_rim(at) < 6 || segment_at(geometry, at) != segment;
  });
  return places;
}

bool is_crowded(const TileGeometry& geometry) {
  for (int segment = 0; segment < std::ssize(geometry.segments); ++segment)
    if (segment_at(geometry, geometry.segments[segment].anchor) != segment) return true;
  return closest_anchors(geometry).distance < anchor_spacing;
}

}  // namespace

AnchorPair closest_anchors(const TileGeometry& geometry) {
  AnchorPair closest{0, 0, tile_size};
  for (int second = 0; second < std::ssize(geometry.segments); ++second)
    for (int first = 0; first < second; ++first) {
      const double apart =
          distance(geometry.segments[first].anchor, geometry.segments[second].anchor);
      if (apart < closest.distance) closest = {first, second, apart};
    }
  return closest;
}

// Each anchor in turn goes where it overlaps the others least, and strays least from its first
// place. An overlap with the rim counts too, because of the markers on the next tile.
void spread_anchors(TileGeometry& geometry) {
  if (!is_crowded(geometry)) return;
  std::vector<Path> places;
  places.reserve(geometry.segments.size());
  for (int segment = 0; segment < std::ssize(geometry.segments); ++segment)
    places.push_back(places_for_anchor(geometry, segment));

  const auto squared_lack = [](double lack) { return lack > 0 ? lack * lack : 0; };
  bool moved = true;
  for (int round = 0; moved && round < most_rounds; ++round) {
    moved = false;
    for (std::size_t segment = 0; segment < places.size(); ++segment) {
      if (places[segment].empty()) continue;
      SegmentGeometry& drawn = geometry.segments[segment];
      const Point best = *std::ranges::min_element(places[segment], {}, [&](Point at) {
        double cost = 0.2 * distance(at, drawn.stands.front()) +
                      0.2 * squared_lack(anchor_spacing / 2 - distance_to_rim(at));
        for (const Path& path : drawn.paths)  // at a gate, a marker would seem to be the area's
          cost += 2 * squared_lack(anchor_spacing / 2 - distance(at, path.back()));
        for (const SegmentGeometry& other : geometry.segments)
          if (&other != &drawn) cost += squared_lack(wanted_spacing - distance(at, other.anchor));
        return cost;
      });
      moved = moved || best != drawn.anchor;
      drawn.anchor = best;
    }
  }
  for (SegmentGeometry& drawn : geometry.segments)
    if (drawn.anchor != drawn.stands.front())
      drawn.stands.insert(drawn.stands.begin(), drawn.anchor);
}

}  // namespace carcassonne::pictures
