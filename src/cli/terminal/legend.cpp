#include "cli/terminal/legend.hpp"

#include <carcassonne/play/titles.hpp>

#include <algorithm>

#include "support/text.hpp"

namespace carcassonne::cli {

Legend::Legend(const Ruleset& ruleset) {
  const auto letter_for = [&](const auto& table, auto id, bool capital = true) {
    return assign(text_of(ruleset, id), table[id].name, capital);
  };
  for (const FeatureKind kind : ruleset.features().ids()) {
    const Shape shape = ruleset.features()[kind].shape;
    const bool is_building = shape == Shape::centre || shape == Shape::site;
    features_.push_back(is_building ? letter_for(ruleset.features(), kind) : 0);
  }
  for (const FigureKind kind : ruleset.figures().ids())
    figures_.push_back(letter_for(ruleset.figures(), kind));
  for (const PieceKind kind : ruleset.pieces().ids())
    pieces_.push_back(kind == PieceKind::follower ? 0 : letter_for(ruleset.pieces(), kind));
  for (const MarkerKind kind : ruleset.markers().ids())
    markers_.push_back(letter_for(ruleset.markers(), kind));
  for (const Icon icon : ruleset.icons().ids())
    icons_.push_back(letter_for(ruleset.icons(), icon, /*capital=*/false));
}

std::vector<std::pair<std::string, Text>> Legend::entries() const {
  std::vector<std::pair<std::string, Text>> used;
  for (const Entry& entry : entries_)
    if (entry.used && !entry.letter.empty()) used.emplace_back(entry.letter, entry.thing);
  return used;
}

std::size_t Legend::assign(Text thing, const std::string& name, bool capital) {
  std::string wishes;
  for (const char wish : lower_case(name) + "abcdefghijklmnopqrstuvwxyz")
    if (wish >= 'a' && wish <= 'z') wishes += capital ? static_cast<char>(wish - 'a' + 'A') : wish;
  wishes += capital ? "ΓΔΘΛΞΠΣΦΨΩБДЖИЦЧШЭЮЯÆÐÞØÄËÏÖÜÁÉÍÓÚÀÈÌÒÙÇÑÅ"
                    : "αβγδεζηθλμξπστφψωбджицчшэюяæðþøäëïöüáéíóúàèìòùçñå";
  const std::vector<std::string> letters = characters_of(wishes);
  const auto free = std::ranges::find_if(letters, [this](const std::string& letter) {
    return std::ranges::count(entries_, letter, &Entry::letter) == 0;
  });
  entries_.push_back({free == letters.end() ? "?" : *free, std::move(thing)});
  return entries_.size() - 1;
}

const std::string& Legend::use(std::size_t entry) {
  entries_[entry].used = true;
  return entries_[entry].letter;
}

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    if ((byte & 0xc0) != 0x80 || characters.empty()) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

}  // namespace carcassonne::cli
