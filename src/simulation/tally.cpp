// Adding up games, and runs.
#include <carcassonne/simulation.hpp>

#include <algorithm>
#include <utility>

#include "simulation/checked_sum.hpp"
#include "simulation/deciding.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// What one bot or one seat got in the games of one seed.
struct SeedSums {
  std::int64_t win_parts = 0;
  std::int64_t score = 0;
};
using SeedSumsByPlayer = std::array<SeedSums, limits::players>;

void add_seat(Standing& standing, SeedSums& of_seed, const State& end, Player seat,
              PlayerSet winners) {
  if (winners.contains(seat)) {
    ++(winners.size() == 1 ? standing.wins : standing.shared_wins);
    of_seed.win_parts += Standing::parts_of_a_win / winners.size();
  }
  const std::int64_t score = end.score(seat);
  of_seed.score += score;
  standing.squared_score += score * score;
  for (const Source source : end.ruleset().sources().ids())
    standing.points[index_of(source)] += end.points_from(source, seat);
}

void add_seed_sums(std::vector<Standing>& standings, const SeedSumsByPlayer& sums) {
  for (std::size_t i = 0; i < standings.size(); ++i) {
    standings[i].win_parts += sums[i].win_parts;
    standings[i].score += sums[i].score;
    standings[i].squared_seed_win_parts += sums[i].win_parts * sums[i].win_parts;
    standings[i].squared_seed_score += sums[i].score * sums[i].score;
  }
}

void add_game(Tally& tally, FinishedGame game, SeedSumsByPlayer& bots, SeedSumsByPlayer& seats) {
  const State& end = *game.end;
  ++tally.games;
  tally.tiles += end.tile_count() - std::ssize(end.ruleset().start_layout());
  tally.discards += end.discards();
  tally.double_turns += end.double_turns();
  const PlayerSet winners = end.winners();
  for (Player seat = 0; seat < end.players(); ++seat) {
    const int bot = (game.first_bot + seat) % end.players();
    add_seat(tally.seats[seat], seats[seat], end, seat, winners);
    add_seat(tally.bots[bot], bots[bot], end, seat, winners);
  }
  for (const Source source : end.ruleset().sources().ids())
    tally.decided_by[index_of(source)] += static_cast<int>(is_decided_by(end, source, winners));
}

bool fits(const Tally& tally, FinishedGame game) {
  return game.end != nullptr && game.end->players() == std::ssize(tally.seats) &&
         std::cmp_equal(game.end->ruleset().sources().size(), tally.decided_by.size()) &&
         game.first_bot >= 0 && game.first_bot < game.end->players();
}

using carcassonne::add_to;
void add_to(Standing& sum, const Standing& more);

template <class Item>
void add_to(std::vector<Item>& sums, const std::vector<Item>& more) {
  if (sums.size() != more.size()) throw UsageError("the tallies are of different games");
  for (std::size_t i = 0; i < sums.size(); ++i) add_to(sums[i], more[i]);
}

void add_to(Standing& sum, const Standing& more) {
  add_to(sum.wins, more.wins);
  add_to(sum.shared_wins, more.shared_wins);
  add_to(sum.win_parts, more.win_parts);
  add_to(sum.score, more.score);
  add_to(sum.squared_score, more.squared_score);
  add_to(sum.squared_seed_win_parts, more.squared_seed_win_parts);
  add_to(sum.squared_seed_score, more.squared_seed_score);
  add_to(sum.points, more.points);
}

// Each seed gives one sample, the mean of its games. This is the sum of the samples' squared
// distances from their mean, given the sum of the seeds' totals and of those totals' squares.
double squared_deviations(const Tally& tally, std::int64_t sum, std::int64_t sum_of_squares) {
  if (tally.seeds == 0) return 0;
  const auto seeds = static_cast<double>(tally.seeds);
  const double games_a_seed = static_cast<double>(tally.games) / seeds;
  const double mean = tally.per_game(sum);
  return std::max(0.0, static_cast<double>(sum_of_squares) / (games_a_seed * games_a_seed) -
                           seeds * mean * mean);
}

