// Shapes are given as they lie at the north side, and turned to where they belong.
#include <bit>

#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne::pictures {
namespace {

Path curve(Point from, Point pull_from, Point pull_to, Point to) {
  constexpr int steps = 12;
  Path path;
  for (int step = 0; step <= steps; ++step) {
    const double t = static_cast<double>(step) / steps;
    const double s = 1 - t;
    path.push_back(from * (s * s * s) + pull_from * (3 * s * s * t) + pull_to * (3 * s * t * t) +
                   to * (t * t * t));
  }
  return path;
}

Path straight(Point from, Point to) {
  return curve(from, between(from, to, 1.0 / 3), between(from, to, 2.0 / 3), to);
}

Path turned(int side, Path path) {
  for (Point& point : path) point = on_side(side, point);
  return path;
}

// Moves the ends of a path, and the rest with them.
void bend(Path& path, Point from, Point to) {
  const Point first = from - path.front();
  const Point last = to - path.back();
  for (std::size_t index = 0; index < path.size(); ++index) {
    const double t = static_cast<double>(index) / static_cast<double>(path.size() - 1);
    path[index] = path[index] + first * ((1 - t) * (1 - t)) + last * (t * t);
  }
}

Point first_corner(int side) { return on_side(side, {0, 0}); }
Point middle_of(int side) { return on_side(side, {50, 0}); }

class Tracer {
 public:
  explicit Tracer(Layout& layout) : layout_(layout), drawn_(layout.geometry.segments) {}

  void trace() {
    for (int segment = 0; segment < layout_.segment_count(); ++segment)
      if (layout_.shape(segment) == Shape::area) trace_area(segment);
    for (int segment = 0; segment < layout_.segment_count(); ++segment)
      if (layout_.shape(segment) == Shape::line && !layout_.is_overlay(segment))
        trace_line(segment);
    trace_hub();
    for (int side = 0; side < 4; ++side) part_at_corner(side);
    for (int side = 0; side < 4; ++side) part_at_edge(side);
    if (layout_.type.overlaid) {
      const int side = std::countr_zero(layout_.type.segments.back().ports) / 3;
      drawn_.back().paths.push_back(straight(middle_of(side), middle_of(side + 2)));
    }
  }

 private:
  int on_edge(int side) const { return layout_.owner(3 * side + 1); }
  bool is_area(int side) const { return layout_.shape(on_edge(side)) == Shape::area; }
  unsigned borders(int segment) const { return layout_.type.segments[segment].borders; }

  std::vector<int> sides_of(int segment) const {
    std::vector<int> sides;
    for (int side = 0; side < 4; ++side)
      if (on_edge(side) == segment) sides.push_back(side);
    return sides;
  }

  // From the end of the area's edge on `side`, past `gap` sides that are not its own.
  Path wall(int side, int gap) const {
    if (gap == 2) return turned(side, curve({100, 0}, {52, 22}, {22, 52}, {0, 100}));
    // Two areas that cross each keep a waist, with room for fields between them.
    if (gap == 1 && is_area(side + 1) && on_edge(side + 1) == on_edge(side + 3))
      return turned(side + 1, curve({0, 0}, {4, 53}, {96, 53}, {100, 0}));
    if (gap == 1) {
      const double depth = is_area(side + 1)                    ? 62
                           : on_edge(side + 3) == on_edge(side) ? 46
                           : is_area(side + 3)                  ? 28
                                                                : 34;
      const double inset = is_area(side + 1) ? 22 : 28;
      return turned(side + 1, curve({0, 0}, {inset, depth}, {100 - inset, depth}, {100, 0}));
    }
    const bool cramped = is_area(side + 1) && on_edge(side + 1) == on_edge(side + 3);
    const double depth = cramped ? 29 : 35;
    return turned(side, curve({100, 0}, {is_area(side + 1) ? 58.0 : 78.0, depth},
                              {is_area(side + 3) ? 42.0 : 22.0, depth}, {0, 0}));
  }

  bool shares(int segment, int side) const {
    return (layout_.type.segments[segment].shared_ports >> (3 * (side & 3) + 1) & 1) != 0;
  }

  // Where the walls of the areas beside a corner end: there, or halfway along an edge that both
  // use.
  Point wall_end(int corner) const {
    if (shares(on_edge(corner + 3), corner)) return middle_of(corner);
    return shares(on_edge(corner), corner + 3) ? middle_of(corner + 3) : first_corner(corner);
  }

