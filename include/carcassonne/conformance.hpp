// Checking an engine, ours or any other, against the expectations of a record. The headers in
// conformance/ read files of cases, run them as a suite and write reports.
#pragma once

#include <carcassonne/play/replay.hpp>
#include <carcassonne/ruleset_cache.hpp>

namespace carcassonne {

/// What an engine says of one entry, under the names that expectations use.
struct Observation {
  Expectation seen{};     ///< Its `illegal` is true if the engine refused the entry.
  std::string refusal{};  ///< This is the engine's reason, if it refused the entry.
};

/// Thrown when the caller's `stop` function has ended a run. It is no Error, so it fails no case.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// A call of an Engine's member that is still to come.
struct PlannedCall {
  /// Each value stands for the member of Engine that has its name.
  enum class Kind : std::uint8_t { play, inspect, finish };
  Kind kind = Kind::play;        ///< This names the member.
  const Entry* entry = nullptr;  ///< This is the argument of play(), and null for the others.

  /// Two calls are equal if they have the same kind and the very same entry.
  bool operator==(const PlannedCall&) const = default;
};

/// A rules engine under test. It throws an Error when it cannot answer, which fails the case.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Names something that the engine would need in order to play the record, such as an expansion
  /// or an option, or returns nothing if it can play it.
  virtual std::optional<std::string> lacks(const Record& /*record*/) { return std::nullopt; }

  /// Returns true if the engine gives the value that cases expect under that key. Others are not
  /// checked, and an engine that does not report "illegal" is sent no illegal entry. By default it
  /// reports all but "reason", "over", "points", "pieces", "figures" and "markers".
  virtual bool reports(std::string_view key);
  /// Returns the engine's own tiles for that game, with the start tiles among their copies, or
  /// nothing if it does not describe them.
  virtual std::optional<std::vector<TileSet::Tile>> tiles(const Config& /*config*/) {
    return std::nullopt;
  }

  /// Starts a new game, in which the entries supply every draw.
  virtual void start(const Config& config) = 0;
  /// Tells the engine which calls will follow start(), so that a distant one can work ahead. The
  /// caller makes exactly these calls until the next start() or tiles(), but may stop early.
  virtual void plan(std::span<const PlannedCall> /*calls*/) {}
  /// Plays all of the entry, or refuses it and changes nothing. It must not read `entry.expect`.
  virtual Observation play(const Entry& entry) = 0;
  /// Returns the result of final scoring in the present position, and leaves that position as it
  /// is.
  virtual FinalExpectation finish() = 0;
  /// Returns what the present position holds. It is called only for keys that the engine reports.
  virtual PositionFacts inspect() { return {}; }
};

/// This library as an Engine. Before the first start(), its other members throw UsageError.
class OwnEngine : public Engine {
 public:
  /// Makes an engine that plays the catalog's expansions.
  explicit OwnEngine(Catalog catalog = bundled_expansions()) : rulesets_(std::move(catalog)) {}

  /// Returns true, since this library gives every value.
  bool reports(std::string_view /*key*/) override { return true; }
  /// Returns the tiles of the game's ruleset. Throws as Ruleset::make() does.
  std::optional<std::vector<TileSet::Tile>> tiles(const Config& config) override;

  /// Starts a new game, reusing the ruleset of a recent one. Throws as Ruleset::make() does.
  void start(const Config& config) override { start(rulesets_.get(config)); }
  /// Starts a new game under a ruleset that is already made. Throws UsageError if it is null.
  void start(std::shared_ptr<const Ruleset> ruleset);
  /// Plays the entry as play_entry() does, and reports all but the facts of inspect().
  Observation play(const Entry& entry) override;
  /// Returns the final scores, the winners, the tokens and the points, as if the game ended now.
  FinalExpectation finish() override;
  /// Returns all facts of the present position.
  PositionFacts inspect() override;

  /// Returns the game that is being played. The reference is valid until the next start().
  const Game& game() const;

 private:
  void require_started() const;

  RulesetCache rulesets_;
  std::optional<Replay> replay_;
};

/// Why a case failed. The last three members are empty unless an expectation did not hold.
struct Failure {
  std::optional<std::size_t> entry;  ///< This indexes `turns`, and is empty for the whole record.
  std::string message;               ///< This gives the cause in words.

  std::string key{};       ///< This names the expectation, such as "scores" or "tokens.honey".
  std::string expected{};  ///< This is the record's value, as JSON.
  std::string actual{};    ///< This is the engine's value, as JSON.
};

/// Plays the record on the engine, and returns the first expectation that does not hold or the
/// Error that kept it from being checked. Returns nothing if the record passes. An entry that is
/// marked illegal fails if it holds a name that none of the catalog's expansions knows.
std::optional<Failure> check_record(const Record& record, Engine& engine,
                                    const Catalog& catalog = bundled_expansions());
/// Checks the record on this library, with a ruleset that was made from the record's config.
/// Throws UsageError if the ruleset is null.
std::optional<Failure> check_record(const Record& record,
                                    const std::shared_ptr<const Ruleset>& ruleset);

/// Returns a few words for the kind of mistake behind a failure, such as "final scoring of: road".
/// Failures with the same words probably come from one bug.
std::string likely_cause(const Record& record, const Failure& failure,
                         const Catalog& catalog = bundled_expansions());

/// Matches an engine's tiles to those of the ruleset by their shapes, whatever their ids and
/// rotations are, and returns a sentence for each difference that remains.
std::vector<std::string> tile_differences(const Ruleset& ruleset,
                                          const std::vector<TileSet::Tile>& tiles);

/// A conformance case that this library passes and another engine fails.
struct Disagreement {
  Record record;    ///< Its expected values are this library's.
  Failure failure;  ///< This is how the other engine fails it.
};

/// Plays the random game of that seed on this library and on the other engine, and returns the game
/// up to their first disagreement, if there is one. The game includes illegal entries, and undos
/// and reloads if the other engine supports them, and stops at the rim of a bounded board. Throws
/// as Ruleset::make() does.
std::optional<Disagreement> compare_game(Engine& other, const Config& config, std::uint64_t seed,
                                         const Catalog& catalog = bundled_expansions());

/// Replaces the case by ever shorter ones that fail on the same key, for at most that many seconds.
/// If the engine throws Interrupted, the disagreement holds the shortest case found so far.
void shrink(Disagreement& disagreement, Engine& other, double seconds = 60,
            const Catalog& catalog = bundled_expansions());

}  // namespace carcassonne
