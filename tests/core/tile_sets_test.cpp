// Tile sets as their owners type them, and as they combine.
#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

const std::string plain = R"("segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}])";

// A city in the south, and a field with these further members.
TileSet cap(const std::string& name, const std::string& of_the_field = "") {
  return tile_set(name, R"("tiles": [{"id": "cap", "segments": [{"feature": "city", "edges": ["S"]},
      {"feature": "field", "edges": ["N", "E", "W"])" +
                            of_the_field + "}]}]");
}
const std::string farmer_by_the_city =
    R"({"tile": "cap", "at": [0, -1], "rotation": 0, "piece": "follower", "on": "field:N"})";

int final_score(State state) {
  state.finish();
  return state.score(0);
}

TEST_CASE("a field without `borders` touches the cities that it lies against") {
  CHECK(final_score(played(farmer_by_the_city, {.tile_sets = {cap("mine")}}).state()) == 3);
  CHECK(final_score(played(farmer_by_the_city, {.tile_sets = {cap("mine", R"(, "borders": [])")}})
                        .state()) == 0);
  const TileSet none = cap("mine", R"(, "borders": [])");
  CHECK(parse_tile_set(to_json(none)) == none);
}

TEST_CASE("the base tiles have the borders that their edges imply") {
  TileSet bare = base_tiles();
  for (TileSet::Tile& tile : bare.tiles)
    for (TileSet::Segment& segment : tile.segments) segment.borders.clear();
  const auto written = Ruleset::make();
  const auto implied = Ruleset::make({.tile_sets = {bare}});
  for (const TileId tile : written->tiles().ids())
    for (std::size_t index = 0; index < written->tiles()[tile].segments.size(); ++index)
      CHECK(written->tiles()[tile].segments[index].borders ==
            implied->tiles()[tile].segments[index].borders);
}

TEST_CASE("a set replaces an expansion's tiles under its name as people type it") {
  for (const char* const name : {"Lavender Fields", "lavender_fields", "LavenderFields"}) {
    CHECK(Ruleset::make({.expansions = {"lavender-fields"}, .tile_sets = {cap(name)}})
              ->tile_count() == 73);
    TileSet with_bees = cap(name);
    with_bees.icons["bee"] = "field";
    CHECK_THROWS_WITH(Ruleset::make({.tile_sets = {with_bees}}), mentions("which is not in play"));
  }
  CHECK(same_set_name("Traders & Builders", "traders-and-builders"));
  CHECK_FALSE(same_set_name("river", "river-2"));
}

struct OwnTower final : Module {
  static constexpr std::string_view name = "tower";
};

TEST_CASE("a user's set or module keeps working when a bundled expansion comes to have its name") {
  CHECK(Ruleset::make({.tile_sets = {cap("tower")}})->tile_count() == 73);
  const Catalog catalog = bundled_expansions().with<OwnTower>();
  CHECK(Ruleset::make({.expansions = {"tower"}}, catalog)->tile_count() == 72);
  CHECK_THROWS_AS(catalog.with<OwnTower>(), ConflictError);
}

TEST_CASE("a save of the first release keeps the tiles and the scores that it was played with") {
  const std::string members =
      R"({"format": "carcassonne-game", "version": 1, "players": 2, "seed": 1,
      "expansions": ["lavender-fields"], "tile_sets": [)" +
      to_json(cap("Lavender Fields")) + R"(], "turns": [)" + farmer_by_the_city + ']';
  const Game old = to_game(parse_record(members + '}'));
  CHECK(old.ruleset().tile_count() == 85);
  CHECK(final_score(old.state()) == 0);
  CHECK(to_game(parse_record(to_json(to_record(old)))).state() == old.state());

  const Game recent = to_game(parse_record(members + R"(, "rules": {}})"));
  CHECK(recent.ruleset().tile_count() == 73);
  CHECK(final_score(recent.state()) == 3);
  Game saved = played(farmer_by_the_city, {.tile_sets = {cap("mine")}});
  saved.set_deck(Deck(1));
  CHECK(final_score(to_game(parse_record(to_json(to_record(saved)))).state()) == 3);
}

