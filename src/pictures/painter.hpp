// Markup for single tiles, pieces, figures and tokens, on one Sheet.
#pragma once

#include "pictures/art.hpp"
#include "pictures/sheet.hpp"

namespace carcassonne::pictures {

class Painter {
 public:
  explicit Painter(const Ruleset& ruleset) : ruleset_(ruleset), art_(ruleset) {}

  // The first is drawn in place, and the second refers to one copy of it.
  const std::string& tile(TileId tile, Rotation rotation);
  std::string tile_at(TileId tile, Rotation rotation, Point corner);
  std::string piece(PieceKind piece, Player owner, Point at, bool lying = false);
  std::string figure(FigureKind figure, Point at);
  std::string token(TokenKind token, Point at);

  // Unrotated.
  const TileGeometry& geometry(TileId tile);
  const Sheet& sheet() const { return sheet_; }

 private:
  std::string face(const TileType& type, const TileGeometry& geometry);
  std::string ground(const Look& look, const SegmentGeometry& segment);
  std::string symbols(const TileType& type, const TileGeometry& geometry);
  std::string standing(const std::string& symbol, Point at, std::string_view colour);

  const Ruleset& ruleset_;
  Art art_;
  Sheet sheet_;
  std::map<TileId, TileGeometry> geometries_;
  std::map<std::pair<TileId, Rotation>, std::string> faces_;
};

}  // namespace carcassonne::pictures
