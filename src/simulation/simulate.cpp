// Deals seeds out to threads, and gathers what comes back in the order of the seeds.
#include <carcassonne/simulation.hpp>

#include <algorithm>
#include <chrono>

#include "simulation/game_table.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

using Clock = std::chrono::steady_clock;
using detail::Batch;

// Long enough to make the lock cheap, and short enough for smooth progress and small batches.
constexpr auto batch_time = std::chrono::milliseconds(5);

// What one thread keeps from batch to batch.
struct Worker {
  std::unique_ptr<detail::GameTable> table{};
  std::uint64_t batch_size = 1;
};

Batch play_all(const std::shared_ptr<const Ruleset>& ruleset, const Simulation& simulation) {
  const auto threads =
      static_cast<int>(std::min<std::uint64_t>(simulation.threads, simulation.seeds.count));
  std::vector<Worker> workers(worker_count(threads));
  // The caller's table is made first, so that an unknown bot is refused even with no seeds.
  workers.front().table = std::make_unique<detail::GameTable>(ruleset, simulation);
  SeedRange undealt = simulation.seeds;
  Batch total = workers.front().table->empty_batch();

  const auto deal = [&](int worker) -> std::optional<SeedRange> {
    if (undealt.count == 0) return std::nullopt;
    const SeedRange seeds{undealt.first, std::min(workers[worker].batch_size, undealt.count)};
    undealt = {undealt.first + seeds.count, undealt.count - seeds.count};
    return seeds;
  };
  const auto play = [&](int worker, SeedRange seeds) {
    auto& [table, batch_size] = workers[worker];
    if (!table) table = std::make_unique<detail::GameTable>(ruleset, simulation);
    const Clock::time_point start = Clock::now();
    Batch batch = table->play(seeds);
    if (Clock::now() - start < batch_time) batch_size *= 2;
    return batch;
  };
  const auto add = [&](const Batch& batch) {
    total.tally.add(batch.tally);
    if (total.balance && batch.balance) total.balance->add(*batch.balance);
    if (simulation.on_records) simulation.on_records(batch.records);
    if (simulation.on_progress) simulation.on_progress(total.tally.games);
    return !batch.stopped;
  };
  run_in_order(threads, deal, play, add);
  return total;
}

void check(const Ruleset& ruleset, const Simulation& simulation) {
  if (std::ssize(simulation.bots) != ruleset.players())
    throw InputError(
        formatted("{} bots for {} players", simulation.bots.size(), ruleset.players()));
  if (simulation.versus && simulation.versus->players() != ruleset.players())
    throw InputError(formatted("one set-up is for {} players, and the other for {}",
                               ruleset.players(), simulation.versus->players()));
  constexpr int most_threads = 1024;
  if (simulation.threads < 1) throw InputError("a simulation needs at least one thread");
  if (simulation.threads > most_threads)
    throw InputError(formatted("a simulation takes {} threads at most", most_threads));
  const auto [first, count] = simulation.seeds;
  if (count > 0 && first + (count - 1) < first)
    throw InputError(formatted("{} seeds from {} on go past the largest seed", count, first));
}

}  // namespace

SimulationResult simulate(const std::shared_ptr<const Ruleset>& ruleset,
                          const Simulation& simulation) {
  check(*ruleset, simulation);
  const Clock::time_point start = Clock::now();
  Batch total = play_all(ruleset, simulation);
  SimulationResult result{.config = ruleset->config(),
                          .swap_seats = simulation.swap_seats,
                          .sources = ruleset->sources().names(),
                          .tally = std::move(total.tally),
                          .seconds = std::chrono::duration<double>(Clock::now() - start).count(),
                          .balance = std::move(total.balance)};
  for (const std::string& name : simulation.bots) result.bots.push_back(lower_case(name));
  if (result.tally.seeds > 0)
    result.seeds = {{simulation.seeds.first, static_cast<std::uint64_t>(result.tally.seeds)}};
  return result;
}

}  // namespace carcassonne
