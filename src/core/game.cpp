#include <carcassonne/play/game.hpp>

#include "core/metadata.hpp"
#include "support/text.hpp"

namespace carcassonne {

Game::Game(const Config& config, std::uint64_t seed, const Catalog& catalog)
    : Game(Ruleset::make(config, catalog), Deck(seed)) {}

Game::Game(std::shared_ptr<const Ruleset> ruleset, Deck deck)
    : state_(std::move(ruleset)),
      deck_(std::move(deck)),
      checkpoints_{state_},
      stride_(std::max(24, state_.ruleset().tile_count() / 4)) {
  events_.reserve(std::size_t{5} * std::min(state_.ruleset().tile_count(), 200));
  let_deck_play();
}

std::vector<Move> Game::legal_moves() const { return state_.legal_moves(); }

Refusal Game::apply(Move move) {
  if (const Refusal refusal = state_.check(move)) return refusal;
  const std::size_t before = played_;
  start_latest();
  try {
    play_new(move);
    let_deck_play();
  } catch (...) {  // a module's mistake
    truncate(before);
    throw;
  }
  return {};
}

bool Game::undo() {
  const std::ptrdiff_t decision = last_decision();
  if (decision < 0) return false;
  go_back_to(static_cast<std::size_t>(decision));
  return true;
}

bool Game::redo() {
  if (!can_redo()) return false;
  start_latest();
  play_next();
  while (can_redo() && is_decks(played_)) play_next();
  let_deck_play();
  return true;
}

std::vector<Move> Game::latest_moves() const {
  const std::span<const Move> latest = moves().subspan(first_latest_move_);
  return {latest.begin(), latest.end()};
}

State Game::state_after(std::size_t count) const {
  require_played(count);
  State state = state_;
  replay_to(count, state);
  return state;
}

void Game::truncate(std::size_t count) {
  require_played(count);
  go_back_to(count);
  moves_.resize(count);
  marks_.resize(count);
}

void Game::set_deck(Deck deck) {
  deck_ = std::move(deck);
  let_deck_play();
}

void Game::set_notes(GameNotes notes) {
  notes.metadata = checked_metadata(notes.metadata);
  notes_ = std::move(notes);
}

void Game::start_latest() {
  first_latest_move_ = played_;
  first_latest_event_ = events_.size();
}

void Game::play_new(Move move) {
  moves_.resize(played_);
  marks_.resize(played_);
  moves_.push_back(move);
  marks_.push_back({events_.size(), state_.draws()});
  play_next();
}

void Game::play_next() {
  state_.apply_unchecked(moves_[played_], &events_);
  if (++played_ == checkpoints_.size() * stride_) checkpoints_.push_back(state_);
}

void Game::let_deck_play() {
  while (const auto move = deck_.next(state_)) play_new(*move);
}

void Game::require_played(std::size_t count) const {
  if (count > played_) throw UsageError(formatted("the game has only {} moves", played_));
}

void Game::replay_to(std::size_t count, State& state) const {
  state = checkpoints_[count / stride_];
  for (std::size_t move = count / stride_ * stride_; move < count; ++move)
    state.apply_unchecked(moves_[move]);
}

void Game::go_back_to(std::size_t count) {
  if (count < marks_.size()) events_.resize(marks_[count].events);
  checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(count / stride_ + 1),
                     checkpoints_.end());
  replay_to(count, state_);
  played_ = count;
  start_latest();
}

bool Game::is_decks(std::size_t move) const {
  if (deck_.is_random()) return moves_[move].is_chance();
  return moves_[move].kind() == MoveKind::draw && marks_[move].draws < std::ssize(deck_.order());
}

std::ptrdiff_t Game::last_decision() const {
  auto move = static_cast<std::ptrdiff_t>(played_) - 1;
  while (move >= 0 && is_decks(static_cast<std::size_t>(move))) --move;
  return move;
}

}  // namespace carcassonne
