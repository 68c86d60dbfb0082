#include "bots/search/playouts.hpp"

#include "bots/eval/turn_progress.hpp"

namespace carcassonne::bots {
namespace {

// A playout that would stop so near the end of the game runs on to it.
constexpr int extra_tiles_to_finish = 2;

// The fractions of the golden ratio and of the square roots of 2, 3, 7 and 11. Their multiples
// fill the space of draws more evenly than random numbers do.
constexpr std::array<std::uint32_t, 5> strides{0x9e3779b9, 0x6a09e667, 0xbb67ae85, 0xa54ff53a,
                                               0x510e527f};
// Dice are counted anew for each tile, so that a die in one candidate's playout does not shift the
// luck of the later tiles.
constexpr int steps_for_rolls = 1002;

// Of a longer list of answers, a playout tries an even spread.
constexpr std::size_t most_answers_tried = 16;

}  // namespace

std::optional<ByPlayer> Playouts::play(const PlayoutPlan& plan, const Candidate& candidate,
                                       std::uint64_t sample) {
  const State& root = *plan.root;
  const bool to_the_end = root.tiles_left() <= plan.depth + extra_tiles_to_finish;
  const int own_tile_count = root.tile_count() + (root.tile_in_hand() != TileId::none ? 1 : 0);

  ByPlayer hints{};
  std::optional<ByPlayer> margins;  // of the present position, where they are known
  const auto play_candidate = [&](const Candidate& chosen) {
    margins = chosen.margins;
    add_to(*margins, hints);
    apply_with_hint(state_, chosen.move, hints);
    if (chosen.then) apply_with_hint(state_, *chosen.then, hints);
  };
  state_ = root;
  play_candidate(candidate);
  int draws = 0;
  int rolls = 0;
  // The evaluations after each tile from the shortest playout on are averaged, which evens out both
  // their faults and the luck of the last draws.
  ByPlayer mean{};
  int evaluations = 0;
  while (!state_.over()) {
    if (!to_the_end && is_before_draw(state_) &&
        state_.tile_count() - own_tile_count >= shortest_playout + evaluations) {
      blend_in(mean, margins ? *margins : evaluate(hints), 1 / static_cast<float>(++evaluations));
      if (shortest_playout + evaluations > plan.depth) return mean;
    }
    if (state_.waits_for_chance()) {
      const bool draw = state_.phase() == Phase::draw;
      const int step = draw ? draws++ : (draws + 1) * steps_for_rolls + rolls;
      rolls = draw ? 0 : rolls + 1;
      state_.apply_unchecked(chance_move(plan, sample, step));
      margins.reset();
    } else {
      play_candidate(choose(plan));
      if (lookahead_.is_out_of_time()) return std::nullopt;
    }
  }
  return evaluate(hints);
}

ByPlayer Playouts::evaluate(ByPlayer hints) {
  lookahead_.go_to(state_);
  add_to(hints, lookahead_.evaluator().evaluate(state_));
  return hints;
}

Candidate Playouts::choose(const PlayoutPlan& plan) {
  lookahead_.go_to(state_);
  if (state_.phase() == Phase::place) return placer_.choose(state_, lookahead_, plan.memory);
  state_.legal_moves(moves_);
  Candidate best = lookahead_.best_with(state_, moves_.back());
  const std::size_t stride = 1 + moves_.size() / most_answers_tried;
  for (std::size_t i = 0; i + 1 < moves_.size() && !lookahead_.is_out_of_time(); i += stride)
    if (const Candidate& other = lookahead_.best_with(state_, moves_[i]); other.lead > best.lead)
      best = other;
  return best;
}

Move Playouts::chance_move(const PlayoutPlan& plan, std::uint64_t sample, int step) {
  state_.legal_moves(moves_);
  std::uint64_t total = 0;
  for (const Move move : moves_) total += weight_of_chance(state_, move);

  const auto fraction = static_cast<std::uint32_t>(Random(plan.seed).skipped(step).next() +
                                                   sample * strides[step % strides.size()]);
  auto rank = static_cast<int>(fraction * total >> 32);
  auto move = moves_.begin();
  for (; rank >= weight_of_chance(state_, *move); ++move) rank -= weight_of_chance(state_, *move);
  return *move;
}

}  // namespace carcassonne::bots
