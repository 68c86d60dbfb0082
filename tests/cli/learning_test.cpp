// What the Python tests cannot reach: odd modules, the sanitizers, and a C++ caller's slips.
#include <carcassonne/learning.hpp>
#include <carcassonne/simulation.hpp>
#include <carcassonne/testing.hpp>

#include <set>
#include <valarray>

#include "support/catch.hpp"

using namespace carcassonne;
using namespace carcassonne::learning;

namespace {

// It offers cells that lie far from the board.
struct Stargazer final : Module {
  static constexpr std::string_view name = "stargazer";
  explicit Stargazer(Setup& setup)
      : gaze(setup.add_action({.name = "gaze", .prompt = "Gaze", .shape = ChoiceShape::position})),
        stars(setup.number("stars", 1024, 1, 2000, "the cells on offer")) {}
  void offer_actions(const State& /*state*/, Offers& offers) const override {
    for (int star = 0; star < stars; ++star) offers.add(Move::choose(gaze, Position{star, 100}));
  }
  void on_choice(Turn& /*turn*/, const Question& /*question*/, Move /*move*/) const override {
    throw ModuleError("clouds");
  }

  ChoiceKind gaze;
  int stars;
};

std::shared_ptr<const Ruleset> stargazing(const std::string& stars) {
  return Ruleset::make({.expansions = {"stargazer"}, .options = {{"stargazer.stars", stars}}},
                       bundled_expansions().with<Stargazer>());
}

struct OwnedArrays {
  explicit OwnedArrays(const GameBatch& batch)
      : games(batch.size()),
        observations(games * batch.encoding().observation_size()),
        masks(games * batch.encoding().action_count()),
        seats(games),
        ended(games),
        scores(games * batch.encoding().ruleset()->players()),
        wins(scores.size()) {}

  BatchArrays spans() {
    return {observations, {&masks[0], masks.size()}, seats, {&ended[0], games}, scores, wins};
  }
  std::vector<std::int64_t> last_legal_actions() const {
    const std::size_t width = masks.size() / games;
    std::vector<std::int64_t> actions(games, static_cast<std::int64_t>(width) - 1);
    for (std::size_t row = 0; row < games; ++row)
      while (!masks[row * width + actions[row]]) --actions[row];
    return actions;
  }

  std::size_t games;
  std::vector<std::int16_t> observations;
  std::valarray<bool> masks;
  std::vector<std::int32_t> seats;
  std::valarray<bool> ended;
  std::vector<std::int32_t> scores;
  std::vector<float> wins;
};

}  // namespace

TEST_CASE("with all expansions, each legal move has an action of its own") {
  const auto rules = Ruleset::make({.players = 6, .expansions = testing::compatible_expansions()});
  const Encoding encoding(rules);
  std::vector<std::int16_t> observation(encoding.observation_size());
  std::vector<Action> actions;
  Random random(1);
  State state(rules);
  for (int moves = 0; !state.over(); ++moves, state.apply_unchecked(state.random_move(random))) {
    if (moves % 50 == 0) encoding.observe(state, moves % 6, observation);
    encoding.legal_actions(state, actions);
    std::set<int> numbers;
    for (const Action& action : actions)
      if (action.number >= 0 && action.number < encoding.action_count())
        numbers.insert(action.number);
    REQUIRE(numbers.size() == (state.waits_for_chance() ? 0 : state.legal_moves().size()));
  }
}

TEST_CASE("cells away from the board take the spare actions, and too many are an error") {
  const auto actions_with = [](const std::string& stars) {
    const Encoding encoding(stargazing(stars));
    State state(encoding.ruleset());
    Random random(1);
    while (state.phase() != Phase::act) state.apply_unchecked(state.random_move(random));
    std::vector<Action> actions;
    encoding.legal_actions(state, actions);
    return std::ranges::count_if(actions, [&](const Action& action) {
      return action.number >= encoding.action_blocks().back().offset;
    });
  };
  CHECK(actions_with("1024") == 1024);
  CHECK_THROWS_AS(actions_with("1025"), LimitError);
}

TEST_CASE("a batch is the same on any number of threads") {
  const auto final_observations = [](int threads) {
    GameBatch batch(Encoding(Ruleset::make()),
                    {.games = 9, .seed = 3, .threads = threads, .opponent = "random"});
    OwnedArrays arrays(batch);
    batch.reset(arrays.spans());
    for (int step = 0; step < 90; ++step) batch.step(arrays.last_legal_actions(), arrays.spans());
    CHECK(batch.state(0).tile_count() < 40);  // it is in its second game
    return arrays.observations;
  };
  CHECK((final_observations(1) == final_observations(4)));
}

TEST_CASE("a batch needs a reset after a module's error or a stop, but not after a refusal") {
  GameBatch batch(Encoding(stargazing("1")), {.games = 4, .threads = 2});
  OwnedArrays arrays(batch);
  batch.reset(arrays.spans());
  BatchArrays too_short = arrays.spans();
  too_short.wins = too_short.wins.first(1);
  CHECK_THROWS_AS(batch.step(arrays.last_legal_actions(), too_short), UsageError);
  CHECK_THROWS_AS(batch.step(std::vector<std::int64_t>(4, 0), arrays.spans()), UsageError);
  batch.step(arrays.last_legal_actions(), arrays.spans());

  const std::vector<std::int64_t> gazes = arrays.last_legal_actions();
  CHECK_THROWS_AS(batch.step(gazes, arrays.spans()), ModuleError);
  CHECK_THROWS_AS(batch.step(gazes, arrays.spans()), UsageError);

  batch.reset(arrays.spans());
  const std::vector<std::int64_t> placements = arrays.last_legal_actions();
  batch.step(placements, arrays.spans(), [] { return true; });
  CHECK_THROWS_AS(batch.step(placements, arrays.spans()), UsageError);
}

TEST_CASE("a caller's bot sees the moves so far, and must choose a legal one") {
  const auto rules = Ruleset::make();
  Simulation simulation{.bots = {"random", "random"}, .seeds = {0, 3}};
  const Tally usual = simulate(rules, simulation).tally;
  simulation.bots[1] = "mine";
  simulation.own_bots = {nullptr,
                         [&](const State& state, std::span<const Move> moves, Random& random) {
                           State replayed(rules);
                           for (const Move move : moves) replayed.apply_unchecked(move);
                           REQUIRE(replayed == state);
                           return state.random_move(random);
                         }};
  CHECK(simulate(rules, simulation).tally == usual);

  simulation.own_bots[1] = [](auto&&...) { return Move::take_double_turn(); };
  CHECK_THROWS_AS(simulate(rules, simulation), UsageError);
}
