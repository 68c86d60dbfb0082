#include "queries/certainty.hpp"

#include <bitset>

namespace carcassonne {
namespace {

// The legal moves, with every spot that may name a feature: a piece's fate can depend on its tile.
std::vector<Move> every_accepted_move(const State& state) {
  std::vector<Move> moves = state.legal_moves();
  for (std::size_t index = 0, listed = moves.size(); index < listed; ++index) {
    const Move move = moves[index];
    if (move.kind() != MoveKind::choose || !state.ruleset().choices()[move.choice()].whole_feature)
      continue;
    for (const Segment spot : state.feature_of(move.segment()).segments())
      if (spot.id() != move.segment())
        moves.push_back(move.piece() == PieceKind::none
                            ? Move::choose(move.choice(), spot.id(), move.word())
                            : Move::choose(move.choice(), move.piece(), spot.id()));
  }
  return moves;
}

// A depth-first search. It leaves a line of play as soon as all that is still in question has
// happened there, so what comes after the scoring, such as an auction, costs nothing.
class CertaintySearch {
 public:
  CertaintySearch(std::span<Effect> effects, int most_moves)
      : effects_(effects.first(std::min(effects.size(), Marks().size()))), moves_left_(most_moves) {
    for (std::size_t index = 0; index < effects_.size(); ++index)
      unrefuted_[index] = !effects_[index].certain;
  }

  void run(const State& state) {
    follow(state, unrefuted_);
    for (std::size_t index = 0; index < effects_.size(); ++index)
      if (unrefuted_[index]) effects_[index].certain = true;
  }

 private:
  using Marks = std::bitset<256>;  // a bit for each effect

  // `awaited` has the effects that have not happened on the way to this state.
  void follow(const State& state, Marks awaited) {
    if (state.phase() != Phase::act && !state.has_question()) return refute(awaited);
    State next = state;
    for (const Move move : every_accepted_move(state)) {
      awaited &= unrefuted_;
      if (awaited.none()) return;
      if (moves_left_ <= 0) return refute(awaited);
      --moves_left_;
      next = state;
      events_.clear();
      next.apply_unchecked(move, &events_);
      if (const Marks rest = still_awaited(awaited); rest.any()) follow(next, rest);
    }
  }

  // One event stands for one effect, since two effects may be alike.
  Marks still_awaited(Marks awaited) const {
    for (const Event& event : events_) {
      if (event.kind == EventKind::final_scoring) break;
      for (std::size_t index = 0; index < effects_.size(); ++index)
        if (awaited[index] && effects_[index].event == event) {
          awaited[index] = false;
          break;
        }
    }
    return awaited;
  }

  void refute(const Marks& missed) { unrefuted_ &= ~missed; }

  std::span<Effect> effects_;
  int moves_left_;
  Marks unrefuted_;
  Events events_;
};

}  // namespace

void mark_certain(const State& state, std::span<Effect> effects, int most_moves) {
  CertaintySearch(effects, most_moves).run(state);
}

}  // namespace carcassonne
