// Teaching the bots what the pieces, tokens, figures and markers of a module are worth.
#pragma once

#include <carcassonne/rules.hpp>

#include <functional>

namespace carcassonne {

/// How fit_module_weights() goes about its work.
struct Fitting {
  int games = 1000;        ///< The bots play this many games against themselves.
  std::uint64_t seed = 1;  ///< One seed gives one result.
  /// This is told the number of games played after each one. If it returns false, the fitting ends
  /// with what it has learnt so far.
  std::function<bool(int games_played)> on_progress{};
};

/// Returns JSON for the `weights` of a module, fitted to games under these rules. Weights that the
/// modules have already play no part. Throws InputError if the rules have no expansion or only one
/// player, or if there are no games to play.
std::string fit_module_weights(const std::shared_ptr<const Ruleset>& ruleset,
                               const Fitting& fitting = {});

}  // namespace carcassonne
