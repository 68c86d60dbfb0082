#pragma once

#include <carcassonne/module/catalog.hpp>

#include <carcassonne/fitting.hpp>

#include "cli/commands/game_options.hpp"

namespace carcassonne::cli {

struct FitOptions {
  GameOptions game;
  int players = 2;
  Fitting fitting;
  std::string output;
};

int fit(const FitOptions& options, const Catalog& catalog);

}  // namespace carcassonne::cli
