#include <carcassonne/analysis.hpp>
#include <carcassonne/testing.hpp>

#include <ctime>

#include "bots/search/lookahead.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace carcassonne;

namespace {

void play(Game& game, Bot& bot, int tiles, std::uint64_t seed = 1) {
  Random random(seed);
  while (!game.over() && game.state().draws() <= tiles)
    REQUIRE_FALSE(game.apply(bot.choose(game.state(), random)));
}

// A random game, as far as the placing of the tile after `tiles`.
Game opening(int tiles, const Config& config = {}, std::uint64_t seed = 1) {
  Game game(config, seed);
  play(game, *make_bot("random"), tiles, seed);
  return game;
}

Game dealt(const std::vector<std::string>& order) {
  const auto ruleset = Ruleset::make();
  return {ruleset, Deck::named(*ruleset, order, 1)};
}

int final_margin(State state, const std::vector<Move>& moves) {
  const Player player = state.decider();
  for (const Move move : moves) REQUIRE_FALSE(state.apply(move));
  REQUIRE(state.over());
  return state.score(player) - state.score(1 - player);
}

const Move cap_the_start = Move::place({0, -1}, Rotation::r180);

}  // namespace

TEST_CASE("search limits are read from text") {
  CHECK(parse_search_limits("500").playouts == 500);
  CHECK(parse_search_limits("500").milliseconds == 0);
  CHECK(parse_search_limits("100MS").milliseconds == 100);
  CHECK(parse_search_limits("2s:4").milliseconds == 2000);
  CHECK(parse_search_limits("2s:4").threads == 4);
}

TEST_CASE("a bad name is refused with its cause") {
  CHECK_THROWS_WITH(make_bot("gredy"), mentions("\"greedy\""));
  CHECK_THROWS_WITH(make_bot("mcts"), mentions("mcts:100ms"));
  for (const std::string name : {"mcts:", "mcts:0", "mcts:-5", "mcts:1.5s", "mcts:ms", "mcts:5min",
                                 "mcts:99999999999", "mcts:9999999s"})
    CHECK_THROWS_WITH(make_bot(name), mentions(name + "\": expected playouts or a time"));
  for (const char* name : {"mcts:5:", "mcts:5:0", "mcts:5:257"})
    CHECK_THROWS_WITH(make_bot(name), mentions("1 to 256 threads"));
  CHECK_THROWS_WITH(make_search_bot({.playouts = -1}), mentions("negative"));
}

TEST_CASE("the analysis counts the tiles that would close a city") {
  const State state(Ruleset::make());
  bots::BoardAnalysis analysis;
  analysis.start_from(state);
  analysis.look_at(state);
  const bots::FeatureOutlook& city =
      analysis.outlooks()[analysis.number_of(state, state.tile(0).segment_on(Side::north))];
  // D has 3 copies left, E 5, H 3, I 2, and J, K and L 3 each.
  CHECK(std::lround(city.next_closes * 71) == 22);
  CHECK(city.holes == 1);
  CHECK(city.worth_complete == 2);
}

TEST_CASE("a hole is under threat only from a cell beside it where a tile can be laid") {
  Game game = dealt({"U"});
  bots::BoardAnalysis analysis;
  analysis.start_from(game.state());
  const auto threat_to_city = [&] {
    const State& state = game.state();
    analysis.look_at(state);
    return analysis.outlooks()[analysis.number_of(state, state.tile(0).segment_on(Side::north))]
        .threat.to_share;
  };
  CHECK(threat_to_city() == 0);
  REQUIRE_FALSE(game.apply(Move::place({1, 0}, Rotation::r90)));
  const float followed = threat_to_city();
  CHECK(followed > 0);
  analysis.start_from(game.state());
  CHECK(threat_to_city() == followed);
}

TEST_CASE("an analysis that follows the tiles finds the frontier") {
  const State state = opening(40).state();
  std::vector<bots::FrontierCell> holes;
  for (const Tile tile : state.tiles()) bots::refresh_around(state, tile, holes);
  std::vector<Position> cells;
  for (const bots::FrontierCell& hole : holes) {
    cells.push_back(hole.at);
    for (const Side side : all_sides) {
      const auto neighbour = state.tile_at(hole.at.toward(side));
      REQUIRE(hole.has_tile_on(index_of(side)) == neighbour.has_value());
      if (neighbour)
        CHECK(hole.facing[index_of(side)][1] == neighbour->segment_on(opposite(side)).id());
    }
  }
  const std::vector<Position> frontier = state.frontier();
  CHECK(std::is_permutation(cells.begin(), cells.end(), frontier.begin(), frontier.end()));
}

