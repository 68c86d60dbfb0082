// The whole evaluation: the score if the game ended now, the networks, and the modules' terms.
#pragma once

#include "bots/eval/input_encoder.hpp"
#include "bots/eval/model.hpp"
#include "bots/eval/module_terms.hpp"

namespace carcassonne::bots {

// It serves one Ruleset, on one thread.
class Evaluator {
 public:
  explicit Evaluator(const State& any, Weights weights = fitted_weights());

  BoardAnalysis& analysis() { return analysis_; }
  // Returns each player's expected margin, which is exact once the game is over. The analysis has
  // looked at this position, or at an earlier one since which no tile has been drawn.
  ByPlayer evaluate(const State& state);

  // These serve the fitting.
  ByPlayer evaluate_afresh(const State& state);
  const NetworkInputs& encode(const State& state);
  void use(Weights weights) { model_ = Model(weights); }
  ModuleTerms& module_terms() { return module_terms_; }

 private:
  BoardAnalysis analysis_;
  InputEncoder encoder_;
  Model model_;
  ModuleTerms module_terms_;
};

}  // namespace carcassonne::bots
