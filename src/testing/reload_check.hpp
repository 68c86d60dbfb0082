// A game must come back from its record as it was.
#pragma once

#include <carcassonne/play/game.hpp>

namespace carcassonne::testing {

// Writes and reads the whole record, and replays it.
void check_whole_reload(const Game& game);

// Does the same for one position after another of a growing game. An entry depends only on the
// state before it, so one that has come back right is not written again for each later position.
class ReloadCheck {
 public:
  explicit ReloadCheck(const std::shared_ptr<const Ruleset>& ruleset)
      : tile_start_(ruleset), loaded_(ruleset, Deck()) {}

  void check(const Game& game);

 private:
  State tile_start_;
  Game loaded_;
  std::size_t settled_ = 0;         // the moves of the game that lead to tile_start_
  std::size_t settled_loaded_ = 0;  // the same for loaded_
};

}  // namespace carcassonne::testing
