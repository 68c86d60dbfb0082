// A kind of tile, with its names resolved and its rotations worked out.
#pragma once

#include <carcassonne/model/types.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace carcassonne {

/// The names of the twelve ports around a tile: on each side a half-edge, the edge, a half-edge.
//
//              0 NNW   1 N   2 NNE
//     11 WNW                         3 ENE
//     10 W                           4 E
//      9 WSW                         5 ESE
//              8 SSW   7 S   6 SSE
inline constexpr std::array<std::string_view, 12> port_names{"NNW", "N", "NNE", "ENE", "E", "ESE",
                                                             "SSE", "S", "SSW", "WSW", "W", "WNW"};

/// A set of ports, in which bit n stands for port n.
using Ports = std::uint16_t;

/// Returns the port in the middle of a side.
constexpr int edge_port(Side side) { return 3 * index_of(side) + 1; }
/// Returns the port of the neighbouring tile that touches this one.
constexpr int facing_port(int port) { return 3 * (port / 3 ^ 2) + 2 - port % 3; }
/// Returns where the ports come to lie when their tile is turned.
constexpr Ports rotated(Ports ports, Rotation by) {
  const int shift = 3 * (index_of(by) & 3);
  return static_cast<Ports>((ports << shift | ports >> (12 - shift)) & 0xfff);
}

/// The icons on a segment or a tile, each any number of times.
class Icons {
 public:
  /// Returns true if the icon is present. It is false for Icon::none.
  bool has(Icon icon) const { return (present_[number(icon) / 64] >> number(icon) % 64 & 1) != 0; }
  /// Returns how often the icon is present.
  int count(Icon icon) const {
    if (!repeats_) return static_cast<int>(has(icon));
    int found = 0;
    for (const Icon other : list_) found += static_cast<int>(other == icon);
    return found;
  }
  /// Returns the icons in the order of the tile set, each as often as it is present.
  const std::vector<Icon>& list() const { return list_; }
  /// Returns the icons folded into 16 bits. An icon is not present if its summary_of() is missing.
  std::uint16_t summary() const { return summary_; }
  /// Returns the bit of one icon in a summary().
  static std::uint16_t summary_of(Icon icon) {
    return static_cast<std::uint16_t>(1U << number(icon) % 16);
  }

  /// Adds one icon.
  void add(Icon icon) {
    repeats_ = repeats_ || has(icon);
    present_[number(icon) / 64] |= std::uint64_t{1} << number(icon) % 64;
    summary_ |= summary_of(icon);
    list_.push_back(icon);
  }

 private:
  // Icon::none becomes 127, which no declared icon has.
  static unsigned number(Icon icon) { return static_cast<unsigned>(index_of(icon)) & 127; }

  std::array<std::uint64_t, 2> present_{};
  std::uint16_t summary_ = 0;
  bool repeats_ = false;
  std::vector<Icon> list_;
};

/// The part of one feature that a kind of tile shows.
struct SegmentType {
  /// This is the printed kind. Segment::kind() differs if a module converts it.
  FeatureKind kind = FeatureKind::none;
  std::uint8_t ends = 0;             ///< How many ends it has while its tile lies alone.
  std::uint8_t loose_ends = 0;       ///< How many of those only a module's link can close.
  std::uint8_t enclosed_before = 0;  ///< For a field without edges, how many such come before it.
  Ports ports = 0;            ///< Its half-edges if it is a field, or else its edges, unrotated.
  Ports shared_ports = 0;     ///< The edges of other segments at which it ends too, unrotated.
  std::uint16_t borders = 0;  ///< Bit i: this and segment i are a field and an area that touch.
  std::uint32_t lists = 0;    ///< Bit n is set if it goes on the SegmentList with the number n.
  Icons icons;                ///< These are printed on this segment, as a pennant is on a city.
};

/// What the four sides of a tile show in one rotation. Each array is indexed by side.
struct TileSides {
  /// This is the kind of feature in the middle of each side.
  Array<FeatureKind, 4> edges{};
  Array<std::uint8_t, 4> edge_numbers{};        ///< The kinds of edge, numbered without gaps.
  Array<Array<std::uint8_t, 3>, 4> segments{};  ///< The segment at each port, clockwise.
  bool distinct = true;    ///< This is false if a smaller rotation gives the same tile.
  std::uint8_t walls = 0;  ///< Bit n is set if side n is a wall.
  /// Bit n is set if side n is a wall, is shared by several segments, or has an overlay's end.
  std::uint8_t irregular = 0;

  /// Returns the kind of feature in the middle of a side.
  FeatureKind edge(Side side) const { return edges[index_of(side) & 3]; }
  /// Returns true if the side is a wall, which fits against any edge and closes it.
  bool is_wall(Side side) const { return (walls >> (index_of(side) & 3) & 1) != 0; }
};

/// A kind of tile in a Ruleset.
struct TileType {
  Array<TileSides, 4> rotations;  ///< These are indexed by rotation.
  /// These are unrotated, and in the order of the tile set.
  std::vector<SegmentType> segments;
  std::uint32_t feature_bits = 0;  ///< Bit n is set if a segment has the FeatureKind n.
  std::uint16_t centres = 0;       ///< Bit i is set if segment i has Shape::centre.
  bool restricted = false;         ///< More than matching edges decides where it may go.
  bool irregular = false;          ///< It has a wall, an edge that segments share, or an overlay.
  bool listed = false;             ///< One of its segments goes on a SegmentList.
  bool shelters = false;           ///< It is printed with a feature that shelters its pieces.
  TileId id = TileId::none;        ///< This is its index in Ruleset::tiles().
  Icons icons;                     ///< These belong to the tile as a whole.
  Icons all_icons;                 ///< These are the icons of the tile and of all its segments.

  std::string name;      ///< This is its id in tile sets and records.
  std::string set;       ///< This is the name of the tile set that it comes from.
  int copies = 0;        ///< How many are in the bag when the game starts.
  int copies_aside = 0;  ///< How many start outside the bag, for a module to hand out.
  int stage = 0;         ///< Tiles of lower stages are drawn first.
  /// This is true for the type of a tile on the board that a module has laid a line across. The
  /// line is its last segment, and `id` is that of the plain tile.
  bool overlaid = false;

  /// Returns what the sides show in a rotation.
  const TileSides& sides(Rotation rotation) const { return rotations[index_of(rotation) & 3]; }
  /// Returns true if the icon is anywhere on the tile.
  bool has(Icon icon) const { return all_icons.has(icon); }
  /// Returns true if a segment of the tile has that kind.
  bool has(FeatureKind kind) const {
    return (std::uint64_t{feature_bits} >> (index_of(kind) & 63) & 1) != 0;
  }
};

/// A tile as someone proposes to lay it.
struct Placement {
  const TileType& type;  ///< This refers into the Ruleset, which must outlive it.
  Position at;           ///< The tile would lie on this empty cell.
  Rotation rotation;     ///< The tile would be turned clockwise by this much.

  /// Returns the kind of feature that the tile would show on that side.
  FeatureKind edge(Side side) const { return type.sides(rotation).edge(side); }
  /// Returns the segment that would join the neighbour's Tile::segment_on(opposite(side)).
  const SegmentType& segment_on(Side side) const {
    return type.segments[type.sides(rotation).segments[index_of(side) & 3][1]];
  }
};

}  // namespace carcassonne
