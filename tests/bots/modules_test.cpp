// The bots with modules that they have never seen.
#include <carcassonne/analysis.hpp>
#include <carcassonne/fitting.hpp>

#include "bots/search/tile_time.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

// After each action the player picks a door. The first pays 3. Behind the second, the next player
// decides whether it pays 10 or costs 10. The third pays 20 on one face of four, so 5 on average.
struct Doors final : Module {
  static constexpr std::string_view name = "doors";

  explicit Doors(Setup& setup)
      : prize(setup.number("prize", 20, 0, 99, "behind the third door")),
        points(setup.add_source("doors")),
        door(setup.add_question({.name = "door", .shape = ChoiceShape::number})),
        verdict(setup.add_question({.name = "verdict", .shape = ChoiceShape::number})),
        die(setup.add_die({.name = "luck", .shape = ChoiceShape::number, .faces = 4})) {}
  void after_action(Turn& turn) const override { turn.ask(turn.player(), door); }
  void offer_answers(const State& /*state*/, const Question& question,
                     Offers& offers) const override {
    for (const int number : question.choice == door ? std::vector{1, 2, 3} : std::vector{10, -10})
      offers.add(Move::choose(question.choice, number));
  }
  void on_choice(Turn& turn, const Question& question, Move move) const override {
    const Player player = turn.player();
    if (question.choice == verdict) return turn.award(player, move.number(), points);
    if (question.choice == die) return turn.award(player, move.number() == 4 ? prize : 0, points);
    if (move.number() == 1) turn.award(player, 3, points);
    if (move.number() == 2) turn.ask(turn.state().player_after(player), verdict);
    if (move.number() == 3) turn.roll(die);
  }

  int prize;
  Source points;
  ChoiceKind door, verdict, die;
};

// After each action the player takes a point, or a seed that pays 40 when his or her next turn
// starts. Final scoring pays nothing for a seed.
struct Seeds : Module {
  static constexpr std::string_view name = "seeds";
  static constexpr int take_a_point = 0;
  static constexpr int sow = 1;

  explicit Seeds(Setup& setup)
      : points(setup.add_source("harvest")),
        seed(setup.add_token("seed")),
        question(setup.add_question({.name = "sow", .shape = ChoiceShape::number})) {}
  void on_turn_start(Turn& turn) const override {
    if (turn.state().tokens(turn.player(), seed) == 0) return;
    turn.give_tokens(turn.player(), seed, -1);
    turn.award(turn.player(), 40, points);
  }
  void after_action(Turn& turn) const override { turn.ask(turn.player(), question); }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    for (const int answer : {take_a_point, sow}) offers.add(Move::choose(question, answer));
  }
  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move.number() == sow)
      turn.give_tokens(turn.player(), seed, 1);
    else
      turn.award(turn.player(), 1, points);
  }

  Source points;
  TokenKind seed;
  ChoiceKind question;
};

struct SeedsWithHint final : Seeds {
  using Seeds::Seeds;

  double estimate_choice(const State& state, Move move) const override {
    const bool has_another_turn = state.tiles_left() >= state.players();
    return move.number() == sow && has_another_turn ? 40 : 0;
  }
};

// The action "claim" takes a prize that pays 5 at the end, unless
// another player claims it.
struct Prize final : Module {
  static constexpr std::string_view name = "prize";

  explicit Prize(Setup& setup)
      : points(setup.add_source("prize")),
        claim(setup.add_action({.name = "claim"})),
        holder(setup.add_data<Player>(nobody)) {}
  void offer_actions(const State& /*state*/, Offers& offers) const override {
    offers.add(Move::choose(claim));
  }
  void on_choice(Turn& turn, const Question& /*question*/, Move /*move*/) const override {
    turn[holder] = turn.player();
  }
  void on_final_scoring(Turn& turn) const override {
    if (turn[holder] != nobody) turn.award(turn[holder], 5, points);
  }

  Source points;
  ChoiceKind claim;
  Data<Player> holder;
};

// After each action the player is asked 40 questions, whose answers change nothing.
struct Chatter final : Module {
  static constexpr std::string_view name = "chatter";

  explicit Chatter(Setup& setup)
      : question(
            setup.add_question({.name = "chat", .shape = ChoiceShape::number, .repeats = true})) {}
  void after_action(Turn& turn) const override { turn.ask(turn.player(), question, 40); }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    for (const int answer : {0, 1}) offers.add(Move::choose(question, answer));
  }
  void on_choice(Turn& turn, const Question& asked, Move /*move*/) const override {
    if (asked.about > 1) turn.ask(turn.player(), question, asked.about - 1);
  }

  ChoiceKind question;
};

// After the first tile, its player picks the next tile: a road, or a monastery that pays a prize
// to the rival who places it.
struct Gift final : Module {
  static constexpr std::string_view name = "gift";

  explicit Gift(Setup& setup)
      : points(setup.add_source("gift")),
        question(setup.add_question({.name = "gift", .shape = ChoiceShape::number})),
        prize(setup.number("prize", 20, -20, 20, "for placing the second tile as a monastery")) {}
  void after_action(Turn& turn) const override {
    if (turn.state().draws() == 1) turn.ask(turn.player(), question);
    if (turn.state().draws() == 2 && turn.tile().type().name == "B")
      turn.award(turn.player(), prize, points);
  }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    for (const int answer : {road, monastery}) offers.add(Move::choose(question, answer));
  }
  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    turn.set_next_tile(turn.state().ruleset().tiles().find(move.number() == road ? "U" : "B"));
  }

  static constexpr int road = 0;
  static constexpr int monastery = 1;
  Source points;
  ChoiceKind question;
  int prize;
};

