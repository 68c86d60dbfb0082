// What a front-end asks on a late board: in C++, through the handler and through the C API.
#include <carcassonne/carcassonne.h>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/protocol.hpp>

#include <benchmark/benchmark.h>

#include "benchmarks/games.hpp"
#include "support/text.hpp"

namespace carcassonne::benchmarks {
namespace {

Game late(const Config& config) { return played(config, 0.9); }

template <class Query>
void time_query(benchmark::State& timer, const Config& config, Query query) {
  const State state = late(config).state();
  while (timer.KeepRunning()) benchmark::DoNotOptimize(query(state));
}

void query_holes(benchmark::State& timer, const Config& config) {
  time_query(timer, config, holes);
}
BENCHMARK_ON_GAMES(query_holes);

void query_projection(benchmark::State& timer, const Config& config) {
  time_query(timer, config, project);
}
BENCHMARK_ON_GAMES(query_projection);

void query_preview(benchmark::State& timer, const Config& config) {
  const State state = late(config).state();
  const std::vector<Move> moves = state.legal_moves();
  for (std::size_t turn = 0; timer.KeepRunning(); ++turn)
    benchmark::DoNotOptimize(preview(state, moves[turn % moves.size()]));
}
BENCHMARK_ON_GAMES(query_preview);

// Only the placements that need a search, as those do that complete a feature.
void query_preview_with_search(benchmark::State& timer, const Config& config) {
  const Game game = played(config);
  std::vector<std::pair<State, Move>> searched;
  State state = game.state_after(0);
  for (const Move played_move : game.moves()) {
    if (state.phase() == Phase::place && state.draws() > state.tiles_left())
      for (const Move move : state.legal_moves())
        if (!preview(state, move).completed.empty()) searched.emplace_back(state, move);
    state.apply_unchecked(played_move);
  }
  for (std::size_t turn = 0; timer.KeepRunning(); ++turn) {
    const auto& [before, move] = searched.at(turn % searched.size());
    benchmark::DoNotOptimize(preview(before, move));
  }
}
BENCHMARK_ON_GAMES(query_preview_with_search);

void query_spots(benchmark::State& timer, const Config& config) {
  State state = late(config).state();
  state.apply_unchecked(state.legal_moves().front());
  while (timer.KeepRunning()) {
    benchmark::DoNotOptimize(spots_of_new_tile(state));
    benchmark::DoNotOptimize(why_only_pass(state));
  }
}
BENCHMARK_ON_GAMES(query_spots);

void query_fit(benchmark::State& timer, const Config& config) {
  const State state = late(config).state();
  const std::vector<Position> cells = state.frontier();
  for (std::size_t turn = 0; timer.KeepRunning(); ++turn) {
    benchmark::DoNotOptimize(fit_at(state, cells[turn % cells.size()]));
    benchmark::DoNotOptimize(tiles_that_fit(state, cells[turn % cells.size()]));
  }
}
BENCHMARK_ON_GAMES(query_fit);

void query_score_sheet(benchmark::State& timer, const Config& config) {
  const Game game = played(config);
  while (timer.KeepRunning()) benchmark::DoNotOptimize(score_sheet(game.ruleset(), game.events()));
}
BENCHMARK_ON_GAMES(query_score_sheet);

void query_labelled_moves(benchmark::State& timer, const Config& config) {
  time_query(timer, config, [](const State& state) {
    std::vector<std::pair<Target, std::string>> offers;
    for (const Move move : state.legal_moves())
      offers.emplace_back(target_of(state, move), describe(state, move));
    return offers;
  });
}
BENCHMARK_ON_GAMES(query_labelled_moves);

// The tiles, open ends, icons, owners and value of all the features on the board.
void query_every_feature(benchmark::State& timer, const Config& config) {
  time_query(timer, config, [](const State& state) {
    std::size_t sum = 0;
    for (const Feature feature : state.features()) {
      const Valuation value = state.value_of(feature);
      sum += tiles_of(feature).size() + open_ends_of(state, feature).size() +
             icons_of(feature).size() + value.winners().size() + value.points(0);
    }
    return sum;
  });
}
BENCHMARK_ON_GAMES(query_every_feature);

void query_position_hash(benchmark::State& timer, const Config& config) {
  time_query(timer, config, [](const State& state) { return position_hash(state); });
}
BENCHMARK_ON_GAMES(query_position_hash);

// Requests

struct Handler {
  std::string_view operator()(const std::string& request) { return handler.handle(request); }
  RequestHandler handler;
};

struct CApi {
  std::string_view operator()(const std::string& request) const {
    return carcassonne_request(engine.get(), request.c_str());
  }
  std::unique_ptr<carcassonne_engine, void (*)(carcassonne_engine*)> engine{carcassonne_create(),
                                                                            carcassonne_destroy};
};

using Requests = std::vector<std::string>;

std::string load_request(const Game& game) {
  return formatted(R"({{"op":"load","record":{}}})", to_json_line(to_record(game)));
}

Requests requests_for(std::string_view op, const Game& game) {
  const Move move = game.legal_moves().front();
  const std::string with_move =
      formatted(R"({{"op":"{}","move":{{"kind":"place","at":{},"rotation":{}}}}})", op,
                to_string(move.at()), degrees(move.rotation()));
  if (op == "apply") return {with_move, R"({"op":"undo"})"};
  if (op == "check" || op == "preview" || op == "spots") return {with_move};
  if (op == "fit") return {formatted(R"({{"op":"fit","at":{}}})", to_string(move.at()))};
  if (op == "occupied_features") return {R"({"op":"features","occupied":true})"};
  if (op == "load") return {load_request(game)};
  return {formatted(R"({{"op":"{}"}})", op)};
}

template <class Engine>
void time_request(benchmark::State& timer, const Config& config, std::string_view op) {
  const Game game = late(config);
  Engine engine;
  engine(load_request(game));
  const Requests requests = requests_for(op, game);
  while (timer.KeepRunning())
    for (const std::string& request : requests)
      if (!engine(request).starts_with(R"({"ok":true)")) timer.SkipWithError("the request failed");
}

// The time for `apply` includes an undo.
const bool registered = [] {
  const std::pair<const char*, Config> games[] = {
      {"base", base_game()}, {"six_modules", six_modules()}, {"ten_times", ten_times()}};
  for (const auto& [name, config] : games) {
    for (const char* op :
         {"view", "moves", "check", "preview", "apply", "features", "occupied_features",
          "projection", "holes", "spots", "fit", "score_sheet", "save", "load"})
      benchmark::RegisterBenchmark(formatted("request_{}/{}", op, name).c_str(),
                                   time_request<Handler>, config, op);
    for (const char* op : {"view", "check", "apply"})
      benchmark::RegisterBenchmark(formatted("c_api_{}/{}", op, name).c_str(), time_request<CApi>,
                                   config, op);
  }
  return true;
}();

}  // namespace
}  // namespace carcassonne::benchmarks
