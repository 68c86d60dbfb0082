// Views of what lies on the board. They are small and are copied freely.
//
// A view is valid while its State exists, and shows the tile or segment with its number in that
// State as it is now. If there is none after an undo or an assignment, its calls throw a
// UsageError. Placing a tile may merge a Feature into another, so take a new Feature after a move.
#pragma once

#include <carcassonne/detail/storage/storage.hpp>

#include <optional>

namespace carcassonne {

class Tile;
class Feature;

namespace detail {

// The pieces in that range that pass a test. Last first, so that a loop may remove the one it is
// at.
template <class Test>
auto pieces_where(const FlatVector<Piece>& pieces, IndexRange range, Test test) {
  const auto before = [&pieces, first = range.first, test](int at) {
    for (at = (std::min)(at, pieces.size()) - 1; at >= first; --at)
      if (test(pieces[at])) return at;
    return -1;
  };
  return Sequence(before(range.end), -1, before, [&pieces](int at) { return pieces[at]; });
}

// One of the ways in which a segment meets another, which src/core/contacts.cpp numbers.
//
//   30                16 15                 0
//   | number of the way | the other segment |
using Contact = int;
inline constexpr Contact no_contact = -1;
constexpr int segment_met(Contact contact) { return contact & 0xffff; }
// Returns the segment's next contact, or after `no_contact` its first.
Contact next_contact(const Storage& storage, int segment, Contact after);

}  // namespace detail

/// The part of one feature that lies on one tile.
class Segment {
 public:
  /// Returns the id by which moves and pieces name the segment.
  SegmentId id() const { return static_cast<SegmentId>(number_); }
  /// Lets a Segment be passed wherever an id is expected.
  operator SegmentId() const { return id(); }  // NOLINT(google-explicit-constructor)
  /// Returns the location of a marker that lies on this segment.
  operator Location() const {  // NOLINT(google-explicit-constructor)
    return {static_cast<std::int16_t>(node().tile), id()};
  }
  /// Returns the tile that it lies on.
  inline Tile tile() const;
  /// Returns the whole feature that it belongs to.
  inline Feature feature() const;

  /// Returns its kind. That is type().kind, unless a module has converted its feature.
  FeatureKind kind() const { return node().kind; }
  /// Returns the segment as it is printed.
  const SegmentType& type() const {
    return storage_->type_of(node().tile).segments[to_size(index_in_tile())];
  }
  /// Returns its index in TileType::segments.
  int index_in_tile() const { return storage_->tiles[node().tile].index_of_segment(number_); }
  /// Returns true if the icon is printed on this segment.
  bool has(Icon icon) const { return type().icons.has(icon); }
  /// Returns the ports that it reaches, as the tile lies.
  Ports ports() const { return rotated(type().ports, storage_->tiles[node().tile].rotation); }

  /// Returns the pieces on this segment, as a range. A loop over it may send them home.
  auto pieces() const {
    return detail::pieces_where(storage_->pieces, storage_->pieces_near(node().tile),
                                [here = id()](Piece piece) { return piece.segment == here; });
  }
  /// Returns one of those pieces, or nothing if there is none.
  std::optional<Piece> piece() const {
    const auto all = pieces();
    return all.empty() ? std::nullopt : std::optional(all.front());
  }

  /// Returns the areas that this field touches on its tile, or the fields that this area touches.
  auto bordering() const {
    return detail::Sequence(
        type().borders, 0, [](int rest) { return rest & (rest - 1); },
        [storage = storage_, first = storage_->tiles[node().tile].first_segment](int rest) {
          return Segment(*storage, first + std::countr_zero(static_cast<unsigned>(rest)));
        });
  }
  /// Returns the segments that it meets across an edge or a link, once for each meeting.
  auto joined() const {
    const auto after = [storage = storage_, from = number_](detail::Contact contact) {
      return detail::next_contact(*storage, from, contact);
    };
    return detail::Sequence(after(detail::no_contact), detail::no_contact, after,
                            [storage = storage_](detail::Contact at) {
                              return Segment(*storage, detail::segment_met(at));
                            });
  }

 private:
  friend class Tile;
  friend class Feature;
  friend struct detail::Access;

  Segment(const detail::Storage& storage, int number) : storage_(&storage), number_(number) {}
  const detail::Storage& storage() const { return *storage_; }
  CARCASSONNE_ALWAYS_INLINE const detail::UnionFind::Node& node() const {
    return storage_->checked_node(number_);
  }

