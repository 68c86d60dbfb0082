// The empty cells beside the board, and what the remaining tiles could do in them.
#pragma once

#include <carcassonne/rules.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

namespace carcassonne::bots {

// Each side of a tile has three ports, of which a road takes the middle one.
inline constexpr int ports_per_tile = 12;

// The edges that every game has.
inline constexpr std::array common_edges{FeatureKind::road, FeatureKind::city, FeatureKind::field};

// How much harder the next tile could make it to fill a hole, by being laid beside it. Each measure
// is weighted by the share of the remaining tiles that could do so.
struct Threat {
  float to_chance = 0;     // the fall in the chance of drawing a tile that fits
  float to_tightness = 0;  // the rise in a measure that tells small counts of such tiles apart
  float to_share = 0;      // the share of those tiles that would no longer fit

  void operator+=(const Threat& other) {
    to_chance += other.to_chance;
    to_tightness += other.to_tightness;
    to_share += other.to_share;
  }
};

// An empty cell that touches a tile. Seen from a feature that ends there, it is a hole.
struct FrontierCell {
  Position at;
  unsigned sides = 0;  // a bit for each side that has a tile
  int pattern = 0;     // the edges of those tiles; holes that take the same tiles have the same
  std::array<std::array<SegmentId, 3>, 4> facing{};  // on those sides, clockwise
  std::optional<Threat> threat{};                    // forgotten when a cell beside it changes

  bool has_tile_on(int side) const { return (sides >> side & 1) != 0; }
};

FrontierCell read_cell(const State& state, Position at);

// Reads the cells beside a tile from the state again. Every placement that a bot tries needs all
// the holes, and changes only these.
void refresh_around(const State& state, const Tile& tile, std::vector<FrontierCell>& holes);

inline int steps_between(Position from, Position to) {
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

// How many tiles would do each thing in one hole.
class FitCounts {
 public:
  int fitting() const { return closing(0); }
  // Leaving no new open end on what enters by these sides.
  int closing(unsigned sides) const { return counts_[sides]; }
  int joining(int port, int other_port) const { return counts_[pair_of(port, other_port)]; }
  // With one of the common edges on that side.
  int showing(Side side, FeatureKind edge) const { return counts_[place_of(side, edge)]; }

 private:
  friend class FitCounter;

  static constexpr int side_sets = 16;
  static constexpr int port_pairs = ports_per_tile * (ports_per_tile - 1) / 2;
  static constexpr int pair_of(int a, int b) {
    return side_sets + (a < b ? b * (b - 1) / 2 + a : a * (a - 1) / 2 + b);
  }
  static constexpr int place_of(Side side, FeatureKind edge) {
    return side_sets + port_pairs + 4 * index_of(edge) + index_of(side);
  }

  // A count for each set of sides, each pair of ports and each edge on each side, padded to whole
  // vectors of eight.
  std::array<std::uint16_t, (side_sets + port_pairs + 4 * common_edges.size() + 7) / 8 * 8>
      counts_{};
};

// Counts FitCounts over the remaining tiles, once for each pattern. It serves one Ruleset, and
// takes no account of modules' placement rules.
class FitCounter {
 public:
  FitCounter();

  void take_stock(const State& state);
  // The result is valid until the next call.
  const FitCounts& of(const State& state, const FrontierCell& hole) {
    const int place = places_[hole.pattern];
    if (place >= 0 && totals_[place].stock == stock_) return totals_[place].counts;
    return count(state, hole);
  }

 private:
  struct FittingTile {
    TileId tile;
    FitCounts one_copy;
  };
  struct Total {
    std::vector<FittingTile> tiles;
    std::vector<TileId> untried;  // since no copy of them was left
    std::uint64_t stock = 0;      // that `counts` was counted from
    FitCounts counts;
  };

  const FitCounts& count(const State& state, const FrontierCell& hole);
  static FitCounts one_copy(const State& state, const TileType& type, const FrontierCell& hole);

  const Ruleset* ruleset_ = nullptr;
  std::vector<std::uint16_t> copies_left_;
  std::uint64_t stock_ = 0;
  std::vector<std::int16_t> places_;  // by pattern: where in totals_, or -1
  std::vector<Total> totals_;
};

}  // namespace carcassonne::bots
