// The legal placements of the tile in hand, as bit sets over the slots of the frontier.
#pragma once

#include <carcassonne/detail/storage/grid.hpp>

namespace carcassonne::detail {

class LegalPlacements {
 public:
  struct Entry {
    int slot;
    Rotation rotation;
  };

  void reserve(Layout& layout, int tiles) { blocks_.reserve(layout, Grid::most_blocks(tiles)); }

  // `allowed(block)` returns, by rotation, a bit for each slot of that block where the tile may go.
  template <class Allowed>
  void find(const Grid& grid, Allowed allowed) {
    int total = 0;
    const int block_count = grid.block_count();
    blocks_.resize(block_count);
    for (int number = 0; number < block_count; ++number) {
      Block& block = blocks_[number];
      block.cells = allowed(number);
      Array<Word, 4> counts{};  // in a loop of its own, which compilers can do two words at a time
      for (int turns = 0; turns < 4; ++turns) counts[turns] = byte_counts(block.cells[turns]);
      for (int turns = 0; turns < 4; ++turns) {
        block.before[turns] = static_cast<std::uint16_t>(total);
        total += static_cast<int>(counts[turns] * each_byte >> 56);
      }
    }
    size_ = total;
  }

  int size() const { return size_; }

  Entry operator[](int rank) const {
    const Block* block = blocks_.begin();
    for (int number = 1; number < blocks_.size(); ++number)
      block += static_cast<int>(rank >= blocks_[number].before[0]);
    const int turns = static_cast<int>(rank >= block->before[1]) +
                      static_cast<int>(rank >= block->before[2]) +
                      static_cast<int>(rank >= block->before[3]);
    return {static_cast<int>(block - blocks_.begin()) * 64 +
                select_bit(block->cells[turns], rank - block->before[turns]),
            static_cast<Rotation>(turns)};
  }

  // In the order of operator[].
  template <class Visit>
  void for_each(Visit visit) const {
    for (int number = 0; number < blocks_.size(); ++number)
      for (const Rotation rotation : all_rotations)
        for (Word rest = blocks_[number].cells[index_of(rotation)]; rest != 0; rest &= rest - 1)
          visit(Entry{number * 64 + std::countr_zero(rest), rotation});
  }

 private:
  struct Block {
    Array<Word, 4> cells;            // by rotation
    Array<std::uint16_t, 4> before;  // how many placements come before each of those
  };

  FlatVector<Block> blocks_;
  int size_ = 0;
};

}  // namespace carcassonne::detail
