// Lavender Fields: a double turn for extending your farm with lavender, and honey from its bees.
#pragma once

#include <carcassonne/embedded/lavender_fields_art.hpp>
#include <carcassonne/embedded/lavender_fields_tiles.hpp>
#include <carcassonne/embedded/lavender_fields_weights.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class LavenderFields final : public Module {
 public:
  static constexpr std::string_view name = "lavender-fields";
  static constexpr std::string_view title = "Lavender Fields";
  static constexpr std::string_view summary =
      "Double turns for farmers, and honey from the bees on their farms.";
  static constexpr std::string_view group = "Fan expansions";
  static constexpr std::string_view tiles = embedded::lavender_fields_tiles;
  static constexpr std::string_view art = embedded::lavender_fields_art;
  static constexpr std::string_view weights = embedded::lavender_fields_weights;

  explicit LavenderFields(Setup& setup)
      : bee_(setup.icon("bee")), honey_(setup.add_token("honey", /*majority_bonus=*/10)) {
    setup.only_for_tiles(Hook::on_placed, bee_);  // each lavender tile has a bee
  }

  // Any field of the tile counts, and one farmer is enough. The tile has taken no piece yet, so
  // any farmer found was there already. The core sees to it that there is no chain reaction.
  void on_placed(Turn& turn) const override {
    for (const Segment segment : turn.tile().segments())
      if (segment.kind() == FeatureKind::field &&
          segment.feature().followed_by().contains(turn.player()))
        turn.offer_double_turn("the lavender extends a farm with the player's farmer");
  }

  // A farm that is worth nothing is still scored, and so still gives its honey. Honey is
  // part of final scoring, so a farm that is paid earlier gives none.
  void on_scored(Turn& turn, const Valuation& value) const override {
    const Feature farm = value.feature();
    if (farm.kind() != FeatureKind::field || !turn.state().in_final_scoring()) return;
    const PlayerSet scorers = value.winners();
    if (scorers.size() == 1) turn.give_tokens(scorers.first(), honey_, farm.count(bee_));
    if (scorers.size() > 1 && turn.is_reported() && farm.has(bee_))
      turn.remark(farm, "the farm is shared, so its bees give no honey");
  }

 private:
  Icon bee_;
  TokenKind honey_;
};

}  // namespace carcassonne::expansions
