// Bridges: a road that runs straight across a tile, from one field edge to the other.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

/// The bridges of Bridges, Castles & Bazaars. Its functions answer the hooks of the same names.
class Bridges {
 public:
  /// Declares the bridges, of which each player gets `each`.
  Bridges(Setup& setup, int each, bool may_end_at_walls)
      : each_(each),
        may_end_at_walls_(may_end_at_walls),
        token_(setup.add_token("bridge")),
        build_(setup.add_free_action({.name = "bridge",
                                      .prompt = "Build a bridge",
                                      .shape = ChoiceShape::position,
                                      .words = {"N-S", "E-W"}})),
        built_with_tile_(setup.add_data<int>()) {
    setup.set_hash(built_with_tile_, During::tile, [this](const State& state, PositionHash& hash) {
      hash.add(state[built_with_tile_] == state.last_tile().number());
    });
    setup.allow_overlays(FeatureKind::road);
    setup.set_order(Hook::on_placed, -100);  // the other rules must see the bridge
  }

  void on_start(Turn& turn) const {
    for (Player player = 0; player < turn.state().players(); ++player)
      turn.give_tokens(player, token_, each_);
  }

  bool has_bridge(const State& state) const { return state.tokens(state.player(), token_) > 0; }

  bool allow_mismatch(const State& state, const Placement& placement) const {
    return has_bridge(state) && needed_bridge(state, placement).has_value();
  }

  void on_placed(Turn& turn) const {
    if (!has_bridge(turn.state())) return;
    const Tile tile = turn.tile();
    if (const auto bridge =
            needed_bridge(turn.state(), {tile.type(), tile.position(), tile.rotation()}))
      build(turn, *bridge);
  }

  void offer_actions(const State& state, Offers& offers) const {
    const Tile placed = state.last_tile();
    if (!has_bridge(state) || state[built_with_tile_] == placed.number()) return;
    const auto offer_on = [&](Tile tile) {
      for (const Side from : {Side::north, Side::east})
        offers.add_if(may_span(state, tile, from),
                      Move::choose(build_, tile.position(), index_of(from)));
    };
    offer_on(placed);
    for (const Side side : all_sides)
      if (const auto neighbour = placed.neighbour(side)) offer_on(*neighbour);
  }

  void on_choice(Turn& turn, Move move) const {
    if (move.choice() == build_) build(turn, {move.at(), static_cast<Side>(move.word())});
  }

 private:
  struct Bridge {
    Position at;
    Side from;
  };

  // Whether a tile that shows `edge` may lie beside `beyond`, which is `none` for an empty cell.
  static bool fits(const State& state, FeatureKind edge, FeatureKind beyond) {
    const auto& kinds = state.ruleset().features();
    return beyond == FeatureKind::none || beyond == edge || kinds.unchecked(beyond).is_wall ||
           kinds.unchecked(edge).is_wall;
  }

  bool may_span(const State& state, Tile tile, Side from) const {
    const auto ends_at_wall = [&](Side end) {
      const auto beyond = tile.neighbour(end);
      return beyond && beyond->type().sides(beyond->rotation()).is_wall(opposite(end));
    };
    return state.can_overlay(tile, from) &&
           (may_end_at_walls_ || !(ends_at_wall(from) || ends_at_wall(opposite(from))));
  }

  // The bridge that makes all edges match, if they do not yet. It stands on whichever tile has the
  // field at an edge that does not match, so there is never a choice.
  std::optional<Bridge> needed_bridge(const State& state, const Placement& placement) const {
    const auto around = state.edges_around(placement.at);
    const auto matches = [&](Side side) { return fits(state, placement.edge(side), around[side]); };
    const auto gap = std::ranges::find_if_not(all_sides, matches);
    if (gap == all_sides.end()) return std::nullopt;
    const Side side = *gap;
    if (!matches(rotated(side, Rotation::r90)) || !matches(rotated(side, Rotation::r270)))
      return std::nullopt;

    const auto carries_end = [&](Side end) {
      return placement.edge(end) == FeatureKind::field &&
             fits(state, FeatureKind::road, around[end]);
    };
    if (carries_end(side) && carries_end(opposite(side))) return Bridge{placement.at, side};

    const Position next = placement.at.toward(side);
    if (placement.edge(side) == FeatureKind::road && matches(opposite(side)) &&
        may_span(state, *state.tile_at(next), side))
      return Bridge{next, side};
    return std::nullopt;
  }

  void build(Turn& turn, Bridge bridge) const {
    turn.give_tokens(turn.player(), token_, -1);
    turn.overlay(*turn.state().tile_at(bridge.at), bridge.from);
    turn[built_with_tile_] = turn.tile().number();
  }

  int each_;
  bool may_end_at_walls_;
  TokenKind token_;
  ChoiceKind build_;
  Data<int> built_with_tile_;  // the number of the last tile that came with a bridge
};

}  // namespace carcassonne::expansions
