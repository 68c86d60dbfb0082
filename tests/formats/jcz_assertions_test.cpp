#include "formats/jcz_saves.hpp"

namespace carcassonne::jcz_test {

TEST_CASE("assertions speak of final scores only where the game has ended") {
  Save save = city_and_road();
  save.assertions = R"("Red has 4 points", "Red Zoë has 0 points", "Red scored city for 4 points")";
  CHECK(save.failure() == "none");
  CHECK(save.turns().back().expect.scores == std::vector{4, 0});

  save.annotations = R"("drawOrder": ["BA/C", "BA/RFr"], "endTurn": 3)";
  CHECK(save.failure() == "none");

  save.annotations = R"("endTurn": 2)";
  CHECK(save.failure() == R"(assertion "Red Zoë has 0 points": expected 0, actual 2)");
  CHECK(save.imported().record.expect.final == std::vector{4, 0});
  save.assertions = R"("Red Zoë has 2 points", "Red Zoë scored road for 2 points")";
  CHECK(save.failure() == "none");
  CHECK(save.imported().record.expect.final == std::vector{4, 2});

  save.annotations = R"("endTurn": 1)";
  CHECK_THROWS_WITH(save.imported(), mentions("replay[3]: a tile is placed after `endTurn`"));
}

TEST_CASE("a wrong assertion fails, and so does one that cannot be checked") {
  const auto [assertion, cause] = GENERATE(
      table<std::string, std::string>({{"Red scored city for 5 points", "actual [4]"},
                                       {"Red scored road for 4 points", "actual []"},
                                       {"Red Zoë scored city for 4 points", "actual []"},
                                       {"Red scored castle for 4 points", "unknown feature"},
                                       {"Blue has 4 points", "cannot be checked"},
                                       {"Red has 4.5 points", "cannot be checked"},
                                       {"Phase is ActionPhase", "actual TilePhase"},
                                       {"Player can pass", "waits for \"draw\""},
                                       {"The sun shines", "cannot be checked"}}));
  Save save = city_and_road();
  save.assertions = in_quotes(assertion);
  CHECK_THAT(save.failure(), mentions(assertion) && mentions(cause));
}

TEST_CASE("no assertion is lost to another, or to a namesake") {
  Save save = city_and_road();
  save.assertions = R"("Red has 5 points", "Red has 4 points")";
  CHECK(save.turns().back().expect.scores == std::vector{5, 0});
  save.assertions = R"("Red has 4 points")";
  save.players = R"({"name": "Red"}, {"name": "Red"})";
  CHECK_THAT(save.failure(), mentions("cannot be checked"));
  save.players = R"({"name": "Red", "slot": 0.5})";
  CHECK_THROWS_WITH(save.imported(), mentions("players[0].slot: expected a whole number"));
}

TEST_CASE("version 6's assertions about the pending step are checked") {
  Save save{.version = "6.2.0", .replay = {place("BA/C", 0, -1, 180)}};
  const auto [assertion, cause] = GENERATE(table<std::string, std::string>(
      {{"Red has 0 points.", "none"},
       {"Phase is ActionPhase", "none"},
       {"Player can pass", "none"},
       {"Undo is allowed", "none"},
       {"Available action Meeple for SmallFollower", "none"},
       {"Meeple SmallFollower options: {City,S,[0,-1]}; {Field,NL.NR.EL.ER.WL.WR,[0,-1]}", "none"},
       {"Meeple SmallFollower options: {City,S,[0,-1]}", "also on offer"},
       {"Meeple SmallFollower options: {Road,WE,[0,0]}", "is not on offer"},
       {"Available action Meeple for Abbot", "not on offer"},
       {"Player can't pass", R"(waits for "act")"}}));
  save.assertions = formatted("\"{}\"", assertion);
  CHECK_THAT(save.failure(), mentions(cause));
}

TEST_CASE("an assertion lists every rotation of a placement") {
  Save save{.annotations = R"("drawOrder": ["BA/Cccc+"])"};
  save.assertions = R"("TilePlacement BA/Cccc+ options: [0,-1] - [0,90,180,270]")";
  CHECK(save.failure() == "none");
  save.assertions = R"("TilePlacement BA/Cccc+ options: [0,-1] - [0,90,180]")";
  CHECK_THAT(save.failure(), mentions("also on offer"));
  save.assertions = R"("Available action TilePlacement for BA/L")";
  CHECK_THAT(save.failure(), mentions(R"(the tile in hand is "C")"));
}

TEST_CASE("before the commit they have not scored yet") {
  Save save = city_and_road();
  save.replay.resize(2);
  save.assertions = R"("Red has 0 points", "Phase is CommitActionPhase", "Player can't pass")";
  CHECK(save.failure() == "none");
  CHECK(save.turns().back().expect.scores == std::vector{4, 0});
}

}  // namespace carcassonne::jcz_test
