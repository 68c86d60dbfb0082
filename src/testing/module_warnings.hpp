// What looks mistaken in a module, although it breaks no game.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::testing {

// Draws a tile, and so throws if the art of a module in play cannot be read.
void check_art(const Ruleset& ruleset);

// Returns warnings about art for things that do not exist, methods whose names are nearly those of
// hooks, objections that may_restrict() keeps from being heard, and texts that a catalog lacks.
std::vector<std::string> module_warnings(const std::shared_ptr<const Ruleset>& ruleset);

}  // namespace carcassonne::testing
