// The ground of each segment as polygons. The rim, the walls and the middles of the lines form a
// plane graph, and the fields are its faces.
#include <map>
#include <numbers>
#include <set>

#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne::pictures {
namespace {

constexpr double touching = 0.01;

// Positive if the second turns clockwise from the first, as they are drawn.
double turning(Point a, Point b) { return a.x * b.y - a.y * b.x; }

// Positive if the polygon runs clockwise.
double signed_area(const Path& polygon) {
  double twice = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index)
    twice += turning(polygon[index], polygon[(index + 1) % polygon.size()]);
  return twice / 2;
}

// Clockwise, without spikes or points in the middle of a straight side. Points on the rim stay,
// since they are where the polygons of neighbouring tiles match.
Path tidied(Path polygon) {
  for (std::size_t index = 0, kept = 0; polygon.size() > 2 && kept < polygon.size();) {
    index %= polygon.size();
    const Point at = polygon[index];
    const Point in = at - polygon[(index + polygon.size() - 1) % polygon.size()];
    const Point out = polygon[(index + 1) % polygon.size()] - at;
    if (std::abs(turning(in, out)) < touching && (dot(in, out) <= 0 || !is_on_rim(at))) {
      polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
      kept = 0;
    } else {
      ++index;
      ++kept;
    }
  }
  if (signed_area(polygon) < 0) std::ranges::reverse(polygon);
  return polygon;
}

// What a stroke along the path covers. It meets the rim squarely.
Path stroke_outline(const Path& path, double width) {
  Path polygon(2 * path.size());
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Point at = path[index];
    Point along = path[std::min(index + 1, path.size() - 1)] - path[index - (index > 0 ? 1 : 0)];
    if (is_on_rim(at)) (std::abs(along.x) < std::abs(along.y) ? along.x : along.y) = 0;
    const Point aside =
        Point{along.y, -along.x} * (width / 2 / std::max(length_of(along), touching));
    polygon[index] = at + aside;
    polygon[polygon.size() - 1 - index] = at - aside;
  }
  return tidied(polygon);
}

Path circle_outline(Point centre, double radius) {
  constexpr int sides = 32;
  Path polygon;
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    polygon.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
  }
  return polygon;
}

class PlaneGraph {
 public:
  // Splits the paths wherever they cross or touch.
  explicit PlaneGraph(const std::vector<Path>& paths) {
    std::vector<std::pair<Point, Point>> steps;  // each a start and the way from it
    for (const Path& path : paths)
      for (std::size_t index = 0; index < path.size(); ++index) {
        add_vertex(path[index]);
        if (index > 0) steps.emplace_back(path[index - 1], path[index] - path[index - 1]);
      }
    for (const auto& [from, way] : steps)
      for (const auto& [other_from, other_way] : steps) {
        const double slant = turning(way, other_way);
        if (slant < touching) continue;
        const double share = turning(other_from - from, other_way) / slant;
        const double other_share = turning(other_from - from, way) / slant;
        if (std::min(share, other_share) > 0 && std::max(share, other_share) < 1)
          add_vertex(from + way * share);
      }
    for (const auto& [from, way] : steps) add_edges(from, way);
  }

  // Each runs clockwise.
  std::vector<Path> faces() && {
    std::vector<Path> found;
    for (auto unwalked = edges_; !unwalked.empty();) {
      Path face;
      for (Edge edge = *unwalked.begin(); unwalked.erase(edge) > 0; edge = rightmost_after(edge))
        face.push_back(vertices_[edge.first]);
      if (signed_area(face) > 1) found.push_back(tidied(face));
    }
    return found;
  }

 private:
  using Edge = std::pair<int, int>;

  void add_vertex(Point at) {
    const auto is_same = [at](Point other) {
      return dot(at - other, at - other) < touching * touching;
    };
    if (std::ranges::none_of(vertices_, is_same)) vertices_.push_back(at);
  }

