#include <carcassonne/detail/storage/bag.hpp>

#include <limits>
#include <span>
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
  for (const TileType& type : types) {
    std::int16_t& holds = stacks_[index_of(type.id)].holds;
    if (type.has(icon) && holds + by >= 0) holds = static_cast<std::int16_t>(holds + by);
  }
  refill_pool();
}

void Bag::close() {
  closed_ = true;
  refill_pool();
}

void Bag::refill_pool() {
  waiting_ = 0;
  if (closed_ || draws_left() <= 0) {
    next_ = TileId::none;
    return pool_.resize(0);
  }
  const std::span<const Stack> stacks(stacks_.begin(), stacks_.end());
  std::int16_t stage = std::numeric_limits<std::int16_t>::max();
  for (const Stack& stack : stacks)
    if (stack.stage < stage && stack.drawable()) stage = stack.stage;
  stage_ = stage;

  std::uint16_t size = 0;
  const auto add_copies = [&size, pool = pool_.begin(), places = places_.data()](
                              std::size_t tile, std::size_t copy, std::size_t count) {
    for (const std::size_t end = copy + count; copy != end; ++copy) {
      places[copy] = size;
      pool[size++] = {static_cast<TileId>(tile), static_cast<std::uint16_t>(copy)};
    }
  };
  const auto in_turn = [stage](const Stack& stack) {
    return stack.stage == stage && stack.drawable();
  };
  if (next_ != TileId::none && (next_is_from_aside_ || in_turn(stacks[to_size(next_)]))) {
    add_copies(to_size(next_), stacks[to_size(next_)].first_copy + left(next_) - 1, 1);
  } else {
    next_ = TileId::none;
    for (std::size_t tile = 0; tile < stacks.size(); ++tile)
      if (in_turn(stacks[tile])) add_copies(tile, stacks[tile].first_copy, stacks[tile].left);
  }
  pool_.resize(size);
}

}  // namespace carcassonne::detail
