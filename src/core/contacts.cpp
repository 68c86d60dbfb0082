// Which segments meet, in full: across matching edges, at edges that segments share, and through
// links. Walls close ends without joining them. detail/rules/laying.hpp has the quick way for the
// usual tile, and everything else is joined from the contacts here.
#include "core/contacts.hpp"

namespace carcassonne {
namespace detail {
namespace {

// A segment's contacts are numbered in this order:
constexpr int first_own_shared =
    12;  // 0 to 11 are the ports; then by side, an edge that it shares;
constexpr int first_their_shared = 16;  // by side, an edge that a neighbour's segment shares;
constexpr int first_link = 20;          // and the links of the board.

// A tile in a cell, whether it lies there or is only proposed.
struct Face {
  const TileType& type;
  Rotation rotation;

  const TileSides& sides() const { return type.sides(rotation); }
  int at(int port) const { return sides().segments[port / 3][port % 3]; }
  bool has_line(int side) const { return at(3 * side) != at(3 * side + 1); }
  bool has_halves(int side) const { return at(3 * side + 1) != at(3 * side + 2); }
  // A side is one end, in its middle, unless it has halves. Then those are ends, as is any line.
  bool is_end(int port, bool by_halves) const {
    return port % 3 == 1 ? !by_halves || has_line(port / 3) : by_halves;
  }
  int sharing(int side) const {
    if (!type.irregular) return -1;
    for (int index = 0; index < std::ssize(type.segments); ++index)
      if ((rotated(type.segments[index].shared_ports, rotation) >> (3 * side + 1) & 1) != 0)
        return index;
    return -1;
  }
};

Face face_of(const Storage& storage, int tile) {
  return {storage.type_of(tile), storage.tiles[tile].rotation};
}

// A bit for each contact that segment `index` has at the edges of the face.
unsigned edge_contacts(const Face& face, int index) {
  unsigned contacts = 0;
  const TileSides& sides = face.sides();
  for (int side = 0; side < 4; ++side) {
    for (int part = 0; part < 3; ++part)
      contacts |= static_cast<unsigned>(sides.segments[side][part] == index) << (3 * side + part);
    contacts |= (contacts >> (3 * side + 1) & 1) << (first_their_shared + side);
  }
  if (face.type.segments[index].shared_ports != 0)
    for (int side = 0; side < 4; ++side)
      contacts |= static_cast<unsigned>(face.sharing(side) == index) << (first_own_shared + side);
  return contacts;
}

// The segment on the board that one of those contacts leads to, or -1.
int met_at_edge(const Storage& storage, const Face& mine, Cell cell, int contact) {
  const int side = contact < first_own_shared ? contact / 3 : contact % 4;
  const int port = contact < first_own_shared ? contact : 3 * side + 1;
  const int neighbour = storage.grid.tile_at(cell + side_steps[side]);
  if (neighbour < 0) return -1;
  const Face theirs = face_of(storage, neighbour);
  if (theirs.sides().edges[side ^ 2] != mine.sides().edges[side]) return -1;
  if (!mine.is_end(port, mine.has_halves(side) || theirs.has_halves(side ^ 2))) return -1;
  const int met =
      contact >= first_their_shared ? theirs.sharing(side ^ 2) : theirs.at(facing_port(port));
  return met < 0 ? -1 : storage.tiles[neighbour].segment(met);
}

// False if the cell on that side is empty, or if its tile does not match.
bool is_closed(const Storage& storage, int tile, int side) {
  const int neighbour = storage.grid.tile_at(storage.grid.cell_of_tile(tile) + side_steps[side]);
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
  for (int port = 3 * side; port < 3 * side + 3; ++port)
    if (face.is_end(port, face.has_halves(side))) visit(storage.tiles[tile].segment(face.at(port)));
  if (const int index = face.sharing(side); index >= 0) visit(storage.tiles[tile].segment(index));
}

int open_ends_of(const Storage& storage, int segment) {
  const int tile = storage.segments[segment].tile;
  int ends =
      storage.type_of(tile).segments[storage.tiles[tile].index_of_segment(segment)].loose_ends;
  for (const Link link : storage.links)
    if (ends > 0 && (index_of(link.first) == segment || index_of(link.second) == segment)) --ends;
  for (int side = 0; side < 4; ++side)
    if (!is_closed(storage, tile, side))
      for_each_end(storage, tile, side, [&](int end) { ends += static_cast<int>(end == segment); });
  return ends;
}

// Calls visit(tile, side) for these sides of a tile, and for the sides that face them.
template <class Visit>
void for_each_facing_side(const Storage& storage, int tile, unsigned sides, Visit visit) {
  for (const int side : set_bits(sides)) {
    visit(tile, side);
    const int neighbour = storage.grid.tile_at(storage.grid.cell_of_tile(tile) + side_steps[side]);
    if (neighbour >= 0) visit(neighbour, side ^ 2);
  }
}

// Calls visit(contact, other) for the segment's contacts from `first` on that lead somewhere, until
// it returns false.
template <class Visit>
void for_each_contact(const Storage& storage, int segment, int first, Visit visit) {
  if (first < first_link) {
    const int tile = storage.checked_node(segment).tile;
    const Face face = face_of(storage, tile);
    const unsigned contacts = edge_contacts(face, storage.tiles[tile].index_of_segment(segment));
    for (const int contact : set_bits(contacts >> first << first))
      if (const int other = met_at_edge(storage, face, storage.grid.cell_of_tile(tile), contact);
          other >= 0 && !visit(contact, other))
        return;
  }
  for (int number = std::max(first - first_link, 0); number < storage.links.size(); ++number) {
    const int one = index_of(storage.links[number].first);
    const int other = index_of(storage.links[number].second);
    if ((one == segment || other == segment) && !visit(first_link + number, one + other - segment))
      return;
  }
}

void join_contacts(Storage& storage, int segment) {
  for_each_contact(storage, segment, 0, [&](int /*contact*/, int other) {
    storage.segments.join(segment, other, /*closed_ends=*/0);
    return true;
  });
}

// Those of the features that have no open end count as completed by the last tile.
void note_completed(Storage& storage, const SegmentBits& roots) {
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

}  // namespace

int next_contact(const Storage& storage, int segment, int after) {
  int next = -1;
  for_each_contact(storage, segment, after + 1, [&next](int contact, int /*other*/) {
    next = contact;
    return false;
  });
  return next;
}

int segment_at_contact(const Storage& storage, int segment, int contact) {
  int met = -1;
  for_each_contact(storage, segment, std::max(contact, 0), [&](int found, int other) {
    if (found == contact) met = other;
    return false;
  });
  return met;
}

void rejoin(Storage& storage, const SegmentBits& touched) {
  UnionFind& segments = storage.segments;
  SegmentBits members(segments.size());
  touched.for_each([&](int segment) {
    while (members.insert(segment)) segment = segments[segment].next;
  });
  members.for_each([&](int segment) { segments.isolate(segment, open_ends_of(storage, segment)); });
  members.for_each([&](int segment) { join_contacts(storage, segment); });
  for (const Piece piece : storage.pieces) storage.note_occupant(piece);

  for (int index = storage.completed.size() - 1; index >= 0; --index)
    if (members.contains(storage.completed[index])) storage.completed.erase(index);
  note_completed(storage, members);
}

void rejoin_across(Storage& storage, int tile, unsigned sides) {
  SegmentBits touched(storage.segments.size());
  for_each_facing_side(storage, tile, sides, [&](int facing, int side) {
    for_each_end(storage, facing, side, [&](int segment) { touched.insert(segment); });
  });
  rejoin(storage, touched);
}

void join_irregular(Storage& storage, int tile, unsigned sides) {
  UnionFind& segments = storage.segments;
  const LaidTile laid = storage.tiles[tile];
  for (int index = 0; index < laid.segment_count; ++index)
    join_contacts(storage, laid.segment(index));
  SegmentBits roots(segments.size());
  for_each_facing_side(storage, tile, sides, [&](int facing, int side) {
    if (!is_closed(storage, facing, side)) return;
    for_each_end(storage, facing, side, [&](int segment) {
      --segments[segments[segment].root].open_ends;
      roots.insert(segments[segment].root);
    });
  });
  note_completed(storage, roots);
}

bool prepare_irregular_slot(Storage& storage, int slot, const TileType& type,
                            const TileSides& shown) {
  const Grid::Slot& around = storage.grid.slot(slot);
  bool irregular =
      type.irregular || (storage.grid.block(slot / 64).matches(shown) >> slot % 64 & 1) == 0;
  for (const int side : set_bits(around.sides))
    irregular |= storage.type_of(around.neighbours[side]).irregular;
  if (irregular)
    for (int side = 0; side < 4; ++side) storage.grid.change_edge(slot, side, -1);
  return irregular;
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
    for (const int contact : detail::set_bits(detail::edge_contacts(face, index)))
      if (const int met =
              detail::met_at_edge(storage(), face, detail::cell_of(placement.at), contact);
          met >= 0)
        take_in(feature_of(static_cast<SegmentId>(met)));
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
