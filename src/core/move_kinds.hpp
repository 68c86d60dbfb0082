// What a legal move does, whether the core or a module offers it.
#pragma once

#include <carcassonne/model/move.hpp>
#include <carcassonne/model/ruleset.hpp>

namespace carcassonne {

inline bool puts_a_piece(const Ruleset& rules, Move move) {
  return move.kind() == MoveKind::put ||
         (move.kind() == MoveKind::choose &&
          rules.choices()[move.choice()].shape == ChoiceShape::piece);
}

}  // namespace carcassonne
