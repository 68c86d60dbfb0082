// The German and Dutch monasteries, whose follower may score their row and column at the end.
#pragma once

#include <carcassonne/embedded/monasteries_art.hpp>
#include <carcassonne/embedded/monasteries_jcloisterzone.hpp>
#include <carcassonne/embedded/monasteries_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Monasteries final : public Module {
 public:
  static constexpr std::string_view name = "monasteries";
  static constexpr std::string_view title = "German and Dutch Monasteries";
  static constexpr std::string_view summary =
      "Six monasteries whose follower may score their row and column instead.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::monasteries_tiles;
  static constexpr std::string_view art = embedded::monasteries_art;
  static constexpr std::string_view jcloisterzone = embedded::monasteries_jcloisterzone;

  explicit Monasteries(Setup& setup) : special_(setup.feature("special-monastery")) {
    setup.let_followers_stand(special_, /*like=*/FeatureKind::monastery);
  }

  bool may_object(PieceKind /*piece*/, const TileType& type) const override {
    return type.has(special_);
  }

  // It is one building with two uses, so a follower in either occupies both.
  Objection object_to_company(const State& state, Piece piece) const override {
    const Segment wanted = state.segment(piece.segment);
    if (wanted.kind() != special_ && wanted.kind() != FeatureKind::monastery) return no_objection;
    const auto other_use =
        wanted.tile().segment_of(wanted.kind() == special_ ? FeatureKind::monastery : special_);
    return other_use && other_use->feature().occupied() ? "that monastery is occupied"
                                                        : no_objection;
  }

  void adjust_value(const State& state, Valuation& value) const override {
    if (value.feature().kind() != special_) return;
    const Tile monastery = state.segment(value.feature().id()).tile();
    int in_line = 0;  // its own tile is paid by the tile set
    for (const Side side : all_sides)
      for (auto next = monastery.neighbour(side); next; next = next->neighbour(side)) ++in_line;
    value.add_own("aligned tile", in_line, 1);
  }

 private:
  FeatureKind special_;
};

}  // namespace carcassonne::expansions
