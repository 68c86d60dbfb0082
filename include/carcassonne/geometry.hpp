// Where things lie on a tile, worked out from its segments alone.
#pragma once

#include <carcassonne/model/ruleset.hpp>

#include <optional>

namespace carcassonne {

/// A tile is a square of this size, with its origin at the north-west corner.
inline constexpr double tile_size = 100;

/// Markers of this width at a tile's anchors do not overlap. That holds for every bundled tile, and
/// a TileSheet warns of any other that is too crowded for it.
inline constexpr double anchor_spacing = 24;

/// A point on a tile.
struct Point {
  double x = 0;  ///< This grows to the east.
  double y = 0;  ///< This grows to the south.

  /// Points are equal if both coordinates are exactly equal.
  bool operator==(const Point&) const = default;
};

/// Points that are joined by straight lines, in order.
using Path = std::vector<Point>;

/// The circle that an icon may fill.
struct IconPlace {
  Icon icon;      ///< This is the icon to draw.
  Point centre;   ///< This is the middle of the circle.
  double radius;  ///< This is in the units of `tile_size`.
};

/// The shape of one segment. Members that do not apply to its Shape are empty. Paint the tile as
/// field first, and then the segments in their `painting_order`.
struct SegmentGeometry {
  Point anchor;  ///< A piece, or the segment's building, stands at this point inside the segment.
  double radius = 0;  ///< The building of a centre or a site fills a circle of this size.
  double width = 0;   ///< A line is drawn this wide, with its sides.

  /// These clockwise polygons are the ground of a segment of any shape. The ground of a field
  /// reaches to the middle of the walls and lines around it, and what is painted later covers it.
  std::vector<Path> region;

  Path outline;               ///< This polygon is an area's ground.
  std::vector<Path> walls;    ///< These are an area's inner sides, and spurs that separate fields.
  std::vector<Path> paths;    ///< These run along the middle of a line.
  std::vector<Path> tunnels;  ///< Here a line runs under a field that it does not divide.
  std::optional<Point> end;   ///< Here a line stops in the open.
  std::optional<Point> loose_end;  ///< Here a line stops until a module links it to another.
  std::vector<Point> gates;        ///< Here lines stop at an area's walls.

  std::vector<IconPlace> icons;  ///< These lie within the segment, or beside it if it is a line.
  std::vector<Point> spare;      ///< These places in a field or an area are free for scenery.
  /// Further pieces may stand at these places, of which the anchor is the first and best.
  std::vector<Point> stands;
};

/// The shapes of a whole tile.
struct TileGeometry {
  std::vector<SegmentGeometry> segments;  ///< These are in the order of TileType::segments.
  std::vector<IconPlace> icons;           ///< These belong to the tile and to no one segment.
  /// These are the indexes of the segments, from the bottom: the fields, the areas with their
  /// walls, the lines from the widest, the buildings, and any overlay.
  std::vector<int> painting_order;
  std::vector<Point>
      stands;  ///< What lies on the tile as a whole goes here, the freest place first.
};

/// Returns the geometry of the unrotated tile. Throws UsageError if the ruleset has no such tile,
/// as for TileId::none, and an Error if a module's art is malformed.
TileGeometry tile_geometry(const Ruleset& ruleset, TileId tile);
/// Returns the same for a type of that ruleset, such as Tile::type(), which includes any overlay.
TileGeometry tile_geometry(const Ruleset& ruleset, const TileType& type);

/// Returns the index of the segment that the picture shows at a point, when the geometry is drawn
/// in that rotation, or nothing for the grass between the cities of a tile without fields. Icons,
/// gates and scenery count as the ground that they stand on, and a point outside the tile counts as
/// the nearest one on it. Throws UsageError for a value that is none of the four rotations.
std::optional<int> segment_at(const TileGeometry& geometry, Point point,
                              Rotation rotation = Rotation::r0);

/// Returns the point turned clockwise about the middle of the tile. Throws UsageError for a value
/// that is none of the four rotations.
Point rotated(Point point, Rotation by);
/// Returns the geometry with each of its points turned in that way.
TileGeometry rotated(TileGeometry geometry, Rotation by);

}  // namespace carcassonne
