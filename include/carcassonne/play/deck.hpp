// Where the draws and the rolls of a game come from. It is the game's only secret.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne {

/// The key of a deck whose draws no player can work out. It is 16 bytes of true randomness.
using Secret = std::array<std::uint8_t, 16>;

/// Supplies the draws and rolls of a game. It never changes: the position decides what comes next.
class Deck {
 public:
  /// Makes a deck that supplies nothing, so the caller applies each Move::draw and Move::roll.
  Deck() = default;
  /// Makes a shuffled deck. Each draw depends on the seed, on how many draws came before it, and
  /// on the tiles left. A seed is for repeating a game: a player who has seen a dozen draws can
  /// search for it. Use shuffled() where that matters.
  explicit Deck(std::uint64_t seed)
      : seed_(seed), draws_(seed, draw_stream), rolls_(seed, roll_stream) {}
  /// Makes a deck that gives these tiles first, each as soon as it is due, and then whatever the
  /// seed gives.
  explicit Deck(std::vector<TileId> order, std::optional<std::uint64_t> seed = std::nullopt);
  /// Makes a deck from a new secret of the system's randomness. The draws and rolls so far tell
  /// nothing about those to come.
  static Deck shuffled();
  /// Returns a deck with this one's draw order, which goes on from the secret and has no seed.
  Deck with_secret(const Secret& secret) const;
  /// Makes a deck with a draw order of tile ids. Throws InputError for an unknown tile, or for more
  /// copies than the game has.
  static Deck named(const Ruleset& ruleset, const std::vector<std::string>& order,
                    std::optional<std::uint64_t> seed = std::nullopt);

  /// Returns the seed, if the deck has one.
  std::optional<std::uint64_t> seed() const { return seed_; }
  /// Returns the secret, if the deck has one.
  std::optional<Secret> secret() const { return secret_; }
  /// Returns true if the deck has a seed or a secret, and so supplies every draw and roll.
  bool is_random() const { return seed_ || secret_; }
  /// Returns the fixed draws, counted from the first draw of the game.
  const std::vector<TileId>& order() const& { return order_; }
  /// Returns a copy of the fixed draws, since a reference would outlive a temporary deck.
  std::vector<TileId> order() const&& { return order_; }

  /// Returns the draw or roll that the state waits for, or nothing if it waits for none or this
  /// deck cannot supply it. Throws UsageError if the draw order has a tile of another ruleset.
  std::optional<Move> next(const State& state) const {
    if (!order_.empty() && state.phase() == Phase::draw)
      if (const TileId tile = next_in_order(state); tile != TileId::none) return Move::draw(tile);
    if (!state.waits_for_chance()) return std::nullopt;
    if (!seed_) return secret_ ? std::optional(next_by_secret(state)) : std::nullopt;
    Random random = state.phase() == Phase::draw ? draws_.skipped(to_size(state.draws()))
                                                 : rolls_.skipped(to_size(state.rolls()));
    return state.random_move(random);
  }

  /// The deck uses only the streams of Random(seed, stream) below this one, so bots may use the
  /// rest.
  static constexpr std::uint64_t first_free_stream = 2;

 private:
  static constexpr std::uint64_t draw_stream = 0;
  static constexpr std::uint64_t roll_stream = 1;

  TileId next_in_order(const State& state) const;
  Move next_by_secret(const State& state) const;

  std::optional<std::uint64_t> seed_;
  std::optional<Secret> secret_;
  Random draws_{0};
  Random rolls_{0};
  std::vector<TileId> order_;
  std::vector<int> earlier_copies_;  // for each place in the order
};

}  // namespace carcassonne