std::shared_ptr<const Ruleset> short_game_with(const Expansion& module, Config config = {}) {
  config.expansions = {module.name};
  config.tile_sets = {few_base_tiles()};
  return Ruleset::make(config, Catalog().with(module));
}

// The number with which the bot answers the game's first question.
int first_answer(const std::shared_ptr<const Ruleset>& rules, std::string_view bot = "greedy") {
  State state(rules);
  Random random(1);
  while (state.phase() != Phase::answer) state.apply_unchecked(state.random_move(random));
  return make_bot(bot)->choose(state, random).number();
}

Expansion seeds_with_weights(std::string_view weights) {
  Expansion module = expansion<Seeds>();
  module.weights = weights;
  return module;
}

TEST_CASE("a bot follows a chain through a rival's answer and a die") {
  const char* const bot = GENERATE("greedy", "mcts:500");
  CHECK(first_answer(short_game_with(expansion<Doors>()), bot) == 3);
  CHECK(first_answer(short_game_with(expansion<Doors>(), {.options = {{"doors.prize", "8"}}}),
                     bot) == 1);
}

TEST_CASE("an answer that fixes the next tile is judged by what that tile brings") {
  const auto gift_with = [](const std::string& prize) {
    return first_answer(short_game_with(expansion<Gift>(), {.options = {{"gift.prize", prize}}}));
  };
  CHECK(gift_with("20") == Gift::road);
  CHECK(gift_with("-20") == Gift::monastery);
}

TEST_CASE("a time limit covers all the questions of a tile, however many they are") {
  State state(short_game_with(expansion<Chatter>()));
  Random random(1);
  constexpr std::chrono::seconds limit(1);
  bots::TileTime time(limit);
  for (int tile = 0; tile < 2; ++tile) {
    while (state.phase() == Phase::draw) state.apply_unchecked(state.random_move(random));
    CHECK(time.start_decision(state) == limit);
    bots::Clock::duration spent = std::chrono::milliseconds(850);
    time.spend(spent);
    state.apply_unchecked(state.random_move(random));

    int decisions = 0;
    for (; !state.between_tiles(); ++decisions) {
      const bots::Clock::duration allowed = time.start_decision(state);
      if (decisions == 0) CHECK(allowed == std::chrono::milliseconds(75));
      time.spend(allowed);
      spent += allowed;
      state.apply_unchecked(state.random_move(random));
    }
    CHECK(decisions > 40);
    CHECK(spent <= limit);
  }
}

TEST_CASE("a follower is sent into the City of Carcassonne while there is time to use him") {
  const auto rules = Ruleset::make({.expansions = {"count"}});
  const auto is_asked_to_enter = [&](const State& state) {
    return state.has_question() && rules->choices()[state.question().choice].name == "enter_city" &&
           state.supply(state.decider()) > 2 && state.tiles_left() > 30;
  };
  State state(rules);
  Random random(1);
  while (!is_asked_to_enter(state)) {
    state.apply_unchecked(state.random_move(random));
    if (state.over()) state = State(rules);
  }
  CHECK(make_bot("greedy")->choose(state, random) != Move::pass());
}

TEST_CASE("a hint tells the bots of points that come later") {
  CHECK(first_answer(short_game_with(expansion<Seeds>())) == Seeds::take_a_point);
  for (const char* const bot : {"greedy", "mcts:40"})
    CHECK(first_answer(short_game_with(expansion<SeedsWithHint>()), bot) == Seeds::sow);
}

TEST_CASE("a fit finds what a token is worth, and the module brings that to the bots") {
  const std::string weights =
      fit_module_weights(short_game_with(expansion<Seeds>()), {.games = 24});
  CHECK(first_answer(short_game_with(seeds_with_weights(weights))) == Seeds::sow);
}

TEST_CASE("weights that cannot be read are the module's fault") {
  const auto with = [](const std::string& subjects) {
    const std::string text =
        R"({"format": "carcassonne-weights", "version": 1, "weights": {)" + subjects + "}}";
    return first_answer(short_game_with(seeds_with_weights(text)));
  };
  CHECK(with(R"("token:seed": {"count": [30, 0]}, "piece:absent": {"room": [1, 1]})") ==
        Seeds::sow);
  CHECK_THROWS_AS(with("?"), ModuleError);
  CHECK_THROWS_WITH(with(R"("token:seed": {"projected": [1, 1]})"),
                    mentions("the weights of \"seeds\"") && mentions("unknown measure"));
  CHECK_THROWS_WITH(with(R"("token:seed": {"count": [1]})"), mentions("two numbers"));
}

TEST_CASE("points that a rival can still take away do not count in full") {
  State state(short_game_with(expansion<Prize>()));
  Random random(1);
  while (state.phase() != Phase::act) state.apply_unchecked(state.random_move(random));
  double gain = 0;
  for (const RatedPlay& play : best_plays(state, 100, {.playouts = 0})) {
    if (play.moves.front().kind() == MoveKind::choose) gain += play.margin;
    if (play.moves.front() == Move::pass()) gain -= play.margin;
  }
  CHECK(gain > 1);
  CHECK(gain < 4);
}

}  // namespace
}  // namespace carcassonne::test
