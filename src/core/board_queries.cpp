// The questions about the board that no turn needs.
#include <carcassonne/rules.hpp>

namespace carcassonne {

std::vector<Position> State::frontier() const {
  const detail::Grid& grid = storage().grid;
  std::vector<Position> cells;
  for (int block = 0; block < grid.block_count(); ++block)
    for (detail::Word rest = grid.block(block).open; rest != 0; rest &= rest - 1)
      cells.push_back(detail::position_of(grid.cell_of_slot(block * 64 + std::countr_zero(rest))));
  return cells;
}

Array<FeatureKind, 4> State::edges_around(Position cell) const {
  Array<FeatureKind, 4> edges{};
  edges.fill(FeatureKind::none);
  if (!detail::within_reach(cell)) return edges;
  // A cell of the frontier knows its neighbours, which saves looking each one up.
  if (const int number = storage().grid.slot_at(detail::cell_of(cell)); number >= 0) {
    const detail::Grid::Slot& slot = storage().grid.slot(number);
    for (const int side : detail::set_bits(slot.sides))
      edges[side] = storage().sides_of(slot.neighbours[side]).edges[side ^ 2];
    return edges;
  }
  for (const Side side : all_sides)
    if (const auto neighbour = tile_at(cell.toward(side)))
      edges[side] = neighbour->edge(opposite(side));
  return edges;
}

std::vector<Feature> State::features() const& {
  std::vector<Feature> all(to_size(segment_count()), view<Feature>(0));
  auto end = all.begin();
  for (int number = 0; number < segment_count(); ++number) {
    *end = view<Feature>(number);
    end += static_cast<int>(storage().segments[number].root == number);
  }
  all.erase(end, all.end());
  return all;
}

int State::marker_count(MarkerKind kind, Location on) const {
  int count = 0;
  for (const Marker& pile : markers(kind))
    if (pile.on == on) count += pile.count;
  return count;
}

int Merger::count(Icon icon) const {
  int found = 0;
  for (const SegmentType* const segment : segments) found += segment->icons.count(icon);
  for (const Feature& feature : features) found += feature.count(icon);
  return found;
}

}  // namespace carcassonne
