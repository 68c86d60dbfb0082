#include <carcassonne/play/notation.hpp>

#include <algorithm>
#include <tuple>

#include "record/choice_values.hpp"
#include "testing/checks.hpp"

namespace carcassonne::testing {
namespace {

auto fields_of(Move move) {
  return std::tuple(move.kind(), move.choice(), move.piece(), move.number(), move.at().x,
                    move.at().y, move.rotation());
}

bool comes_before(Move left, Move right) { return fields_of(left) < fields_of(right); }

// Whether the move names only what exists, as describing and recording it assume.
bool names_what_exists(const State& state, const ChoiceType& choice, Move move) {
  const bool on_board = move.number() >= 0 && move.number() < state.segment_count();
  if (choice.shape == ChoiceShape::word)
    return move.number() >= 0 && move.number() < std::ssize(choice.words);
  if (choice.shape == ChoiceShape::piece)
    return on_board && state.ruleset().pieces().contains(move.piece());
  if (choice.shape == ChoiceShape::tile) return state.ruleset().tiles().contains(move.tile());
  if (choice.shape == ChoiceShape::player_piece)
    return move.number() >= 0 && move.player_piece().player < state.players() &&
           state.ruleset().pieces().contains(move.player_piece().kind);
  if (!choice.words.empty() && move.word() >= std::ssize(choice.words)) return false;
  return choice.shape != ChoiceShape::spot ||
         (on_board &&
          (move.piece() == PieceKind::none || state.ruleset().pieces().contains(move.piece())));
}

void check_offer(const State& state, Move move) {
  const auto& choices = state.ruleset().choices();
  if (move.kind() != MoveKind::choose || !choices.contains(move.choice()))
    fail("offers", "a module offers a move that is not Move::choose() of a declared choice");
  const DeclaredChoice& choice = choices[move.choice()];
  const std::string name = in_quotes(choice.name);
  if (state.phase() == Phase::act && choice.role != ChoiceRole::action &&
      choice.role != ChoiceRole::free_action)
    fail("offers",
         formatted("{} is offered as an action, but was not declared with add_action()", name));
  if (state.phase() == Phase::answer && move.choice() != state.question().choice)
    fail("offers", formatted("{} is offered as an answer to {}", name,
                             in_quotes(choices[state.question().choice].name)));
  if (!names_what_exists(state, choice, move) ||
      move_of(state, move.choice(), choice_value_of(state, move)) != move)
    fail("offers", formatted("no record could hold an offer of {}: it does not have the shape "
                             "that the choice declares, or names what does not exist",
                             name));
}

// Checks the legal moves, and returns them sorted.
std::vector<Move> checked_list(const State& state) {
  std::vector<Move> listed = state.legal_moves();
  if (listed != state.legal_moves())
    fail("determinism", "the same position lists other moves when asked again");
  if (listed.empty() != state.over()) fail("moves", "the game is not over, but has no move");
  if (state.phase() == Phase::act || state.phase() == Phase::answer)
    for (const Move move : listed)
      if (move != Move::pass() && (move.kind() != MoveKind::put || state.check(move)))
        check_offer(state, move);
  std::sort(listed.begin(), listed.end(), comes_before);
  if (const auto twice = std::adjacent_find(listed.begin(), listed.end()); twice != listed.end())
    fail("offers", formatted("the move {} is listed twice", in_quotes(describe(state, *twice))));
  return listed;
}

void add_placements(const State& state, std::vector<Move>& moves) {
  moves.push_back(Move::place(state.last_tile().position(), Rotation::r0));
  moves.push_back(Move::place({limits::tiles + 1, 0}, Rotation::r0));
  if (state.phase() != Phase::place) return;
  const TileType& type = state.ruleset().tiles()[state.tile_in_hand()];
  for (const Position cell : state.frontier())
    for (const Rotation rotation : all_rotations)
      if (type.sides(rotation).distinct) moves.push_back(Move::place(cell, rotation));
}

// Moves of every kind, most of them near misses.
std::vector<Move> moves_to_try(const State& state, Random& random) {
  const Ruleset& rules = state.ruleset();
  std::vector<Move> moves{Move::pass(), Move::take_double_turn(), Move::roll(0), Move::roll(1),
                          Move::draw(TileId::none)};
  if (state.phase() == Phase::roll) moves.push_back(Move::roll(state.question().faces + 1));
  for (int tile = 0; tile <= (state.phase() == Phase::draw ? rules.tiles().size() : 0); ++tile)
    moves.push_back(Move::draw(static_cast<TileId>(tile)));
  add_placements(state, moves);

  const auto any_segment = static_cast<SegmentId>(random.below(state.segment_count()));
  for (int number = 0; number <= rules.pieces().size(); ++number) {
    const auto piece = static_cast<PieceKind>(number);
    for (const Segment segment : state.last_tile().segments())
      moves.push_back(Move::put(piece, segment));
    moves.push_back(Move::put(piece, any_segment));
    moves.push_back(Move::put(piece, SegmentId::none));
  }
  const Position any_tile = state.tile(random.below(state.tile_count())).position();
  for (int number = 0; number <= rules.choices().size(); ++number) {
    const auto choice = static_cast<ChoiceKind>(number);
    moves.insert(moves.end(), {Move::choose(choice), Move::choose(choice, -1),
                               Move::choose(choice, any_tile), Move::choose(choice, any_segment),
                               Move::choose(choice, PieceKind::follower, any_segment)});
  }
  return moves;
}

}  // namespace

void check_moves(const State& state, Random& random) {
  const std::vector<Move> listed = checked_list(state);
  const auto is_listed = [&](Move move) {
    return std::binary_search(listed.begin(), listed.end(), move, comes_before);
  };

  State scratch = state;
  for (const Move move : listed) {
    const std::string words = describe(state, move);
    if (const Refusal refusal = at_place(words, [&] { return scratch.apply(move); }))
      fail("moves", formatted("the listed move {} is refused: {}", in_quotes(words),
                              describe(state, move, refusal)));
    scratch = state;
  }

  for (const Move move : moves_to_try(state, random)) {
    const auto& choices = state.ruleset().choices();
    if (is_listed(move) ||
        (choices.contains(move.choice()) && choices[move.choice()].whole_feature))
      continue;
    const Refusal refusal = scratch.apply(move);
    if (!refusal)
      fail("moves",
           formatted("the move {} is accepted but not listed", in_quotes(describe(state, move))));
    if (describe(state, move, refusal).empty()) fail("moves", "a refusal gives no reason");
  }
  if (scratch != state) fail("moves", "a refused move changed the state");

  for (int pick = 0; pick < 4 && !state.over(); ++pick)
    if (!is_listed(state.random_move(random)))
      fail("moves", "random_move() gives a move that is not listed");
}

}  // namespace carcassonne::testing
