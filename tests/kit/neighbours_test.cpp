// Modules by different authors in one game, and what the kit warns an author of.
#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

// Each author has a tile "T1" with a "star", and pays for his or her own stars alone.
struct Ann : Module {
  static constexpr std::string_view name = "ann";
  static constexpr std::string_view tiles =
      R"({"format": "carcassonne-tiles", "version": 1, "name": "ann", "icons": {"star": "tile"},
      "tiles": [{"id": "T1", "icons": ["star"], "segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}]}]})";

  explicit Ann(Setup& setup, int each = 1) : star(setup.icon("star")), points(each) {}
  void on_placed(Turn& turn) const override {
    if (turn.tile().has(star)) turn.award(0, points, road_points);
  }

  Icon star;
  int points;
};

struct Bea final : Ann {
  static constexpr std::string_view name = "bea";
  static constexpr std::string_view tiles =
      R"({"format": "carcassonne-tiles", "version": 1, "name": "bea", "icons": {"star": "tile"},
      "tiles": [{"id": "T1", "icons": ["star"], "segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}]}]})";

  explicit Bea(Setup& setup) : Ann(setup, 10) {}
};

TEST_CASE("two authors who chose the same icon and tile id can be played together") {
  for (const Catalog& catalog :
       {Catalog().with<Ann>().with<Bea>(), Catalog().with<Bea>().with<Ann>()}) {
    const auto score = [&](const std::string& tile) {
      return played(R"({"at": [0, 1], "rotation": 0, "tile": ")" + tile + "\"}",
                    {.expansions = {"bea", "ann"}}, catalog)
          .state()
          .score(0);
    };
    CHECK(score("T1") == 1);
    CHECK(score("bea/T1") == 10);
  }
  TileSet copy = base_tiles();
  copy.name = "mine";
  CHECK_THROWS_WITH(Ruleset::make({.tile_sets = {copy}}),
                    mentions(R"(already declared by "base")"));
}

struct Swineherd final : Module {
  static constexpr std::string_view name = "a-swineherd";
  static constexpr std::array needs{"traders-and-builders"};
  static constexpr std::array conflicts{"river"};

  explicit Swineherd(Setup& setup) { setup.let_stand(setup.piece("pig"), FeatureKind::road); }
  void after_setup(Setup& setup) override {
    if (const PieceKind abbot = setup.ruleset().pieces().find("abbot"); abbot != PieceKind::none)
      setup.let_stand(abbot, FeatureKind::road);
  }
};

TEST_CASE(
    "a module needs one expansion, excludes another, and looks up the pieces of both orders") {
  const Catalog catalog = bundled_expansions().with<Swineherd>();
  for (const Catalog& ordered : {catalog, catalog.reversed()}) {
    const auto rules = Ruleset::make({.expansions = {"a-swineherd", "abbot"}}, ordered);
    CHECK(rules->config().expansions ==
          std::vector<std::string>{"a-swineherd", "abbot", "traders-and-builders"});
    for (const char* const piece : {"pig", "abbot"})
      CHECK(rules->pieces()[rules->pieces().find(piece)].may_stand_on(FeatureKind::road));
  }
  CHECK_THROWS_AS(Ruleset::make({.expansions = {"river", "a-swineherd"}}, catalog), ConflictError);
  CHECK_THROWS_WITH(Ruleset::make({.expansions = {"a-swineherd"}}, Catalog().with<Swineherd>()),
                    mentions(R"("a-swineherd" needs "traders-and-builders")"));
}

struct Latecomer final : Module {
  static constexpr std::string_view name = "latecomer";
  void after_setup(Setup& setup) override { setup.switch_off(Hook::on_placed); }
};

TEST_CASE("a hook cannot be switched off after the constructor") {
  CHECK_THROWS_WITH(Ruleset::make({.expansions = {"latecomer"}}, Catalog().with<Latecomer>()),
                    mentions("only a constructor"));
}

TEST_CASE("a whole feature is offered once, and any of its spots names it") {
  const Script script{
      .declare =
          [](Setup& setup) {
            setup.add_action({.name = "pave", .shape = ChoiceShape::spot, .whole_feature = true});
          },
      .actions =
          [](const State& state, Offers& offers) {
            for (const Tile tile : state.tiles())
              offers.add(own_choice, tile.segment_on(Side::east).feature());
          },
      .chosen =
          [](Turn& turn, Move move) {
            turn.award(0, turn.state().feature_of(move.segment()).tile_count(), road_points);
          }};
  const std::string entry = R"({"tile": "U", "at": [1, 0], "rotation": 90, )";
  CHECK(std::ranges::count(played_with(script, entry + R"("pending": "act"})").legal_moves(),
                           own_choice, &Move::choice) == 1);
  for (const char* const at : {"[0, 0]", "[1, 0]"})
    CHECK(played_with(script, entry + R"("pave": {"on": "road:W", "at": )" + at + "}}")
              .state()
              .score(0) == 2);
  CHECK_THROWS_AS(played_with(script, entry + R"("pave": {"on": "city:N", "at": [0, 0]}})"),
                  IllegalGame);
}

TEST_CASE("a stored answer still opens once its question repeats") {
  const Script script{
      .declare =
          [](Setup& setup) {
            setup.add_question({.name = "where", .shape = ChoiceShape::position, .repeats = true});
          },
      .placed = [](Turn& turn) { turn.ask(0, own_choice); },
      .answers = [](const State& /*state*/,
                    Offers& offers) { offers.add(Move::choose(own_choice, Position{3, 4})); },
      .chosen = [](Turn& turn, Move move) { turn.award(0, move.at().y, road_points); }};
  for (const std::string answer : {"[3, 4]", "[[3, 4]]"})
    CHECK(played_with(script,
                      R"({"tile": "U", "at": [1, 0], "rotation": 90, "where": )" + answer + '}')
              .state()
              .score(0) == 4);
}

TEST_CASE("a token's bonus is an option") {
  const Script script{.declare = [](Setup& setup) { setup.add_token("medal", 10); },
                      .start = [](Turn& turn) { turn.give_tokens(1, own_token); }};
  State state(Ruleset::make({.expansions = {"scripted"}, .options = {{"bonus.medal", "4"}}},
                            catalog_with(script)));
  state.finish();
  CHECK(state.scores() == std::vector{0, 4});
}

TEST_CASE("a tile set's points for its icons can be switched off") {
  const TileSet set = tile_set(
      "wells",
      R"("icons": {"well": "road"}, "features": [{"name": "road", "shape": "line", "points": {"well": 5}}],
      "tiles": [{"id": "well", "segments": [{"feature": "road", "edges": ["W"], "icons": ["well"]},
                                            {"feature": "field", "edges": ["WNW", "N", "E", "S", "WSW"]}]}])");
  for (const auto& [rules, points] : {std::pair("true", 7), std::pair("false", 2)}) {
    State state =
        played(
            R"({"tile": "well", "at": [1, 0], "rotation": 0, "piece": "follower", "on": "road:W"})",
            {.options = {{"wells.rules", rules}}, .tile_sets = {set}})
            .state();
    state.finish();
    CHECK(state.score(0) == points);
  }
}

struct Careless : Module {
  static constexpr std::string_view name = "careless";
  static constexpr std::string_view art =
      R"({"icons": {"penant": {"symbol": ["<circle r='5'/>"]}}})";

  bool may_restrict(const TileType& /*type*/) const override { return false; }
  Objection object_to_placement(const State& /*state*/, const Placement& placement) const override {
    return placement.at.x < 0 ? "nothing is built in the west" : no_objection;
  }
  void on_place(Turn& /*turn*/) const {}  // NOLINT(bugprone-virtual-near-miss): on purpose
};

struct Smudged final : Module {
  static constexpr std::string_view name = "smudged";
  static constexpr std::string_view art = R"({"icons": {"pennant": {"simbol": []}}})";
};

TEST_CASE("the kit reads the art, and warns of hooks that are never heard") {
  const testing::Plan plan{.vary = false, .games = 1, .depth = testing::Depth::light};
  CHECK_THAT(to_string(testing::check_module<Careless>(plan)),
             mentions(R"("penant" under "icons")") && mentions("did you mean on_placed?") &&
                 mentions("never heard: nothing is built in the west"));
  CHECK_THAT(to_string(testing::check_module<Smudged>(plan)),
             mentions(R"(failed the check "art")") && mentions("simbol"));
}

}  // namespace
}  // namespace carcassonne::test