  void trace_area(int area) {
    for (const int side : sides_of(area)) {
      int gap = 0;
      while (on_edge(side + gap + 1) != area) ++gap;
      Path& outline = drawn_[area].outline;
      outline.push_back(first_corner(side));
      if (gap == 0) continue;
      Path& added = drawn_[area].walls.emplace_back(wall(side, gap));
      const Point start = added.front();
      const Point finish = added.back();
      bend(added, wall_end(side + 1), wall_end(side + gap + 1));
      if (distance(added.front(), start) > 1) outline.push_back(start);
      outline.insert(outline.end(), added.begin(),
                     added.end() - (distance(added.back(), finish) > 1 ? 0 : 1));
    }
  }

  Point wall_near(int area, Point point) const {
    Point best = tile_centre;
    for (const Path& side : drawn_[area].walls)
      if (&side == &drawn_[area].walls.front() ||
          distance(point, nearest_on(side, point)) < distance(point, best))
        best = nearest_on(side, point);
    return best;
  }

  bool parts_fields(int side) const {
    return layout_.owner(3 * side) != layout_.owner(3 * side + 2);
  }

  // Returns the area that covers the tile's centre, or -1.
  int area_in_middle() const {
    for (int area = 0; area < layout_.segment_count(); ++area)
      if (encloses(drawn_[area].outline, tile_centre)) return area;
    return -1;
  }

  void trace_line(int line) {
    const std::vector<int> sides = sides_of(line);
    std::vector<Path>& paths = drawn_[line].paths;
    if (sides.empty()) return paths.push_back(straight({35, 50}, {65, 50}));
    if (sides.size() == 1 && layout_.type.segments[line].loose_ends > 0)
      return trace_loose_end(line, sides[0]);
    if (sides.size() == 1) return trace_dead_end(line, sides[0]);
    const auto parting =
        std::ranges::count_if(sides, [this](int side) { return parts_fields(side); });
    if (parting == 0 || (parting < std::ssize(sides) && area_in_middle() >= 0))
      return trace_tunnel(line, sides);
    if (sides.size() > 2)
      for (const int side : sides) paths.push_back(straight(middle_of(side), tile_centre));
    else if (sides[1] - sides[0] == 2)
      paths.push_back(straight(middle_of(sides[0]), middle_of(sides[1])));
    else
      paths.push_back(curve(middle_of(sides[0]), on_side(sides[0], {50, 28}),
                            on_side(sides[1], {50, 28}), middle_of(sides[1])));
  }

  void trace_tunnel(int line, const std::vector<int>& sides) {
    for (const int side : sides) {
      Point mouth = on_side(side, {50, 18});
      if (parts_fields(side))
        mouth = drawn_[area_in_middle()].gates.emplace_back(wall_near(area_in_middle(), mouth));
      drawn_[line].paths.push_back(straight(middle_of(side), mouth));
      drawn_[line].tunnels.push_back({mouth, tile_centre});
    }
  }

  // The line stops short. If it parts two fields, it goes on to the wall of an area in the middle,
  // or else a hedge goes on to the middle in its place.
  void trace_loose_end(int line, int side) {
    const int area = area_in_middle();
    Point end = on_side(side, {50, area < 0 ? 30.0 : 17.0});
    if (parts_fields(side) && area >= 0) end = wall_near(area, end);
    if (parts_fields(side) && area < 0)
      drawn_[layout_.owner(3 * side)].walls.push_back({end, tile_centre});
    drawn_[line].paths.push_back(straight(middle_of(side), end));
    drawn_[line].loose_end = end;
  }

  // A line that parts two fields of one area stops at that area. Any other stops at the hub.
  void trace_dead_end(int line, int side) {
    const int left = layout_.owner(3 * side);
    const int right = layout_.owner(3 * side + 2);
    const unsigned shared = borders(left) & borders(right);
    if (left == right || shared == 0) return sides_at_hub_.push_back(side);
    const int area = std::countr_zero(shared);
    const Point gate = wall_near(area, on_side(side, {50, 32}));
    const double reach = distance(middle_of(side), gate);
    drawn_[line].paths.push_back(curve(middle_of(side), on_side(side, {50, reach / 3}),
                                       between(on_side(side, {50, reach * 0.6}), gate, 0.3), gate));
    drawn_[area].gates.push_back(gate);
  }

