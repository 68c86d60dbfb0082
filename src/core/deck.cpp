#include <carcassonne/play/deck.hpp>

#include <map>

#include "core/lookup.hpp"
#include "support/secrets.hpp"

namespace carcassonne {

Deck::Deck(std::vector<TileId> order, std::optional<std::uint64_t> seed)
    : Deck(seed ? Deck(*seed) : Deck()) {
  order_ = std::move(order);
  std::map<TileId, int> seen;
  for (const TileId tile : order_) earlier_copies_.push_back(seen[tile]++);
}

Deck Deck::shuffled() { return Deck().with_secret(fresh_secret()); }

Deck Deck::with_secret(const Secret& secret) const {
  Deck deck(order_);
  deck.secret_ = secret;
  return deck;
}

Deck Deck::named(const Ruleset& ruleset, const std::vector<std::string>& order,
                 std::optional<std::uint64_t> seed) {
  std::vector<TileId> tiles;
  std::vector<int> used(ruleset.tiles().size());
  for (const std::string& name : order)
    at_place(formatted("draw_order[{}]", tiles.size()), [&] {
      const TileId tile = tiles.emplace_back(look_up(ruleset.tiles(), "tile", name));
      if (const int copies = ruleset.tiles()[tile].copies; ++used[index_of(tile)] > copies)
        throw InputError(formatted("more copies of {} than the {} that the game has to draw",
                                   in_quotes(name), copies));
    });
  return Deck(std::move(tiles), seed);
}

// Each draw and each roll gets a generator of its own, so a player who works out one of them has
// learnt nothing about the others.
Move Deck::next_by_secret(const State& state) const {
  const bool draws = state.phase() == Phase::draw;
  const auto count = static_cast<std::uint64_t>(draws ? state.draws() : state.rolls());
  Random random(sip_hash(*secret_, (draws ? draw_stream : roll_stream) << 32 | count));
  return state.random_move(random);
}

TileId Deck::next_in_order(const State& state) const {
  const auto& types = state.ruleset().tiles();
  for (std::size_t place = 0; place < order_.size(); ++place) {
    const TileId tile = order_[place];
    if (!types.contains(tile)) throw UsageError("the deck has a tile that is not in the game");
    if (earlier_copies_[place] >= types[tile].copies - state.copies_left(tile) &&
        state.may_draw(tile))
      return tile;
  }
  return TileId::none;
}

}  // namespace carcassonne
