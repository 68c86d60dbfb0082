// What a SceneBuilder tells of the ground: the segment at a point, and the outline of a feature.
#include <carcassonne/scene.hpp>

#include <utility>

#include "pictures/plane.hpp"

namespace carcassonne {
namespace {

// Polygons as cycles of corners, so that two can be merged along a side that they share.
class PolygonUnion {
 public:
  // The polygon runs clockwise on the unrotated tile.
  void add(const Path& polygon, Tile tile) {
    const Point origin = corner_of(tile.position());
    const Point corner = origin + rotated(Point{}, tile.rotation());
    const Point east = origin + rotated(Point{1, 0}, tile.rotation()) - corner;
    const auto on_board = [&](Point at) {
      return corner + east * at.x + Point{-east.y, east.x} * at.y;
    };
    const std::size_t first = corners_.size();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const std::size_t next = index + 1 < polygon.size() ? index + 1 : 0;
      const Point middle = between(polygon[index], polygon[next], 0.5);
      if (is_on_rim(middle)) rim_sides_.emplace_back(key_of(on_board(middle)), first + index);
      corners_.push_back({on_board(polygon[index]), first + next});
    }
  }

  std::vector<Path> outline() && {
    // A shared side is run once in each direction. Swapping where the two lead cuts it out.
    std::ranges::sort(rim_sides_);
    for (std::size_t index = 1; index < rim_sides_.size(); ++index) {
      if (rim_sides_[index - 1].first != rim_sides_[index].first) continue;
      Corner& one = corners_[rim_sides_[index - 1].second];
      Corner& other = corners_[rim_sides_[index].second];
      if (coincide(one.at, corners_[other.next].at)) std::swap(one.next, other.next);
    }
    std::vector<Path> polygons;
    Path polygon;
    for (std::size_t first = 0; first < corners_.size(); ++first) {
      polygon.clear();
      for (std::size_t at = first; corners_[at].next != walked;) {
        const std::size_t next = std::exchange(corners_[at].next, walked);
        if (!coincide(corners_[at].at, corners_[next].at)) polygon.push_back(corners_[at].at);
        at = next;
      }
      if (polygon.size() > 2) polygons.push_back(polygon);
    }
    return polygons;
  }

 private:
  static constexpr std::size_t walked = -1;

  struct Corner {
    Point at;
    std::size_t next;
  };

  // The middles of sides on the rim lie on whole quarters.
  static std::int64_t key_of(Point at) {
    const auto quarters = [](double value) {
      return static_cast<std::int64_t>(value * 4 + (value < 0 ? -0.5 : 0.5));
    };
    return quarters(at.x) * (std::int64_t{1} << 32) + quarters(at.y);
  }
  static bool coincide(Point a, Point b) { return dot(a - b, a - b) < 1e-4; }

  std::vector<Corner> corners_;
  std::vector<std::pair<std::int64_t, std::size_t>> rim_sides_;  // their middles and first corners
};

}  // namespace

std::optional<Segment> SceneBuilder::segment_at(const State& state, Point point) {
  require_own(state);
  const Point cell{std::floor(point.x / tile_size), std::floor(point.y / tile_size)};
  // No board reaches so far. The test is false for NaN too.
  constexpr double farthest = std::numeric_limits<std::int16_t>::max();
  const bool in_reach = std::abs(cell.x) < farthest && std::abs(cell.y) < farthest;
  if (!in_reach) return std::nullopt;
  const auto tile = state.tile_at({static_cast<int>(cell.x), static_cast<int>(cell.y)});
  if (!tile) return std::nullopt;
  const auto index =
      carcassonne::segment_at(geometry(tile->type()), point - cell * tile_size, tile->rotation());
  if (!index) return std::nullopt;
  return *std::ranges::next(tile->segments().begin(), *index);
}

std::vector<Path> SceneBuilder::outline(const State& state, SegmentId segment) {
  require_own(state);
  PolygonUnion ground;
  for (const Segment part : state.segment(segment).feature().segments())
    for (const Path& polygon : geometry(part.tile().type()).segments[part.index_in_tile()].region)
      ground.add(polygon, part.tile());
  return std::move(ground).outline();
}

}  // namespace carcassonne
