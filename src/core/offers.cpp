// Offers, and how a move names one of the pieces on the board.
#include <carcassonne/rules.hpp>

namespace carcassonne {

void Offers::add_once(Move move) {
  add_if(std::ranges::find(moves(), move) == moves().end(), move);
}

void Offers::add(ChoiceKind choice, const Feature& feature) {
  add_once(Move::choose(choice, feature.id()));
}

void Offers::add_among_several(ChoiceKind choice, Piece piece) {
  const Move move = state_.choose(choice, piece);
  if (std::ranges::count(state_.pieces(piece.owner, piece.kind), piece) > 1)
    add_once(move);
  else
    add(move);
}

void Offers::grow() {
  const std::size_t count = moves().size();
  if (overflow_.empty()) overflow_.assign(begin_, end_);
  overflow_.resize(2 * static_cast<std::size_t>(limit_ - begin_));
  begin_ = overflow_.data();
  end_ = begin_ + count;
  limit_ = begin_ + overflow_.size();
}

Move State::choose(ChoiceKind choice, Piece piece) const {
  const bool has_company = turn().crowded.may_hold(segment(piece.segment)) &&
                           std::ranges::count(pieces(), piece.segment, &Piece::segment) >
                               std::ranges::count(pieces(piece.owner, piece.kind), piece);
  return has_company ? Move::choose(choice, piece) : Move::choose(choice, piece.segment);
}

Piece State::chosen_piece(Move move) const {
  for (const Piece piece : segment(move.segment()).pieces())
    if (move.piece() == PieceKind::none || move == Move::choose(move.choice(), piece)) return piece;
  detail::throw_usage_error("the move names no piece that is on the board");
}

}  // namespace carcassonne
