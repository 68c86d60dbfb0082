#pragma once

#include <carcassonne/record.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne {

// Applies the moves, of which the first is a draw, and returns their entries. Throws IllegalGame.
std::vector<Entry> record_moves(State& state, std::span<const Move> moves,
                                bool expectations = false);

}  // namespace carcassonne
