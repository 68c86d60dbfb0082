// Which moves are legal: where a tile or a piece may go, and what the modules offer. Listing,
// picking and checking a move all go through the functions here.
#pragma once

#include <carcassonne/play/state.hpp>

namespace carcassonne {
namespace detail {

// What stands on the features of up to 32 segments, one bit a segment.
struct Occupancy {
  void note(int bit, unsigned occupants, Player owner) {
    vacant |= static_cast<unsigned>((occupants & ~UnionFind::any_piece) == 0) << bit;
    own |= (occupants >> owner & 1) << bit;
  }
  // The segments whose features have what a piece needs.
  unsigned meeting(Needs needs) const {
    if (needs == Needs::vacancy) return vacant;
    return needs == Needs::own_follower ? own : ~0U;
  }

  unsigned vacant = 0;
  unsigned own = 0;
};

class MoveGenerator {
 public:
  explicit MoveGenerator(const State& state) : state_(state), storage_(Access::storage(state)) {}

  // Tiles

  // A bit for each slot of one block of the frontier where the tile may go.
  Word allowed_slots(const TileType& type, int block, Rotation rotation) const {
    if (type.restricted) [[unlikely]]
      return restricted_slots(type, block, rotation);
    return matching_slots(type, block, rotation);
  }
  // The same, for a tile that is not restricted.
  Word matching_slots(const TileType& type, int block, Rotation rotation) const {
    const TileSides& shown = type.sides(rotation);
    return storage_.grid.block(block).matches(shown) & mask_if<Word>(shown.distinct);
  }
  // Whether more than matching edges decides in this position where a restricted tile may go.
  bool is_restricted_now(const TileType& type) const;
  // Whether a module lets the tile go on a cell of the frontier where its edges do not match.
  bool allows_mismatch(const Placement& placement) const;
  Objection objection_to(const Placement& placement) const;

  Move placement(LegalPlacements::Entry entry) const {
    return Move::place(position_of(storage_.grid.cell_of_slot(entry.slot)), entry.rotation);
  }

  // Pieces. One may go where it suits the feature, its needs are met, no piece is in its way and
  // no module objects.

  unsigned occupants_at(int segment) const {
    return storage_.segments[storage_.segments[segment].root].occupants;
  }
  // 1 if the segment's feature may take a piece although it is occupied, and otherwise 0.
  unsigned may_seem_vacant(int segment) const {
    return storage_.compiled().may_seem_vacant >> index_of(storage_.segments[segment].kind) & 1;
  }
  // A piece on the same segment, unless either of the two shares segments.
  std::optional<Piece> piece_in_the_way(Piece piece) const;
  Objection objection_to(Piece piece) const {
    const auto modules = storage_.compiled().modules_with(Hook::object_to_piece);
    if (modules.empty()) return no_objection;
    const TileId type = storage_.tiles[storage_.segments[index_of(piece.segment)].tile].type;
    return first_objection(
        modules, storage_.compiled().concerns_of(type).piece[piece.kind],
        [&](const Module& module) { return module.object_to_piece(state_, piece); });
  }

  // Whether the piece needs a vacant feature, finds it occupied, and no module allows that.
  bool lacks_vacancy(Piece piece) const;
  // Whether other pieces keep this one away: its feature is occupied, its segment is taken, or a
  // module's object_to_company() says so.
  Refusal check_company(Piece piece) const;
  // Whether object_to_company() may object to a piece on the tile of that segment.
  bool minds_company(int segment) const {
    const CompiledRules& rules = storage_.compiled();
    return !rules.modules_with(Hook::object_to_company).empty() &&
           rules.concerns_of(storage_.tiles[storage_.segments[segment].tile].type).company;
  }
  // For a piece that Occupancy has let through. That test is enough for the usual case, so
  // check_company() runs only if `look_closer` says that the case may be another.
  bool barred(Piece piece, bool look_closer) const {
    return (look_closer && check_company(piece)) || objection_to(piece) != no_objection;
  }

  // The moves of the phases `act` and `answer`

