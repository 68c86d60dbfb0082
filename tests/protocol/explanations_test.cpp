// What previews call certain, and the reasons that the engine gives.
#include <carcassonne/carcassonne.hpp>
#include <carcassonne/testing.hpp>

#include <set>

#include "kit/scripted.hpp"
#include "support/catch.hpp"
#include "testing/checks.hpp"
#include "testing/preview_check.hpp"

namespace carcassonne::test {
namespace {

const Config dragon_game{.expansions = {"princess-and-dragon"}};
const Config lavender_game{.expansions = {"lavender-fields"}};

// Player 0 has a knight in a city that one more tile completes for 8 points.
const std::string knight =
    R"({"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:S"})";
const Move closing_tile = Move::place({0, -2}, Rotation::r180);

std::string drawn(const std::string& tile) {
  return R"({"tile": ")" + tile + R"(", "pending": "place"})";
}

void make(Game& game, std::initializer_list<Move> moves) {
  for (const Move move : moves) REQUIRE_FALSE(game.apply(move));
}

std::string said(const State& state, const std::optional<Text>& text) {
  return text ? english(state.ruleset()).say(*text) : "none";
}

Events of_kind(std::span<const Event> events, EventKind kind) {
  Events found;
  for (const Event& event : events)
    if (event.kind == kind) found.push_back(event);
  return found;
}

template <class Visit>
void in_each_position(const Config& config, std::uint64_t seed, Visit visit) {
  Game game(config, seed);
  Random random(seed);
  while (!game.over()) {
    visit(game);
    REQUIRE_FALSE(game.apply(game.state().random_move(random)));
  }
  visit(game);
}

// The dragon stands beside player 0's monk, and the tile in hand will be the sixth around him.
Game dragon_beside_a_monk() {
  return played(
      R"({"tile": "B", "at": [0, 1], "rotation": 0, "piece": "follower", "on": "monastery"},
         {"tile": "U", "at": [1, 0], "rotation": 90}, {"tile": "U", "at": [-1, 0], "rotation": 90},
         {"tile": "B", "at": [1, 1], "rotation": 0}, {"tile": "PD01", "at": [-1, 1], "rotation": 0},
         {"tile": "B", "at": [2, 1], "rotation": 0}, )" +
          drawn("PD11"),
      dragon_game);
}

Move dragon_step(const State& state, Position to) {
  return Move::choose(state.ruleset().choices().find("dragon"), to);
}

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

TEST_CASE("a double turn says what earned it, and why there is no second one") {
  Game game = played(
      R"({"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "field:NNW"},
         {"tile": "B", "at": [0, 1], "rotation": 0}, )" +
          drawn("LV01"),
      lavender_game);
  CHECK_FALSE(why_double_turn(game.ruleset(), game.events()));
  make(game, {Move::place({0, -2}, Rotation::r0), Move::pass()});
  REQUIRE(game.state().phase() == Phase::double_turn);
  CHECK_THAT(said(game.state(), why_double_turn(game.ruleset(), game.events())),
             mentions("lavender"));

  make(game,
       {Move::take_double_turn(), draw(game.state(), "LV06"), Move::place({0, -3}, Rotation::r90)});
  const Events denials = of_kind(game.latest_events(), EventKind::double_turn_denied);
  REQUIRE(denials.size() == 1);
  CHECK_THAT(describe(game.state(), denials[0]), mentions("two tiles at most"));
}

TEST_CASE("a second tile that would earn two double turns is told of one") {
  const Game game = played_with({.placed =
                                     [](Turn& turn) {
                                       turn.offer_double_turn();
                                       turn.offer_double_turn();
                                     }},
                                R"({"tile": "U", "at": [1, 0], "rotation": 90},
                             {"tile": "U", "at": [2, 0], "rotation": 90})");
  CHECK(of_kind(game.events(), EventKind::double_turn_earned).size() == 1);
  CHECK(of_kind(game.events(), EventKind::double_turn_denied).size() == 1);
}

TEST_CASE("a double turn for which no tile is left says so") {
  Game game = played_with({.placed =
                               [](Turn& turn) {
                                 turn.offer_double_turn();
                                 turn.end_game();
                               }},
                          drawn("U"));
  make(game, {Move::place({1, 0}, Rotation::r90), Move::pass()});
  const Events denials = of_kind(game.events(), EventKind::double_turn_denied);
  REQUIRE(denials.size() == 1);
  CHECK_THAT(describe(game.state(), denials[0]), mentions("no tile is left"));
}

TEST_CASE("a shared farm says that its bees give no honey") {
  const auto remarks_with = [](const std::string& cap) {
    return project(played(R"({"tile": "G", "at": [0, -1], "rotation": 90, "piece": "follower",
                              "on": "field:ENE"},
                             {"tile": ")" +
                              cap + R"(", "at": [0, -2], "rotation": 180, "piece": "follower",
                              "on": "field:NNW"},
                             {"tile": "B", "at": [1, -1], "rotation": 0},
                             {"tile": "B", "at": [1, -2], "rotation": 0})",
                          lavender_game)
                       .state());
  };
  const Projection shared = remarks_with("LV02");
  REQUIRE(shared.remarks.size() == 1);
  CHECK_THAT(describe(shared.end, shared.remarks[0]), mentions("no honey"));
  CHECK(shared.end.feature_of(shared.remarks[0].segment).followed_by().size() == 2);
  CHECK(remarks_with("E").remarks.empty());
}

