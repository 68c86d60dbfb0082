// One thread's bots and boards.
#pragma once

#include <carcassonne/play/bots.hpp>
#include <carcassonne/simulation.hpp>

#include "simulation/balance_meter.hpp"

namespace carcassonne::detail {

// What came of some seeds in a row.
struct Batch {
  Tally tally;
  std::optional<Balance> balance{};
  std::string records{};
  bool stopped = false;  // before the last of its seeds was played
};

class GameTable {
 public:
  GameTable(const std::shared_ptr<const Ruleset>& ruleset, const Simulation& simulation);

  // What comes of no seeds.
  Batch empty_batch() const;
  // Plays fewer seeds only if the simulation is stopped.
  Batch play(SeedRange seeds);

 private:
  // Kept from game to game, so that a game allocates nothing.
  struct Board {
    State state;
    std::size_t set_up = 0;
    int first_bot = 0;
    std::vector<Move> moves{};  // only for records and the caller's bots
    DrawLedger draws{};         // only for a balance report
  };

  class CallersBot;

  bool stopped() const {
    return simulation_.stop != nullptr && simulation_.stop->load(std::memory_order_relaxed);
  }
  bool play_seed(std::uint64_t seed);
  bool play_game(std::uint64_t seed, Board& board);
  CARCASSONNE_NEVER_INLINE void watch(Board& board, Move move) const;
  void add_seed(std::uint64_t seed, Batch& batch);
  std::string record_line(std::uint64_t seed, const Board& board) const;

  const Simulation& simulation_;
  std::vector<State> starts_;               // one for each set-up
  std::size_t games_a_seed_;                // in each set-up
  std::vector<std::unique_ptr<Bot>> bots_;  // null for "random", whose moves need no call
  std::vector<Board> boards_;               // one for each game of a seed, set-up by set-up
  std::optional<BalanceMeter> meter_;
  bool keeps_moves_;
  const Board* in_play_ = nullptr;
};

}  // namespace carcassonne::detail
