// The Phantom: a follower who may go on the board as the second piece of a tile.
#pragma once

#include <carcassonne/embedded/phantom_art.hpp>
#include <carcassonne/embedded/phantom_jcloisterzone.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Phantom final : public Module {
 public:
  static constexpr std::string_view name = "phantom";
  static constexpr std::string_view title = "The Phantom";
  static constexpr std::string_view summary = "A follower who may be placed as a second piece.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view art = embedded::phantom_art;
  static constexpr std::string_view jcloisterzone = embedded::phantom_jcloisterzone;

  explicit Phantom(Setup& setup)
      : phantom_(setup.add_piece({.name = "phantom"})),
        second_piece_(setup.add_question({.name = "phantom",
                                          .prompt = "Place your phantom too",
                                          .shape = ChoiceShape::piece,
                                          .optional = true})),
        put_with_tile_(setup.add_data(0)) {
    setup.set_hash(put_with_tile_, During::tile, [this](const State& state, PositionHash& hash) {
      hash.add(has_put_a_piece(state));
    });
    setup.set_order(Hook::after_action, 10);
  }

  void on_piece_placed(Turn& turn, Piece /*piece*/) const override {
    if (turn.state().phase() == Phase::act) turn[put_with_tile_] = turn.tile().number();
  }

  // A player who passed has turned the phantom down already, as the first piece.
  void after_action(Turn& turn) const override {
    if (turn.state().supply(turn.player(), phantom_) > 0 && has_acted(turn.state()))
      turn.ask(turn.player(), second_piece_);
  }

  void offer_answers(const State& state, const Question& /*question*/,
                     Offers& offers) const override {
    state.for_each_way_to_put(phantom_, [&](Move way) {
      offers.add(Move::choose(second_piece_, phantom_, way.segment()));
    });
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move == Move::pass()) return;
    turn.state().for_each_way_to_put(phantom_, [&](Move way) {
      if (way.segment() == move.segment()) turn.take_action(way);
    });
  }

 private:
  bool has_put_a_piece(const State& state) const {
    return state[put_with_tile_] == state.last_tile().number();
  }

  bool has_acted(const State& state) const {
    if (has_put_a_piece(state)) return true;
    const auto& choices = state.ruleset().choices();
    for (const ChoiceKind choice : choices.ids())
      if (choices[choice].role == ChoiceRole::action && state.was_asked(choice)) return true;
    return false;
  }

  PieceKind phantom_;
  ChoiceKind second_piece_;
  Data<int> put_with_tile_;  // the number of the last tile whose action put a piece
};

}  // namespace carcassonne::expansions
