// A turn allocates nothing, and neither does assigning a State, with no expansion or with six.
#include <carcassonne/detail/attributes.hpp>
#include <carcassonne/rules.hpp>

#include <cstdio>
#include <cstdlib>

#include "support/games.hpp"

namespace {
long allocations = 0;
}

// Not inlined, or GCC would take the free() for a mismatch.
CARCASSONNE_NEVER_INLINE void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
CARCASSONNE_NEVER_INLINE void operator delete(void* memory) noexcept { std::free(memory); }
CARCASSONNE_NEVER_INLINE void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

int main() {
  using namespace carcassonne;
  for (const Config& config : {Config{}, Config{.players = 6, .expansions = test::first_six}}) {
    const long at_first = allocations;
    const State start(Ruleset::make(config));
    State state = start;
    std::vector<Move> moves;
    moves.reserve(10'000);
    const long before = allocations;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Random random(seed);
      for (state = start; !state.over();) {
        state.legal_moves(moves);
        if (state.apply(state.random_move(random))) return 1;
      }
    }
    std::printf("%ld allocations to set up, %ld to play\n", before - at_first,
                allocations - before);
    if (before == at_first || allocations != before) return 1;
  }
}
