// What the module interface can express.
#include "kit/modules.hpp"
#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

using Lines = std::vector<std::string>;
using Scores = std::vector<int>;

const Catalog& catalog() {
  static const Catalog all =
      bundled_expansions().with<Woods>().with<Gold>().with<Survey>().with<Rest>();
  return all;
}

Game with(const std::string& module, const std::string& turns) {
  return played(turns, {.expansions = {module}}, catalog());
}

Lines city_adjusted(const std::function<void(Valuation&)>& adjust) {
  const Game game = played_with({.adjust = adjust}, small_city);
  return scores_told(game.state(), game.events());
}

TEST_CASE("hooks are called in the documented order") {
  Witness::log.clear();
  State state = played(small_city + R"(, {"tile": "U", "at": [1, 0], "rotation": 90,
                                          "piece": "follower", "on": "road:E"})",
                       {.expansions = {"witness"}}, Catalog().with<Witness>())
                    .state();
  CHECK_THAT(Witness::log,
             Catch::Matchers::StartsWith(
                 "on_start on_turn_start on_placed on_piece_placed after_action on_completed "
                 "adjust_value on_points:4 on_scored on_piece_returned after_scoring on_turn_end "
                 "on_turn_start "));
  Witness::log.clear();
  state.finish();
  CHECK(Witness::log ==
        "before_final_scoring adjust_value on_points:2 on_scored on_final_scoring ");
}

TEST_CASE("a new area has its own edge, pieces and points") {
  const std::string first =
      R"({"tile": "edge", "at": [0, 1], "rotation": 0, "on": "wood:S", "piece": )";
  for (const char* const piece : {"\"forester\"}", "\"follower\"}"}) {
    const Game game =
        with("woods", first + piece + R"(, {"tile": "edge", "at": [0, 2], "rotation": 180})");
    CHECK(scores_told(game.state(), game.events()) ==
          Lines{"Player 1 scores 8 for wood: 2 tiles x 1, 2 deers x 3"});
  }
  CHECK_THROWS_WITH(
      with("woods", first + R"("follower"}, {"tile": "E", "at": [0, 2], "rotation": 0})"),
      mentions("its edge N is city, but the tile at [0, 1] has wood there"));
}

TEST_CASE("a die's result is recorded and kept on a tile") {
  const std::string first =
      R"({"tile": "B", "at": [0, 1], "rotation": 0, "dig": 6, "piece": "follower", "on": "monastery"},)";
  const std::string second =
      R"({"tile": "B", "at": [0, 2], "rotation": 0, "piece": "follower", "on": "monastery", )";
  State state = with("gold", first + second + R"("dig": 5})").state();
  state.finish();
  CHECK(token_counts(state) == Counts{{"gold", {6, 5}}});
  CHECK_THROWS_WITH(with("gold", first + second + R"("dig": 6})"),
                    mentions("the die has no face 6"));

  const Game waiting =
      with("gold", first + R"({"tile": "B", "at": [0, 2], "rotation": 0, "pending": "dig"})");
  CHECK(waiting.state().decider() == nobody);
  CHECK(waiting.legal_moves().size() == 5);
}

TEST_CASE("optional questions of every shape go to another player") {
  const std::string entry = R"({"tile": "U", "at": [1, 0], "rotation": 90)";
  CHECK(with("survey", entry + R"(, "pending": "flag"})").state().decider() == 1);
  CHECK(with("survey", entry + "}").state().scores() == Scores{0, 0});
  const Game game = with("survey", entry + R"(, "flag": true, "word": "no", "number": -7,
      "position": [3, -4], "spot": {"at": [0, 0], "on": "city:N"},
      "recruit": {"at": [1, 0], "on": "road:W", "piece": "follower"}})");
  CHECK(game.state().scores() == Scores{0, 6});
  CHECK(game.state().supply(1) == 6);
  CHECK_THROWS_WITH(with("survey", entry + R"(, "word": "yes"})"), mentions("is not open now"));
  CHECK_THROWS_WITH(with("survey", entry + R"(, "number": "a"})"),
                    mentions("takes a whole number"));
}

