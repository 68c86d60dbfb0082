// The Gold Mines: ingots lie on tiles, and go to whoever scores a completed feature there.
#pragma once

#include <carcassonne/embedded/gold_mines_art.hpp>
#include <carcassonne/embedded/gold_mines_jcloisterzone.hpp>
#include <carcassonne/embedded/gold_mines_tiles.hpp>
#include <carcassonne/rules.hpp>

#include <utility>

namespace carcassonne::expansions {

class GoldMines final : public Module {
 public:
  static constexpr std::string_view name = "gold-mines";
  static constexpr std::string_view title = "The Gold Mines";
  static constexpr std::string_view summary =
      "Whoever scores a feature takes the gold on its tiles.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::gold_mines_tiles;
  static constexpr std::string_view art = embedded::gold_mines_art;
  static constexpr std::string_view jcloisterzone = embedded::gold_mines_jcloisterzone;

  explicit GoldMines(Setup& setup)
      : mine_(setup.icon("gold")),
        players_pick_(
            setup.word(
                "sharing", {"chosen", "automatic"},
                "whether players who share gold choose each ingot, or take the most contested") ==
            0),
        ingots_(setup.add_marker({.name = "gold", .most = 2 * setup.ruleset().tile_count(mine_)})),
        gold_(setup.add_token("gold")),
        gold_points_(setup.add_source("gold")),
        lay_(setup.add_question(
            {.name = "gold", .prompt = "Lay the second ingot", .shape = ChoiceShape::position})),
        take_(setup.add_question({.name = "take_gold",
                                  .prompt = "Take an ingot",
                                  .shape = ChoiceShape::position,
                                  .repeats = true})),
        claimants_(setup.add_tile_data<PlayerSet>()),
        has_claims_(setup.add_data(false)) {
    setup.set_order(Hook::on_placed, 10);
    setup.only_for_tiles(Hook::on_placed, mine_);
  }

  void on_placed(Turn& turn) const override {
    const Tile mine = turn.tile();
    turn.add_markers({ingots_, mine});
    if (mine.tiles_around() > 1)
      turn.ask(turn.player(), lay_);
    else
      for_each_neighbour(turn.state(), [&](Tile only) { turn.add_markers({ingots_, only}); });
  }

  // The gold waits until all features have been scored, since several may claim one tile.
  void on_scored(Turn& turn, const Valuation& value) const override {
    if (value.occasion() != Occasion::completed || turn.state().in_final_scoring()) return;
    for (const Marker pile : turn.state().markers(ingots_)) {
      const Tile tile = turn.state().tile(pile.on.tile);
      if (!claims(value.feature(), tile)) continue;
      turn[has_claims_] = true;
      for (const Player winner : value.winners()) turn.at(claimants_, tile).insert(winner);
    }
  }

  void after_scoring(Turn& turn) const override {
    if (std::exchange(turn[has_claims_], false)) share_out(turn, turn.player());
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (question.choice == lay_) {
      for_each_neighbour(state,
                         [&](Tile tile) { offers.add(Move::choose(lay_, tile.position())); });
      return;
    }
    for (const Marker pile : state.markers(ingots_))
      offers.add_if(claimants(state, pile).contains(question.player),
                    Move::choose(take_, state.tile(pile.on.tile).position()));
  }

  Progress progress_of(const State& state, const Question& question) const override {
    if (question.choice != take_) return {};
    Progress sharing{.cells_are = "the gold that is being shared out"};
    for (const Marker pile : state.markers(ingots_))
      if (!claimants(state, pile).empty())
        sharing.cells.push_back(state.tile(pile.on.tile).position());
    return sharing;
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    const Tile tile = *turn.state().tile_at(move.at());
    if (move.choice() == lay_) {
      turn.add_markers({ingots_, tile});
      return;
    }
    take_ingot(turn, question.player, tile);
    share_out(turn, turn.state().player_after(question.player));
  }

  void on_final_scoring(Turn& turn) const override {
    for (Player player = 0; player < turn.state().players(); ++player)
      if (const int held = turn.state().tokens(player, gold_); held > 0)
        turn.award(player, "ingot", held, points_for_each(held), gold_points_);
  }

 private:
  static int points_for_each(int ingots) { return std::min((ingots + 2) / 3, 4); }

  template <class Visit>
  static void for_each_neighbour(const State& state, Visit visit) {
    state.for_each_tile_around(state.last_tile().position(), [&](Tile tile) {
      if (tile != state.last_tile()) visit(tile);
    });
  }

  // A feature that meets no edge claims the tiles that adjoin all of it: nine if it lies on one
  // tile, and six if it lies on two.
  static bool claims(Feature feature, Tile tile) {
    const Shape shape = feature.type().shape;
    if (shape != Shape::centre && shape != Shape::site) return feature.reaches(tile);
    return std::ranges::all_of(feature.segments(), [&](Segment part) {
      return tile.position().is_around(part.tile().position());
    });
  }

  PlayerSet claimants(const State& state, Marker pile) const {
    return state.at(claimants_, state.tile(pile.on.tile));
  }

  // The players take one ingot each in turn, until a whole round finds none to take.
  void share_out(Turn& turn, Player first) const {
    const State& state = turn.state();
    Player player = first;
    for (int empty_handed = 0; empty_handed < state.players();
         player = state.player_after(player)) {
      const std::optional<Marker> pile = most_contested_pile(state, player);
      if (!pile) {
        ++empty_handed;
      } else if (players_pick_ && has_other_rivals(state, player, *pile)) {
        turn.ask(player, take_);
        return;
      } else {
        take_ingot(turn, player, state.tile(pile->on.tile));
        empty_handed = 0;
      }
    }
  }

  // Of equally contested piles, this gives the oldest.
  std::optional<Marker> most_contested_pile(const State& state, Player player) const {
    std::optional<Marker> best;
    for (const Marker pile : state.markers(ingots_)) {
      const PlayerSet rivals = claimants(state, pile);
      if (rivals.contains(player) && (!best || rivals.size() >= claimants(state, *best).size()))
        best = pile;
    }
    return best;
  }

  // Between piles that the same players claim there is nothing to choose.
  bool has_other_rivals(const State& state, Player player, Marker pile) const {
    return std::ranges::any_of(state.markers(ingots_), [&](Marker other) {
      const PlayerSet rivals = claimants(state, other);
      return rivals.contains(player) && rivals != claimants(state, pile);
    });
  }

  void take_ingot(Turn& turn, Player player, Tile tile) const {
    turn.remove_markers({ingots_, tile});
    turn.give_tokens(player, gold_);
    if (turn.state().marker_count(ingots_, tile) == 0) turn.at(claimants_, tile) = {};
  }

  Icon mine_;
  bool players_pick_;
  MarkerKind ingots_;
  TokenKind gold_;
  Source gold_points_;
  ChoiceKind lay_, take_;
  TileData<PlayerSet> claimants_;  // empty except while the gold is being shared out
  Data<bool> has_claims_;
};

}  // namespace carcassonne::expansions
