// Where to draw all that stands on the tiles, so that nothing hides anything else.
#pragma once

#include <carcassonne/geometry.hpp>
#include <carcassonne/rules.hpp>

#include <map>
#include <variant>

namespace carcassonne {

/// One thing to draw on top of the tiles.
struct Sprite {
  /// This is a piece, a figure, a pile of markers, or the building of a converted feature.
  std::variant<Piece, FigureKind, Marker, FeatureKind> what;
  Point at{};          ///< This is its middle. The cell {x, y} starts at `tile_size` times x and y.
  double scale = 1;    ///< This is less than 1 on a crowded tile.
  int count = 1;       ///< This many equal pieces stand on the segment.
  bool lying = false;  ///< This is true for a follower in a field.
};

/// The line that shows a link between two segments.
struct LinkLine {
  FeatureKind kind;  ///< This is the kind of both segments.
  Point from;        ///< This is on the first segment, in the units of Sprite::at.
  Point to;          ///< This is on the second segment.
};

/// All that lies on top of the tiles of one position.
struct Scene {
  std::vector<LinkLine> links;  ///< These are in the order of State::links(), and are drawn first.
  std::vector<Sprite> sprites;  ///< These are in the order in which to draw them.
};

/// Arranges positions of one ruleset. It remembers each tile's geometry, so keep it for a game.
class SceneBuilder {
 public:
  /// Makes a builder for the games of that ruleset.
  explicit SceneBuilder(std::shared_ptr<const Ruleset> ruleset) : ruleset_(std::move(ruleset)) {}

  /// Returns the scene of a position. Throws UsageError if the position has another ruleset.
  Scene build(const State& state);
  /// Returns the segment that the board's picture shows at a point, in the units of Sprite::at, or
  /// nothing if none lies there. Throws UsageError if the position has another ruleset.
  std::optional<Segment> segment_at(const State& state, Point point);
  /// Returns the outline of the whole feature that a segment belongs to, as closed polygons in the
  /// units of Sprite::at, with no seams between its tiles. They run clockwise, and anticlockwise
  /// round holes, so fill them as one path by the nonzero rule. Throws UsageError if the position
  /// has another ruleset or no such segment.
  std::vector<Path> outline(const State& state, SegmentId segment);
  /// Returns the unrotated geometry of one of the ruleset's types, which lasts as long as this.
  const TileGeometry& geometry(const TileType& type);

 private:
  void require_own(const State& state) const;

  std::shared_ptr<const Ruleset> ruleset_;
  std::vector<int> line_widths_;  // by feature, read from the art when first needed
  std::map<const TileType*, TileGeometry> geometries_;
};

}  // namespace carcassonne
