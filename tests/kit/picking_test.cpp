// random_move() asks the modules about only a few moves, and must still agree with legal_moves().
#include <cmath>

#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

// Each count may stray by six standard deviations.
void check_even_picks(const State& state, int picks_a_move) {
  const std::vector<Move> moves = state.legal_moves();
  std::vector<int> counts(moves.size());
  Random random(7);
  for (int left = picks_a_move * static_cast<int>(moves.size()); left > 0; --left) {
    const auto found = std::ranges::find(moves, state.random_move(random));
    if (found == moves.end()) FAIL("picked a move that is not listed");
    ++counts[static_cast<std::size_t>(found - moves.begin())];
  }
  const auto [fewest, most] = std::ranges::minmax(counts);
  CHECK(std::max(picks_a_move - fewest, most - picks_a_move) < 6 * std::sqrt(picks_a_move));
}

State first_position(Script script, bool (*is_wanted)(const State&)) {
  State state(Ruleset::make({.expansions = {"scripted"}}, catalog_with(std::move(script))));
  for (Random random(1); !is_wanted(state);) state.apply_unchecked(state.random_move(random));
  return state;
}

struct EveryNth {
  bool allows(const State& /*state*/, Move move) const {
    ++asked;
    return index_of(move.segment()) % step == 0;
  }
  bool allows_follower(const State& /*state*/, Piece piece) const {
    return index_of(piece.segment) % step == 0;
  }

  int step;
  mutable int asked = 0;
};

TEST_CASE("segments that are offered on demand are listed, checked and picked evenly") {
  const EveryNth rule{GENERATE(2, 1000)};
  const int words = GENERATE(1, 10);  // ten are more than Offers can put off
  const auto declare = [](Setup& setup) {
    setup.add_question({.name = "point",
                        .shape = ChoiceShape::spot,
                        .words = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}});
  };
  const auto ask = [](Turn& turn) { turn.ask(turn.player(), own_choice); };
  const auto offer = [&](const State& /*state*/, Offers& offers) {
    for (int word = 0; word < words; ++word)
      offers.add_segments<&EveryNth::allows>(&rule,
                                             Move::choose(own_choice, SegmentId::none, word));
  };
  const State state =
      first_position({.declare = declare, .placed = ask, .answers = offer},
                     [](const State& now) { return now.tile_count() == 6 && now.has_question(); });

  const int segments = state.segment_count();
  const int allowed = words * ((segments + rule.step - 1) / rule.step);
  CHECK(std::ssize(state.legal_moves()) == allowed);
  for (int number = -1; number <= segments; ++number)
    CHECK(!state.check(Move::choose(own_choice, number)) ==
          (number >= 0 && number < segments && number % rule.step == 0));
  check_even_picks(state, 200);

  rule.asked = 0;
  CHECK_FALSE(state.check(Move::choose(own_choice, SegmentId{})));
  CHECK((rule.asked == 1) == (words == 1));
}

TEST_CASE("a question is dropped if none of its segments is allowed") {
  struct Nowhere {
    bool allows(const State& /*state*/, Move /*move*/) const { return anywhere; }
    bool anywhere = false;
  };
  const Nowhere rule;
  const Script script{
      .declare =
          [](Setup& setup) { setup.add_question({.name = "point", .shape = ChoiceShape::spot}); },
      .placed = [](Turn& turn) { turn.ask(turn.player(), own_choice); },
      .answers =
          [&](const State& /*state*/, Offers& offers) {
            offers.add_segments<&Nowhere::allows>(&rule, Move::choose(own_choice));
          }};
  CHECK(first_position(script, [](const State& now) { return now.tile_count() == 2; }).phase() ==
        Phase::act);
}

