// Gradient descent on the bots' weights.
#pragma once

#include <carcassonne/support/random.hpp>

#include <cmath>

#include "bots/eval/model.hpp"

namespace carcassonne::bots {

// One position, or several that could each have been the result of the same turn.
struct Lesson {
  struct Position {
    std::vector<std::size_t> features;  // indexes those of the lesson
    std::vector<PlayerInputs> players;
    ByPlayer margins{};  // that the model should give
  };

  std::vector<FeatureInputs> features;  // the positions have most of them in common
  std::vector<Position> positions;

  Position& add(const NetworkInputs& encoded) {
    Position& position = positions.emplace_back(Position{{}, encoded.players});
    for (const FeatureInputs& feature : encoded.features) {
      position.features.push_back(std::ranges::find(features, feature) - features.begin());
      if (position.features.back() == features.size()) features.push_back(feature);
    }
    return position;
  }
};

// Minimises the squared error of the margins, with Adam. An error that all positions of a lesson
// share counts for little, since it is mostly luck and changes no choice.
class Learner {
 public:
  explicit Learner(Random& random) {
    for (const Shape shape : network_shapes) randomise<FeatureNetwork>(weights_for(shape), random);
    randomise<PlayerNetwork>(weights_for_players, random);
  }

  Weights weights() const { return Weights(weights_); }

  // Adds to the gradient.
  void study(const Lesson& lesson) {
    constexpr float weight_of_shared_error = 0.12F;
    features_.clear();
    for (const FeatureInputs& feature : lesson.features) {
      const float* const weights = &weights_[weights_for(feature.shape)];
      const auto units = FeatureNetwork::hidden(weights, feature.inputs);
      features_.push_back({units, FeatureNetwork::output(weights, units)});
    }
    passes_.resize(std::max(passes_.size(), lesson.positions.size()));
    ByPlayer shared{};
    for (std::size_t i = 0; i < lesson.positions.size(); ++i) {
      evaluate(lesson, lesson.positions[i], passes_[i]);
      blend_in(shared, passes_[i].errors, 1 / static_cast<float>(i + 1));
    }
    for (float& error : shared) error *= weight_of_shared_error - 1;
    for (std::size_t i = 0; i < lesson.positions.size(); ++i) {
      add_to(passes_[i].errors, shared);
      blame_players(lesson, lesson.positions[i], passes_[i]);
    }
    for (std::size_t i = 0; i < features_.size(); ++i) {
      const FeatureInputs& feature = lesson.features[i];
      features_[i].errors[share_of_worth] *= feature.inputs[FeatureInputs::worth_complete];
      blame<FeatureNetwork>(weights_for(feature.shape), feature.inputs, features_[i].units,
                            features_[i].errors);
    }
  }

  // Steps down the gradient, and clears it.
  void step(float rate) {
    constexpr float decay = 0.01F;
    // Keeps the averages of an unused weight from becoming denormal, which is slow.
    constexpr float floor = 1e-12F;
    for (int i = 0; i < weight_count; ++i) {
      const float slope = gradient_[i] + floor;
      mean_[i] += 0.1F * (slope - mean_[i]);
      mean_square_[i] += 0.002F * (slope * slope - mean_square_[i]);
      weights_[i] -= rate * (mean_[i] / (std::sqrt(mean_square_[i]) + 1e-4F) + decay * weights_[i]);
      gradient_[i] = 0;
    }
  }

 private:
  struct FeaturePass {
    FeatureNetwork::Hidden units;
    FeatureNetwork::Output output;
    FeatureNetwork::Output errors{};  // summed over the positions
  };
  struct PositionPass {
    std::vector<PlayerInputs> players;
    std::array<PlayerNetwork::Hidden, limits::players> units{};
    ByPlayer errors{};  // of the margins
  };

  void evaluate(const Lesson& lesson, const Lesson::Position& position, PositionPass& pass) const {
    pass.players = position.players;
    for (const std::size_t i : position.features)
      add_feature(pass.players[lesson.features[i].player], lesson.features[i], features_[i].output);
    const auto players = static_cast<int>(pass.players.size());
    const float* const weights = &weights_[weights_for_players];
    ByPlayer points{};
    for (Player player = 0; player < players; ++player) {
      pass.units[player] = PlayerNetwork::hidden(weights, pass.players[player].inputs);
      points[player] =
          points_of(pass.players[player], PlayerNetwork::output(weights, pass.units[player]));
    }
    pass.errors = margins_of(points, players);
    for (Player player = 0; player < players; ++player)
      pass.errors[player] -= position.margins[player];
  }

  // Back-propagates through the players' network, as far as the outputs of the features.
  void blame_players(const Lesson& lesson, const Lesson::Position& position,
                     const PositionPass& pass) {
    const float* const weights = &weights_[weights_for_players];
    std::array<FeatureNetwork::Output, limits::players> errors{};
    for (Player player = 0; player < std::ssize(pass.players); ++player) {
      const float error = pass.errors[player] / points_per_unit;
      const auto unit_errors = blame<PlayerNetwork>(
          weights_for_players, pass.players[player].inputs, pass.units[player], {error});
      const auto error_at = [&](int input) {
        return PlayerNetwork::weighted_sum(weights + PlayerNetwork::from_input(input), unit_errors);
      };
      errors[player] = {error, error, error_at(PlayerInputs::first_pooled),
                        error_at(PlayerInputs::second_pooled)};
    }
    for (const std::size_t i : position.features)
      for (int output = 0; output < feature_output_count; ++output)
        features_[i].errors[output] += errors[lesson.features[i].player][output];
  }

  template <class Net>
  void randomise(int first, Random& random) {
    for (int i = 0; i < Net::weight_count; ++i) {
      const float reach = i < Net::to_output(0) ? 0.3F : 0.02F;
      weights_[first + i] = reach * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
  }

  // Back-propagates through the network whose weights start at `first`, and returns the errors of
  // its units.
  template <class Net>
  typename Net::Hidden blame(int first, const typename Net::Input& inputs,
                             const typename Net::Hidden& units, const typename Net::Output errors) {
    const float* const weights = &weights_[first];
    float* const gradient = &gradient_[first];
    typename Net::Hidden unit_errors{};
    for (std::size_t i = 0; i < errors.size(); ++i) {
      const int row = Net::to_output(static_cast<int>(i));
      for (std::size_t unit = 0; unit < units.size(); ++unit)
        unit_errors[unit] += errors[i] * weights[row + unit];
      for (std::size_t unit = 0; unit < units.size(); ++unit)
        gradient[row + unit] += errors[i] * units[unit];
    }
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      unit_errors[unit] *= static_cast<float>(units[unit] > 0);
    for (std::size_t unit = 0; unit < units.size(); ++unit) gradient[unit] += unit_errors[unit];
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const float input = inputs[i];
      float* const row = gradient + Net::from_input(static_cast<int>(i));
      for (std::size_t unit = 0; unit < units.size(); ++unit)
        row[unit] += unit_errors[unit] * input;
    }
    return unit_errors;
  }

  std::vector<float> weights_ = std::vector<float>(weight_count);
  std::vector<float> gradient_ = weights_;
  std::vector<float> mean_ = weights_;
  std::vector<float> mean_square_ = std::vector<float>(weight_count, 1);

  std::vector<FeaturePass> features_;
  std::vector<PositionPass> passes_;
};

}  // namespace carcassonne::bots
