// King & Robber: titles for completing the largest city and the longest road.
#pragma once

#include <carcassonne/embedded/king_and_robber_art.hpp>
#include <carcassonne/embedded/king_and_robber_jcloisterzone.hpp>
#include <carcassonne/embedded/king_and_robber_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class KingAndRobber final : public Module {
 public:
  static constexpr std::string_view name = "king-and-robber";
  static constexpr std::string_view title = "King & Robber";
  static constexpr std::string_view summary =
      "Whoever completes the largest city or the longest road takes a prize.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::king_and_robber_tiles;
  static constexpr std::string_view art = embedded::king_and_robber_art;
  static constexpr std::string_view jcloisterzone = embedded::king_and_robber_jcloisterzone;

  explicit KingAndRobber(Setup& setup)
      : scoring_(static_cast<Scoring>(
            setup.word("scoring", {"per-feature", "10-each", "15-or-40", "continuous"},
                       "what the titles pay"))) {
    if (setup.flag("king", true, "whoever completes the largest city becomes the king"))
      prizes_.push_back(
          {FeatureKind::city, "completed city", setup.add_token("king"), setup.add_source("king"),
           setup.add_marker({.name = "largest-city", .most = 1, .label = ChoiceShape::number})});
    if (setup.flag("robber", true, "whoever completes the longest road becomes the robber"))
      prizes_.push_back(
          {FeatureKind::road, "completed road", setup.add_token("robber"),
           setup.add_source("robber"),
           setup.add_marker({.name = "longest-road", .most = 1, .label = ChoiceShape::number})});
  }

  // All that a tile completes is taken together, so that the order of the features does not matter.
  void on_completed(Turn& turn, const Feature& feature) const override {
    const auto completed = turn.state().completed_features();
    if (feature != completed.front()) return;
    for (const Prize& prize : prizes_) {
      if (scoring_ == Scoring::continuous)
        pay_for_each(turn, prize,
                     static_cast<int>(std::ranges::count(completed, prize.kind, &Feature::kind)));
      for (const Feature candidate : completed)
        if (candidate.kind() == prize.kind) contest(turn, prize, candidate);
    }
  }

  void on_final_scoring(Turn& turn) const override {
    const State& state = turn.state();
    const Completed completed = completed_on_board(state);
    for (const Prize& prize : prizes_) {
      const Player player = holder(state, prize);
      if (player == nobody) continue;
      if (scoring_ == Scoring::per_feature) pay_for_each(turn, prize, completed[prize.kind]);
      if (scoring_ == Scoring::ten_each) turn.award(player, 10, prize.points);
      if (scoring_ == Scoring::fifteen_or_forty)
        turn.award(player, holds_both(state, player) ? 20 : 15, prize.points);
    }
  }

 private:
  enum class Scoring : std::uint8_t { per_feature, ten_each, fifteen_or_forty, continuous };

  using Completed = Array<int, limits::feature_kinds>;  // how many there are of each kind

  struct Prize {
    FeatureKind kind;
    const char* pays_for;
    TokenKind token;
    Source points;
    MarkerKind record;  // its label is the size to beat
  };

  static Player holder(const State& state, const Prize& prize) {
    for (Player player = 0; player < state.players(); ++player)
      if (state.tokens(player, prize.token) > 0) return player;
    return nobody;
  }

  bool holds_both(const State& state, Player player) const {
    return std::ranges::count(prizes_, player,
                              [&](const Prize& prize) { return holder(state, prize); }) == 2;
  }

  static void contest(Turn& turn, const Prize& prize, Feature feature) {
    for (const Marker record : turn.state().markers(prize.record)) {
      // The number of segments is known without a walk, and is at least that of the tiles.
      if (feature.segment_count() <= record.label || feature.tile_count() <= record.label) return;
      turn.remove_markers(record);
    }
    turn.add_markers({.kind = prize.record, .label = feature.tile_count()});
    const Player previous = holder(turn.state(), prize);
    if (previous == turn.player()) return;
    if (previous != nobody) turn.give_tokens(previous, prize.token, -1);
    turn.give_tokens(turn.player(), prize.token);
  }

  static Completed completed_on_board(const State& state) {
    Completed counts{};
    for (int number = 0; number < state.segment_count(); ++number) {
      const Feature feature = state.feature_of(static_cast<SegmentId>(number));
      counts[feature.kind()] +=
          static_cast<int>(all_hold(index_of(feature.id()) == number, feature.complete()));
    }
    return counts;
  }

  static void pay_for_each(Turn& turn, const Prize& prize, int count) {
    const Player player = holder(turn.state(), prize);
    if (player != nobody && count > 0) turn.award(player, prize.pays_for, count, 1, prize.points);
  }

  Scoring scoring_;
  std::vector<Prize> prizes_;
};

}  // namespace carcassonne::expansions