  // Returns use(std::span<const Move>), so that the list can stay on the stack.
  template <class Use>
  CARCASSONNE_ALWAYS_INLINE auto with_decisions(Use use) const {
    Offers offers(state_, storage_.turn.crowded);
    if (state_.phase() == Phase::act) collect_puts(offers);
    collect_choices(offers);
    offers.add_if(may_pass(), Move::pass());
    if (storage_.compiled().compulsory_actions != 0) [[unlikely]]
      keep_compulsory(offers);
    return use(offers.moves());
  }
  // The same for the puts and the modules' actions, whatever the phase.
  template <class Use>
  void with_actions(Use use) const {
    Offers offers(state_, storage_.turn.crowded);
    collect_puts(offers);
    collect_actions(offers);
    use(offers.moves());
  }
  bool has_choices() const;
  bool is_offered(Move move) const;
  bool may_pass() const {
    const Phase phase = state_.phase();
    if (phase == Phase::answer)
      return state_.ruleset().choices().unchecked(storage_.questions[0].choice).optional;
    return phase == Phase::act || phase == Phase::double_turn ||
           (phase == Phase::place && storage_.turn.may_discard);
  }

  // The other phases
  void list_rare_moves(std::vector<Move>& moves) const;
  Move random_rare_move(Random& random) const;

  CARCASSONNE_INLINE_ALL_CALLS Move random_placement(Random& random) const {
    const int count = storage_.placements.size();
    const int rank = random.below(count + static_cast<int>(storage_.turn.may_discard));
    if (rank == count) [[unlikely]]
      return Move::pass();
    return placement(storage_.placements[rank]);
  }
  Move random_decision(Random& random) const {
    return with_decisions([&random](std::span<const Move> moves) {
      return moves[to_size(random.below(static_cast<int>(moves.size())))];
    });
  }

 private:
  Word restricted_slots(const TileType& type, int block, Rotation rotation) const;
  bool may_allow_mismatch() const;
  // The slots where overlays could mend every mismatch, if a module may allow any now.
  Word mendable_slots(const TileSides& shown, int block) const;
  bool module_allows_mismatch(const Placement& placement) const;

  // The pieces that may go on the new tile, worked out with a bit for each segment.
  CARCASSONNE_ALWAYS_INLINE void collect_puts(Offers& offers) const {
    const auto& kinds = state_.ruleset().pieces();
    const auto owner = static_cast<std::int8_t>(storage_.turn.player);
    const auto in_hand = [&](int kind) {
      return storage_.supplies[kind * storage_.players + owner].in_hand;
    };
    int any_in_hand = 0;
    for (int kind = 0; kind < kinds.size(); ++kind) any_in_hand |= in_hand(kind);
    if (any_in_hand == 0) return;

    const LaidTile tile = storage_.tiles[storage_.tiles.size() - 1];
    Occupancy occupancy;
    if (storage_.compiled().may_seem_vacant != 0)
      for (int index = 0; index < tile.segment_count; ++index)
        occupancy.vacant |= may_seem_vacant(tile.segment(index)) << index;
    const bool look_closer = storage_.turn.piece_on_new_tile || occupancy.vacant != 0 ||
                             minds_company(tile.first_segment);
    const int last = tile.segment_count - 1;
    for (int index = 0; index < last; ++index)
      occupancy.note(index, occupants_at(tile.first_segment + index), owner);
    occupancy.note(last, occupants_at(tile.last_segment), owner);

    // Four kinds of piece share a word, since each loop over bits costs a misprediction.
    constexpr int width = limits::segments_per_tile;
    const auto& suited = state_.ruleset().tiles().unchecked(tile.type).spots;
    for (int next = 0; next < kinds.size();) {
      const int first_kind = next;
      Word open = 0;
      for (int shift = 0; shift < 64 && next < kinds.size(); shift += width, ++next) {
        const Needs needs = kinds.unchecked(static_cast<PieceKind>(next)).needs;
        const unsigned available = mask_if<unsigned>(in_hand(next) > 0);
        open |= Word{suited[next] & occupancy.meeting(needs) & available} << shift;
      }
      for (; open != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        const Piece piece{static_cast<SegmentId>(tile.segment(bit % width)),
                          static_cast<PieceKind>(first_kind + bit / width), owner};
        offers.add_if(!barred(piece, look_closer), Move::put(piece.kind, piece.segment));
      }
    }
  }

