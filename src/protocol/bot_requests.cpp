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

SearchLimits limits_in(const Request& request) {
  const auto given = request.json.find("limits");
  SearchLimits limits = given ? parse_search_limits(given->text()) : SearchLimits();
  limits.stop = request.session.stop;
  return limits;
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

Review review_for(const Request& request) {
  const JsonView json = request.json;
  SearchLimits limits = limits_in(request);
  std::chrono::milliseconds budget{};
  if (const auto given = json.find("budget")) {
    budget = at_place("budget", [&] { return parse_duration(given->text()); });
    if (!json.find("limits")) limits.milliseconds = static_cast<int>(budget.count());
  }
  return Review(request.game(), limits, budget, seed_in(json));
}

std::vector<ReviewedPlay> next_plays(Review& review, std::size_t most) {
  std::vector<ReviewedPlay> plays;
  while (plays.size() < most) {
    std::optional<ReviewedPlay> play = review.next();
    if (!play) break;
    plays.push_back(std::move(*play));
  }
  return plays;
}

// Returns, by a count of moves, how many times undo() must be called to get back there.
std::vector<int> steps_back_in(Game game) {
  std::vector<int> steps(game.moves().size() + 1);
  for (int step = 1; game.undo(); ++step) steps[game.moves().size()] = step;
  return steps;
}

void add_reviewed(const Game& game, std::span<const ReviewedPlay> plays, JsonWriter& json) {
  const std::vector<int> steps_back = steps_back_in(game);
  json["plays"].objects(plays, [&](const ReviewedPlay& play) {
    const State before = game.state_after(play.first_move);
    json["first_move"] = play.first_move;
    json["steps_back"] = steps_back[play.first_move];
    json["drawn"] = play.turn;
    json["player"] = play.player;
    json["loss"] = play.loss();
    json["error"] = play.error;
    json["mistake"] = play.is_mistake();
    json["played"].object([&] { add_play(before, play.played, json); });
    json["best"].object([&] { add_play(before, play.best, json); });
    json["leads"] = play.leads;
  });
}

}  // namespace

void answer_bot(const Request& request, JsonWriter& reply) {
  Game& game = request.game();
  Bot& bot = request.session.bot(request.json["name"].text());
  const bool applies = request.flag("apply");
  // One seed serves a whole game, since each move has a stream of its own.
  Random random(seed_in(request.json), Deck::first_free_stream + game.moves().size());
  const Move move = bot.choose(game.state(), random);
  add_offer(game.state(), move, reply);
  if (applies) apply_and_report(game, move, reply);
}

void answer_analyse(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const JsonView json = request.json;
  reply["plays"].objects(best_plays(state, count_in(json), limits_in(request), seed_in(json)),
                         [&](const RatedPlay& play) { add_play(state, play, reply); });
}

void answer_review(const Request& request, JsonWriter& reply) {
  const std::size_t count = count_in(request.json);
  Review review = review_for(request);
  std::vector<ReviewedPlay> plays = next_plays(review, review.size());
  reply["leads"].objects(plays, [&](const ReviewedPlay& play) {
    reply["drawn"] = play.turn;
    reply["leads"] = play.leads;
  });
  sort_by_loss(plays);
  add_reviewed(request.game(), std::span(plays).first(std::min(count, plays.size())), reply);
}

void answer_review_part(const Request& request, JsonWriter& reply) {
  Review review = review_for(request);
  review.skip_to(request.json["first"].integer(0));
  add_reviewed(request.game(), next_plays(review, count_in(request.json)), reply);
  reply["next"] = review.position();
  reply["total"] = review.size();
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
