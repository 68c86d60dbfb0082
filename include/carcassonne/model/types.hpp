// The vocabulary of the game: players, positions, and the ids that a Ruleset hands out.
#pragma once

#include <carcassonne/detail/sequence.hpp>
#include <carcassonne/support/array.hpp>
#include <carcassonne/support/limits.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace carcassonne {

/// A seat at the table. Players are numbered from 0.
using Player = int;
/// Stands for no player, as the decider of a chance move does.
inline constexpr Player nobody = -1;

/// One item for each seat that a game can have.
template <class Item>
using PerPlayer = Array<Item, limits::players>;

/// A set of players, which a loop goes through in the order of their seats.
class PlayerSet {
  struct Cursor {
    unsigned rest;

    constexpr Player get() const { return std::countr_zero(rest); }
    constexpr void advance() { rest &= rest - 1; }
    constexpr bool operator==(const Cursor&) const = default;
  };

 public:
  /// Makes the empty set.
  constexpr PlayerSet() = default;
  /// Makes the set in which player n is present if bit n is set.
  constexpr explicit PlayerSet(unsigned bits) : bits_(bits) {}
  /// Returns the set of all the seats that any game can have.
  static constexpr PlayerSet everyone() { return PlayerSet((1U << limits::players) - 1); }
  /// Returns the set of one player. For `nobody`, or a seat that no game has, it is empty.
  static constexpr PlayerSet only(Player player) {
    return PlayerSet(static_cast<unsigned>(player) < limits::players ? 1U << player : 0);
  }

  /// Returns true if no player is in the set.
  constexpr bool empty() const { return bits_ == 0; }
  /// Returns true if the player is in the set. No set contains `nobody`.
  constexpr bool contains(Player player) const { return (bits_ & only(player).bits_) != 0; }
  /// Returns the number of players in the set.
  constexpr int size() const {
    int count = 0;
    for (unsigned rest = bits_; rest != 0; rest &= rest - 1) ++count;
    return count;
  }
  /// Returns the player with the lowest seat, or `nobody` if the set is empty.
  constexpr Player first() const { return empty() ? nobody : *begin(); }
  /// Adds a player to the set. Adding `nobody` changes nothing.
  constexpr void insert(Player player) { bits_ |= only(player).bits_; }
  /// Returns the players who are in both sets.
  constexpr PlayerSet operator&(PlayerSet other) const { return PlayerSet(bits_ & other.bits_); }
  /// Returns true if both sets have the same players.
  constexpr bool operator==(const PlayerSet&) const = default;

  /// Returns an iterator at the player with the lowest seat.
  constexpr detail::Iterator<Cursor> begin() const { return {{bits_}}; }
  /// Returns the iterator that follows the last player of any set.
  static constexpr detail::Iterator<Cursor> end() { return {{0}}; }

 private:
  unsigned bits_ = 0;
};

/// Returns those of the first `players` seats for which `amount_of(player)` is highest.
template <class AmountOf>
constexpr PlayerSet leaders(int players, AmountOf amount_of) {
  int most = amount_of(0);
  for (Player player = 1; player < players; ++player)
    most = amount_of(player) > most ? amount_of(player) : most;
  unsigned bits = 0;
  for (Player player = 0; player < players; ++player)
    bits |= static_cast<unsigned>(amount_of(player) == most) << player;
  return PlayerSet(bits);
}

/// Returns `a && b && ...` without branches, for hot tests whose outcome cannot be predicted. Every
/// condition is evaluated.
template <class... Conditions>
constexpr bool all_hold(Conditions... conditions) {
  return (static_cast<unsigned>(static_cast<bool>(conditions)) & ...) != 0;
}
/// Returns `a || b || ...` in the same way.
template <class... Conditions>
constexpr bool any_holds(Conditions... conditions) {
  return (static_cast<unsigned>(static_cast<bool>(conditions)) | ...) != 0;
}

/// Returns the number behind a value of any of the library's enumerations.
template <class Id>
  requires std::is_enum_v<Id>
constexpr int index_of(Id id) {
  return static_cast<int>(id);
}

// Positions

/// One of the four sides of a tile or a cell, in clockwise order.
enum class Side : std::uint8_t { north, east, south, west };
/// The four sides, clockwise from the north.
inline constexpr std::array<Side, 4> all_sides{Side::north, Side::east, Side::south, Side::west};

/// How far a tile is turned clockwise.
enum class Rotation : std::uint8_t { r0, r90, r180, r270 };
/// The four rotations, from the smallest.
inline constexpr std::array<Rotation, 4> all_rotations{Rotation::r0, Rotation::r90, Rotation::r180,
                                                       Rotation::r270};

/// Returns 0, 90, 180 or 270.
constexpr int degrees(Rotation rotation) { return index_of(rotation) * 90; }
/// Returns where a side comes to lie when its tile is turned.
constexpr Side rotated(Side side, Rotation by) {
  return static_cast<Side>((index_of(side) + index_of(by)) & 3);
}
/// Returns the side that faces the other way.
constexpr Side opposite(Side side) { return rotated(side, Rotation::r180); }

/// A cell of the board. x grows to the east and y to the south. The start tile lies at {0, 0}.
struct Position {
  /// This counts the cells east of the start tile, and is negative to its west.
  int x = 0;
  /// This counts the cells south of the start tile, and is negative to its north.
  int y = 0;

