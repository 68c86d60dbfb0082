// Arithmetic on points.
#pragma once

#include <carcassonne/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace carcassonne {

inline constexpr Point tile_centre{tile_size / 2, tile_size / 2};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double distance(Point a, Point b) { return std::sqrt(dot(a - b, a - b)); }
inline double length_of(Point way) { return std::sqrt(dot(way, way)); }
inline Point between(Point a, Point b, double share) { return a + (b - a) * share; }

inline Point corner_of(Position cell) { return {cell.x * tile_size, cell.y * tile_size}; }

inline double distance_to_rim(Point point) {
  return std::min({point.x, point.y, tile_size - point.x, tile_size - point.y});
}

inline bool is_on_rim(Point point) { return distance_to_rim(point) < 1e-6; }

inline Point nearest_on(const Path& path, Point point) {
  Point best = path.front();
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point step = path[i] - path[i - 1];
    const double share = dot(point - path[i - 1], step) / std::max(dot(step, step), 1e-9);
    const Point near = path[i - 1] + step * std::clamp(share, 0.0, 1.0);
    if (dot(near - point, near - point) < dot(best - point, best - point)) best = near;
  }
  return best;
}

inline double distance(Point point, const std::vector<Path>& paths) {
  double least = 2 * tile_size;
  for (const Path& path : paths) least = std::min(least, distance(point, nearest_on(path, point)));
  return least;
}

inline bool encloses(const Path& polygon, Point point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point a = polygon[i];
    const Point b = polygon[(i + 1) % polygon.size()];
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < between(a, b, (point.y - a.y) / (b.y - a.y)).x)
      inside = !inside;
  }
  return inside;
}

// For a shape drawn at the north side: the same point at another.
inline Point on_side(int side, Point point) { return rotated(point, all_rotations.at(side & 3)); }

// A point that far inside the tile from a half-edge, clear of the corner and of a line.
inline Point inside_half_edge(int port, double depth) {
  return on_side(port / 3, {port % 3 == 0 ? 30.0 : 70.0, depth});
}

}  // namespace carcassonne
