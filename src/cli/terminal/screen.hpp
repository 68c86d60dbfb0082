// How the terminal shows things: in which colours, how wide, and in which language.
#pragma once

#include <carcassonne/play/game.hpp>
#include <carcassonne/play/language.hpp>

namespace carcassonne::cli {

struct Screen {
  bool colour = false;
  int width = 0;                       // 0: any
  std::optional<Language> language{};  // none: English
  std::vector<std::string> names{};    // the players'

  // `language` is the value of `--language`: a code, the path of a catalog, or empty for the
  // language of the locale. This throws for an unknown code or a malformed catalog.
  static Screen for_game(const Game& game, const std::string& language);

  int line_width() const { return width > 0 ? width : 100; }
  // The text in words, made printable.
  std::string say(const Ruleset& ruleset, const Text& text) const;
  std::string line(const Ruleset& ruleset, const Text& text) const {
    return say(ruleset, text) + '\n';
  }
};

}  // namespace carcassonne::cli
