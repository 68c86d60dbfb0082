// Everything that a State holds, in one buffer whose size the Ruleset decides.
//
//   | Storage | bag | grid | placements | tiles | pieces | ... | module data | segments ... |
//
// The arrays are found by offsets, not pointers, so a memcpy makes a working copy. The segments
// lie last, so that a copy can stop at the last one in use.
#pragma once

#include <carcassonne/detail/storage/bag.hpp>
#include <carcassonne/detail/storage/legal_placements.hpp>
#include <carcassonne/detail/storage/pieces_by_tile.hpp>
#include <carcassonne/detail/storage/union_find.hpp>
#include <carcassonne/model/move.hpp>
#include <carcassonne/model/ruleset.hpp>

namespace carcassonne::detail {

// The parts of a turn, in order. detail/rules/flow.hpp draws them.
enum class Step : std::uint8_t {
  start_turn,
  after_placing,
  offer_action,
  after_action,
  announce_completed,
  score_completed,
  after_scoring,
  offer_double_turn,
  end_turn,
  next_player,
  before_draw,
  after_last_turn,
};

// How far the features that the last tile completed have come.
enum class Completion : std::uint8_t { found, announced, scored };

struct TurnState {
  std::uint64_t asked = 0;  // a bit for each choice asked or taken since the last draw
  Phase phase = Phase::draw;
  Step next_step = Step::start_turn;  // where the turn goes on once the questions are answered
  std::uint8_t next_module = 0;       // and with which of that step's modules
  Completion completion = Completion::scored;
  TileId tile_in_hand = TileId::none;
  std::int16_t player = 0;
  std::uint8_t happened = 0;  // a bit for each Happening since the last tile was placed
  bool final_scoring = false;
  bool turn_started = false;
  bool second_tile = false;
  bool double_turn_earned = false;  // by the last tile drawn
  bool may_discard = false;         // the tile in hand fits only with a mismatch
  bool only_candidates = false;     // a module may forbid some of Storage::placements
  std::uint8_t seats_skipped = 0;   // when this turn ends
  int rolls = 0;
  std::uint16_t discards = 0;
  std::uint16_t double_turns = 0;
};

// Who is still in the game.
struct Seats {
  PlayerSet resigned;
  // By seat, counted on round the table: the next player who has not resigned.
  Array<std::uint8_t, 2 * limits::players - 1> next{};
  bool interrupted = false;  // some move of this game was an interruption
};

// A tile's segments have consecutive ids, except that an overlay is added later, as its last one.
struct LaidTile {
  int segment(int index) const {
    return index + 1 == segment_count ? last_segment : first_segment + index;
  }
  int index_of_segment(int segment) const {
    return segment == last_segment ? segment_count - 1 : segment - first_segment;
  }

  TileId type;
  std::uint16_t first_segment;
  std::uint16_t last_segment;
  Rotation rotation;
  std::uint8_t segment_count;
  Array<std::uint16_t, 4> beside;  // by side: the tile there, or else this one's own number
};

// Where one player's pieces of one kind are.
struct Supply {
  std::int16_t in_hand;
  std::int16_t aside;
  std::int16_t on_board;
  std::int16_t first;  // of those on the board, in Storage::pieces_by_supply
};

struct Storage {
  const Ruleset* ruleset = nullptr;
#if UINTPTR_MAX == UINT32_MAX
  std::uint32_t unused = 0;  // fills the gap after a short pointer
#endif
  TurnState turn;
  std::uint64_t hooks = 0;  // a bit for each Hook that some module wants for the last tile
  Seats seats;
  int players = 0;
  // These two sum up `supplies`, with a bit for each kind of piece.
  PerPlayer<std::uint16_t> kinds_in_hand{};
  PerPlayer<std::uint16_t> kinds_on_board{};
  PerPlayer<int> scores{};
  PerPlayer<int> scores_before_final{};

