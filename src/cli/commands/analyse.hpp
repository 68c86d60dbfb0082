#pragma once

#include <carcassonne/module/catalog.hpp>

#include "cli/commands/record_input.hpp"

namespace carcassonne::cli {

struct AnalyseOptions {
  RecordInput input;
  std::optional<int> turn;  // the number of a tile drawn, from 1
  bool review = false;
  std::optional<std::string> limit;   // for each play
  std::optional<std::string> budget;  // for a whole review
  std::size_t top = 5;
  bool json = false;
};

int analyse(const AnalyseOptions& options, const Catalog& catalog);

}  // namespace carcassonne::cli
