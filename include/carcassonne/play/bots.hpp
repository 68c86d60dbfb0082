// Players that the library brings along. A bot sees a State, and so never the draw order.
#pragma once

#include <carcassonne/rules.hpp>

#include <chrono>
#include <functional>

namespace carcassonne {

/// A computer player. One bot may play any number of games, but on only one thread at a time.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// Returns a legal move for state.decider(), or a random one if the state waits for chance. All
  /// of the bot's randomness comes from `random`. Throws an Error if the game is over.
  virtual Move choose(const State& state, Random& random) = 0;
};

/// How long a search goes on.
struct SearchLimits {
  /// A search refuses more threads than this.
  static constexpr int most_threads = 256;

  /// A limit in playouts gives the same result on every run, with any number of threads.
  int playouts = 1000;
  /// If this is not 0, the search goes by the clock and ignores `playouts`.
  int milliseconds = 0;
  /// The playouts are shared among this many threads. A build without threads uses one.
  int threads = 1;
  /// This is asked often, on the calling thread. Once it returns true, the search gives its best
  /// move so far.
  std::function<bool()> stop{};
};

/// Reads playouts such as "500" or a time such as "100ms" or "2s", which a number of threads may
/// follow, as in "100ms:4". Throws InputError for any other text.
SearchLimits parse_search_limits(std::string_view text);

/// Reads a time such as "500ms" or "10s". Throws InputError for any other text.
std::chrono::milliseconds parse_duration(std::string_view text);

/// These bots are meant as opponents for people, and are listed from the weakest. They answer at
/// once, and vary their play.
inline constexpr std::array<std::string_view, 3> bot_levels{"easy", "medium", "hard"};

/// Returns the bot named "random", "greedy", one of bot_levels, or "mcts:" followed by search
/// limits, whose `stop` is the one given here. Names are case-insensitive. Throws InputError for
/// any other name.
std::unique_ptr<Bot> make_bot(std::string_view name, std::function<bool()> stop = {});

/// Returns a bot that searches within the limits, which cover a placement and the action after it
/// together. Throws InputError if the limits are out of range.
std::unique_ptr<Bot> make_search_bot(SearchLimits limits);

}  // namespace carcassonne
