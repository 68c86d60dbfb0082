#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/replay.hpp>
#include <carcassonne/simulation.hpp>
#include <carcassonne/support/files.hpp>

#include <algorithm>
#include <cmath>
#include <thread>

#include "support/catch.hpp"

using namespace carcassonne;

namespace {

Simulation random_games(std::uint64_t first, std::uint64_t count, int threads = 1) {
  return {.bots = {"random", "random"}, .seeds = {first, count}, .threads = threads};
}

// The fault shows in some games only.
struct Faulty final : Module {
  static constexpr std::string_view name = "faulty";
  void on_final_scoring(Turn& turn) const override {
    if (turn.state().score(0) > 12) throw Error("too many points");
  }
};

}  // namespace

TEST_CASE("a simulated game is the Game of its seed, and the tally counts it under the right bot") {
  const auto rules = Ruleset::make({.players = 3, .expansions = {"lavender-fields"}});
  const Source honey = rules->sources().find("honey");
  std::vector<std::int64_t> scores(3), wins(3), honey_points(3);
  std::int64_t double_turns = 0;
  std::int64_t decided_by_honey = 0;
  for (std::uint64_t seed = 10; seed < 40; ++seed) {
    Game game(rules, Deck(seed));
    Random random(seed, Deck::first_free_stream + seed % 3);
    while (!game.over()) REQUIRE(!game.apply(game.state().random_move(random)));
    const State& end = game.state();
    std::vector<int> without_honey = end.scores();
    for (Player seat = 0; seat < 3; ++seat) {
      const std::size_t bot = (seed + seat) % 3;
      scores[bot] += end.score(seat);
      wins[bot] += static_cast<int>(end.winners() == PlayerSet::only(seat));
      honey_points[bot] += end.points_from(honey, seat);
      without_honey[seat] -= end.points_from(honey, seat);
    }
    bool other_winners = false;
    for (Player seat = 0; seat < 3; ++seat)
      other_winners |=
          (without_honey[seat] == std::ranges::max(without_honey)) != end.winners().contains(seat);
    decided_by_honey += static_cast<int>(other_winners);
    double_turns += std::ranges::count(game.events(), EventKind::double_turn_taken, &Event::kind);
  }

  const Tally tally =
      simulate(rules, {.bots = {"random", "random", "random"}, .seeds = {10, 30}}).tally;
  for (std::size_t bot = 0; bot < 3; ++bot) {
    CHECK(tally.bots[bot].score == scores[bot]);
    CHECK(tally.bots[bot].wins == wins[bot]);
    CHECK(tally.bots[bot].points[index_of(honey)] == honey_points[bot]);
  }
  CHECK(tally.double_turns == double_turns);
  CHECK(tally.decided_by[index_of(honey)] == decided_by_honey);
  CHECK(decided_by_honey > 0);
}

TEST_CASE("a win that all share counts as an even share") {
  const auto rules = Ruleset::make({.options = {{"pieces.follower", "0"}}});
  const Tally tally = simulate(rules, random_games(0, 4)).tally;
  CHECK(tally.bots[0].wins == 0);
  CHECK(tally.bots[0].shared_wins == 4);
  CHECK(tally.win_rate(tally.bots[0]) == 0.5);
  CHECK(tally.first_player_advantage() == 0);
}

TEST_CASE("one thread is the caller's own") {
  Simulation simulation = random_games(0, 5);
  std::thread::id used;
  simulation.on_progress = [&](std::int64_t) { used = std::this_thread::get_id(); };
  simulate(Ruleset::make(), simulation);
  CHECK(used == std::this_thread::get_id());
}

TEST_CASE("a stopped run is the same as a shorter one") {
  const auto rules = Ruleset::make();
  std::atomic<bool> stop = false;
  Simulation simulation = random_games(7, 1'000'000, 4);
  simulation.stop = &stop;
  simulation.on_progress = [&](std::int64_t games) { stop = games >= 30; };
  const SimulationResult stopped = simulate(rules, simulation);

  const auto games = static_cast<std::uint64_t>(stopped.tally.games);
  REQUIRE(games >= 30);
  REQUIRE(games < 1'000'000);
  CHECK(stopped.seeds == std::vector<SeedRange>{{7, games}});
  CHECK(stopped.tally == simulate(rules, random_games(7, games)).tally);
}

TEST_CASE("a failure on any thread ends the run, and a module's names the seed") {
  const auto faulty = Ruleset::make({.expansions = {"faulty"}}, Catalog().with<Faulty>());
  CHECK_THROWS_WITH(simulate(faulty, random_games(0, 1'000'000, 3)),
                    Catch::Matchers::Matches("the game with the seed [0-9]+: too many points"));

  Simulation simulation = random_games(0, 1'000'000, 3);
  int calls = 0;
  simulation.on_records = [&](std::string_view) {
    if (++calls >= 3) throw Error("disk full");
  };
  CHECK_THROWS_WITH(simulate(Ruleset::make(), simulation), "disk full");
  CHECK(calls == 3);
}

