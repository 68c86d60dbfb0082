// The Cathars and the Besiegers: besieged cities, and the escape through a monastery.
#pragma once

#include <carcassonne/embedded/siege_art.hpp>
#include <carcassonne/embedded/siege_jcloisterzone.hpp>
#include <carcassonne/embedded/siege_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Siege final : public Module {
 public:
  static constexpr std::string_view name = "siege";
  static constexpr std::string_view title = "The Cathars & The Besiegers";
  static constexpr std::string_view summary =
      "A besieged city pays its knights less and its farmers double.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::siege_tiles;
  static constexpr std::string_view art = embedded::siege_art;
  static constexpr std::string_view jcloisterzone = embedded::siege_jcloisterzone;

  explicit Siege(Setup& setup)
      : siege_(setup.icon("siege")),
        under_siege_(setup.list_segments(siege_)),
        changes_points_(setup.flag("points", true,
                                   "a besieged city pays its knights less and its farmers double")),
        with_escape_(
            setup.flag("escape", true, "a knight may leave a besieged city through a monastery")),
        from_any_tile_(setup.word("escape_from", {"siege-tile", "any-tile"},
                                  "which tile of the city the monastery must adjoin") == 1),
        after_each_tile_(
            setup.word("escape_after", {"tile", "turn"},
                       "whether a double turn allows an escape after each tile, or one in all") ==
            0),
        escape_(setup.add_question({.name = "escape",
                                    .prompt = "Let a knight escape",
                                    .shape = ChoiceShape::spot,
                                    .optional = true})) {
    setup.set_order(Hook::after_scoring, 50);
    setup.set_order(Hook::on_turn_end, 10);
    setup.switch_off(after_each_tile_ ? Hook::on_turn_end : Hook::after_scoring);
  }

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    if (changes_points_ && is_besieged(value.feature())) value.raise(-1, "siege");
  }

  // The city counts a second time, with whatever raises the rate for each city.
  void adjust_farm(const State& state, const Feature& area, Valuation& value) const override {
    if (changes_points_ && is_besieged(area))
      value.add_own("siege", 1, state.ruleset().points_per_farmed_city());
  }

  void after_scoring(Turn& turn) const override { ask_for_escape(turn); }

  void on_turn_end(Turn& turn) const override { ask_for_escape(turn); }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    for (const Piece piece : state.followers(question.player))
      offers.add_if(has_way_out(state, state.feature_of(piece.segment)), escape_, piece);
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move.choice() == escape_)
      turn.send_home(turn.state().chosen_piece(move), Cause::returned, "escaped from the siege");
  }

 private:
  bool is_besieged(Feature feature) const {
    return feature.kind() == FeatureKind::city && feature.has(siege_);
  }

  void ask_for_escape(Turn& turn) const {
    if (!with_escape_) return;
    const State& state = turn.state();
    const Player player = turn.player();
    for (const Segment part : state.segments(under_siege_))
      if (part.feature().followed_by().contains(player) &&
          (from_any_tile_ || adjoins_monastery(state, part.tile())))
        return turn.ask(player, escape_);
  }

  static bool adjoins_monastery(const State& state, Tile centre) {
    bool found = false;
    state.for_each_tile_around(
        centre.position(), [&](Tile tile) { found |= tile.type().has(FeatureKind::monastery); });
    return found;
  }

  bool has_way_out(const State& state, Feature city) const {
    return is_besieged(city) && std::ranges::any_of(city.segments(), [&](Segment part) {
             return (from_any_tile_ || part.has(siege_)) && adjoins_monastery(state, part.tile());
           });
  }

  Icon siege_;
  SegmentList under_siege_;
  bool changes_points_, with_escape_, from_any_tile_, after_each_tile_;
  ChoiceKind escape_;
};

}  // namespace carcassonne::expansions
