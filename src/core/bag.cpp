#include <carcassonne/detail/storage/bag.hpp>

#include <limits>

namespace carcassonne::detail {

void Bag::fill(const Table<TileId, TileType>& types) {
  for (const TileType& type : types) {
    stacks_.push_back({static_cast<std::uint16_t>(total_), static_cast<std::uint16_t>(type.copies),
                       static_cast<std::uint16_t>(type.copies_aside),
                       static_cast<std::int16_t>(type.stage), 0});
    size_ += type.copies;
    total_ += type.copies + type.copies_aside;
  }
  aside_ = static_cast<std::int16_t>(total_ - size_);
  refill_pool();
}

void Bag::set_next(TileId tile) {
  next_ = tile;
  next_is_from_aside_ = false;
  refill_pool();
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
  refill_pool();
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
