// What observations and actions number in the same way.
#pragma once

#include <carcassonne/learning.hpp>

#include <limits>

#include "support/text.hpp"

namespace carcassonne::learning {

// An empty cell is named after the earliest tile beside it and that tile's side, as 4 * tile +
// side. No later tile changes that number, and it needs no window on the board.
inline int cell_number(const detail::Grid::Slot& slot) {
  // An empty side counts as a very late tile, since a test for it could not be predicted.
  const auto by_side = [&slot](int side) {
    return 4 * slot.neighbours[side] + (side ^ 2) + ((~slot.sides & 1 << side) << 20);
  };
  return std::min(std::min(by_side(0), by_side(1)), std::min(by_side(2), by_side(3)));
}

// How many places after `observer` the player sits.
inline int seat_from(Player observer, Player player, int players) {
  return player >= observer ? player - observer : player - observer + players;
}

inline int most_pieces(const Ruleset& rules) {
  int count = 0;
  for (const PieceType& type : rules.pieces()) count += type.count * rules.players();
  return count;
}

// Appends a block at `end`, and moves that past it.
inline void add_block(std::vector<Block>& blocks, int& end, std::string name,
                      std::vector<int> shape) {
  std::int64_t size = 1;
  for (const int length : shape) size *= length;
  if (end + size > std::numeric_limits<int>::max())
    throw LimitError(formatted("the block {} is too large to encode", in_quotes(name)));
  blocks.push_back({std::move(name), end, std::move(shape)});
  end += static_cast<int>(size);
}

inline void require_size(std::string_view what, std::size_t size, std::size_t expected) {
  if (size != expected)
    throw UsageError(formatted("{}: expected {} values, but got {}", what, expected, size));
}

}  // namespace carcassonne::learning
