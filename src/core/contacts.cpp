// Which segments meet, in full: across matching edges, at edges that segments share, and through
// links. Walls close ends without joining them. laying.cpp has the quick way for the usual
// tile, and everything else is joined from the contacts here.
#include "core/contacts.hpp"

namespace carcassonne {
namespace detail {
namespace {

// A segment's contacts are numbered. Each side has five: its three ports, an edge that the segment
// shares, and an edge that a neighbour's segment shares. The links of the board follow.
constexpr int middle = 1;
constexpr int own_shared = 3;
constexpr int their_shared = 4;
constexpr int contacts_a_side = 5;
constexpr int first_link = 4 * contacts_a_side;

// A tile in a cell, whether it lies there or is only proposed.
struct Face {
  const TileType& type;
  Rotation rotation;

  const TileSides& sides() const { return type.sides(rotation); }
  int at(int side, int part) const { return sides().segments[side][part]; }
  bool has_line(int side) const { return at(side, 0) != at(side, middle); }
  bool has_halves(int side) const { return at(side, middle) != at(side, 2); }
  // A side is one end, in its middle, unless it has halves. Then those are ends, as is any line.
  bool is_end(int side, int part, bool by_halves) const {
    return part == middle ? !by_halves || has_line(side) : by_halves;
  }
  int sharing(int side) const {
    if (!type.irregular) return -1;
    for (int index = 0; index < std::ssize(type.segments); ++index)
      if ((rotated(type.segments[index].shared_ports, rotation) >> (3 * side + 1) & 1) != 0)
        return index;
    return -1;
  }
  bool touches(int index, int side) const {
    return any_holds(at(side, 0) == index, at(side, middle) == index, at(side, 2) == index,
                     sharing(side) == index);
  }
};

Face face_of(const Storage& storage, int tile) {
  return {storage.type_of(tile), storage.tiles[tile].rotation};
}

// Calls visit(contact, other) for each segment on the board that segment `index` of the face meets
// across one side, where `neighbour` lies unless it is negative.
template <class Visit>
void for_each_contact_across(const Storage& storage, const Face& mine, int index, int side,
                             int neighbour, Visit visit) {
  if (neighbour < 0 || !mine.touches(index, side)) return;
  const Face theirs = face_of(storage, neighbour);
  if (theirs.sides().edges[side ^ 2] != mine.sides().edges[side]) return;
  const auto meet = [&](int contact, int met) {
    if (met >= 0) visit(contacts_a_side * side + contact, storage.tiles[neighbour].segment(met));
  };
  const bool by_halves = mine.has_halves(side) || theirs.has_halves(side ^ 2);
  for (int part = 0; part < 3; ++part)
    if (mine.at(side, part) == index && mine.is_end(side, part, by_halves))
      meet(part, theirs.at(side ^ 2, 2 - part));
  if (!mine.is_end(side, middle, by_halves)) return;
  if (mine.sharing(side) == index) meet(own_shared, theirs.at(side ^ 2, middle));
  if (mine.at(side, middle) == index) meet(their_shared, theirs.sharing(side ^ 2));
}

// False if the cell on that side is empty, or if its tile does not match.
bool is_closed(const Storage& storage, int tile, int side) {
  const int neighbour = storage.neighbour_of(tile, side);
  if (neighbour < 0) return false;
  const TileSides& mine = storage.sides_of(tile);
  const TileSides& theirs = storage.sides_of(neighbour);
  return (mine.walls >> side & 1) != 0 || (theirs.walls >> (side ^ 2) & 1) != 0 ||
         mine.edges[side] == theirs.edges[side ^ 2];
}

// Calls visit(segment) for each end that the tile has on one side.
template <class Visit>
void for_each_end(const Storage& storage, int tile, int side, Visit visit) {
  const Face face = face_of(storage, tile);
  for (int part = 0; part < 3; ++part)
    if (face.is_end(side, part, face.has_halves(side)))
      visit(storage.tiles[tile].segment(face.at(side, part)));
  if (const int index = face.sharing(side); index >= 0) visit(storage.tiles[tile].segment(index));
}

// The ends that the segment has inside its tile, without those that links have closed.
int loose_ends_of(const Storage& storage, int segment) {
  int ends = storage.printed(segment).loose_ends;
  if (ends == 0) return 0;
  for (const Link link : storage.links)
    ends -= static_cast<int>(index_of(link.first) == segment || index_of(link.second) == segment);
  return std::max(ends, 0);
}

int open_ends_of(const Storage& storage, int segment) {
  const int tile = storage.segments[segment].tile;
  const int index = storage.tiles[tile].index_of_segment(segment);
  int ends = loose_ends_of(storage, segment);
  for (int side = 0; side < 4; ++side)
    if (face_of(storage, tile).touches(index, side) && !is_closed(storage, tile, side))
      for_each_end(storage, tile, side, [&](int end) { ends += static_cast<int>(end == segment); });
  return ends;
}

// Calls visit(tile, side) for these sides of a tile, and for the sides that face them.
template <class Visit>
void for_each_facing_side(const Storage& storage, int tile, unsigned sides, Visit visit) {
  for (const int side : set_bits(sides)) {
    visit(tile, side);
    const int neighbour = storage.neighbour_of(tile, side);
    if (neighbour >= 0) visit(neighbour, side ^ 2);
  }
}

// Calls visit(contact, other) for the segment's contacts that lead somewhere, from `first` on,
// until it returns false.
template <class Visit>
void for_each_contact(const Storage& storage, int segment, int first, Visit visit) {
  const int tile = storage.checked_node(segment).tile;
  const Face face = face_of(storage, tile);
  const int index = storage.tiles[tile].index_of_segment(segment);
  bool goes_on = true;
  for (int side = first / contacts_a_side; side < 4 && goes_on; ++side)
    for_each_contact_across(storage, face, index, side, storage.neighbour_of(tile, side),
                            [&](int contact, int other) {
                              if (contact >= first && goes_on) goes_on = visit(contact, other);
                            });
  for (int link = std::max(first - first_link, 0); link < storage.links.size() && goes_on; ++link) {
    const int one = index_of(storage.links[link].first);
    const int other = index_of(storage.links[link].second);
    if (one == segment || other == segment)
      goes_on = visit(first_link + link, one + other - segment);
  }
}

void join_contacts(Storage& storage, int segment) {
  for_each_contact(storage, segment, 0, [&](int /*contact*/, int other) {
    storage.segments.join(segment, other, /*closed_ends=*/0);
    return true;
  });
}

// Of these features, just those that have no open end count as completed by the last tile.
void note_completed(Storage& storage, const SegmentBits& roots) {
  for (int index = storage.completed.size() - 1; index >= 0; --index)
    if (roots.contains(storage.segments[storage.completed[index]].root))
      storage.completed.erase(index);
  roots.for_each([&](int segment) {
    const UnionFind::Node& node = storage.segments[segment];
    if (node.root != segment || node.open_ends != 0 || node.kind == FeatureKind::field ||
        storage.ruleset->features()[node.kind].is_wall)
      return;
    if (storage.completed.size() == storage.most_completed())
      throw_module_error("completed more features with one tile than the engine holds");
    storage.completed.push_back(node.root);
  });
}

// Of these sides and those that face them, this takes either the closed or the open ones. For each
// end there, it adds `by` to the open ends of its feature.
void count_ends(Storage& storage, int tile, unsigned sides, bool closed, int by) {
  for_each_facing_side(storage, tile, sides, [&](int facing, int side) {
    if (is_closed(storage, facing, side) == closed)
      for_each_end(storage, facing, side, [&](int segment) {
        storage.segments[storage.segments[segment].root].open_ends += by;
      });
  });
}

// Joins the tile's segments to what they meet across these sides, whose ends are counted already.
void join_across(Storage& storage, int tile, unsigned sides) {
  const Face face = face_of(storage, tile);
  const LaidTile laid = storage.tiles[tile];
  SegmentBits touched(storage.segments.size());
  for (const int side : set_bits(sides))
    for (int index = 0; index < laid.segment_count; ++index)
      for_each_contact_across(storage, face, index, side, storage.neighbour_of(tile, side),
                              [&](int /*contact*/, int other) {
                                storage.segments.join(laid.segment(index), other,
                                                      /*closed_ends=*/0);
                              });
  for_each_facing_side(storage, tile, sides, [&](int facing, int side) {
    for_each_end(storage, facing, side,
                 [&](int segment) { touched.insert(storage.segments[segment].root); });
  });
  note_completed(storage, touched);
}

}  // namespace

Contact next_contact(const Storage& storage, int segment, Contact after) {
  Contact next = no_contact;
  const int first = after == no_contact ? 0 : (after >> 16) + 1;
  for_each_contact(storage, segment, first, [&next](int contact, int other) {
    next = contact << 16 | other;
    return false;
  });
  return next;
}

void add_link(Storage& storage, Link link) {
  const int one = index_of(link.first);
  const int other = index_of(link.second);
  const int closed =
      std::min(loose_ends_of(storage, one), 1) + std::min(loose_ends_of(storage, other), 1);
  storage.links.push_back(link);
  SegmentBits joined(storage.segments.size());
  joined.insert(storage.segments.join(one, other, static_cast<std::uint16_t>(closed)).root);
  note_completed(storage, joined);
}

// A union cannot be undone, so the feature is taken apart and joined again.
void remove_link(Storage& storage, int number) {
  UnionFind& segments = storage.segments;
  SegmentBits members(segments.size());
  for (int at = index_of(storage.links[number].first); members.insert(at);) at = segments[at].next;
  storage.links.erase(number);
  members.for_each([&](int segment) {
    segments.isolate(segment, storage.printed(segment), open_ends_of(storage, segment));
  });
  members.for_each([&](int segment) { join_contacts(storage, segment); });
  for (const Piece piece : storage.pieces) storage.note_occupant(piece);
  note_completed(storage, members);
}

// The two sides join nothing yet, since a line needs a line, a wall or an empty cell beyond them.
void add_overlay(Storage& storage, int tile, TileId overlaid, unsigned sides) {
  count_ends(storage, tile, sides, /*closed=*/false, -1);
  LaidTile& laid = storage.tiles[tile];
  laid.type = overlaid;
  laid.last_segment = static_cast<std::uint16_t>(storage.segments.size());
  ++laid.segment_count;
  storage.segments.add(storage.type_of(tile).segments.back(), tile);
  for (const int side : set_bits(sides))
    if (const int slot = storage.grid.slot_at(storage.grid.cell_of_tile(tile) + side_steps[side]);
        slot >= 0)
      storage.grid.change_edge(slot, side ^ 2, storage.sides_of(tile).edge_numbers[side]);
  storage.grid.note_irregular_sides(storage.grid.cell_of_tile(tile), storage.sides_of(tile));
  count_ends(storage, tile, sides, /*closed=*/false, +1);
  join_across(storage, tile, sides);
}

CARCASSONNE_NEVER_INLINE void join_irregular(Storage& storage, int tile, unsigned sides) {
  count_ends(storage, tile, sides, /*closed=*/true, -1);
  join_across(storage, tile, sides);
}

}  // namespace detail

std::vector<Merger> State::mergers(const Placement& placement) const& {
  if (!detail::within_reach(placement.at))
    detail::throw_usage_error("that cell is beyond any board");
  std::vector<Merger> all;
  const auto& segments = placement.type.segments;
  for (int index = 0; index < std::ssize(segments); ++index) {
    if (segments[index].ports == 0) continue;
    Merger merger{segments[index].kind, {&segments[index]}};
    const auto takes_in = [&merger](const Feature& feature) {
      return std::ranges::count(merger.features, feature) > 0;
    };
    const auto take_in = [&](const Feature& feature) {
      if (!takes_in(feature)) merger.features.push_back(feature);
    };
    const detail::Face face{placement.type, placement.rotation};
    for (int side = 0; side < 4; ++side)
      detail::for_each_contact_across(
          storage(), face, index, side,
          storage().grid.tile_at(detail::cell_of(placement.at) + detail::side_steps[side]),
          [&](int /*contact*/, int met) { take_in(feature_of(static_cast<SegmentId>(met))); });
    // The earlier mergers have no feature in common, so one pass finds all that this one connects.
    std::erase_if(all, [&](const Merger& earlier) {
      if (std::ranges::none_of(earlier.features, takes_in)) return false;
      merger.segments.insert(merger.segments.end(), earlier.segments.begin(),
                             earlier.segments.end());
      std::ranges::for_each(earlier.features, take_in);
      return true;
    });
    all.push_back(std::move(merger));
  }
  return all;
}

}  // namespace carcassonne
