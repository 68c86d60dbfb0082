// Which game to play.
#pragma once

#include <carcassonne/model/tile_set.hpp>

#include <map>
#include <string>
#include <vector>

namespace carcassonne {

/// The players, expansions and options of a game. Names are case-insensitive, and their order has
/// no effect.
struct Config {
  int players = 2;  ///< A game has 1 to 6 players.
  /// Each must be in the Catalog. The base game needs no entry.
  std::vector<std::string> expansions{};
  std::map<std::string, std::string> options{};  ///< Ruleset::options() lists the valid ones.

  /// A set with the name of an expansion in play, or "base", replaces that one's tiles. Any other
  /// set is shuffled in.
  std::vector<TileSet> tile_sets{};

  /// Compares names as they are written, so case and the order of expansions matter here.
  bool operator==(const Config&) const = default;
};

}  // namespace carcassonne
