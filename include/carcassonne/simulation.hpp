// Many games between bots, and what a designer wants to know about them.
#pragma once

#include <carcassonne/play/statistics.hpp>
#include <carcassonne/rules.hpp>

#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <span>

namespace carcassonne {

/// The `count` consecutive seeds that begin with `first`.
struct SeedRange {
  std::uint64_t first = 0;  ///< This is the lowest seed in the range.
  std::uint64_t count = 0;  ///< The range ends just before `first + count`.

  /// Returns true if all members are equal.
  bool operator==(const SeedRange&) const = default;
};

/// The sums over all games for one bot or for one seat.
struct Standing {
  /// A win is counted in this many parts, which any number of winners can share evenly.
  static constexpr int parts_of_a_win = 60;

  std::int64_t wins = 0;               ///< The number of games won alone.
  std::int64_t shared_wins = 0;        ///< The number of games tied for first place.
  std::int64_t win_parts = 0;          ///< The parts of a win from both kinds of game.
  std::int64_t score = 0;              ///< The sum of the final scores.
  std::int64_t squared_score = 0;      ///< The sum of the squares of the final scores.
  std::vector<std::int64_t> points{};  ///< The sum of the points from each Source, by its index.
  /// The sum over the seeds of the square of the win parts from all games of a seed.
  std::int64_t squared_seed_win_parts = 0;
  /// The sum over the seeds of the square of the total score from all games of a seed.
  std::int64_t squared_seed_score = 0;

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Standing&) const = default;
};

/// A game that is over, and who sat where in it.
struct FinishedGame {
  const State* end = nullptr;  ///< The final position, which is not owned.
  int first_bot = 0;           ///< The bot in seat 0. The next bots had the next seats.
};

/// Sums over games. They are whole numbers, so the order of adding makes no difference.
/// Games of one seed share their draws, so the intervals take each seed as one sample.
struct Tally {
  std::int64_t games = 0;         ///< The number of games.
  std::int64_t seeds = 0;         ///< The number of seeds, which each gave equally many games.
  std::int64_t tiles = 0;         ///< The number of tiles placed, without the start tiles.
  std::int64_t discards = 0;      ///< The number of tiles that fitted nowhere.
  std::int64_t double_turns = 0;  ///< The number of double turns taken.
  std::vector<Standing> bots{};   ///< The sums for each bot, in the order of Simulation::bots.
  std::vector<Standing> seats{};  ///< The sums for each seat, in the order of play.
  /// For each Source, the number of games that would have had other winners without its points.
  std::vector<std::int64_t> decided_by{};

  /// Returns a tally of no games, with room for the players and the sources of `ruleset`.
  static Tally empty(const Ruleset& ruleset);
  /// Adds all the games that were played with one seed. Throws a UsageError if there are none, or
  /// if one has other players or sources than the tally.
  void add_seed(std::span<const FinishedGame> games_of_seed);
  /// Adds a tally of other seeds. Throws a UsageError if it has other players or sources, and a
  /// LimitError if a sum overflows.
  void add(const Tally& other);

  /// Returns `sum` divided by the number of games, or 0 if there are none.
  double per_game(std::int64_t sum) const;
  /// Returns the share of the games that were won, where a win shared among n counts as 1/n.
  double win_rate(const Standing& standing) const;
  /// Returns the 95% interval of win_rate().
  Interval win_rate_interval(const Standing& standing) const;
  /// Returns the 95% interval of the mean final score, which is infinite for fewer than two seeds.
  Interval mean_score_interval(const Standing& standing) const;
  /// Returns an interval of at least 95% for the share of the games that `count` of them make.
  Interval share_interval(std::int64_t count) const;
  /// Returns the first seat's win rate less an even share.
  double first_player_advantage() const;

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Tally&) const = default;
};

/// What a Measure of a balance report tells.
enum class MeasureKind : std::uint8_t {
  win_rate,         ///< The share of the games that one bot won.
  mean_score,       ///< One bot's final score.
  seat_win_rate,    ///< The share of the games that one seat won.
  seat_mean_score,  ///< One seat's final score.
  winning_margin,   ///< The highest final score less the next, which is 0 in a tie.
  double_turns,     ///< The double turns taken in a game.
  discards,         ///< The tiles that fitted nowhere in a game.
  points,           ///< A player's points from one source.
  decided_by,       ///< The share of the games whose winners one source's points changed.
  tokens_held,      ///< How many tokens of one kind a player holds at the end.
  bonus_paid,       ///< The share of the games in which a token's majority bonus was paid.
  bonus_shared,     ///< The share of the games in which several players got a token's bonus.
  bonus_decides,    ///< The share of the games whose winners a token's bonus changed.
  /// What drawing one kind of tile, and not another from the bag, adds to the drawer's final lead
  /// over the mean of the other players.
  tile_worth,
};

/// Returns the kind's name as it is spelt above, which is also its name in JSON and CSV.
std::string_view name_of(MeasureKind kind);
/// Returns true if measures of that kind are shares of the games, from 0 to 1.
bool is_share(MeasureKind kind);

/// One line of a balance report. Each seed gives one sample for each set-up, and one of their
/// difference. The intervals are at 95% or more, and endless for fewer than two seeds.
struct Measure {
  /// The samples are counted in this many parts of a win, a point or a token.
  static constexpr int parts = Standing::parts_of_a_win;

  /// This says what is measured, and so whether `name` or `number` applies.
  MeasureKind kind{};
  std::string name{};           ///< The source, token or tile, if the measure is of one.
  std::optional<int> number{};  ///< The bot or the seat, if the measure is of one.