TEST_CASE("a feature pays for sixteen things") {
  const auto priced = [](int icons) {
    TileSet set{.name = "mine", .features = {{.name = "wood", .points = {{"tile", 1}}}}};
    for (int icon = 0; icon < icons; ++icon) {
      set.icons["tree" + std::to_string(icon)] = "wood";
      set.features[0].points["tree" + std::to_string(icon)] = 1;
    }
    return Ruleset::make({.tile_sets = {set}});
  };
  CHECK_NOTHROW(priced(15));
  CHECK_THROWS_WITH(priced(16), mentions("more than 16 things"));
}

TEST_CASE("a start layout without tiles is refused") {
  CHECK_THROWS_WITH(parse_tile_set(R"({"format": "carcassonne-tiles", "version": 1, "name": "a",
                                       "start": {"shuffled": true, "tiles": []}, "tiles": []})"),
                    mentions("start.tiles: expected at least one tile"));
}

TEST_CASE("the start layout with the highest priority is laid") {
  const auto starter = [](const std::string& id, const std::string& members,
                          const std::string& second_cell = "[1, 0]") {
    return tile_set(id, R"("start": {)" + members + R"(, "tiles": [{"tile": ")" + id +
                            R"("}, {"tile": "absent", "at": [0, 1], "optional": true},
        {"tile": ")" + id + R"(", "at": )" +
                            second_cell + R"(}]}, "tiles": [{"id": ")" + id +
                            R"(", "copies": 2, )" + plain + "}]");
  };
  const TileSet high = starter("high", R"("priority": 5)");
  const State state(
      Ruleset::make({.tile_sets = {high, starter("out", R"("priority": 2)"),
                                   starter("in", R"("priority": 3, "shuffled": true)")}}));
  CHECK(state.tile_count() == 2);
  CHECK(state.tile_at({1, 0})->type().name == "high");
  CHECK(state.tiles_left() == 71 + 2);
  CHECK(audit(state).empty());
  CHECK(parse_tile_set(to_json(high)) == high);
  CHECK_THROWS_AS(Ruleset::make({.tile_sets = {high, starter("other", R"("priority": 5)")}}),
                  ConflictError);
  CHECK_THROWS_WITH(Ruleset::make({.tile_sets = {starter("apart", R"("priority": 5)", "[2, 0]")}}),
                    mentions("does not fit at [2, 0]"));
}

TEST_CASE("a set borrows from others, removes their tiles, and has options") {
  const TileSet set = tile_set("mine", R"("borrows": ["garden", "bee"], "removes": ["X", "absent"],
      "options": [{"name": "size", "values": ["small", "large"]}],
      "tiles": [{"id": "own", "segments": [{"feature": "garden"}, {"feature": "field", "edges": ["N", "E", "S", "W"], "icons": ["bee"]}]},
                {"id": "extra", "when": {"size": "large"}, )" +
                                           plain + "}]");
  const auto own = [](const std::shared_ptr<const Ruleset>& rules) {
    return rules->tiles()[rules->tiles().find("own")];
  };
  const auto alone = Ruleset::make({.tile_sets = {set}});
  CHECK(own(alone).segments.size() == 1);
  CHECK(own(alone).all_icons.list().empty());
  CHECK(alone->tile_count() == 72);
  const auto lent = Ruleset::make({.expansions = {"abbot", "lavender-fields"},
                                   .options = {{"mine.size", "large"}},
                                   .tile_sets = {set}});
  CHECK(own(lent).segments.size() == 2);
  CHECK(own(lent).has(lent->icons().find("bee")));
  CHECK(lent->tile_count() == 85);
  CHECK(parse_tile_set(to_json(set)) == set);
}

}  // namespace
}  // namespace carcassonne::test
