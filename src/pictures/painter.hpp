// Markup for single tiles and for what stands on them, on one Sheet.
#pragma once

#include <carcassonne/scene.hpp>

#include "pictures/art.hpp"
#include "pictures/sheet.hpp"

namespace carcassonne::pictures {

class Painter {
 public:
  explicit Painter(const Ruleset& ruleset) : ruleset_(ruleset), art_(ruleset) {}

  // The first is drawn in place, and the second refers to one copy of it.
  const std::string& tile(const TileType& type, Rotation rotation);
  std::string tile_at(const TileType& type, Rotation rotation, Point corner, double scale = 1);

  // These are drawn round the origin, within a square of `piece_size`.
  std::string piece(PieceKind piece, Player owner, bool lying = false, int count = 1);
  std::string figure(FigureKind figure);
  std::string token(TokenKind token);
  std::string marker(const Marker& pile);
  std::string building(FeatureKind feature);

  std::string sprite(const Sprite& sprite);
  std::string link(const LinkLine& line) const;

  // Any other shape, which is defined once however often it is shown.
  std::string shared(const std::string& shape, Point at, double scale = 1) {
    return sheet_.use(shape, at, scale);
  }

  const Sheet& sheet() const { return sheet_; }

 private:
  std::string face(const TileType& type, Rotation rotation);
  std::string symbols(const TileType& type, const TileGeometry& geometry, Rotation rotation);
  std::string standing(const std::string& symbol, std::string_view colour);
  std::string labelled_marker(const Marker& pile);

  const Ruleset& ruleset_;
  Art art_;
  Sheet sheet_;
  std::map<const TileType*, TileGeometry> geometries_;
  std::map<std::pair<const TileType*, Rotation>, std::string> faces_;
};

// The markup moved to a point and scaled about it.
std::string moved(std::string_view markup, Point to, double scale = 1);

}  // namespace carcassonne::pictures
