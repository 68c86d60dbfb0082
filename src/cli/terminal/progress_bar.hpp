#pragma once

#include <chrono>
#include <cmath>
#include <iostream>

#include "support/console.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {

// On the standard error, if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total, const char* unit = "games")
      : total_(total), unit_(unit) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (drawn_ != start_) std::cerr << "\r\033[K";
  }

  void show(std::int64_t played) {
    const Clock::time_point now = Clock::now();
    if (!visible_ || played == 0 || now - drawn_ < std::chrono::milliseconds(100)) return;
    drawn_ = now;
    const double done = static_cast<double>(played) / static_cast<double>(total_);
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const auto filled = static_cast<std::size_t>(done * width);
    std::cerr << formatted("\r[{}{}] {} of {} {}, {} s left\033[K", std::string(filled, '#'),
                           std::string(width - filled, '-'), played, total_, unit_,
                           std::llround(seconds / done - seconds));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int width = 30;

  std::uint64_t total_;
  const char* unit_;
  bool visible_ = is_terminal(stderr);
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
};

}  // namespace carcassonne::cli
