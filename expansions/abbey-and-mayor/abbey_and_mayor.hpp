// Abbey & Mayor: the abbey tile, the mayor, the wagon and the barn, each in a header of its own.
#pragma once

#include <carcassonne/embedded/abbey_and_mayor_art.hpp>
#include <carcassonne/embedded/abbey_and_mayor_jcloisterzone.hpp>
#include <carcassonne/embedded/abbey_and_mayor_tiles.hpp>
#include <carcassonne/embedded/abbey_and_mayor_weights.hpp>
#include <carcassonne/rules.hpp>

#include "abbey.hpp"
#include "barn.hpp"
#include "mayor.hpp"
#include "wagon.hpp"

namespace carcassonne::expansions {

class AbbeyAndMayor final : public Module {
 public:
  static constexpr std::string_view name = "abbey-and-mayor";
  static constexpr std::string_view title = "Abbey & Mayor";
  static constexpr std::string_view summary =
      "An abbey to fill a hole, a mayor, a wagon that moves on, and a barn.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::abbey_and_mayor_tiles;
  static constexpr std::string_view art = embedded::abbey_and_mayor_art;
  static constexpr std::string_view weights = embedded::abbey_and_mayor_weights;
  static constexpr std::string_view jcloisterzone = embedded::abbey_and_mayor_jcloisterzone;

  explicit AbbeyAndMayor(Setup& setup) : abbey_(setup), mayor_(setup), wagon_(setup), barn_(setup) {
    setup.set_order(Hook::before_draw, 20);
    setup.set_order(Hook::after_scoring, 10);
  }

  void on_start(Turn& turn) const override { abbey_.hand_out(turn); }

  void before_draw(Turn& turn) const override { abbey_.ask(turn); }

  bool may_restrict(const TileType& type) const override { return abbey_.is_abbey(type); }

  Objection object_to_placement(const State& state, const Placement& placement) const override {
    return abbey_.object_to(state, placement);
  }

  bool may_object(PieceKind piece, const TileType& /*type*/) const override {
    return barn_.may_object(piece);
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    return barn_.object_to(state, piece);
  }

  void on_piece_placed(Turn& turn, Piece piece) const override {
    barn_.on_piece_placed(turn, piece);
  }

  void on_piece_returned(Turn& turn, Piece piece) const override {
    wagon_.on_piece_returned(turn, piece);
  }

  void adjust_value(const State& state, Valuation& value) const override {
    mayor_.adjust(value);
    barn_.adjust(state, value);
  }

  void on_scored(Turn& turn, const Valuation& value) const override {
    mayor_.on_scored(turn, value);
  }

  void after_scoring(Turn& turn) const override {
    barn_.score_farmers(turn);
    wagon_.ask(turn);
  }

  void before_final_scoring(Turn& turn) const override { barn_.pay_last_farmers(turn); }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (wagon_.asked(question))
      wagon_.offer_moves(state, question, offers);
    else
      offers.add(Move::choose(question.choice));
  }

  Progress progress_of(const State& state, const Question& question) const override {
    return wagon_.asked(question) ? abbey_rules::Wagon::progress_of(state, question)
                                  : abbey_.progress_of(state, question);
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (wagon_.asked(question))
      abbey_rules::Wagon::on_answer(turn, question, move);
    else
      abbey_.on_answer(turn, question, move);
  }

 private:
  abbey_rules::Abbey abbey_;
  abbey_rules::Mayor mayor_;
  abbey_rules::Wagon wagon_;
  abbey_rules::Barn barn_;
};

}  // namespace carcassonne::expansions
