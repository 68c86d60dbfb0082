// The acrobats, who build pyramids of three and score 5 each.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Acrobats {
 public:
  explicit Acrobats(Setup& setup)
      : space_(setup.feature("acrobats")),
        spaces_(setup.list_segments(space_)),
        in_play_(setup.flag("acrobats", true, "followers may build pyramids")),
        points_(setup.add_source("pyramid")),
        join_(setup.add_action({.name = "acrobat",
                                .prompt = "Add an acrobat to a neighbouring tile",
                                .shape = ChoiceShape::piece})),
        score_(setup.add_action(
            {.name = "pyramid", .prompt = "Score a pyramid", .shape = ChoiceShape::position})),
        has_had_pyramid_(setup.add_data(false)) {
    setup.set_hash(has_had_pyramid_, During::never);
    if (in_play_) setup.let_stand(PieceKind::follower, space_);
  }

  bool has_space(const TileType& type) const { return type.has(space_); }

  Objection object_to_piece(const State& state, Piece piece) const {
    const Segment space = state.segment(piece.segment);
    if (space.kind() != space_) return no_objection;
    if (state.has_question()) return "an acrobat is placed only as the action of a turn";
    if (space.tile().type().overlaid) return "no acrobat goes on a tile with a bridge";
    return is_full(space) ? "that pyramid is complete" : no_objection;
  }

  Objection object_to_overlay(Tile tile) const {
    const auto space = tile.segment_of(space_);
    return space && space->piece() ? "no bridge goes on a tile with acrobats" : no_objection;
  }

  // On the new tile itself, an acrobat is put as any follower is.
  void offer_actions(const State& state, Offers& offers) const {
    if (!in_play_) return;
    const Player player = state.player();
    const Tile placed = state.last_tile();
    if (state.supply(player) > 0)
      for (const Segment space : state.segments(spaces_))
        if (all_hold(space.tile() != placed, space.tile().position().is_around(placed.position())))
          offers.add_if(state.may_stand(player, PieceKind::follower, space),
                        Move::choose(join_, PieceKind::follower, space));
    if (state[has_had_pyramid_])
      for (const Segment space : state.segments(spaces_))
        if (is_full(space)) offers.add_once(Move::choose(score_, space.tile().position()));
  }

  void on_piece_placed(Turn& turn, Piece piece) const {
    const Segment space = turn.state().segment(piece.segment);
    if (space.kind() == space_ && is_full(space)) turn[has_had_pyramid_] = true;
  }

  void on_choice(Turn& turn, Move move) const {
    if (move.choice() == join_) return turn.put_piece(turn.player(), move.piece(), move.segment());
    const Segment space = *turn.state().tile_at(move.at())->segment_of(space_);
    pay(turn, space);
    for (const Piece acrobat : space.pieces()) turn.send_home(acrobat, Cause::scored);
  }

  void on_final_scoring(Turn& turn) const {
    for (const Segment space : turn.state().segments(spaces_)) pay(turn, space);
  }

 private:
  static int count(Segment space, PlayerSet owners) {
    int acrobats = 0;
    for (const Piece piece : space.pieces())
      acrobats += static_cast<int>(owners.contains(piece.owner));
    return acrobats;
  }

  static bool is_full(Segment space) { return count(space, PlayerSet::everyone()) >= 3; }

  void pay(Turn& turn, Segment space) const {
    for (Player player = 0; player < turn.state().players(); ++player)
      if (const int acrobats = count(space, PlayerSet::only(player)); acrobats > 0)
        turn.award(player, "acrobat", acrobats, 5, points_, space);
  }

  FeatureKind space_;
  SegmentList spaces_;
  bool in_play_;
  Source points_;
  ChoiceKind join_, score_;
  Data<bool> has_had_pyramid_;  // until then, no turn needs to look for one
};

}  // namespace carcassonne::expansions
