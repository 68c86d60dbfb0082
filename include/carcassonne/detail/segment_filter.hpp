// A set of segments in one word, which may seem to hold a few more than were put in.
#pragma once

#include <carcassonne/model/types.hpp>

namespace carcassonne::detail {

class SegmentFilter {
 public:
  // True if the two segments share a bit, so that inserting or erasing one affects both.
  static bool confuses(SegmentId one, SegmentId other) { return bit_of(one) == bit_of(other); }

  bool empty() const { return bits_ == 0; }
  bool may_hold(SegmentId segment) const { return (bits_ >> bit_of(segment) & 1) != 0; }
  void insert_if(bool condition, SegmentId segment) {
    bits_ |= static_cast<std::uint64_t>(condition) << bit_of(segment);
  }
  void erase(SegmentId segment) { bits_ &= ~(std::uint64_t{1} << bit_of(segment)); }

 private:
  static int bit_of(SegmentId segment) { return index_of(segment) & 63; }

  std::uint64_t bits_ = 0;
};

}  // namespace carcassonne::detail
