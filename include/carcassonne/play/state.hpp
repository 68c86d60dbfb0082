// A position in a game. Include <carcassonne/rules.hpp>, which also defines the rules.
#pragma once

#include <carcassonne/detail/storage/buffer.hpp>
#include <carcassonne/model/event.hpp>
#include <carcassonne/model/refusal.hpp>
#include <carcassonne/module/offers.hpp>
#include <carcassonne/module/valuation.hpp>
#include <carcassonne/play/board.hpp>
#include <carcassonne/support/random.hpp>

namespace carcassonne {

/// A position: the board, the supplies, the scores and the pending decision.
///
/// It is a flat value with no secrets. It knows which tiles remain, but not their order. Assigning
/// one State to another of the same Ruleset is a memcpy. A call that names a player, a tile's
/// number or a segment which is not in the game throws a UsageError. The calls that return views of
/// the board do not compile on a temporary State, since the views would outlive it.
class State {
 public:
  /// Makes the position at the start of a game, which waits for the first draw.
  explicit State(std::shared_ptr<const Ruleset> ruleset);

  /// Returns the rules of the game.
  const Ruleset& ruleset() const { return *storage().ruleset; }
  /// Returns the same rules, for starting another game or keeping them alive.
  const std::shared_ptr<const Ruleset>& shared_ruleset() const { return buffer_.ruleset(); }
  /// Returns the number of players.
  int players() const { return storage().players; }

  /// Returns true if both states have the same contents, as they do after the same moves under the
  /// same config. Other moves that lead to the same position give the same position_hash(), but may
  /// give an unequal state.
  bool operator==(const State&) const = default;
  /// Returns the number of bytes that a copy of this state copies.
  std::size_t bytes_to_copy() const { return storage().live_size(); }

  // The pending decision

  /// Returns what the game waits for.
  Phase phase() const { return turn().phase; }
  /// Returns true once the game has ended and has had its final scoring.
  bool over() const { return phase() == Phase::over; }
  /// Returns true if the next move is a draw or a roll.
  bool waits_for_chance() const { return phase() == Phase::draw || phase() == Phase::roll; }
  /// Returns true if the game waits for a module's question or die.
  bool has_question() const { return phase() == Phase::answer || phase() == Phase::roll; }
  /// Returns true if everything that belongs to the last tile drawn has been decided.
  bool between_tiles() const { return phase() == Phase::draw || over(); }
  /// Returns the player whose turn it is.
  Player player() const { return detail::known(turn().player, players()); }
  /// Returns the player who sits `seats` places after this one.
  Player player_after(Player player, int seats = 1) const {
    const int seat = (in_game(player) + seats) % players();
    return seat < 0 ? seat + players() : seat;
  }
  /// Returns the first player after this one who has not resigned.
  Player next_in_game(Player after) const { return storage().seats.next[in_game(after)]; }
  /// Returns the players who have resigned. None of them is ever the decider().
  PlayerSet resigned() const { return storage().seats.resigned; }
  /// Returns the player who decides now, whom a question may make another than player(). It returns
  /// `nobody` for chance and at the end.
  Player decider() const {
    if (phase() == Phase::answer) return question().player;
    return waits_for_chance() || over() ? nobody : player();
  }
  /// Returns the tile that has been drawn and not yet placed, or `none`.
  TileId tile_in_hand() const { return turn().tile_in_hand; }
  /// Returns the pending question or die. It throws a UsageError if there is none.
  Question question() const {
    if (storage().questions.empty()) detail::throw_usage_error("no question is pending");
    return storage().questions[0];
  }
  /// Returns true from the first step of final scoring on.
  bool in_final_scoring() const { return turn().final_scoring; }
  /// Returns true during the second part of a double turn.
  bool second_tile() const { return turn().second_tile; }
  /// Returns true if the tile drawn last earned a double turn.
  bool double_turn_earned() const { return turn().double_turn_earned; }
  /// Returns true if the question was asked, or the action was taken, since the last draw.
  bool was_asked(ChoiceKind choice) const {
    return index_of(choice) >= 0 && (turn().asked >> (index_of(choice) & 63) & 1) != 0;
  }

