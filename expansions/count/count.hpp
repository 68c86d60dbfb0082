// The Count of Carcassonne: followers enter the City's quarters, and leave them to share in a
// scoring.
#pragma once

#include <carcassonne/embedded/count_art.hpp>
#include <carcassonne/embedded/count_jcloisterzone.hpp>
#include <carcassonne/embedded/count_tiles.hpp>
#include <carcassonne/embedded/count_weights.hpp>
#include <carcassonne/rules.hpp>

#include "entering.hpp"
#include "leaving.hpp"
#include "quarters.hpp"

namespace carcassonne::expansions {

class Count final : public Module {
 public:
  static constexpr std::string_view name = "count";
  static constexpr std::string_view title = "The Count of Carcassonne";
  static constexpr std::string_view summary =
      "Followers wait in the City of Carcassonne, and join features as they are scored.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::count_tiles;
  static constexpr std::string_view art = embedded::count_art;
  static constexpr std::string_view weights = embedded::count_weights;
  static constexpr std::string_view jcloisterzone = embedded::count_jcloisterzone;

  explicit Count(Setup& setup)
      : quarters_(setup), leaving_(setup, quarters_), entering_(setup, quarters_) {
    setup.set_order(Hook::after_action, 90);
    setup.set_order(Hook::after_scoring, 30);
    setup.set_order(Hook::after_last_turn, 10);
  }

  void on_start(Turn& turn) const override {
    if (!quarters_.all().empty()) quarters_.move_count(turn, quarters_.all().front().segment);
  }

  void after_action(Turn& turn) const override {
    entering_.before_scoring(turn);
    leaving_.before_scoring(turn);
  }

  void on_points(Turn& turn, Player player, int points, Source source) const override {
    entering_.on_points(turn, player, points, source);
  }

  void after_scoring(Turn& turn) const override { entering_.after_scoring(turn); }

  void after_last_turn(Turn& turn) const override { leaving_.after_last_turn(turn); }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    entering_.offer_answers(state, question, offers);
    leaving_.offer_answers(state, question, offers);
  }

  Progress progress_of(const State& state, const Question& question) const override {
    return leaving_.progress_of(state, question);
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    entering_.on_choice(turn, move);
    leaving_.on_choice(turn, question, move);
  }

  double estimate_choice(const State& state, Move move) const override {
    return entering_.estimate_choice(state, move) + leaving_.estimate_choice(state, move);
  }

 private:
  Quarters quarters_;
  LeavingTheCity leaving_;
  EnteringTheCity entering_;
};

}  // namespace carcassonne::expansions
