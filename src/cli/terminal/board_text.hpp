// Pictures for the terminal.
#pragma once

#include <carcassonne/rules.hpp>

#include <map>

#include "cli/terminal/screen.hpp"

namespace carcassonne::cli {

struct CellLabel {
  Position at;
  std::string text;
};

struct TileOnShow {
  TileId tile;
  std::string heading;
  Rotation rotation = Rotation::r0;
};

// With coordinates, a legend and notes. The labels go on empty cells beside the tiles.
std::string board_text(const State& state, const Screen& screen,
                       const std::vector<CellLabel>& labels = {});

// Tiles that are not on the board, side by side.
std::string tiles_text(const State& state, const Screen& screen,
                       const std::vector<TileOnShow>& tiles);

// The tile in hand in each of its rotations, side by side.
std::string rotations_text(const State& state, const Screen& screen);

// The tile just placed, with labels on its segments.
std::string spots_text(const State& state, const Screen& screen,
                       const std::map<SegmentId, std::string>& labels);

// In the colour of that player's pieces.
std::string in_player_colour(Player player, std::string_view text, const Screen& screen);

}  // namespace carcassonne::cli
