// The edits of the board, without checks or events. The features that an edit leaves complete count
// as completed by the last tile.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::detail {

// The slow way to join a tile that has just been laid, across these sides.
void join_irregular(Storage& storage, int tile, unsigned sides);
void add_link(Storage& storage, Link link);
// `number` is the link's index in Storage::links.
void remove_link(Storage& storage, int number);
// Gives the tile the type that has a line across it, between the two sides whose bits are set.
void add_overlay(Storage& storage, int tile, TileId overlaid, unsigned sides);

}  // namespace carcassonne::detail
