// Mage & Witch: two figures that change what a road or a city is worth.
#pragma once

#include <carcassonne/embedded/mage_and_witch_art.hpp>
#include <carcassonne/embedded/mage_and_witch_jcloisterzone.hpp>
#include <carcassonne/embedded/mage_and_witch_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class MageAndWitch final : public Module {
 public:
  static constexpr std::string_view name = "mage-and-witch";
  static constexpr std::string_view title = "Mage & Witch";
  static constexpr std::string_view summary =
      "The mage adds to a road or city, and the witch halves it.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::mage_and_witch_tiles;
  static constexpr std::string_view art = embedded::mage_and_witch_art;
  static constexpr std::string_view jcloisterzone = embedded::mage_and_witch_jcloisterzone;

  explicit MageAndWitch(Setup& setup)
      : magic_(setup.icon("magic")),
        with_mage_(setup.flag("mage", true, "the mage is in play")),
        with_witch_(setup.flag("witch", true, "the witch is in play")),
        parted_at_once_(
            setup.word("parting", {"at-once", "next-tile"},
                       "when one figure must move, if something other than a tile joins the two") ==
            0),
        mage_(setup.add_figure("mage")),
        witch_(setup.add_figure("witch")),
        move_(setup.add_question({.name = "magic",
                                  .prompt = "Move the mage or the witch",
                                  .shape = ChoiceShape::spot,
                                  .words = {"mage", "witch"},
                                  .repeats = true})),
        remove_(setup.add_question({.name = "remove_magic",
                                    .prompt = "Take the mage or the witch off the board",
                                    .shape = ChoiceShape::word,
                                    .words = {"mage", "witch"},
                                    .repeats = true})) {
    setup.set_order(Hook::on_placed, 20);
    setup.set_order(Hook::after_action, {35, 37});  // after the steps that link roads
    setup.only_after(Hook::after_action, Happening::change);
    setup.only_after(Hook::after_scoring, Happening::completion);
  }

  void on_placed(Turn& turn) const override {
    if (turn.tile().has(magic_) || are_together(turn.state())) move_one(turn);
  }

  void after_action(Turn& turn) const override {
    if (parted_at_once_ && are_together(turn.state())) move_one(turn);
  }

  void offer_answers(const State& /*state*/, const Question& question,
                     Offers& offers) const override {
    if (question.choice == remove_) {
      offers.add(Move::choose(remove_, mage_word));
      offers.add(Move::choose(remove_, witch_word));
      return;
    }
    // Each segment is a move of its own, since a road may be cut in two later.
    for (const int word : {mage_word, witch_word})
      if (word == mage_word ? with_mage_ : with_witch_)
        offers.add_segments<&MageAndWitch::may_move>(this,
                                                     Move::choose(move_, SegmentId::none, word));
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move.choice() == move_)
      turn.move_figure(figure_named(move.word()), move.segment());
    else
      turn.remove_figure(figure_named(move.number()));
  }

  void adjust_value(const State& state, Valuation& value) const override {
    const Feature feature = value.feature();
    if (!is_road_or_city(feature)) return;
    if (feature_under(state, mage_) == feature) value.add_bonus("mage", feature.tile_count(), 1);
    if (feature_under(state, witch_) == feature) value.divide(2, "witch");
  }

  // A figure leaves a completed feature even if nobody has scored it.
  void after_scoring(Turn& turn) const override {
    for (const FigureKind figure : {mage_, witch_})
      if (const auto feature = feature_under(turn.state(), figure);
          feature && !takes_figure(*feature))
        turn.remove_figure(figure);
  }

 private:
  using Taken = std::array<SegmentId, 2>;  // the ids of the features where the figures stand
  static constexpr int mage_word = 0;
  static constexpr int witch_word = 1;

  FigureKind figure_named(int word) const { return word == mage_word ? mage_ : witch_; }

  static bool is_road_or_city(Feature feature) {
    return any_holds(feature.kind() == FeatureKind::road, feature.kind() == FeatureKind::city);
  }

  static bool takes_figure(Feature feature) {
    return all_hold(is_road_or_city(feature), !feature.complete());
  }

  static std::optional<Feature> feature_under(const State& state, FigureKind figure) {
    const SegmentId segment = state.figure(figure).segment;
    return segment == SegmentId::none ? std::nullopt : std::optional(state.feature_of(segment));
  }

  bool are_together(const State& state) const {
    const auto mages = feature_under(state, mage_);
    return mages && mages == feature_under(state, witch_);
  }

  Taken taken_features(const State& state) const {
    const auto id_under = [&](FigureKind figure) {
      const auto feature = feature_under(state, figure);
      return feature ? feature->id() : SegmentId::none;
    };
    return {id_under(mage_), id_under(witch_)};
  }

  static bool is_open(Feature feature, Taken taken) {
    return all_hold(takes_figure(feature), feature.id() != taken[0], feature.id() != taken[1]);
  }

  bool may_move(const State& state, Move move) const {
    return is_open(state.feature_of(move.segment()), taken_features(state));
  }

  bool has_destination(const State& state) const {
    const Taken taken = taken_features(state);
    for (int number = state.segment_count() - 1; number >= 0; --number)
      if (is_open(state.feature_of(static_cast<SegmentId>(number)), taken)) return true;
    return false;
  }

  // If there is nowhere to go, one figure leaves the board instead.
  void move_one(Turn& turn) const {
    const State& state = turn.state();
    const bool mage_is_out = feature_under(state, mage_).has_value();
    const bool witch_is_out = feature_under(state, witch_).has_value();
    if (has_destination(state))
      turn.ask(turn.player(), move_);
    else if (mage_is_out && witch_is_out)
      turn.ask(turn.player(), remove_);
    else if (mage_is_out || witch_is_out)
      turn.remove_figure(mage_is_out ? mage_ : witch_);
  }

  Icon magic_;
  bool with_mage_, with_witch_, parted_at_once_;
  FigureKind mage_, witch_;
  ChoiceKind move_, remove_;
};

}  // namespace carcassonne::expansions
