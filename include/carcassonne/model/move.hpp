// Decisions, and the one small value that answers them all.
#pragma once

#include <carcassonne/model/types.hpp>

namespace carcassonne {

/// What the game waits for.
enum class Phase : std::uint8_t {
  draw,    ///< Chance draws a tile, with Move::draw.
  place,   ///< The player places the tile with Move::place, or where allowed discards it by a pass.
  act,     ///< The player acts, with Move::put, a module's Move::choose, or Move::pass.
  answer,  ///< A player answers a module, with Move::choose or, if it may be, Move::pass.
  roll,    ///< Chance rolls a module's die, with Move::roll.
  double_turn,  ///< The player decides, with Move::take_double_turn or Move::pass.
  over,         ///< The game has ended and has had its final scoring.
};

/// A decision that a module has asked for, or a die that it wants rolled.
struct Question {
  int about = 0;                         ///< The module's own note of what it asked about.
  std::int16_t player = nobody;          ///< The player who answers, or for a die whose turn it is.
  ChoiceKind choice = ChoiceKind::none;  ///< This says which question or die it is.
  bool has_answer = false;               ///< The module has said that it will offer an answer.
  int faces = 0;  ///< For a die with numbered faces, how many it has in this roll.
};

/// Says which of Move's factory functions made a move.
enum class MoveKind : std::uint8_t {
  pass,
  draw,
  place,
  put,
  choose,
  roll,
  take_double_turn,
  resign,
  skip,
  end_game,
};

/// One decision by a player or by chance. It is made by one of the static functions.
//
// A move is two words, so that it is made, passed and compared in two registers:
//
//           63             32 31    24 23    16 15     8 7      0
//   what_   |     number     | choice |  piece | detail |  kind  |
//   where_  |       y        |                 x                 |
//
// `number` is a tile, a segment, a face, a player or a choice's number. `detail` is a placement's
// rotation, the word that goes with a position or a spot, or the owner of a chosen piece.
class Move {
 public:
  /// Makes a pass.
  constexpr Move() : Move(MoveKind::pass, 0) {}

  /// Declines whatever is on offer.
  static constexpr Move pass() { return {}; }
  /// Draws a tile of that kind.
  static constexpr Move draw(TileId tile) { return {MoveKind::draw, index_of(tile)}; }
  /// Places the tile in hand.
  static constexpr Move place(Position at, Rotation rotation) {
    return {MoveKind::place, 0, at, index_of(rotation)};
  }
  /// Puts one of the player's pieces on a segment of the new tile.
  static constexpr Move put(PieceKind piece, SegmentId segment) {
    return {MoveKind::put, index_of(segment), {}, 0, piece};
  }
  /// Rolls a face, counted from 1.
  static constexpr Move roll(int face) { return {MoveKind::roll, face}; }
  /// Rolls a die whose shape is `tile`, which picks one of the tiles that may be drawn.
  static constexpr Move roll(TileId tile) { return roll(index_of(tile)); }
  /// Takes the second tile that the first one earned.
  static constexpr Move take_double_turn() { return {MoveKind::take_double_turn, 0}; }

  // Interruptions. They are legal from the first draw on, but are never among the legal moves. A
  // skip needs a decider.

  /// Takes a player out of the game, whoever is to decide. The player's turns are left out, any
  /// questions are answered as by skip(), and the pieces stay. The last player left ends the game.
  static constexpr Move resign(Player player) { return {MoveKind::resign, player}; }
  /// Decides for the player who has to decide, until chance or another player is next. A tile in
  /// hand is discarded, which ends the turn. Anything else is passed, or gets the first offer.
  static constexpr Move skip() { return {MoveKind::skip, 0}; }
  /// Ends the game here, with final scoring.
  static constexpr Move end_game() { return {MoveKind::end_game, 0}; }

