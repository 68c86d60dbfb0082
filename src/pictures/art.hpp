// How each thing in play looks: as an art file says, or else in a generic way.
#pragma once

#include <carcassonne/model/ruleset.hpp>

#include <map>

namespace carcassonne::pictures {

// docs/pictures.md tells what each of these means. Shapes are SVG markup.
struct Look {
  std::string symbol{};
  std::string colour{};
  std::string outline{};
  int width = 7;
  std::string scenery{};
  std::string end{};
  std::string gate{};
  bool replaces = false;
  std::map<std::string, std::string> words{};  // a marker's symbols, by its label
};

class Art {
 public:
  // Throws if a module's art is malformed.
  explicit Art(const Ruleset& ruleset);

  const Look& operator[](FeatureKind feature) const { return features_[index_of(feature)]; }
  const Look& operator[](Icon icon) const { return icons_[index_of(icon)]; }
  const Look& operator[](PieceKind piece) const { return pieces_[index_of(piece)]; }
  const Look& operator[](FigureKind figure) const { return figures_[index_of(figure)]; }
  const Look& operator[](TokenKind token) const { return tokens_[index_of(token)]; }
  const Look& operator[](MarkerKind marker) const { return markers_[index_of(marker)]; }

  // By feature, without the lines' sides.
  std::vector<int> line_widths() const;

 private:
  void add(const Ruleset& ruleset, std::string_view set, std::string_view json);
  std::string symbol_named(const Ruleset& ruleset, std::string_view name) const;

  std::vector<Look> features_;
  std::vector<Look> icons_;
  std::vector<Look> pieces_;
  std::vector<Look> figures_;
  std::vector<Look> tokens_;
  std::vector<Look> markers_;
};

}  // namespace carcassonne::pictures
