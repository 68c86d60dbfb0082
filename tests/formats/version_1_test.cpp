// The files in version-1/ are promises. Never rewrite them: every release must open them as they
// are.
#include <carcassonne/play/replay.hpp>
#include <carcassonne/support/files.hpp>

#include "support/catch.hpp"
#include "support/text.hpp"

using namespace carcassonne;

namespace {

std::string stored(const std::string& name) {
  return SOURCE_DIR "/tests/formats/version-1/" + name;
}

std::vector<int> final_scores(State state) {
  state.finish();
  return state.scores();
}

// What the players do has no bearing on the draws.
std::string next_draws(Game game, std::size_t count) {
  const std::size_t first = to_record(game).turns.size();
  while (game.state().draws() < static_cast<int>(first + count))
    REQUIRE_FALSE(game.apply(game.legal_moves().front()));
  const Record record = to_record(game);
  std::vector<std::string> tiles(count);
  for (std::size_t draw = 0; draw < count; ++draw) tiles[draw] = record.turns.at(first + draw).tile;
  return join(tiles, " ");
}

}  // namespace

TEST_CASE("a version 1 save with six modules opens in the middle of the dragon's walk") {
  const Game game = load_game(stored("six-modules.json"));
  const State& state = game.state();
  CHECK(game.ruleset().config().expansions.size() == 6);
  CHECK(game.ruleset().farm_scoring() == FarmScoring::second_edition);
  REQUIRE(state.phase() == Phase::answer);
  CHECK(game.ruleset().choices()[state.question().choice].name == "dragon");
  CHECK(state.decider() == 2);
  CHECK(state.tiles_left() == 109);
  CHECK(state.pieces().size() == 21);
  CHECK(state.scores() == std::vector{3, 1, 8});
  CHECK(final_scores(state) == std::vector{14, 14, 11});
  CHECK(next_draws(game, 12) == "TB02 IC16g N TB22 PD25 R W G D X TB17 PD02");
}

TEST_CASE("a version 1 save holds its own tiles") {
  const Game game = load_game(stored("own-tiles.json"));
  TileSet own = load_tile_set(stored("tile-set.json"));
  for (TileSet::Tile& tile : own.tiles)
    for (TileSet::Segment& segment : tile.segments)
      segment.borders_nothing = segment.feature == "field" && segment.borders.empty();
  CHECK(game.ruleset().config().tile_sets == std::vector{own});
  CHECK(game.state().phase() == Phase::act);
  CHECK(final_scores(game.state()) == std::vector{6, 3});
  CHECK(next_draws(game, 12) == "H LV09 D V LV02 V P U U LV11 LV10 U");
}

TEST_CASE("a save from before two dragon tiles had gardens goes on with the same draws") {
  const Game game = load_game(stored("abbot-and-dragon.json"));
  CHECK(final_scores(game.state()) == std::vector{8, 5});
  CHECK(next_draws(game, 24) ==
        "J P U H P PD17 PD21 H B T PD24 K U PD27 U D S PD09 Eg O PD11 PD28 PD08 PD05");
}

TEST_CASE("a version 1 seed gives the draws that it gave") {
  const std::string path =
      stored(GENERATE("six-modules.json", "own-tiles.json", "abbot-and-dragon.json"));
  const Game loaded = load_game(path);
  Game again(loaded.ruleset().config(), loaded.deck().seed().value());
  for (const Move move : loaded.moves())
    if (!move.is_chance()) REQUIRE_FALSE(again.apply(move));
  CHECK(to_record(again).turns == parse_record(read_file(path)).turns);
}

TEST_CASE("each key of a version 1 tile set keeps its meaning") {
  const auto rules = Ruleset::make({.tile_sets = {load_tile_set(stored("tile-set.json"))}});
  const auto tile = [&](std::string_view id) { return rules->tiles().find(id); };
  CHECK(rules->start_layout().front().tile == tile("O1"));
  CHECK(tile("O3") == TileId::none);
  CHECK_FALSE(rules->features()[rules->features().find("wall")].takes_followers);

  State state(rules);
  CHECK(state.copies_left(tile("O1")) == 3);
  CHECK(state.copies_left(tile("B")) == 3);
  CHECK_FALSE(state.may_draw(tile("B")));

  const Record record{
      .config = rules->config(),
      .turns = {{"O1", false, Position{1, 0}, Rotation::r0, "follower", "orchard"}}};
  CHECK(final_scores(to_game(record).state()) == std::vector{2, 0});  // two apples, unfinished
}
