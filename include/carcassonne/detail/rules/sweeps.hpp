// The offers that are worked out only on demand. src/core/offers.cpp picks among them.
#pragma once

#include <carcassonne/play/state.hpp>

#include <algorithm>

namespace carcassonne {

template <auto Allows, class Owner>
void Offers::add_segments(const Owner* module, Move move) {
  const auto offer = [](Offers& offers, const Sweep& sweep, int first, int end) {
    const Owner& owner = *static_cast<const Owner*>(sweep.module);
    for (int number = first; number < end; ++number) {
      const Move candidate = sweep.move.with_segment(static_cast<SegmentId>(number));
      offers.add_if((owner.*Allows)(offers.state_, candidate), candidate);
    }
  };
  add_sweep({module, offer, move, state_.segment_count(), /*by_segment=*/true});
}

template <auto Allows, class Owner>
void Offers::add_followers(const Owner* module, ChoiceKind choice, Player player) {
  const auto offer = [](Offers& offers, const Sweep& sweep, int first, int end) {
    const Owner& owner = *static_cast<const Owner*>(sweep.module);
    const detail::Storage& storage = detail::Access::storage(offers.state_);
    for (const PieceKind kind : storage.ruleset->follower_kinds()) {
      const detail::Supply supply = storage.supplies[storage.index_for(kind, sweep.move.number())];
      const Piece* const alike = &storage.pieces_by_supply[supply.first];
      for (; first < supply.on_board; ++first) {
        const Piece piece = alike[first];
        const bool repeats =
            offers.crowded_.may_hold(piece.segment) && std::count(alike, alike + first, piece) > 0;
        offers.add_if(!repeats && (owner.*Allows)(offers.state_, piece), sweep.move.choice(),
                      piece);
        if (first + 1 == end) return;
      }
      first -= supply.on_board;
      end -= supply.on_board;
    }
  };
  const int count = detail::Access::storage(state_)
                        .followers_out[detail::checked(player, state_.players(), "player")];
  add_sweep({module, offer, Move::choose(choice, player), count, /*by_segment=*/false});
}

}  // namespace carcassonne
