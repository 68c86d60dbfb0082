// What previews tell, and what they call certain.
#include <carcassonne/carcassonne.hpp>

#include <set>

#include "kit/scripted.hpp"
#include "protocol/explained_games.hpp"
#include "testing/checks.hpp"
#include "testing/preview_check.hpp"

namespace carcassonne::test {
namespace {

TEST_CASE("a dragon's step tells whom it eats, and what he was worth") {
  Game game = dragon_beside_a_monk();
  make(game, {Move::place({-1, 2}, Rotation::r180), Move::pass()});
  const Preview meal = preview(game.state(), dragon_step(game.state(), {0, 1}));
  REQUIRE(meal.effects.size() == 1);
  const Effect& loss = meal.effects[0];
  CHECK(loss.event.kind == EventKind::piece_returned);
  CHECK(loss.event.player == 0);
  CHECK(loss.event.cause == Cause::removed);
  CHECK((loss.immediate && loss.certain));
  CHECK(loss.worth == 7);
  CHECK_THAT(describe(meal.after, loss), mentions("eaten by the dragon") && mentions("7"));
  CHECK(preview(game.state(), dragon_step(game.state(), {-1, 0})).effects.empty());
}

TEST_CASE("points are not certain while the dragon may eat their knight") {
  const std::string turns =
      knight + R"(, {"tile": "PD01", "at": [1, -1], "rotation": 0}, )" + drawn("PD11");
  const Preview at_risk = preview(played(turns, dragon_game).state(), closing_tile);
  CHECK(at_risk.gains == std::vector{8, 0});
  CHECK(at_risk.certain_gains == std::vector{0, 0});

  Config late_dragon = dragon_game;
  late_dragon.options = {{"princess-and-dragon.dragon_moves", "after-scoring"}};
  CHECK(preview(played(turns, late_dragon).state(), closing_tile).certain_gains ==
        std::vector{8, 0});
}

TEST_CASE("points are not certain while an action may change them") {
  const State state =
      played(knight + ", " + drawn("E"), {.expansions = {"little-buildings"}}).state();
  const Preview outcome = preview(state, closing_tile);
  CHECK_FALSE(outcome.provisional);
  CHECK(outcome.gains == std::vector{8, 0});
  CHECK(outcome.certain_gains == std::vector{0, 0});
}

TEST_CASE("a preview that may not look ahead promises only what is immediate") {
  const State state = played(knight + ", " + drawn("E")).state();
  CHECK(preview(state, closing_tile).certain_gains == std::vector{8, 0});
  CHECK(preview(state, closing_tile, /*lookahead=*/0).certain_gains == std::vector{0, 0});
}

TEST_CASE("in quiet games every effect is certain") {
  int later = 0;
  for (const Config& config :
       {Config{}, Config{.expansions = {"abbot", "inns-and-cathedrals", "lavender-fields", "river",
                                        "traders-and-builders"}}})
    in_each_position(config, 4, [&](const Game& game) {
      for (const Move move : game.legal_moves())
        for (const Effect& effect : preview(game.state(), move).effects) {
          REQUIRE(effect.certain);
          later += static_cast<int>(!effect.immediate && effect.event.kind == EventKind::scored);
        }
    });
  CHECK(later > 0);
}

// Plays out every way in which the turn can go on, with no short cut.
bool always_happens(const State& state, const Event& event) {
  if (state.phase() != Phase::act && !state.has_question()) return false;
  return std::ranges::all_of(state.legal_moves(), [&](Move move) {
    State next = state;
    Events events;
    next.apply_unchecked(move, &events);
    const auto end = std::ranges::find(events, EventKind::final_scoring, &Event::kind);
    return std::find(events.begin(), end, event) != end || always_happens(next, event);
  });
}

TEST_CASE("a payment is certain just if every way to go on brings it") {
  std::set<bool> seen;
  const Config config{.players = 4,
                      .expansions = {"princess-and-dragon", "tower"},
                      .tile_sets = {few_base_tiles()}};
  for (const std::uint64_t seed : {1, 2, 3})
    in_each_position(config, seed, [&](const Game& game) {
      for (const Move move : game.legal_moves())
        for (const Effect& effect : preview(game.state(), move, 1'000'000).effects) {
          if (effect.immediate || effect.event.kind != EventKind::scored) continue;
          State moved = game.state();
          moved.apply_unchecked(move);
          REQUIRE(effect.certain == always_happens(moved, effect.event));
          seen.insert(effect.certain);
        }
    });
  CHECK(seen.size() == 2);
}

TEST_CASE("a preview tries every spot that may name a feature") {
  // A pass and the listed answer bring a point, and the road's other spot does not.
  Move listed;
  const Script script{.declare =
                          [](Setup& setup) {
                            setup.add_question({.name = "pick",
                                                .shape = ChoiceShape::spot,
                                                .optional = true,
                                                .whole_feature = true});
                          },
                      .placed = [](Turn& turn) { turn.ask(turn.player(), own_choice); },
                      .answers =
                          [](const State& state, Offers& offers) {
                            offers.add(own_choice, state.feature_of(spot(state, {0, 0}, "road:E")));
                          },
                      .chosen =
                          [&listed](Turn& turn, Move move) {
                            if (move == Move::pass() || move == listed)
                              turn.award(0, 1, road_points);
                          }};
  const State state = played_with(script, drawn("U")).state();
  const Move placement = Move::place({1, 0}, Rotation::r90);
  State asked = state;
  REQUIRE_FALSE(asked.apply(placement));
  listed = asked.legal_moves().front();
  const Preview outcome = preview(state, placement);
  CHECK(outcome.gains == std::vector{1, 0});
  CHECK(outcome.certain_gains == std::vector{0, 0});
}

TEST_CASE("the kit notices a preview that does not come true") {
  Game game = played(knight + ", " + drawn("E"));
  Preview forecast = preview(game.state(), closing_tile);
  const auto follow_the_turn = [&] {
    testing::PreviewCheck check;
    make(game, {closing_tile});
    check.follow(forecast, game.latest_events(), game.state());
    const Preview passing = preview(game.state(), Move::pass());
    make(game, {Move::pass()});
    check.follow(passing, game.latest_events(), game.state());
  };
  REQUIRE(forecast.effects.at(1).event.amount == 8);
  SECTION("a true one passes") { CHECK_NOTHROW(follow_the_turn()); }
  SECTION("other points") {
    forecast.effects[1].event.amount = 10;
    CHECK_THROWS_AS(follow_the_turn(), testing::Violation);
  }
  SECTION("points that come later than it says") {
    forecast.effects[1].immediate = true;
    CHECK_THROWS_AS(follow_the_turn(), testing::Violation);
  }
}

}  // namespace
}  // namespace carcassonne::test
