// Whether a move is legal and, if not, why; and the rare paths of listing moves.
#include <carcassonne/rules.hpp>

#include "core/move_kinds.hpp"

namespace carcassonne {
namespace detail {

std::optional<Piece> MoveGenerator::piece_in_the_way(Piece piece) const {
  const auto& kinds = state_.ruleset().pieces();
  if (!kinds[piece.kind].shares_segment && !state_.feature_of(piece.segment).type().gathers)
    for (const Piece other : state_.segment(piece.segment).pieces())
      if (!kinds[other.kind].shares_segment) return other;
  return std::nullopt;
}

bool MoveGenerator::lacks_vacancy(Piece piece) const {
  return state_.ruleset().pieces()[piece.kind].needs == Needs::vacancy &&
         state_.feature_of(piece.segment).occupied() &&
         !state_.feature_of(piece.segment).type().gathers &&
         std::ranges::none_of(
             storage_.compiled().modules_with(Hook::allow_occupied),
             [&](const Module* module) { return module->allow_occupied(state_, piece); });
}

Refusal MoveGenerator::check_company(Piece piece) const {
  const Feature feature = state_.feature_of(piece.segment);
  if (feature.has_pieces()) {
    if (lacks_vacancy(piece))
      for (const Piece other : feature.pieces())
        if (state_.is_follower(other) || state_.ruleset().pieces()[other.kind].occupies)
          return {.code = RefusalCode::feature_occupied, .piece = other};
    if (const auto other = piece_in_the_way(piece))
      return {.code = RefusalCode::segment_occupied, .piece = *other};
  }
  for (const Module* const module : storage_.compiled().modules_with(Hook::object_to_company))
    if (const Objection reason = module->object_to_company(state_, piece))
      return {.code = RefusalCode::forbidden, .reason = reason};
  return {};
}

void MoveGenerator::keep_compulsory(Offers& offers) const {
  const auto is_among = [](Move move, std::uint64_t choices) {
    return move.kind() == MoveKind::choose && (choices >> (index_of(move.choice()) & 63) & 1) != 0;
  };
  const CompiledRules& rules = storage_.compiled();
  if (std::ranges::any_of(offers.moves(),
                          [&](Move move) { return is_among(move, rules.compulsory_actions); }))
    offers.end_ = std::remove_if(offers.begin_, offers.end_, [&](Move move) {
      return !is_among(move, rules.compulsory_actions | rules.free_actions);
    });
}

Move MoveGenerator::random_listed_decision(Random& random) const {
  return with_decisions([&random](std::span<const Move> moves) {
    return moves[to_size(random.below(static_cast<int>(moves.size())))];
  });
}

bool MoveGenerator::has_choices() const {
  Offers offers(state_);
  collect_choices(offers);
  return offers.any();
}

bool MoveGenerator::is_offered(Move move) const {
  Offers offers(state_);
  collect_choices(offers);
  const auto& choices = state_.ruleset().choices();
  const bool on_board = move.number() >= 0 && move.number() < state_.segment_count();
  const bool by_feature =
      on_board && choices.contains(move.choice()) && choices[move.choice()].whole_feature;
  if (by_feature)
    offers.expand();
  else if (on_board)
    offers.expand_at(move.segment());
  return std::ranges::any_of(offers.moves(), [&](Move offered) {
    if (!by_feature) return offered == move;
    return offered.choice() == move.choice() && offered.piece() == move.piece() &&
           offered.word() == move.word() && offered.at() == move.at() &&
           state_.feature_of(offered.segment()) == state_.feature_of(move.segment());
  });
}

void MoveGenerator::drop_taken_actions(Offers& offers) const {
  offers.expand();
  offers.end_ = std::remove_if(offers.begin_, offers.end_,
                               [this](Move move) { return state_.was_asked(move.choice()); });
}

namespace {

bool draws_a_tile(const State& state) {
  return state.phase() == Phase::draw ||
         (state.phase() == Phase::roll &&
          state.ruleset().choices()[state.question().choice].shape == ChoiceShape::tile);
}

}  // namespace

void MoveGenerator::list_rare_moves(std::vector<Move>& moves) const {
  if (draws_a_tile(state_)) {
    for (const TileId tile : state_.ruleset().tiles().ids())
      if (storage_.bag.due(tile))
        moves.push_back(state_.phase() == Phase::draw ? Move::draw(tile) : Move::roll(tile));
  } else if (state_.phase() == Phase::roll) {
    for (int face = 1; face <= state_.question().faces; ++face) moves.push_back(Move::roll(face));
  } else if (state_.phase() == Phase::double_turn) {
    moves.assign({Move::take_double_turn(), Move::pass()});
  }
}

Move MoveGenerator::random_rare_move(Random& random) const {
  if (state_.over()) throw_usage_error("the game is over, so there is no move to pick");
  if (state_.phase() == Phase::double_turn)
    return random.below(2) == 0 ? Move::take_double_turn() : Move::pass();
  if (draws_a_tile(state_))
    return Move::roll(storage_.bag.pooled(random.below(storage_.bag.pool_size())));
  return Move::roll(1 + random.below(state_.question().faces));
}

void visit_ways_to_put(const State& state, PieceKind kind, void* visitor,
                       void (*visit)(void*, Move)) {
  const Storage& storage = Access::storage(state);
  if (state.supply(state.player(), kind) == 0 ||
      (storage.turn.asked & storage.compiled().exclusive_actions) != 0)
    return;
  SegmentBits reached(state.segment_count());
  MoveGenerator(state).with_actions(kind, [&](std::span<const Move> moves) {
    for (const Move move : moves)
      if (move.piece() == kind && puts_a_piece(state.ruleset(), move) &&
          reached.insert(index_of(state.segment(move.segment()).id())))
        visit(visitor, move);
  });
}

}  // namespace detail

namespace {

Refusal check_draw(const State& state, Move move) {
  if (move.number() < 0 || move.number() >= state.ruleset().tiles().size())
    return {RefusalCode::unknown_id};
  if (state.copies_left(move.tile()) == 0) return {RefusalCode::no_copy_left};
  return state.may_draw(move.tile()) ? Refusal{} : Refusal{RefusalCode::tile_not_due};
}

Refusal check_roll(const State& state, Move move) {
  if (detail::draws_a_tile(state)) return check_draw(state, move);
  if (move.number() >= 1 && move.number() <= state.question().faces) return {};
  return {RefusalCode::no_such_face};
}

Refusal check_put(const State& state, Move move) {
  if (move.number() < state.segment_count() &&
      state.segment(move.segment()).tile() != state.last_tile())
    return {RefusalCode::not_on_new_tile};
  return state.check_piece(state.player(), move.piece(), move.segment());
}

// Whether the cell is beside the board and the edges match.
Refusal check_edges(const State& state, const Placement& placement) {
  if (placement.rotation > Rotation::r270) return {RefusalCode::unknown_id};
  const detail::Grid& grid = detail::Access::storage(state).grid;
  const int slot =
      detail::within_reach(placement.at) ? grid.slot_at(detail::cell_of(placement.at)) : -1;
  if (slot < 0)
    return {state.tile_at(placement.at) ? RefusalCode::cell_occupied : RefusalCode::cell_detached};
  const TileSides& shown = placement.type.sides(placement.rotation);
  for (const Side side : all_sides)
    if ((grid.block(slot / 64).clashes_with_walls(shown, index_of(side)) >> slot % 64 & 1) != 0)
      return {.code = RefusalCode::edge_mismatch, .side = side};
  return {};
}

Refusal check_interruption(const State& state, Move move) {
  // Before the first draw, a record has no entry that could hold it.
  const detail::Storage& storage = detail::Access::storage(state);
  if (!storage.turn.turn_started && !storage.seats.interrupted &&
      state.tile_count() == std::ssize(state.ruleset().start_layout()))
    return {RefusalCode::wrong_phase};
  if (move.kind() == MoveKind::skip && state.waits_for_chance()) return {RefusalCode::wrong_phase};
  if (move.kind() != MoveKind::resign) return {};
  if (move.player() < 0 || move.player() >= state.players()) return {RefusalCode::unknown_id};
  return {state.resigned().contains(move.player()) ? RefusalCode::already_resigned
                                                   : RefusalCode::none};
}

// Whether the move is legal if no compulsory action is on offer.
Refusal check_alone(const State& state, Move move) {
  if (state.over()) return {RefusalCode::game_over};
  const detail::MoveGenerator generator(state);
  const auto in = [&state](Phase wanted) { return state.phase() == wanted; };
  switch (move.kind()) {
    case MoveKind::pass:
      if (generator.may_pass()) return {};
      return {in(Phase::answer) ? RefusalCode::must_answer : RefusalCode::wrong_phase};
    case MoveKind::draw:
      if (in(Phase::draw)) return check_draw(state, move);
      break;
    case MoveKind::place:
      if (in(Phase::place))
        return state.check_placement(
            {state.ruleset().tiles()[state.tile_in_hand()], move.at(), move.rotation()});
      break;
    case MoveKind::put:
      if (in(Phase::act)) return check_put(state, move);
      break;
    case MoveKind::choose:
      if (!in(Phase::act) && !in(Phase::answer)) break;
      return generator.is_offered(move) ? Refusal{} : Refusal{RefusalCode::not_offered};
    case MoveKind::roll:
      if (in(Phase::roll)) return check_roll(state, move);
      break;
    case MoveKind::take_double_turn:
      if (in(Phase::double_turn)) return {};
      break;
    case MoveKind::resign:
    case MoveKind::skip:
    case MoveKind::end_game: return check_interruption(state, move);
  }
  return {RefusalCode::wrong_phase};
}

}  // namespace

Refusal State::check(Move move) const {
  if (const Refusal refusal = check_alone(*this, move)) return refusal;
  const auto lists_it = [move](std::span<const Move> moves) {
    return std::ranges::any_of(moves, [move](Move listed) {
      return listed.kind() == move.kind() && listed.choice() == move.choice();
    });
  };
  if (phase() == Phase::act && compiled().compulsory_actions != 0 && !move.is_interruption() &&
      !detail::MoveGenerator(*this).with_decisions(lists_it))
    return {RefusalCode::must_answer};
  return {};
}

std::vector<Move> State::legal_moves() const {
  std::vector<Move> moves;
  legal_moves(moves);
  return moves;
}

bool State::edges_match(const Placement& placement) const { return !check_edges(*this, placement); }

Refusal State::check_placement(const Placement& placement) const {
  if (!ruleset().tiles().contains(placement.type.id)) return {RefusalCode::unknown_id};
  const detail::MoveGenerator generator(*this);
  if (const Refusal refusal = check_edges(*this, placement))
    if (refusal.code != RefusalCode::edge_mismatch || !generator.allows_mismatch(placement))
      return refusal;
  if (const Objection reason = generator.objection_to(placement))
    return {.code = RefusalCode::forbidden, .reason = reason};
  return {};
}

Refusal State::check_piece(Player owner, PieceKind kind, SegmentId segment) const {
  if (owner < 0 || owner >= players() || !ruleset().pieces().contains(kind) ||
      index_of(segment) >= segment_count())
    return {RefusalCode::unknown_id};
  if (supply(owner, kind) == 0) return {RefusalCode::no_piece_left};

  const detail::MoveGenerator generator(*this);
  const Piece piece{segment, kind, static_cast<std::int8_t>(owner)};
  const DeclaredPiece& type = ruleset().pieces()[kind];
  const Feature feature = feature_of(segment);
  if (!type.may_stand_on(feature.kind())) return {RefusalCode::wrong_feature};
  if (type.needs == Needs::own_follower && !feature.followed_by().contains(owner))
    return {RefusalCode::needs_own_follower};
  if (const Refusal refusal = generator.check_company(piece)) return refusal;
  if (const Objection reason = generator.objection_to(piece))
    return {.code = RefusalCode::forbidden, .reason = reason};
  return {};
}

Objection State::objection_to(Piece piece) const {
  detail::checked(index_of(piece.segment), segment_count(), "segment");
  detail::checked(index_of(piece.kind), ruleset().pieces().size(), "kind of piece");
  return detail::MoveGenerator(*this).objection_to(piece);
}

bool State::may_stand(Player owner, PieceKind kind, SegmentId segment) const {
  const Piece piece{segment, kind, static_cast<std::int8_t>(in_game(owner))};
  return ruleset().pieces()[kind].may_stand_on(feature_of(segment).kind()) &&
         objection_to(piece) == no_objection;
}

}  // namespace carcassonne
