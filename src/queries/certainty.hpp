// Finds which effects of a forecast come true however the turn goes on.
#pragma once

#include <carcassonne/play/queries.hpp>

namespace carcassonne {

// Tries every action, answer and roll that can follow in `state`, up to where a preview ends, and
// marks each effect that is not certain yet and happens every time. It gives up, and marks nothing
// further, after `most_moves`.
void mark_certain(const State& state, std::span<Effect> effects, int most_moves);

}  // namespace carcassonne