  // Moves

  /// Returns the legal moves. Of rotations that give the same tile only the smallest is listed, but
  /// all are legal. Each kind of tile is listed once, and copies_left() gives its weight.
  std::vector<Move> legal_moves() const;
  /// Puts the same moves into a list, whose memory is used again.
  inline void legal_moves(std::vector<Move>& moves) const;
  /// Returns the number of placements among the legal moves.
  int placement_count() const;
  /// Picks a legal move uniformly, or a tile by its copies. It throws a UsageError at the end.
  inline Move random_move(Random& random) const;

  /// Returns why the move is not legal, or a Refusal that converts to false if it is.
  Refusal check(Move move) const;
  /// Makes the move, or changes nothing and returns why not. What happens is appended to `events`.
  inline Refusal apply(Move move, Events* events = nullptr);
  /// Makes a move that is known to be legal. Any other move is undefined behaviour.
  inline void apply_unchecked(Move move, Events* events = nullptr);
  /// Ends the game here with final scoring. Questions that are still open are dropped.
  void finish(Events* events = nullptr);

  /// Returns the move that picks this piece for a choice whose shape is `spot`.
  Move choose(ChoiceKind choice, Piece piece) const;
  /// Returns the piece that such a move picks. It throws a UsageError if no piece is there.
  Piece chosen_piece(Move move) const {
    for (const Piece piece : segment(move.segment()).pieces())
      if (move.piece() == PieceKind::none ||
          (move.piece() == piece.kind && move.owner() == piece.owner))
        return piece;
    detail::throw_usage_error("the move names no piece that is on the board");
  }

  // Where tiles and pieces may go, whatever the phase

  /// Returns why a tile of any kind could not be placed there.
  Refusal check_placement(const Placement& placement) const;
  /// Returns true if the cell is beside the board and the edges match. No module is asked.
  bool edges_match(const Placement& placement) const;
  /// Returns what the tiles beside a cell show towards it, by side, with `none` for an empty side.
  Array<FeatureKind, 4> edges_around(Position cell) const;
  /// Returns the features that the tile's lines, areas and fields would belong to if it were
  /// placed. Two of its segments share one if the board connects them. The edges must match.
  std::vector<Merger> mergers(const Placement& placement) const&;
  /// Returns why the player could not put such a piece from the supply on the segment.
  Refusal check_piece(Player owner, PieceKind kind, SegmentId segment) const;
  /// Returns true if the piece suits that kind of feature and no module objects. Unlike
  /// check_piece(), it ignores the supply and the pieces that are there already.
  bool may_stand(Player owner, PieceKind kind, SegmentId segment) const;
  /// Returns the first objection that a module has to such a piece, whatever its feature is.
  Objection objection_to(Piece piece) const;
  /// Returns true if check_piece() accepts the piece. It is quicker, since it finds no reason, and
  /// it throws a UsageError for an id that is not in the game.
  inline bool is_open_spot(Player owner, PieceKind kind, SegmentId segment) const;
  /// Calls `visit(Segment)` for each segment on the board that check_piece() accepts.
  template <class Visit>
  void for_each_open_spot(Player owner, PieceKind kind, Visit visit) const;
  /// Calls `visit(Move)` for each put, and each action of any module, by which the current player
  /// could bring such a piece into play for this tile. Each segment comes once.
  template <class Visit>
  void for_each_way_to_put(PieceKind kind, Visit visit) const;
  /// Returns true if Turn::overlay() may lay a line across the tile, from that side to the
  /// opposite.
  bool can_overlay(Tile tile, Side from) const;

  // The board