TEST_CASE("the bots take four free points") {
  Game game = dealt({"E"});
  play(game, *make_bot(GENERATE("greedy", "mcts:40", "mcts:1ms")), 1);
  CHECK(game.state().scores() == std::vector{4, 0});
}

TEST_CASE("greedy beats random by far, from either seat") {
  const Player seat = GENERATE(0, 1);
  Game game({.expansions = {"lavender-fields"}}, 3);
  const std::array bots{make_bot("random"), make_bot("greedy")};
  Random random(1);
  while (!game.over())
    REQUIRE_FALSE(
        game.apply(bots[game.state().decider() == seat ? 1 : 0]->choose(game.state(), random)));
  CHECK(game.state().score(seat) > game.state().score(1 - seat) + 50);
}

TEST_CASE("one bot plays legally with every module and any number of players") {
  const auto bot = make_bot(GENERATE("greedy", "mcts:5"));
  for (const int players : {1, 3, 6}) {
    // Playouts are as long as the game, so only one game has every module.
    Config config{.players = players, .expansions = testing::compatible_expansions()};
    if (players != 3) config.expansions = test::first_six;
    Game game = opening(20, config, players);
    play(game, *bot, 23);
    CHECK(game.state().draws() > 23);
  }
}

TEST_CASE("a bot draws at random, and has no move once the game is over") {
  const auto bot = make_bot(GENERATE("random", "greedy", "mcts:5"));
  State state(Ruleset::make());
  Random random(1);
  CHECK(bot->choose(state, random).kind() == MoveKind::draw);
  CHECK_THROWS_WITH(best_plays(state, 1), mentions("waits for a draw"));
  state.finish();
  CHECK_THROWS_WITH(bot->choose(state, random), mentions("the game is over"));
  CHECK_THROWS_WITH(best_plays(state, 1), mentions("the game is over"));
}

TEST_CASE("a count of playouts gives one result on any number of threads") {
  const State state = opening(10).state();
  const auto alone = best_plays(state, 3, {.playouts = 60}, 7);
  const auto together = best_plays(state, 3, {.playouts = 60, .threads = 3}, 7);
  REQUIRE(alone.size() == 3);
  for (std::size_t i = 0; i < alone.size(); ++i) {
    CHECK(together.at(i).moves == alone[i].moves);
    CHECK(together.at(i).margin == alone[i].margin);
  }
  CHECK(best_plays(state, 3, {.playouts = 60}, 8).front().margin != alone.front().margin);
}

TEST_CASE("a search that would take days ends when it is stopped") {
  const State state = opening(5).state();
  int asked = 0;
  const auto bot =
      make_bot(GENERATE("mcts:2000000000", "mcts:900000s:2"), [&asked] { return ++asked > 1; });
  Random random(1);
  CHECK_FALSE(state.check(bot->choose(state, random)));
  CHECK(asked > 1);
}

