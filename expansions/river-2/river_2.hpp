// The River II: a river with two branches, a last lake that gives another turn, and a pig herd.
#pragma once

#include <carcassonne/embedded/river_2_art.hpp>
#include <carcassonne/embedded/river_2_jcloisterzone.hpp>
#include <carcassonne/embedded/river_2_tiles.hpp>
#include <carcassonne/rules.hpp>

#include "pig_herd.hpp"
#include "river_course.hpp"

namespace carcassonne::expansions {

class River2 final : public Module {
 public:
  static constexpr std::string_view name = "river-2";
  static constexpr std::string_view title = "The River II";
  static constexpr std::string_view summary =
      "A river that forks opens the game, and a pig herd enriches its farm.";
  static constexpr std::string_view group = "Rivers and starts";
  static constexpr std::string_view tiles = embedded::river_2_tiles;
  static constexpr std::string_view art = embedded::river_2_art;
  static constexpr std::string_view jcloisterzone = embedded::river_2_jcloisterzone;

  explicit River2(Setup& setup)
      : river_(setup.feature("river")),
        course_(setup, river_),
        herd_(setup.icon("pig-herd")),
        last_lake_(setup.icon("last-lake")),
        with_last_lake_(
            setup.flag("last_lake", true,
                       "the lake with the volcano takes no piece, and gives another turn")) {
    setup.only_for_tiles(Hook::on_placed, with_last_lake_ ? last_lake_ : Icon::none);
  }

  bool may_restrict(const TileType& type) const override { return course_.may_restrict(type); }
  FeatureKind must_continue(const TileType& /*type*/) const override { return course_.river(); }

  Objection object_to_placement(const State& state, const Placement& placement) const override {
    if (const Objection objection = course_.object_to_placement(state, placement)) return objection;
    return meets_other_branch(state, placement) ? "the branches of the river may not meet"
                                                : no_objection;
  }

  void on_placed(Turn& turn) const override { turn.set_next_player(turn.player()); }

  bool may_object(PieceKind /*piece*/, const TileType& type) const override {
    return with_last_lake_ && type.has(last_lake_);
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    return state.segment(piece.segment).tile() == state.last_tile()
               ? "no piece goes on the last lake when it is placed"
               : no_objection;
  }

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    add_pig_herd(value, herd_);
  }

 private:
  // Two branches that flow into one empty square could go on only by joining.
  bool meets_other_branch(const State& state, const Placement& placement) const {
    return std::ranges::any_of(all_sides, [&](Side side) {
      const Position next = placement.at.toward(side);
      return placement.edge(side) == river_ && !state.tile_at(next) &&
             std::ranges::count(state.edges_around(next), river_) > 0;
    });
  }

  FeatureKind river_;
  RiverCourse course_;
  Icon herd_;
  Icon last_lake_;
  bool with_last_lake_;
};

}  // namespace carcassonne::expansions
