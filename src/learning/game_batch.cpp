// Stepping many games at once, on threads.
#include <carcassonne/learning.hpp>

#include <algorithm>
#include <atomic>
#include <utility>

#include "learning/numbering.hpp"
#include "support/crew.hpp"
#include "support/parallel.hpp"

namespace carcassonne::learning {
namespace {

// The threads take rows in runs, so that they seldom write to the same cache line.
constexpr int longest_run = 16;

template <class Item>
std::span<Item> row_of(std::span<Item> table, int row, std::size_t width) {
  return table.subspan(row * width, width);
}

// A large batch does not fit the cache. Reading a state from end to end is much quicker than
// waiting for its parts one at a time, in the order in which the rules need them.
void bring_into_cache(const State& state) {
  constexpr std::size_t cache_line = 64;
  const volatile char* const bytes = reinterpret_cast<const char*>(&detail::Access::storage(state));
  for (std::size_t at = 0; at < state.bytes_to_copy(); at += cache_line)
    static_cast<void>(bytes[at]);
}

}  // namespace

struct GameBatch::Row {
  State state;
  std::uint64_t seed = 0;
  Deck deck{};
  Random random{0};  // the opponent's
  std::vector<Action> legal{};
  Move chosen{};
};

// Each worker starts on its own share of the rows, which its cache still holds from the last step.
struct alignas(64) GameBatch::Worker {
  std::atomic<std::int64_t> next_row = 0;  // of its share
  std::unique_ptr<Bot> opponent{};
  std::exception_ptr failure{};
};

GameBatch::GameBatch(Encoding encoding, BatchOptions options)
    : encoding_(std::move(encoding)), options_(std::move(options)), start_(encoding_.ruleset()) {
  if (options_.games < 1) throw InputError("a batch needs at least one game");
  if (options_.threads < 1 || options_.threads > BatchOptions::most_threads)
    throw InputError(formatted("a batch has 1 to {} threads, not {}", BatchOptions::most_threads,
                               options_.threads));
  const int workers = worker_count(std::min(options_.threads, options_.games));
  workers_ = std::vector<Worker>(workers);
  crew_ = std::make_unique<Crew>(workers);
  if (!options_.opponent.empty())
    for (Worker& worker : workers_)
      worker.opponent = make_bot(options_.opponent, [this] { return stopped(); });
  rows_.assign(options_.games, Row{start_});
}

GameBatch::~GameBatch() = default;

const State& GameBatch::state(int row) const {
  return rows_[detail::checked(row, size(), "row")].state;
}

void GameBatch::reset(const BatchArrays& arrays, const std::function<bool()>& stop) {
  require_sizes(arrays);
  for_each_row(stop, [&](int index, Worker& worker) {
    Row& row = rows_[index];
    start(row, options_.seed + static_cast<std::uint64_t>(index), worker);
    report_outcome(index, row.state.player(), arrays);
    report_position(index, arrays);
  });
}

void GameBatch::step(std::span<const std::int64_t> actions, const BatchArrays& arrays,
                     const std::function<bool()>& stop) {
  if (needs_reset_) throw UsageError("the batch must be reset before it can step");
  require_size("actions", actions.size(), rows_.size());
  require_sizes(arrays);
  look_up(actions);
  for_each_row(stop, [&](int index, Worker& worker) {
    Row& row = rows_[index];
    const Player player = row.state.decider();
    row.state.apply_unchecked(row.chosen);
    advance(row, worker);
    report_outcome(index, player, arrays);
    if (row.state.over()) start(row, row.seed + rows_.size(), worker);
    report_position(index, arrays);
  });
}

void GameBatch::look_up(std::span<const std::int64_t> actions) {
  const auto is_legal = [&](int index) {
    Row& row = rows_[index];
    const auto found = std::ranges::find(row.legal, actions[index], &Action::number);
    if (found != row.legal.end()) row.chosen = found->move;
    return found != row.legal.end();
  };
  std::atomic<bool> all_legal = true;
  share_out([&](int first, int end, Worker& /*worker*/) {
    for (int index = first; index < end; ++index)
      if (!is_legal(index)) all_legal = false;
  });
  for (int index = 0; !all_legal && index < size(); ++index)
    if (!is_legal(index))
      throw UsageError(formatted("the action {} is not legal in row {}", actions[index], index));
}

void GameBatch::share_out(const std::function<void(int first, int end, Worker&)>& work) {
  const int workers = static_cast<int>(workers_.size());
  const int run = std::clamp(size() / (8 * workers), 1, longest_run);
  const auto start_of = [&](int share) { return std::int64_t{size()} * share / workers; };
  for (int share = 0; share < workers; ++share) workers_[share].next_row = start_of(share);
  crew_->run([&](int number) {
    for (int step = 0; step < workers; ++step) {
      const int share = (number + step) % workers;
      const std::int64_t end = start_of(share + 1);
      for (std::int64_t first = 0; (first = workers_[share].next_row.fetch_add(run)) < end;)
        work(static_cast<int>(first), static_cast<int>(std::min(first + run, end)),
             workers_[number]);
    }
  });
}

void GameBatch::require_sizes(const BatchArrays& arrays) const {
  const std::size_t games = rows_.size();
  require_size("observations", arrays.observations.size(), games * encoding_.observation_size());
  require_size("masks", arrays.masks.size(), games * encoding_.action_count());
  require_size("seats", arrays.seats.size(), games);
  require_size("ended", arrays.ended.size(), games);
  require_size("scores", arrays.scores.size(), games * start_.players());
  require_size("wins", arrays.wins.size(), games * start_.players());
}

bool GameBatch::stopped() const { return stop_ && stop_(); }

void GameBatch::for_each_row(const std::function<bool()>& stop,
                             const std::function<void(int row, Worker&)>& work) {
  needs_reset_ = true;
  std::atomic<bool> ended_early = false;
  stop_ = [&] {
    if (stop && stop()) ended_early = true;
    return ended_early.load();
  };
  share_out([&](int first, int end, Worker& worker) {
    try {
      if (stopped()) return;
      for (int row = first; row < end; ++row) {
        bring_into_cache(rows_[row].state);
        work(row, worker);
      }
    } catch (...) {
      worker.failure = std::current_exception();
      ended_early = true;
    }
  });
  stop_ = nullptr;
  std::exception_ptr failure;
  for (Worker& worker : workers_)
    if (worker.failure) failure = std::exchange(worker.failure, nullptr);
  if (failure) std::rethrow_exception(failure);
  needs_reset_ = ended_early;
}

// A game can end before the caller's first decision, if it has fewer tiles than players.
void GameBatch::start(Row& row, std::uint64_t seed, Worker& worker) const {
  constexpr int most_tries = 100;
  for (int tries = 0; tries < most_tries; ++tries, seed += rows_.size()) {
    row.state = start_;
    row.seed = seed;
    row.deck = Deck(seed);
    row.random = Random(seed, Deck::first_free_stream);
    advance(row, worker);
    if (!row.state.over()) return;
  }
  throw UsageError("the games of this batch end before the caller has anything to decide");
}

void GameBatch::advance(Row& row, Worker& worker) const {
  State& state = row.state;
  const auto callers_seat = [&] { return static_cast<Player>(row.seed % state.players()); };
  while (!state.over()) {
    if (const auto chance = row.deck.next(state))
      state.apply_unchecked(*chance);
    else if (worker.opponent && state.decider() != callers_seat())
      state.apply_unchecked(worker.opponent->choose(state, row.random));
    else
      return;
  }
}

void GameBatch::report_outcome(int row, Player player, const BatchArrays& arrays) const {
  const State& state = rows_[row].state;
  const PlayerSet winners = state.over() ? state.winners() : PlayerSet();
  const auto scores = row_of(arrays.scores, row, state.players());
  const auto wins = row_of(arrays.wins, row, state.players());
  arrays.ended[row] = state.over();
  for (Player other = 0; other < state.players(); ++other) {
    const int seat = seat_from(player, other, state.players());
    scores[seat] = state.score(other);
    wins[seat] = winners.contains(other) ? 1 / static_cast<float>(winners.size()) : 0;
  }
}

void GameBatch::report_position(int row, const BatchArrays& arrays) {
  const State& state = rows_[row].state;
  std::vector<Action>& legal = rows_[row].legal;
  arrays.seats[row] = state.decider();
  encoding_.observe(state, state.decider(),
                    row_of(arrays.observations, row, encoding_.observation_size()));
  encoding_.legal_actions(state, legal);
  encoding_.write_mask(legal, row_of(arrays.masks, row, encoding_.action_count()));
}

}  // namespace carcassonne::learning
