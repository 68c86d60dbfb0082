// What the engine explains about a position, as whole lines for the terminal.
#pragma once

#include <carcassonne/play/game.hpp>

namespace carcassonne::cli {

// The progress of a question, or why spots take no piece. It is empty if there is nothing to say.
std::string decision_notes(const State& state);

// What the move would bring about, or why it is refused.
std::string preview_text(const State& state, Move move);

// The pieces that the move itself takes by force, as a remark for its line in a menu.
std::string losses_text(const State& state, Move move);

// How the tile in hand fits the cell, and which of the tiles left would.
std::string fit_text(const State& state, Position at);

// Every payment so far, by player and kind.
std::string score_sheet_text(const Game& game);

}  // namespace carcassonne::cli
