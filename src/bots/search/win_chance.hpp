// Playing to win: what the players' expected margins mean for one player's chance of coming first.
#pragma once

#include <carcassonne/rules.hpp>

#include <cmath>

#include "bots/eval/network_inputs.hpp"

namespace carcassonne::bots {

// Each rival is taken to finish ahead with odds that grow about exponentially with his or her lead.
// Square roots stand in for exp() and log(), since they give the same bits on every platform.
class WinChance {
 public:
  // The more turns are left, the less a lead means.
  explicit WinChance(const State& state)
      : players_(state.players()),
        resigned_(state.resigned()),
        spread_(2 * std::sqrt(static_cast<float>(state.tiles_left() + 1) /
                              static_cast<float>(players_))) {}

  // Returns the lead in points over rivals who are all level that would give the same chance. So
  // the strongest rivals count most. With one rival or none, it is the margin.
  float lead(const ByPlayer& margins, Player player) const {
    if (players_ <= 2) return margins[player];
    const float points_per_margin = 1 - 1 / static_cast<float>(players_);
    float sum = 0;
    for (Player rival = 0; rival < players_; ++rival)
      if (rival != player && !resigned_.contains(rival))
        sum += odds((margins[rival] - margins[player]) * points_per_margin);
    const float root = std::sqrt(std::sqrt(sum / rivals()));
    return 2 * spread_ * (1 / root - root);
  }

  // Returns what is to be averaged over playouts: the chance of winning, scaled to about points,
  // with a little of the lead so that a game which is decided is still played well.
  float utility(const ByPlayer& margins, Player player) const {
    constexpr float share_of_lead = 0.2F;
    const float points = lead(margins, player);
    const float chance = 1 / (1 + rivals() * odds(-points));
    return 4 * spread_ * chance + share_of_lead * points;
  }

 private:
  float rivals() const { return static_cast<float>(players_ - 1 - resigned_.size()); }
  float odds(float points) const {
    const float x = points / (4 * spread_);
    const float rising = std::abs(x) + std::sqrt(1 + x * x);
    const float root = x < 0 ? 1 / rising : rising;
    return root * root * root * root;
  }

  int players_;
  PlayerSet resigned_;
  float spread_;  // the lead, in points, that multiplies the odds by about e
};

}  // namespace carcassonne::bots