  /// Makes a choice whose shape is `flag`, `number` or `word`. A word is given by its index.
  static constexpr Move choose(ChoiceKind choice, int number = 0) {
    return {MoveKind::choose, number, {}, 0, PieceKind::none, choice};
  }
  /// Makes a choice whose shape is `position`, with the index of a word if it has `words`.
  static constexpr Move choose(ChoiceKind choice, Position at, int word = 0) {
    return {MoveKind::choose, 0, at, word, PieceKind::none, choice};
  }
  /// Makes a choice whose shape is `spot`, with the index of a word if it has `words`.
  static constexpr Move choose(ChoiceKind choice, SegmentId segment, int word = 0) {
    return {MoveKind::choose, index_of(segment), {}, word, PieceKind::none, choice};
  }
  /// Makes a choice whose shape is `spot`, and says which of several pieces there is meant. Use
  /// State::choose(), which leaves that out where it is not needed, as legal moves do.
  static constexpr Move choose(ChoiceKind choice, Piece piece) {
    return {MoveKind::choose, index_of(piece.segment), {}, piece.owner, piece.kind, choice};
  }
  /// Makes a choice whose shape is `piece`: a kind of piece, and where it is to go.
  static constexpr Move choose(ChoiceKind choice, PieceKind piece, SegmentId segment) {
    return {MoveKind::choose, index_of(segment), {}, 0, piece, choice};
  }
  /// Makes a choice whose shape is `tile`.
  static constexpr Move choose(ChoiceKind choice, TileId tile) {
    return choose(choice, index_of(tile));
  }
  /// Makes a choice whose shape is `player_piece`.
  static constexpr Move choose(ChoiceKind choice, PlayerPiece piece) {
    return choose(choice, piece.number());
  }

  /// Returns which function made the move, and so which of the accessors below mean something.
  constexpr MoveKind kind() const { return byte<MoveKind>(0); }
  /// Returns the rotation of a placement.
  constexpr Rotation rotation() const { return byte<Rotation>(1); }
  /// Returns the index of the word that goes with a chosen position or spot.
  constexpr int word() const { return index_of(rotation()); }
  /// Returns the owner of a chosen piece, if the move is a spot and piece() is not `none`.
  constexpr Player owner() const { return index_of(rotation()); }
  /// Returns the kind of piece that the move puts or names, or `none`.
  constexpr PieceKind piece() const { return byte<PieceKind>(2); }
  /// Returns the module's choice that the move makes, or `none`.
  constexpr ChoiceKind choice() const { return byte<ChoiceKind>(3); }
  /// Returns the face of a roll, or the number or the word's index of a choice.
  constexpr int number() const { return static_cast<int>(what_ >> 32); }
  /// Returns the tile of a draw, or of a choice or roll whose shape is `tile`.
  constexpr TileId tile() const { return static_cast<TileId>(number()); }
  /// Returns the segment of a put, or of a choice whose shape is `spot` or `piece`.
  constexpr SegmentId segment() const { return static_cast<SegmentId>(number()); }
  /// Returns the player who resigns.
  constexpr Player player() const { return number(); }
  /// Returns the value of a choice whose shape is `player_piece`.
  constexpr PlayerPiece player_piece() const { return PlayerPiece::from(number()); }
  /// Returns the cell of a placement, or of a choice whose shape is `position`.
  constexpr Position at() const {
    return {static_cast<int>(where_), static_cast<int>(where_ >> 32)};
  }

  /// Returns the same put or choice for another segment.
  constexpr Move with_segment(SegmentId segment) const {
    Move move = *this;
    move.what_ = static_cast<std::uint32_t>(what_) | as_half(index_of(segment), 1);
    return move;
  }

  /// Returns true for a draw or a roll, which no player decides.
  constexpr bool is_chance() const { return kind() == MoveKind::draw || kind() == MoveKind::roll; }
  /// Returns true for resigning, skipping and ending the game, which answer no decision.
  constexpr bool is_interruption() const { return kind() >= MoveKind::resign; }
  /// Returns true for the same decision. Rotations that give the same tile still differ.
  constexpr bool operator==(const Move&) const = default;

 private:
  constexpr Move(MoveKind kind, int number, Position at = {}, int detail = 0,
                 PieceKind piece = PieceKind::none, ChoiceKind choice = ChoiceKind::none)
      : what_(as_byte(kind, 0) | as_byte(detail, 1) | as_byte(piece, 2) | as_byte(choice, 3) |
              as_half(number, 1)),
        where_(as_half(at.x, 0) | as_half(at.y, 1)) {}

  template <class Id>
  static constexpr std::uint64_t as_byte(Id id, int index) {
    return std::uint64_t{static_cast<std::uint8_t>(id)} << 8 * index;
  }
  static constexpr std::uint64_t as_half(int number, int index) {
    return std::uint64_t{static_cast<std::uint32_t>(number)} << 32 * index;
  }
  template <class Id>
  constexpr Id byte(int index) const {
    return static_cast<Id>(static_cast<std::underlying_type_t<Id>>(what_ >> 8 * index));
  }

  std::uint64_t what_;
  std::uint64_t where_;
};

}  // namespace carcassonne
