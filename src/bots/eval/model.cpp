#include "bots/eval/model.hpp"

namespace carcassonne::bots {

void add_feature(PlayerInputs& overall, const FeatureInputs& feature,
                 const FeatureNetwork::Output& output) {
  overall.points +=
      points_per_unit * (output[flat_points] +
                         output[share_of_worth] * feature.inputs[FeatureInputs::worth_complete]);
  overall.inputs[PlayerInputs::first_pooled] += output[first_to_pool];
  overall.inputs[PlayerInputs::second_pooled] += output[second_to_pool];
}

float points_of(const PlayerInputs& overall, const PlayerNetwork::Output& output) {
  return overall.points + points_per_unit * output[0];
}

ByPlayer margins_of(const ByPlayer& points, int players) {
  float total = 0;
  for (Player player = 0; player < players; ++player) total += points[player];
  ByPlayer margins{};
  for (Player player = 0; player < players; ++player)
    margins[player] =
        points[player] - (total - points[player]) / static_cast<float>(std::max(players - 1, 1));
  return margins;
}

ByPlayer Model::expected_points(const NetworkInputs& encoded) {
  const auto players = static_cast<int>(encoded.players.size());
  std::array<PlayerInputs, limits::players> player_inputs;
  std::copy_n(encoded.players.begin(), players, player_inputs.begin());

  if (remembered_.size() < encoded.features.size()) remembered_.resize(encoded.features.size());
  auto known = remembered_.begin();
  for (const FeatureInputs& feature : encoded.features) {
    if (known->feature != feature) {
      const float* const weights = &weights_[weights_for(feature.shape)];
      *known = {feature,
                FeatureNetwork::output(weights, FeatureNetwork::hidden(weights, feature.inputs))};
    }
    add_feature(player_inputs[feature.player], feature, known++->output);
  }

  ByPlayer points{};
  const float* const weights = &weights_[weights_for_players];
  for (Player player = 0; player < players; ++player) {
    const auto units = PlayerNetwork::hidden(weights, player_inputs[player].inputs);
    points[player] = points_of(player_inputs[player], PlayerNetwork::output(weights, units));
  }
  return points;
}

}  // namespace carcassonne::bots
