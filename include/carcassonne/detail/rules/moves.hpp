// Which moves are legal: where a tile or a piece may go, and what the modules offer. Listing,
// picking and checking a move all go through the functions here.
#pragma once

#include <carcassonne/detail/rules/put_set.hpp>
#include <carcassonne/detail/rules/sweeps.hpp>

namespace carcassonne {
namespace detail {

class MoveGenerator {
 public:
  explicit MoveGenerator(const State& state) : state_(state), storage_(Access::storage(state)) {}

  // Tiles

  // By rotation, a bit for each slot of one block of the frontier where the tile may go.
  Array<Word, 4> allowed_slots(const TileType& type, int block) const {
    if (type.restricted) [[unlikely]]
      return restricted_slots(type, block);
    return storage_.grid.block(block).matches_by_rotation(type);
  }
  // The slots that a restricted tile may take unless a module says no. `mending` adds those where
  // overlays could mend every mismatch.
  Array<Word, 4> candidate_slots(const TileType& type, int block, bool mending) const;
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

  const UnionFind::Node& root_of(int segment) const {
    return storage_.segments[storage_.segments[segment].root];
  }
  // A bit for each kind of piece that suits the segment's feature, and may find what it needs.
  unsigned kinds_admitted(int segment, Player owner) const {
    const UnionFind::Node& root = root_of(segment);
    const bool occupied = (root.occupants & ~UnionFind::any_piece) != 0;
    return storage_.compiled().admitted[root.kind][occupied + (root.occupants >> owner & 1)];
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
  // For a piece that kinds_admitted() has let through. That test is enough for the usual case, so
  // check_company() runs only if the case may be another.
  bool barred(Piece piece) const {
    const int segment = index_of(piece.segment);
    const bool look_closer = root_of(segment).occupants != 0 || minds_company(segment);
    return (look_closer && check_company(piece)) || objection_to(piece) != no_objection;
  }
  // Whether the piece may go there, if its owner has one.
  bool is_open(Piece piece) const {
    const unsigned admitted = kinds_admitted(index_of(piece.segment), piece.owner);
    return (admitted >> index_of(piece.kind) & 1) != 0 && !barred(piece);
  }

  // The moves of the phases `act` and `answer`

  // Returns use(std::span<const Move>), so that the list can stay on the stack.
  template <class Use>
  CARCASSONNE_ALWAYS_INLINE auto with_decisions(Use use) const {
    Offers offers(state_);
    if (state_.phase() == Phase::act) list_puts(offers, kinds_in_hand());
    collect_choices(offers);
    offers.expand();
    offers.add_if(may_pass(), Move::pass());
    if (storage_.compiled().compulsory_actions != 0) [[unlikely]]
      keep_compulsory(offers);
    require_moves(offers.size());
    return use(offers.moves());
  }
  // The same, whatever the phase, for a list with every put and action that names a kind of piece.
  template <class Use>
  void with_actions(PieceKind kind, Use use) const {
    Offers offers(state_);
    list_puts(offers, kinds_in_hand() & 1U << index_of(kind));
    collect_actions(offers);
    for (const Offers::Sweep& sweep : offers.sweeps())
      if (sweep.move.piece() == kind) sweep.list(offers, sweep);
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
  // Trying candidates until one is allowed gives each move the same chance.
  Move random_decision(Random& random) const {
    if (storage_.compiled().compulsory_actions != 0) [[unlikely]]
      return random_listed_decision(random);
    const PutSet puts = candidate_puts(state_.phase() == Phase::act ? kinds_in_hand() : 0);
    Offers offers(state_);
    collect_choices(offers);
    offers.add_if(may_pass(), Move::pass());
    while (true) {
      const int listed = puts.size() + offers.size();
      const int rank = random.below(require_moves(listed + offers.swept_));
      if (rank < puts.size()) {
        if (const Move put = puts.at(rank, last_tile()); !barred(piece_of(put))) return put;
      } else if (rank < listed) {
        return offers.begin_[rank - puts.size()];
      } else if (const Move move = offers.try_swept(rank - listed); move.kind() != MoveKind::pass) {
        return move;
      }
    }
  }

 private:
  Array<Word, 4> restricted_slots(const TileType& type, int block) const;
  void list_allowed_candidates(std::vector<Move>& moves) const;
  Move random_candidate(Random& random) const;
  Move random_listed_decision(Random& random) const;
  // The slots where overlays could mend every mismatch.
  Word mendable_slots(const TileSides& shown, int block) const;
  bool module_allows_mismatch(const Placement& placement) const;

  static int require_moves(int count) {
    if (count == 0) [[unlikely]]
      throw_module_error("offered no answer to a question that it asked with `has_answer`");
    return count;
  }

  const LaidTile& last_tile() const { return storage_.tiles[storage_.tiles.size() - 1]; }
  unsigned kinds_in_hand() const { return storage_.kinds_in_hand[storage_.turn.player]; }
  Piece piece_of(Move put) const {
    return {put.segment(), put.piece(), static_cast<std::int8_t>(storage_.turn.player)};
  }

  // The puts of these kinds that are legal unless barred() says no.
  CARCASSONNE_ALWAYS_INLINE PutSet candidate_puts(unsigned kinds) const {
    PutSet puts;
    if (kinds == 0) return puts;
    const LaidTile tile = last_tile();
    const Player owner = storage_.turn.player;
    const int last = tile.segment_count - 1;
    for (int index = 0; index < last; ++index)
      puts.add(index, kinds & kinds_admitted(tile.first_segment + index, owner));
    puts.add(last, kinds & kinds_admitted(tile.last_segment, owner));
    return puts;
  }
  // The legal puts of these kinds, by kind and then by segment.
  CARCASSONNE_ALWAYS_INLINE void list_puts(Offers& offers, unsigned kinds) const {
    const LaidTile tile = last_tile();
    for (const PieceKind kind : set_bits<PieceKind>(kinds))
      for (int index = 0; index < tile.segment_count; ++index) {
        const Move put = Move::put(kind, static_cast<SegmentId>(tile.segment(index)));
        offers.add_if(is_open(piece_of(put)), put);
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
  detail::checked(index_of(kind), ruleset().pieces().size(), "kind of piece");
  detail::checked(index_of(segment), segment_count(), "segment");
  return detail::MoveGenerator(*this).is_open(
             {segment, kind, static_cast<std::int8_t>(in_game(owner))}) &&
         supply(owner, kind) > 0;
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
    for (const detail::Word cells : generator.allowed_slots(type, block)) taking |= cells;
    for (; taking != 0; taking &= taking - 1)
      visit(before + detail::count_bits(open & (taking - 1) & ~taking));
    before += detail::count_bits(open);
  }
}

}  // namespace carcassonne
