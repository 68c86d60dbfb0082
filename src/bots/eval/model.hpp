// The fitted part of the evaluation: small networks that read the NetworkInputs.
#pragma once

#include "bots/eval/network_inputs.hpp"

#include <algorithm>
#include <span>

namespace carcassonne::bots {

// One layer of rectified units. Plain sums in a fixed order, so every platform gets the same bits.
template <int Inputs, int Units, int Outputs>
struct Network {
  using Input = std::array<float, Inputs>;
  using Hidden = std::array<float, Units>;
  using Output = std::array<float, Outputs>;

  // The weights lie in this order: the units' biases, then by input, then by output.
  static constexpr int from_input(int input) { return Units * (1 + input); }
  static constexpr int to_output(int output) { return from_input(Inputs) + Units * output; }
  static constexpr int weight_count = to_output(Outputs);

  static Hidden hidden(const float* weights, const Input& input) {
    Hidden units;
    std::copy_n(weights, Units, units.begin());
    for (int i = 0; i < Inputs; ++i)
      for (int unit = 0; unit < Units; ++unit)
        units[unit] += input[i] * weights[from_input(i) + unit];
    for (float& unit : units) unit = std::max(unit, 0.0F);
    return units;
  }

  static Output output(const float* weights, const Hidden& units) {
    Output sums;
    for (int i = 0; i < Outputs; ++i) sums[i] = weighted_sum(weights + to_output(i), units);
    return sums;
  }

  // The processor can add to several partial sums at once.
  static float weighted_sum(const float* weights, const Hidden& units) {
    constexpr int lanes = 4;
    static_assert(Units % lanes == 0);
    std::array<float, lanes> sums{};
    for (int first = 0; first < Units; first += lanes)
      for (int i = 0; i < lanes; ++i) sums[i] += units[first + i] * weights[first + i];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
  }
};

inline constexpr int feature_units = 48;
inline constexpr int player_units = 32;

// A feature adds points to its player, as a flat amount and as a share of its complete worth. Its
// other two outputs are summed over the player's features, and become inputs of the player's
// network.
enum FeatureOutput {
  flat_points,
  share_of_worth,
  first_to_pool,
  second_to_pool,
  feature_output_count
};
using FeatureNetwork = Network<FeatureInputs::input_count, feature_units, feature_output_count>;
using PlayerNetwork = Network<PlayerInputs::input_count, player_units, 1>;

// The weights are those of each of network_shapes in turn, and then those of the player's network.
constexpr int weights_for(Shape shape) { return network_of(shape) * FeatureNetwork::weight_count; }
inline constexpr int weights_for_players =
    static_cast<int>(network_shapes.size()) * FeatureNetwork::weight_count;
inline constexpr int weight_count = weights_for_players + PlayerNetwork::weight_count;

using Weights = std::span<const float, weight_count>;

// Those of weights.inc.
Weights fitted_weights();

// Counts a feature's outputs into its player's inputs.
void add_feature(PlayerInputs& overall, const FeatureInputs& feature,
                 const FeatureNetwork::Output& output);
// A player's expected points, once all features are counted. Only differences have a meaning.
float points_of(const PlayerInputs& overall, const PlayerNetwork::Output& output);

// Each player's points, less the mean of the other players'.
ByPlayer margins_of(const ByPlayer& points, int players);

class Model {
 public:
  // The weights must stay as they are while the Model is in use.
  explicit Model(Weights weights) : weights_(weights) {}

  // Only the differences between players have a meaning.
  ByPlayer expected_points(const NetworkInputs& encoded);

 private:
  // Most features are the same from one move that is tried to the next.
  struct Remembered {
    FeatureInputs feature;
    FeatureNetwork::Output output{};
  };

  Weights weights_;
  std::vector<Remembered> remembered_;
};

}  // namespace carcassonne::bots
