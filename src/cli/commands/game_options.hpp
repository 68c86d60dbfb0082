// The options that say which game to play, shared by every command that starts one.
#pragma once

#include <carcassonne/model/config.hpp>
#include <carcassonne/play/text.hpp>

namespace carcassonne::cli {

struct GameOptions {
  std::vector<std::string> expansions;
  std::vector<std::string> options;  // NAME=VALUE
  std::vector<std::string> tile_files;
};

Config to_config(const GameOptions& given, int players);

// From `--players`: comma-separated names, or a number of players who are all `usual`.
std::vector<std::string> player_names(const std::string& given, const std::string& usual);

// "Carcassonne with EXPANSION, OPTION=VALUE", in the names that the command line takes.
Text title_text(const Config& config);
// The same in English, printable.
std::string title_of(const Config& config);

}  // namespace carcassonne::cli
