// Laying a tile: joining its segments to their neighbours, and noting what that completes.
#pragma once

#include <carcassonne/play/board.hpp>

namespace carcassonne::detail {

void complete_centres_around(Storage& storage, Cell cell);
void add_to_lists(Storage& storage, const TileType& type, int first_segment);

// The slow way to join a tile, for one that is irregular, does not match, or has an irregular
// neighbour. If the first function finds that it is needed, it prepares the slot for Grid::fill().
bool prepare_irregular_slot(Storage& storage, int slot, const TileType& type,
                            const TileSides& shown);
void join_irregular(Storage& storage, int tile, unsigned sides);

// The quick way, in which each side has one segment, or a line with a field on each hand.
CARCASSONNE_ALWAYS_INLINE inline void join_neighbours(Storage& storage, const Grid::Slot& slot,
                                                      const TileSides& shown, int first) {
  for (const int side : set_bits(slot.sides)) {
    const int other_first = storage.tiles[slot.neighbours[side]].first_segment;
    const auto& mine = shown.segments[side];
    const auto& theirs = storage.sides_of(slot.neighbours[side]).segments[side ^ 2];
    const UnionFind::Node& joined = storage.segments.join(other_first + theirs[1], first + mine[1]);
    if (all_hold(joined.open_ends == 0, joined.kind != FeatureKind::field))
      storage.completed.push_back(joined.root);
    if (mine[0] != mine[1]) {
      storage.segments.join(other_first + theirs[2], first + mine[0]);
      storage.segments.join(other_first + theirs[0], first + mine[2]);
    }
  }
}

inline void lay_tile(Storage& storage, TileId id, Position at, Rotation rotation) {
  const TileType& type = storage.ruleset->tiles().unchecked(id);
  const TileSides& shown = type.sides(rotation);
  const Cell cell = cell_of(at);
  const int tile = storage.tiles.size();
  const int first = storage.segments.size();
  storage.segments.add(type, tile);
  storage.tiles.push_back({id, static_cast<std::uint16_t>(first),
                           static_cast<std::uint16_t>(storage.segments.size() - 1), rotation,
                           static_cast<std::uint8_t>(storage.segments.size() - first)});
  if (type.listed) add_to_lists(storage, type, first);

  const int slot_number = storage.grid.slot_at(cell);
  const bool irregular = storage.compiled().irregular_board &&
                         prepare_irregular_slot(storage, slot_number, type, shown);
  const Grid::Slot slot = storage.grid.fill(slot_number, tile, shown);
  if (irregular) [[unlikely]]
    join_irregular(storage, tile, slot.sides);
  else
    join_neighbours(storage, slot, shown, first);

  if (type.centres != 0) {
    storage.grid.watch(cell);
    for (const Cell step : ring_steps) storage.grid.watch(cell + step);
  }
  // The last tile of a block of nine has neighbours on two sides that meet at a corner.
  const bool fills_corner = all_hold((slot.sides & 0b0101) != 0, (slot.sides & 0b1010) != 0);
  if (all_hold(fills_corner, storage.grid.watched(cell))) complete_centres_around(storage, cell);
}

}  // namespace carcassonne::detail
