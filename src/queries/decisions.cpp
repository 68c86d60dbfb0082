#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/queries.hpp>

namespace carcassonne {

std::string prompt(const State& state) { return english(state.ruleset()).say(prompt_text(state)); }

Target target_of(const State& state, Move move) {
  const auto has_shape = [&](ChoiceShape shape) {
    return move.kind() == MoveKind::choose &&
           state.ruleset().choices()[move.choice()].shape == shape;
  };
  if (move.kind() == MoveKind::place || has_shape(ChoiceShape::position)) return {move.at()};
  if (move.kind() == MoveKind::put || has_shape(ChoiceShape::spot) || has_shape(ChoiceShape::piece))
    return {state.segment(move.segment()).tile().position(), move.segment()};
  return {};
}

std::vector<Rotation> equal_rotations(const TileType& type, Rotation rotation) {
  int period = 1;
  while (period < 4 && type.sides(all_rotations[period]).distinct) ++period;
  std::vector<Rotation> equal;
  for (int turns = index_of(rotation) % period; turns < 4; turns += period)
    equal.push_back(all_rotations[turns]);
  return equal;
}

}  // namespace carcassonne
