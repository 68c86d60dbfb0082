// The mechanisms on which the large expansions stand, apart from any of them.
#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

constexpr auto own_marker = static_cast<MarkerKind>(0);

// Asks once after each action, and pays what the other module's answer left on the score track.
template <char Initial, int Order>
struct Asker final : Module {
  static constexpr std::array<char, 1> letters{Initial};
  static constexpr std::string_view name{letters.data(), 1};

  explicit Asker(Setup& setup)
      : question(setup.add_question({.name = Order < 0 ? "early" : "late"})) {
    setup.set_order(Hook::after_action, Order);
  }
  void after_action(Turn& turn) const override { turn.ask(0, question, turn.state().score(0)); }
  void offer_answers(const State& /*state*/, const Question& /*asked*/,
                     Offers& offers) const override {
    offers.add(Move::choose(question));
  }
  void on_choice(Turn& turn, const Question& asked, Move /*move*/) const override {
    turn.award(0, Order < 0 ? 1 : 10 * asked.about, road_points);
  }

  ChoiceKind question;
};

TEST_CASE("a step sees the answers of the steps before it, whatever the modules are called") {
  const std::string entry =
      R"({"tile": "U", "at": [1, 0], "rotation": 90, "early": true, "late": true})";
  for (const Catalog& catalog : {Catalog().with<Asker<'a', -1>>().with<Asker<'z', 1>>(),
                                 Catalog().with<Asker<'a', 1>>().with<Asker<'z', -1>>()})
    for (const Catalog& ordered : {catalog, catalog.reversed()})
      CHECK(played(entry, {.expansions = {"a", "z"}}, ordered).state().score(0) == 11);
}

TEST_CASE("markers pile up, are reported, and vanish at zero") {
  const Game game = played_with(
      {.declare = [](Setup& setup) { setup.add_marker({.name = "coin", .most = 2}); },
       .placed =
           [](Turn& turn) {
             turn.add_markers({.kind = own_marker, .on = turn.tile(), .owner = 1, .count = 2});
             turn.add_markers({.kind = own_marker, .count = 4});
             turn.add_markers({.kind = own_marker, .on = turn.tile(), .owner = 1});
             CHECK_THROWS_WITH(turn.add_markers({.kind = own_marker, .owner = 0}),
                               mentions("more piles"));
             CHECK_THROWS_WITH(turn.remove_markers({.kind = own_marker, .count = 5}),
                               mentions("than there are"));
             CHECK_THROWS_WITH(turn.add_markers({.kind = own_marker, .label = 1}),
                               mentions("label"));
             turn.remove_markers({.kind = own_marker, .count = 4});
           }},
      robber);
  REQUIRE(game.state().markers().size() == 1);
  CHECK(describe(game.state(), game.state().markers()[0]) == "3 x coin of player 2 at [1, 0]");
  CHECK(std::ranges::count(game.events(), EventKind::markers_changed, &Event::kind) == 4);
}

TEST_CASE("a loop over one kind of marker may remove its piles, and change other kinds") {
  constexpr auto later_marker = static_cast<MarkerKind>(1);
  std::vector<int> seen;
  const auto declare = [](Setup& setup) {
    for (const char* const name : {"coin", "gem"})
      setup.add_marker({.name = name, .most = 4, .label = ChoiceShape::number});
  };
  const auto exchange = [&](Turn& turn) {
    for (const int label : {1, 2, 3}) turn.add_markers({.kind = later_marker, .label = label});
    for (const Marker gem : turn.state().markers(later_marker)) {
      seen.push_back(gem.label);
      turn.add_markers({.kind = own_marker, .label = gem.label});
      if (gem.label != 2) turn.remove_markers(gem);
    }
  };
  const Game game = played_with({.declare = declare, .placed = exchange}, robber);
  CHECK(seen == std::vector{3, 2, 1});
  CHECK(game.state().marker_count(own_marker) == 3);
  CHECK(game.state().markers(later_marker).front().label == 2);
  CHECK(game.state().markers().size() == 4);
  CHECK(game.state().markers(MarkerKind::none).empty());
  CHECK(game.state().markers(static_cast<MarkerKind>(2)).empty());
}

TEST_CASE("a player's pieces of one kind are listed while they are on the board") {
  const Game game = played(robber + ", " + small_city);
  const State& state = game.state();
  REQUIRE(state.pieces(0, PieceKind::follower).size() == 1);
  CHECK(state.pieces(0, PieceKind::follower)[0].segment == spot(state, {1, 0}, "road:E"));
  CHECK(state.pieces(1, PieceKind::follower).empty());
  CHECK(state.pieces(0, PieceKind::none).empty());
  CHECK_THROWS_AS(state.pieces(2, PieceKind::follower), UsageError);
}

