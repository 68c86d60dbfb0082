// The barn: it drives the farmers off its farm, and scores that farm at the end.
#pragma once

#include <carcassonne/rules.hpp>

#include <algorithm>

namespace carcassonne::expansions::abbey_rules {

class Barn {
 public:
  explicit Barn(Setup& setup)
      : barn_(setup.add_piece({.name = "barn",
                               .strength = 0,
                               .stands_on = {FeatureKind::field},
                               .needs = Needs::nothing,
                               .occupies = true,
                               .shares_segment = true,
                               .removable = false})),
        beside_barn_(setup.flag("barn_beside_barn", false,
                                "a barn may be built on a farm that has one already")),
        new_barn_(setup.add_data(SegmentId::none)) {}

  bool may_object(PieceKind piece) const { return piece == barn_; }

  Objection object_to(const State& state, Piece piece) const {
    const Segment field = state.segment(piece.segment);
    if (std::ranges::none_of(all_sides, [&](Side side) { return four_fields_meet(field, side); }))
      return "a barn needs a corner where four fields meet";
    if (!beside_barn_ && !owners(field.feature()).empty()) return "that farm has a barn already";
    return no_objection;
  }

  void on_piece_placed(Turn& turn, Piece piece) const {
    if (piece.kind == barn_) turn[new_barn_] = piece.segment;
  }

  // Farmers get their usual points from a new barn, and 1 a city if they are joined to an old one.
  // Once they are gone, each owner of a barn gets 4 a city, however many barns he has there.
  void adjust(const State& state, Valuation& value) const {
    const Feature farm = value.feature();
    if (farm.kind() != FeatureKind::field) return;
    const PlayerSet barn_owners = owners(farm);
    if (barn_owners.empty()) return;
    const int usual = state.ruleset().points_per_farmed_city();
    if (farm.followed_by().empty()) {
      for (const Player owner : barn_owners) value.add_strength(owner, 1);
      value.raise(4 - usual, "barn");
    } else if (state[new_barn_] == SegmentId::none || state.feature_of(state[new_barn_]) != farm) {
      value.raise(1 - usual, "joined to a barn");
    }
  }

  void score_farmers(Turn& turn) const {
    for_each_farm_to_clear(turn.state(), [&](Feature farm) {
      turn.pay(farm);
      send_farmers_home(turn, farm);
    });
    turn[new_barn_] = SegmentId::none;
  }

  // The farm's final scoring is the barn's, so paying these farmers does not count as another.
  void pay_last_farmers(Turn& turn) const {
    for_each_farm_to_clear(turn.state(), [&](Feature farm) {
      const Valuation value = turn.state().value_of(farm, Occasion::early);
      for (const Player winner : value.winners()) turn.pay(value, winner);
      send_farmers_home(turn, farm);
    });
  }

 private:
  // Goes round the corner at the clockwise end of a side. Each tile must have one field there.
  static bool four_fields_meet(Segment field, Side side) {
    std::optional<Tile> tile = field.tile();
    if ((field.ports() >> (edge_port(side) + 1) & 1) == 0 || !tile->neighbour(side)) return false;
    for (const Rotation turned : all_rotations) {
      const Side exit = rotated(side, turned);
      const int port = edge_port(exit) + 1;
      const Segment corner = tile->segment_at(port);
      if (corner.kind() != FeatureKind::field) return false;
      if (corner.id() != tile->segment_at((port + 1) % 12).id()) return false;
      tile = tile->neighbour(exit);
      if (!tile) return false;
    }
    return true;
  }

  PlayerSet owners(Feature farm) const {
    PlayerSet players;
    for (const Piece piece : farm.pieces())
      if (piece.kind == barn_) players.insert(piece.owner);
    return players;
  }

  // The farms that have both a barn and a farmer.
  template <class Visit>
  void for_each_farm_to_clear(const State& state, Visit visit) const {
    std::vector<Feature> farms;
    for (Player owner = 0; owner < state.players(); ++owner)
      for (const Piece barn : state.pieces(owner, barn_))
        if (const Feature farm = state.feature_of(barn.segment);
            !farm.followed_by().empty() && std::ranges::count(farms, farm) == 0)
          farms.push_back(farm);
    std::ranges::for_each(farms, visit);
  }

  static void send_farmers_home(Turn& turn, Feature farm) {
    for (const Piece piece : farm.pieces())
      if (turn.state().is_follower(piece))
        turn.send_home(piece, Cause::scored, "paid off by the barn");
  }

  PieceKind barn_;
  bool beside_barn_;
  Data<SegmentId> new_barn_;  // from when a barn is built until its farmers have been paid
};

}  // namespace carcassonne::expansions::abbey_rules
