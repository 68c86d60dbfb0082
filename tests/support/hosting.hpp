// Random games as a host sees them: over all modules, and with players who leave.
#pragma once

#include <cstdlib>

#include "support/games.hpp"

namespace carcassonne::test {

// The environment variable HOSTED_GAMES asks for more games than the usual few.
inline int hosted_games(int usual) {
  const char* const given = std::getenv("HOSTED_GAMES");  // NOLINT(concurrency-mt-unsafe)
  return given == nullptr ? usual : std::stoi(given);
}

// Each bundled expansion comes up in turn, with up to `companions` others by chance.
inline Config hosted_config(int number, int companions) {
  const std::vector<std::string> names = bundled_expansions().names();
  Random random(number);
  Config config{.players = 2 + random.below(4), .expansions = {names[number % names.size()]}};
  config.options["first_player"] = std::to_string(random.below(config.players));
  for (int left = random.below(companions + 1); left > 0; --left) {
    Config larger = config;
    larger.expansions.push_back(names[random.below(static_cast<int>(names.size()))]);
    try {
      config = Ruleset::make(larger)->config();
    } catch (const ConflictError&) {
      continue;
    }
  }
  return config;
}

// A random decision, or now and then an interruption. Those come more often during questions.
inline Move hosted_move(const State& state, Random& random) {
  const int dice = random.below(state.has_question() ? 300 : 1500);
  const Move move = dice < 20   ? Move::skip()
                    : dice < 26 ? Move::resign(random.below(state.players()))
                    : dice < 27 ? Move::end_game()
                                : state.random_move(random);
  return state.check(move) ? state.random_move(random) : move;
}

}  // namespace carcassonne::test
