// Which segments form one feature: union-find in which every segment knows its root at once, so
// that reading changes nothing. A join relabels the smaller feature.
#pragma once

#include <carcassonne/detail/storage/flat.hpp>
#include <carcassonne/model/tile_type.hpp>

#include <algorithm>
#include <cstring>

namespace carcassonne::detail {

class UnionFind {
 public:
  // The bits of `occupants`:
  //
  //        7            6         5 4 3 2 1 0
  //   | any_piece | occupier | a follower of that player |
  //
  // An occupier is a piece that keeps followers off without being one.
  struct Node {
    std::uint16_t root;
    std::uint16_t next;  // the segments of a feature form a ring
    std::uint16_t tile;
    // The rest is of the whole feature. All but its kind is valid only at the root.
    std::uint16_t newest_tile;
    std::uint16_t size;
    FeatureKind kind;
    std::uint8_t occupants;
    std::uint16_t open_ends;  // a centre has one until it is complete, and a site always
    std::uint16_t icons;      // the Icons::summary() of all its segments
  };
  static constexpr unsigned any_piece = 0x80;
  static constexpr unsigned occupier = 0x40;

  // The nodes of one kind of tile, as they would be for the first tile on the board.
  struct Pattern {
    explicit Pattern(const TileType& type) : count(static_cast<int>(type.segments.size())) {
      for (int index = 0; index < count; ++index)
        nodes[index] =
            alone(index, 0, type.segments[to_size(index)], type.segments[to_size(index)].ends);
    }

    int count;
    Array<Node, limits::segments_per_tile> nodes{};
  };

  void reserve(Layout& layout, int segments) { nodes_.reserve(layout, segments + always_written); }

  int size() const { return nodes_.size(); }
  Node& operator[](int segment) { return nodes_[segment]; }
  const Node& operator[](int segment) const { return nodes_[segment]; }
  int root(SegmentId segment) const { return nodes_[index_of(segment)].root; }
  const void* end() const { return nodes_.end(); }

  // No field overflows, so a node is renumbered by adding whole words.
  void add(const Pattern& pattern, int tile) {
    using Words = std::array<std::uint64_t, 2>;
    const auto first = static_cast<std::uint16_t>(size());
    const auto on = static_cast<std::uint16_t>(tile);
    const auto shift = std::bit_cast<Words>(Node{first, first, on, on, 0, FeatureKind{}, 0, 0, 0});
    const auto write = [&, added = nodes_.end()](int index) {
      Words words;
      std::memcpy(words.data(), &pattern.nodes[index], sizeof(words));
      for (std::size_t half = 0; half < 2; ++half) words[half] += shift[half];
      std::memcpy(&added[index], words.data(), sizeof(words));
    };
    for (int index = 0; index < always_written; ++index) write(index);
    for (int index = always_written; index < pattern.count; ++index) write(index);
    nodes_.resize(first + pattern.count);
  }

  // Appends one segment to a tile that is on the board already.
  void add(const SegmentType& segment, int tile) {
    nodes_.push_back(alone(size(), tile, segment, 0));
  }

  // Makes a segment a feature of its own again. The same must be done to all of its feature.
  void isolate(int segment, const SegmentType& type, int open_ends) {
    nodes_[segment] = alone(segment, nodes_[segment].tile, type, open_ends);
  }

  // Unites two segments' features, closes that many ends, and returns the common root.
  CARCASSONNE_ALWAYS_INLINE const Node& join(int older, int newer, std::uint16_t closed_ends = 2) {
    Node* const nodes = nodes_.begin();
    Node* kept = nodes + nodes[older].root;
    Node* merged = nodes + nodes[newer].root;
    if (kept != merged) [[likely]] {
      if (merged->size > kept->size) std::swap(kept, merged);
      Node* node = merged;
      for (int left = merged->size; left > 0; --left, node = nodes + node->next)
        node->root = kept->root;
      std::swap(kept->next, merged->next);
      kept->occupants |= merged->occupants;
      kept->icons |= merged->icons;
      kept->newest_tile = (std::max)(kept->newest_tile, merged->newest_tile);
      kept->size += merged->size;
      kept->open_ends += merged->open_ends;
    }
    kept->open_ends -= closed_ends;
    return *kept;
  }

 private:
  // Writing more nodes than most tiles have is quicker than a loop whose length cannot be
  // predicted.
  static constexpr int always_written = 8;

  static Node alone(int segment, int tile, const SegmentType& type, int open_ends) {
    const auto number = static_cast<std::uint16_t>(segment);
    const auto on = static_cast<std::uint16_t>(tile);
    return {number,
            number,
            on,
            on,
            1,
            type.kind,
            0,
            static_cast<std::uint16_t>(open_ends),
            type.icons.summary()};
  }

  FlatVector<Node> nodes_;
};

}  // namespace carcassonne::detail