  void collect_actions(Offers& offers) const {
    const auto modules = storage_.compiled().modules_with(Hook::offer_actions);
    if (modules.empty()) return;
    for (Word rest = storage_.concerned<Hook::offer_actions>(); rest != 0; rest &= rest - 1)
      modules[to_size(std::countr_zero(rest))]->offer_actions(state_, offers);
  }
  void collect_choices(Offers& offers) const {
    if (state_.phase() == Phase::answer) {
      const Question& question = storage_.questions[0];
      storage_.compiled().owner_of(question.choice).offer_answers(state_, question, offers);
      return;
    }
    collect_actions(offers);
    if ((storage_.turn.asked & storage_.compiled().free_actions) != 0) [[unlikely]]
      drop_taken_actions(offers);
  }
  void drop_taken_actions(Offers& offers) const;
  // If a compulsory action is on offer, this leaves only such actions and the free ones.
  void keep_compulsory(Offers& offers) const;

  const State& state_;
  const Storage& storage_;
};

// Does the work of State::for_each_way_to_put(), and calls visit(visitor, move).
void visit_ways_to_put(const State& state, PieceKind kind, void* visitor,
                       void (*visit)(void*, Move));

}  // namespace detail

inline void State::legal_moves(std::vector<Move>& moves) const {
  const detail::MoveGenerator generator(*this);
  moves.clear();
  if (phase() == Phase::place) {
    moves.reserve(to_size(placement_count()));
    storage().placements.for_each(
        [&](detail::LegalPlacements::Entry entry) { moves.push_back(generator.placement(entry)); });
    if (generator.may_pass()) moves.push_back(Move::pass());
  } else if (phase() == Phase::act || phase() == Phase::answer) {
    generator.with_decisions(
        [&moves](std::span<const Move> offered) { moves.assign(offered.begin(), offered.end()); });
  } else {
    generator.list_rare_moves(moves);
  }
}

// Small and always inlined, so that a caller who knows the phase pays for that part alone.
CARCASSONNE_ALWAYS_INLINE inline Move State::random_move(Random& random) const {
  const detail::Bag& bag = storage().bag;
  const detail::MoveGenerator generator(*this);
  if (phase() == Phase::draw) return Move::draw(bag.pooled(random.below(bag.pool_size())));
  if (phase() == Phase::place) return generator.random_placement(random);
  if (phase() == Phase::act || phase() == Phase::answer) return generator.random_decision(random);
  return generator.random_rare_move(random);
}

template <class Visit>
void State::for_each_open_spot(Player owner, PieceKind kind, Visit visit) const {
  if (supply(owner, kind) == 0) return;
  const detail::MoveGenerator generator(*this);
  const DeclaredPiece& type = ruleset().pieces()[kind];
  const unsigned suited = type.feature_bits;
  const Needs needs = type.needs;
  const unsigned suited_anyway = needs == Needs::vacancy ? suited & compiled().may_seem_vacant : 0;
  for (int first = 0; first < segment_count(); first += 32) {
    unsigned open = 0;
    for (int at = (std::min)(first + 32, segment_count()) - 1; at >= first; --at) {
      detail::Occupancy occupancy;
      occupancy.note(0, generator.occupants_at(at), owner);
      const unsigned kinds = suited_anyway | (suited & (0U - (occupancy.meeting(needs) & 1)));
      open = open * 2 + (kinds >> index_of(storage().segments[at].kind) & 1);
    }
    for (const int bit : detail::set_bits(open)) {
      const Piece piece{static_cast<SegmentId>(first + bit), kind, static_cast<std::int8_t>(owner)};
      if (!generator.barred(piece, generator.occupants_at(first + bit) != 0 ||
                                       generator.minds_company(first + bit)))
        visit(view<Segment>(first + bit));
    }
  }
}

template <class Visit>
void State::for_each_way_to_put(PieceKind kind, Visit visit) const {
  detail::visit_ways_to_put(
      *this, kind, &visit, [](void* visitor, Move move) { (*static_cast<Visit*>(visitor))(move); });
}

template <class Visit>
void State::for_each_cell_that_takes(const TileType& type, Visit visit) const {
  const detail::MoveGenerator generator(*this);
  const detail::Grid& grid = storage().grid;
  for (int block = 0, before = 0; block < grid.block_count(); ++block) {
    const detail::Word open = grid.block(block).open;
    detail::Word taking = 0;
    for (const Rotation rotation : all_rotations)
      taking |= generator.allowed_slots(type, block, rotation);
    for (; taking != 0; taking &= taking - 1)
      visit(before + detail::count_bits(open & (taking - 1) & ~taking));
    before += detail::count_bits(open);
  }
}

}  // namespace carcassonne
