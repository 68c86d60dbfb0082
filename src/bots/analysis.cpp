#include <carcassonne/analysis.hpp>

#include "bots/search/search.hpp"

namespace carcassonne {

std::vector<RatedPlay> best_plays(const State& state, std::size_t count, const SearchLimits& limits,
                                  std::uint64_t seed) {
  bots::check(limits);
  if (state.over()) throw InputError("the game is over, so there is no move to find");
  if (state.waits_for_chance())
    throw InputError("the game waits for a draw or a roll, not for a player");
  const bots::Budget budget(limits, 1);
  bots::Search search(state);
  // At least two, since a search spends no playouts on a single candidate.
  const auto candidates = search.shortlist(state, std::max<std::size_t>(count, 2), budget);
  std::vector<RatedPlay> plays;
  for (const bots::Estimate& estimate :
       search.best_among(state, candidates, count, bots::Goal::margin, budget, seed))
    plays.push_back(bots::rated(state, estimate));
  return plays;
}

}  // namespace carcassonne
