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

Move Offers::choose_once(const State& state, ChoiceKind choice, std::span<const Piece> pieces) {
  return std::ranges::count(pieces, pieces.back()) > 1 ? Move::pass()
                                                       : state.choose(choice, pieces.back());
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
  for (const Sweep& sweep : sweeps())
    if (sweep.by_segment)
      add_unless_pass(sweep.candidate(state_, sweep, index_of(segment)));
    else
      sweep.list(*this, sweep);
}

void Offers::expand_sweeps() {
  for (const Sweep& sweep : sweeps()) sweep.list(*this, sweep);
  sweep_count_ = swept_ = 0;
}

bool Offers::any() {
  // The newest segments are the likeliest to be open.
  for (const Sweep& sweep : sweeps())
    for (int rank = sweep.count - 1; rank >= 0 && size() == 0; --rank)
      add_unless_pass(sweep.candidate(state_, sweep, rank));
  return size() > 0;
}

Move State::choose(ChoiceKind choice, Piece piece) const {
  for (const Piece other : segment(piece.segment).pieces())
    if (other != piece) return Move::choose(choice, piece);
  return Move::choose(choice, piece.segment);
}

}  // namespace carcassonne
