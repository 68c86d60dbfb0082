#include <carcassonne/carcassonne.hpp>
#include <carcassonne/testing.hpp>

#include <set>

#include "support/catch.hpp"
#include "support/games.hpp"

using namespace carcassonne;

namespace {

template <class Check>
void at_each_decision(const Config& config, std::uint64_t seed, Check check) {
  Game game(config, seed);
  Random random(seed);
  while (!game.over()) {
    const Move move = game.state().random_move(random);
    check(game.state(), move);
    REQUIRE_FALSE(game.apply(move));
  }
}

Config all_modules() { return {.players = 3, .expansions = testing::compatible_expansions()}; }

Config six_modules() { return {.players = 3, .expansions = test::first_six}; }

State after(const std::string& turns, const std::string& expansions = "") {
  return to_game(parse_record(R"({"format": "carcassonne-game", "version": 1, "players": 2,
                                  "expansions": [)" +
                              expansions + R"(], "turns": [)" + turns + "]}"))
      .state();
}

Feature feature_at(const State& state, Position at, std::string_view spot) {
  return find_spot(state, *state.tile_at(at), spot)->feature();
}

bool fits(const State& state, TileId tile, Position at) {
  return std::ranges::any_of(all_rotations, [&](Rotation rotation) {
    return !state.check_placement({state.ruleset().tiles()[tile], at, rotation});
  });
}

// Player 0's knight stands in a city that has a pennant and is open to the north.
const std::string open_city =
    R"({"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:S"})";

}  // namespace

TEST_CASE("a feature's tiles, open ends and icons") {
  const State state = after(open_city);
  const Feature city = feature_at(state, {0, 0}, "city:N");
  CHECK(tiles_of(city) == std::vector{state.tile(0), state.tile(1)});
  CHECK(open_ends_of(state, city) == std::vector<OpenEnd>{{{0, -2}, {0, -1}}});
  CHECK(icons_of(city) == std::vector{Icon::pennant});
  CHECK(open_ends_of(state, feature_at(state, {0, 0}, "field:SSW")).size() == 3);
}

TEST_CASE("a farm on both hands of a road has that open end once") {
  const State state = after(R"({"tile": "A", "at": [1, 0], "rotation": 90})");
  const auto ends = open_ends_of(state, feature_at(state, {0, 0}, "field:SSW"));
  CHECK(std::ranges::count(ends, OpenEnd{{-1, 0}, {0, 0}}) == 1);
  CHECK(open_ends_of(state, feature_at(state, {1, 0}, "monastery")).size() == 7);
}

TEST_CASE("the lists of tiles and open ends agree with the rules' counts") {
  int draws_checked = 0;
  at_each_decision(all_modules(), 1, [&](const State& state, Move /*move*/) {
    if (state.phase() != Phase::place || state.draws() % 30 != 0) return;
    ++draws_checked;
    for (const Feature feature : state.features()) {
      // A loose end waits for a link, and not for a cell.
      const bool has_loose_ends = std::ranges::any_of(
          feature.segments(), [](Segment segment) { return segment.type().loose_ends > 0; });
      if (feature.kind() != FeatureKind::field && !has_loose_ends)
        REQUIRE(std::ssize(open_ends_of(state, feature)) == feature.open_ends());
      if (feature.type().shape != Shape::centre)
        REQUIRE(std::ssize(tiles_of(feature)) == feature.tile_count());
    }
  });
  CHECK(draws_checked > 10);
}

TEST_CASE("holes count the tiles that check_placement accepts") {
  std::size_t most_holes = 0;
  int dead = 0;
  at_each_decision(all_modules(), 2, [&](const State& state, Move /*move*/) {
    if (state.phase() != Phase::place || state.draws() % 90 != 3) return;
    const std::vector<Hole> all = holes(state);
    most_holes = std::max(most_holes, all.size());
    REQUIRE(all.size() == state.frontier().size());
    for (const Hole& hole : all) {
      int fitting = 0;
      for (const TileId tile : state.ruleset().tiles().ids())
        if (state.copies_left(tile) > 0 && fits(state, tile, hole.at))
          fitting += state.copies_left(tile);
      REQUIRE(hole.fitting == fitting);
      REQUIRE(hole.fits_tile_in_hand == fits(state, state.tile_in_hand(), hole.at));
      dead += static_cast<int>(hole.dead());
    }
  });
  CHECK(most_holes > 64);
  CHECK(dead > 0);
}