TEST_CASE("a spot that takes no piece says why") {
  Game game = played(knight + ", " + drawn("E"));
  make(game, {closing_tile});
  const std::vector<SpotVerdict> spots = spots_of_new_tile(game.state());
  REQUIRE(spots.size() == 2);
  CHECK(spots[0].pieces.empty());
  CHECK(spots[0].refusal.code == RefusalCode::feature_occupied);
  CHECK(spots[1].pieces == std::vector{PieceKind::follower});
  CHECK_FALSE(spots[1].refusal);
  CHECK_FALSE(why_only_pass(game.state()));
}

TEST_CASE("a player who can only pass is told why") {
  const auto reason_after = [](const std::string& turns, const Config& config, Move placement) {
    Game game = played(turns, config);
    make(game, {placement});
    return said(game.state(), why_only_pass(game.state()));
  };
  CHECK_THAT(reason_after(knight + ", " + drawn("C"), {}, Move::place({0, -2}, Rotation::r0)),
             mentions("occupied"));
  CHECK_THAT(reason_after(drawn("PD01"), dragon_game, Move::place({0, 1}, Rotation::r0)),
             mentions("dragon's tile"));
  CHECK_THAT(
      reason_after(R"({"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower",
                              "on": "road:E"}, {"tile": "B", "at": [1, 1], "rotation": 0}, )" +
                       drawn("B"),
                   {.options = {{"pieces.follower", "1"}}}, Move::place({0, 1}, Rotation::r0)),
      mentions("no follower left"));
}

TEST_CASE("a cell says why the tile fits in no way, or in only one") {
  const auto reason = [](const std::string& tile, Position at) {
    const State state = played(drawn(tile)).state();
    return said(state, fit_at(state, at).reason);
  };
  CHECK_THAT(reason("U", {0, -1}), mentions("no rotation") && mentions("city"));
  CHECK_THAT(reason("U", {1, 0}), mentions("no other way") && mentions("road"));
  CHECK_THAT(reason("B", {0, 1}), mentions("same in every rotation"));
  CHECK_THAT(reason("B", {0, 0}), mentions("a tile lies at"));
  CHECK(reason("V", {1, 0}) == "none");
  CHECK_THROWS_AS(fit_at(played("").state(), {0, 1}), UsageError);
}

TEST_CASE("explanations agree with the rules in games of every module") {
  const Config config{.players = 3, .expansions = testing::compatible_expansions()};
  in_each_position(config, 5, [&](const Game& game) {
    const State& state = game.state();
    if (state.phase() == Phase::act)
      for (const SpotVerdict& verdict : spots_of_new_tile(state)) {
        REQUIRE(verdict.pieces.empty() == static_cast<bool>(verdict.refusal));
        for (const PieceKind kind : state.ruleset().pieces().ids())
          if (!state.check(Move::put(kind, verdict.segment)))
            REQUIRE(std::ranges::count(verdict.pieces, kind) == 1);
      }
    if (state.phase() == Phase::place && state.draws() % 100 == 0)
      for (const Hole& hole : holes(state)) {
        int copies = 0;
        for (const FittingTile& fitting : tiles_that_fit(state, hole.at)) copies += fitting.copies;
        REQUIRE(copies == hole.fitting);
      }
    if (!state.over()) return;

    for (const Event& event : of_kind(game.events(), EventKind::piece_returned))
      REQUIRE((event.cause == Cause::scored || !event.note.empty()));
    std::vector<int> totals(state.players());
    for (const ScoreRow& row : score_sheet(state.ruleset(), game.events()))
      for (Player player = 0; player < state.players(); ++player) {
        REQUIRE(row.points[player] == state.points_from(row.source, player));
        totals[player] += row.points[player];
      }
    CHECK(totals == state.scores());
  });
}

TEST_CASE("a score sheet leads from honey to the farms that gave it") {
  const Game game = played(
      R"({"tile": "LV02", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "field:NNW"},
         {"tile": "LV04", "at": [0, 1], "rotation": 180, "piece": "follower", "on": "field:NNW"},
         {"tile": "LV05", "at": [0, 2], "rotation": 90, "piece": "follower", "on": "field:ENE"})",
      lavender_game);
  State end = game.state();
  Events events = game.events();
  CHECK(score_sheet(end.ruleset(), events).empty());
  end.finish(&events);
  const std::vector<ScoreRow> rows = score_sheet(end.ruleset(), events);
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].points == std::vector{6, 3});
  REQUIRE(rows[0].lines.size() == 3);
  CHECK(events[rows[0].lines[2].event].player == 1);

  CHECK(rows[1].points == std::vector{10, 0});
  REQUIRE(rows[1].lines.size() == 1);
  CHECK(rows[1].lines[0].final);
  CHECK(rows[1].lines[0].segments ==
        std::vector{end.feature_of(spot(end, {0, -1}, "field:NNW")).id(),
                    end.feature_of(spot(end, {0, 2}, "field:ENE")).id()});
}

}  // namespace
}  // namespace carcassonne::test
