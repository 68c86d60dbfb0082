// The positions that the tests of previews, progress and explanations share.
#pragma once

#include <carcassonne/carcassonne.hpp>

#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {

inline const Config dragon_game{.expansions = {"princess-and-dragon"}};

// Player 0 has a knight in a city that one more tile completes for 8 points.
inline const std::string knight =
    R"({"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:S"})";
inline const Move closing_tile = Move::place({0, -2}, Rotation::r180);

inline std::string drawn(const std::string& tile) {
  return R"({"tile": ")" + tile + R"(", "pending": "place"})";
}

inline void make(Game& game, std::initializer_list<Move> moves) {
  for (const Move move : moves) REQUIRE_FALSE(game.apply(move));
}

template <class Visit>
void in_each_position(const Config& config, std::uint64_t seed, Visit visit) {
  Game game(config, seed);
  Random random(seed);
  while (!game.over()) {
    visit(game);
    REQUIRE_FALSE(game.apply(game.state().random_move(random)));
  }
  visit(game);
}

// The dragon stands beside player 0's monk, and the tile in hand will be the sixth around him.
inline Game dragon_beside_a_monk() {
  return played(
      R"({"tile": "B", "at": [0, 1], "rotation": 0, "piece": "follower", "on": "monastery"},
         {"tile": "U", "at": [1, 0], "rotation": 90}, {"tile": "U", "at": [-1, 0], "rotation": 90},
         {"tile": "B", "at": [1, 1], "rotation": 0}, {"tile": "PD01", "at": [-1, 1], "rotation": 0},
         {"tile": "B", "at": [2, 1], "rotation": 0}, )" +
          drawn("PD11"),
      dragon_game);
}

inline Move dragon_step(const State& state, Position to) {
  return Move::choose(state.ruleset().choices().find("dragon"), to);
}

}  // namespace carcassonne::test
