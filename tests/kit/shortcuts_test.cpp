// What a State keeps in order to save a search must be what the search would find.
#include <set>

#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

// Calls check(state) every few moves of a game with every module, and at its end.
template <class Check>
void through_a_mixed_game(Check check) {
  const auto seed = GENERATE(1U, 2U);
  Game game({.players = 3, .expansions = testing::compatible_expansions()}, seed);
  while (!game.over()) {
    play_randomly(game, 90, seed);
    check(game.state());
  }
}

template <class Pieces, class Test>
bool are_just(const Pieces& found, const State& state, Test test) {
  std::vector<Piece> expected;
  std::ranges::copy_if(state.pieces(), std::back_inserter(expected), test);
  return std::ranges::is_permutation(std::vector<Piece>(found.begin(), found.end()), expected);
}

TEST_CASE("the pieces of a tile, a segment and a player are those that a search finds") {
  through_a_mixed_game([](const State& state) {
    for (const Tile tile : state.tiles())
      REQUIRE(are_just(tile.pieces(), state,
                       [&](Piece piece) { return state.segment(piece.segment).tile() == tile; }));
    for (const Piece one : state.pieces())
      REQUIRE(are_just(state.segment(one.segment).pieces(), state,
                       [&](Piece piece) { return piece.segment == one.segment; }));
    for (Player player = 0; player < state.players(); ++player)
      REQUIRE(are_just(state.followers(player), state, [&](Piece piece) {
        return piece.owner == player && state.is_follower(piece);
      }));
  });
}

TEST_CASE("a feature's tiles and icons are those of its segments") {
  through_a_mixed_game([](const State& state) {
    for (const Feature feature : state.features()) {
      std::set<int> tiles;
      std::multiset<Icon> icons;
      for (const Segment segment : feature.segments()) {
        tiles.insert(segment.tile().number());
        icons.insert(segment.type().icons.list().begin(), segment.type().icons.list().end());
      }
      std::multiset<int> visited;
      feature.for_each_tile([&](Tile tile) { visited.insert(tile.number()); });
      const bool agrees =
          std::ranges::equal(visited, tiles) &&
          feature.reaches(state.last_tile()) == tiles.contains(state.last_tile().number()) &&
          std::ranges::all_of(icons, [&](Icon icon) {
            return std::cmp_equal(feature.count(icon), icons.count(icon));
          });
      REQUIRE(agrees);
    }
  });
}

TEST_CASE("a tile stands in for its own missing neighbours") {
  const Game game = played(robber);
  const Tile start = game.state().tile(0);
  CHECK(start.neighbour_or_self(Side::east) == game.state().tile(1));
  CHECK(game.state().tile(1).neighbour_or_self(Side::west) == start);
  CHECK(start.neighbour_or_self(Side::north) == start);
}

TEST_CASE("a list holds the segments that pass its test") {
  SegmentList list{};
  const auto declare = [&list](Setup& setup) {
    list = setup.list_segments([](const TileType& tile, const SegmentType& segment) {
      return segment.kind == FeatureKind::road && !tile.has(FeatureKind::city);
    });
  };
  const Game game = played_with({.declare = declare}, robber + ", " + small_city);
  std::vector<SegmentId> listed;
  for (const Segment segment : game.state().segments(list)) listed.push_back(segment);
  CHECK(listed == std::vector{spot(game.state(), {1, 0}, "road:E")});
}

}  // namespace
}  // namespace carcassonne::test
