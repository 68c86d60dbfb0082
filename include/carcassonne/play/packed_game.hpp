// For a host that keeps many games, of which most are waiting for a player.
#pragma once

#include <carcassonne/play/game.hpp>

namespace carcassonne {

/// A game reduced to its deck, its notes and its moves, which take about five bytes each.
class PackedGame {
 public:
  /// Packs a copy of the game, with the moves that can be redone.
  explicit PackedGame(const Game& game);

  /// Replays the moves, and returns a game that behaves as the packed one did.
  Game unpack() const;

 private:
  std::shared_ptr<const Ruleset> ruleset_;
  Deck deck_;
  GameNotes notes_;
  std::vector<std::uint8_t> moves_;
  std::size_t played_;
  std::size_t first_latest_move_;
  std::size_t first_latest_event_;
};

}  // namespace carcassonne
