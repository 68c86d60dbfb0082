// Which moves are legal: where a tile or a piece may go, and what the modules offer. Listing,
// picking and checking a move all go through the functions here.
#pragma once

#include <carcassonne/detail/rules/sweeps.hpp>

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
    const TileSides& shown = type.sides(rotation);
    return storage_.grid.block(block).matches(shown) & mask_if<Word>(shown.distinct);
  }
  // The slots that a restricted tile may take unless a module says no. `mending` adds those where
  // overlays could mend every mismatch.
  Word candidate_slots(const TileType& type, int block, Rotation rotation, bool mending) const;
  // Whether the modules let the tile take such a slot.
  bool modules_allow(const TileType& type, LegalPlacements::Entry candidate) const;
  // Whether the edges match anywhere, and the modules allow the first such placement.
  bool first_match_is_allowed(const TileType& type) const;
  bool may_allow_mismatch() const;
  // Whether a module lets the tile go on a cell of the frontier where its edges do not match.
  bool allows_mismatch(const Placement& placement) const;
  Objection objection_to(const Placement& placement) const;

  Move placement(LegalPlacements::Entry entry) const {
    return Move::place(position_of(storage_.grid.cell_of_slot(entry.slot)), entry.rotation);
  }
  void list_placements(std::vector<Move>& moves) const {
    moves.reserve(to_size(storage_.placements.size()));
    if (storage_.turn.only_candidates) [[unlikely]]
      return list_allowed_candidates(moves);
    storage_.placements.for_each(
        [&](LegalPlacements::Entry entry) { moves.push_back(placement(entry)); });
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
    if (!storage_.has(Hook::object_to_piece)) return no_objection;
    const auto modules = storage_.compiled().modules_with(Hook::object_to_piece);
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
    return storage_.has(Hook::object_to_company) &&
           rules.concerns_of(storage_.tiles[storage_.segments[segment].tile].type).company;
  }
  // For a piece that Occupancy has let through. That test is enough for the usual case, so
  // check_company() runs only if the case may be another.
  bool barred(Piece piece) const {
    const int segment = index_of(piece.segment);
    const bool look_closer = occupants_at(segment) != 0 || minds_company(segment);
    return (look_closer && check_company(piece)) || objection_to(piece) != no_objection;
  }

  // The moves of the phases `act` and `answer`

  // Returns use(std::span<const Move>), so that the list can stay on the stack.
  template <class Use>
  CARCASSONNE_ALWAYS_INLINE auto with_decisions(Use use) const {
    Offers offers(state_, storage_.turn.crowded);
    if (state_.phase() == Phase::act) collect_puts<Asking::now>(offers, kinds_in_hand());
    collect_choices(offers);
    offers.expand();
    close(offers);
    return use(offers.moves());
  }
  // The same, whatever the phase, for a list with every put and action that names a kind of piece.
  template <class Use>
  void with_actions(PieceKind kind, Use use) const {
    Offers offers(state_, storage_.turn.crowded);
    collect_puts<Asking::now>(offers, kinds_in_hand() & 1U << index_of(kind));
    collect_actions(offers);
    for (const Offers::Sweep& sweep : offers.sweeps())
      if (sweep.move.piece() == kind) sweep.offer(offers, sweep, 0, sweep.count);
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
    if (storage_.turn.only_candidates) [[unlikely]]
      return random_candidate(random);
    const int count = storage_.placements.size();
    const int rank = random.below(count + static_cast<int>(storage_.turn.may_discard));
    if (rank == count) [[unlikely]]
      return Move::pass();
    return placement(storage_.placements[rank]);
  }
  Move random_decision(Random& random) const {
    Offers offers(state_, storage_.turn.crowded);
    if (state_.phase() == Phase::act) collect_puts<Asking::later>(offers, kinds_in_hand());
    collect_choices(offers);
    close(offers);
    // This ends, since a put is never the only move.
    while (true) {
      const Move move = offers.pick(random);
      if (move.kind() != MoveKind::put || !barred(piece_of(move))) return move;
    }
  }

 private:
  Word restricted_slots(const TileType& type, int block, Rotation rotation) const;
  void list_allowed_candidates(std::vector<Move>& moves) const;
  Move random_candidate(Random& random) const;
  // The slots where overlays could mend every mismatch.
  Word mendable_slots(const TileSides& shown, int block) const;
  bool module_allows_mismatch(const Placement& placement) const;

  // Whether barred() is asked about each put, or is left to the caller.
  enum class Asking : std::uint8_t { now, later };

  unsigned kinds_in_hand() const { return storage_.kinds_in_hand[storage_.turn.player]; }
  Piece piece_of(Move put) const {
    return {put.segment(), put.piece(), static_cast<std::int8_t>(storage_.turn.player)};
  }

  // The pieces of these kinds that may go on the new tile, worked out with a bit for each segment.
  template <Asking When>
  CARCASSONNE_ALWAYS_INLINE void collect_puts(Offers& offers, unsigned kinds) const {
    if (kinds == 0) return;
    const Player owner = storage_.turn.player;
    const LaidTile tile = storage_.tiles[storage_.tiles.size() - 1];
    Occupancy occupancy;
    if (storage_.compiled().may_seem_vacant != 0)
      for (int index = 0; index < tile.segment_count; ++index)
        occupancy.vacant |= may_seem_vacant(tile.segment(index)) << index;
    const int last = tile.segment_count - 1;
    for (int index = 0; index < last; ++index)
      occupancy.note(index, occupants_at(tile.first_segment + index), owner);
    occupancy.note(last, occupants_at(tile.last_segment), owner);

    // Four kinds of piece share a word, since each loop over bits costs a misprediction.
    constexpr unsigned width = limits::segments_per_tile;
    const auto& suited = state_.ruleset().tiles().unchecked(tile.type).spots;
    while (kinds != 0) {
      Array<PieceKind, 64 / width> in_word{};
      Word open = 0;
      for (unsigned place = 0; place < in_word.size() && kinds != 0; ++place, kinds &= kinds - 1) {
        const auto kind = in_word[place] = static_cast<PieceKind>(std::countr_zero(kinds));
        const Needs needs = state_.ruleset().pieces().unchecked(kind).needs;
        open |= Word{suited[kind] & occupancy.meeting(needs)} << place * width;
      }
      for (; open != 0; open &= open - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(open));
        const auto segment = static_cast<SegmentId>(tile.segment(static_cast<int>(bit % width)));
        const Move put = Move::put(in_word[bit / width], segment);
        offers.add_if(When == Asking::later || !barred(piece_of(put)), put);
      }
    }
  }

  void collect_actions(Offers& offers) const {
    if (!storage_.has(Hook::offer_actions)) return;
    const auto modules = storage_.compiled().modules_with(Hook::offer_actions);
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
  void close(Offers& offers) const {
    offers.add_if(may_pass(), Move::pass());
    if (storage_.compiled().compulsory_actions != 0) [[unlikely]]
      keep_compulsory(offers);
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
    generator.list_placements(moves);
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

inline bool State::is_open_spot(Player owner, PieceKind kind, SegmentId segment) const {
  const detail::MoveGenerator generator(*this);
  const DeclaredPiece& type = ruleset().pieces()[kind];
  const int number = index_of(segment);
  const bool suits = type.may_stand_on(storage().checked_node(number).kind);
  detail::Occupancy occupancy{.vacant = generator.may_seem_vacant(number)};
  occupancy.note(0, generator.occupants_at(number), in_game(owner));
  return all_hold(suits, supply(owner, kind) > 0, occupancy.meeting(type.needs) != 0) &&
         !generator.barred({segment, kind, static_cast<std::int8_t>(owner)});
}

template <class Visit>
void State::for_each_open_spot(Player owner, PieceKind kind, Visit visit) const {
  if (supply(owner, kind) == 0) return;
  for (int number = 0; number < segment_count(); ++number)
    if (is_open_spot(owner, kind, static_cast<SegmentId>(number))) visit(view<Segment>(number));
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
