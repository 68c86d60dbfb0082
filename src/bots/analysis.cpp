#include <carcassonne/analysis.hpp>

#include "bots/search/search.hpp"

namespace carcassonne {
namespace {

bool decides_again(State state, Move move) {
  const Player player = state.decider();
  state.apply_unchecked(move);
  return move.kind() == MoveKind::place && state.decider() == player;
}

RatedPlay rated(const State& state, const bots::Estimate& estimate) {
  RatedPlay play{{estimate.candidate.move}, estimate.margin};
  if (estimate.candidate.then && decides_again(state, estimate.candidate.move))
    play.moves.push_back(*estimate.candidate.then);
  return play;
}

// The best play is found first, and then set against the one played on fresh draws. Otherwise the
// luck that made it win the first search would count as the player's loss.
ReviewedPlay review_play(const State& state, bots::Candidate played, const SearchLimits& limits,
                         Random& random) {
  const bots::Estimate found = bots::Search(state, limits, 0.5, random.next()).best(1).front();
  std::vector<bots::Estimate> pair{found};
  if (found.candidate != played) {
    State after = state;
    played.play(after);
    played.margins = bots::Lookahead(after).evaluate(after);
    pair = bots::Search(state, limits, 0.5, random.next())
               .best_among(std::array{played, found.candidate}, 2);
  }
  return {.turn = state.draws(),
          .player = state.decider(),
          .played = rated(state, pair.front().candidate == played ? pair.front() : pair.back()),
          .best = rated(state, pair.front())};
}

}  // namespace

std::vector<RatedPlay> best_plays(const State& state, std::size_t count, const SearchLimits& limits,
                                  std::uint64_t seed) {
  bots::check(limits);
  if (state.over()) throw InputError("the game is over, so there is no move to find");
  if (state.waits_for_chance())
    throw InputError("the game waits for a draw or a roll, not for a player");
  std::vector<RatedPlay> plays;
  // At least two, since a search spends no playouts on a single candidate.
  for (const bots::Estimate& estimate :
       bots::Search(state, limits, 1, seed).best(std::max<std::size_t>(count, 2)))
    if (plays.size() < count) plays.push_back(rated(state, estimate));
  return plays;
}

std::vector<ReviewedPlay> review_game(const Game& game, const SearchLimits& limits,
                                      std::uint64_t seed) {
  bots::check(limits);
  const std::span<const Move> moves = game.moves();
  std::vector<ReviewedPlay> plays;
  Random random(seed);
  State state(game.state().shared_ruleset());
  for (std::size_t next = 0; next < moves.size();) {
    const std::size_t first = next++;
    bots::Candidate played{moves[first]};
    const auto is_interrupted = [&] {
      return next < moves.size() && moves[next].is_interruption() &&
             decides_again(state, played.move);
    };
    if (!played.move.is_chance() && !played.move.is_interruption() && !is_interrupted()) {
      if (decides_again(state, played.move)) {
        if (next == moves.size()) break;
        played.then = moves[next++];
      }
      ReviewedPlay play = review_play(state, played, limits, random);
      if (limits.stop && limits.stop()) break;
      play.first_move = first;
      plays.push_back(std::move(play));
    }
    played.play(state);
  }
  bots::rank(plays, [](const ReviewedPlay& play) { return play.loss(); });
  return plays;
}

}  // namespace carcassonne
