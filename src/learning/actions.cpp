// A number for each move.
//
//   | pass | double_turn | place | put | one block for each action or question | spare |
#include <carcassonne/learning.hpp>

#include <algorithm>

#include "learning/numbering.hpp"

namespace carcassonne::learning {
namespace {

constexpr int pass_action = 0;
constexpr int double_turn_action = 1;
constexpr int first_placement = 2;
constexpr std::size_t put_block = 3;

// A module declares no bounds for a number or a position. The usual values have their own actions,
// and any others take the spare ones in the order in which they are offered.
constexpr int usual_numbers = 256;
constexpr int spare_actions = 1024;
constexpr int needs_spare = -1;

bool is_unbounded(const DeclaredChoice& choice) {
  return choice.role != ChoiceRole::die &&
         (choice.shape == ChoiceShape::number || choice.shape == ChoiceShape::position);
}

int words_per_place(const ChoiceType& choice) {
  return std::max(1, static_cast<int>(choice.words.size()));
}

std::vector<int> shape_of(const Ruleset& rules, const ChoiceType& choice) {
  const int words = words_per_place(choice);
  switch (choice.shape) {
    case ChoiceShape::flag: break;
    case ChoiceShape::word: return {words};
    case ChoiceShape::number: return {usual_numbers};
    case ChoiceShape::position: return {5 * rules.tile_count(), words};
    case ChoiceShape::spot:
      if (choice.words.empty()) return {rules.segment_count() + most_pieces(rules)};
      return {rules.segment_count(), words};
    case ChoiceShape::piece: return {rules.pieces().size(), rules.segment_count()};
    case ChoiceShape::tile: return {rules.tiles().size()};
    case ChoiceShape::player_piece: return {rules.players(), rules.pieces().size()};
  }
  return {};
}

// Returns -1 for a cell that is not on the frontier.
int frontier_cell(const State& state, Position at) {
  const detail::Grid& grid = detail::Access::storage(state).grid;
  const int slot = detail::within_reach(at) ? grid.slot_at(detail::cell_of(at)) : -1;
  return slot < 0 ? -1 : cell_number(grid.slot(slot));
}

// Any value that a faulty module offers outside its block takes a spare action, if the ruleset has
// any.
int if_below(int number, int count) { return number >= 0 && number < count ? number : needs_spare; }

int pair_number(int first, int first_count, int second, int second_count) {
  if (if_below(first, first_count) == needs_spare || if_below(second, second_count) == needs_spare)
    return needs_spare;
  return first * second_count + second;
}

}  // namespace

Encoding::Encoding(std::shared_ptr<const Ruleset> ruleset) : ruleset_(std::move(ruleset)) {
  if (!ruleset_) throw UsageError("an encoding needs a ruleset, but was given a null pointer");
  lay_out_observation();
  lay_out_actions();
}

void Encoding::lay_out_actions() {
  const Ruleset& rules = *ruleset_;
  const auto add = [this](std::string name, std::vector<int> shape) {
    add_block(action_blocks_, action_count_, std::move(name), std::move(shape));
  };
  add("pass", {});
  add("take_double_turn", {});
  add("place", {4 * rules.tile_count(), 4});
  add("put", {rules.pieces().size(), limits::segments_per_tile});
  for (const DeclaredChoice& choice : rules.choices()) {
    choice_offsets_.push_back(action_count_);
    if (choice.role != ChoiceRole::die) add("choose." + choice.name, shape_of(rules, choice));
  }
  first_spare_ = action_count_;
  if (std::ranges::any_of(rules.choices(), is_unbounded)) add("spare", {spare_actions});
}

// Equal configs may still have other modules behind their names, so the sizes are compared too.
void Encoding::require_own(const State& state) const {
  if (&state.ruleset() == ruleset_.get()) [[likely]]
    return;
  const auto same = [](const Block& a, const Block& b) {
    return a.name == b.name && a.shape == b.shape;
  };
  const Encoding other(state.shared_ruleset());
  if (state.ruleset().config() != ruleset_->config() ||
      !std::ranges::equal(observation_blocks_, other.observation_blocks_, same) ||
      !std::ranges::equal(action_blocks_, other.action_blocks_, same) ||
      choice_offsets_ != other.choice_offsets_)
    throw UsageError("the game has other rules than the encoding");
}

int Encoding::number_within_choice(const State& state, Move move) const {
  const Ruleset& rules = *ruleset_;
  const ChoiceType& choice = rules.choices()[move.choice()];
  const int words = words_per_place(choice);
  const int segment = index_of(move.segment());
  switch (choice.shape) {
    case ChoiceShape::flag: break;
    case ChoiceShape::word: return if_below(move.number(), words);
    case ChoiceShape::number: return if_below(move.number(), usual_numbers);
    case ChoiceShape::position: {
      const int tiles = rules.tile_count();
      if (const auto tile = state.tile_at(move.at()))
        return pair_number(tile->number(), tiles, move.word(), words);
      const int cell = frontier_cell(state, move.at());
      return cell < 0 ? needs_spare : pair_number(tiles + cell, 5 * tiles, move.word(), words);
    }
    case ChoiceShape::spot: {
      if (move.piece() == PieceKind::none)
        return pair_number(segment, rules.segment_count(), move.word(), words);
      if (!choice.words.empty()) return needs_spare;
      const auto pieces = state.pieces();
      const auto row = std::ranges::find(pieces, state.chosen_piece(move)) - pieces.begin();
      return rules.segment_count() + static_cast<int>(row);
    }
    case ChoiceShape::piece:
      return pair_number(index_of(move.piece()), rules.pieces().size(), segment,
                         rules.segment_count());
    case ChoiceShape::tile: return if_below(move.number(), rules.tiles().size());
    case ChoiceShape::player_piece: {
      const PlayerPiece piece = move.player_piece();
      return pair_number(seat_from(state.decider(), piece.player, state.players()), state.players(),
                         index_of(piece.kind), rules.pieces().size());
    }
  }
  return 0;
}

int Encoding::number_of(const State& state, Move move) const {
  if (move.kind() == MoveKind::place)
    return first_placement + 4 * frontier_cell(state, move.at()) + index_of(move.rotation());
  if (move.kind() == MoveKind::put)
    return action_blocks_[put_block].offset + index_of(move.piece()) * limits::segments_per_tile +
           state.segment(move.segment()).index_in_tile();
  if (move.kind() == MoveKind::choose) {
    const int within = number_within_choice(state, move);
    return within == needs_spare ? needs_spare : choice_offsets_[index_of(move.choice())] + within;
  }
  return move.kind() == MoveKind::take_double_turn ? double_turn_action : pass_action;
}

void Encoding::legal_actions(const State& state, std::vector<Action>& actions) const {
  require_own(state);
  actions.clear();
  if (state.decider() == nobody) return;
  thread_local std::vector<Move> moves;
  state.legal_moves(moves);
  int spare = first_spare_;
  for (const Move move : moves) {
    const int number = number_of(state, move);
    actions.push_back({number == needs_spare ? spare++ : number, move});
  }
  if (spare > action_count_)
    throw LimitError(formatted("{} moves need a spare action, and there are {}",
                               spare - first_spare_, action_count_ - first_spare_));
}

void Encoding::write_mask(std::span<const Action> actions, std::span<bool> mask) const {
  require_size("the mask", mask.size(), action_count_);
  std::ranges::fill(mask, false);
  for (const Action& action : actions)
    mask[detail::checked(action.number, action_count_, "action")] = true;
}

}  // namespace carcassonne::learning