std::vector<SeedRange> joined(std::vector<SeedRange> ranges) {
  std::ranges::sort(ranges, {}, &SeedRange::first);
  std::vector<SeedRange> apart;
  for (const SeedRange range : ranges) {
    if (apart.empty() || range.first - apart.back().first > apart.back().count)
      apart.push_back(range);
    else if (range.first - apart.back().first == apart.back().count)
      apart.back().count += range.count;
    else
      throw InputError(formatted("the seeds overlap: {} would count twice", range.first));
  }
  return apart;
}

}  // namespace

Tally Tally::empty(const Ruleset& ruleset) {
  const std::vector<std::int64_t> by_source(ruleset.sources().size());
  const std::vector<Standing> by_player(ruleset.players(), {.points = by_source});
  return {.bots = by_player, .seats = by_player, .decided_by = by_source};
}

void Tally::add_seed(std::span<const FinishedGame> games_of_seed) {
  if (games_of_seed.empty() ||
      !std::ranges::all_of(games_of_seed, [this](FinishedGame game) { return fits(*this, game); }))
    throw UsageError("a seed needs one or more games of the ruleset that the tally was made for");
  SeedSumsByPlayer bot_sums{};
  SeedSumsByPlayer seat_sums{};
  for (const FinishedGame game : games_of_seed) add_game(*this, game, bot_sums, seat_sums);
  add_seed_sums(bots, bot_sums);
  add_seed_sums(seats, seat_sums);
  ++seeds;
}

void Tally::add(const Tally& other) {
  add_to(games, other.games);
  add_to(seeds, other.seeds);
  add_to(tiles, other.tiles);
  add_to(discards, other.discards);
  add_to(double_turns, other.double_turns);
  add_to(bots, other.bots);
  add_to(seats, other.seats);
  add_to(decided_by, other.decided_by);
}

double Tally::per_game(std::int64_t sum) const {
  return games > 0 ? static_cast<double>(sum) / static_cast<double>(games) : 0;
}

double Tally::win_rate(const Standing& standing) const {
  return per_game(standing.win_parts) / Standing::parts_of_a_win;
}

// Wilson's interval for as many independent games as would vary as much as these seeds do. With
// swapped seats the luck of the draws partly cancels, so a seed may be worth more than one game.
Interval Tally::win_rate_interval(const Standing& standing) const {
  const double rate = win_rate(standing);
  auto samples = static_cast<double>(seeds);
  if (games > seeds) {
    constexpr double whole = Standing::parts_of_a_win;
    const double seen =
        squared_deviations(*this, standing.win_parts, standing.squared_seed_win_parts) /
        (whole * whole);
    // As if two more seeds were all won and two all lost, so that a few seeds which happen to
    // agree are not taken for certainty.
    constexpr double prior = 1;
    samples = std::round(samples * (samples * rate * (1 - rate) + prior) / (seen + prior));
  }
  return wilson_interval(rate * samples, static_cast<std::uint64_t>(samples));
}

Interval Tally::mean_score_interval(const Standing& standing) const {
  return mean_interval(per_game(standing.score),
                       squared_deviations(*this, standing.score, standing.squared_seed_score),
                       static_cast<std::uint64_t>(seeds));
}

Interval Tally::share_interval(std::int64_t count) const {
  return wilson_interval(per_game(count) * static_cast<double>(seeds),
                         static_cast<std::uint64_t>(seeds));
}

double Tally::first_player_advantage() const {
  if (seats.empty()) return 0;
  return win_rate(seats.front()) - 1 / static_cast<double>(seats.size());
}

SimulationResult merge(SimulationResult first, const SimulationResult& second) {
  const auto require = [](bool same, std::string_view what) {
    if (!same) throw InputError(formatted("the runs differ in {}", what));
  };
  require(first.bots == second.bots, "their players");
  require(first.config.expansions == second.config.expansions, "their expansions");
  require(first.config.options == second.config.options, "their options");
  require(first.config == second.config, "their tile sets");
  require(first.sources == second.sources, "their sources of points");
  require(first.swap_seats == second.swap_seats, "whether seats were swapped");
  require(first.balance.has_value() == second.balance.has_value(), "whether they report balance");
  first.seeds.insert(first.seeds.end(), second.seeds.begin(), second.seeds.end());
  first.seeds = joined(std::move(first.seeds));
  first.tally.add(second.tally);
  if (first.balance && second.balance) first.balance->add(*second.balance);
  first.seconds += second.seconds;
  return first;
}

}  // namespace carcassonne
