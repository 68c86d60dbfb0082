#include <carcassonne/geometry.hpp>

#include "pictures/arguments.hpp"
#include "pictures/art.hpp"
#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne {
namespace pictures {
namespace {

// What a line's two sides, or an overlay's railings, add to its width.
constexpr double width_of_sides = 2.5;
constexpr double width_of_railings = 4.5;

// A later area bridges an earlier one, and a narrower line bridges a wider.
std::vector<int> painting_order(const Layout& layout) {
  std::multimap<double, int> by_height;
  for (int segment = 0; segment < layout.segment_count(); ++segment) {
    const Shape shape = layout.shape(segment);
    by_height.emplace(layout.is_overlay(segment) ? 4
                      : shape == Shape::field    ? 0
                      : shape == Shape::area     ? 1
                      : shape == Shape::line     ? 2 + 1 / layout.geometry.segments[segment].width
                                                 : 3,
                      segment);
  }
  std::vector<int> order;
  order.reserve(by_height.size());
  for (const auto& entry : by_height) order.push_back(entry.second);
  return order;
}

bool region_holds(const SegmentGeometry& segment, Point point) {
  return std::ranges::any_of(segment.region,
                             [point](const Path& polygon) { return encloses(polygon, point); });
}

}  // namespace

TileGeometry lay_out(const Ruleset& ruleset, const TileType& type,
                     const std::vector<int>& line_widths) {
  require_in(ruleset.tiles(), type.id, "tile");
  Layout layout{ruleset, type};
  layout.geometry.segments.resize(type.segments.size());
  for (int segment = 0; segment < layout.segment_count(); ++segment)
    if (layout.shape(segment) == Shape::line)
      layout.geometry.segments[segment].width =
          line_widths[index_of(type.segments[segment].kind)] +
          (layout.is_overlay(segment) ? width_of_railings : width_of_sides);
  layout.geometry.painting_order = painting_order(layout);
  trace_borders(layout);
  plant_hedges(layout);
  furnish(layout);
  trace_regions(layout);
  spread_anchors(layout.geometry);
  return std::move(layout.geometry);
}

}  // namespace pictures

TileGeometry tile_geometry(const Ruleset& ruleset, TileId tile) {
  pictures::require_in(ruleset.tiles(), tile, "tile");
  return tile_geometry(ruleset, ruleset.tiles()[tile]);
}

TileGeometry tile_geometry(const Ruleset& ruleset, const TileType& type) {
  return pictures::lay_out(ruleset, type, pictures::Art(ruleset).line_widths());
}

std::optional<int> segment_at(const TileGeometry& geometry, Point point, Rotation rotation) {
  pictures::require_valid(rotation);
  constexpr double margin = 0.01;  // a polygon does not hold all the points of its own sides
  point = on_side(4 - index_of(rotation), {std::clamp(point.x, margin, tile_size - margin),
                                           std::clamp(point.y, margin, tile_size - margin)});
  // Fields that the drawing does not part share their ground, and then the nearest anchor decides.
  std::optional<int> best;
  for (std::size_t height = geometry.painting_order.size(); height-- > 0;) {
    const int index = geometry.painting_order[height];
    const SegmentGeometry& segment = geometry.segments[index];
    const bool is_area = !segment.outline.empty();
    const bool on_wall = is_area && distance(point, segment.walls) < pictures::wall_width / 2;
    if (!on_wall && !pictures::region_holds(segment, point)) continue;
    if (is_area || segment.width > 0 || segment.radius > 0) return index;
    if (!best || distance(point, segment.anchor) < distance(point, geometry.segments[*best].anchor))
      best = index;
  }
  return best;
}

Point rotated(Point point, Rotation by) {
  pictures::require_valid(by);
  for (int quarter = 0; quarter < index_of(by); ++quarter) point = {tile_size - point.y, point.x};
  return point;
}

TileGeometry rotated(TileGeometry geometry, Rotation by) {
  const auto turn = [by](Point& point) { point = rotated(point, by); };
  const auto turn_all = [turn](std::vector<Point>& points) {
    for (Point& point : points) turn(point);
  };
  for (IconPlace& icon : geometry.icons) turn(icon.centre);
  turn_all(geometry.stands);
  for (SegmentGeometry& segment : geometry.segments) {
    turn(segment.anchor);
    turn_all(segment.outline);
    for (Path& polygon : segment.region) turn_all(polygon);
    for (Path& wall : segment.walls) turn_all(wall);
    for (Path& path : segment.paths) turn_all(path);
    for (Path& tunnel : segment.tunnels) turn_all(tunnel);
    if (segment.end) turn(*segment.end);
    if (segment.loose_end) turn(*segment.loose_end);
    turn_all(segment.gates);
    turn_all(segment.stands);
    for (IconPlace& icon : segment.icons) turn(icon.centre);
    turn_all(segment.spare);
  }
  return geometry;
}

}  // namespace carcassonne
