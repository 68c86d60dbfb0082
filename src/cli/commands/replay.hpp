#pragma once

#include <carcassonne/module/catalog.hpp>

#include "cli/commands/record_input.hpp"

namespace carcassonne::cli {

struct ReplayOptions {
  RecordInput input;
  bool json = false;
  bool board = false;
  std::string language;
};

int replay(const ReplayOptions& options, const Catalog& catalog);

}  // namespace carcassonne::cli