  Bag bag;
  Grid grid;
  LegalPlacements placements;
  FlatVector<LaidTile> tiles;
  FlatVector<Piece> pieces;
  FlatVector<std::uint16_t> completed;  // the roots of what the last tile completed
  FlatVector<Question> questions;
  FlatVector<Marker> markers;              // by kind, and then from the oldest
  FlatArray<std::uint16_t> marker_starts;  // where each kind begins, and where the last one ends
  FlatVector<Link> links;
  FlatArray<std::uint16_t> segment_lists;  // for each SegmentList, its length and then its ids
  // These three sort `pieces`, so that modules need not search them.
  FlatArray<Piece> pieces_by_supply;
  PiecesByTile pieces_by_tile;
  PerPlayer<FlatVector<Piece>> followers;
  FlatVector<Figure> figures;
  FlatArray<Supply> supplies;  // these three by kind, then player
  FlatArray<int> tokens;
  FlatArray<int> points;
  FlatVector<std::byte> module_data;
  UnionFind segments;

  // Places the arrays, without touching them, and returns the size of the whole buffer.
  std::size_t lay_out(const Ruleset& rules);
  int most_completed() const;

  std::size_t live_size() const {
    return static_cast<std::size_t>(static_cast<const char*>(segments.end()) -
                                    reinterpret_cast<const char*>(this));
  }

  const CompiledRules& compiled() const { return Access::compiled(*ruleset); }
  bool has(Hook hook) const { return (hooks >> index_of(hook) & 1) != 0; }
  template <class Kind>
  int index_for(Kind kind, Player player) const {
    return index_of(kind) * players + player;
  }
  const TileType& type_of(int tile) const { return ruleset->tiles().unchecked(tiles[tile].type); }
  const SegmentType& printed(int segment) const {
    const int tile = segments[segment].tile;
    return type_of(tile).segments[to_size(tiles[tile].index_of_segment(segment))];
  }
  // The bits that a Condition tests.
  unsigned situation() const {
    return kinds_on_board[turn.player] | unsigned{turn.happened} << limits::piece_kinds;
  }
  // A bit for each of the hook's modules that the tile placed last and the situation concern. At
  // least one module must have the hook.
  template <Hook Which>
  std::uint64_t concerned() const {
    constexpr std::size_t hook = tile_hook_index(Which);
    if constexpr (hook == tile_hooks.size()) {
      return ~Word{0} >> (64 - compiled().modules_with(Which).size());
    } else {
      Word modules = compiled().concerns_of(tiles[tiles.size() - 1].type).hooks[hook];
      for (const Condition& condition : compiled().conditions[hook])
        modules &= ~condition.modules | mask_if<Word>((situation() >> condition.bit & 1) != 0);
      return modules;
    }
  }
  // Negative if the cell is empty.
  int neighbour_of(int tile, int side) const {
    return tiles[tile].beside[side] == tile ? -1 : tiles[tile].beside[side];
  }
  const TileSides& sides_of(int tile) const { return type_of(tile).sides(tiles[tile].rotation); }
  CARCASSONNE_ALWAYS_INLINE const UnionFind::Node& checked_node(int segment) const {
    return segments[checked(segment, segments.size(), "segment")];
  }

  // Adds to the pieces that a player has in hand, and returns their supply.
  Supply& change_hand(Player owner, PieceKind kind, int by) {
    Supply& supply = supplies[index_for(kind, owner)];
    supply.in_hand = static_cast<std::int16_t>(supply.in_hand + by);
    const unsigned bit = 1U << index_of(kind);
    kinds_in_hand[owner] =
        static_cast<std::uint16_t>((kinds_in_hand[owner] & ~bit) | (supply.in_hand > 0 ? bit : 0));
    return supply;
  }

  int tile_of(Piece piece) const { return segments[index_of(piece.segment)].tile; }
  IndexRange pieces_near(int tile) const { return pieces_by_tile.range_of(tile, pieces.size()); }
  // True if other pieces stand on its tile.
  bool has_company(Piece piece) const {
    return pieces_by_tile.has_several(checked_node(index_of(piece.segment)).tile);
  }

  // Notes a piece in the `occupants` of its feature.
  void note_occupant(Piece piece) {
    const int kind = index_of(piece.kind);
    segments[segments.root(piece.segment)].occupants |= static_cast<std::uint8_t>(
        UnionFind::any_piece | (compiled().occupiers >> kind & 1) * UnionFind::occupier |
        (compiled().followers >> kind & 1) << piece.owner);
  }
};

static_assert(std::has_unique_object_representations_v<Storage>, "States are compared as bytes");

using TileBits = BitSet<limits::tiles>;
using SegmentBits = BitSet<limits::tiles * limits::segments_per_tile>;

}  // namespace carcassonne::detail
