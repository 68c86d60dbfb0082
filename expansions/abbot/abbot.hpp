// The Abbot: a follower for monasteries and gardens, who may be called home early.
#pragma once

#include <carcassonne/embedded/abbot_art.hpp>
#include <carcassonne/embedded/abbot_jcloisterzone.hpp>
#include <carcassonne/embedded/abbot_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Abbot final : public Module {
 public:
  static constexpr std::string_view name = "abbot";
  static constexpr std::string_view title = "The Abbot";
  static constexpr std::string_view summary =
      "Gardens, and an abbot who may be recalled to score early.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::abbot_tiles;
  static constexpr std::string_view art = embedded::abbot_art;
  static constexpr std::string_view jcloisterzone = embedded::abbot_jcloisterzone;

  explicit Abbot(Setup& setup)
      : abbot_(setup.add_piece({.name = "abbot",
                                .stands_on = {FeatureKind::monastery, setup.feature("garden")},
                                .most = 1})),  // a recall does not say which
        recall_(setup.add_action({.name = "recall",
                                  .prompt = "Recall and score",
                                  .shape = ChoiceShape::word,
                                  .words = {"abbot"}})) {
    setup.only_with_piece(Hook::offer_actions, abbot_);
  }

  void offer_actions(const State& state, Offers& offers) const override {
    for (const Piece abbot : state.pieces(state.player(), abbot_)) {
      // Another module may have carried him off to a place that is not his.
      const Feature place = state.feature_of(abbot.segment);
      if (!place.complete() && state.ruleset().pieces()[abbot_].may_stand_on(place.kind()))
        offers.add(Move::choose(recall_));
    }
  }

  // Only the abbot is paid. His monastery is not scored, so nothing that follows a scoring happens.
  void on_choice(Turn& turn, const Question& /*question*/, Move /*move*/) const override {
    const State& state = turn.state();
    const Piece abbot = state.pieces(turn.player(), abbot_).front();
    turn.pay(state.value_of(state.feature_of(abbot.segment), Occasion::early), turn.player());
    turn.send_home(abbot, Cause::returned, "recalled");
  }

 private:
  PieceKind abbot_;
  ChoiceKind recall_;
};

}  // namespace carcassonne::expansions
