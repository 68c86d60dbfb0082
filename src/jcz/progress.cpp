#include "jcz/progress.hpp"

#include <carcassonne/play/notation.hpp>

#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace carcassonne::jcz {

// Their COMMIT comes where our turn passes from the action to the scoring.
bool is_after_commit(const State& state, const Names& names) {
  if (!state.has_question()) return state.phase() != Phase::act;
  const std::string& choice = state.ruleset().choices()[state.question().choice].name;
  const detail::Step next = detail::Access::storage(state).turn.next_step;
  return next > detail::Step::announce_completed || next == detail::Step::start_turn ||
         names.lists("after_commit", choice);
}

Progress::Progress(JsonView save, Generator generator, const GameSetup& setup, const Names& names)
    : setup_(&setup),
      names_(&names),
      state_(setup.ruleset),
      chance_(save, generator),
      pile_(setup),
      follows_chance_(chance_.seeded()) {
  const auto annotations = save.find("gameAnnotations");
  if (!annotations || annotations->json().is_null()) return;
  annotations->allow_keys({"drawOrder", "endTurn"});
  if (const auto order = annotations->find("drawOrder")) order_ = order->items();
  if (const auto end = annotations->find("endTurn")) last_draw_ = end->integer(0);
}

// They do not let a player decline a double turn.
void Progress::apply(Move move) {
  if (const Refusal refusal = state_.apply(move))
    throw IllegalGame(describe(state_, move, refusal));
  moves_.push_back(move);
  if (move.kind() == MoveKind::draw) lots_.clear();
  if (state_.phase() == Phase::double_turn) apply(Move::take_double_turn());
}

// Decisions and dice

const std::string& Progress::pending_choice() const {
  return state_.ruleset().choices()[state_.question().choice].name;
}

bool Progress::is_before_draw() const {
  return state_.has_question() &&
         detail::Access::storage(state_).turn.next_step == detail::Step::before_draw;
}

bool Progress::take_unasked() {
  if (state_.phase() == Phase::roll) {
    roll();
    return true;
  }
  if (state_.phase() != Phase::answer || !names_->lists("unasked", pending_choice())) return false;
  const std::vector<Move> moves = state_.legal_moves();
  apply(*std::ranges::find(moves, MoveKind::choose, &Move::kind));
  return true;
}

bool Progress::skip() {
  if (take_unasked()) return true;
  if (state_.phase() != Phase::act && state_.phase() != Phase::answer) return false;
  if (may_pass()) {
    apply(Move::pass());
    return true;
  }
  const std::vector<Move> moves = state_.legal_moves();
  if (moves.size() == 1) apply(moves.front());
  return moves.size() == 1;
}

void Progress::roll() {
  if (state_.ruleset().choices()[state_.question().choice].shape != ChoiceShape::tile) {
    const std::vector<Move> faces = state_.legal_moves();
    apply(faces.at(chance_.pick(static_cast<int>(faces.size()))));
    return;
  }
  const TheirTile* const tile = pick();
  if (tile == nullptr)
    throw IllegalGame(formatted("the save's random numbers do not tell which tile {} gives",
                                in_quotes(pending_choice())));
  lots_.push_back(take(*tile));
  apply(Move::roll(lots_.back()));
}

// Draws

const TheirTile* Progress::pick() {
  if (picks_ < std::ssize(order_)) return &read_tile(order_[picks_], setup_->tiles, *names_);
  const TheirTile* const tile = follows_chance_ ? pile_.pick(state_, chance_) : nullptr;
  follows_chance_ = tile != nullptr;
  return tile;
}

// If no copy is due, this gives one for which the rules can tell why.
TileId Progress::take(const TheirTile& tile) {
  ++picks_;
  pile_.remove(tile);
  const TileId ours = tile.drawable(state_);
  return ours == TileId::none ? tile.ours.front().id : ours;
}

void Progress::draw_fixed() {
  while (state_.phase() == Phase::draw) {
    if (state_.next_tile() != TileId::none)
      apply(Move::draw(state_.next_tile()));
    else if (draw_is_due() && picks_ < std::ssize(order_))
      apply(Move::draw(take(*pick())));
    else
      break;
  }
}

bool Progress::draw() {
  const std::size_t before = moves_.size();
  for (draw_fixed(); draw_is_due(); draw_fixed()) {
    const TheirTile* const tile = pick();
    if (tile == nullptr) break;
    apply(Move::draw(take(*tile)));
  }
  return moves_.size() > before;
}

// A save that was edited, or converted from an older version, places other tiles than its random
// numbers give. Its messages are then the only witness of the draws.
void Progress::draw_to_place(const TheirTile& placed) {
  draw_fixed();
  if (state_.phase() != Phase::draw) return;
  if (out_of_draws()) throw IllegalGame("a tile is placed after `endTurn` has ended the game");
  const Progress before = *this;
  draw();
  if (placed.as(state_.tile_in_hand())) return;
  *this = before;
  follows_chance_ = false;
  discard_before(placed.ours.front().id);
  apply(Move::draw(take(placed)));
}

// A tile that had to be drawn before `placed`, and fits nowhere, was discarded.
void Progress::discard_before(TileId placed) {
  const auto& types = state_.ruleset().tiles();
  const auto was_discarded = [&](TileId tile) {
    if (types[tile].stage >= types[placed].stage || !state_.may_draw(tile)) return false;
    State trial = state_;
    return !trial.apply(Move::draw(tile)) && trial.phase() == Phase::draw;
  };
  // Each discard may open the next stage.
  for (bool found = true; found;) {
    found = false;
    for (const TileId tile : types.ids())
      if (was_discarded(tile)) {
        apply(Move::draw(tile));
        found = true;
      }
  }
}

bool Progress::is_cut_short() const {
  // Without their random numbers a discard leaves no trace, so the draws cannot be counted.
  const bool uncounted = !follows_chance_ && picks_ > std::ssize(order_);
  return last_draw_ && state_.phase() == Phase::draw && (out_of_draws() || uncounted);
}

// Our order counts every copy that has left the bag, so it begins with those.
std::vector<TileId> Progress::order_to_go_on_with() const {
  const auto& types = state_.ruleset().tiles();
  std::vector<TileId> tiles;
  const auto has_room = [&](TileId tile) {
    return std::ranges::count(tiles, tile) < types[tile].copies;
  };
  const auto add_gone = [&](TileId tile) {
    if (std::ranges::count(tiles, tile) < types[tile].copies - state_.copies_left(tile))
      tiles.push_back(tile);
  };
  for (const Move move : moves_)
    if (move.kind() == MoveKind::draw) add_gone(move.tile());
  for (const TileId tile : types.ids())
    for (int copy = 0; copy < types[tile].copies; ++copy) add_gone(tile);
  const std::size_t gone = tiles.size();
  for (int place = picks_; place < std::ssize(order_); ++place) {
    const TheirTile* const theirs = find_tile(order_[place].text(), setup_->tiles, *names_);
    if (theirs == nullptr) break;
    const auto ours = std::ranges::find_if(theirs->ours, has_room, &OurTile::id);
    if (ours == theirs->ours.end()) break;
    tiles.push_back(ours->id);
  }
  if (tiles.size() == gone) tiles.clear();
  return tiles;
}

}  // namespace carcassonne::jcz
