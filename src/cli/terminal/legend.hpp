// The letters that stand for things on a board in the terminal.
#pragma once

#include <carcassonne/model/ruleset.hpp>
#include <carcassonne/play/text.hpp>

namespace carcassonne::cli {

// Each thing takes the first letter of its name that is still free: a small one for an icon, and a
// capital for anything else. When the Latin letters are used up, others follow. A thing keeps its
// letter for the whole game.
class Legend {
 public:
  explicit Legend(const Ruleset& ruleset);

  // Each returns a letter in UTF-8, and notes that it needs explaining.
  const std::string& use(Icon icon) { return use(icons_[index_of(icon)]); }
  const std::string& use(FigureKind figure) { return use(figures_[index_of(figure)]); }
  const std::string& use(MarkerKind marker) { return use(markers_[index_of(marker)]); }
  // These are empty for a feature that reaches edges, and for the plain follower.
  const std::string& use(FeatureKind feature) { return use(features_[index_of(feature)]); }
  const std::string& use(PieceKind piece) { return use(pieces_[index_of(piece)]); }

  // The letters that have been used, each with what it stands for.
  std::vector<std::pair<std::string, Text>> entries() const;

 private:
  struct Entry {
    std::string letter;
    Text thing{""};
    bool used = false;
  };

  std::size_t assign(Text thing, const std::string& name, bool capital);
  const std::string& use(std::size_t entry);

  std::vector<Entry> entries_{1};  // the first is that of the things without a letter
  std::vector<std::size_t> features_, icons_, pieces_, figures_, markers_;
};

// The characters of a text in UTF-8.
std::vector<std::string> characters_of(std::string_view text);

}  // namespace carcassonne::cli
