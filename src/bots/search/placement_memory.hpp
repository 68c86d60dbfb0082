// What the playouts have learnt about placements.
//
// How good a placement is depends mostly on the tile and on what lies around the cell, and most of
// the board is the same in all playouts of a search. So a playout evaluates only the placements
// whose surroundings are new, and the best few of those that it remembers.
#pragma once

#include "bots/search/lookahead.hpp"

namespace carcassonne::bots {

// A placement's lead, relative to that of other placements of the same tile.
struct Recollection {
  std::uint32_t key = 0;  // a hash of the placement and its surroundings, which is never 0
  float gain = 0;
};

// A hash table of a fixed size, in which a later entry may push out an earlier one.
class PlacementMemory {
 public:
  // The size is a power of two.
  void clear(std::size_t size) { slots_.assign(size, {}); }
  Recollection& slot_for(std::uint32_t key) { return slots_[key & (slots_.size() - 1)]; }
  const Recollection* find(std::uint32_t key) const {
    const Recollection& slot = slots_[key & (slots_.size() - 1)];
    return slot.key == key ? &slot : nullptr;
  }

 private:
  std::vector<Recollection> slots_;
};

// Chooses placements on one thread. It only reads the memory that the threads share, and keeps what
// it learns apart, so that its choices do not depend on how far the other threads have come.
class Placer {
 public:
  Placer();

  // The lookahead has gone to the state, in which a tile is to be placed.
  Candidate choose(const State& state, Lookahead& lookahead, const PlacementMemory& shared);
  // Returns what it has learnt since the last call, and forgets it.
  std::vector<Recollection> hand_over();

 private:
  struct Option {
    Move move;
    Recollection entry;
  };

  void hash_surroundings(const State& state, BoardAnalysis& analysis);
  void list_options(const State& state, const BoardAnalysis& analysis,
                    const PlacementMemory& shared);

  PlacementMemory own_;
  std::vector<Recollection> learnt_;
  std::vector<Move> moves_;
  std::vector<Option> remembered_;
  std::vector<Option> unknown_;
  std::vector<std::uint64_t> pieces_;        // by outlook, a hash of the pieces on the feature
  std::vector<std::uint64_t> at_stake_;      // by hole, a hash of the occupied features there
  std::vector<std::uint64_t> surroundings_;  // by hole
};

}  // namespace carcassonne::bots
