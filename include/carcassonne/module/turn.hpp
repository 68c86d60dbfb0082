// All that a module's hook may change.
#pragma once

#include <carcassonne/play/state.hpp>

namespace carcassonne {

namespace detail {
class Mutator;
}

/// The argument through which a hook changes the game. It is valid only during that call. A call
/// that makes no sense throws a ModuleError.
class Turn {
 public:
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() = default;

  /// Returns the position as it is now.
  const State& state() const { return state_; }
  /// Returns the player whose turn it is.
  Player player() const { return state_.player(); }
  /// Returns the tile that was placed last.
  Tile tile() const { return state_.last_tile(); }
  /// Returns why the piece left the board, during Module::on_piece_returned().
  Cause cause() const { return cause_; }

  // Explanations. Each `why` is a string literal, which reaches the player in an event.

  /// Returns true if anybody reads the events. Test it before work that only a remark needs. The
  /// course of the game must not depend on it.
  bool is_reported() const;
  /// Tells the players something about a feature, such as why it earned nothing.
  void remark(Feature feature, const char* why);

  // Points and tokens

  /// Gives points to a player. They may be negative.
  void award(Player player, int points, Source source);
  /// Gives `count` times `each` points, itemised as in "3 sheep x 1". `what` is a string literal.
  /// `where` is a segment of the feature that earned them. In on_completed() and on_scored(),
  /// points and tokens count as earned by the hook's feature unless another is named.
  void award(Player player, const char* what, int count, int each, Source source,
             SegmentId where = SegmentId::none);
  /// Gives tokens to a player. A negative count takes them away.
  void give_tokens(Player player, TokenKind kind, int count = 1);
  /// Pays a feature's present value to its majority. Its pieces stay.
  void pay(Feature feature);
  /// Pays a value from State::value_of(), which the module may have adjusted, to its majority.
  void pay(const Valuation& value);
  /// Pays such a value to one player, whoever has the majority. The feature does not count as
  /// scored, so no module's on_scored() is called.
  void pay(const Valuation& value, Player player);
  /// Does what pay() does, and then sends all the feature's pieces home.
  void score(Feature feature);
  /// Pays such a value to its majority, and then sends all the feature's pieces home.
  void score(const Valuation& value);

  // Pieces

  /// Puts a piece from the supply on any segment. State::check_piece() tells whether the usual
  /// rules would allow it.
  void put_piece(Player owner, PieceKind kind, SegmentId segment);
  /// Takes a piece back to its owner's supply, with any pieces that needed it there. It returns
  /// false, and does nothing, if the piece is not on the board or is safe from the cause.
  /// `why` tells its owner what became of it, as in "eaten by the dragon".
  bool send_home(Piece piece, Cause cause = Cause::returned, const char* why = nullptr);
  /// Sends home the piece that Segment::piece() returns, unscored. It does nothing if there is
  /// none.
  void send_home(SegmentId segment);
  /// Sends a piece home and puts it on another segment. `why` is as for send_home().
  void move_piece(Piece piece, SegmentId to, const char* why = nullptr);
  /// Takes pieces out of a player's supply. A negative count brings them back.
  void set_aside(Player owner, PieceKind kind, int count = 1);
  /// Carries out a move from State::for_each_way_to_put(), as a further action for this tile.
  void take_action(Move move);

  // Figures and markers

  /// Moves a figure to a tile as a whole, or to an empty cell.
  void move_figure(FigureKind kind, Position to);
  /// Moves a figure to a segment.
  void move_figure(FigureKind kind, SegmentId to);
  /// Takes a figure off the board.
  void remove_figure(FigureKind kind);
  /// Adds `count` counters to the pile with the same kind, location, owner and label. A negative
  /// count takes them away, and a pile that reaches 0 is gone.
  void add_markers(Marker markers);
  /// Takes `count` counters from that pile, so passing a pile from the state removes it.
  void remove_markers(Marker markers);

  // The board. It may be edited from on_placed() until the completed features are announced.

  /// Joins two segments of one kind into one feature, and closes a loose end of each that has one.
  void link(SegmentId first, SegmentId second);
  /// Takes such a link away. Pieces that then lack the follower whom they need go home.
  void unlink(SegmentId first, SegmentId second);
  /// Lays a line across a tile, from a side to the opposite one, where State::can_overlay() allows
  /// it. The fields beneath stay joined. It returns the new segment.
  Segment overlay(Tile tile, Side from);
  /// Turns a feature that this tile completed into a site of another kind, so it is not scored.
  void convert(Feature feature, FeatureKind site);

  // Tiles

  /// Keeps the tiles with this icon from being drawn, until release_tiles() is called.
  void hold_tiles(Icon icon);
  /// Undoes one call of hold_tiles().
  void release_tiles(Icon icon);
  /// Takes one copy of a tile that may be drawn now out of the game. `why` is a string literal.
  void discard_tile(TileId tile, const char* why);
  /// Makes the next draw give this tile, unless it is held before then. It must be one that may be
  /// drawn now.
  void set_next_tile(TileId tile);
  /// Takes one copy of a tile that may be drawn now out of the bag, to be played later. The module
  /// shows whose it is with a marker or a token.
  void set_tile_aside(TileId tile);
  /// Makes the next draw give a copy that lies aside, even if the bag is empty.
  void play_tile_aside(TileId tile);
  /// Takes one unseen tile out of the game. Any tile may still be drawn, but there is one draw
  /// less.
  void bury_tile();

  // The course of the game

  /// Lets the player take a second tile after this one. A turn has two at most, whoever offers
  /// them. `why` says what earned it, as in "the tile extends the builder's feature".
  void offer_double_turn(const char* why = nullptr);
  /// Says who has the next turn, in place of the next seat. It may be the same player. In
  /// before_draw(), the next turn is the one that is about to begin.
  void set_next_player(Player player);
  /// Lets no further tile be played, so final scoring follows this turn.
  void end_game();

  /// Pauses the game after this step's hook, or else after the present step, until the player has
  /// answered. The answer comes to on_choice(), and `about` comes back with it. A question with no
  /// answer on offer is dropped. Questions that on_choice() asks go before any that are waiting.
  /// `has_answer` promises that an answer will be on offer, which saves the rules a look.
  void ask(Player player, ChoiceKind question, int about = 0, bool has_answer = false);
  /// Does the same for a roll. If `faces` is given, it holds for this roll in place of the die's
  /// own, as for a draw from a bag that empties.
  void roll(ChoiceKind die, int about = 0, int faces = 0);

  /// Returns the module's value, to read or change.
  template <class Value>
  Value& operator[](Data<Value> data) {
    return const_cast<Value&>(state_[data]);
  }
  /// Returns the module's value for one tile, to read or change.
  template <class Value>
  Value& at(TileData<Value> data, Tile tile) {
    return const_cast<Value&>(state_.at(data, tile));
  }

 private:
  friend class detail::Mutator;

  Turn(detail::Mutator& mutator, const State& state, Cause cause)
      : mutator_(mutator), state_(state), cause_(cause) {}

  detail::Mutator& mutator_;
  const State& state_;
  Cause cause_;
};

}  // namespace carcassonne
