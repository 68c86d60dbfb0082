// Letting the bots think.
#include <carcassonne/analysis.hpp>
#include <carcassonne/simulation.hpp>

#include <nlohmann/json.hpp>

#include "protocol/requests.hpp"
#include "protocol/values.hpp"
#include "simulation/result_json.hpp"
#include "support/text.hpp"

namespace carcassonne::protocol {
namespace {

std::uint64_t seed_in(JsonView json) {
  const auto seed = json.find("seed");
  return seed ? read_seed(*seed) : fresh_seed();
}

SearchLimits limits_in(JsonView json) {
  const auto given = json.find("limits");
  return given ? parse_search_limits(given->text()) : SearchLimits();
}

std::size_t count_in(JsonView json) {
  constexpr int usual = 5;
  constexpr int most = 1000;
  const auto count = json.find("count");
  return count ? count->integer(1, most) : usual;
}

void add_play(const State& state, const RatedPlay& play, JsonWriter& json) {
  write_offers(state, play.moves, json["moves"]);
  json["margin"] = play.margin;
}

}  // namespace

void answer_bot(const Request& request, JsonWriter& reply) {
  Game& game = request.game();
  const auto bot = make_bot(request.json["name"].text());
  const bool applies = request.flag("apply");
  // One seed serves a whole game, since each move has a stream of its own.
  Random random(seed_in(request.json), Deck::first_free_stream + game.moves().size());
  const Move move = bot->choose(game.state(), random);
  add_offer(game.state(), move, reply);
  if (applies) apply_and_report(game, move, reply);
}

void answer_analyse(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const JsonView json = request.json;
  reply["plays"].objects(best_plays(state, count_in(json), limits_in(json), seed_in(json)),
                         [&](const RatedPlay& play) { add_play(state, play, reply); });
}

void answer_review(const Request& request, JsonWriter& reply) {
  const Game& game = request.game();
  const std::size_t count = count_in(request.json);
  auto plays = review_game(game, limits_in(request.json), seed_in(request.json));
  plays.resize(std::min(count, plays.size()));
  reply["plays"].objects(plays, [&](const ReviewedPlay& play) {
    const State before = game.state_after(play.first_move);
    reply["drawn"] = play.turn;
    reply["player"] = play.player;
    reply["loss"] = play.loss();
    reply["played"].object([&] { add_play(before, play.played, reply); });
    reply["best"].object([&] { add_play(before, play.best, reply); });
  });
}

void answer_simulate(const Request& request, JsonWriter& reply) {
  constexpr int most_games = 10'000'000;
  const JsonView json = request.json;
  const auto ruleset = request.session.ruleset(read_config(json));
  const auto bots = json.find("bots");
  const Simulation simulation{
      .bots = bots ? bots->texts() : std::vector<std::string>(ruleset->players(), "random"),
      .seeds = {seed_in(json), static_cast<std::uint64_t>(json["games"].integer(1, most_games))}};
  reply["result"] = result_json(simulate(ruleset, simulation));
}

}  // namespace carcassonne::protocol
