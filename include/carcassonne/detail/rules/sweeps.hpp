// The parts of Offers that need a State: offers of pieces, and those worked out only on demand.
#pragma once

#include <carcassonne/play/state.hpp>

#include <algorithm>

namespace carcassonne {

inline void Offers::add_if(bool allowed, ChoiceKind choice, Piece piece) {
  if (!detail::Access::storage(state_).has_company(piece)) [[likely]]
    add_if(allowed, Move::choose(choice, piece.segment));
  else if (allowed)
    add_among_several(choice, piece);
}

template <class Candidate>
void Offers::add_sweep(Candidate candidate, const void* module, Move move, int count,
                       bool by_segment) {
  const auto list = [](Offers& offers, const Sweep& sweep) {
    for (int rank = 0; rank < sweep.count; ++rank)
      offers.add_unless_pass(Candidate()(offers.state_, sweep, rank));
  };
  if (sweep_count_ == most_sweeps) [[unlikely]]
    expand_sweeps();
  sweeps_[sweep_count_++] = {module, candidate, list, move, count, by_segment};
  swept_ += count;
}

template <auto Allows, class Owner>
void Offers::add_segments(const Owner* module, Move move) {
  const auto candidate = [](const State& state, const Sweep& sweep, int rank) {
    const Move tried = sweep.move.with_segment(static_cast<SegmentId>(rank));
    return (static_cast<const Owner*>(sweep.module)->*Allows)(state, tried) ? tried : Move::pass();
  };
  add_sweep(candidate, module, move, state_.segment_count(), /*by_segment=*/true);
}

template <auto Allows, class Owner>
CARCASSONNE_ALWAYS_INLINE inline void Offers::add_followers(const Owner* module, ChoiceKind choice,
                                                            Player player) {
  const auto candidate = [](const State& state, const Sweep& sweep, int rank) {
    const detail::Storage& storage = detail::Access::storage(state);
    const Piece* const all = storage.followers[sweep.move.number()].begin();
    const Piece piece = all[rank];
    if (!(static_cast<const Owner*>(sweep.module)->*Allows)(state, piece)) return Move::pass();
    if (!storage.pieces_by_tile.has_several(storage.tile_of(piece))) [[likely]]
      return Move::choose(sweep.move.choice(), piece.segment);
    return choose_once(state, sweep.move.choice(), {all, to_size(rank + 1)});
  };
  add_sweep(candidate, module, Move::choose(choice, player),
            static_cast<int>(state_.followers(player).size()), /*by_segment=*/false);
}

}  // namespace carcassonne
