// What the engine explains about a position, as whole lines for the terminal.
#pragma once

#include "cli/terminal/screen.hpp"

namespace carcassonne::cli {

// The progress of a question, or why spots take no piece. It is empty if there is nothing to say.
std::string decision_notes(const State& state, const Screen& screen);

// What the move would bring about, or why it is refused.
std::string preview_text(const State& state, Move move, const Screen& screen);

// The pieces that the move itself takes by force, as a remark for its line in a menu.
std::string losses_text(const State& state, Move move, const Screen& screen);

// How the tile in hand fits the cell, and which of the tiles left would.
std::string fit_text(const State& state, Position at, const Screen& screen);

// Every payment so far, by player and kind.
std::string score_sheet_text(const Game& game, const Screen& screen);

}  // namespace carcassonne::cli
