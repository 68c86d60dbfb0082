// Turns a position into the networks' inputs, from its pieces, scores, turn order and
// BoardAnalysis.
#pragma once

#include "bots/eval/board_analysis.hpp"
#include "bots/eval/network_inputs.hpp"

namespace carcassonne::bots {

// It serves one Ruleset.
class InputEncoder {
 public:
  explicit InputEncoder(State any) : ended_(std::move(any)) {}

  // The game is not over, and `analysis` has looked at its board. Valid until the next call.
  const NetworkInputs& encode(const State& state, BoardAnalysis& analysis);
  // The position that was encoded last, after final scoring.
  const State& ended() const { return ended_; }

 private:
  // The followers on one feature.
  struct Occupancy {
    int outlook = -1;
    std::array<int, limits::players> strengths{};
    std::array<int, limits::players> features{};  // indexes NetworkInputs::features
  };

  void encode_players(const State& state);
  void find_occupancies(const State& state, BoardAnalysis& analysis);
  void encode_feature(const State& state, const BoardAnalysis& analysis, const Occupancy& occupancy,
                      Player player);
  void encode_merge(const BoardAnalysis& analysis, const PossibleMerge& merge);
  void encode_free_features(const BoardAnalysis& analysis);

  State ended_;
  NetworkInputs inputs_;
  std::vector<Occupancy> occupancies_;  // the first is empty, and stands for every free feature
  std::vector<int> occupancy_of_;       // by outlook
};

}  // namespace carcassonne::bots
