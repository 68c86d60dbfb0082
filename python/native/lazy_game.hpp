// A game that copies and moves as cheaply as a State.
//
// A Game keeps every event, so its copy grows with its history. Here copies share one Game, and
// moves are made on a State. The Game catches up only when somebody asks for the history.
#pragma once

#include <carcassonne/play/game.hpp>

#include <utility>

namespace carcassonne::python {

class LazyGame {
 public:
  explicit LazyGame(Game game)
      : state_(game.state()), shared_(std::make_shared<Game>(std::move(game))) {}
  // The game that these moves, chance included, have led to. Its deck supplies nothing.
  LazyGame(const State& state, std::span<const Move> moves)
      : state_(state),
        shared_(std::make_shared<Game>(state.shared_ruleset(), Deck())),
        later_moves_(moves.begin(), moves.end()) {}

  const State& state() const { return state_; }

  // Does what Game::apply() does.
  Refusal apply(Move move) {
    if (const Refusal refusal = state_.check(move)) return refusal;
    try {
      state_.apply_unchecked(move);
      while (const auto chance = shared_->deck().next(state_)) state_.apply_unchecked(*chance);
      later_moves_.push_back(move);
    } catch (...) {  // a module's mistake
      state_ = whole().state();
      throw;
    }
    return {};
  }

  // The reference is valid until this game changes.
  const Game& whole() { return later_moves_.empty() ? *shared_ : caught_up(); }

  // Calls Game::undo() or Game::redo().
  bool travel(bool (Game::*step)()) {
    Game& game = caught_up();
    const bool changed = (game.*step)();
    state_ = game.state();
    return changed;
  }

 private:
  Game& caught_up() {
    if (shared_.use_count() > 1) shared_ = std::make_shared<Game>(*shared_);
    for (const Move move : std::exchange(later_moves_, {}))
      if (shared_->apply(move)) throw ModuleError("a module refused a move that it had accepted");
    return *shared_;
  }

  State state_;
  std::shared_ptr<Game> shared_;
  std::vector<Move> later_moves_;
};

}  // namespace carcassonne::python
