// Something to tell a person, before it is put into any language.
#pragma once

#include <carcassonne/model/types.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace carcassonne {

/// A player as the argument of a Text. People read the player's name, or a number counted from 1.
struct Seat {
  Player player = nobody;  ///< This is the seat, counted from 0 as in all data.
};

/// A stable key and its named arguments. Language::say() puts it into words.
///
///     Text("event.tile_drawn").with("player", Seat{0}).with("tile", "V")
struct Text {
  struct Argument;

  /// Makes a text without arguments.
  explicit Text(std::string_view its_key);
  /// Makes a text that reads as `literal` if no catalog has its key.
  Text(std::string its_key, std::string_view literal);

  /// Returns the text with one more argument, a number. The one named `count` chooses the plural.
  Text with(std::string_view name, int number) &&;
  /// Returns the text with one more argument, which reads the same in every language.
  Text with(std::string_view name, std::string_view verbatim) &&;
  /// Returns the text with one more argument, a player.
  Text with(std::string_view name, Seat seat) &&;
  /// Returns the text with one more argument, which is translated too.
  Text with(std::string_view name, Text&& part) &&;
  /// Returns the text with one more argument, which reads as a comma-separated list.
  Text with(std::string_view name, std::vector<Text>&& parts) &&;

  std::string key;                     ///< Catalogs hold the text's pattern under this key.
  std::vector<Argument> arguments;     ///< These fill the gaps in the pattern.
  std::optional<std::string> english;  ///< This is read if no catalog has the key.
};

/// One named value that fills a gap in a pattern.
struct Text::Argument {
  std::string name;  ///< A pattern writes this between braces. It starts with a small letter.
  std::variant<int, std::string, Seat, Text, std::vector<Text>> value;  ///< This fills the gap.
};

}  // namespace carcassonne