TEST_CASE("a module offers thousands of moves") {
  const Script script{
      .declare =
          [](Setup& setup) { setup.add_action({.name = "bid", .shape = ChoiceShape::number}); },
      .actions =
          [](const State& /*state*/, Offers& offers) {
            for (int bid = 0; bid < 10'000; ++bid)
              offers.add_if(bid % 2 == 0, Move::choose(own_choice, bid));
          }};
  const State state =
      played_with(script, R"({"tile": "U", "at": [1, 0], "rotation": 90, "pending": "act"})")
          .state();
  CHECK(state.legal_moves().size() == 3 + 5'000 + 1);
  CHECK_FALSE(state.check(Move::choose(own_choice, 0)));
  CHECK_FALSE(state.check(Move::choose(own_choice, 9'998)));
  CHECK(state.check(Move::choose(own_choice, 9'999)));
}

TEST_CASE("pieces are set aside and brought back") {
  const State resting = with("rest", small_city).state();
  CHECK(resting.supply(0) == 6);
  CHECK(resting.set_aside(0, PieceKind::follower) == 1);
  CHECK(with("rest", small_city + ',' + robber + R"(, {"tile": "B", "pending": "place"})")
            .state()
            .supply(0) == 7);
}

TEST_CASE("adjustments of a value commute") {
  std::vector<std::function<void(Valuation&)>> steps{
      [](Valuation& value) { value.add("well", 1, 2); },
      [](Valuation& value) { value.add_own("tower", 1, 2); },
      [](Valuation& value) { value.raise(1, "inn"); },
      [](Valuation& value) { value.multiply(3, "fair"); },
      [](Valuation& value) { value.divide(2, "witch"); }};
  const auto all = [&steps](Valuation& value) {
    for (const auto& step : steps) step(value);
  };
  CHECK(city_adjusted(all) == Lines{"Player 1 scores 17 for city: 2 tiles x 9, 1 well x 6, "
                                    "1 tower x 9, 1 deduction x -16 (inn, fair, witch)"});
  std::reverse(steps.begin(), steps.end());
  CHECK_THAT(city_adjusted(all).at(0), mentions("scores 17 "));
}

TEST_CASE("a divisor that takes nothing off is not itemised") {
  CHECK(city_adjusted([](Valuation& value) {
          value.add("toll", 1, -3);
          value.divide(2, "witch");
        }) == Lines{"Player 1 scores 1 for city: 2 tiles x 2, 1 toll x -3 (witch)"});
}

TEST_CASE("strengths and ties decide who scores") {
  const std::string four = " scores 4 for city: 2 tiles x 2";
  CHECK(city_adjusted([](Valuation& value) { value.add_strength(0, -1); }).empty());
  CHECK(city_adjusted([](Valuation& value) { value.add_strength(1, 1); }) ==
        Lines{"Player 1" + four, "Player 2" + four});
  CHECK(city_adjusted([](Valuation& value) { value.win_ties(1); }) == Lines{"Player 1" + four});
  CHECK(city_adjusted([](Valuation& value) {
          value.win_ties(1);
          value.add_strength(1, 1);
        }) == Lines{"Player 2" + four});
  CHECK(city_adjusted([](Valuation& value) { value.add("gift", 1, 5, PlayerSet::only(1)); }) ==
        Lines{"Player 1" + four});
}

TEST_CASE("a feature is paid without losing its pieces") {
  const auto pay_all = [](Turn& turn) {
    for (const Piece piece : turn.state().pieces())
      turn.pay(turn.state().feature_of(piece.segment));
  };
  const Game game =
      played_with({.placed = pay_all}, robber + R"(, {"tile": "U", "at": [2, 0], "rotation": 90})");
  CHECK(game.state().scores() == Scores{3, 0});
  CHECK(game.state().pieces().size() == 1);
}

TEST_CASE("a module names the next player") {
  const std::string two = small_city + ',' + robber;
  for (const Player next : {0, 1, 2}) {
    const Script script{.placed = [next](Turn& turn) {
      if (turn.tile().number() == 2) turn.set_next_player(next);
    }};
    CHECK(played_with(script, two, 3).state().player() == next);
    CHECK(played_with(script, two + R"(, {"tile": "B", "at": [0, 1], "rotation": 0})", 3)
              .state()
              .player() == (next + 1) % 3);
  }
}

TEST_CASE("a module ends the game after the turn") {
  const Script script{.placed = [](Turn& turn) {
    turn.offer_double_turn();
    turn.end_game();
    turn.release_tiles(Icon::pennant);
  }};
  const State state = played_with(script, robber).state();
  CHECK(state.over());
  CHECK(state.scores() == Scores{2, 0});
}

TEST_CASE("a module discards a tile, and takes a figure off the board") {
  const Script script{.declare = [](Setup& setup) { setup.add_figure("ghost"); },
                      .start = [](Turn& turn) { turn.move_figure(own_figure, Position{}); },
                      .placed =
                          [](Turn& turn) {
                            turn.discard_tile(turn.state().ruleset().tiles().find("X"), "buried");
                            turn.remove_figure(own_figure);
                          }};
  CHECK(played_with(script, "").state().figure(own_figure).is_at({}));
  const Game game = played_with(script, robber);
  CHECK(game.state().tiles_left() == 69);
  CHECK(audit(game.state()).empty());
  CHECK(describe(game.state(), game.events().at(3)) == "Player 1 discards X (buried)");
  CHECK(describe(game.state(), game.events().at(4)) == "The ghost leaves the board");
}

TEST_CASE("a module chooses the next tile, for one draw") {
  bool held = false;
  SECTION("which gives it") {}
  SECTION("unless it is held before then") { held = true; }
  const auto choose_once = [held](Turn& turn) {
    if (turn.tile().number() != 1) return;
    turn.set_next_tile(turn.state().ruleset().tiles().find("F"));
    if (held) turn.hold_tiles(Icon::pennant);
  };
  State state = played_with({.placed = choose_once}, robber).state();
  const Move chosen = draw(state, "F");
  if (held) {
    CHECK(state.check(chosen).code == RefusalCode::tile_not_due);
    CHECK(state.legal_moves().size() == 18);
    return;
  }
  CHECK(state.legal_moves() == std::vector{chosen});
  CHECK(state.check(draw(state, "V")).code == RefusalCode::tile_not_due);
  Random random(1);
  CHECK(state.random_move(random) == chosen);
  do state.apply_unchecked(state.random_move(random));
  while (state.phase() != Phase::draw);
  CHECK(state.legal_moves().size() == 24);
  play_to_the_end(state, random);
  CHECK(state.tiles_left() == 0);
  CHECK(audit(state).empty());
}

TEST_CASE("a placement tells which segment lies on each side") {
  const auto ruleset = Ruleset::make();
  const Placement placement{ruleset->tiles()[ruleset->tiles().find("M")], {}, Rotation::r90};
  for (const Side side : all_sides) {
    CHECK(placement.segment_on(side).kind == placement.edge(side));
    CHECK(placement.segment_on(side).icons.has(Icon::pennant) ==
          (placement.edge(side) == FeatureKind::city));
  }
}

TEST_CASE("a tile set gives points for its own icons on a road") {
  const auto wells = [](const std::string& feature) {
    return Config{.tile_sets = {tile_set(
                      "wells", R"("icons": {"well": "road"}, "features": [)" + feature + R"(],
        "tiles": [{"id": "well", "copies": 2, "segments": [
          {"feature": "road", "edges": ["W"], "icons": ["well"]},
          {"feature": "field", "edges": ["WNW", "N", "E", "S", "WSW"]}]}])")}};
  };
  const Config config = wells(
      R"({"name": "road", "shape": "line", "points": {"well": 3}, "unfinished_points": {"well": 1}})");
  const std::string first =
      R"({"tile": "well", "at": [1, 0], "rotation": 0, "piece": "follower", "on": "road:W"})";
  const Game game = played(first + R"(, {"tile": "well", "at": [-1, 0], "rotation": 180})", config);
  CHECK(scores_told(game.state(), game.events()) ==
        Lines{"Player 1 scores 9 for road: 3 tiles x 1, 2 wells x 3"});
  State unfinished = played(first, config).state();
  unfinished.finish();
  CHECK(unfinished.score(0) == 3);

  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"name": "road", "shape": "line", "points": {"tile": 2}})", R"(not for "tile")"},
      {R"({"name": "road", "shape": "area", "points": {"well": 1}})", R"(stays "line")"},
      {R"({"name": "city", "shape": "area", "points": {"well": 1}})", "cannot stand on it"},
      {R"({"name": "field", "shape": "field", "points": {"well": 1}})", "only a module"},
      {R"({"name": "lake", "shape": "area", "points": {"tiles": 1}})", R"(did you mean "tile"?)"}};
  for (const auto& [feature, words] : faults)
    CHECK_THROWS_WITH(Ruleset::make(wells(feature)), mentions(words));
}

TEST_CASE("the test modules pass the kit, together and with the bundled ones") {
  testing::Plan plan{.config = {.expansions = {"woods", "gold", "survey", "rest"}},
                     .games = 1,
                     .depth = testing::Depth::sampled};
  SECTION("after every move") {
    TileSet tiles = few_base_tiles();
    tiles.tiles.resize(4);
    plan.config.tile_sets = {tiles};
    plan.config.options = {{"survey.twice", GENERATE("true", "false")}};
    plan.depth = testing::Depth::full;
  }
  SECTION("with all") { plan.seed = 1; }
  const auto report = testing::check(plan, catalog());
  INFO(to_string(report));
  CHECK(report.passed());
}

TEST_CASE("one call tests a module") {
  CHECK(testing::check_module<Gold>({.games = 2, .depth = testing::Depth::sampled}).games == 2);
}

}  // namespace
}  // namespace carcassonne::test
