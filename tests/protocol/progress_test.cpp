// How far a module's questions have come, and the cells that they are about.
#include <carcassonne/carcassonne.hpp>

#include "protocol/explained_games.hpp"

namespace carcassonne::test {
namespace {

TEST_CASE("a dragon's walk tells its step and the tiles visited") {
  Game game = dragon_beside_a_monk();
  CHECK(progress_of(game.state()).steps == 0);
  make(game, {Move::place({-1, 2}, Rotation::r180), Move::pass()});
  CHECK(progress_of(game.state()).step == 1);
  make(game, {dragon_step(game.state(), {-1, 0}), dragon_step(game.state(), {0, 0})});
  const Progress walk = progress_of(game.state());
  CHECK(walk.step == 3);
  CHECK(walk.steps == 6);
  CHECK(std::ranges::is_permutation(walk.cells, std::vector<Position>{{-1, 1}, {-1, 0}, {0, 0}}));
}

// Calls `visit(state, progress)` whenever a game of three players waits for that question.
template <class Visit>
void at_each_question(const std::string& expansion, const std::string& question, Visit visit) {
  INFO(question);
  int asked = 0;
  for (std::uint64_t seed = 1; asked == 0 && seed <= 20; ++seed)
    in_each_position({.players = 3, .expansions = {expansion}}, seed, [&](const Game& game) {
      const State& state = game.state();
      if (!state.has_question() ||
          state.question().choice != state.ruleset().choices().find(question))
        return;
      ++asked;
      visit(state, progress_of(state));
    });
  CHECK(asked > 0);
}

TEST_CASE("questions that go round the table count their steps") {
  int lots = 0;
  at_each_question("bridges-castles-and-bazaars", "lot", [&](const State&, const Progress& sale) {
    CHECK(sale.step == lots++ % 2 + 1);
    CHECK(sale.steps == 2);
  });
  const auto starts_on_the_left = [](const State& state, const Progress& round) {
    CHECK(state.player_after(state.player(), round.step) == state.decider());
    CHECK(round.steps == 3);
  };
  at_each_question("crop-circles", "crop_remove", starts_on_the_left);
  at_each_question("count", "leave_city", starts_on_the_left);
}

TEST_CASE("the cells of a tower's reach, and of a flight, hold every answer") {
  const auto holds_the_answers = [](const State& state, const Progress& progress) {
    for (const Move move : state.legal_moves())
      if (const auto at = target_of(state, move).at)
        CHECK(std::ranges::count(progress.cells, *at) == 1);
  };
  at_each_question("tower", "capture", holds_the_answers);
  at_each_question("flier", "landing", holds_the_answers);
}

TEST_CASE("the cells of the abbey's question are the holes with a tile on every side") {
  at_each_question("abbey-and-mayor", "abbey", [](const State& state, const Progress& progress) {
    std::vector<Position> enclosed = state.frontier();
    std::erase_if(enclosed, [&](Position at) {
      return std::ranges::any_of(all_sides,
                                 [&](Side side) { return !state.tile_at(at.toward(side)); });
    });
    CHECK(std::ranges::is_permutation(progress.cells, enclosed));
  });
}

}  // namespace
}  // namespace carcassonne::test