TEST_CASE("the margins of the last tile are exact, and every play is rated") {
  const State state = opening(70).state();
  std::vector<int> margins;
  for (const Move placement : state.legal_moves()) {
    State placed = state;
    placed.apply_unchecked(placement);
    for (const Move action : placed.legal_moves())
      margins.push_back(final_margin(state, {placement, action}));
  }
  std::sort(margins.rbegin(), margins.rend());
  REQUIRE(margins.front() > margins.back());

  const auto plays = best_plays(state, 10'000, {.playouts = 500});
  REQUIRE(plays.size() == margins.size());
  for (std::size_t i = 0; i < plays.size(); ++i) {
    CHECK(plays[i].margin == margins[i]);
    CHECK(final_margin(state, plays[i].moves) == margins[i]);
  }
}

TEST_CASE("a review finds the play that threw points away, whatever tiles were to come") {
  const auto review = [](const std::string& later_tile) {
    Game game = dealt({"E", "B", later_tile});
    REQUIRE_FALSE(game.apply(cap_the_start));
    REQUIRE_FALSE(game.apply(Move::pass()));
    play(game, *make_bot("greedy"), 2);
    REQUIRE_FALSE(game.apply(game.legal_moves().front()));
    return review_game(game, {.playouts = 40});
  };
  const std::vector<ReviewedPlay> plays = review("U");
  REQUIRE(plays.size() == 2);
  CHECK(plays[0].turn == 1);
  CHECK(plays[0].player == 0);
  CHECK(plays[0].first_move == 1);
  CHECK(plays[0].played.moves == std::vector{cap_the_start, Move::pass()});
  CHECK(plays[0].best.moves.front() == cap_the_start);
  CHECK(std::abs(plays[0].loss() - 4) < plays[0].error);
  CHECK(plays[0].is_mistake());
  CHECK(plays[0].leads.at(0) == plays[0].played.margin);
  CHECK(std::abs(plays[0].leads.at(1) + plays[0].played.margin) < 0.001);
  CHECK(plays[1].loss() >= 0);
  CHECK(review("V")[1].best.margin == plays[1].best.margin);
}

TEST_CASE("a loss has a smaller error with more playouts, and none on the last tile") {
  const auto error_with = [](int playouts) {
    Game game = dealt({"E"});
    REQUIRE_FALSE(game.apply(cap_the_start));
    REQUIRE_FALSE(game.apply(Move::pass()));
    return review_game(game, {.playouts = playouts}).at(0);
  };
  CHECK(error_with(80).error < error_with(8).error / 2);
  CHECK(error_with(0).loss() > 3);
  CHECK_FALSE(error_with(0).is_mistake());

  Game game = opening(70);
  const State before = game.state();
  const RatedPlay worst = best_plays(before, 10'000).back();
  for (const Move move : worst.moves) REQUIRE_FALSE(game.apply(move));
  Review review(game);
  review.skip_to(review.size() - 1);
  const ReviewedPlay last = review.next().value();
  CHECK(last.loss() == final_margin(before, last.best.moves) - final_margin(before, worst.moves));
  CHECK(last.error == 0);
  CHECK(last.is_mistake());
  CHECK_FALSE(review.next());
}

TEST_CASE("a review keeps to its budget, and leaves out plays only if that is too short") {
  const Game game = opening(40, {.expansions = test::first_six});
  const auto left_out = [&](int playouts, std::chrono::milliseconds budget) {
    Review review(game, {.playouts = playouts}, budget);
    std::size_t plays = 0;
    while (review.next()) ++plays;
    CHECK(review.position() == review.size());
    CHECK(plays > 0);
    return review.size() - plays;
  };
  CHECK(left_out(0, std::chrono::hours(1)) == 0);
  // Without the budget, these playouts would take days.
  CHECK(left_out(100'000'000, std::chrono::milliseconds(1)) > 0);
  CHECK_THROWS_WITH(Review(game, {}, std::chrono::seconds(-1)), mentions("negative"));
}

TEST_CASE("once the time is up, a few moves are evaluated in place of all") {
  const State state = opening(120, {.expansions = test::first_six}).state();
  bots::Lookahead lookahead(state);
  const std::vector<bots::Candidate> few = lookahead.candidates(state, {bots::Clock::now()});
  REQUIRE(state.placement_count() > 10);
  CHECK(few.size() <= 2);
  CHECK_FALSE(state.check(few.at(0).move));
  CHECK(std::ssize(lookahead.candidates(state)) >= state.placement_count());
}

TEST_CASE("the easier the level, the more often it overlooks four free points") {
  Game game = dealt({"E"});
  REQUIRE_FALSE(game.apply(cap_the_start));
  std::vector<int> passes;
  for (const std::string_view level : bot_levels) {
    const auto bot = make_bot(level);
    Random random(1);
    int& count = passes.emplace_back();
    for (int i = 0; i < 200; ++i)
      count += bot->choose(game.state(), random) == Move::pass() ? 1 : 0;
  }
  CHECK(passes[0] > passes[1]);
  CHECK(passes[1] > 0);
  CHECK(passes[2] == 0);
}

TEST_CASE("with three players, points taken from the leader count more than from the last") {
  const State state = opening(60, {.players = 3}).state();
  const bots::WinChance chance(state);
  const auto lead_with = [&](const bots::ByPlayer& points) {
    return chance.lead(bots::margins_of(points, 3), 0);
  };
  CHECK(lead_with({50, 55 - 4, 10}) > lead_with({50, 55, 10 - 10}) + 3);
  CHECK(std::abs(lead_with({50, 43, 43}) - 7) < 0.01);
}

TEST_CASE("a stopped review keeps no half-searched play") {
  CHECK(review_game(opening(5), {.stop = [] { return true; }}).empty());
}

TEST_CASE("a search with no playouts agrees with greedy") {
  Game game({}, 1);
  const auto bot = make_bot("greedy");
  Random random(1);
  const std::vector<RatedPlay> plays = best_plays(game.state(), 3, {.playouts = 0});
  const Move move = bot->choose(game.state(), random);
  CHECK(move == plays.front().moves.front());
}
