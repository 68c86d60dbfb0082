#include <carcassonne/rules.hpp>

#include <utility>

namespace carcassonne::detail {
namespace {

// Returns the piece at that index of Storage::pieces to its supply.
void take_off_lists(Storage& storage, int index) {
  const Piece piece = storage.pieces[index];
  const int moved = storage.pieces.size() - 1;
  storage.pieces_by_tile.remove(storage.tile_of(piece), index);
  storage.pieces_by_tile.renumber(storage.tile_of(storage.pieces[moved]), moved, index);
  storage.pieces.swap_out(index);

  if (FlatVector<Piece>& followers = storage.followers[piece.owner];
      storage.ruleset->is_follower(piece.kind))
    followers.swap_out(static_cast<int>(std::ranges::find(followers, piece) - followers.begin()));

  Supply& supply = storage.change_hand(piece.owner, piece.kind, +1);
  Piece* const alike = &storage.pieces_by_supply[supply.first];
  Piece* const last = alike + --supply.on_board;
  *std::find(alike, last, piece) = *last;
  storage.kinds_on_board[piece.owner] ^= static_cast<unsigned>(last == alike)
                                         << index_of(piece.kind);
}

}  // namespace

void Mutator::report_segment(EventKind kind, SegmentId segment, SegmentId other) {
  report([&] {
    return Event{.kind = kind,
                 .player = state_.player(),
                 .at = state_.segment(segment).tile().position(),
                 .segment = segment,
                 .other_segment = other};
  });
}

void Mutator::report_double_turn(EventKind kind, const char* why) {
  if (events_ == nullptr) return;
  if (kind == EventKind::double_turn_denied && std::exchange(denial_told_, true)) return;
  events_->push_back({.kind = kind, .player = state_.player(), .note = why != nullptr ? why : ""});
}

void Mutator::credit_to(SegmentId feature, std::size_t first_event) {
  for (Event& event : std::span(*events_).subspan(first_event))
    if ((event.kind == EventKind::scored || event.kind == EventKind::tokens_changed) &&
        event.segment == SegmentId::none) {
      event.segment = feature;
      event.at = state_.segment(feature).tile().position();
    }
}

void Mutator::report_piece(EventKind kind, Piece piece, Cause cause, const char* why) {
  report([&] {
    return Event{.kind = kind,
                 .player = piece.owner,
                 .at = state_.segment(piece.segment).tile().position(),
                 .segment = piece.segment,
                 .piece = piece.kind,
                 .note = why != nullptr ? why : "",
                 .cause = cause};
  });
}

bool Mutator::send_home(Piece piece, Cause cause, const char* why) {
  if (index_of(piece.segment) >= storage_.segments.size()) return false;
  const IndexRange range = storage_.pieces_near(storage_.tile_of(piece));
  int index = range.end - 1;
  while (index >= range.first && storage_.pieces[index] != piece) --index;
  if (index < range.first) return false;
  take_off_lists(storage_, index);

  const Feature feature = state_.feature_of(piece.segment);
  storage_.segments[index_of(feature.id())].occupants = 0;
  for (const Piece other : storage_.pieces)
    if (storage_.segments.root(other.segment) == index_of(feature.id()))
      storage_.note_occupant(other);
  if (events_ != nullptr) [[unlikely]]
    report_piece(EventKind::piece_returned, piece, cause, why);
  for (const Module* const module : storage_.compiled().modules_with(Hook::on_piece_returned))
    call<Hook::on_piece_returned>(*module, cause, piece);
  if (feature.has_pieces())
    send_home_strays(feature, cause == Cause::scored ? cause : Cause::returned);
  return true;
}

void Mutator::send_home_strays(Feature feature, Cause cause) {
  for (const Piece piece : feature.pieces())
    if (state_.ruleset().pieces()[piece.kind].needs == Needs::own_follower &&
        !feature.followed_by().contains(piece.owner))
      send_home(piece, cause, cause == Cause::scored ? nullptr : "left without a follower");
}

void Mutator::deliver(const Question& question, Move move) {
  if (is_reported()) [[unlikely]]
    report_choice(question, move);
  call<Hook::on_choice>(storage_.compiled().owner_of(question.choice), Cause::returned, question,
                        move);
}

CARCASSONNE_NEVER_INLINE void Mutator::report_choice(const Question& question, Move move) {
  report([&] {
    const bool rolled = move.kind() == MoveKind::roll;
    const Module& owner = storage_.compiled().owner_of(question.choice);
    const char* const face =
        rolled ? owner.progress_of(state_, question).face(move.number()) : nullptr;
    return Event{.kind = rolled ? EventKind::die_rolled : EventKind::choice_made,
                 .player = question.player,
                 .choice = question.choice,
                 .move = move,
                 .amount = rolled ? move.number() : 0,
                 .note = face == nullptr ? "" : face};
  });
}

void Mutator::take_action(Move move) {
  const auto player = storage_.turn.player;
  if (move.kind() == MoveKind::put) {
    add_piece({move.segment(), move.piece(), static_cast<std::int8_t>(player)});
    return;
  }
  if (!state_.ruleset().choices().contains(move.choice()))
    throw_module_error("offered a choice that was not declared");
  storage_.turn.asked |= std::uint64_t{1} << index_of(move.choice());
  deliver({0, player, move.choice()}, move);
}

}  // namespace carcassonne::detail
