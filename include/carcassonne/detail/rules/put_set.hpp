// Puts on one tile, by segment and then by kind of piece. A random move finds the nth of them
// without listing them.
#pragma once

#include <carcassonne/detail/storage/storage.hpp>

namespace carcassonne::detail {

class PutSet {
 public:
  PutSet() { before_.fill(UINT8_MAX); }

  // Adds the tile's next segment, with a bit for each kind of piece that may go there.
  void add(int index, unsigned kinds) {
    kinds_[index] = static_cast<std::uint16_t>(kinds);
    before_[index] = static_cast<std::uint8_t>(size_);
    size_ += bit_counts[kinds & 0xff] + bit_counts[kinds >> 8];
  }

  int size() const { return size_; }
  Move at(int rank, LaidTile tile) const {
    int index = -1;
    for (const std::uint8_t before : before_)
      index += static_cast<int>(static_cast<std::uint8_t>(rank) >= before);
    return Move::put(static_cast<PieceKind>(select_bit(kinds_[index], rank - before_[index])),
                     static_cast<SegmentId>(tile.segment(index)));
  }

 private:
  static_assert(limits::piece_kinds <= 16 && limits::segments_per_tile <= 16, "a rank fits a byte");

  Array<std::uint16_t, limits::segments_per_tile> kinds_;
  Array<std::uint8_t, limits::segments_per_tile> before_;  // the puts on earlier segments
  int size_ = 0;
};

}  // namespace carcassonne::detail
