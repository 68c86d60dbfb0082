// The reasons that the engine gives.
#include <carcassonne/carcassonne.hpp>
#include <carcassonne/testing.hpp>

#include "kit/scripted.hpp"
#include "protocol/explained_games.hpp"

namespace carcassonne::test {
namespace {

const Config lavender_game{.expansions = {"lavender-fields"}};

std::string said(const State& state, const std::optional<Text>& text) {
  return text ? english(state.ruleset()).say(*text) : "none";
}

Events of_kind(std::span<const Event> events, EventKind kind) {
  Events found;
  for (const Event& event : events)
    if (event.kind == kind) found.push_back(event);
  return found;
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
