// One random game under the checks.
#pragma once

#include <carcassonne/testing.hpp>

#include <bitset>
#include <limits>

namespace carcassonne::testing {

// The rulesets that the games of one config need.
struct Fixture {
  Fixture(Config config, const Catalog& catalog, Depth depth);

  std::shared_ptr<const Ruleset> ruleset;
  // These two are null at the light depth, and the second also where there is no other order.
  std::shared_ptr<const Ruleset> rebuilt;
  std::shared_ptr<const Ruleset> reversed;  // with its modules and tile sets in reverse order
};

// By ChoiceKind
using ChoiceSet = std::bitset<limits::choices>;

struct TestGame {
  std::uint64_t seed = 0;
  Depth depth = Depth::full;
  std::span<const Move> opening{};  // played before any random move
  // The test passes when it has come this far and a tile is next.
  std::size_t enough_moves = std::numeric_limits<std::size_t>::max();
  // The checks of the whole board take time in proportion to its tiles. On a larger board than
  // this they are spaced out, so that a move takes no longer on average.
  int thinned_above = limits::tiles;
  ChoiceSet* tried = nullptr;  // gains each choice that is made
};

struct Finding {
  std::string check;
  std::string message;
  std::vector<Move> moves;  // up to the position that fails
};

std::optional<Finding> run(const Fixture& fixture, const TestGame& test);

}  // namespace carcassonne::testing
