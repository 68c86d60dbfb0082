#include "formats/jcz_saves.hpp"

namespace carcassonne::jcz_test {

TEST_CASE("the draw order shows discards and the tile in hand") {
  Save save = city_and_road();
  save.annotations = R"("drawOrder": ["BA/C", "BA/Cccc+", "BA/RFr", "BA/L"])";
  const std::vector<Entry> turns = save.turns();
  REQUIRE(turns.size() == 4);
  CHECK(turns[1] == Entry{.tile = "C", .discard = true});
  CHECK(turns[3] == Entry{.tile = "B", .pending = "place"});
}

TEST_CASE("with the river, the base game's start tile is drawn like any other") {
  const Save save{.sets = R"("basic:1": 1, "river/1:1": 1)",
                  .start = R"("tile": "RI/s", "x": 0, "y": 0, "rotation": 0)",
                  .replay = {place("RI.1/IFI", 1, 0, 0), commit()}};
  const Game game = to_game(save.imported().record);
  CHECK(game.state().tile_count() == 2);
  CHECK(game.ruleset().config().options.at("river.bends") == "spacing");
  CHECK(game.state().copies_left(game.ruleset().tiles().find("D")) == 4);
}

// Sorted by id, BA/C comes first, BA/RrC last, and BA/Cccc+ at index 35 of the 70 that follow one
// BA/C. The number after 0.5 is 11 / 2^48.
TEST_CASE("draws and discards follow from the random numbers") {
  CHECK(Save{.initial_random = "0.999"}.turns() ==
        std::vector{Entry{.tile = "K", .pending = "place"}});

  Save save{.replay = {place("BA/C", 0, -1, 180), message("PASS"), commit(0.5)},
            .initial_random = "0"};
  SECTION("a resumed game has the tile that it would have had") {
    const std::vector<Entry> turns = save.turns();
    REQUIRE(turns.size() == 3);
    CHECK(turns[1] == Entry{.tile = "C", .discard = true});
    CHECK(turns[2] == Entry{.tile = "E", .pending = "place"});
  }
  SECTION("a discard between two placements is found") {
    save.replay.push_back(place("BA/C", 0, 1, 180));
    CHECK(save.turns().at(1) == Entry{.tile = "C", .discard = true});
  }
  SECTION("a discard may end the game") {
    save.annotations = R"("endTurn": 2)";
    CHECK(save.imported().ended);
    CHECK(save.turns().back().discard);
  }
  SECTION("before the commit, the next tile is not known") {
    save.replay.pop_back();
    CHECK(save.turns().size() == 1);
  }
  SECTION("a save that places other tiles is read by its messages") {
    save.replay.insert(save.replay.end(), {place("BA/L", 0, 1, 0), commit(0.5)});
    const std::vector<Entry> turns = save.turns();
    REQUIRE(turns.size() == 2);
    CHECK(turns[1].tile == "B");
  }
}

TEST_CASE("the dragon tiles are a pile after the rest") {
  Save save = with_dragon_tiles();
  save.initial_random = "0";
  save.annotations = R"("drawOrder": ["DG/F.v"])";
  save.replay = {place("DG/F.v", 0, 1, 0), commit(0.999)};
  CHECK(save.turns().back().tile == "PD13");  // DG/RrC.d, although DG/RrRr.g sorts after it
}

TEST_CASE("the rest of a draw order goes with the record") {
  Save save = city_and_road();
  save.annotations = R"("drawOrder": ["BA/C", "BA/RFr", "BA/L", "BA/RRRR"])";
  CHECK(save.imported().record.draw_order == Texts{"E", "U", "B", "X"});
}

// Java's Random(42) gives 1562431130 first, which is 18 modulo 71. The Mersenne Twister with the
// key {0, 42} gives 12 modulo 71.
TEST_CASE("the draws of versions before 5.7 follow from their seed and salt") {
  CHECK(Save{.version = "5.3.0", .initial_seed = "42"}.turns().at(0).tile == "J");
  CHECK(Save{.version = "5.6.3", .initial_seed = "42"}.turns().at(0).tile == "G");
  const Save salted{
      .version = "5.3.0",
      .replay = {place("BA/CRr", 0, -1, 180), message("COMMIT", R"("salt": "-12345678901234")")},
      .initial_seed = "42"};
  CHECK(salted.turns().back().tile == "U");
}

TEST_CASE("a bid chooses a tile by its place among those drawn, and names a price") {
  const Save save{
      .sets = R"("basic:1": 1, "bridges-castles-and-bazaars:1": 1)",
      .elements = R"("small-follower": 7, "bazaar": true)",
      .replay = {place("BB/F.b", 0, 1, 0), message("PASS"), commit(),
                 message("BAZAAR_BID", R"("supplyIndex": 1, "price": 2)"), message("PASS")},
      .annotations = R"("drawOrder": ["BB/F.b", "BA/L", "BA/RRRR", "BA/C"])",
      .assertions = R"("Red Zoë has -2 points", "Available action TilePlacement for BA/RRRR")"};
  CHECK(save.failure() == "none");
}

}  // namespace carcassonne::jcz_test
