#include <carcassonne/detail/storage/bag.hpp>

#include <limits>
#include <utility>

namespace carcassonne::detail {

void Bag::fill(const Table<TileId, TileType>& types) {
  for (const TileType& type : types) {
    stacks_.push_back({total_, static_cast<std::uint16_t>(type.copies),
                       static_cast<std::uint16_t>(type.copies_aside),
                       static_cast<std::int16_t>(type.stage), 0});
    size_ += type.copies;
    total_ = static_cast<std::uint16_t>(total_ + type.copies + type.copies_aside);
  }
  aside_ = static_cast<std::int16_t>(total_ - size_);
  refill_pool();
}

void Bag::set_next(TileId tile) {
  next_ = tile;
  next_is_from_aside_ = false;
  if (tile != TileId::none || waiting_ == 0 || draws_left() == 0) return refill_pool();
  // The tile from aside has been taken, so the pool that waited behind it is right again.
  pool_.resize(std::exchange(waiting_, 0));
  pool_[0] = *pool_.end();
}

void Bag::set_aside(TileId tile) {
  take(tile);
  ++stacks_[index_of(tile)].aside;
  ++aside_;
}

void Bag::play_aside(TileId tile) {
  Stack& stack = stacks_[index_of(tile)];
  --stack.aside;
  --aside_;
  ++stack.left;
  ++size_;
  next_ = tile;
  next_is_from_aside_ = true;
  if (closed_) return refill_pool();
  // The rest of the pool waits behind its end, which spares filling it again after the draw.
  waiting_ = static_cast<std::uint16_t>(pool_.size());
  *pool_.end() = *pool_.begin();
  const auto copy = static_cast<std::uint16_t>(stack.first_copy + stack.left - 1);
  places_[copy] = 0;
  pool_.resize(1);
  pool_[0] = {tile, copy};
}

void Bag::bury() {
  if (draws_left() <= static_cast<int>(next_is_from_aside_)) return;
  if (++buried_ == size_) refill_pool();
}

void Bag::change_holds(const Table<TileId, TileType>& types, Icon icon, int by) {
  for (const TileId tile : types.ids()) {
    std::int16_t& holds = stacks_[index_of(tile)].holds;
    if (types[tile].has(icon) && holds + by >= 0) holds = static_cast<std::int16_t>(holds + by);
  }
  refill_pool();
}

void Bag::close() {
  closed_ = true;
  refill_pool();
}

void Bag::refill_pool() {
  waiting_ = 0;
  std::int16_t stage = std::numeric_limits<std::int16_t>::max();
  for (const Stack& stack : stacks_)
    if (stack.stage < stage && stack.drawable()) stage = stack.stage;
  stage_ = stage;

  int size = 0;
  const auto add_copies = [&, pool = pool_.begin(), places = places_.data()](int tile, int from) {
    const Stack stack = stacks_[tile];
    for (int copy = stack.first_copy + from; copy < stack.first_copy + stack.left; ++copy) {
      places[copy] = static_cast<std::uint16_t>(size);
      pool[size++] = {static_cast<TileId>(tile), static_cast<std::uint16_t>(copy)};
    }
  };
  const auto in_turn = [&](int tile) {
    return stacks_[tile].drawable() && stacks_[tile].stage == stage;
  };
  const bool open = !closed_ && draws_left() > 0;
  if (open && next_ != TileId::none && (next_is_from_aside_ || in_turn(index_of(next_)))) {
    add_copies(index_of(next_), left(next_) - 1);
  } else {
    next_ = TileId::none;
    for (int tile = 0, count = open ? stacks_.size() : 0; tile < count; ++tile)
      if (in_turn(tile)) add_copies(tile, 0);
  }
  pool_.resize(size);
}

}  // namespace carcassonne::detail
