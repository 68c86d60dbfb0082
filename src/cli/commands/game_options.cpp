#include "cli/commands/game_options.hpp"

#include <carcassonne/play/language.hpp>
#include <carcassonne/support/limits.hpp>

#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {

Config to_config(const GameOptions& given, int players) {
  Config config{.players = players};
  for (const std::string& name : given.expansions)
    if (!name.empty() && !same_name(name, base_name)) config.expansions.push_back(name);
  for (const std::string_view option : given.options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos)
      throw InputError(formatted("--option {}: expected NAME=VALUE", in_quotes(option)));
    const std::string_view name = trimmed(option.substr(0, equals));
    if (!config.options.emplace(name, trimmed(option.substr(equals + 1))).second)
      throw InputError(formatted("the option {} is given twice", in_quotes(name)));
  }
  for (const std::string& path : given.tile_files) config.tile_sets.push_back(load_tile_set(path));
  return config;
}

std::vector<std::string> player_names(const std::string& given, const std::string& usual) {
  std::vector<std::string> names;
  if (given.find_first_not_of("-0123456789") == std::string::npos) {
    names.assign(whole_number<std::uint8_t>(given).value_or(0), usual);
  } else {
    for (const std::string_view name : split(given, ',')) names.emplace_back(trimmed(name));
  }
  if (names.empty() || names.size() > limits::players)
    throw InputError(
        formatted("--players {}: a game has 1 to {} players", in_quotes(given), limits::players));
  return names;
}

Text title_text(const Config& config) {
  std::vector<Text> parts;
  parts.reserve(config.expansions.size() + config.tile_sets.size());
  for (const std::string& name : config.expansions) parts.emplace_back("", name);
  for (const TileSet& set : config.tile_sets)
    parts.push_back(Text("terminal.own_tiles").with("set", set.name));
  for (const auto& [name, value] : config.options)
    parts.emplace_back("", formatted("{}={}", name, value));
  if (parts.empty()) return Text("terminal.game");
  return Text("terminal.game_with").with("parts", std::move(parts));
}

std::string title_of(const Config& config) { return printable(english().say(title_text(config))); }

}  // namespace carcassonne::cli