  // A line that parts no fields must not touch anything that is in the middle already.
  void stop_short_of_middle() {
    const bool under_area = area_in_middle() >= 0;
    const auto reaches_middle = [](const SegmentGeometry& other) {
      return std::min(distance(tile_centre, other.paths), distance(tile_centre, other.walls)) < 1;
    };
    if (layout_.type.centres != 0 || (!under_area && std::ranges::none_of(drawn_, reaches_middle)))
      return;
    std::erase_if(sides_at_hub_, [&](int side) {
      if (parts_fields(side)) return false;
      SegmentGeometry& line = drawn_[on_edge(side)];
      line.end = on_side(side, {50, under_area ? 16.0 : 28.0});
      line.paths.push_back(straight(middle_of(side), *line.end));
      return true;
    });
  }

  void trace_hub() {
    stop_short_of_middle();
    if (sides_at_hub_.empty()) return;
    const int first_side = sides_at_hub_.front();
    SegmentGeometry& first = drawn_[on_edge(first_side)];
    const bool crossed = std::ranges::any_of(drawn_, [](const SegmentGeometry& other) {
      return distance(tile_centre, other.paths) < 1;
    });
    // A building does not stand on a line that passes: the way to it crosses over.
    const Point hub = crossed && layout_.type.centres != 0 && sides_at_hub_.size() == 1
                          ? on_side(first_side, {50, 77})
                          : tile_centre;
    for (const int side : sides_at_hub_)
      drawn_[on_edge(side)].paths.push_back(straight(middle_of(side), hub));

    std::size_t links = 0;
    for (int side = 0; side < 4; ++side) {
      if (!is_area(side) || !needs_link(side)) continue;
      const Point gate = wall_near(on_edge(side), hub);
      first.paths.push_back(straight(hub, gate));
      drawn_[on_edge(side)].gates.push_back(gate);
      ++links;
    }
    if (layout_.type.centres != 0)
      layout_.hub = hub;
    else if (crossed && sides_at_hub_.size() == 1 && links == 0)
      first.end = on_side(first_side, {50, 30});  // short of the line that goes on
    else if (sides_at_hub_.size() > 1 || links != 1)
      first.end = hub;
  }

  // The fields on either side of a small area differ, and nothing parts them yet.
  bool needs_link(int side) const {
    const int before = layout_.owner(3 * side - 1);
    const int after = layout_.owner(3 * side + 3);
    return before != after && layout_.shape(before) == Shape::field &&
           layout_.shape(after) == Shape::field && drawn_[on_edge(side)].gates.empty();
  }

  // Where a field meets another field at a corner, or an area that it does not border, a spur of
  // wall comes between them.
  void part_at_corner(int side) {
    int field = layout_.owner(3 * side - 1);
    int other = layout_.owner(3 * side);
    if (layout_.shape(field) != Shape::field) std::swap(field, other);
    if (field == other || layout_.shape(field) != Shape::field) return;
    if ((borders(field) >> other & 1) != 0) return;
    unsigned areas = borders(field);
    if (layout_.shape(other) == Shape::field)
      areas = (areas & borders(other)) != 0 ? areas & borders(other) : areas | borders(other);
    else if (areas == 0)
      return;
    const Point corner = first_corner(side);
    const int area = std::countr_zero(areas);
    if (areas == 0)
      drawn_[field].walls.push_back({corner, tile_centre});
    else
      drawn_[area].walls.push_back({corner, wall_near(area, on_side(side, {30, 30}))});
  }

  // Where two fields meet in the middle of an edge with no line, a spur of wall comes between them.
  void part_at_edge(int side) {
    if (!parts_fields(side) || layout_.shape(on_edge(side)) != Shape::field) return;
    const int field = layout_.owner(3 * side);
    const unsigned areas = borders(field) & borders(layout_.owner(3 * side + 2));
    const int area = std::countr_zero(areas);
    if (areas == 0)
      drawn_[field].walls.push_back({middle_of(side), tile_centre});
    else
      drawn_[area].walls.push_back({middle_of(side), wall_near(area, on_side(side, {50, 30}))});
  }

  Layout& layout_;
  std::vector<SegmentGeometry>& drawn_;
  std::vector<int> sides_at_hub_;
};

}  // namespace

void trace_borders(Layout& layout) { Tracer(layout).trace(); }

}  // namespace carcassonne::pictures