TEST_CASE("a preview of a placement tells what a pass would then score") {
  const State state = after(open_city + R"(, {"tile": "E", "pending": "place"})");
  const Preview closing = preview(state, Move::place({0, -2}, Rotation::r180));
  CHECK(closing.gains == std::vector{8, 0});
  REQUIRE(closing.completed.size() == 1);
  CHECK(closing.after.feature_of(closing.completed[0]).tile_count() == 3);
  CHECK(closing.after.phase() == Phase::draw);
  CHECK_FALSE((closing.double_turn || closing.ends_game || closing.provisional));

  const Preview refused = preview(state, Move::place({0, -2}, Rotation::r0));
  CHECK(refused.refusal.code == RefusalCode::edge_mismatch);
  CHECK(refused.after == state);
  CHECK(refused.events.empty());
}

TEST_CASE("previews agree with playing on, and never draw") {
  std::set<std::string> seen;
  const Config double_turns{.expansions = {"lavender-fields"}};
  for (const Config& config : {all_modules(), six_modules(), double_turns})
    at_each_decision(config, 3, [&](const State& state, Move move) {
      const Preview outcome = preview(state, move);
      REQUIRE(outcome.after.draws() == state.draws());
      State played = state;
      REQUIRE_FALSE(played.apply(move));
      if (played.phase() == Phase::act) REQUIRE_FALSE(played.apply(Move::pass()));
      REQUIRE(outcome.after == played);
      if (outcome.provisional) {
        seen.insert("question");
        return;
      }
      for (Player player = 0; player < state.players(); ++player)
        REQUIRE(state.score(player) + outcome.gains[player] ==
                played.scores_before_final()[player]);
      REQUIRE(outcome.double_turn == (played.phase() == Phase::double_turn));
      if (outcome.double_turn) seen.insert("double turn");
      if (outcome.ends_game) seen.insert("end");
    });
  CHECK(seen == std::set<std::string>{"double turn", "end", "question"});
}

TEST_CASE("a preview stops at a compulsory action") {
  const Config config{.expansions = {"princess-and-dragon"},
                      .options = {{"princess-and-dragon.princess_action", "must"}}};
  int stops = 0;
  for (std::uint64_t seed = 1; stops == 0 && seed < 20; ++seed)
    at_each_decision(config, seed, [&](const State& state, Move move) {
      State played = state;
      REQUIRE_FALSE(played.apply(move));
      if (played.phase() != Phase::act || !played.check(Move::pass())) return;
      ++stops;
      const Preview outcome = preview(state, move);
      CHECK(outcome.provisional);
      CHECK(outcome.after == played);
    });
  CHECK(stops > 0);
}

TEST_CASE("a preview looks past the dragon's walk") {
  int scoring = 0;
  at_each_decision(six_modules(), 3, [&](const State& state, Move /*move*/) {
    if (state.phase() != Phase::place) return;
    for (const Move move : state.legal_moves()) {
      const Preview outcome = preview(state, move);
      if (!outcome.provisional) return;
      REQUIRE(outcome.after.scores() == state.scores());
      std::vector<int> owed(state.players());
      for (const SegmentId segment : outcome.completed) {
        const Valuation value = outcome.after.value_of(outcome.after.feature_of(segment));
        for (const Player owner : value.winners()) owed[owner] += value.points(owner);
      }
      // The fairy may add to it.
      for (Player player = 0; player < state.players(); ++player) {
        REQUIRE(
            (outcome.gains[player] == owed[player] || outcome.gains[player] == owed[player] + 3));
        scoring += static_cast<int>(owed[player] > 0);
      }
    }
  });
  CHECK(scoring > 0);
}

TEST_CASE("a projection itemises all that the end would add") {
  const Projection small = project(after(open_city));
  REQUIRE(small.items.size() == 1);
  CHECK(itemise(small.end.ruleset(), small.items[0]) == "city: 2 tiles x 1, 1 pennant x 1");

  std::set<std::string> sources;
  at_each_decision(all_modules(), 6, [&](const State& state, Move /*move*/) {
    const Projection projection = project(state);
    std::vector<int> sums = state.scores();
    for (const Event& item : projection.items) {
      if (item.kind != EventKind::scored) continue;
      sums[item.player] += item.amount;
      sources.insert(state.ruleset().sources()[item.source].name);
    }
    REQUIRE(sums == projection.end.scores());
  });
  CHECK(sources.contains("honey"));
}

TEST_CASE("equal rotations") {
  const auto rules = Ruleset::make();
  const auto equal = [&](const char* tile, Rotation rotation) {
    return equal_rotations(rules->tiles()[rules->tiles().find(tile)], rotation);
  };
  CHECK(equal("C", Rotation::r90).size() == 4);
  CHECK(equal("U", Rotation::r270) == std::vector{Rotation::r90, Rotation::r270});
  CHECK(equal("D", Rotation::r180) == std::vector{Rotation::r180});
}
