#pragma once

#include <carcassonne/module/catalog.hpp>
#include <carcassonne/support/limits.hpp>

namespace carcassonne::cli {

struct ServeOptions {
  std::size_t max_games = limits::open_games;
};

int serve(const ServeOptions& options, const Catalog& catalog);

}  // namespace carcassonne::cli
