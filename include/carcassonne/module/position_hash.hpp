// One number for a position, for transposition tables and for checking a mirror against its host.
#pragma once

#include <carcassonne/model/types.hpp>

#include <functional>

namespace carcassonne {

class Feature;
class State;
class Tile;

/// Returns a number that is equal for equal positions, by any order of moves and on every platform.
/// Two positions that differ have the same number only by a chance of 1 in 2^64.
///
/// It covers the rules in play, the board and all that stands on it, the tiles left, the supplies,
/// the scores, the pending decision and the modules' data. It is worked out on each call, so play
/// pays nothing for it. It may change between releases, so do not store it. Equal positions may
/// number their segments differently, so a Move that names a segment belongs to its own State.
/// A user's tile set counts only by its name.
std::uint64_t position_hash(const State& state);

/// Collects the facts that make up a position. The order in which they are added has no effect.
class PositionHash {
 public:
  /// Starts with no facts about the state, which must outlive this object.
  explicit PositionHash(const State& state) : state_(&state) {}

  /// Adds one fact. Its parts are whole numbers, ids, tiles, features and pieces. Whatever is on
  /// the board counts by where it lies, and not by its number.
  template <class... Parts>
  void add(const Parts&... parts) {
    std::uint64_t fact = 1;
    ((fact = chain(fact, key_of(parts))), ...);
    sum_ += fact;
  }

  /// Returns the hash of the facts so far.
  std::uint64_t value() const { return sum_; }

 private:
  static std::uint64_t chain(std::uint64_t before, std::uint64_t part);

  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
  static std::uint64_t key_of(Number number) {
    return static_cast<std::uint64_t>(number);
  }
  static std::uint64_t key_of(Position at);
  static std::uint64_t key_of(const Tile& tile);
  std::uint64_t key_of(SegmentId id) const;
  std::uint64_t key_of(const Feature& feature) const;
  std::uint64_t key_of(Piece piece) const;

  const State* state_;
  std::uint64_t sum_ = 0;
};

/// A function that adds what a module's data means to the hash, for Setup::set_hash().
using HashData = std::function<void(const State&, PositionHash&)>;

}  // namespace carcassonne
