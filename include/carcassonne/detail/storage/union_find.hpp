// Which segments form one feature: union-find in which every segment knows its root at once, so
// that reading changes nothing. A join relabels the smaller feature.
#pragma once

#include <carcassonne/detail/storage/flat.hpp>
#include <carcassonne/model/tile_type.hpp>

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
    FeatureKind kind;
    // Of the whole feature, and valid at its root
    std::uint8_t occupants;
    std::uint16_t size;
    std::uint16_t open_ends;  // a centre has one until it is complete, and a site always
  };
  static constexpr unsigned any_piece = 0x80;
  static constexpr unsigned occupier = 0x40;

  void reserve(Layout& layout, int segments) { nodes_.reserve(layout, segments); }

  int size() const { return nodes_.size(); }
  Node& operator[](int segment) { return nodes_[segment]; }
  const Node& operator[](int segment) const { return nodes_[segment]; }
  int root(SegmentId segment) const { return nodes_[index_of(segment)].root; }
  const void* end() const { return nodes_.end(); }

  void add(const TileType& type, int tile) {
    Node* node = nodes_.end();
    auto number = static_cast<std::uint16_t>(size());
    for (const SegmentType& segment : type.segments) {
      *node++ = {number, number,      static_cast<std::uint16_t>(tile), segment.kind, 0,
                 1,      segment.ends};
      ++number;
    }
    nodes_.resize(number);
  }

  // Appends one segment to a tile that is on the board already.
  void add(const SegmentType& segment, int tile) {
    const auto number = static_cast<std::uint16_t>(size());
    nodes_.push_back({number, number, static_cast<std::uint16_t>(tile), segment.kind, 0, 1, 0});
  }

  // Makes a segment a feature of its own again. The same must be done to all of its feature.
  void isolate(int segment, int open_ends) {
    Node& node = nodes_[segment];
    node.root = node.next = static_cast<std::uint16_t>(segment);
    node.occupants = 0;
    node.size = 1;
    node.open_ends = static_cast<std::uint16_t>(open_ends);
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
      kept->size += merged->size;
      kept->open_ends += merged->open_ends;
    }
    kept->open_ends -= closed_ends;
    return *kept;
  }

 private:
  FlatVector<Node> nodes_;
};

}  // namespace carcassonne::detail
