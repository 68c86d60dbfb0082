// Rebuilding features after an edit of the board.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::detail {

// Takes the features of these segments apart, and joins them again from the edges and the links.
// Those that are then complete count as completed by the last tile.
void rejoin(Storage& storage, const SegmentBits& touched);
// Does the same for the features that reach these sides of a tile, or the sides that face them.
void rejoin_across(Storage& storage, int tile, unsigned sides);

}  // namespace carcassonne::detail
