// Where the tiles lie, and the frontier: the empty cells beside them.
//
// The board has no bounds, so an open hash table leads from a cell to an entry, which is a tile or
// a slot of the frontier. Each entry's cell is kept, to tell it from others in the same bucket.
//
//   cell --hash--> buckets_[bucket] = entry      0                      nothing
//                                                1 .. first_tile_ - 1   frontier slot (entry - 1)
//                  cells_[entry] = cell          first_tile_ ..         tile (entry - first_tile_)
//
// The frontier is also kept as bit sets, in blocks of 64 slots. For each side, one word says which
// slots have a neighbour there, and one word for each kind of edge says which of them face that
// kind. A few ANDs then try one rotation of a tile on 64 cells at once.
#pragma once

#include <carcassonne/detail/bits.hpp>
#include <carcassonne/detail/sequence.hpp>
#include <carcassonne/detail/storage/flat.hpp>
#include <carcassonne/model/tile_type.hpp>

#include <algorithm>

namespace carcassonne::detail {

// A position in one word, so that a step to a neighbour is an addition.
//
//   31          16 15           0
//   | y + 0x8000  | x + 0x8000  |
using Cell = std::uint32_t;

inline constexpr int cell_bias = 0x8000;
inline constexpr Cell cell_row = 0x10000;
constexpr Cell step_by(int x, int y) {
  return static_cast<Cell>(x) + static_cast<Cell>(y) * cell_row;
}
inline constexpr Array<Cell, 4> side_steps{step_by(0, -1), step_by(1, 0), step_by(0, 1),
                                           step_by(-1, 0)};
inline constexpr std::array ring_steps{step_by(-1, -1), step_by(0, -1), step_by(1, -1),
                                       step_by(-1, 0),  step_by(1, 0),  step_by(-1, 1),
                                       step_by(0, 1),   step_by(1, 1)};

// No game reaches further, so anything beyond is simply an empty cell.
constexpr bool within_reach(Position at) {
  return at.x >= -limits::tiles && at.x <= limits::tiles && at.y >= -limits::tiles &&
         at.y <= limits::tiles;
}
constexpr Cell cell_of(Position at) { return step_by(at.x + cell_bias, at.y + cell_bias); }
constexpr Position position_of(Cell cell) {
  return {static_cast<int>(cell % cell_row) - cell_bias,
          static_cast<int>(cell / cell_row) - cell_bias};
}

class Grid {
 public:
  struct Slot {
    Array<std::uint16_t, 4> neighbours;  // tiles, on the sides that have one
    std::uint8_t sides;                  // one bit for each of those
    bool irregular;                      // one of those shows an irregular side
    std::uint16_t link;                  // its bucket, or while unused the next unused slot
  };

  // Slots 64 n to 64 n + 63, one bit each.
  struct Block {
    Word open;                                                 // the slot is in use
    Array<Word, 4> has_neighbour;                              // by side
    Array<Array<Word, 4>, limits::edge_kinds> neighbour_edge;  // by kind, then side

    // The rule that edges match: the slots where a neighbour on that side shows another edge.
    Word clashes(const TileSides& shown, int side) const {
      return has_neighbour[side] ^ neighbour_edge[shown.edge_numbers[side]][side];
    }
    // The slots beside that kind of edge.
    Word facing(int edge_number) const {
      const auto& by_side = neighbour_edge[edge_number];
      return by_side[0] | by_side[1] | by_side[2] | by_side[3];
    }
    // The quick way for a tile without walls: the slots where no side clashes, for each distinct
    // rotation.
    Array<Word, 4> matches_by_rotation(const TileType& type) const {
      Array<Word, 4> found{open, open, open, open};
      for (int edge = 0; edge < 4; ++edge) {
        const auto& facing_it = neighbour_edge[type.rotations[0].edge_numbers[edge]];
        for (int side = 0; side < 4; ++side)
          found[(side - edge) & 3] &= ~has_neighbour[side] | facing_it[side];
      }
      for (int turns = 1; turns < 4; ++turns)
        found[turns] &= mask_if<Word>(type.rotations[turns].distinct);
      return found;
    }
    // For a tile that may have walls. A wall takes any neighbour, but needs one, so no
    // wall ever faces the frontier.
    Word clashes_with_walls(const TileSides& shown, int side) const {
      return (shown.walls >> side & 1) != 0 ? ~has_neighbour[side] : clashes(shown, side);
    }
    Word matches_with_walls(const TileSides& shown) const {
      Word found = open;
      for (int side = 0; side < 4; ++side) found &= ~clashes_with_walls(shown, side);
      return found;
    }
  };

