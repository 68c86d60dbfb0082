#include "testing/test_game.hpp"

#include <carcassonne/play/audit.hpp>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/notation.hpp>

#include <algorithm>

#include "testing/checks.hpp"
#include "testing/order_check.hpp"
#include "testing/preview_check.hpp"
#include "testing/reload_check.hpp"

namespace carcassonne::testing {
namespace {

constexpr std::size_t most_moves_per_tile = 500;
constexpr std::size_t most_moves_to_a_fault = 16;
constexpr int sampling = 32;

// The moves come from the seed alone, so every depth plays the same game.
class MoveSource {
 public:
  explicit MoveSource(const TestGame& test)
      : test_(test), deck_(test.seed), players_(test.seed, Deck::first_free_stream) {}

  bool goes_on(const State& state) const {
    return !state.over() && (moves_.size() < test_.enough_moves || state.phase() != Phase::draw);
  }

  // The record of a fault ends with the moves that lead to it.
  bool is_near_its_end() const {
    return moves_.size() + most_moves_to_a_fault >= test_.enough_moves;
  }

  Move next(const State& state) {
    if (state.phase() == Phase::draw) tile_start_ = moves_.size();
    if (moves_.size() - tile_start_ > most_moves_per_tile) fail_as_endless(state);
    if (moves_.size() < test_.opening.size()) return test_.opening[moves_.size()];
    const Move move = state.waits_for_chance() ? *deck_.next(state) : state.random_move(players_);
    if (test_.tried != nullptr) note_choice(state, move);
    return move;
  }

  void note(Move move) { moves_.push_back(move); }
  std::vector<Move> moves() && { return std::move(moves_); }

 private:
  void note_choice(const State& state, Move move) const {
    if (move.kind() == MoveKind::roll) test_.tried->set(index_of(state.question().choice));
    if (move.kind() == MoveKind::choose && state.ruleset().choices().contains(move.choice()))
      test_.tried->set(index_of(move.choice()));
  }

  [[noreturn]] void fail_as_endless(const State& state) {
    constexpr std::size_t enough_to_show = 6;
    moves_.resize(tile_start_ + enough_to_show);
    fail("end", formatted("one tile has taken {} moves, and the game still waits for {}",
                          most_moves_per_tile,
                          in_quotes(state.ruleset().choices()[state.question().choice].name)));
  }

  TestGame test_;
  Deck deck_;
  Random players_;
  std::vector<Move> moves_;
  std::size_t tile_start_ = 0;
};

void check_audit(const State& state) {
  if (const auto faults = audit(state); !faults.empty()) fail("audit", join(faults, "; "));
}

void check_progress(const State& state) {
  const Progress progress = progress_of(state);
  if (progress.step > progress.steps || progress.step < static_cast<int>(progress.steps != 0))
    fail("progress", formatted("a question is at step {} of {}", progress.step, progress.steps));
  if (!progress.cells.empty() && progress.cells_are == nullptr)
    fail("progress", "a question has cells, but does not say what they are");
}

void require_accepted(const State& state, Move move, const Refusal& refusal) {
  if (refusal)
    fail("moves", formatted("a random move is refused: {}", describe(state, move, refusal)));
}

void play_lightly(const Fixture& fixture, MoveSource& source, Random& random) {
  State state(fixture.ruleset);
  const int audited_tile = 1 + random.below(fixture.ruleset->tile_count());
  while (source.goes_on(state)) {
    if (state.phase() == Phase::place && state.tile_count() == audited_tile) check_audit(state);
    const Move move = source.next(state);
    require_accepted(state, move, state.apply(move));
    source.note(move);
  }
  check_audit(state);
}

class Inspector {
 public:
  Inspector(const Fixture& fixture, Random& random)
      : random_(random),
        game_(fixture.ruleset, Deck()),
        twin_(fixture.rebuilt),
        reload_(fixture.ruleset) {
    if (fixture.reversed) order_.emplace(state(), fixture.reversed);
  }

  const State& state() const { return game_.state(); }

  void check_position() {
    check_audit(state());
    check_moves(state(), random_);
    under("progress", [this] { check_progress(state()); });
    under("final scoring", [this] { check_finish(); });
    under("save and load", [this] { reload_.check(game_); });
  }

  void check_last_position() {
    check_position();
    under("save and load", [this] { check_whole_reload(game_); });
  }

  void play(Move move, bool thoroughly) {
    const State before = state();
    require_accepted(before, move, game_.apply(move));
    const Events events(game_.latest_events().begin(), game_.latest_events().end());
    const auto named = [&] { return in_quotes(describe(before, move)); };

    State again = before;
    if (again.apply(move) || again != state())
      fail("determinism", formatted("the move {} has another result the second time: a module "
                                    "may remember things only in a Data<T>",
                                    named()));
    Events twins;
    if (twin_.apply(move, &twins) || twin_ != state() || twins != events)
      fail("determinism",
           formatted("the move {} has another result when the modules are built again", named()));
    under("events", [&] { check_events(before, state(), events); });
    if (order_) order_->follow(move, state());
    previews_.follow(preview(before, move), events, state());
    if (!thoroughly) return;
    if (!game_.undo() || state() != before)
      fail("undo", formatted("undoing the move {} does not restore the state", named()));
    if (!game_.redo() || state() != again || !std::ranges::equal(game_.latest_events(), events))
      fail("undo", formatted("redoing the move {} has another result", named()));
  }

 private:
  // Projected scores and bots end a game in any position.
  void check_finish() const {
    State finished = state();
    Events events;
    finished.finish(&events);
    check_events(state(), finished, events);
  }

  Random& random_;
  Game game_;
  State twin_;
  ReloadCheck reload_;
  std::optional<OrderCheck> order_;
  PreviewCheck previews_;
};

void play_closely(const Fixture& fixture, const TestGame& test, MoveSource& source,
                  Random& random) {
  Inspector inspector(fixture, random);
  while (source.goes_on(inspector.state())) {
    const int tiles = inspector.state().tile_count();
    const bool thinned_out = tiles > test.thinned_above && !source.is_near_its_end() &&
                             random.below(tiles) >= test.thinned_above;
    const bool thoroughly = test.depth == Depth::full ? !thinned_out : random.below(sampling) == 0;
    if (thoroughly) inspector.check_position();
    const Move move = source.next(inspector.state());
    source.note(move);
    inspector.play(move, thoroughly);
  }
  inspector.check_last_position();
}

}  // namespace

Fixture::Fixture(Config config, const Catalog& catalog, Depth depth)
    : ruleset(Ruleset::make(config, catalog)) {
  if (depth == Depth::light) return;
  rebuilt = Ruleset::make(config, catalog);
  if (config.expansions.size() + config.tile_sets.size() < 2) return;
  std::ranges::reverse(config.expansions);
  std::ranges::reverse(config.tile_sets);
  reversed = Ruleset::make(config, catalog.reversed());
}

std::optional<Finding> run(const Fixture& fixture, const TestGame& test) {
  MoveSource source(test);
  Random random(test.seed, Deck::first_free_stream + 1);
  try {
    under("exception", [&] {
      if (test.depth == Depth::light)
        play_lightly(fixture, source, random);
      else
        play_closely(fixture, test, source, random);
    });
  } catch (const Violation& violation) {
    return Finding{std::string(violation.check), violation.what(), std::move(source).moves()};
  }
  return std::nullopt;
}

}  // namespace carcassonne::testing
