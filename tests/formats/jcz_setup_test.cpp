#include "formats/jcz_saves.hpp"

namespace carcassonne::jcz_test {
namespace {

// After each action the player may stake on a colour, and then two dice are rolled.
class Lottery final : public Module {
 public:
  static constexpr std::string_view name = "lottery";
  static constexpr std::string_view jcloisterzone = R"({
    "format": "carcassonne-jcloisterzone", "version": 1,
    "elements": {"lottery": {"flag": "lottery.rules"}},
    "rules": {"odds": {"default": "long", "values": {"long": {"lottery.faces": 6}, "short": {}}}},
    "messages": [{"type": "STAKE", "choice": "stake", "value": "on", "words": {"R": "red"}}],
    "after_commit": ["late"]})";

  explicit Lottery(Setup& setup)
      : stake_(setup.add_question({.name = "stake",
                                   .shape = ChoiceShape::word,
                                   .words = {"black", "red"},
                                   .optional = true})),
        early_(setup.add_die({.name = "early", .faces = setup.number("faces", 2, 2, 6, "")})),
        late_(setup.add_die({.name = "late", .faces = 10})) {}

  void after_action(Turn& turn) const override { turn.ask(turn.player(), stake_); }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    for (const int word : {0, 1}) offers.add(Move::choose(stake_, word));
  }
  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (question.choice == stake_ && move != Move::pass()) turn.roll(early_);
    if (question.choice == early_) turn.roll(late_);
  }

 private:
  ChoiceKind stake_, early_, late_;
};

}  // namespace

TEST_CASE("each element and rule is switched by itself") {
  const Save save{.sets = R"("basic:2": 1, "inns-and-cathedrals:2": 1, "tower:1": 0)",
                  .elements = R"("small-follower": 5, "inn": true, "pig": 2, "barn": 0)",
                  .rules = R"("tiny-city-scoring": "2", "wagon-move": "C1", "dragon-move": "x")"};
  CHECK(save.imported().record.config ==
        Config{.expansions = {"abbot", "inns-and-cathedrals", "traders-and-builders"},
               .options = {{"farmers", "false"},
                           {"two_tile_city", "2"},
                           {"pieces.follower", "5"},
                           {"pieces.abbot", "0"},
                           {"pieces.big-follower", "0"},
                           {"pieces.builder", "0"},
                           {"pieces.pig", "2"},
                           {"inns-and-cathedrals.cathedrals", "false"},
                           {"traders-and-builders.goods", "false"},
                           {"traders-and-builders.idle_builder", "false"},
                           {"traders-and-builders.tiles", "false"}}});
}

TEST_CASE("a save that needs what we lack is refused with its name") {
  const auto [save, name] = GENERATE(table<Save, std::string>(
      {{{.version = "4.6.1"}, R"(versions 5 and 6, not "4.6.1")"},
       {{.version = "7.0.0"}, R"(versions 5 and 6, not "7.0.0")"},
       {{.sets = R"("basic:1": 1, "comets": 1, "moat:2": 1)"},
        R"(fan add-on that this engine lacks: the tiles of "comets", "moat:2")"},
       {{.sets = R"("river/1:1": 1)"}, "without the base tiles"},
       {{.elements = R"("donkey": 1)"},
        R"(fan add-on that this engine lacks: the element "donkey")"},
       {{.more_setup = R"(, "addons": {"fan-hunters": 2})"},
        R"(fan add-on that this engine lacks: "fan-hunters")"},
       {{.rules = R"("gravity": true)"}, R"(the rule "gravity")"},
       {{.elements = R"("fairy": 1)", .rules = R"("fairy-placement": "aloft")"}, "aloft"},
       {{.start = R"("tile": "BA/L", "x": 1, "y": 0, "rotation": 0)"}, "with one at [0, 0]"},
       {{.replay = {message("SING")}}, R"(unknown message "SING")"},
       {{.replay = {take_back("HOLIDAY", "{}")}}, R"(unknown source "HOLIDAY")"},
       {{.replay = {take_back("FESTIVAL", "{}")}},
        "no element of this game allows this RETURN_MEEPLE"},
       {{.initial_random = "1"}, "initialRandom: expected a number from 0 up to 1"},
       {{.replay = {place("IC/CCC", 0, 1, 0)}}, R"("IC/CCC" is in none of the save's sets)"},
       {{.replay = {place("ba/ccg", 0, 1, 0)}}, R"(unknown tile "ba/ccg")"}}));
  CHECK_THROWS_WITH(save.imported(), mentions(name));
}

TEST_CASE("a module brings its own elements, rules, messages and dice") {
  const Save save{
      .elements = R"("small-follower": 7, "lottery": true)",
      .replay = {place("BA/L", 0, 1, 0), message("STAKE", R"("on": "R", "random": 0.7)"),
                 commit(0.25), place("BA/L", 1, 1, 0), commit(0.5), place("BA/L", 2, 1, 0),
                 message("PASS"), message("PASS")},
      .catalog = Catalog().with<Lottery>()};
  const std::vector<Entry> turns = save.turns();
  REQUIRE(turns.size() == 3);
  CHECK(turns[0].choices.at("stake").word == "red");
  CHECK(turns[0].choices.at("early").number == 5);  // 1 + floor(0.7 x 6)
  CHECK(turns[0].choices.at("late").number == 3);   // 1 + floor(0.25 x 10)
  CHECK(turns[1].choices.empty());
  CHECK(turns[2].pending.empty());
}

TEST_CASE("a save may start with any tiles, and have sets in any numbers") {
  const Save save{
      .sets = R"("basic:1": 1, "inns-and-cathedrals:1": 3)",
      .start =
          R"("tile": "BA/RFr", "x": 1, "y": 0, "rotation": 0}, {"tile": "BA/LR", "x": 0, "y": 0, "rotation": 270)"};
  const Game game = to_game(parse_record(to_json(save.imported().record)));
  const State& state = game.state();
  CHECK(state.tile_count() == 2);
  CHECK(state.tile_at({0, 0})->type().name == "A");
  CHECK(state.tile_at({0, 0})->rotation() == Rotation::r270);
  CHECK(state.tiles_left() == 72 + 3 * 18 - 2);
}

TEST_CASE("a river's record holds no tiles of its own") {
  const Save save{.sets = R"("basic:1": 1, "river/1:1": 1)",
                  .start = R"("tile": "RI/s", "x": 0, "y": 0, "rotation": 0)"};
  CHECK(save.imported().record.config.tile_sets.empty());
}

}  // namespace carcassonne::jcz_test
