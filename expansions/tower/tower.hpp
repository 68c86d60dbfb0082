// The Tower: each floor that is built may capture a follower, and a guard stops the building.
#pragma once

#include <carcassonne/embedded/tower_art.hpp>
#include <carcassonne/embedded/tower_jcloisterzone.hpp>
#include <carcassonne/embedded/tower_tiles.hpp>
#include <carcassonne/embedded/tower_weights.hpp>
#include <carcassonne/rules.hpp>

#include <cstdlib>

#include "prisoners.hpp"

namespace carcassonne::expansions {

class Tower final : public Module {
 public:
  static constexpr std::string_view name = "tower";
  static constexpr std::string_view title = "The Tower";
  static constexpr std::string_view summary =
      "Build towers, and capture the followers around them.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::tower_tiles;
  static constexpr std::string_view art = embedded::tower_art;
  static constexpr std::string_view weights = embedded::tower_weights;
  static constexpr std::string_view jcloisterzone = embedded::tower_jcloisterzone;

  explicit Tower(Setup& setup)
      : foundation_(setup.feature("foundation")),
        foundations_(setup.list_segments(foundation_)),
        floors_each_(setup.number("floors", floors_by_players[setup.ruleset().players() - 1], 0, 30,
                                  "how many floors each player has")),
        with_captures_(setup.flag("captures", true, "a new floor may capture a follower")),
        with_guards_(setup.flag("guards", true, "a follower may stand on a tower, to close it")),
        floor_in_hand_(setup.add_token("floor")),
        floor_(setup.add_marker({.name = "floor", .most = all_floors(setup)})),
        build_(setup.add_action(
            {.name = "floor", .prompt = "Build a floor", .shape = ChoiceShape::position})),
        guard_(setup.add_action(
            {.name = "guard", .prompt = "Guard a tower", .shape = ChoiceShape::piece})),
        capture_(setup.add_question({.name = "capture",
                                     .prompt = "Capture a follower",
                                     .shape = ChoiceShape::spot,
                                     .optional = true,
                                     .about = About::tile})),
        prisoners_(setup, /*most=*/all_floors(setup)) {}

  void on_start(Turn& turn) const override {
    for (Player player = 0; player < turn.state().players(); ++player)
      turn.give_tokens(player, floor_in_hand_, floors_each_);
  }

  void on_turn_start(Turn& turn) const override { prisoners_.on_turn_start(turn); }

  void offer_actions(const State& state, Offers& offers) const override {
    if (state.tokens(state.player(), floor_in_hand_) > 0) offer_floors(state, offers);
    if (with_guards_) offer_guards(state, offers);
    prisoners_.offer_ransoms(state, offers);
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (question.choice == capture_)
      offer_captures(state, state.tile(question.about), offers);
    else
      prisoners_.offer_exchanges(state, question, offers);
  }

  Progress progress_of(const State& state, const Question& question) const override {
    if (question.choice != capture_) return {};
    const Tile tower = state.tile(question.about);
    const int height = height_of(state, tower);
    Progress reach{.cells_are = "the tiles that the tower reaches"};
    for (const Tile tile : state.tiles())
      if (reaches(tower.position(), height, tile.position()))
        reach.cells.push_back(tile.position());
    return reach;
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move.choice() == build_) build(turn, *turn.state().tile_at(move.at()));
    if (move.choice() == guard_) turn.put_piece(turn.player(), move.piece(), move.segment());
    if (move.choice() == capture_) capture(turn, turn.state().chosen_piece(move));
    prisoners_.on_choice(turn, move);
  }

 private:
  static constexpr Array<int, limits::players> floors_by_players{10, 10, 9, 7, 6, 5};

  int all_floors(const Setup& setup) const { return floors_each_ * setup.ruleset().players(); }

  void offer_floors(const State& state, Offers& offers) const {
    for (const Segment foundation : state.segments(foundations_))
      offers.add_if(!foundation.feature().has_pieces(),
                    Move::choose(build_, foundation.tile().position()));
  }

  // A follower who is bound to certain features, as an abbot is, cannot be a guard.
  void offer_guards(const State& state, Offers& offers) const {
    const auto player = static_cast<std::int8_t>(state.player());
    for (const PieceKind kind : state.followers_in_hand(player)) {
      if (!state.ruleset().pieces()[kind].stands_on.empty()) continue;
      for (const Marker tower : state.markers(floor_))
        offers.add_if(!state.feature_of(tower.on.segment).has_pieces() &&
                          state.objection_to({tower.on.segment, kind, player}) == no_objection,
                      Move::choose(guard_, kind, tower.on.segment));
    }
  }

  void build(Turn& turn, Tile tile) const {
    turn.give_tokens(turn.player(), floor_in_hand_, -1);
    turn.add_markers({.kind = floor_, .on = *tile.segment_of(foundation_)});
    if (with_captures_) turn.ask(turn.player(), capture_, /*about=*/tile.number());
  }

  int height_of(const State& state, Tile tower) const {
    return state.marker_count(floor_, *tower.segment_of(foundation_));
  }

  // A tower reaches its own tile, and one tile further along its row and column for each floor.
  static bool reaches(Position tower, int height, Position at) {
    const int across = std::abs(at.x - tower.x);
    const int down = std::abs(at.y - tower.y);
    return all_hold(across * down == 0, across + down <= height);
  }

  void offer_captures(const State& state, Tile tower, Offers& offers) const {
    const int height = height_of(state, tower);
    const Position base = tower.position();
    for (const Piece piece : state.pieces())
      if (reaches(base, height, state.segment(piece.segment).tile().position()))
        offers.add_if(state.is_follower(piece) && state.is_removable(piece), capture_, piece);
  }

  void capture(Turn& turn, Piece follower) const {
    turn.send_home(follower, Cause::removed, "captured from a tower");
    // Another module may have taken the follower out of the supply as he came home.
    if (follower.owner != turn.player() && turn.state().supply(follower.owner, follower.kind) > 0)
      prisoners_.take(turn, follower);
  }

  FeatureKind foundation_;
  SegmentList foundations_;
  int floors_each_;
  bool with_captures_, with_guards_;
  TokenKind floor_in_hand_;
  MarkerKind floor_;
  ChoiceKind build_, guard_, capture_;
  tower_rules::Prisoners prisoners_;
};

}  // namespace carcassonne::expansions
