#include "bots/eval/evaluator.hpp"

namespace carcassonne::bots {

Evaluator::Evaluator(const State& any, Weights weights)
    : encoder_(any), model_(weights), module_terms_(any.ruleset()) {
  module_terms_.read_weights(any.ruleset());
}

ByPlayer Evaluator::evaluate(const State& state) {
  ByPlayer points{};
  if (state.over()) {
    for (Player player = 0; player < state.players(); ++player)
      points[player] = static_cast<float>(state.score(player));
    return margins_of(points, state.players());
  }
  analysis_.follow_edits(state);
  const NetworkInputs& inputs = encoder_.encode(state, analysis_);
  if (!module_terms_.terms().empty())
    points = module_terms_.points(state, encoder_.ended(), analysis_);
  add_to(points, model_.expected_points(inputs));
  return margins_of(points, state.players());
}

ByPlayer Evaluator::evaluate_afresh(const State& state) {
  analysis_.start_from(state);
  analysis_.look_at(state);
  return evaluate(state);
}

const NetworkInputs& Evaluator::encode(const State& state) {
  analysis_.start_from(state);
  analysis_.look_at(state);
  return encoder_.encode(state, analysis_);
}

}  // namespace carcassonne::bots