  const detail::Storage* storage_;
  int number_;
};

/// A tile on the board.
class Tile {
 public:
  /// Returns its number in the order of placing. The start tile is 0.
  int number() const { return number_; }
  /// Returns the location of a marker that lies on this tile as a whole.
  operator Location() const {  // NOLINT(google-explicit-constructor)
    return {static_cast<std::int16_t>(number_)};
  }
  /// Returns the cell where it lies.
  Position position() const { return detail::position_of(cell()); }
  /// Returns how it is turned.
  Rotation rotation() const { return laid().rotation; }
  /// Returns its kind, as it was drawn.
  TileId id() const { return type().id; }
  /// Returns its segments and icons, unrotated, with any line that a module has laid across it.
  const TileType& type() const { return storage_->ruleset->tiles().unchecked(laid().type); }
  /// Returns true if the icon is printed anywhere on it.
  bool has(Icon icon) const { return type().has(icon); }
  /// Returns true for views of the same tile in the same State object.
  bool operator==(const Tile&) const = default;

  /// Returns the number of its segments.
  int segment_count() const { return laid().segment_count; }
  /// Returns its segments as a range, in the order of TileType::segments.
  auto segments() const {
    return detail::numbered(0, segment_count(), [storage = storage_, tile = laid()](int index) {
      return Segment(*storage, tile.segment(index));
    });
  }
  /// Returns its first segment of that kind, or nothing if it has none.
  std::optional<Segment> segment_of(FeatureKind kind) const {
    const detail::LaidTile tile = laid();
    for (int at = tile.first_segment; at < tile.first_segment + tile.segment_count - 1; ++at)
      if (storage_->segments[at].kind == kind) return Segment(*storage_, at);
    if (storage_->segments[tile.last_segment].kind != kind) return std::nullopt;
    return Segment(*storage_, tile.last_segment);
  }
  /// Returns the segment at a port from 0 to 11, as the tile lies. An area takes the half-edges of
  /// its edge too, and a field that has both half-edges takes the edge.
  Segment segment_at(int port) const {
    const int side = detail::checked(port, 12, "port") / 3;
    return {*storage_, laid().segment(type().sides(rotation()).segments[side][port % 3])};
  }
  /// Returns the segment in the middle of a side.
  Segment segment_on(Side side) const { return segment_at(edge_port(side)); }
  /// Returns the kind of feature in the middle of a side.
  FeatureKind edge(Side side) const { return type().sides(rotation()).edge(side); }

  /// Returns the tile on that side, or nothing if the cell is empty.
  std::optional<Tile> neighbour(Side side) const {
    const Tile found = neighbour_or_self(side);
    return found.number_ == number_ ? std::nullopt : std::optional(found);
  }
  /// Returns the tile on that side, or this one if the cell is empty. It is quicker than a test
  /// that cannot be predicted.
  Tile neighbour_or_self(Side side) const {
    return {*storage_, detail::known(laid().beside[index_of(side) & 3], storage_->tiles.size())};
  }
  /// Returns how many of the eight cells around it hold a tile.
  int tiles_around() const { return storage_->grid.tiles_around(cell()); }

  /// Returns the pieces on this tile, as a range. A loop over it may send them home.
  auto pieces() const {
    return detail::pieces_where(storage_->pieces, storage_->pieces_near(checked_number()),
                                [storage = storage_, tile = number_](Piece piece) {
                                  return storage->segments[index_of(piece.segment)].tile == tile;
                                });
  }

 private:
  friend class Segment;
  friend class Feature;
  friend struct detail::Access;

  Tile(const detail::Storage& storage, int number) : storage_(&storage), number_(number) {}
  int checked_number() const { return detail::checked(number_, storage_->tiles.size(), "tile"); }
  const detail::LaidTile& laid() const { return storage_->tiles[checked_number()]; }
  detail::Cell cell() const { return storage_->grid.cell_of_tile(checked_number()); }

  const detail::Storage* storage_;
  int number_;
};

/// A whole road, city, farm or the like.
class Feature {
 public:
  /// Returns one of its segments, and the same one from whichever segment it was reached.
  SegmentId id() const { return static_cast<SegmentId>(root_); }
  /// Returns its kind.
  FeatureKind kind() const { return node().kind; }
  /// Returns the name, shape and points of its kind.
  const FeatureType& type() const { return storage_->ruleset->features().unchecked(kind()); }
  /// Returns true for views of the same feature in the same State object.
  bool operator==(const Feature&) const = default;

