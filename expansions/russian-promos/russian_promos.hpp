// The Russian promos: Baba Yaga's hut, which wants no neighbours, and two traps for followers.
#pragma once

#include <carcassonne/embedded/russian_promos_art.hpp>
#include <carcassonne/embedded/russian_promos_jcloisterzone.hpp>
#include <carcassonne/embedded/russian_promos_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class RussianPromos final : public Module {
 public:
  static constexpr std::string_view name = "russian-promos";
  static constexpr std::string_view title = "Russian Promos";
  static constexpr std::string_view summary =
      "Baba Yaga's hut scores for empty cells, and two tiles trap followers.";
  static constexpr std::string_view group = "Promotional tiles";
  static constexpr std::string_view tiles = embedded::russian_promos_tiles;
  static constexpr std::string_view art = embedded::russian_promos_art;
  static constexpr std::string_view jcloisterzone = embedded::russian_promos_jcloisterzone;

  explicit RussianPromos(Setup& setup)
      : hut_(setup.feature("hut")),
        solovei_(setup.feature("solovei")),
        vodyanoy_(setup.feature("vodyanoy")),
        traps_(setup.list_segments([this](const TileType& /*tile*/, const SegmentType& part) {
          return is_trap(part.kind);
        })),
        lakes_(setup.list_segments(vodyanoy_)),
        with_solovei_(setup.flag("solovei", true, "Solovei traps the followers on his road")),
        with_vodyanoy_(setup.flag("vodyanoy", true, "Vodyanoy traps the followers around him")),
        // Only a printed road passes the tree, and not a later bridge across its tile.
        haunted_roads_(setup.list_segments([this](const TileType& tile, const SegmentType& part) {
          return with_solovei_ && tile.has(solovei_) && part.kind == FeatureKind::road;
        })),
        free_(setup.add_action(
            {.name = "free", .prompt = "Free a trapped follower", .shape = ChoiceShape::spot})),
        lakes_stirred_(setup.add_data(false)) {
    // The newer of two traps of one kind springs first, so their order is part of the position.
    setup.set_hash(lakes_stirred_, During::game, [this](const State& state, PositionHash& hash) {
      for (const SegmentList traps : {haunted_roads_, lakes_}) {
        int older = 0;
        for (const Segment trap : state.segments(traps)) hash.add(trap.tile(), older++);
      }
    });
    if (setup.flag("hut", true, "Baba Yaga's hut takes a follower"))
      setup.let_followers_stand(hut_, /*like=*/FeatureKind::road);
    // The traps spring after each step that can bring a follower within their reach: the tile, the
    // action, further pieces and links, and the followers who come just before or after scoring.
    setup.set_order(Hook::on_placed, 5);
    setup.set_order(Hook::after_action, {5, 35, 95});
    setup.set_order(Hook::after_scoring, {15, 45});
    setup.only_after(Hook::after_action, Happening::change);
    setup.only_after(Hook::after_scoring, Happening::change);
  }

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    if (value.feature().kind() != hut_) return;
    value.add("hut", 1, 1);
    if (value.occasion() != Occasion::completed)
      value.add("empty cell", value.feature().open_ends(), 1);
  }

  bool may_object(PieceKind /*piece*/, const TileType& type) const override {
    return with_vodyanoy_ && type.has(vodyanoy_);
  }

  Objection object_to_piece(const State& /*state*/, Piece /*piece*/) const override {
    return "no piece goes on Vodyanoy's tile";
  }

  void on_placed(Turn& turn) const override {
    turn[lakes_stirred_] |= turn.tile().type().has(vodyanoy_);
    spring_traps(turn);
  }
  void on_piece_placed(Turn& turn, Piece piece) const override {
    for (const Segment lake : turn.state().segments(lakes_))
      turn[lakes_stirred_] |= is_near(turn.state(), piece, lake);
  }
  void after_action(Turn& turn) const override { spring_traps(turn); }
  void after_scoring(Turn& turn) const override { spring_traps(turn); }

  void offer_actions(const State& state, Offers& offers) const override {
    for (const Segment trap : state.segments(traps_)) offer_rescues(state, trap, offers);
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    turn.send_home(turn.state().chosen_piece(move), Cause::returned, "freed from the trap");
  }

  void on_final_scoring(Turn& turn) const override {
    for (const Piece piece : turn.state().pieces())
      if (turn.state().segment(piece.segment).kind() == vodyanoy_)
        turn.award(piece.owner, "follower", 1, -2, Ruleset::source_of(vodyanoy_), piece.segment);
  }

 private:
  struct Catch {
    Piece follower;
    SegmentId trap;
  };

  static bool is_near(const State& state, Piece piece, Segment lake) {
    return state.segment(piece.segment).tile().position().is_around(lake.tile().position());
  }

  bool is_trap(FeatureKind kind) const { return kind == solovei_ || kind == vodyanoy_; }

  void spring_traps(Turn& turn) const {
    bool may_catch = turn[lakes_stirred_];
    for (const Segment road : turn.state().segments(haunted_roads_))
      may_catch |= road.feature().occupied();
    if (may_catch) catch_all(turn);
  }

  // Moving a follower changes the list of pieces, so the search starts again after each.
  void catch_all(Turn& turn) const {
    while (const auto caught = next_catch(turn.state()))
      turn.move_piece(caught->follower, caught->trap, "lured into a trap");
    turn[lakes_stirred_] = false;
  }

  void offer_rescues(const State& state, Segment trap, Offers& offers) const {
    if (!trap.feature().followed_by().contains(state.player()) || trap.tile() == state.last_tile())
      return;
    for (const Piece piece : trap.pieces())
      offers.add_if(piece.owner == state.player(), free_, piece);
  }

  // Vodyanoy is the stronger, and takes a follower whom both could trap. Of two traps of one kind,
  // the newer takes him.
  std::optional<Catch> next_catch(const State& state) const {
    std::optional<Catch> caught;
    for (const Segment road : state.segments(haunted_roads_))
      for (const Piece piece : road.feature().pieces())
        if (may_be_trapped(state, piece)) caught = {piece, *road.tile().segment_of(solovei_)};
    if (with_vodyanoy_ && state[lakes_stirred_])
      for (const Segment lake : state.segments(lakes_))
        for (const Piece piece : state.pieces())
          if (is_near(state, piece, lake) && may_be_trapped(state, piece)) caught = {piece, lake};
    return caught;
  }

  bool may_be_trapped(const State& state, Piece piece) const {
    return state.is_follower(piece) && state.is_removable(piece) &&
           !is_trap(state.segment(piece.segment).kind());
  }

  FeatureKind hut_, solovei_, vodyanoy_;
  SegmentList traps_, lakes_;
  bool with_solovei_, with_vodyanoy_;
  SegmentList haunted_roads_;
  ChoiceKind free_;
  Data<bool> lakes_stirred_;  // a lake, or a piece near one, has come since Vodyanoy last looked
};

}  // namespace carcassonne::expansions
