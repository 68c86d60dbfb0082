// The time by which thinking must end.
#pragma once

#include <chrono>

namespace carcassonne::bots {

using Clock = std::chrono::steady_clock;

struct Deadline {
  Clock::time_point time = Clock::time_point::max();

  bool is_set() const { return time != Clock::time_point::max(); }
  bool has_passed() const { return is_set() && Clock::now() >= time; }
};

}  // namespace carcassonne::bots