  /// Returns true if it has no open end. A farm or a site is never complete.
  bool complete() const { return all_hold(node().open_ends == 0, kind() != FeatureKind::field); }
  /// Returns the number of its open ends. For a centre, those are the empty cells around it.
  int open_ends() const {
    if (type().shape == Shape::centre) return 8 - first_tile().tiles_around();
    return type().shape == Shape::site ? 0 : node().open_ends;
  }
  /// Returns the number of its segments.
  int segment_count() const { return node().size; }
  /// Returns its segments as a range, in no particular order.
  auto segments() const {
    return detail::Sequence(
        root_, -1,
        [storage = storage_, root = root_](int at) {
          const int next = storage->checked_node(at).next;
          return next == root ? -1 : next;
        },
        [storage = storage_](int at) { return Segment(*storage, at); });
  }
  /// Returns the number of tiles that it scores for. A tile counts once, however many of its
  /// segments belong. A centre counts the tiles around it too.
  int tile_count() const {
    if (type().shape == Shape::centre) return 1 + first_tile().tiles_around();
    detail::TileBits seen(storage_->tiles.size());
    int count = 0;
    for_each_node(
        [&](int at) { count += static_cast<int>(seen.insert(storage_->segments[at].tile)); });
    return count;
  }
  /// Calls `visit(Tile)` once for each tile that one of its segments lies on.
  template <class Visit>
  void for_each_tile(Visit visit) const {
    detail::TileBits seen(storage_->tiles.size());
    for_each_node([&](int at) {
      if (const int tile = storage_->segments[at].tile; seen.insert(tile))
        visit(Tile(*storage_, tile));
    });
  }
  /// Returns true if one of its segments lies on the tile.
  bool reaches(Tile tile) const {
    // Most callers ask about the last tile, which needs no search.
    if (tile.number() + 1 == storage_->tiles.size()) return node().newest_tile == tile.number();
    const detail::LaidTile laid = tile.laid();
    const detail::UnionFind& nodes = tile.storage_->segments;
    bool found = nodes[laid.last_segment].root == root_;
    for (int at = laid.first_segment; at < laid.first_segment + laid.segment_count - 1; ++at)
      found |= nodes[at].root == root_;
    return found;
  }

  /// Returns how often the icon is printed on its own segments.
  int count(Icon icon) const {
    if ((node().icons & Icons::summary_of(icon)) == 0) return 0;
    int found = 0;
    for_each_printed([&](const SegmentType& printed, int /*first_of_tile*/) {
      found += printed.icons.count(icon);
    });
    return found;
  }
  /// Returns true if the icon is printed on one of its own segments.
  bool has(Icon icon) const { return count(icon) > 0; }

  /// Returns the players who have a follower on it.
  PlayerSet followed_by() const { return PlayerSet(node().occupants) & PlayerSet::everyone(); }
  /// Returns true if a follower, or another piece that keeps followers off, stands on it.
  bool occupied() const { return (node().occupants & ~detail::UnionFind::any_piece) != 0; }
  /// Returns true if any piece at all stands on it.
  bool has_pieces() const { return node().occupants != 0; }
  /// Returns the pieces on it, as a range. A loop over it may send them home.
  auto pieces() const {
    return detail::pieces_where(storage_->pieces, {0, has_pieces() ? storage_->pieces.size() : 0},
                                [storage = storage_, root = root_](Piece piece) {
                                  return storage->segments.root(piece.segment) == root;
                                });
  }

  /// Calls `visit(Feature)` once for each area that this farm borders, or for each farm that this
  /// area borders.
  template <class Visit>
  void for_each_bordering(Visit visit) const {
    detail::SegmentBits roots(storage_->segments.size());
    for_each_printed([&](const SegmentType& printed, int first_of_tile) {
      for (const int index : detail::set_bits(printed.borders))
        roots.insert(storage_->segments[first_of_tile + index].root);
    });
    roots.for_each([&](int root) { visit(Feature(*storage_, root)); });
  }

 private:
  friend class Segment;
  friend struct detail::Access;

  Feature(const detail::Storage& storage, int root) : storage_(&storage), root_(root) {}
  const detail::Storage& storage() const { return *storage_; }
  CARCASSONNE_ALWAYS_INLINE const detail::UnionFind::Node& node() const {
    return storage_->checked_node(root_);
  }
  // Scoring walks many segments, so these check only the first.
  template <class Visit>
  void for_each_node(Visit visit) const {
    for (int at = node().next; visit(at), at != root_;) at = storage_->segments[at].next;
  }
  template <class Visit>
  void for_each_printed(Visit visit) const {
    for_each_node([&](int at) {
      const int tile = storage_->segments[at].tile;
      const detail::LaidTile laid = storage_->tiles[tile];
      visit(storage_->type_of(tile).segments[to_size(laid.index_of_segment(at))],
            laid.first_segment);
    });
  }
  Tile first_tile() const { return {*storage_, node().tile}; }

  const detail::Storage* storage_;
  int root_;
};

inline Tile Segment::tile() const {
  return {*storage_, detail::known(node().tile, storage_->tiles.size())};
}
inline Feature Segment::feature() const {
  return {*storage_, detail::known(node().root, storage_->segments.size())};
}

/// One feature as it would be if a tile were placed. State::mergers() works these out.
struct Merger {
  /// All of its segments and features have this kind.
  FeatureKind kind = FeatureKind::none;
  std::vector<const SegmentType*> segments{};  ///< The segments of the new tile that belong to it.
  std::vector<Feature> features{};             ///< The features on the board that it takes in.

  /// Returns how often the icon would be printed on the whole feature.
  int count(Icon icon) const;
  /// Returns true if the icon would be printed on the whole feature.
  bool has(Icon icon) const { return count(icon) > 0; }
};

}  // namespace carcassonne