TEST_CASE("a simulation that makes no sense is refused") {
  const auto rules = Ruleset::make();
  CHECK_THROWS_WITH(simulate(rules, {.bots = {"random"}}), "1 bots for 2 players");
  CHECK_THROWS_AS(simulate(rules, random_games(0, 1, 0)), Error);
  CHECK_THROWS_AS(simulate(rules, random_games(~std::uint64_t{0}, 2)), Error);
  CHECK(simulate(rules, random_games(~std::uint64_t{0}, 1)).tally.games == 1);
}

TEST_CASE("each end of Wilson's interval lies 1.96 of its own standard errors from the rate") {
  const auto [low, high] = wilson_interval(8, 10);
  CHECK(std::abs((0.8 - low) / std::sqrt(low * (1 - low) / 10) - 1.959964) < 1e-6);
  CHECK(std::abs((high - 0.8) / std::sqrt(high * (1 - high) / 10) - 1.959964) < 1e-6);
  CHECK(wilson_interval(0, 10).low == 0);
  CHECK(wilson_interval(10, 10).high == 1);
  CHECK(wilson_interval(0, 0).high == 1);
}

TEST_CASE("a mean's interval reaches as many standard errors as tables of Student's t give") {
  const auto [samples, t] = GENERATE(
      table<int, double>({{2, 12.706}, {6, 2.571}, {7, 2.447}, {31, 2.042}, {1001, 1.962}}));
  const double standard_error_of_one = samples * (samples - 1.0);
  CHECK(std::abs(mean_interval(0, standard_error_of_one, samples).high - t) < 0.001);
  CHECK(std::isinf(mean_interval(5, 0, 1).high));
}

TEST_CASE("a game that is played twice with its seed counts as one sample") {
  const auto rules = Ruleset::make();
  Tally once = Tally::empty(*rules);
  Tally twice = once;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game(rules, Deck(seed));
    Random random(seed);
    while (!game.over()) REQUIRE(!game.apply(game.state().random_move(random)));
    if (game.state().winners().size() > 1) continue;
    once.add_seed(std::array{FinishedGame{&game.state(), 0}});
    twice.add_seed(std::array<FinishedGame, 2>{{{&game.state(), 0}, {&game.state(), 1}}});
  }
  for (const auto interval : {&Tally::win_rate_interval, &Tally::mean_score_interval}) {
    CHECK(std::abs((twice.*interval)(twice.seats[0]).low - (once.*interval)(once.seats[0]).low) <
          1e-9);
    CHECK(std::abs((twice.*interval)(twice.seats[0]).high - (once.*interval)(once.seats[0]).high) <
          1e-9);
  }
  // Each bot won one game of every seed, which is better evidence of an even match than chance.
  CHECK(twice.win_rate_interval(twice.bots[0]).low > wilson_interval(20, 40).low);
  CHECK(twice.win_rate_interval(twice.bots[0]).low < 0.5);
  const State other(Ruleset::make({.players = 3}));
  CHECK_THROWS_AS(once.add_seed(std::array{FinishedGame{&other, 0}}), UsageError);
}

TEST_CASE("the tiles of a start layout do not count as placed") {
  const auto rules = Ruleset::make({.expansions = {"count"}});
  const Tally tally = simulate(rules, {.bots = {"random", "random"}, .seeds = {0, 1}}).tally;
  CHECK(tally.tiles + tally.discards == State(rules).tiles_left());
}

TEST_CASE("a simulation refuses more threads than any machine needs") {
  CHECK_THROWS_AS(simulate(Ruleset::make(), {.bots = {"random", "random"}, .threads = 1025}),
                  InputError);
}

TEST_CASE("a stored result without sums by seed opens, merges, and claims no more than it knows") {
  const SimulationResult stored = parse_simulation_result(
      read_file(SOURCE_DIR "/tests/formats/version-1/simulation-result.json"));
  REQUIRE(stored.tally.games == 12);
  const Standing& first = stored.tally.seats[0];
  const Interval of_six_seeds = wilson_interval(6 * stored.tally.win_rate(first), 6);
  CHECK(std::abs(stored.tally.win_rate_interval(first).low - of_six_seeds.low) < 1e-9);

  const SimulationResult more =
      simulate(Ruleset::make(), {.bots = stored.bots, .seeds = {6, 1}, .swap_seats = true});
  const SimulationResult merged = merge(stored, more);
  CHECK(merged.seeds == std::vector<SeedRange>{{0, 7}});
  CHECK(merged.tally.seats[0].score == first.score + more.tally.seats[0].score);
  CHECK(parse_simulation_result(to_json(merged)).tally == merged.tally);
}
