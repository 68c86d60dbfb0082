#include "cli/terminal/board_text.hpp"
#include <carcassonne/testing.hpp>

#include <carcassonne/play/replay.hpp>

#include <algorithm>
#include <set>
#include <sstream>

#include "cli/play/move_menu.hpp"
#include "cli/terminal/legend.hpp"
#include "cli/terminal/tile_sketch.hpp"
#include "support/catch.hpp"
#include "support/showcase.hpp"

using namespace carcassonne;
using cli::TileSketch;

namespace {

const Ruleset& all_expansions() {
  static const auto rules = Ruleset::make({.expansions = testing::compatible_expansions()});
  return *rules;
}

std::string text_of(const TileSketch& sketch, int width) {
  std::string text;
  for (int row = 0; row < TileSketch::height; ++row) {
    text += row == 0 ? "" : " ";
    for (int column = 0; column < width; ++column) text += sketch.at(row, column).glyph;
  }
  return text;
}

std::string sketch_of(std::string_view name, Rotation rotation = Rotation::r0, int width = 7) {
  const Ruleset& rules = all_expansions();
  return text_of({rules, rules.tiles()[rules.tiles().find(name)], rotation, width, 0}, width);
}

}  // namespace

TEST_CASE("a sketch shows what is joined and what is apart") {
  CHECK(sketch_of("D") == "·█████· ─────── ·······");
  CHECK(sketch_of("D", Rotation::r0, 5) == "·███· ───── ·····");
  CHECK(sketch_of("V", Rotation::r90) == "···│··· ───╯··· ·······");
  CHECK(sketch_of("W") == "······· ───■─── ···│···");
  CHECK(sketch_of("N") == "██████· ███···· ▀······");
  CHECK(sketch_of("I") == "▄▀████· ██····· ▀······");
  CHECK(sketch_of("RV03") == "···║··· ···║··· ···║···");
  CHECK(sketch_of("HS01") == "·█████· ···┆··· ···┆···");
  CHECK(sketch_of("IC05") == "···│··· ───╲─── ···│···");
}

TEST_CASE("a piece is drawn on its own segment, on every tile in every rotation") {
  const Ruleset& rules = all_expansions();
  const int width = GENERATE(5, 7);
  for (const TileType& type : rules.tiles())
    for (const Rotation rotation : all_rotations) {
      const TileSketch bare(rules, type, rotation, width, 0);
      for (int segment = 0; segment < std::ssize(type.segments); ++segment) {
        if (type.segments[segment].ports == 0) continue;
        TileSketch marked = bare;
        marked.mark(segment, "0", {});
        std::vector<int> covered;
        for (int cell = 0; cell < TileSketch::height * width; ++cell)
          if (marked.at(cell / width, cell % width).marked)
            covered.push_back(bare.at(cell / width, cell % width).segment);
        INFO(type.name << " turned by " << degrees(rotation));
        CHECK(covered == std::vector{segment});
      }
    }
}

TEST_CASE("a board fits any screen, and loses no piece in doing so") {
  Game game({.players = 1}, 5);
  Random random(1);
  while (!game.over()) REQUIRE(!game.apply(game.state().random_move(random)));
  const int width = GENERATE(40, 80, 200);
  std::istringstream lines(cli::board_text(game.state(), {.width = width}));
  std::ptrdiff_t pieces = 0;
  for (std::string line; std::getline(lines, line);) {
    CHECK(std::ranges::count_if(line, [](char byte) { return (byte & 0xc0) != 0x80; }) <= width);
    const bool has_words = line.find_first_of("\\aeiou") != std::string::npos;
    if (line.size() > 5 && !has_words) pieces += std::count(line.begin() + 5, line.end(), '1');
  }
  CHECK(pieces == std::ssize(game.state().pieces()));
  CHECK(pieces > 0);
}

TEST_CASE("every thing has a letter of its own, with all expansions in play") {
  const Ruleset& rules = all_expansions();
  cli::Legend legend(rules);
  std::set<std::string> letters{"?"};
  const auto use_all = [&](const auto& table) {
    for (const auto id : table.ids())
      if (!legend.use(id).empty()) CHECK(letters.insert(legend.use(id)).second);
  };
  use_all(rules.features());
  use_all(rules.icons());
  use_all(rules.pieces());
  use_all(rules.figures());
  use_all(rules.markers());
}

TEST_CASE("what a module shows is drawn or told") {
  const std::string text = cli::board_text(test::showcase_at_bid(6), {});
  for (const char* const part :
       {"G green", "C coin", "3 x coin at [0, 0]",
        "1 x flag (down) of player 2 on road:E at [0, 0]", "road:E at [0, 0] to road:W at [0, 0]",
        "2 x guest of player 6 on green at [0, 0]"})
    CHECK_THAT(text, mentions(part));
}

TEST_CASE("an overlay crosses the loose ends in its tile's sketch") {
  const State state = test::showcase_at_bid(2);
  CHECK(text_of({state.ruleset(), state.tile(0).type(), Rotation::r0, 7, 0}, 7) ==
        "···┃··· ──○┃○── ···┃···");
}

TEST_CASE("a number is typed as itself, and tiles on offer are drawn") {
  State state = test::showcase_at_bid(2);
  const cli::MoveMenu bids(state);
  CHECK(bids.text({}) == "Bid\nType the number itself (5 to 40) or \"pass\".\n");
  CHECK(bids.read("pass") == Move::pass());
  CHECK(state.check(bids.read("1").value()));
  REQUIRE(!state.apply(bids.read("7").value()));
  CHECK(state.markers().back().label == 7);

  const cli::MoveMenu tiles(state);
  CHECK_THAT(tiles.text({}), mentions("···│···   ·█████·"));
  REQUIRE(!state.apply(tiles.read("2").value()));
  CHECK_THAT(cli::board_text(state, {}), mentions("1 x ware (E)") && mentions("·█████·"));
}
