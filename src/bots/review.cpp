#include <carcassonne/analysis.hpp>

#include "bots/search/search.hpp"

namespace carcassonne {
namespace {

bool is_decision(Move move) { return !move.is_chance() && !move.is_interruption(); }

}  // namespace

struct Review::Work {
  struct Play {
    std::size_t first_move;
    bots::Candidate moves;
  };

  Work(const Game& game, SearchLimits each_play, std::chrono::milliseconds whole_game,
       std::uint64_t first_seed);
  ReviewedPlay review(const Play& play, bots::Deadline deadline);

  std::vector<Move> moves;
  SearchLimits limits;
  bots::Clock::duration share{};    // of the budget, for each play
  bots::Clock::duration unspent{};  // of the shares of the plays so far, which may be negative
  std::uint64_t seed;
  std::vector<Play> plays;
  std::size_t position = 0;
  State state;
  std::size_t moves_applied = 0;  // to `state`
  bots::Search search;
};

Review::Work::Work(const Game& game, SearchLimits each_play, std::chrono::milliseconds whole_game,
                   std::uint64_t first_seed)
    : moves(game.moves().begin(), game.moves().end()),
      limits(std::move(each_play)),
      seed(first_seed),
      state(game.state().shared_ruleset()),
      search(state) {
  State replayed = state;
  for (std::size_t next = 0; next < moves.size();) {
    Play play{next, {moves[next]}};
    const Player player = replayed.decider();
    replayed.apply_unchecked(moves[next++]);
    if (play.moves.move.kind() == MoveKind::place && replayed.decider() == player) {
      if (next == moves.size() || !is_decision(moves[next])) continue;
      play.moves.then = moves[next];
      replayed.apply_unchecked(moves[next++]);
    }
    if (is_decision(play.moves.move)) plays.push_back(play);
  }
  share = bots::Clock::duration(whole_game) / std::max<std::ptrdiff_t>(std::ssize(plays), 1);
}

// The best play is found first, and then set against the one played on fresh draws. Otherwise the
// luck that made it win the first search would count as the player's loss.
ReviewedPlay Review::Work::review(const Play& play, bots::Deadline deadline) {
  const auto half_budget = [&](bots::Clock::time_point end) {
    bots::Budget budget(limits, 0.5);
    budget.deadline.time = std::min(budget.deadline.time, end);
    return budget;
  };
  const bots::Clock::time_point now = bots::Clock::now();
  const bots::Budget finding =
      half_budget(deadline.is_set() ? now + (deadline.time - now) / 2 : deadline.time);
  Random random(seed, play.first_move);

  const std::vector<bots::Candidate> candidates = search.shortlist(state, 1, finding);
  std::array pair{play.moves, play.moves};
  search.lookahead().rate_in_depth(state, pair[0]);
  std::vector<bots::Estimate> estimates =
      search.best_among(state, candidates, 1, bots::Goal::margin, finding, random.next());
  pair[1] = estimates.front().candidate;
  double error = 0;
  if (pair[1] != pair[0]) {
    estimates = search.best_among(state, pair, 2, bots::Goal::margin, half_budget(deadline.time),
                                  random.next());
    error = search.error_of_difference();
  }

  const bots::Estimate& played =
      estimates.front().candidate == pair[0] ? estimates.front() : estimates.back();
  const Player player = state.decider();
  const bool better_found = estimates.front().margins[player] > played.margins[player];
  return {.first_move = play.first_move,
          .turn = state.draws(),
          .player = player,
          .played = bots::rated(state, played),
          .best = bots::rated(state, better_found ? estimates.front() : played),
          .error = error,
          .leads = {played.margins.begin(), played.margins.begin() + state.players()}};
}

Review::Review(const Game& game, SearchLimits limits, std::chrono::milliseconds budget,
               std::uint64_t seed) {
  bots::check(limits);
  if (budget.count() < 0) throw InputError("a review's budget cannot be negative");
  work_ = std::make_unique<Work>(game, std::move(limits), budget, seed);
}

Review::~Review() = default;

std::size_t Review::size() const { return work_->plays.size(); }

std::size_t Review::position() const { return work_->position; }

void Review::skip_to(std::size_t play) { work_->position = std::clamp(play, position(), size()); }

std::optional<ReviewedPlay> Review::next() {
  Work& work = *work_;
  if (work.position == size()) return std::nullopt;
  const Work::Play& play = work.plays[work.position];
  while (work.moves_applied < play.first_move)
    work.state.apply_unchecked(work.moves[work.moves_applied++]);

  bots::Deadline deadline;
  if (work.share.count() > 0) deadline.time = bots::Clock::now() + work.share + work.unspent;
  ReviewedPlay reviewed = work.review(play, deadline);
  if (work.limits.stop && work.limits.stop()) return std::nullopt;
  if (deadline.is_set()) work.unspent = deadline.time - bots::Clock::now();
  ++work.position;
  // On a huge board, even one evaluation of each play may take longer than its share.
  const bots::Clock::duration most_overrun = work.share * std::ssize(work.plays) / 10;
  for (; work.unspent < -most_overrun && work.position < size(); ++work.position)
    work.unspent += work.share;
  return reviewed;
}

void sort_by_loss(std::vector<ReviewedPlay>& plays) {
  std::vector<float> losses(plays.size());
  std::ranges::transform(plays, losses.begin(),
                         [](const ReviewedPlay& play) { return static_cast<float>(play.loss()); });
  std::vector<ReviewedPlay> sorted(plays.size());
  auto place = sorted.begin();
  for (const int index : bots::ranking(losses)) *place++ = std::move(plays[index]);
  plays = std::move(sorted);
}

std::vector<ReviewedPlay> review_game(const Game& game, const SearchLimits& limits,
                                      std::uint64_t seed) {
  Review review(game, limits, {}, seed);
  std::vector<ReviewedPlay> plays;
  while (auto play = review.next()) plays.push_back(std::move(*play));
  sort_by_loss(plays);
  return plays;
}

}  // namespace carcassonne
