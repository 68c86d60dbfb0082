#include "formats/jcz_saves.hpp"

namespace carcassonne::jcz_test {

TEST_CASE("a save's tiles, rotations and places become ours") {
  const Record record = city_and_road().imported().record;
  CHECK(record.config == Config{});
  CHECK(record.source == "JCloisterZone 5.9.0: Red, Red Zoë");
  CHECK(record.names == Texts{"Red", "Red Zoë"});
  CHECK(to_record(to_game(parse_record(to_json(record)))).names == record.names);
  CHECK(record.turns ==
        std::vector<Entry>{{"E", false, Position{0, -1}, Rotation::r180, "follower", "city:S"},
                           {"U", false, Position{1, 0}, Rotation::r90, "follower", "road:E"}});

  const auto spot = [](std::string_view tile, int rotation, const std::string& at) {
    return Save{.replay = {place(tile, 0, 1, rotation), deploy("0.small.1", at)}}.turns().at(0).on;
  };
  CHECK(spot("BA/Ccc", 180, pointer(0, 1, "City", "_N")) == "city:E");
  CHECK(spot("BA/Rr", 0, pointer(0, 1, "Field", "SR.WL")) == "field:SSW");
  CHECK(spot("ba/l", 0, pointer(0, 1, "MONASTERY", "i")) == "monastery");
  CHECK_THROWS_WITH(spot("BA/Rr", 0, pointer(0, 1, "Field", "SR.NL")), mentions("two segments"));
  CHECK_THROWS_WITH(spot("BA/Rr", 0, pointer(0, 1, "Field", "SR.XL")),
                    mentions("replay[1].payload.pointer.location: expected a location"));
}

TEST_CASE("an illegal move is refused at its message") {
  Save save = city_and_road();
  SECTION("a tile that does not fit") { save.replay[3] = place("BA/RFr", 1, 0, 90); }
  SECTION("another player's piece") {
    save.replay[4] = deploy("0.small.2", pointer(1, 0, "Road", "WE"));
  }
  SECTION("a tile that was not drawn") { save.annotations = R"("drawOrder": ["BA/C", "BA/L"])"; }
  CHECK_THROWS_AS(save.imported(), IllegalGame);
  CHECK_THROWS_WITH(save.imported(), mentions("replay[3]: ") || mentions("replay[4]: "));
}

TEST_CASE("an undo takes back a message, and a save may stop within a turn") {
  Save save = city_and_road();
  save.replay.back() = message("UNDO");
  CHECK(save.turns().back().piece.empty());
  CHECK(save.turns().back().pending == "act");
  save.replay.push_back(message("UNDO"));
  CHECK(save.turns().size() == 1);
}

TEST_CASE("a builder's double turn is taken") {
  const Save save{
      .elements = R"("small-follower": 7, "builder": 1)",
      .replay = {place("BA/RFr", 1, 0, 0), deploy("0.small.1", pointer(1, 0, "Road", "WE")),
                 place("BA/L", 0, 1, 0), place("BA/RFr", 2, 0, 0),
                 deploy("0.builder.1", pointer(2, 0, "Road", "WE")), place("BA/L", 1, 1, 0),
                 place("BA/RFr", 3, 0, 0), commit(), place("BA/L", 2, 1, 0),
                 deploy("0.small.2", pointer(2, 1, "Monastery", "I"))}};
  CHECK(to_game(save.imported().record).state().double_turns() == 1);
}

TEST_CASE("the abbot is recalled from a garden") {
  const std::string garden = pointer(1, 0, "Garden", "I");
  const Save save{.sets = R"("basic:2": 1)",
                  .elements = R"("abbot": 1, "garden": true)",
                  .replay = {place("BA/RFrG", 1, 0, 0), deploy("0.abbot.1", garden), commit(),
                             place("BA/L", 0, 1, 0), commit(), place("BA/L", 1, 1, 0),
                             take_back("ABBOT_RETURN", garden), commit()},
                  .assertions = R"("Red scored garden for 4 points")"};
  CHECK(save.failure() == "none");
  CHECK(save.turns().back().choices.at("recall").word == "abbot");
}

TEST_CASE("the fairy pays as the next turn begins") {
  Save save = city_and_road();
  save.elements += R"(, "fairy": 1)";
  const std::string beside = formatted(R"({{"featurePointer": {}}})", pointer(1, 0, "Road", "WE"));
  save.replay.insert(save.replay.end(),
                     {place("BA/L", 0, 1, 0), commit(), place("BA/L", 1, 1, 0),
                      move_figure("fairy.1", beside), commit(), place("BA/L", 2, 1, 0), commit()});
  save.annotations = R"("drawOrder": ["BA/C", "BA/RFr", "BA/L", "BA/L", "BA/L", "BA/L"])";
  save.assertions = R"("Red Zoë has 1 point")";
  CHECK(save.failure() == "none");
}

TEST_CASE("the dragon walks, the portal reaches back and the princess sends a knight home") {
  Save save = with_dragon_tiles();
  const std::string city = pointer(0, 0, "City", "N");
  save.replay = {place("DG/F.v", 0, 1, 0),          commit(),
                 place("DG/RFr.d", 1, 0, 0),        commit(),
                 move_figure("dragon.1", "[0, 0]"), move_figure("dragon.1", "[1, 0]"),
                 place("DG/RRR.g", -1, 0, 0),       deploy("0.small.1", city),
                 place("DG/Cc.p", 0, -1, 180),      take_back("PRINCESS", city)};
  const std::vector<Entry> turns = save.turns();
  REQUIRE(turns.size() == 4);
  CHECK(turns[1].choices.at("dragon").items.size() == 2);
  CHECK(turns[2].choices.contains("portal"));
  CHECK(turns[2].on == "city:N");
  CHECK(turns[3].choices.at("princess").word == "city:N");
}

TEST_CASE("the abbot goes on the garden of a princess tile") {
  const Save save{.sets = R"("basic:2": 1, "princess-and-dragon:2": 1)",
                  .elements = R"("abbot": 1, "garden": true)",
                  .replay = {place("DG/Cc.pG", 0, -1, 180),
                             deploy("0.abbot.1", pointer(0, -1, "Garden", "I"))}};
  CHECK(save.turns().at(0).on == "garden");
}

TEST_CASE("an old pointer tells its feature by its location") {
  const auto spot = [](std::string_view tile, std::string_view location) {
    const std::string at = formatted(R"({{"position": [0, 1], "location": "{}"}})", location);
    return Save{.version = "5.0.5", .replay = {place(tile, 0, 1, 0), deploy("0.small.1", at)}}
        .turns()
        .at(0)
        .on;
  };
  CHECK(spot("BA/LR", "CLOISTER") == "monastery");
  CHECK(spot("BA/LR", "S") == "road:S");
  CHECK(spot("BA/Rr", "SR.WL") == "field:SSW");
}

// Player 0 earns 4 points, and player 1's tower takes the robber whom player 0 puts next.
TEST_CASE("a ransom is paid in the action phase, whenever in the turn its message comes") {
  const std::string road = pointer(1, 0, "Road", "WE");
  Save save{.sets = R"("basic:1": 1, "tower:1": 1)",
            .elements = R"("small-follower": 7, "tower": 1)",
            .replay = {place("BA/C", 0, -1, 180), deploy("0.small.1", pointer(0, -1, "City", "S")),
                       commit(), place("BA/L", 0, 1, 0), commit(), place("BA/RFr", 1, 0, 0),
                       deploy("0.small.1", road), commit(), place("TO/F", 1, 1, 0),
                       token("TOWER_PIECE", pointer(1, 1, "Tower", "I")),
                       message("CAPTURE_FOLLOWER", "\"pointer\": " + meeple("0.small.1", road)),
                       commit()},
            .assertions = R"("Red has 1 point", "Red Zoë has 3 points")"};
  Texts turn{place("BA/L", 2, 1, 0), deploy("0.small.2", pointer(2, 1, "Monastery", "I")),
             commit()};
  turn.insert(turn.begin() + GENERATE(0, 1, 2),
              message("PAY_RANSOM", R"("meepleId": "0.small.1")"));
  save.replay.insert(save.replay.end(), turn.begin(), turn.end());
  CHECK(save.failure() == "none");
  CHECK(save.turns().at(4).choices.contains("ransom"));
  CHECK(save.turns().at(4).on == "monastery");
}

TEST_CASE("a barn is pointed at through a neighbour, and a follower is not") {
  const std::string corner = pointer(1, 2, "Field", "NL.NR.EL.ER.SL.SR.WL.WR");
  Save save{.elements = R"("small-follower": 7, "farmers": true, "barn": 1)",
            .replay = {place("BA/L", 0, 1, 0), place("BA/L", 0, 2, 0), place("BA/L", 1, 2, 0),
                       place("BA/L", 1, 1, 0), deploy("1.barn.1", corner)}};
  CHECK(save.turns().at(3).piece == "barn");
  save.replay.back() = deploy("1.small.1", corner);
  CHECK_THROWS_AS(save.imported(), IllegalGame);
}

TEST_CASE("a commit that comes before the phantom does not pass it") {
  const Save save{
      .elements = R"("small-follower": 7, "farmers": true, "phantom": 1)",
      .replay = {place("BA/LR", 0, 1, 0), deploy("0.small.1", pointer(0, 1, "Road", "S")), commit(),
                 deploy("0.phantom.1", pointer(0, 1, "Monastery", "I")), commit()}};
  CHECK(save.turns().at(0).choices.at("phantom").word == "monastery");
}

TEST_CASE("the fairy's follower is told from his equal by his id") {
  const std::string road = pointer(1, 0, "Road", "WE");
  const std::string taken = GENERATE("0.small.1", "0.small.2");
  const Save save{
      .sets = R"("basic:1": 1, "corn-circles/1": 1, "festival": 1)",
      .elements = R"("small-follower": 7, "fairy": 1, "festival": true)",
      .replay = {
          place("BA/RFr", 1, 0, 0), deploy("0.small.1", road), commit(),
          place("CC.1/Rr", -1, 0, 180), commit(),
          message("CIRCLE_REMOVE_OR_DEPLOY", R"("value": "DEPLOY")"), deploy("0.small.2", road),
          commit(), place("BA/L", 0, 1, 0), move_figure("fairy.1", meeple("0.small.2", road)),
          commit(), place("BA/L", 1, 1, 0), commit(), place("FE/RC", 0, -1, 180),
          message("RETURN_MEEPLE", R"("source": "FESTIVAL", "pointer": )" + meeple(taken, road)),
          commit()}};
  CHECK(save.turns().at(4).choices.contains("fairy_alone") == (taken == "0.small.2"));
}

}  // namespace carcassonne::jcz_test
