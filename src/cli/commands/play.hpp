#pragma once

#include <carcassonne/module/catalog.hpp>

#include "cli/commands/game_options.hpp"
#include "cli/commands/record_input.hpp"

namespace carcassonne::cli {

struct PlayOptions {
  GameOptions game;
  std::optional<std::string> players;
  std::optional<std::uint64_t> seed;
  bool table = false;  // people say what is drawn and rolled
  RecordInput resume;  // without a path for a new game
  std::optional<std::string> save;
  std::vector<std::string> names;
  std::string language;
};

int play(const PlayOptions& options, const Catalog& catalog);

}  // namespace carcassonne::cli
