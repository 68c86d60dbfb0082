#include "bots/search/search.hpp"

#include <cmath>
#include <utility>

#include "support/parallel.hpp"
#include "support/text.hpp"

namespace carcassonne::bots {
namespace {

// A larger budget takes in more candidates, and ones that lie further below the best evaluation.
constexpr std::int64_t playouts_per_candidate = 14;
constexpr std::int64_t fewest_searched = 4;
constexpr std::int64_t most_searched = 16;
constexpr float narrowest_window = 1.5F;
constexpr float window_per_candidate = 0.2F;

// The evaluation counts as this many playouts, which steadies a small budget. It counts for more
// after a chain of questions, which it has followed more closely than a playout does.
constexpr double usual_evaluation_weight = 1.5;
constexpr double evaluation_weight_of_chains = 6;

constexpr std::size_t shared_memory_size = 1 << 15;
constexpr std::int64_t most_samples_in_a_round = 1024;

std::int64_t likely_playouts(const Budget& budget) {
  constexpr std::chrono::microseconds usual_playout(130);
  if (!budget.deadline.is_set()) return budget.playouts;
  return std::min<std::int64_t>(
      budget.playouts, (budget.deadline.time - Clock::now()) / usual_playout * budget.threads);
}

// A larger budget covers the draws of the next two tiles many times over, and so looks further.
int depth_for(const Budget& budget) {
  constexpr std::array playouts_for_another_tile{500, 2'000, 8'000, 30'000};
  const std::int64_t playouts = likely_playouts(budget);
  int depth = shortest_playout;
  for (const int needed : playouts_for_another_tile) depth += playouts >= needed ? 1 : 0;
  return depth;
}

}  // namespace

void check(const SearchLimits& limits) {
  if (limits.playouts < 0 || limits.milliseconds < 0)
    throw InputError("a search's playouts and time cannot be negative");
  if (limits.threads < 1 || limits.threads > SearchLimits::most_threads)
    throw InputError(formatted("a search takes 1 to {} threads", SearchLimits::most_threads));
}

Budget::Budget(const SearchLimits& limits, double share)
    : playouts(std::llround(share * limits.playouts)),
      threads(worker_count(limits.threads)),
      stop(&limits.stop) {
  if (limits.milliseconds == 0) return;
  playouts = std::numeric_limits<std::int64_t>::max();
  deadline.time =
      Clock::now() + std::chrono::microseconds(std::llround(share * 1000 * limits.milliseconds));
}

RatedPlay rated(const State& state, const Estimate& estimate) {
  RatedPlay play{{estimate.candidate.move}, estimate.margins[state.decider()]};
  if (estimate.candidate.then) play.moves.push_back(*estimate.candidate.then);
  return play;
}

Search::Search(const State& any) : workers_(1) {
  workers_.front().playouts = std::make_unique<Playouts>(any);
}

std::vector<Candidate> Search::shortlist(const State& state, std::size_t count,
                                         const Budget& budget) {
  const std::vector<Candidate>& all = lookahead().candidates(state, budget.deadline);
  const auto most = static_cast<std::size_t>(
      std::clamp(likely_playouts(budget) / playouts_per_candidate, fewest_searched, most_searched));
  const float window = narrowest_window + window_per_candidate * static_cast<float>(most);
  std::size_t size = std::min(count, all.size());
  while (size < std::min(most, all.size()) && all[size].lead >= all.front().lead - window) ++size;
  return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(size)};
}

std::vector<Estimate> Search::best_among(const State& state, std::span<const Candidate> candidates,
                                         std::size_t count, Goal goal, const Budget& budget,
                                         std::uint64_t seed) {
  plan_.root = &state;
  plan_.depth = depth_for(budget);
  plan_.seed = seed;
  plan_.deadline = budget.deadline;
  plan_.memory.clear(shared_memory_size);
  workers_.resize(budget.threads);
  for (Worker& worker : workers_) worker.has_root = false;
  goal_ = goal;
  evaluation_weight_ = std::ranges::any_of(candidates, &Candidate::has_chain)
                           ? evaluation_weight_of_chains
                           : usual_evaluation_weight;
  arms_.clear();
  for (const Candidate& candidate : candidates) arms_.push_back({candidate});
  playouts_left_ = std::ranges::all_of(candidates, &Candidate::ends_game) ? 0 : budget.playouts;
  samples_ = 0;
  squared_differences_ = 0;
  stopped_ = false;

  const std::size_t finalists = std::max<std::size_t>(count, 2);
  const auto halved = [finalists](std::size_t size) {
    return std::min(size, std::max(finalists, (size + 1) / 2));
  };
  int stages = arms_.size() > 1 ? 1 : 0;
  for (std::size_t size = arms_.size(); size > finalists; size = halved(size)) ++stages;
  for (; stages > 0; --stages) {
    run_stage(budget, stages);
    std::vector<float> values(arms_.size());
    std::ranges::transform(arms_, values.begin(), [this](const Arm& arm) {
      return static_cast<float>(mean(arm.value, value_of(arm.candidate.margins)));
    });
    const std::vector<Arm> unranked = std::exchange(arms_, {});
    for (const int index : ranking(values))
      if (arms_.size() < halved(unranked.size())) arms_.push_back(unranked[index]);
  }

  std::vector<Estimate> estimates(std::min(count, arms_.size()));
  for (std::size_t i = 0; i < estimates.size(); ++i) {
    estimates[i].candidate = arms_[i].candidate;
    for (Player player = 0; player < state.players(); ++player)
      estimates[i].margins[player] =
          mean(arms_[i].margins[player], arms_[i].candidate.margins[player]);
  }
  return estimates;
}

// A few playouts say little about their own spread, so a usual one counts as one more of them.
double Search::error_of_difference() const {
  constexpr double usual_spread = 3;
  constexpr double deviations = 2;
  if (arms_[0].candidate.ends_game && arms_[1].candidate.ends_game) return 0;
  const auto samples = static_cast<double>(std::max<std::int64_t>(samples_, 1));
  const double sum = arms_[0].value - arms_[1].value;
  const double squares = squared_differences_ - sum * sum / samples + usual_spread * usual_spread;
  return deviations * std::sqrt(squares) / samples;
}

// Spends an equal share of what is left of the budget. The samples are played in rounds, and what a
// round learns is shared only after it. So the number of threads changes no result.
void Search::run_stage(const Budget& budget, int stages_left) {
  Deadline stage_end = budget.deadline;
  if (stage_end.is_set()) {
    const Clock::time_point now = Clock::now();
    stage_end.time = now + (stage_end.time - now) / stages_left;
  }
  const std::int64_t last_sample = samples_ + playouts_left_ / stages_left / std::ssize(arms_);
  const auto goes_on = [&] { return !stopped_ && !stage_end.has_passed(); };

  std::int64_t next_sample = samples_;
  while (next_sample < last_sample && goes_on()) {
    const std::int64_t round = (stage_end.is_set() ? budget.threads : 1) + next_sample / 8;
    const std::int64_t round_end =
        std::min(last_sample, next_sample + std::min(round, most_samples_in_a_round));
    std::vector<Recollection> learnt;
    run_in_order(
        static_cast<int>(std::min<std::int64_t>(budget.threads, round_end - next_sample)),
        [&](int /*worker*/) -> std::optional<std::int64_t> {
          if (next_sample < round_end && goes_on()) return next_sample++;
          return std::nullopt;
        },
        [&](int worker, std::int64_t number) { return play_sample(worker, number, budget); },
        [&](const Sample& sample) {
          learnt.insert(learnt.end(), sample.learnt.begin(), sample.learnt.end());
          if (!sample.margins.empty()) add(sample);
          return true;
        });
    for (const Recollection& entry : learnt) plan_.memory.slot_for(entry.key) = entry;
  }
}

Search::Sample Search::play_sample(int worker, std::int64_t number, const Budget& budget) {
  auto& [playouts, has_root] = workers_[worker];
  if (!playouts) playouts = std::make_unique<Playouts>(*plan_.root);
  if (!std::exchange(has_root, true)) playouts->lookahead().set_root(*plan_.root, plan_.deadline);

  Sample sample;
  for (const Arm& arm : arms_) {
    if (worker == 0 && *budget.stop && (*budget.stop)()) stopped_ = true;
    const auto margins = stopped_ ? std::nullopt : playouts->play(plan_, arm.candidate, number);
    if (!margins) {
      sample.margins.clear();
      break;
    }
    sample.margins.push_back(*margins);
  }
  sample.learnt = playouts->placer().hand_over();
  return sample;
}

void Search::add(const Sample& sample) {
  for (std::size_t i = 0; i < arms_.size(); ++i) {
    arms_[i].value += value_of(sample.margins[i]);
    for (std::size_t player = 0; player < sample.margins[i].size(); ++player)
      arms_[i].margins[player] += sample.margins[i][player];
  }
  const double difference = value_of(sample.margins[0]) - value_of(sample.margins[1]);
  squared_differences_ += difference * difference;
  ++samples_;
  playouts_left_ -= std::ssize(arms_);
}

double Search::value_of(const ByPlayer& margins) const {
  const State& root = *plan_.root;
  return goal_ == Goal::win ? WinChance(root).utility(margins, root.decider())
                            : margins[root.decider()];
}

double Search::mean(double sum, double evaluated) const {
  return (sum + evaluation_weight_ * evaluated) /
         (static_cast<double>(samples_) + evaluation_weight_);
}

}  // namespace carcassonne::bots