  /// Returns the next cell on that side.
  constexpr Position toward(Side side) const {
    return {x + static_cast<int>(side == Side::east) - static_cast<int>(side == Side::west),
            y + static_cast<int>(side == Side::south) - static_cast<int>(side == Side::north)};
  }
  /// Returns true for the eight cells around `centre`, and for `centre` itself.
  constexpr bool is_around(Position centre) const {
    const auto adjoin = [](int one, int other) {
      return static_cast<unsigned>(one) - static_cast<unsigned>(other) + 1 <= 2;
    };
    return all_hold(adjoin(x, centre.x), adjoin(y, centre.y));
  }
  /// Returns true for the same cell.
  constexpr bool operator==(const Position&) const = default;
};

// Ids. Each belongs to one Ruleset, but those with a name here are the same in every Ruleset.

/// A kind of tile, in Ruleset::tiles().
enum class TileId : std::int16_t { none = -1 };
/// A kind of feature, in Ruleset::features().
enum class FeatureKind : std::int8_t { none = -1, road, city, field, monastery };
/// A symbol that is printed on tiles, in Ruleset::icons().
enum class Icon : std::int8_t { none = -1, pennant };
/// A kind of meeple or other piece that players own, in Ruleset::pieces().
enum class PieceKind : std::int8_t { none = -1, follower };
/// A kind of token that players collect or spend, in Ruleset::tokens().
enum class TokenKind : std::int8_t { none = -1 };
/// A figure that belongs to no player, in Ruleset::figures().
enum class FigureKind : std::int8_t { none = -1 };
/// A kind of marker, in Ruleset::markers().
enum class MarkerKind : std::int32_t { none = -1 };
/// A module's action, question or die, in Ruleset::choices().
enum class ChoiceKind : std::int8_t { none = -1 };
/// What points are given for, in Ruleset::sources(): a kind of feature, a majority of tokens, or a
/// module's own reason.
enum class Source : std::int16_t { none = -1 };
/// One segment of one tile on the board. Segments are numbered in the order in which they arrive.
enum class SegmentId : std::uint16_t { none = 0xffff };

// What stands on the board

/// A player's piece on the board. Two pieces that are equal are interchangeable.
struct Piece {
  SegmentId segment;  ///< The piece stands on this segment.
  PieceKind kind;     ///< Ruleset::pieces() has the strength and the traits of this kind.
  std::int8_t owner;  ///< This is the Player's seat, kept in one byte.

  /// Returns true for the same kind and owner on the same segment.
  constexpr bool operator==(const Piece& other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
};

/// Why a piece leaves the board.
enum class Cause : std::uint8_t {
  returned,  ///< It goes home unscored, by its owner's choice or to be put elsewhere.
  scored,    ///< Its feature has been scored.
  removed,   ///< It is taken by force. A piece for which State::is_removable() is false stays.
};

/// Where a figure that belongs to no player stands.
struct Figure {
  /// This is the cell of its tile. It means nothing while the figure is off the board.
  Position at;
  SegmentId segment = SegmentId::none;  ///< This is `none` if it stands on the tile as a whole.
  std::uint16_t on_board = 0;           ///< This is 1 while it is on the board, and 0 otherwise.

  /// Returns true if the figure is on the board at that cell.
  constexpr bool is_at(Position cell) const {
    return all_hold(on_board != 0, at.x == cell.x, at.y == cell.y);
  }
};

/// Where a marker lies. A Tile or a Segment converts to one, and the default is beside the board.
struct Location {
  std::int16_t tile = -1;               ///< The tile's number, or -1 beside the board.
  SegmentId segment = SegmentId::none;  ///< This is `none` for the tile as a whole.

  /// Returns true for a tile or a segment.
  constexpr bool on_board() const { return tile >= 0; }
  /// Returns true for the same segment or whole tile, or if both are beside the board.
  constexpr bool operator==(const Location&) const = default;
};

/// A pile of counters that a module keeps where every player can see it.
struct Marker {
  /// This is the id that Setup::add_marker() returned.
  MarkerKind kind = MarkerKind::none;
  Location on{};          ///< By default the pile lies beside the board.
  Player owner = nobody;  ///< This is `nobody` if the pile belongs to no player.
  int label = 0;          ///< What the counters show. MarkerType::label says how to read it.
  int count = 1;          ///< Piles that differ only in this number are merged.

  /// Returns true if all members are equal, including the count.
  constexpr bool operator==(const Marker&) const = default;
};

/// Two segments that a module has joined although they do not meet at an edge.
struct Link {
  SegmentId first;   ///< This is one end. A link has no direction.
  SegmentId second;  ///< This is the other end.

  /// Returns true for the same two segments in the same order.
  constexpr bool operator==(const Link&) const = default;
};

/// A player and a kind of piece, as one number for a move or for a marker's label.
struct PlayerPiece {
  Player player;   ///< This is a seat, and never `nobody`.
  PieceKind kind;  ///< This names a kind, and not one piece on the board.

  /// Returns the pair that number() gave.
  static constexpr PlayerPiece from(int number) {
    return {number / limits::piece_kinds, static_cast<PieceKind>(number % limits::piece_kinds)};
  }
  /// Returns a number that is different for each pair.
  constexpr int number() const { return player * limits::piece_kinds + index_of(kind); }
};

}  // namespace carcassonne