  // One long line of tiles has the largest frontier.
  static int most_slots(int tiles) { return 2 * tiles + 2; }
  static int most_blocks(int tiles) { return (most_slots(tiles) + 63) / 64; }

  void reserve(Layout& layout, int tiles) {
    first_tile_ = 1 + most_slots(tiles);
    const unsigned buckets = std::bit_ceil(2U * static_cast<unsigned>(first_tile_ + tiles) + 64);
    shift_ = std::countl_zero(buckets) + 1;
    buckets_.reserve(layout, static_cast<int>(buckets));
    watched_.reserve(layout, static_cast<int>(buckets / 64));
    cells_.reserve(layout, first_tile_ + tiles);
    frontier_.reserve(layout, most_slots(tiles));
    blocks_.reserve(layout, most_blocks(tiles));
  }

  void open_origin() {
    for (int slot = 0; slot < first_tile_ - 1; ++slot)
      frontier_[slot].link = static_cast<std::uint16_t>(slot + 1);
    open(cell_of({}));
    blocks_[0].open = 1;
  }

  // These two are negative where there is none.
  int tile_at(Cell cell) const { return buckets_[bucket_of(cell)] - first_tile_; }
  int slot_at(Cell cell) const {
    const int entry = buckets_[bucket_of(cell)];
    return entry < first_tile_ ? entry - 1 : -1;
  }

  Cell cell_of_tile(int tile) const { return cells_[first_tile_ + tile]; }
  Cell cell_of_slot(int slot) const { return cells_[slot + 1]; }
  const Slot& slot(int number) const { return frontier_[number]; }
  int block_count() const { return static_cast<int>(highest_slot_ / 64 + 1); }
  const Block& block(int number) const { return blocks_[number]; }

  int tiles_around(Cell cell) const {
    int count = 0;
    for (const Cell step : ring_steps) count += static_cast<int>(tile_at(cell + step) >= 0);
    return count;
  }

  // A filter over cells: watched() is true for all that were passed to watch(), and for few others.
  void watch(Cell cell) {
    watched_[static_cast<int>(hash(cell) / 64)] |= Word{1} << hash(cell) % 64;
  }
  bool watched(Cell cell) const {
    return (watched_[static_cast<int>(hash(cell) / 64)] >> hash(cell) % 64 & 1) != 0;
  }

  // Tells the empty cells beside a tile which of them face one of its irregular sides.
  void note_irregular_sides(Cell cell, const TileSides& shown) {
    for (const int side : set_bits(shown.irregular))
      if (const int number = slot_at(cell + side_steps[side]); number >= 0)
        frontier_[number].irregular = true;
  }

  // Makes a slot face another kind of edge on one side, or with a negative number forget the kind.
  void change_edge(int number, int side, int edge_number) {
    const Word bit = Word{1} << (number & 63);
    auto& faced = blocks_[number >> 6].neighbour_edge;
    for (auto& of_kind : faced) of_kind[side] &= ~bit;
    if (edge_number >= 0) faced[edge_number][side] |= bit;
  }

  // True if the tile does not match there, or if it meets a neighbour where either has an irregular
  // side. The slot then forgets the edges that it faces, since fill() clears only matching ones.
  bool prepare_if_irregular(int number, const TileSides& shown) {
    Word clashing = 0;
    for (int side = 0; side < 4; ++side) clashing |= blocks_[number >> 6].clashes(shown, side);
    const Slot& slot = frontier_[number];
    if (!any_holds(slot.irregular, (shown.irregular & slot.sides) != 0,
                   (clashing >> (number & 63) & 1) != 0)) [[likely]]
      return false;
    for (int side = 0; side < 4; ++side) change_edge(number, side, -1);
    return true;
  }

