#include "cli/commands/analyse.hpp"

#include <carcassonne/analysis.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>

#include <cmath>
#include <iostream>

#include "cli/terminal/columns.hpp"
#include "cli/terminal/game_text.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "protocol/values.hpp"
#include "support/json_building.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

constexpr int usual_playouts = 500;
constexpr std::chrono::seconds usual_budget(10);

// Where the tile of that turn is about to be placed.
State position_at_turn(const Game& game, int turn) {
  if (turn > game.state().draws())
    throw InputError(
        formatted("--turn: the game has reached turn {}, not {}", game.state().draws(), turn));
  State state(game.state().shared_ruleset());
  const auto reached = [&] { return state.draws() == turn && state.phase() == Phase::place; };
  for (const Move move : game.moves())
    if (!reached()) state.apply_unchecked(move);
  if (!reached()) throw InputError(formatted("--turn: there is no tile to place in turn {}", turn));
  return state;
}

double rounded(double points) { return std::round(points * 100) / 100; }

std::string tile_name(const State& state) {
  const bool in_hand = state.tile_in_hand() != TileId::none;
  return in_hand ? state.ruleset().tiles()[state.tile_in_hand()].name
                 : state.last_tile().type().name;
}

std::string play_text(State state, const RatedPlay& play) {
  std::vector<std::string> parts;
  for (const Move move : play.moves) {
    parts.push_back(describe(state, move));
    state.apply_unchecked(move);
  }
  return join(parts, ". ");
}

Json play_json(const State& state, const RatedPlay& play) {
  return object("margin", rounded(play.margin), "moves", protocol::offers_json(state, play.moves));
}

Json decision_json(const State& state) {
  return {{"turn", state.draws()}, {"player", state.decider()}, {"tile", tile_name(state)}};
}

std::string decision_text(const State& state, const Screen& screen) {
  return printable(formatted("Turn {}, {}, tile {}", state.draws(),
                             player_title(state.ruleset(), state.decider(), screen),
                             tile_name(state)));
}

void print_best_plays(const State& state, const std::vector<RatedPlay>& plays, bool as_json,
                      const Screen& screen) {
  if (as_json) {
    Json json = decision_json(state);
    for (const RatedPlay& play : plays) json["plays"].push_back(play_json(state, play));
    std::cout << readable_json(json);
    return;
  }
  std::vector<Row> rows{{"margin", "play"}};
  for (const RatedPlay& play : plays)
    rows.push_back({with_decimals(play.margin, 1), play_text(state, play)});
  std::cout << decision_text(state, screen) << "\n\n" << in_columns(rows, "><");
}

std::vector<ReviewedPlay> review_with_progress(Review review) {
  ProgressBar bar(review.size(), "plays");
  std::vector<ReviewedPlay> plays;
  while (auto play = review.next()) {
    plays.push_back(std::move(*play));
    bar.show(static_cast<std::int64_t>(review.position()));
  }
  if (plays.size() < review.position())
    std::cerr << formatted("The budget was too short for {} of the plays, so they were left out.\n",
                           review.position() - plays.size());
  return plays;
}

Json leads_json(const ReviewedPlay& play) {
  return object("turn", play.turn, "leads", list(play.leads, rounded));
}

void print_review(const Game& game, std::vector<ReviewedPlay> plays, const AnalyseOptions& options,
                  const Screen& screen) {
  std::vector<double> losses(game.state().players());
  for (const ReviewedPlay& play : plays) losses[play.player] += play.loss();
  for (double& loss : losses) loss = rounded(loss);

  Json json = object("reviewed", plays.size(), "losses", losses, "mistakes", Json::array(), "leads",
                     list(plays, leads_json));
  std::string text;
  sort_by_loss(plays);
  for (const ReviewedPlay& play : plays) {
    if (!play.is_mistake() || json["mistakes"].size() == options.top) continue;
    const State state = game.state_after(play.first_move);
    Json& mistake = json["mistakes"].emplace_back(decision_json(state));
    mistake["loss"] = rounded(play.loss());
    mistake["error"] = rounded(play.error);
    mistake["played"] = play_json(state, play.played);
    mistake["best"] = play_json(state, play.best);
    text += formatted(
        "{}: lost {} ± {}\n{}\n", decision_text(state, screen), with_decimals(play.loss(), 1),
        with_decimals(play.error, 1),
        in_columns(
            {{"  played", with_decimals(play.played.margin, 1), play_text(state, play.played)},
             {"  best", with_decimals(play.best.margin, 1), play_text(state, play.best)}},
            "<><"));
  }
  if (text.empty()) text = "No play lost more than the search's noise.\n";
  text += formatted("Plays reviewed: {}\n", plays.size());
  for (Player player = 0; player < game.state().players(); ++player)
    text += formatted("{} lost {} in all\n", player_title(game.ruleset(), player, screen),
                      with_decimals(losses[player], 1));
  std::cout << (options.json ? readable_json(json) : text);
}

}  // namespace

int analyse(const AnalyseOptions& options, const Catalog& catalog) {
  SearchLimits limits{.playouts = usual_playouts};
  std::chrono::milliseconds budget = options.limit ? std::chrono::seconds(0) : usual_budget;
  if (options.budget) {
    budget = at_place("--budget", [&] { return parse_duration(*options.budget); });
    limits.milliseconds = static_cast<int>(budget.count());
  }
  if (options.limit)
    limits = at_place("--limit", [&] { return parse_search_limits(*options.limit); });
  const PlacedRecord input = load_record(options.input, catalog);
  const Game game = at_place(input.place, [&] { return to_game(input.record, catalog); });

  const Screen screen{.names = game.notes().names};
  catch_interrupts();
  limits.stop = interrupted;
  if (options.review || (!options.turn && game.state().decider() == nobody)) {
    print_review(game, review_with_progress(Review(game, limits, budget)), options, screen);
  } else {
    const State state = options.turn ? position_at_turn(game, *options.turn) : game.state();
    print_best_plays(state, best_plays(state, options.top, limits), options.json, screen);
  }
  return interrupted() ? interrupted_exit_code : 0;
}

}  // namespace carcassonne::cli
