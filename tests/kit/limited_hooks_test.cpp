// Hooks that a module has limited to some tiles, pieces or happenings.
#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

// It notes the number of each tile for which its after_action() is called.
template <void (*Limit)(Setup&)>
struct Watcher final : Module {
  static constexpr std::string_view name = "watcher";
  static inline std::vector<int> seen;

  explicit Watcher(Setup& setup) {
    seen.clear();
    setup.set_order(Hook::after_action, 10);
    Limit(setup);
  }
  void after_action(Turn& turn) const override { seen.push_back(turn.tile().number()); }
};

// Before any watcher, and without a pause, it gives the player a monk on each new monastery.
struct Ordainer final : Module {
  static constexpr std::string_view name = "ordainer";

  explicit Ordainer(Setup& /*setup*/) {}
  void after_action(Turn& turn) const override {
    if (const auto monastery = turn.tile().segment_of(FeatureKind::monastery))
      turn.put_piece(turn.player(), PieceKind::follower, *monastery);
  }
};

template <void (*Limit)(Setup&)>
std::vector<int> tiles_watched(const std::string& turns) {
  played(turns, {.expansions = {"ordainer", "watcher"}},
         Catalog{}.with<Ordainer>().with<Watcher<Limit>>());
  return Watcher<Limit>::seen;
}

void with_follower(Setup& setup) { setup.only_with_piece(Hook::after_action, PieceKind::follower); }
void after_change(Setup& setup) { setup.only_after(Hook::after_action, Happening::change); }
void after_completion(Setup& setup) { setup.only_after(Hook::after_action, Happening::completion); }
void with_pennant_and_change(Setup& setup) {
  setup.only_for_tiles(Hook::after_action, Icon::pennant);
  after_change(setup);
}

// Player 0 puts a knight with tile 1, and gets him back with tile 3, which completes his city.
// Player 1 gets a monk with tile 4.
const std::string six_tiles = R"(
    {"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:N"},
    {"tile": "U", "at": [1, 0], "rotation": 90},
    {"tile": "E", "at": [0, -2], "rotation": 180},
    {"tile": "B", "at": [0, 1], "rotation": 0},
    {"tile": "U", "at": [2, 0], "rotation": 90},
    {"tile": "U", "at": [3, 0], "rotation": 90})";

TEST_CASE("a hook that is limited to some tiles is called for those alone") {
  std::vector<std::string> seen;
  played_with(
      {.declare = [](Setup& setup) { setup.only_for_tiles(Hook::on_placed, Icon::pennant); },
       .placed = [&](Turn& turn) { seen.push_back(turn.tile().type().name); }},
      R"({"tile": "B", "at": [0, 1], "rotation": 0}, {"tile": "F", "at": [0, -1], "rotation": 90},
         {"tile": "U", "at": [1, 0], "rotation": 90})");
  CHECK(seen == std::vector<std::string>{"F"});
  CHECK_THROWS_WITH(
      played_with(
          {.declare = [](Setup& setup) { setup.only_for_tiles(Hook::on_start, Icon::pennant); }},
          ""),
      mentions("on_start is not about the tile"));
}

TEST_CASE("a hook that needs a piece is called only while the player has one on the board") {
  CHECK(tiles_watched<with_follower>(six_tiles) == std::vector{1, 3, 4, 6});
}

TEST_CASE("a hook that waits for a change sees one that an earlier module of its step makes") {
  CHECK(tiles_watched<after_change>(six_tiles) == std::vector{1, 4});
}

TEST_CASE("a hook that waits for a completion is called only for a tile that completes a feature") {
  CHECK(tiles_watched<after_completion>(six_tiles) == std::vector{3});
}

TEST_CASE("a hook with several limits is called only if all of them hold") {
  CHECK(tiles_watched<with_pennant_and_change>(six_tiles) == std::vector{1});
}

TEST_CASE("an edit of the board counts as a change and as a completion") {
  const auto watched = [](const Catalog& watcher) {
    const auto lay_road = [](Turn& turn) {
      if (turn.tile().number() == 2) turn.overlay(turn.tile(), Side::east);
    };
    played(R"({"tile": "U", "at": [1, 0], "rotation": 90},
              {"tile": "B", "at": [0, 1], "rotation": 0})",
           {.expansions = {"scripted", "watcher"}},
           catalog_with({.declare = [](Setup& setup) { setup.allow_overlays(FeatureKind::road); },
                         .placed = lay_road},
                        watcher));
  };
  watched(Catalog{}.with<Watcher<after_change>>());
  CHECK(Watcher<after_change>::seen == std::vector{2});
  watched(Catalog{}.with<Watcher<after_completion>>());
  CHECK(Watcher<after_completion>::seen == std::vector{2});
}

TEST_CASE("a limit that makes no sense is refused") {
  const auto declaring = [](std::function<void(Setup&)> declare) {
    return played_with({.declare = std::move(declare)}, "");
  };
  CHECK_THROWS_WITH(
      declaring([](Setup& setup) { setup.only_with_piece(Hook::on_placed, PieceKind::none); }),
      mentions("was not declared"));
  CHECK_THROWS_WITH(
      declaring([](Setup& setup) { setup.only_after(Hook::on_turn_end, Happening::change); }),
      mentions("on_turn_end is not about the tile"));
}

}  // namespace
}  // namespace carcassonne::test
