// How far a turn has come while a module's question is open. A State does not tell this to users.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::bots {

// True if all that is left to decide comes before the draw of state.player()'s tile.
inline bool is_before_draw(const State& state) {
  return state.phase() == Phase::draw ||
         (state.has_question() &&
          detail::Access::storage(state).turn.next_step == detail::Step::before_draw);
}

// True if state.player() is to place a tile before any other player does.
inline bool places_next(const State& state) {
  if (state.tile_in_hand() != TileId::none || is_before_draw(state)) return true;
  return state.double_turn_earned() &&
         (!state.has_question() ||
          detail::Access::storage(state).turn.next_step <= detail::Step::offer_double_turn);
}

}  // namespace carcassonne::bots