  void add_edges(Point from, Point way) {
    const double length = length_of(way);
    if (length < touching) return;
    std::map<double, int> on_the_way;
    for (int vertex = 0; vertex < std::ssize(vertices_); ++vertex) {
      if (std::abs(turning(way, vertices_[vertex] - from)) > touching * length) continue;
      const double along = dot(vertices_[vertex] - from, way) / length;
      if (along > -touching && along < length + touching) on_the_way.emplace(along, vertex);
    }
    int previous = -1;
    for (const auto& [along, vertex] : on_the_way) {
      if (previous >= 0) edges_.insert({{previous, vertex}, {vertex, previous}});
      previous = vertex;
    }
  }

  // The way back is the last resort.
  Edge rightmost_after(Edge edge) const {
    const Point in = vertices_[edge.second] - vertices_[edge.first];
    Edge best{edge.second, edge.first};
    double sharpest = -3;
    for (auto next = edges_.lower_bound({edge.second, 0});
         next != edges_.end() && next->first == edge.second; ++next) {
      const Point out = vertices_[next->second] - vertices_[edge.second];
      // This grows with the angle, from -2 for a full turn to the left to 2 for one to the right.
      const double bend =
          std::copysign(1 - dot(in, out) / (length_of(in) * length_of(out)), turning(in, out));
      if (next->second == edge.first || bend <= sharpest) continue;
      best = *next;
      sharpest = bend;
    }
    return best;
  }

  Path vertices_;
  std::set<Edge> edges_;  // in both directions
};

// The fields at the half-edges that a face reaches, as a bit for each segment.
unsigned fields_at_rim(const Layout& layout, const Path& face) {
  unsigned fields = 0;
  for (int port = 0; port < 12; ++port)
    if (port % 3 != 1 && layout.shape(layout.owner(port)) == Shape::field &&
        encloses(face, inside_half_edge(port, 0.1)))
      fields |= 1U << layout.owner(port);
  return fields;
}

// A point just inside a clockwise polygon, beside its longest side.
Point point_within(const Path& polygon) {
  Point from;
  Point way;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point side = polygon[(index + 1) % polygon.size()] - polygon[index];
    if (dot(side, side) <= dot(way, way)) continue;
    from = polygon[index];
    way = side;
  }
  return from + way * 0.5 + Point{-way.y, way.x} * (0.1 / length_of(way));
}

// A face belongs to the fields whose half-edges or anchors it has. One that has neither, and is no
// area's, belongs to the field with the nearest anchor.
void give_to_fields(Layout& layout, const Path& face) {
  std::vector<SegmentGeometry>& drawn = layout.geometry.segments;
  const Point inside = point_within(face);
  unsigned fields = fields_at_rim(layout, face);
  int nearest = -1;
  for (int segment = 0; segment < layout.segment_count(); ++segment) {
    if (encloses(drawn[segment].outline, inside)) return;
    if (layout.shape(segment) != Shape::field) continue;
    if (encloses(face, drawn[segment].anchor)) fields |= 1U << segment;
    if (nearest < 0 ||
        distance(inside, drawn[segment].anchor) < distance(inside, drawn[nearest].anchor))
      nearest = segment;
  }
  if (fields == 0 && nearest >= 0) fields = 1U << nearest;
  for (int segment = 0; segment < layout.segment_count(); ++segment)
    if ((fields >> segment & 1) != 0) drawn[segment].region.push_back(face);
}

}  // namespace

void trace_regions(Layout& layout) {
  std::vector<Path> borders(1);
  for (int side = 0; side < 4; ++side)
    borders[0].insert(borders[0].end(), {on_side(side, {0, 0}), on_side(side, {50, 0})});
  borders[0].emplace_back();
  for (int segment = 0; segment < layout.segment_count(); ++segment) {
    SegmentGeometry& drawn = layout.geometry.segments[segment];
    if (!drawn.outline.empty()) drawn.region.push_back(tidied(drawn.outline));
    if (drawn.radius > 0) drawn.region.push_back(circle_outline(drawn.anchor, drawn.radius));
    for (const Path& path : drawn.paths) drawn.region.push_back(stroke_outline(path, drawn.width));
    if (layout.is_overlay(segment)) continue;
    borders.insert(borders.end(), drawn.walls.begin(), drawn.walls.end());
    borders.insert(borders.end(), drawn.paths.begin(), drawn.paths.end());
  }
  for (const Path& face : PlaneGraph(borders).faces()) give_to_fields(layout, face);
}

}  // namespace carcassonne::pictures
