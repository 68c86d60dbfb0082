#include <carcassonne/play/bots.hpp>

#include "bots/search/noisy_choice.hpp"
#include "bots/search/search.hpp"
#include "bots/search/tile_time.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

class RandomBot final : public Bot {
 public:
  Move choose(const State& state, Random& random) override { return state.random_move(random); }
};

// Thinks only where there is a choice.
class ThinkingBot : public Bot {
 public:
  Move choose(const State& state, Random& random) final {
    if (state.decider() == nobody) return state.random_move(random);
    state.legal_moves(moves_);
    return moves_.size() == 1 ? moves_.front() : think(state, random);
  }

 private:
  virtual Move think(const State& state, Random& random) = 0;

  std::vector<Move> moves_;
};

// With noise, it overlooks differences of up to that many points.
class GreedyBot final : public ThinkingBot {
 public:
  explicit GreedyBot(float noise = 0) : noise_(noise) {}

 private:
  Move think(const State& state, Random& random) override {
    if (!lookahead_ || !lookahead_->serves(state)) lookahead_.emplace(state);
    return bots::noisy_choice(lookahead_->candidates(state), noise_, random).move;
  }

  float noise_;
  std::optional<bots::Lookahead> lookahead_;
};

// The noise of each of bot_levels, in points.
constexpr std::array<float, bot_levels.size()> noise_of_level{12, 6, 3};

// With a limit in playouts no move depends on what it thought before, so a game that is saved and
// loaded goes on the same way.
class SearchBot final : public ThinkingBot {
 public:
  explicit SearchBot(SearchLimits limits)
      : limits_(std::move(limits)), time_(std::chrono::milliseconds(limits_.milliseconds)) {
    bots::check(limits_);
  }

 private:
  static double share_of(Phase phase) {
    if (phase == Phase::place) return 0.85;
    return phase == Phase::act ? 0.12 : 0.04;
  }

  Move think(const State& state, Random& random) override {
    const bots::Clock::time_point start = bots::Clock::now();
    bots::Budget budget(limits_, share_of(state.phase()));
    if (!budget.deadline.is_set()) return search(state, budget, random);

    budget.deadline.time = std::min(budget.deadline.time, start + time_.start_decision(state));
    const Move move = search(state, budget, random);
    time_.spend(bots::Clock::now() - start);
    return move;
  }

  Move search(const State& state, const bots::Budget& budget, Random& random) {
    if (!search_ || !search_->serves(state)) search_.emplace(state);
    const std::uint64_t seed = random.next();
    const std::vector<bots::Candidate> candidates = search_->shortlist(state, 1, budget);
    return search_->best_among(state, candidates, 1, bots::Goal::win, budget, seed)
        .front()
        .candidate.move;
  }

  SearchLimits limits_;
  bots::TileTime time_;
  std::optional<bots::Search> search_;
};

// Returns the amount in milliseconds, or 0 if no unit follows it.
int take_unit_of_time(std::string_view& text, int amount) {
  constexpr int most_seconds = std::numeric_limits<int>::max() / 1000;
  if (take_words(text, "ms")) return amount;
  return amount > 0 && amount <= most_seconds && take_words(text, "s") ? amount * 1000 : 0;
}

}  // namespace

std::chrono::milliseconds parse_duration(std::string_view text) {
  std::string_view rest = text;
  const int amount = take_number<int>(rest).value_or(0);
  const int milliseconds = take_unit_of_time(rest, amount);
  if (milliseconds <= 0 || !rest.empty())
    throw InputError(formatted("expected a time, such as 500ms or 10s; found {}", in_quotes(text)));
  return std::chrono::milliseconds(milliseconds);
}

SearchLimits parse_search_limits(std::string_view text) {
  SearchLimits limits;
  std::string_view rest = text;
  const int amount = take_number<int>(rest).value_or(0);
  limits.milliseconds = take_unit_of_time(rest, amount);
  if (limits.milliseconds == 0) limits.playouts = amount;
  if (take_words(rest, ":")) limits.threads = take_number<int>(rest).value_or(0);

  if (amount <= 0 || !rest.empty())
    throw InputError(
        formatted("expected playouts or a time, such as 500, 100ms, 2s or, on four threads, "
                  "100ms:4; found {}",
                  in_quotes(text)));
  bots::check(limits);
  return limits;
}

std::unique_ptr<Bot> make_bot(std::string_view name, std::function<bool()> stop) {
  if (same_name(name, "random")) return std::make_unique<RandomBot>();
  if (same_name(name, "greedy")) return std::make_unique<GreedyBot>();
  for (std::size_t level = 0; level < bot_levels.size(); ++level)
    if (same_name(name, bot_levels[level]))
      return std::make_unique<GreedyBot>(noise_of_level[level]);
  std::string_view rest = name;
  if (!take_words(rest, "mcts:"))
    throw InputError(unknown_name(
        "bot", name, {"random", "easy", "medium", "hard", "greedy", "mcts:100ms", "mcts:500"}));
  SearchLimits limits =
      at_place(formatted("bot {}", in_quotes(name)), [rest] { return parse_search_limits(rest); });
  limits.stop = std::move(stop);
  return make_search_bot(std::move(limits));
}

std::unique_ptr<Bot> make_search_bot(SearchLimits limits) {
  return std::make_unique<SearchBot>(std::move(limits));
}

}  // namespace carcassonne
