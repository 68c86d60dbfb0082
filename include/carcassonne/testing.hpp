// Tests that any module or tile set gets for free. They need no test framework.
#pragma once

#include <carcassonne/play/record.hpp>
#include <carcassonne/rules.hpp>

#include <functional>

namespace carcassonne::testing {

/// How closely each game is checked. A seed gives the same moves at every depth.
enum class Depth : std::uint8_t {
  light,    ///< Each move is checked as it is applied, and the audit runs twice in a game.
  sampled,  ///< Determinism, order, events and previews are checked always, the rest 1 in 32 times.
  full,     ///< Every check runs after every move.
};

/// Which games check() plays.
struct Plan {
  Config config{};                             ///< This is in every game, but for its `players`.
  std::vector<int> players{1, 2, 3, 4, 5, 6};  ///< The games take these numbers of players in turn.
  /// If this is set, the games go round the config alone, with each other expansion of the catalog,
  /// with as many as can be played together, and with some. In every other round the options vary
  /// too. An empty config gets only random mixes.
  bool vary = true;
  std::vector<std::string> without{};  ///< These expansions are never mixed in.

  std::int64_t games = 40;    ///< This many games are played, unless one fails.
  std::uint64_t seed = 0;     ///< This is the first game's seed, and the others count up from it.
  Depth depth = Depth::full;  ///< This applies to every game.
  int threads = 1;            ///< The report is the same on any number of threads.
  /// This is called with the number of games passed so far, by one thread at a time.
  std::function<void(std::int64_t games)> on_progress{};
};

/// A check that failed, with two ways to meet it again.
struct Fault {
  std::string check;       ///< This names the check, such as "audit" or "determinism".
  std::string message;     ///< This gives the cause in words.
  std::uint64_t seed = 0;  ///< The same plan fails again with this seed and one game.
  Record record{};         ///< This is the shortest game found in which recheck() meets the fault.
};

/// The outcome of check() or recheck().
struct [[nodiscard]] Report {
  std::int64_t games = 0;        ///< This many games passed before the first that failed.
  std::optional<Fault> fault{};  ///< This is empty if all games passed.
  /// If all games passed, these name tiles that look mistaken, choices that no game tried, and
  /// expansions that cannot be played with the plan's config.
  std::vector<std::string> warnings{};

  /// Returns true if no game failed. Warnings do not count.
  bool passed() const { return !fault; }
};

/// Plays seeded random games until one fails a check. Whatever a hook throws becomes the report's
/// fault. Throws as Ruleset::make() does for the plan's own config, and InputError for a plan with
/// no games, no number of players, or threads outside 1 to 1024.
Report check(const Plan& plan, const Catalog& catalog = bundled_expansions());

/// Runs check() with the module M added to the catalog and to the plan's config.
template <class M>
Report check_module(Plan plan = {}, const Catalog& others = bundled_expansions()) {
  plan.config.expansions.emplace_back(M::name);
  return check(plan, others.with<M>());
}

/// Runs every check after every move of the record, and plays on at random to the end of its last
/// tile. Throws as to_game() does if the record cannot be loaded.
Report recheck(const Record& record, const Catalog& catalog = bundled_expansions());

/// Returns the catalog's names in their order, without each one that conflicts with those before it
/// or would take them past a limit. The result can be played in one game.
std::vector<std::string> compatible_expansions(const Catalog& catalog = bundled_expansions());

/// Returns the keys, in order, that the ruleset's catalogs lack in a language: those of all that
/// its modules declare, and of the words that they pass to the engine in some random games.
std::vector<std::string> missing_texts(const std::shared_ptr<const Ruleset>& ruleset,
                                       std::string_view language = "en", int games = 3);

/// Returns "36 games passed" and the warnings, or the fault with its seed and record. The text ends
/// with a line break.
std::string to_string(const Report& report);

}  // namespace carcassonne::testing
