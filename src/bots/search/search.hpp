// Monte Carlo search by successive halving: the most promising candidates get playouts, and the
// worse half drops out until few are left.
#pragma once

#include <carcassonne/analysis.hpp>

#include <atomic>

#include "bots/search/playouts.hpp"

namespace carcassonne::bots {

// Throws for limits that make no sense.
void check(const SearchLimits& limits);

// What one search may spend. It ends at whichever limit comes first.
struct Budget {
  // Takes a share of the limits, which must outlive the budget. The clock starts now.
  Budget(const SearchLimits& limits, double share);

  std::int64_t playouts;
  Deadline deadline;
  int threads;
  const std::function<bool()>* stop;
};

// Bots play to win. The analysis tells people about points.
enum class Goal : std::uint8_t { win, margin };

struct Estimate {
  Candidate candidate;
  std::array<double, limits::players> margins{};
};

// Returns the estimate as the library's users see it.
RatedPlay rated(const State& state, const Estimate& estimate);

// It serves one Ruleset. What it keeps from one call to the next saves time and changes no result.
class Search {
 public:
  explicit Search(const State& any);

  bool serves(const State& state) { return lookahead().serves(state); }
  Lookahead& lookahead() { return workers_.front().playouts->lookahead(); }

  // Returns the candidates that are worth a search, at least `count` if there are so many. A player
  // must be to decide.
  std::vector<Candidate> shortlist(const State& state, std::size_t count, const Budget& budget);
  // Returns the best `count` of the candidates, best first. A single one gets no playouts.
  std::vector<Estimate> best_among(const State& state, std::span<const Candidate> candidates,
                                   std::size_t count, Goal goal, const Budget& budget,
                                   std::uint64_t seed);
  // After a search among two candidates, this is half the width of the 95% interval of the
  // difference between their margins.
  double error_of_difference() const;

 private:
  // A candidate in the search, as the arm of a bandit. The sums are over its playouts.
  struct Arm {
    Candidate candidate;
    std::array<double, limits::players> margins{};
    double value = 0;
  };
  // One playout for each arm.
  struct Sample {
    std::vector<ByPlayer> margins;  // empty if it was cut short, since a part would be unfair
    std::vector<Recollection> learnt;
  };
  struct Worker {
    std::unique_ptr<Playouts> playouts;  // made when its thread first needs it
    bool has_root = false;
  };

  void run_stage(const Budget& budget, int stages_left);
  Sample play_sample(int worker, std::int64_t number, const Budget& budget);
  void add(const Sample& sample);
  double value_of(const ByPlayer& margins) const;
  double mean(double sum, double evaluated) const;

  std::vector<Worker> workers_;
  PlayoutPlan plan_;
  Goal goal_ = Goal::win;
  double evaluation_weight_ = 0;
  std::vector<Arm> arms_;
  std::int64_t playouts_left_ = 0;
  std::int64_t samples_ = 0;
  double squared_differences_ = 0;  // between the values of the first two arms
  std::atomic<bool> stopped_ = false;
};

}  // namespace carcassonne::bots
