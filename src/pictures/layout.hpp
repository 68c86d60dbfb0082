// The steps of tile_geometry().
#pragma once

#include <carcassonne/geometry.hpp>

namespace carcassonne::pictures {

inline constexpr double wall_width = 4.5;

// tile_geometry(), for callers that have read the art already.
TileGeometry lay_out(const Ruleset& ruleset, const TileType& type,
                     const std::vector<int>& line_widths);

struct Layout {
  const Ruleset& ruleset;
  const TileType& type;
  TileGeometry geometry{};
  std::optional<Point> hub{};  // where lines stop at the tile's first centre, if they do

  int segment_count() const { return static_cast<int>(type.segments.size()); }
  Shape shape(int segment) const { return ruleset.features()[type.segments[segment].kind].shape; }
  bool is_building(int segment) const {
    return shape(segment) == Shape::centre || shape(segment) == Shape::site;
  }
  bool is_overlay(int segment) const { return type.overlaid && segment == segment_count() - 1; }
  // The printed segment at a port, which may lie beneath an overlay.
  int owner(int port) const {
    const TileSides& rim = ruleset.tiles()[type.id].sides(Rotation::r0);
    return rim.segments.at((port + 12) % 12 / 3).at((port + 12) % 3);
  }
};

// Outlines, walls, paths, ends and gates: all that parts one segment from another.
void trace_borders(Layout& layout);

// Hedges between the fields that those borders leave joined.
void plant_hedges(Layout& layout);

// Anchors, icons, stands and spare places, each where it has most room.
void furnish(Layout& layout);

// The polygons of each segment's ground.
void trace_regions(Layout& layout);

// Moves anchors that are hidden, or closer than anchor_spacing, as far as the tile allows.
void spread_anchors(TileGeometry& geometry);

struct AnchorPair {
  int first;
  int second;
  double distance;  // tile_size if there is only one segment
};
AnchorPair closest_anchors(const TileGeometry& geometry);

}  // namespace carcassonne::pictures
