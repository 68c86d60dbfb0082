// The abbey: a tile that a player may put into a hole, instead of drawing one.
#pragma once

#include <carcassonne/rules.hpp>

#include <algorithm>
#include <vector>

namespace carcassonne::expansions::abbey_rules {

class Abbey {
 public:
  explicit Abbey(Setup& setup)
      : tile_(setup.ruleset().tiles().find("abbey")),
        in_hand_(setup.add_token("abbey")),
        instead_of_a_draw_(setup.add_question(
            {.name = "abbey", .prompt = "Place your abbey instead of drawing", .optional = true})),
        last_chance_(setup.add_question({.name = "last_abbey",
                                         .prompt = "Place your abbey before the game ends",
                                         .optional = true,
                                         .repeats = true})),
        seats_left_(setup.add_data(
            setup.flag("last_round", true, "abbeys may still be placed after the last tile")
                ? setup.ruleset().players()
                : 0)) {}

  bool is_abbey(const TileType& type) const { return type.id == tile_; }

  void hand_out(Turn& turn) const {
    const int players = turn.state().players();
    for (Player player = 0; player < players; ++player)
      turn.give_tokens(player, in_hand_, turn.state().copies_aside(tile_) / players);
  }

  // A player whose next tile is already settled makes no draw that the abbey could replace.
  void ask(Turn& turn) const {
    const State& state = turn.state();
    if (!state.may_draw() && !state.second_tile())
      go_on_with_last_round(turn, turn.player());
    else if (state.next_tile() == TileId::none && may_place(state, turn.player()))
      turn.ask(turn.player(), instead_of_a_draw_);
  }

  Progress progress_of(const State& state, const Question& question) const {
    Progress progress;
    if (question.choice == last_chance_)
      progress = {state.players() - state[seats_left_], state.players()};
    const std::vector<Position> frontier = state.frontier();
    state.for_each_cell_that_takes(state.ruleset().tiles()[tile_],
                                   [&](int cell) { progress.cells.push_back(frontier[cell]); });
    progress.cells_are = "the holes that your abbey fits";
    return progress;
  }

  void on_answer(Turn& turn, const Question& question, Move move) const {
    if (move != Move::pass()) {
      turn.give_tokens(question.player, in_hand_, -1);
      turn.play_tile_aside(tile_);
    } else if (question.choice == last_chance_) {
      go_on_with_last_round(turn, turn.state().player_after(question.player));
    }
  }

  Objection object_to(const State& state, const Placement& placement) const {
    if (!is_abbey(placement.type)) return no_objection;
    const bool in_a_hole = std::ranges::all_of(
        all_sides, [&](Side side) { return state.tile_at(placement.at.toward(side)).has_value(); });
    return in_a_hole ? no_objection : "an abbey needs a tile on each of its four sides";
  }

 private:
  bool may_place(const State& state, Player player) const {
    if (state.tokens(player, in_hand_) == 0) return false;
    bool has_hole = false;
    state.for_each_cell_that_takes(state.ruleset().tiles()[tile_],
                                   [&](int /*cell*/) { has_hole = true; });
    return has_hole;
  }

  // Once the tiles have run out, each seat has one last chance.
  void go_on_with_last_round(Turn& turn, Player player) const {
    for (; turn[seats_left_] > 0; player = turn.state().player_after(player)) {
      --turn[seats_left_];
      if (!may_place(turn.state(), player)) continue;
      turn.set_next_player(player);
      turn.ask(player, last_chance_);
      return;
    }
  }

  TileId tile_;  // none if the abbeys are left out
  TokenKind in_hand_;
  ChoiceKind instead_of_a_draw_, last_chance_;
  Data<int> seats_left_;  // in the last round
};

}  // namespace carcassonne::expansions::abbey_rules
