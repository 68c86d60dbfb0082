// One random game under the checks.
#pragma once

#include <carcassonne/testing.hpp>

#include <bitset>
#include <limits>

namespace carcassonne::testing {

// One config built twice, the second time with its expansions and tile sets in reverse order.
struct Venue {
  Venue(Config config, const Catalog& catalog, Depth depth);

  std::shared_ptr<const Ruleset> ruleset;
  std::shared_ptr<const Ruleset> reversed;  // null at the light depth
};

// By ChoiceKind
using ChoiceSet = std::bitset<limits::choices>;

struct Trial {
  std::uint64_t seed = 0;
  Depth depth = Depth::full;
  std::span<const Move> opening{};  // played before any random move
  // The trial passes when it has come this far and a tile is next.
  std::size_t enough_moves = std::numeric_limits<std::size_t>::max();
  ChoiceSet* tried = nullptr;  // gains each choice that is made
};

struct Finding {
  std::string check;
  std::string message;
  std::vector<Move> moves;  // up to the position that fails
};

std::optional<Finding> run(const Venue& venue, const Trial& trial);

}  // namespace carcassonne::testing
