// Shares one time limit among all the decisions of a tile.
#pragma once

#include <carcassonne/play/state.hpp>

#include <optional>

#include "bots/search/deadline.hpp"

namespace carcassonne::bots {

class TileTime {
 public:
  explicit TileTime(Clock::duration limit) : limit_(limit) {}

  // Starts a decision, and returns the most that it may take. A tile may bring any number of
  // questions, so each decision after the placement leaves half of the rest for later ones.
  Clock::duration start_decision(const State& state) {
    if (!goes_on_with_tile(state)) left_ = limit_;
    last_ = state;
    return state.phase() == Phase::place ? left_ : left_ / 2;
  }
  void spend(Clock::duration time) { left_ -= time; }

 private:
  bool goes_on_with_tile(const State& state) const {
    return last_ && last_->draws() == state.draws() && state.phase() != Phase::place &&
           *last_ != state;
  }

  Clock::duration limit_;
  Clock::duration left_{};
  std::optional<State> last_;  // the position of the last decision
};

}  // namespace carcassonne::bots
