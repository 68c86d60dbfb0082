// Where a tile may go if more than matching edges decides: walls, mismatches and objections.
#include <carcassonne/rules.hpp>

namespace carcassonne {
namespace detail {

Array<Word, 4> MoveGenerator::candidate_slots(const TileType& type, int block, bool mending) const {
  const Grid::Block& cells = storage_.grid.block(block);
  Array<Word, 4> slots = cells.matches_by_rotation(type);
  if (const bool walled = type.rotations[0].walls != 0; walled || mending)
    for (const Rotation rotation : all_rotations)
      if (const TileSides& shown = type.sides(rotation); shown.distinct)
        slots[rotation] = walled ? cells.matches_with_walls(shown) : mendable_slots(shown, block);
  if (const int continued = storage_.compiled().concerns_of(type.id).continued_edge; continued >= 0)
    for (Word& of_rotation : slots) of_rotation &= cells.facing(continued);
  return slots;
}

bool MoveGenerator::modules_allow(const TileType& type, LegalPlacements::Entry candidate) const {
  const auto [slot, rotation] = candidate;
  const Word matching = storage_.grid.block(slot / 64).matches_with_walls(type.sides(rotation));
  const Placement placement{type, position_of(storage_.grid.cell_of_slot(slot)), rotation};
  return ((matching >> slot % 64 & 1) != 0 || module_allows_mismatch(placement)) &&
         objection_to(placement) == no_objection;
}

Array<Word, 4> MoveGenerator::restricted_slots(const TileType& type, int block) const {
  Array<Word, 4> slots = candidate_slots(type, block, may_allow_mismatch());
  for (const Rotation rotation : all_rotations)
    for (Word rest = slots[rotation]; rest != 0; rest &= rest - 1)
      if (const int bit = std::countr_zero(rest);
          !modules_allow(type, {block * 64 + bit, rotation}))
        slots[rotation] ^= Word{1} << bit;
  return slots;
}

bool MoveGenerator::first_match_is_allowed(const TileType& type) const {
  for (int block = 0; block < storage_.grid.block_count(); ++block) {
    const Array<Word, 4> matching = candidate_slots(type, block, /*mending=*/false);
    for (const Rotation rotation : all_rotations)
      if (matching[rotation] != 0)
        return modules_allow(type, {block * 64 + std::countr_zero(matching[rotation]), rotation});
  }
  return false;
}

void MoveGenerator::list_allowed_candidates(std::vector<Move>& moves) const {
  const TileType& type = state_.ruleset().tiles()[state_.tile_in_hand()];
  storage_.placements.for_each([&](LegalPlacements::Entry candidate) {
    if (modules_allow(type, candidate)) moves.push_back(placement(candidate));
  });
}

// Trying candidates until one is allowed gives each placement the same chance. So does a walk over
// all, which puts an end to a search where hardly any is allowed.
Move MoveGenerator::random_candidate(Random& random) const {
  const TileType& type = state_.ruleset().tiles()[state_.tile_in_hand()];
  const int count = storage_.placements.size();
  for (int tries = 0; tries < count; ++tries)
    if (const auto tried = storage_.placements[random.below(count)]; modules_allow(type, tried))
      return placement(tried);
  Move picked;
  int allowed = 0;
  storage_.placements.for_each([&](LegalPlacements::Entry candidate) {
    if (modules_allow(type, candidate) && random.below(++allowed) == 0)
      picked = placement(candidate);
  });
  if (allowed == 0) throw_module_error("objected to a placement that it had allowed at the draw");
  return picked;
}

bool MoveGenerator::may_allow_mismatch() const {
  for (const Module* const module : storage_.compiled().modules_with(Hook::allow_mismatch))
    if (module->may_allow_mismatch(state_)) return true;
  return false;
}

Word MoveGenerator::mendable_slots(const TileSides& shown, int block) const {
  if (shown.walls != 0) return 0;
  const Grid::Block& cells = storage_.grid.block(block);
  const auto [field, line] = storage_.compiled().mendable_edges;
  Word slots = cells.open;
  for (int side = 0; side < 4; ++side) {
    const int other = side ^ 2;
    const int edge = shown.edge_numbers[side];
    // A line across this tile needs a field at both ends, and a line or nothing beyond each.
    const Word across_this =
        mask_if<Word>(all_hold(edge == field, shown.edge_numbers[other] == field)) &
        cells.neighbour_edge[line][side] &
        ~(cells.has_neighbour[other] ^ cells.neighbour_edge[line][other]);
    const Word across_neighbour = mask_if<Word>(edge == line) & cells.neighbour_edge[field][side];
    slots &= ~cells.clashes(shown, side) | across_this | across_neighbour;
  }
  return slots;
}

bool MoveGenerator::module_allows_mismatch(const Placement& placement) const {
  for (const Module* const module : storage_.compiled().modules_with(Hook::allow_mismatch))
    if (module->allow_mismatch(state_, placement)) return true;
  return false;
}

bool MoveGenerator::allows_mismatch(const Placement& placement) const {
  if (!may_allow_mismatch()) return false;
  const int slot = storage_.grid.slot_at(cell_of(placement.at));
  const Word mendable = mendable_slots(placement.type.sides(placement.rotation), slot / 64);
  return (mendable >> slot % 64 & 1) != 0 && module_allows_mismatch(placement);
}

Objection MoveGenerator::objection_to(const Placement& placement) const {
  const CompiledRules& rules = storage_.compiled();
  return first_objection(
      rules.modules_with(Hook::object_to_placement), rules.concerns_of(placement.type.id).placement,
      [&](const Module& module) { return module.object_to_placement(state_, placement); });
}

}  // namespace detail

int State::placement_count() const {
  if (phase() != Phase::place) return 0;
  return turn().only_candidates ? static_cast<int>(legal_moves().size())
                                : storage().placements.size();
}

}  // namespace carcassonne
