// The tiles that are not on the board, in no order.
//
// Those that may come next form the pool, which has one item for each copy. A random draw is a
// random index into it, so the order of the pool is part of what a seed means.
#pragma once

#include <carcassonne/detail/storage/flat.hpp>
#include <carcassonne/model/table.hpp>
#include <carcassonne/model/tile_type.hpp>

namespace carcassonne::detail {

class Bag {
 public:
  void reserve(Layout& layout, int types, int tiles) {
    stacks_.reserve(layout, types);
    places_.reserve(layout, tiles);
    pool_.reserve(layout, tiles);
  }
  void fill(const Table<TileId, TileType>& types);

  int draws_left() const { return size_ - buried_; }
  int taken() const { return total_ - size_ - aside_; }
  int buried() const { return buried_; }
  int aside() const { return aside_; }
  bool closed() const { return closed_; }
  int left(TileId tile) const { return stacks_[index_of(tile)].left; }
  int aside(TileId tile) const { return stacks_[index_of(tile)].aside; }
  int holds(TileId tile) const { return stacks_[index_of(tile)].holds; }
  bool next_is_from_aside() const { return next_is_from_aside_; }
  int pool_size() const { return pool_.size(); }
  TileId pooled(int index) const { return pool_[index].tile; }
  TileId next() const { return next_; }
  bool due(TileId tile) const {
    if (next_ != TileId::none) return next_ == tile;
    const Stack& stack = stacks_[index_of(tile)];
    return !pool_.empty() && stack.drawable() && stack.stage == stage_;
  }

  // Always the last copy, so that the result depends on the kind of tile alone.
  void take(TileId tile) {
    Stack& stack = stacks_[index_of(tile)];
    const std::uint16_t place = places_[stack.first_copy + --stack.left];
    places_[pool_[pool_.size() - 1].copy] = place;
    pool_.swap_out(place);
    if (any_holds(--size_ == buried_, pool_.empty())) [[unlikely]]
      set_next(TileId::none);
  }

  // The pool shrinks to the one copy that take() will want, so taking it restores the rest.
  void set_next(TileId tile);
  void set_aside(TileId tile);
  // Puts a copy that lies aside into the bag, as the next tile whatever its stage or its holds.
  void play_aside(TileId tile);
  void bury();
  // Holds are counted, so that one module's release leaves another's hold in force.
  void change_holds(const Table<TileId, TileType>& types, Icon icon, int by);
  // Nothing more can be drawn.
  void close();

 private:
  struct Stack {
    std::uint16_t first_copy;
    std::uint16_t left;
    std::uint16_t aside;
    std::int16_t stage;
    std::int16_t holds;

    bool drawable() const { return left > 0 && holds == 0; }
  };
  struct Pooled {
    TileId tile;
    std::uint16_t copy;
  };

  void refill_pool();

  FlatVector<Stack> stacks_;         // by kind of tile
  FlatArray<std::uint16_t> places_;  // by copy: where it is in the pool
  FlatVector<Pooled> pool_;
  int size_ = 0;  // the unseen tiles, buried ones included
  int buried_ = 0;
  std::uint16_t total_ = 0;
  std::uint16_t waiting_ = 0;  // the size of the pool before play_aside(), while it can be restored
  std::int16_t aside_ = 0;
  std::int16_t stage_ = 0;
  TileId next_ = TileId::none;
  bool next_is_from_aside_ = false;
  bool closed_ = false;
};

}  // namespace carcassonne::detail
