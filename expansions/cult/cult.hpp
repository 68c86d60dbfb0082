// The Cult: a shrine is a monastery that challenges the ordinary monastery beside it.
#pragma once

#include <carcassonne/embedded/cult_art.hpp>
#include <carcassonne/embedded/cult_jcloisterzone.hpp>
#include <carcassonne/embedded/cult_tiles.hpp>
#include <carcassonne/rules.hpp>

#include <utility>

namespace carcassonne::expansions {

class Cult final : public Module {
 public:
  static constexpr std::string_view name = "cult";
  static constexpr std::string_view title = "The Cult";
  static constexpr std::string_view summary =
      "Shrines race the monasteries beside them, and the loser scores nothing.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::cult_tiles;
  static constexpr std::string_view art = embedded::cult_art;
  static constexpr std::string_view jcloisterzone = embedded::cult_jcloisterzone;

  explicit Cult(Setup& setup)
      : shrine_(setup.icon("shrine")),
        shrines_(setup.list_segments(shrine_)),
        challenges_(
            setup.flag("challenges", true, "a shrine and a monastery beside it are rivals")),
        defeat_(setup.flag("loser_is_scored", false,
                           "the loser of a challenge leaves as if scored, so a wagon may move on")
                    ? Cause::scored
                    : Cause::returned),
        has_won_(setup.add_tile_data<bool>()) {
    setup.set_order(Hook::after_scoring, -15);
    setup.only_after(Hook::after_scoring, Happening::completion);
    setup.set_order(Hook::before_final_scoring, -15);
  }

  bool may_restrict(const TileType& type) const override {
    return challenges_ && type.has(FeatureKind::monastery);
  }

  // Nobody may come to have two rivals: neither the new tile, nor the one that it challenges.
  Objection object_to_placement(const State& state, const Placement& placement) const override {
    if (!may_restrict(placement.type)) return no_objection;
    int rivalries = 0;
    for_each_rival(state, placement.type, placement.at, [&](Tile rival) {
      ++rivalries;
      for_each_rival(state, rival.type(), rival.position(), [&](Tile /*other*/) { ++rivalries; });
    });
    return rivalries > 1 ? "a shrine may lie beside only one monastery, and a monastery beside "
                           "only one shrine"
                         : no_objection;
  }

  void on_completed(Turn& turn, const Feature& feature) const override {
    if (challenges_ && feature.kind() == FeatureKind::monastery && !feature.followed_by().empty())
      turn.at(has_won_, turn.state().segment(feature.id()).tile()) = true;
  }

  // The losers stand until all that the tile completed has been scored, in whatever order.
  void after_scoring(Turn& turn) const override { send_losers_home(turn); }

  // A game that is ended in the middle of a turn has had no after_scoring().
  void before_final_scoring(Turn& turn) const override { send_losers_home(turn); }

 private:
  template <class Visit>
  void for_each_rival(const State& state, const TileType& type, Position at, Visit visit) const {
    if (type.has(shrine_)) {
      state.for_each_tile_around(at, [&](Tile tile) {
        if (tile.type().has(FeatureKind::monastery) && !tile.has(shrine_)) visit(tile);
      });
    } else {
      for (const Segment shrine : state.segments(shrines_))
        if (shrine.tile().position().is_around(at)) visit(shrine.tile());
    }
  }

  // A rival that was completed by the same tile has been paid, and has no pieces left.
  void send_losers_home(Turn& turn) const {
    const State& state = turn.state();
    for (const Feature completed : state.completed_features()) {
      const Tile winner = state.segment(completed.id()).tile();
      if (!std::exchange(turn.at(has_won_, winner), false)) continue;
      for_each_rival(state, winner.type(), winner.position(), [&](Tile loser) {
        for (const Piece piece : loser.pieces())
          if (state.segment(piece.segment).kind() == FeatureKind::monastery) {
            turn.award(piece.owner, "lost challenge", 1, 0,
                       Ruleset::source_of(FeatureKind::monastery), piece.segment);
            turn.send_home(piece, defeat_, "beaten in the challenge");
          }
      });
    }
  }

  Icon shrine_;
  SegmentList shrines_;
  bool challenges_;
  Cause defeat_;
  TileData<bool> has_won_;  // its monastery was completed with a follower, in this turn
};

}  // namespace carcassonne::expansions
