// Where in Storage::pieces to look for the pieces of a tile. Most tiles have one at most, and that
// one is found without a search.
#pragma once

#include <carcassonne/detail/storage/flat.hpp>

namespace carcassonne::detail {

// The indexes from `first` up to `end`.
struct IndexRange {
  int first;
  int end;
};

class PiecesByTile {
 public:
  void reserve(Layout& layout, int tiles) { tiles_.reserve(layout, tiles); }

  void add(int tile, int index) { change(tile, +1, index); }
  void remove(int tile, int index) { change(tile, -1, index); }
  void renumber(int tile, int from, int to) { change(tile, 0, from ^ to); }

  bool has_several(int tile) const { return tiles_[tile].count > 1; }
  // A range that holds the tile's pieces, among `all` that are on the board.
  IndexRange range_of(int tile, int all) const {
    if (has_several(tile)) [[unlikely]]
      return {0, all};
    return {tiles_[tile].indexes, tiles_[tile].indexes + tiles_[tile].count};
  }

 private:
  struct Entry {
    std::uint16_t count;
    std::uint16_t indexes;  // XORed together, which leaves the index of a lone piece
  };

  void change(int tile, int by, int toggled) {
    Entry& entry = tiles_[tile];
    entry.count = static_cast<std::uint16_t>(entry.count + by);
    entry.indexes = static_cast<std::uint16_t>(entry.indexes ^ toggled);
  }

  FlatArray<Entry> tiles_;
};

}  // namespace carcassonne::detail