  std::array<SampleSums, 2> samples{};  ///< For each set-up, the totals of the seeds' games.
  std::array<std::int64_t, 2> cases{};  ///< For each, the games, players or draws in those totals.
  SampleSums differences{};             ///< Each seed's second total less its first.
  /// For each set-up, the sums over the seeds of its cases times each of these: the first total,
  /// the second total, the first cases and the second cases.
  std::array<std::array<std::int64_t, 4>, 2> case_products{};

  /// Adds what one seed gave in each set-up, which is nothing in one that was not played. Throws a
  /// LimitError if a sum overflows.
  void add_seed(std::array<std::int64_t, 2> totals, std::array<std::int64_t, 2> seed_cases);

  /// Returns the value in the first set-up, or nothing if that never had such a token, source or
  /// draw.
  std::optional<Estimate> value() const;
  /// Returns the same for the set-up Simulation::versus.
  std::optional<Estimate> versus_value() const;
  /// Returns versus_value() less value() with a paired interval, or nothing if either is missing.
  std::optional<Estimate> difference() const;

  /// Returns true if all members are equal.
  bool operator==(const Measure&) const = default;
};

/// A balance report on one set-up, or on two that were played with the same seeds.
struct Balance {
  std::optional<Config> versus{};   ///< The rules of the second set-up, if there is one.
  std::vector<Measure> measures{};  ///< By kind, and within a kind in the order of the rulesets.

  /// Returns the measure of that kind for a case-insensitive name, or for a bot or a seat. Throws
  /// a UsageError if the report has none.
  const Measure& at(MeasureKind kind, std::string_view name = {},
                    std::optional<int> number = std::nullopt) const;
  /// Adds a report on other seeds. Throws an InputError if its second set-up or its measures
  /// differ, and a LimitError if a sum overflows.
  void add(const Balance& other);

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Balance&) const = default;
};

/// The bot to use for a balance report unless there is a reason for another. Random players do not
/// go after points, so they misjudge what a rule is worth.
inline constexpr std::string_view balance_bot = "greedy";

/// What simulate() is to play. Its callbacks are called by one thread at a time, in the order of
/// the games, and an exception from one ends the run.
struct Simulation {
  /// A player of the caller's own. It gets the position and the moves that led there, and returns a
  /// legal move, or else the run ends with a UsageError. Several threads may call it at once.
  using OwnBot = std::function<Move(const State&, std::span<const Move> moves, Random&)>;

  /// A name for make_bot() for each player.
  std::vector<std::string> bots{};
  /// The seeds to play. A seed gives the draws, the bots' random numbers and who sits where.
  SeedRange seeds{};
  /// If true, each seed is played once for every rotation of the seats, and otherwise just once.
  bool swap_seats = false;
  /// The number of threads to play on, counting the caller's.
  int threads = 1;

  /// If set, this gets the games' records, with expectations, as whole lines of a .jsonl file.
  std::function<void(std::string_view lines)> on_records{};
  /// If set, this gets the number of games played so far.
  std::function<void(std::int64_t games)> on_progress{};
  /// Once this is true the run ends, with a result for the seeds up to the first unfinished one.
  const std::atomic<bool>* stop = nullptr;

  /// If true, the result has a balance report.
  bool balance = false;
  /// If set, each seed is also played under these rules, with the same bots in the same seats, and
  /// the result has a balance report that compares the two set-ups.
  std::shared_ptr<const Ruleset> versus{};

  /// Each of these that is set plays for the entry of `bots` at its index, which may be any name.
  std::vector<OwnBot> own_bots{};
};

/// What came of one run, or of several that were merged.
struct SimulationResult {
  Config config{};                     ///< The rules that the games were played under.
  std::vector<std::string> bots{};     ///< The bots' names, in lower case.
  bool swap_seats = false;             ///< Whether each seed was played in every rotation.
  std::vector<std::string> sources{};  ///< The name of each Source, by its index.
  std::vector<SeedRange> seeds{};      ///< The seeds played, in ascending ranges that do not touch.
  Tally tally{};                       ///< The sums over the games.
  double seconds = 0;                  ///< The time that playing took, by the wall clock.
  /// The balance report, if one was asked for. `tally` counts only the games of the first set-up.
  std::optional<Balance> balance{};

  /// Returns true if any of the bots plays at random, which makes figures of balance misleading.
  bool has_random_players() const;
  /// Returns `sum` divided by the seconds, or 0 if no time has passed.
  double per_second(std::int64_t sum) const {
    return seconds > 0 ? static_cast<double>(sum) / seconds : 0;
  }
};

/// Plays the games. All of the result but `seconds` is the same for any number of threads, unless a
/// bot goes by the clock. Throws an InputError for an unknown bot, a wrong number of bots, no
/// threads, seeds past the largest, or set-ups for different numbers of players. An Error from a
/// module is passed on with its game's seed.
SimulationResult simulate(const std::shared_ptr<const Ruleset>& ruleset,
                          const Simulation& simulation);

/// Returns the result that one run over the seeds of both would have had, with their seconds added.
/// Throws an InputError if their set-ups differ, or if both played some seed.
SimulationResult merge(SimulationResult first, const SimulationResult& second);

/// Returns the result as the JSON that docs/simulation.md describes.
std::string to_json(const SimulationResult& result);
/// Returns the result as CSV with a header, and one figure in each row. A result with a balance
/// report gives that report, with one measure in each row.
std::string to_csv(const SimulationResult& result);
/// Reads what to_json() wrote, in this release or an earlier one. Throws an InputError that names
/// the place of any fault.
SimulationResult parse_simulation_result(std::string_view text);

}  // namespace carcassonne
