// Tile sets, options and limits.
#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

using Options = std::map<std::string, std::string>;
using Cases = std::vector<std::pair<std::string, std::string>>;

const std::string meadow = R"({"feature": "field", "edges": ["N", "E", "S", "W"]})";

std::shared_ptr<const Ruleset> with_set(const std::string& members) {
  return Ruleset::make({.tile_sets = {tile_set("mine", members)}});
}

std::shared_ptr<const Ruleset> with_options(const std::string& expansion, const Options& options) {
  return Ruleset::make({.expansions = {expansion}, .options = options});
}

// `count` items of a JSON list, each with its number in place of #.
std::string repeated(const std::string& item, int count) {
  std::string list;
  for (int number = 0; number < count; ++number) {
    list += (number == 0 ? "" : ",") + item;
    if (const auto mark = list.find('#'); mark != std::string::npos)
      list.replace(mark, 1, std::to_string(number));
  }
  return list;
}

TEST_CASE("the validator names the tile and the fault") {
  const Cases faults{
      {R"({"feature": "field", "edges": ["N", "E", "S"]})", "no segment covers the edge W"},
      {R"({"feature": "field", "edges": ["N", "E", "S", "WSW"]}, {"feature": "road", "edges": ["W"]})",
       "no field covers the half-edge WNW"},
      {R"({"feature": "field", "edges": ["N", "E", "S", "WSW"]}, {"feature": "field", "edges": ["WNW"]})",
       "two fields meet at the edge W"},
      {meadow + R"(, {"feature": "city", "edges": ["N"]})", "is covered twice"},
      {R"({"feature": "field", "edges": ["N", "E", "S", "W"], "borders": ["N"]})",
       "the field borders a city at the edge N, but a field is there"},
      {R"({"feature": "city", "edges": ["N", "E", "S", "W"], "borders": ["N"]})",
       "only a field has `borders`"},
      {R"({"feature": "city", "edges": ["NNW"]})", "not the half-edge NNW"},
      {R"({"feature": "city", "edges": ["up"]})", R"(unknown edge "up")"},
      {R"({"feature": "cty", "edges": ["N"]})", R"(did you mean "city"?)"},
      {R"({"feature": "monastery", "edges": ["N"]})", "has no edges"},
      {meadow + R"(, {"feature": "road"})", "a road needs at least one edge"},
      {meadow + R"(, {"feature": "monastery"}, {"feature": "monastery"})", "a second monastery"},
      {R"({"feature": "road", "edges": ["N"], "icons": ["pennant"]})", "belongs on a city"},
      {R"({"feature": "road", "edges": ["N"], "icons": ["well"]})", R"(unknown icon "well")"},
      {R"({"feature": "road", "edge": ["N"]})", R"("edge")"},
      {repeated(meadow, limits::segments_per_tile + 1), "more than 16 segments"}};
  for (const auto& [segments, words] : faults)
    CHECK_THROWS_WITH(with_set(R"("tiles": [{"id": "odd", "segments": [)" + segments + "]}]"),
                      mentions(R"(tile "odd")") && mentions(words));
}

