// A game in words and figures.
#pragma once

#include <carcassonne/rules.hpp>

#include "cli/terminal/board_text.hpp"

namespace carcassonne::cli {

// A game's events, split by the tile drawn, like the entries of a record.
struct Chapters {
  explicit Chapters(std::span<const Event> events);

  std::span<const Event> opening;             // before the first draw
  std::vector<std::span<const Event>> tiles;  // one for each tile drawn
  std::span<const Event> final_scoring;
};

// A line for the tile, and one for each further thing that came of it. `state` is any later one.
std::string tile_text(const State& state, std::size_t index, std::span<const Event> events,
                      const Screen& screen);

// A sentence a line, without those that only repeat another.
std::string events_text(const State& state, std::span<const Event> events, const Screen& screen,
                        std::string_view indent = "  ");

// A row for each player, with their score, supply and tokens.
std::string players_text(const State& state, const std::vector<std::string>& seats,
                         const Screen& screen);

// For a finished game: the final scoring, the points by source and the winners.
std::string result_text(const State& end, std::span<const Event> final_scoring,
                        const std::vector<std::string>& seats, const Screen& screen);

// The player's name or else "Player 1", with who takes the seat if `seats` says so.
std::string player_title(const Ruleset& ruleset, Player player, const Screen& screen,
                         const std::vector<std::string>& seats = {});

// Who takes a seat: a bot's name, or "human" in the screen's language.
Text seat_text(const std::string& seat);

}  // namespace carcassonne::cli
