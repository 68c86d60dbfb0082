// Puts on one tile, by segment and then by kind of piece. A random move finds the nth of them
// without listing them.
#pragma once

#include <carcassonne/detail/storage/storage.hpp>

namespace carcassonne::detail {

class PutSet {
  // A type of its own, so that the compiler knows that writing one leaves all else alone.
  enum class Count : std::uint8_t {};

 public:
  PutSet() { before_.fill(Count{UINT8_MAX}); }

  // Adds the tile's next segment, with a bit for each kind of piece that may go there.
  void add(int index, unsigned kinds) {
    kinds_[index] = static_cast<std::uint16_t>(kinds);
    before_[index] = static_cast<Count>(size_);
    size_ += bit_counts[kinds & 0xff] + bit_counts[kinds >> 8];
  }

  int size() const { return size_; }
  Move at(int rank, LaidTile tile) const {
    int index = -1;
    for (const Count before : before_)
      index += static_cast<int>(static_cast<Count>(rank) >= before);
    return Move::put(
        static_cast<PieceKind>(select_bit(kinds_[index], rank - index_of(before_[index]))),
        static_cast<SegmentId>(tile.segment(index)));
  }

 private:
  static_assert(limits::piece_kinds <= 16 && limits::segments_per_tile <= 16, "a rank fits a byte");

  Array<std::uint16_t, limits::segments_per_tile> kinds_;
  Array<Count, limits::segments_per_tile> before_;  // the puts on earlier segments
  int size_ = 0;
};

}  // namespace carcassonne::detail
