// The rare paths of laying a tile. contacts.cpp has those that join irregular edges.
#include <carcassonne/detail/rules/laying.hpp>

namespace carcassonne::detail {

void add_to_lists(Storage& storage, const TileType& type, int first_segment) {
  for (int index = 0; index < std::ssize(type.segments); ++index)
    for (const int list : set_bits(type.segments[index].lists)) {
      std::uint16_t* const length = &storage.segment_lists[storage.compiled().list_starts[list]];
      length[++*length] = static_cast<std::uint16_t>(first_segment + index);
    }
}

void complete_centres_around(Storage& storage, Cell cell) {
  const auto complete_at = [&storage](Cell centre) {
    const int tile = storage.grid.tile_at(centre);
    if (tile < 0 || storage.type_of(tile).centres == 0 || storage.grid.tiles_around(centre) < 8)
      return;
    for (const int index : set_bits(storage.type_of(tile).centres)) {
      const int segment = storage.tiles[tile].segment(index);
      storage.segments[segment].open_ends = 0;
      storage.completed.push_back(static_cast<std::uint16_t>(segment));
    }
  };
  complete_at(cell);
  for (const Cell step : ring_steps) complete_at(cell + step);
}

}  // namespace carcassonne::detail
