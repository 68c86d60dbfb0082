#include "cli/commands/simulation_table.hpp"

#include "cli/commands/balance_table.hpp"
#include "cli/commands/game_options.hpp"
#include "cli/terminal/columns.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

std::string percent(double share) { return with_decimals(100 * share, 1) + '%'; }

std::string heading(const SimulationResult& result) {
  std::vector<std::string> seeds;
  seeds.reserve(result.seeds.size());
  for (const auto [first, count] : result.seeds)
    seeds.push_back(formatted("{} to {}", first, first + count - 1));
  std::string title = title_of(result.config);
  const bool compared = result.balance && result.balance->versus;
  if (compared) title = formatted("A: {}\nB: {}", title, title_of(*result.balance->versus));
  return formatted("{}\nGames: {}{} (seeds {}{}", title, result.tally.games,
                   compared ? " of each" : "", join(seeds),
                   result.swap_seats ? ", with seats swapped)\n" : ")\n");
}

Row standing_row(const Tally& tally, const Standing& standing, const std::string& name) {
  const Interval rate = tally.win_rate_interval(standing);
  const double mean = tally.per_game(standing.score);
  const double reach = tally.mean_score_interval(standing).high - mean;
  return {name,
          formatted("{}", standing.wins),
          formatted("{}", standing.shared_wins),
          percent(tally.win_rate(standing)),
          formatted("{} to {}", percent(rate.low), percent(rate.high)),
          formatted("{} ± {}", with_decimals(mean, 2),
                    std::isfinite(reach) ? with_decimals(reach, 2) : "?")};
}

std::string standings(const SimulationResult& result) {
  const Tally& tally = result.tally;
  std::vector<Row> rows{{"", "wins", "shared", "win rate", "95% interval", "mean score"}};
  for (std::size_t i = 0; i < tally.bots.size(); ++i)
    rows.push_back(standing_row(tally, tally.bots[i], formatted("{} {}", i, result.bots[i])));
  rows.emplace_back();
  for (std::size_t i = 0; i < tally.seats.size(); ++i)
    rows.push_back(standing_row(tally, tally.seats[i], formatted("seat {}", i + 1)));
  return in_columns(rows);
}

std::string sources(const SimulationResult& result) {
  const Tally& tally = result.tally;
  std::vector<Row> rows{{"points a game"}};
  for (std::size_t i = 0; i < result.bots.size(); ++i)
    rows[0].push_back(formatted("{} {}", i, result.bots[i]));
  rows[0].emplace_back("decides the winner");
  for (std::size_t source = 0; source < result.sources.size(); ++source) {
    Row row{result.sources[source]};
    bool scored = false;
    for (const Standing& bot : tally.bots) {
      row.push_back(with_decimals(tally.per_game(bot.points[source]), 2));
      scored = scored || bot.points[source] != 0;
    }
    row.push_back(percent(tally.per_game(tally.decided_by[source])));
    if (scored) rows.push_back(row);
  }
  return in_columns(rows);
}

std::string figures(const SimulationResult& result) {
  const Tally& tally = result.tally;
  return in_columns({{"first player's win rate above par", percent(tally.first_player_advantage())},
                     {"double turns a game", with_decimals(tally.per_game(tally.double_turns), 2)},
                     {"discards a game", with_decimals(tally.per_game(tally.discards), 2)},
                     {"games a second", with_decimals(result.per_second(tally.games), 1)},
                     {"tiles a second", with_decimals(result.per_second(tally.tiles), 1)}});
}

}  // namespace

std::string to_table(const SimulationResult& result) {
  const std::string_view caution = "Random players misjudge what a rule is worth.";
  if (result.balance) {
    std::string players = formatted("Played by: {}\n", printable(join(result.bots)));
    if (result.has_random_players())
      players += formatted("{} Judge balance with {} or mcts.\n", caution, balance_bot);
    return heading(result) + players + '\n' + balance_table(*result.balance, result.bots);
  }
  std::string points = sources(result);
  if (result.has_random_players())
    points += formatted("{} Judge balance with --balance.\n", caution);
  return join(std::array{heading(result), standings(result), points, figures(result)}, "\n");
}

}  // namespace carcassonne::cli
