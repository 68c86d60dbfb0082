#include "cli/terminal/screen.hpp"

#include <carcassonne/support/files.hpp>

#include <cstdlib>

#include "support/console.hpp"
#include "support/file_names.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

bool wants_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return is_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0');
}

// "de" for "de_AT.UTF-8". The first of these variables that is set decides, as POSIX says.
std::string language_of_locale() {
  for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    return std::string(locale.substr(0, locale.find_first_of("_-.@")));
  }
  return "en";
}

Language chosen_language(const Ruleset& ruleset, const std::string& given) {
  if (given.empty()) return {ruleset, language_of_locale()};
  if (has_extension(given, ".json")) {
    const std::string json = read_file(given);
    const auto catalog = at_place(printable(given), [&] { return parse_text_catalog(json); });
    return {ruleset, catalog->language, {catalog}};
  }
  const std::string code = lower_case(given);
  if (has_language(code)) return {ruleset, code};
  std::vector<std::string> known;
  for (const auto& catalog : languages()) known.push_back(catalog->language);
  throw InputError("--language: " + unknown_name("language", given, known));
}

}  // namespace

Screen Screen::for_game(const Game& game, const std::string& language) {
  return {wants_colour(), terminal_width(), chosen_language(game.ruleset(), language),
          game.notes().names};
}

std::string Screen::say(const Ruleset& ruleset, const Text& text) const {
  return printable((language ? *language : english(ruleset)).say(text, names));
}

}  // namespace carcassonne::cli