  /// Returns the number of tiles on the board.
  int tile_count() const { return storage().tiles.size(); }
  /// Returns a tile by its number in the order of placing.
  Tile tile(int number) const& { return view<Tile>(detail::checked(number, tile_count(), "tile")); }
  /// Returns the tile that was placed last.
  Tile last_tile() const& { return view<Tile>(detail::known(tile_count() - 1, tile_count())); }
  /// Returns all tiles on the board as a range, in the order of placing.
  auto tiles() const& {
    return detail::numbered(0, tile_count(), [held = &storage()](int number) {
      return detail::Access::make<Tile>(*held, number);
    });
  }
  /// Returns the tile at a cell, or nothing if the cell is empty.
  std::optional<Tile> tile_at(Position at) const& {
    const int number = detail::within_reach(at) ? storage().grid.tile_at(detail::cell_of(at)) : -1;
    return number < 0 ? std::nullopt : std::optional(view<Tile>(number));
  }
  /// Calls `visit(Tile)` for the tile at a cell and for the eight around it, where they exist.
  template <class Visit>
  void for_each_tile_around(Position centre, Visit visit) const {
    if (!detail::within_reach(centre)) return;
    const detail::Cell cell = detail::cell_of(centre);
    Array<int, 9> found{};  // collected first, since which cells hold a tile cannot be predicted
    int count = 0;
    for (int y = -1; y <= 1; ++y)
      for (int x = -1; x <= 1; ++x) {
        found[count] = storage().grid.tile_at(cell + detail::step_by(x, y));
        count += static_cast<int>(found[count] >= 0);
      }
    for (int index = 0; index < count; ++index) visit(view<Tile>(found[index]));
  }
  /// Returns the empty cells that touch the edge of a tile.
  std::vector<Position> frontier() const;
  /// Calls `visit(int)` with the index in frontier() of each cell where such a tile could go now.
  template <class Visit>
  void for_each_cell_that_takes(const TileType& type, Visit visit) const;

  /// Returns the number of segments on the board. Their ids run from 0 up to it.
  int segment_count() const { return storage().segments.size(); }
  /// Returns a segment by its id.
  Segment segment(SegmentId id) const& {
    return view<Segment>(detail::checked(index_of(id), segment_count(), "segment"));
  }
  /// Returns the segments of a list from Setup::list_segments() as a range, from the oldest.
  auto segments(SegmentList list) const& {
    const int start =
        compiled().list_starts[detail::checked(list.number, compiled().list_count, "list")];
    const std::uint16_t* const length = &storage().segment_lists[start];
    return detail::numbered(0, *length, [held = &storage(), ids = length + 1](int at) {
      return detail::Access::make<Segment>(*held, ids[at]);
    });
  }
  /// Returns the feature that a segment belongs to.
  Feature feature_of(SegmentId segment) const& { return this->segment(segment).feature(); }
  /// Returns every feature on the board once, in the order of their ids.
  std::vector<Feature> features() const&;
  /// Returns the features that the last tile placed has completed, as a range. Until they are
  /// announced, a module's edit of the board may change them.
  auto completed_features() const& {
    return detail::numbered(0, storage().completed.size(), [held = &storage()](int index) {
      return detail::Access::make<Feature>(*held, held->completed[index]);
    });
  }
  /// Returns the links that modules have made between segments.
  std::span<const Link> links() const& { return {storage().links.begin(), storage().links.end()}; }

  /// Returns what the feature pays as it is: in full if it is complete, or else as at the game's
  /// end.
  Valuation value_of(Feature feature) const& {
    return value_of(feature, feature.complete() ? Occasion::completed : Occasion::game_end);
  }
  /// Returns what the feature pays on that occasion.
  inline Valuation value_of(Feature feature, Occasion occasion) const&;
  /// Returns what the feature would pay if it were complete with the tiles that it has. A centre
  /// counts all nine tiles.
  Valuation value_if_complete(Feature feature) const& {
    return value_of(feature, Occasion::completed);
  }

  // Pieces, tokens, figures and markers

