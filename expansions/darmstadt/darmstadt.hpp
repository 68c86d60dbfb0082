// Darmstadt: the Darmstadtium adds to its city, and a church pays the largest congregation.
#pragma once

#include <carcassonne/embedded/darmstadt_art.hpp>
#include <carcassonne/embedded/darmstadt_jcloisterzone.hpp>
#include <carcassonne/embedded/darmstadt_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Darmstadt final : public Module {
 public:
  static constexpr std::string_view name = "darmstadt";
  static constexpr std::string_view title = "Darmstadt";
  static constexpr std::string_view summary =
      "Two churches and a congress hall give 3 more points each.";
  static constexpr std::string_view group = "Promotional tiles";
  static constexpr std::string_view tiles = embedded::darmstadt_tiles;
  static constexpr std::string_view art = embedded::darmstadt_art;
  static constexpr std::string_view jcloisterzone = embedded::darmstadt_jcloisterzone;

  explicit Darmstadt(Setup& setup)
      : darmstadtium_(setup.icon("darmstadtium")),
        church_(setup.icon("church")),
        with_darmstadtium_(setup.flag("darmstadtium", true,
                                      "the Darmstadtium adds 3 points to its completed city")),
        with_churches_(setup.flag("churches", true,
                                  "a completed church pays 3 points for most followers around it")),
        church_points_(setup.add_source("church")) {}

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    const Feature feature = value.feature();
    if (with_darmstadtium_ && value.occasion() == Occasion::completed &&
        feature.kind() == FeatureKind::city && feature.has(darmstadtium_))
      value.add("Darmstadtium", 1, bonus);
  }

  // No feature has been scored yet, so every follower still stands to be counted.
  void on_completed(Turn& turn, const Feature& feature) const override {
    if (!with_churches_ || !feature.has(church_)) return;
    const State& state = turn.state();
    const Position church = state.segment(feature.id()).tile().position();
    PerPlayer<int> followers{};
    for (const Piece piece : state.pieces())
      if (state.is_follower(piece) &&
          state.segment(piece.segment).tile().position().is_around(church))
        ++followers[piece.owner];
    for (const Player player :
         leaders(state.players(), [&](Player seat) { return followers[seat]; }))
      if (followers[player] > 0) turn.award(player, bonus, church_points_);
  }

 private:
  static constexpr int bonus = 3;

  Icon darmstadtium_, church_;
  bool with_darmstadtium_, with_churches_;
  Source church_points_;
};

}  // namespace carcassonne::expansions
