// A coarse raster tells which fields the walls and lines have not parted yet.
#include <map>

#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne::pictures {
namespace {

constexpr int raster_size = 50;
constexpr double hedge_margin = 12;  // from the rim

class Raster {
 public:
  void block(const Path& path) {
    for (std::size_t index = 1; index < path.size(); ++index) {
      const int steps = 1 + static_cast<int>(distance(path[index - 1], path[index]));
      for (int done = 0; done <= steps; ++done)
        regions_[pixel_at(between(path[index - 1], path[index], 1.0 * done / steps))] = blocked;
    }
  }

  // The same number for all points that can be reached from each other.
  int region(Point at) {
    const int first = pixel_at(at);
    for (std::vector<int> pending{first}; !pending.empty();) {
      const int pixel = pending.back();
      pending.pop_back();
      if (regions_[pixel] != blank) continue;
      regions_[pixel] = first;
      for (const Side side : all_sides) {
        const Position next = Position{pixel % raster_size, pixel / raster_size}.toward(side);
        if (std::min(next.x, next.y) >= 0 && std::max(next.x, next.y) < raster_size)
          pending.push_back(next.y * raster_size + next.x);
      }
    }
    return regions_[first];
  }

 private:
  static constexpr int blank = -1;
  static constexpr int blocked = -2;

  static int pixel_at(Point at) {
    const auto index = [](double value) {
      return std::clamp(static_cast<int>(value * raster_size / tile_size), 0, raster_size - 1);
    };
    return index(at.y) * raster_size + index(at.x);
  }

  std::vector<int> regions_ = std::vector(std::size_t{raster_size} * raster_size, blank);
};

// How many pairs of the fields' half-edges the raster shows wrongly.
struct Faults {
  int joined = 0;
  int parted = 0;
};

Faults faults_of(const Layout& layout, Raster raster) {
  std::vector<std::pair<int, int>> seen;  // the field and the region of each half-edge
  Faults faults;
  for (int port = 0; port < 12; ++port) {
    const int field = layout.owner(port);
    if (port % 3 == 1 || layout.shape(field) != Shape::field) continue;
    const int region = raster.region(inside_half_edge(port, 1));
    for (const auto& [other_field, other_region] : seen) {
      faults.joined += static_cast<int>(other_field != field && other_region == region);
      faults.parted += static_cast<int>(other_field == field && other_region != region);
    }
    seen.emplace_back(field, region);
  }
  return faults;
}

// The shortest way between each two borders, from the shortest.
std::multimap<double, Path> gaps_between(const std::vector<Path>& borders) {
  std::multimap<double, Path> gaps;
  for (std::size_t one = 0; one < borders.size(); ++one)
    for (std::size_t other = 0; other < one; ++other) {
      Path best;
      for (const Point from : borders[one])
        for (const Point to : borders[other])
          if (std::min(distance_to_rim(from), distance_to_rim(to)) > hedge_margin &&
              (best.empty() || distance(from, to) < distance(best[0], best[1])))
            best = {from, to};
      if (!best.empty()) gaps.emplace(distance(best[0], best[1]), best);
    }
  return gaps;
}

}  // namespace

void plant_hedges(Layout& layout) {
  std::vector<Path> borders;
  int field = -1;
  for (int segment = 0; segment < layout.segment_count(); ++segment) {
    if (layout.is_overlay(segment)) continue;
    if (field < 0 && layout.shape(segment) == Shape::field) field = segment;
    const SegmentGeometry& drawn = layout.geometry.segments[segment];
    borders.insert(borders.end(), drawn.walls.begin(), drawn.walls.end());
    borders.insert(borders.end(), drawn.paths.begin(), drawn.paths.end());
  }
  Raster raster;
  for (const Path& border : borders) raster.block(border);
  Faults faults = faults_of(layout, raster);
  if (faults.joined == 0) return;

  for (const auto& [length, hedge] : gaps_between(borders)) {
    Raster tried = raster;
    tried.block(hedge);
    const Faults left = faults_of(layout, tried);
    if (left.joined == faults.joined || left.parted > faults.parted) continue;
    layout.geometry.segments[field].walls.push_back(hedge);
    raster = std::move(tried);
    faults = left;
  }
}

}  // namespace carcassonne::pictures