  /// Returns the pieces on the board. Final scoring leaves them where they stand.
  std::span<const Piece> pieces() const& {
    return {storage().pieces.begin(), storage().pieces.end()};
  }
  /// Returns one player's pieces of one kind on the board, without a search. It is empty for a
  /// kind that is not in play.
  std::span<const Piece> pieces(Player owner, PieceKind kind) const& {
    const detail::Supply supply = counter(storage().supplies, ruleset().pieces(), kind, owner);
    return {&storage().pieces_by_supply[supply.first], to_size(supply.on_board)};
  }
  /// Returns one player's followers of all kinds on the board, without a search.
  std::span<const Piece> followers(Player owner) const& {
    const auto& own = storage().followers[in_game(owner)];
    return {own.begin(), own.end()};
  }
  /// Returns true if the piece counts in majorities.
  bool is_follower(Piece piece) const { return ruleset().is_follower(piece.kind); }
  /// Returns true if the piece can be taken by force: its kind allows it, and nothing shelters it.
  bool is_removable(Piece piece) const {
    return ruleset().pieces()[piece.kind].removable && !feature_of(piece.segment).type().shelters;
  }
  /// Returns how many such pieces the player has in hand. It is 0 for a kind that is not in play.
  int supply(Player player, PieceKind kind = PieceKind::follower) const {
    return counter(storage().supplies, ruleset().pieces(), kind, player).in_hand;
  }
  /// Returns the kinds of follower of which the player's supply has any, as a range.
  auto followers_in_hand(Player player) const {
    return detail::set_bits<PieceKind>(storage().kinds_in_hand[in_game(player)] &
                                       compiled().followers);
  }
  /// Returns how many such pieces a module keeps out of the player's supply.
  int set_aside(Player player, PieceKind kind) const {
    return counter(storage().supplies, ruleset().pieces(), kind, player).aside;
  }
  /// Returns how many such tokens the player holds. It is 0 for a kind that is not in play.
  int tokens(Player player, TokenKind kind) const {
    return counter(storage().tokens, ruleset().tokens(), kind, player);
  }
  /// Returns where a figure stands. A figure that is not in play is off the board.
  Figure figure(FigureKind kind) const {
    const auto& figures = storage().figures;
    return to_size(kind) < to_size(figures.size()) ? figures[index_of(kind)] : Figure{};
  }
  /// Returns all piles of markers, by kind and then from the oldest.
  std::span<const Marker> markers() const& {
    return {storage().markers.begin(), storage().markers.end()};
  }
  /// Returns the piles of one kind as a range, from the newest. A loop over it may remove them.
  auto markers(MarkerKind kind) const& {
    const bool known = ruleset().markers().contains(kind);
    const std::uint16_t* const start = &storage().marker_starts[known ? index_of(kind) : 0];
    const auto before = [start](int at) { return (std::min)(at, start[1] - start[0]) - 1; };
    return detail::Sequence(
        known ? start[1] - start[0] - 1 : -1, -1, before,
        [start, all = storage().markers.begin()](int at) { return all[*start + at]; });
  }
  /// Returns how many markers of a kind lie at exactly that location, whoever owns them.
  int marker_count(MarkerKind kind, Location on = {}) const;

  // Tiles that are not on the board

  /// Returns how many tiles are still to be drawn.
  int tiles_left() const { return storage().bag.draws_left(); }
  /// Returns how many copies of a tile have not been seen. It is 0 for a tile that is not in play.
  int copies_left(TileId tile) const {
    return ruleset().tiles().contains(tile) ? storage().bag.left(tile) : 0;
  }
  /// Returns true if the next draw could give that tile.
  bool may_draw(TileId tile) const {
    return ruleset().tiles().contains(tile) && storage().bag.due(tile);
  }
  /// Returns true if the next draw could give any tile at all.
  bool may_draw() const { return storage().bag.pool_size() > 0; }
  /// Returns the tile that a module has fixed for the next draw, or `none`.
  TileId next_tile() const { return storage().bag.next(); }
  /// Returns how many copies of a tile the modules keep outside the bag, to be played later.
  int copies_aside(TileId tile) const {
    return ruleset().tiles().contains(tile) ? storage().bag.aside(tile) : 0;
  }
  /// Returns how many of the unseen tiles will never be drawn.
  int tiles_buried() const { return storage().bag.buried(); }

