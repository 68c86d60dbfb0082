// Hints for the bots: what a follower who waits in the City is likely to win when he leaves.
#pragma once

#include "quarters.hpp"

namespace carcassonne::expansions {

/// Estimates, in points, what the followers in the quarters will bring. It changes no rule.
class Prospects {
 public:
  /// The quarters must outlive it.
  explicit Prospects(const Quarters& quarters) : quarters_(quarters) {}

  /// Returns what the deciding player gains by one more follower in the quarter.
  double of_entering(const State& state, SegmentId quarter) const {
    const Player player = state.decider();
    return of_follower(state, player, quarter, waiting(state, player, quarter));
  }

  /// Returns what the deciding player gives up by moving a follower out to that segment.
  double of_staying(const State& state, SegmentId target) const {
    const Player player = state.decider();
    const SegmentId quarter = quarters_.leading_to(state.segment(target).kind());
    return of_follower(state, player, quarter, waiting(state, player, quarter) - 1);
  }

  /// Returns what the deciding player gains by moving the count to the quarter.
  double of_moving_count(const State& state, SegmentId quarter) const {
    constexpr double chance_that_he_stays = 0.5;
    return chance_that_he_stays *
           (advantage_in(state, quarters_.blocked(state)) - advantage_in(state, quarter));
  }

 private:
  static int waiting(const State& state, Player player, SegmentId quarter) {
    int count = 0;
    for (const Piece piece : state.segment(quarter).pieces())
      count += piece.owner == player ? 1 : 0;
    return count;
  }

  double advantage_in(const State& state, SegmentId quarter) const {
    double advantage = 0;
    for (Player player = 0; player < state.players(); ++player)
      for (int ahead = waiting(state, player, quarter) - 1; ahead >= 0; --ahead)
        advantage += of_follower(state, player, quarter, ahead) *
                     (player == state.decider() ? 1 : -1.0 / (state.players() - 1));
    return advantage;
  }

  // `ahead` of the player's followers in that quarter get the better chances.
  double of_follower(const State& state, Player player, SegmentId quarter, int ahead) const {
    constexpr double usual_city = 10;
    constexpr double usual_farm = 15;
    constexpr double usual_other = 5;
    constexpr double tiles_to_get_a_chance = 24;
    const double time = std::min(state.tiles_left() / tiles_to_get_a_chance, 1.0);
    const FeatureKind kind =
        std::ranges::find(quarters_.all(), quarter, &Quarters::Quarter::segment)->leads_to;
    if (kind == FeatureKind::field)
      return std::max<double>(farm_in_reach(state, player, ahead), time * usual_farm / (1 + ahead));
    return time * (kind == FeatureKind::city ? usual_city : usual_other) / (1 + ahead);
  }

  // One follower wins a share in a farm where he draws level, and takes the rival's in a tie.
  static int farm_in_reach(const State& state, Player player, int ahead) {
    std::vector<int> gains(ahead + 1);
    for (const Feature farm : state.features()) {
      if (farm.kind() != FeatureKind::field) continue;
      int lead = 0;
      for (const Piece piece : farm.pieces()) lead += piece.owner == player ? 1 : -1;
      if (lead < -1 || lead > 0) continue;
      int& least = *std::ranges::min_element(gains);
      least = std::max(least, state.value_of(farm).points());
    }
    return std::ranges::min(gains);
  }

  const Quarters& quarters_;
};

}  // namespace carcassonne::expansions
