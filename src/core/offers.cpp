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

void Offers::expand_at(SegmentId segment) {
  const int number = index_of(segment);
  for (const Sweep& sweep : sweeps())
    sweep.offer(*this, sweep, sweep.by_segment ? number : 0,
                sweep.by_segment ? number + 1 : sweep.count);
}

void Offers::expand_sweeps() {
  for (const Sweep& sweep : sweeps()) sweep.offer(*this, sweep, 0, sweep.count);
  sweep_count_ = 0;
}

bool Offers::any() {
  // The newest segments are the likeliest to be open.
  for (const Sweep& sweep : sweeps())
    for (int end = sweep.count; end > 0 && size() == 0; --end)
      sweep.offer(*this, sweep, end - 1, end);
  return size() > 0;
}

// Trying candidates until one is allowed gives each move the same chance. So does listing them all,
// which is quicker where hardly any is allowed.
Move Offers::pick_with_sweeps(Random& random) {
  const int listed = size();
  int candidates = listed;
  for (const Sweep& sweep : sweeps()) candidates += sweep.count;
  for (int tries = 2 + candidates / 4; tries > 0; --tries) {
    int rank = random.below(candidates) - listed;
    if (rank < 0) return end_[rank];
    const Sweep* tried = sweeps_;
    for (; rank >= tried->count; ++tried) rank -= tried->count;
    tried->offer(*this, *tried, rank, rank + 1);
    if (size() > listed) return *--end_;
  }
  expand_sweeps();
  return begin_[random.below(size())];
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