TEST_CASE("equal followers that are offered on demand are one move") {
  const EveryNth rule{2};
  const auto declare = [](Setup& setup) {
    setup.add_piece({.name = "giant"});
    setup.add_action({.name = "greet", .shape = ChoiceShape::spot});
  };
  static constexpr auto giant = static_cast<PieceKind>(1);
  const auto put = [](Turn& turn) {
    for (const int segment : {0, 1, 0, 0, 2})
      turn.put_piece(0, PieceKind::follower, static_cast<SegmentId>(segment));
    turn.put_piece(0, giant, SegmentId{2});
    turn.put_piece(1, PieceKind::follower, SegmentId{2});
  };
  const auto offer = [&](const State& /*state*/, Offers& offers) {
    offers.add_followers<&EveryNth::allows_follower>(&rule, own_choice, 0);
  };
  const State state = first_position({.declare = declare, .start = put, .actions = offer},
                                     [](const State& now) { return now.phase() == Phase::act; });

  std::vector<Move> greetings = state.legal_moves();
  std::erase_if(greetings, [](Move move) { return move.choice() != own_choice; });
  CHECK(greetings ==
        std::vector{Move::choose(own_choice, SegmentId{0}),
                    Move::choose(own_choice, Piece{SegmentId{2}, PieceKind::follower, 0}),
                    Move::choose(own_choice, Piece{SegmentId{2}, giant, 0})});
  for (const Move move : greetings) CHECK_FALSE(state.check(move));
  CHECK(state.check(Move::choose(own_choice, SegmentId{1})));
  check_even_picks(state, 400);
}

TEST_CASE("a question that is said to have an answer is put without a look at the offers") {
  const bool keeps_its_word = GENERATE(true, false);
  int looks = 0;
  const auto offer = [&](const State& /*state*/, Offers& offers) {
    ++looks;
    offers.add_if(keeps_its_word, Move::choose(own_choice));
  };
  const auto ask = [](Turn& turn) { turn.ask(0, own_choice, /*about=*/0, /*has_answer=*/true); };
  const State state =
      first_position({.declare = [](Setup& setup) { setup.add_question({.name = "sure"}); },
                      .placed = ask,
                      .answers = offer},
                     [](const State& now) { return now.tile_count() == 2; });
  CHECK(state.has_question());
  CHECK(looks == 0);
  Random random(1);
  if (keeps_its_word) {
    CHECK(state.random_move(random) == Move::choose(own_choice));
  } else {
    CHECK_THROWS_AS(state.random_move(random), ModuleError);
    CHECK_THROWS_WITH(state.legal_moves(), mentions("has_answer"));
  }
}

TEST_CASE("the puts of many kinds of piece are picked evenly") {
  Game game({.expansions = testing::compatible_expansions()}, 5);
  for (int checked = 0; checked < 4; play_randomly(game, 1, game.state().tile_count())) {
    if (game.state().phase() != Phase::act || game.state().tile_count() % 4 != 0) continue;
    check_even_picks(game.state(), 60);
    ++checked;
  }
}

// It allows a tile on most cells, and a piece on every second segment.
struct Fussy final : Module {
  static constexpr std::string_view name = "fussy";

  explicit Fussy(Setup& /*setup*/) {}
  Objection object_to_placement(const State& /*state*/, const Placement& placement) const override {
    return (placement.at.x + placement.at.y) % 3 == 2 ? "not on that diagonal" : no_objection;
  }
  Objection object_to_piece(const State& /*state*/, Piece piece) const override {
    return index_of(piece.segment) % 2 == 0 ? "not on that segment" : no_objection;
  }
};

TEST_CASE("what a module objects to is never counted or picked, and the rest is picked evenly") {
  State state(Ruleset::make({.expansions = {"fussy"}}, Catalog{}.with<Fussy>()));
  for (Random random(1); state.tile_count() < 15;
       state.apply_unchecked(state.random_move(random))) {
    if (state.waits_for_chance()) continue;
    const std::vector<Move> moves = state.legal_moves();
    for (const Move move : moves) CHECK_FALSE(state.check(move));
    CHECK(state.placement_count() == std::ranges::count(moves, MoveKind::place, &Move::kind));
    check_even_picks(state, 100);
  }
}

TEST_CASE("the kinds of follower in hand follow the supply") {
  Game game({.expansions = testing::compatible_expansions()}, 5);
  const State& state = game.state();
  for (; !game.over(); play_randomly(game, 20)) {
    std::vector<PieceKind> expected;
    for (const PieceKind kind : game.ruleset().follower_kinds())
      if (state.supply(1, kind) > 0) expected.push_back(kind);
    REQUIRE(std::ranges::equal(state.followers_in_hand(1), expected));
  }
}

}  // namespace
}  // namespace carcassonne::test
