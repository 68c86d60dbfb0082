// Tries each way to make the pending decision, follows the questions and dice that come after it,
// and evaluates where they lead.
#pragma once

#include <memory>
#include <optional>

#include "bots/eval/evaluator.hpp"
#include "bots/search/deadline.hpp"
#include "bots/search/win_chance.hpp"

namespace carcassonne::bots {

// A move, and for a placement the same player's decision after it.
struct Candidate {
  Move move;
  std::optional<Move> then{};
  ByPlayer margins{};      // as evaluated afterwards, with the modules' hints
  float lead = 0;          // WinChance::lead() of those, for the player who decides
  bool has_chain = false;  // questions or dice follow
  bool ends_game = false;

  bool operator==(const Candidate& other) const { return move == other.move && then == other.then; }
};

// Returns the indexes of the values from the highest down, with equal values in their old order.
std::vector<int> ranking(const std::vector<float>& values);

// How likely a legal draw or roll is, beside the others.
int weight_of_chance(const State& state, Move move);

// Makes a legal move, and adds what its module hints that it is worth to the margins in `hints`.
void apply_with_hint(State& state, Move move, ByPlayer& hints);

// It serves one Ruleset, on one thread. Once the deadline has passed, its answers are legal but
// leave moves out.
class Lookahead {
 public:
  explicit Lookahead(const State& any, Weights weights = fitted_weights());

  bool serves(const State& state) const { return &state.ruleset() == &placed_.ruleset(); }
  Evaluator& evaluator() { return evaluator_; }

  // Returns the candidates of the player who must decide, at least one, from the highest lead down.
  // The list is valid until the next call. This makes `state` the root.
  const std::vector<Candidate>& candidates(const State& state, Deadline deadline = {});
  // Evaluates any candidate of the root as carefully as the best, right after candidates().
  void rate_in_depth(const State& state, Candidate& candidate);

  // The calls below are quicker and less careful, for playouts.

  void set_root(const State& state, Deadline deadline);
  // Turns to a position that follows from the root.
  void go_to(const State& state);
  // Returns the best candidate that starts with this move, in the position last gone to.
  const Candidate& best_with(const State& state, Move move);
  bool is_out_of_time() const { return out_of_time_; }

 private:
  // Room for one level of the search through a chain of questions.
  struct Level {
    State state;
    std::vector<Move> moves{};
  };

  // A question that a placement brings whichever piece is put. Its chain is followed only once.
  struct CommonChain {
    ChoiceKind question = ChoiceKind::none;
    ByPlayer change{};
  };

  // One way in which the answers may share out the next tiles.
  struct Allotment {
    std::uint64_t hash;
    ByPlayer change;  // in the margins, once those tiles are played
  };

  void add_candidates(const State& state, Move move);
  void add_actions(Candidate placement, Player player);
  void follow_best_chains(const State& state);
  void rate(const State& before, Candidate& candidate, Player player, int budget,
            CommonChain* common = nullptr);
  ByPlayer follow_chain(const State& state, int budget, std::size_t depth);
  ByPlayer gain_from_allotment(const State& state, const ByPlayer& margins, std::size_t depth);
  ByPlayer play_fixed_tiles(const State& from, std::size_t depth);
  bool chain_goes_on(const State& state) const;
  Level& level(std::size_t depth);
  void sort_candidates();

  Evaluator evaluator_;
  WinChance win_chance_;
  Deadline deadline_;
  bool out_of_time_ = false;
  int unclocked_tiles_ = 0;  // the sizes of the boards evaluated since the clock was read
  bool at_root_ = false;
  bool weighs_allotments_ = false;
  int draws_before_tile_ = -1;  // set while deciding what comes before a draw

  State placed_;
  std::vector<std::unique_ptr<Level>> levels_;
  std::vector<Move> moves_;
  std::vector<Move> actions_;
  std::vector<Move> best_distant_actions_;
  std::vector<Candidate> candidates_;
  std::vector<Allotment> allotments_;
};

}  // namespace carcassonne::bots
