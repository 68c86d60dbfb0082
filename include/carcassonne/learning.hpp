// Positions as arrays of numbers and moves as integers, for machine learning with any ruleset.
// docs/learning.md describes the layout.
#pragma once

#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/deck.hpp>

namespace carcassonne {
class Crew;
}

/// Observations, actions and batches of games.
namespace carcassonne::learning {

/// The version of the layout. It rises when an observation or an action of some ruleset changes its
/// place or its meaning.
inline constexpr int layout_version = 1;

/// A named part of an observation, or of the range of actions.
struct Block {
  std::string name;          ///< The manual describes the block under this name.
  int offset = 0;            ///< The block starts at this index.
  std::vector<int> shape{};  ///< These are its dimensions, of which the last varies fastest.
};

/// A legal move with its number.
struct Action {
  int number = 0;  ///< This is its index in a mask.
  Move move{};     ///< This belongs to the state that the action was listed for.
};

/// The observations and the actions of one ruleset. Their sizes follow from the ruleset and have
/// room for its largest board, whatever shape that takes. Any number of threads may share one.
class Encoding {
 public:
  /// Works out the layout. Throws UsageError if the ruleset is null, and LimitError if its board
  /// can have more segments than an observation can number, which is 32,767.
  explicit Encoding(std::shared_ptr<const Ruleset> ruleset);

  /// Returns the ruleset.
  const std::shared_ptr<const Ruleset>& ruleset() const { return ruleset_; }
  /// Returns the number of values in an observation.
  int observation_size() const { return observation_size_; }
  /// Returns the parts of an observation, in the order of their offsets.
  const std::vector<Block>& observation_blocks() const { return observation_blocks_; }
  /// Returns the number of actions. They are numbered from 0.
  int action_count() const { return action_count_; }
  /// Returns the parts of the range of actions, in the order of their offsets.
  const std::vector<Block>& action_blocks() const { return action_blocks_; }

  /// Writes the position as `observer` sees it, with the players counted from that seat. Throws
  /// UsageError for a state of other rules, a player who is not in the game, or a span whose size
  /// is not observation_size().
  void observe(const State& state, Player observer, std::span<std::int16_t> observation) const;

  /// Replaces the list with one action for each legal move, in the order of State::legal_moves().
  /// It is empty if no player is to decide. Throws UsageError for a state of other rules, and
  /// LimitError if more moves need a spare action than there are.
  void legal_actions(const State& state, std::vector<Action>& actions) const;

  /// Makes the mask true for these actions and false for all others. Throws UsageError if its size
  /// is not action_count(), or if an action lies outside it.
  void write_mask(std::span<const Action> actions, std::span<bool> mask) const;

 private:
  void lay_out_observation();
  void lay_out_actions();
  void require_own(const State& state) const;
  int number_of(const State& state, Move move) const;
  int number_within_choice(const State& state, Move move) const;

  std::shared_ptr<const Ruleset> ruleset_;
  std::vector<Block> observation_blocks_;
  std::vector<Block> action_blocks_;
  std::vector<int> choice_offsets_;  // by ChoiceKind
  // By kind of tile and then by rotation: the ports of each segment.
  std::vector<std::array<std::int16_t, limits::segments_per_tile>> tile_ports_;
  int observation_size_ = 0;
  int action_count_ = 0;
  int first_spare_ = 0;
};

/// Which games a GameBatch plays.
struct BatchOptions {
  /// A batch refuses more threads than this.
  static constexpr int most_threads = 256;

  int games = 1;  ///< This many games are in play at any time.
  /// Row i plays the seeds `seed + i`, `seed + i + games`, and so on.
  std::uint64_t seed = 0;
  int threads = 1;  ///< The results are the same on any number of threads.
  /// If this names a bot, the caller plays the seat `seed % players` of each game and the bot plays
  /// the others. If it is empty, the caller plays every seat.
  std::string opponent{};
};

/// The caller's memory, which a GameBatch fills. Each span has one row for each game.
struct BatchArrays {
  std::span<std::int16_t> observations;  ///< Each row is the position as its decider sees it.
  std::span<bool> masks;                 ///< Each row is true for the decider's legal actions.
  std::span<std::int32_t> seats;         ///< This holds the decider.
  std::span<bool> ended;  ///< This is true if the step ended a game, and the row shows the next.
  /// Each row has the scores after the step, which are final if it ended the game. The first is
  /// that of the player who made the step, and the others follow in the order of play.
  std::span<std::int32_t> scores;
  /// Each row has the players' shares of the win in that order, or zeros if the game goes on.
  std::span<float> wins;
};

/// Many games that advance together by one decision each. A game that ends is replaced at once.
/// Use one batch from one thread at a time.
class GameBatch {
 public:
  /// Prepares the games, which reset() starts. Throws InputError for an unknown bot, no games, or
  /// threads outside 1 to `most_threads`.
  GameBatch(Encoding encoding, BatchOptions options);
  GameBatch(const GameBatch&) = delete;
  GameBatch& operator=(const GameBatch&) = delete;
  ~GameBatch();

  /// Returns the layout of the observations and the actions.
  const Encoding& encoding() const { return encoding_; }
  /// Returns the number of games.
  int size() const { return options_.games; }
  /// Returns the position in one row. Throws UsageError if there is no such row.
  const State& state(int row) const;

  /// Starts every row again at its first seed, and fills the arrays. Throws as step() does.
  void reset(const BatchArrays& arrays, const std::function<bool()>& stop = {});

  /// Plays one action in each game, then chance and the opponent, and fills the arrays.
  ///
  /// It throws UsageError and changes nothing if a span has the wrong size, an action is not legal,
  /// or the batch needs a reset(). It needs one at first, after any other exception, and after
  /// `stop` has returned true, which ends the call early. Any of the threads may call `stop`.
  void step(std::span<const std::int64_t> actions, const BatchArrays& arrays,
            const std::function<bool()>& stop = {});

 private:
  struct Row;
  struct Worker;

  void require_sizes(const BatchArrays& arrays) const;
  void look_up(std::span<const std::int64_t> actions);
  void share_out(const std::function<void(int first, int end, Worker&)>& work);
  void for_each_row(const std::function<bool()>& stop,
                    const std::function<void(int row, Worker&)>& work);
  bool stopped() const;
  void start(Row& row, std::uint64_t seed, Worker& worker) const;
  void advance(Row& row, Worker& worker) const;
  void report_outcome(int row, Player player, const BatchArrays& arrays) const;
  void report_position(int row, const BatchArrays& arrays);

  Encoding encoding_;
  BatchOptions options_;
  State start_;
  std::vector<Row> rows_;
  std::vector<Worker> workers_;
  std::unique_ptr<Crew> crew_;
  std::function<bool()> stop_;  // of the call that is running
  bool needs_reset_ = true;
};

}  // namespace carcassonne::learning
