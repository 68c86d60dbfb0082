// Laying a tile: joining its segments to their neighbours, and noting what that completes.
// contacts.cpp joins irregular edges.
#include <carcassonne/rules.hpp>

#include "core/contacts.hpp"

namespace carcassonne::detail {
namespace {

// By the sides on which a new tile has neighbours: a bit for each of `ring_steps` whose block of
// nine has no gap beside the tile.
constexpr auto centres_in_reach = [] {
  Array<std::uint8_t, 16> table{};
  for (unsigned sides = 0; sides < table.size(); ++sides)
    for (unsigned step = 0; step < ring_steps.size(); ++step) {
      const Position centre = position_of(cell_of({}) + ring_steps[step]);
      bool full = true;
      for (const Side side : all_sides)
        full &= (sides >> index_of(side) & 1) != 0 || !Position{}.toward(side).is_around(centre);
      table[sides] |= static_cast<unsigned>(full) << step;
    }
  return table;
}();

CARCASSONNE_NEVER_INLINE void add_to_lists(Storage& storage, const TileType& type,
                                           int first_segment) {
  for (int index = 0; index < std::ssize(type.segments); ++index)
    for (const int list : set_bits(type.segments[index].lists)) {
      std::uint16_t* const length = &storage.segment_lists[storage.compiled().list_starts[list]];
      length[++*length] = static_cast<std::uint16_t>(first_segment + index);
    }
}

CARCASSONNE_NEVER_INLINE void complete_centres_around(Storage& storage, Cell cell, unsigned sides) {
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
  if (sides == 0b1111) complete_at(cell);
  for (const int step : set_bits(centres_in_reach[sides])) complete_at(cell + ring_steps[step]);
}

void introduce(Storage& storage, int tile, int side, std::uint16_t neighbour) {
  storage.tiles[tile].beside[side] = neighbour;
  storage.tiles[neighbour].beside[side ^ 2] = static_cast<std::uint16_t>(tile);
}

// The quick way, in which each side has one segment, or a line with a field on each hand.
void join_neighbours(Storage& storage, const Grid::Slot& slot, const TileSides& shown, int tile,
                     int first) {
  for (const int side : set_bits(slot.sides)) {
    introduce(storage, tile, side, slot.neighbours[side]);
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

}  // namespace

CARCASSONNE_INLINE_ALL_CALLS void lay_tile(Storage& storage, TileId id, Position at,
                                           Rotation rotation) {
  const TileType& type = storage.ruleset->tiles().unchecked(id);
  const TileSides& shown = type.sides(rotation);
  const Cell cell = cell_of(at);
  const int tile = storage.tiles.size();
  const int first = storage.segments.size();
  storage.segments.add(storage.compiled().patterns[to_size(id)], tile);
  const auto own = static_cast<std::uint16_t>(tile);
  storage.tiles.push_back({id,
                           static_cast<std::uint16_t>(first),
                           static_cast<std::uint16_t>(storage.segments.size() - 1),
                           rotation,
                           static_cast<std::uint8_t>(storage.segments.size() - first),
                           {own, own, own, own}});
  storage.hooks = storage.compiled().concerns_of(id).hooks_in_use;
  if (type.listed) add_to_lists(storage, type, first);

  const int slot_number = storage.grid.slot_at(cell);
  const bool irregular =
      storage.compiled().irregular_board && storage.grid.prepare_if_irregular(slot_number, shown);
  const Grid::Slot slot = storage.grid.fill(slot_number, tile, shown);
  if (shown.irregular != 0) [[unlikely]]
    storage.grid.note_irregular_sides(cell, shown);
  if (irregular) [[unlikely]] {
    for (const int side : set_bits(slot.sides))
      introduce(storage, tile, side, slot.neighbours[side]);
    join_irregular(storage, tile, slot.sides);
  } else {
    join_neighbours(storage, slot, shown, tile, first);
  }

  if (type.centres != 0) {
    storage.grid.watch(cell);
    for (const Cell step : ring_steps) storage.grid.watch(cell + step);
  }
  // The last tile of a block of nine has neighbours on two sides that meet at a corner.
  const bool fills_corner = all_hold((slot.sides & 0b0101) != 0, (slot.sides & 0b1010) != 0);
  if (all_hold(fills_corner, storage.grid.watched(cell)))
    complete_centres_around(storage, cell, slot.sides);
}

}  // namespace carcassonne::detail
