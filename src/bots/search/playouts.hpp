// Short playouts: a few tiles are drawn and played greedily, and the evaluation says the rest.
#pragma once

#include "bots/search/placement_memory.hpp"

namespace carcassonne::bots {

// A playout lays at least this many tiles, so that in a game of two both players have had a turn.
inline constexpr int shortest_playout = 2;

// What the playouts of one search have in common.
struct PlayoutPlan {
  const State* root = nullptr;
  int depth = 0;  // how many tiles are laid after the candidate's own
  std::uint64_t seed = 0;
  Deadline deadline{};
  PlacementMemory memory{};
};

// It serves one Ruleset, on one thread.
class Playouts {
 public:
  explicit Playouts(const State& any, Weights weights = fitted_weights())
      : lookahead_(any, weights), state_(any) {}

  Lookahead& lookahead() { return lookahead_; }
  Placer& placer() { return placer_; }

  // The lookahead's root must be the plan's. This returns the playout's margins, or nothing if the
  // deadline cut it short. Every candidate meets the same luck in the same sample, and the samples
  // spread evenly over the possible draws.
  std::optional<ByPlayer> play(const PlayoutPlan& plan, const Candidate& candidate,
                               std::uint64_t sample);

 private:
  ByPlayer evaluate(ByPlayer hints);
  Candidate choose(const PlayoutPlan& plan);
  Move chance_move(const PlayoutPlan& plan, std::uint64_t sample, int step);

  Lookahead lookahead_;
  Placer placer_;
  State state_;
  std::vector<Move> moves_;
};

}  // namespace carcassonne::bots