  // Scores. Once the game is over they include final scoring.

  /// Returns the player's score.
  int score(Player player) const { return storage().scores[in_game(player)]; }
  /// Returns the scores of all players, by seat.
  std::vector<int> scores() const { return by_player(storage().scores); }
  /// Returns the scores by seat, without what final scoring added.
  std::vector<int> scores_before_final() const {
    return over() ? by_player(storage().scores_before_final) : scores();
  }
  /// Returns the player's points under one heading. It is 0 for a heading that is not in play.
  int points_from(Source source, Player player) const {
    return counter(storage().points, ruleset().sources(), source, player);
  }
  /// Returns the players with the highest score among those who have not resigned. It is empty
  /// only if the one player of a game has resigned.
  PlayerSet winners() const;

  // The game so far

  /// Returns how many tiles have been drawn or discarded.
  int draws() const { return storage().bag.taken(); }
  /// Returns how many tiles have been discarded.
  int discards() const { return turn().discards; }
  /// Returns how many dice have been rolled.
  int rolls() const { return turn().rolls; }
  /// Returns how many double turns have been taken.
  int double_turns() const { return turn().double_turns; }

  /// Returns a module's value.
  template <class Value>
  const Value& operator[](Data<Value> data) const {
    if (data.offset + sizeof(Value) > to_size(storage().module_data.size())) [[unlikely]]
      detail::throw_usage_error("that data belongs to another game's module");
    return *reinterpret_cast<const Value*>(storage().module_data.begin() + data.offset);
  }
  /// Returns a module's value for one tile.
  template <class Value>
  const Value& at(TileData<Value> data, Tile tile) const {
    return (*this)[Data<Value>{data.offset + sizeof(Value) * to_size(tile.number())}];
  }

  // A view of a temporary State would dangle. Keep the State in a variable first.
  void mergers(const Placement&) const&& = delete;
  void tile(int) const&& = delete;
  void last_tile() const&& = delete;
  void tiles() const&& = delete;
  void segments(SegmentList) const&& = delete;
  void tile_at(Position) const&& = delete;
  void segment(SegmentId) const&& = delete;
  void feature_of(SegmentId) const&& = delete;
  void features() const&& = delete;
  void completed_features() const&& = delete;
  void links() const&& = delete;
  void value_of(Feature, Occasion = {}) const&& = delete;
  void value_if_complete(Feature) const&& = delete;
  void pieces(Player = {}, PieceKind = {}) const&& = delete;
  void followers(Player) const&& = delete;
  void markers(MarkerKind = {}) const&& = delete;

 private:
  friend struct detail::Access;

  const detail::Storage& storage() const { return buffer_.storage(); }
  detail::Storage& storage() { return buffer_.storage(); }
  const detail::TurnState& turn() const { return storage().turn; }
  const detail::CompiledRules& compiled() const { return storage().compiled(); }
  Player in_game(Player player) const { return detail::checked(player, players(), "player"); }

  template <class View>
  View view(int number) const {
    return detail::Access::make<View>(storage(), number);
  }
  template <class Count, class Kinds, class Kind>
  Count counter(const detail::FlatArray<Count>& counts, const Kinds& kinds, Kind kind,
                Player player) const {
    const int index = storage().index_for(kind, in_game(player));
    return kinds.contains(kind) ? counts[index] : Count{};
  }
  std::vector<int> by_player(const PerPlayer<int>& all) const {
    return {all.begin(), all.begin() + players()};
  }

  detail::Buffer buffer_;
};

}  // namespace carcassonne