TEST_CASE("the validator names a fault of the whole set") {
  const auto tile = [](const std::string& members) {
    return R"("tiles": [{)" + members + R"(, "segments": [)" + meadow + "]}]";
  };
  const auto features = [](const std::string& list) {
    return R"("tiles": [], "features": [)" + list + ']';
  };
  const Cases faults{
      {tile(R"("id": "new", "replaces": "Z")"), "unknown tile to replace"},
      {tile(R"("id": "new", "replaces": "X", "copies": 2)"),
       R"(more copies of "X" than there are)"},
      {tile(R"("id": "new", "copies": 3929)"), "4001 tiles, and the engine holds 4000"},
      {tile(R"("id": "new", "stage": 1001)"), "a stage goes from"},
      {R"("start": "none", "tiles": [])", "unknown start tile"},
      {features(R"({"name": "road", "shape": "line"})"), "already declared"},
      {features(R"({"name": "moor", "shape": "field"})"), "a line, an area, a centre or a site"},
      {features(R"({"name": "wood", "shape": "area", "points": {"elk": 1}})"), "unknown icon"},
      {features(R"({"name": "wood", "shape": "area", "points": {"tile": 1, "Tile": 2}})"),
       "given twice"},
      {features(repeated(R"({"name": "f#", "shape": "line"})", 6)), "one kind of edge too many"},
      {features(repeated(R"({"name": "f#", "shape": "centre"})", 29)), "the engine holds 32"},
      {R"("tiles": [], "icons": {)" + repeated(R"("i#": "tile")", 127) + '}',
       "the engine holds 127"}};
  for (const auto& [members, words] : faults) CHECK_THROWS_WITH(with_set(members), mentions(words));
  CHECK(with_set(tile(R"("id": "new", "copies": 3928)"))->tile_count() == limits::tiles);
}

TEST_CASE("tile sets survive writing and reading") {
  CHECK(parse_tile_set(to_json(base_tiles())) == base_tiles());
  for (const Expansion& expansion : bundled_expansions().expansions())
    if (expansion.parse_tiles != nullptr)
      CHECK(parse_tile_set(to_json(*expansion.parse_tiles())) == *expansion.parse_tiles());
}

TEST_CASE("a config is refused with what would be valid") {
  CHECK_THROWS_WITH(Ruleset::make({.players = 0}), mentions("1 to 6 players"));
  CHECK_THROWS_WITH(Ruleset::make({.players = 7}), mentions("1 to 6 players"));
  CHECK_THROWS_WITH(Ruleset::make({.expansions = {"rivr"}}), mentions(R"(did you mean "river"?)"));
  const TileSet river = *bundled_expansions().at("river").parse_tiles();
  CHECK_THROWS_WITH(Ruleset::make({.tile_sets = {river}}), mentions("not in play"));
  const std::vector<std::pair<Options, std::string>> faults{
      {{{"farm_scoring", "third"}}, "one of current, second-edition, first-edition"},
      {{{"two_tile_city", "3"}}, "one of 4, 2"},
      {{{"farmers", "no"}}, "one of true, false"},
      {{{"pieces.follower", "251"}}, "a whole number from 0 to 250"},
      {{{"pieces.follower", "1.5"}}, "a whole number"},
      {{{"pieces.pig", "1"}}, "the options are farm_scoring, two_tile_city, first_player"},
      {{{"river.rules", "false"}}, "abbot.rules"},
      {{{"farmers", "true"}, {"Farmers", "true"}}, "given twice"},
      {{{"pieces.abbot", "2"}}, "from 0 to 1"},
      {{{"abbot.rules", "false"}, {"pieces.abbot", "1"}}, "and abbot.rules=false the options"},
      {{{"tile_copies", "4000"}}, "with tile_copies=4000 the game has"}};
  for (const auto& [options, words] : faults)
    CHECK_THROWS_WITH(with_options("abbot", options), mentions(words));
}

TEST_CASE("a config is brought to one spelling and order") {
  const auto rules =
      Ruleset::make({.expansions = {"River", "abbot", "river"},
                     .options = {{"Farm_Scoring", "First-Edition"}, {"farmers", "true"}}});
  CHECK(rules->config() ==
        Config{.expansions = {"abbot", "river"}, .options = {{"farm_scoring", "first-edition"}}});
  CHECK(rules->farm_scoring() == FarmScoring::first_edition);
}

TEST_CASE("options choose among a module's tiles, rules and pieces") {
  const std::string traders = "traders-and-builders";
  const auto whole = with_options(traders, {});
  CHECK((whole->tile_count() == 96 && whole->pieces().size() == 3));
  const auto rules_only = with_options(traders, {{traders + ".tiles", "false"}});
  CHECK((rules_only->tile_count() == 72 && rules_only->pieces().size() == 3));
  const auto tiles_only = with_options(traders, {{traders + ".rules", "false"}});
  CHECK((tiles_only->tile_count() == 96 && tiles_only->pieces().size() == 1));
  CHECK(with_options(traders, {{traders + ".goods", "false"}})->tokens().size() == 0);
  CHECK(supply_counts(
            State(with_options(traders, {{"pieces.pig", "0"}, {"pieces.follower", "9"}}))) ==
        Counts{{"builder", {1, 1}}, {"follower", {9, 9}}, {"pig", {0, 0}}});
}

TEST_CASE("the base game's options change its rules") {
  CHECK(played(small_city).state().score(0) == 4);
  CHECK(played(small_city, {.options = {{"two_tile_city", "2"}}}).state().score(0) == 2);
  const std::string farmer =
      R"({"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "field:N"})";
  CHECK_THROWS_AS(played(farmer, {.options = {{"farmers", "false"}}}), IllegalGame);
  for (const auto& [edition, points] :
       std::map<std::string, int>{{"current", 3}, {"second-edition", 3}, {"first-edition", 4}}) {
    State state = played(farmer, {.options = {{"farm_scoring", edition}}}).state();
    state.finish();
    CHECK(state.score(0) == points);
  }
}

TEST_CASE("a hook that no module in play has is never called") {
  const auto rules = with_options("river", {});
  for (int hook = 0; hook < hook_count; ++hook)
    CHECK(detail::Access::compiled(*rules).modules_with(static_cast<Hook>(hook)).empty() ==
          (hook != index_of(Hook::may_restrict) && hook != index_of(Hook::must_continue) &&
           hook != index_of(Hook::object_to_placement)));
}

}  // namespace
}  // namespace carcassonne::test