TEST_CASE("a bonus is added after the multipliers and divisors") {
  const auto adjust = [](Valuation& value) {
    value.add_bonus("gift", 1, 5);
    value.add("favour", 1, 2, PlayerSet::only(0));
    value.divide(4, "curse");
    CHECK(value.points() == 1 + 5);
  };
  CHECK(played_with({.adjust = adjust}, small_city).state().score(0) == 2 + 5);
}

TEST_CASE("an unfinished feature tells what it would pay once complete") {
  const Game game = played(R"({"tile": "B", "at": [0, 1], "rotation": 0},
                              {"tile": "F", "at": [0, -1], "rotation": 90})");
  const State& state = game.state();
  const Feature city = state.feature_of(spot(state, {0, 0}, "city:N"));
  CHECK(state.value_of(city).points() == 3);
  CHECK(state.value_if_complete(city).points() == 6);
  CHECK(state.value_if_complete(state.feature_of(spot(state, {0, 1}, "monastery"))).points() == 9);
}

// Links, parts and overlays roads at random after each tile, while the audit watches.
TEST_CASE("features stay right through any edits of the board") {
  Random random(5);
  std::array<int, 3> edits{};
  const auto edit = [&](Turn& turn) {
    const State& state = turn.state();
    const auto any_segment = [&] {
      return state.segment(static_cast<SegmentId>(random.below(state.segment_count())));
    };
    const Segment one = any_segment();
    const Segment other = any_segment();
    if (one.id() != other.id() && one.kind() == other.kind() &&
        one.kind() != FeatureKind::monastery)
      turn.link(one, other), ++edits[0];
    if (!state.links().empty() && random.below(4) == 0)
      turn.unlink(state.links()[0].second, state.links()[0].first), ++edits[1];
    for (const Side side : {Side::north, Side::east})
      if (state.can_overlay(one.tile(), side)) turn.overlay(one.tile(), side), ++edits[2];
    for (const Feature feature : state.completed_features()) {
      REQUIRE((feature.complete() && state.feature_of(feature.id()) == feature));
      REQUIRE(std::ranges::count(state.completed_features(), feature) == 1);
    }
  };
  const auto declare = [](Setup& setup) {
    setup.allow_links(72);
    setup.allow_overlays(FeatureKind::road);
  };
  const auto rules = Ruleset::make({.expansions = {"scripted"}},
                                   catalog_with({.declare = declare, .placed = edit}));
  for (int game = 0; game < 3; ++game)
    for (State state(rules); !state.over();) {
      state.apply_unchecked(state.random_move(random));
      if (state.phase() != Phase::act)
        REQUIRE_THAT(audit(state), Catch::Matchers::Equals(std::vector<std::string>()));
    }
  CHECK(std::ranges::min(edits) > 3);
}

TEST_CASE("the board cannot be edited outside a tile's turn") {
  CHECK_THROWS_WITH(
      played_with({.declare = [](Setup& setup) { setup.allow_links(1); },
                   .start = [](Turn& turn) { turn.link(SegmentId{2}, SegmentId{3}); }},
                  ""),
      mentions("edited the board before"));
}

TEST_CASE("a buried tile shortens the game by one draw, and may be any tile") {
  const Game game = played_with({.placed = [](Turn& turn) { turn.bury_tile(); }}, robber);
  State state = game.state();
  CHECK(state.tiles_left() == 69);
  CHECK(state.legal_moves().size() == 24);
  Random random(1);
  play_to_the_end(state, random);
  CHECK(state.draws() + state.tiles_buried() == 71);
  CHECK(state.tiles_buried() >= 34);
  CHECK(audit(state).empty());
}

TEST_CASE("after a tile from aside, chance draws from just the tiles that are left") {
  Random random(2);
  const auto bring_back = [&](Turn& turn) {
    const State& state = turn.state();
    for (const TileId tile : state.ruleset().tiles().ids()) {
      if (state.may_draw(tile) && random.below(40) == 0) turn.set_tile_aside(tile);
      if (state.copies_aside(tile) > 0 && state.next_tile() == TileId::none) {
        turn.play_tile_aside(tile);
        if (random.below(3) == 0) turn.bury_tile();
        return;
      }
    }
  };
  const auto rules =
      Ruleset::make({.expansions = {"scripted"}}, catalog_with({.placed = bring_back}));
  int from_aside = 0;
  for (int game = 0; game < 3; ++game) {
    State state(rules);
    while (!state.over()) {
      if (state.phase() == Phase::draw) {
        from_aside += static_cast<int>(state.next_tile() != TileId::none);
        std::vector<Move> drawn;
        for (int tried = 0; tried < 1500; ++tried)
          if (const Move draw = state.random_move(random); std::ranges::count(drawn, draw) == 0)
            drawn.push_back(draw);
        REQUIRE(std::ranges::is_permutation(drawn, state.legal_moves()));
      }
      state.apply_unchecked(state.random_move(random));
    }
    CHECK(state.draws() + state.tiles_buried() == 71);
  }
  CHECK(from_aside > 10);
}

}  // namespace
}  // namespace carcassonne::test
