// Adding totals that a merge of stored results could make overflow.
#pragma once

#include <carcassonne/support/error.hpp>

#include <cstdint>
#include <limits>

namespace carcassonne {

inline void add_to(std::int64_t& sum, std::int64_t more) {
  using Range = std::numeric_limits<std::int64_t>;
  if (more > 0 ? sum > Range::max() - more : sum < Range::min() - more)
    throw LimitError("the totals are too large to add");
  sum += more;
}

inline std::int64_t checked_product(std::int64_t a, std::int64_t b) {
  constexpr double safely_below_largest = 9e18;
  const double estimate = static_cast<double>(a) * static_cast<double>(b);
  if (estimate > safely_below_largest || estimate < -safely_below_largest)
    throw LimitError("the totals are too large to add");
  return a * b;
}

}  // namespace carcassonne