  // Lays a tile, and returns the slot as it was.
  Slot fill(int number, int tile, const TileSides& shown) {
    const Slot filled = frontier_[number];
    const Cell cell = cell_of_slot(number);
    buckets_[filled.link] = static_cast<std::uint16_t>(first_tile_ + tile);
    cells_[first_tile_ + tile] = cell;
    close(number, shown);
    for (std::size_t empty = filled.sides ^ 15U; empty != 0; empty &= empty - 1) {
      const auto side = static_cast<unsigned>(std::countr_zero(empty));
      const std::size_t facing = side ^ 2;
      const std::size_t next = open(cell + side_steps[side]);
      Slot& slot = frontier_.data()[next];
      slot.neighbours[facing] = static_cast<std::uint16_t>(tile);
      slot.sides |= static_cast<std::uint8_t>(1U << facing);
      Block& block = blocks_.data()[next / 64];
      const Word bit = Word{1} << next % 64;
      block.open |= bit;
      block.has_neighbour[facing] |= bit;
      block.neighbour_edge[shown.edge_numbers[side]][facing] |= bit;
    }
    return filled;
  }

 private:
  // The halves of the factor are the R2 sequence's two constants, which spread a patch of cells,
  // or a line of them, with hardly a collision.
  unsigned hash(Cell cell) const { return cell * 0xc13f91e1U >> shift_; }

  int bucket_of(Cell cell) const {
    for (unsigned bucket = hash(cell);; bucket = (bucket + 1) & (~0U >> shift_)) {
      // One test, of a product, for "free or found": which of the two holds cannot be predicted.
      const unsigned entry = buckets_.data()[bucket];
      if (Word{entry} * (cells_.data()[entry] ^ cell) == 0) [[likely]]
        return static_cast<int>(bucket);
    }
  }

  // The slot of an empty cell, which is taken from the list of unused slots if the cell is new.
  // `is_new` is all ones or all zeros, so that masks can stand in for a branch here too.
  std::size_t open(Cell cell) {
    const auto bucket = static_cast<unsigned>(bucket_of(cell));
    const std::size_t entry = buckets_.data()[bucket];
    const auto is_new = mask_if<std::size_t>(entry == 0);
    const std::size_t number = entry - 1 + (is_new & (unused_ + 1));
    Slot& slot = frontier_.data()[number];
    unused_ ^= static_cast<unsigned>(is_new) & (unused_ ^ slot.link);
    highest_slot_ = (std::max)(highest_slot_, static_cast<unsigned>(number));
    buckets_.data()[bucket] = static_cast<std::uint16_t>(number + 1);
    cells_.data()[number + 1] = cell;
    slot.link = static_cast<std::uint16_t>(bucket);
    return number;
  }

  void close(int number, const TileSides& shown) {
    Block& block = blocks_[number >> 6];
    const Word others = ~(Word{1} << (number & 63));
    block.open &= others;
    for (int side = 0; side < 4; ++side) {
      block.has_neighbour[side] &= others;
      block.neighbour_edge[shown.edge_numbers[side]][side] &= others;
    }
    frontier_[number].sides = 0;
    frontier_[number].irregular = false;
    frontier_[number].link = static_cast<std::uint16_t>(unused_);
    unused_ = static_cast<unsigned>(number);
  }

  FlatArray<std::uint16_t> buckets_;
  FlatArray<Cell> cells_;  // by entry
  FlatArray<Word> watched_;
  FlatArray<Slot> frontier_;
  FlatArray<Block> blocks_;
  int first_tile_ = 0;
  int shift_ = 0;
  unsigned unused_ = 0;
  unsigned highest_slot_ = 0;
};

}  // namespace carcassonne::detail
