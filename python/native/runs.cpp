// Simulations, checks and conformance runs. Each takes its rules from a game.
#include <carcassonne/conformance/suite.hpp>
#include <carcassonne/simulation.hpp>
#include <carcassonne/testing.hpp>

#include "binding.hpp"

namespace carcassonne::python {
namespace {

using namespace nb::literals;
using Names = std::vector<std::string>;

// `choose(game, seed)` returns a Move. Its game has the history but no deck, and so no secrets.
Simulation::OwnBot python_bot(nb::handle choose, nb::handle game_type,
                              const std::shared_ptr<Engine>& engine, LongCall& call) {
  return [=, &call](const State& state, std::span<const Move> moves, Random& random) {
    // The simulation looks at the flag that this sets, before the next draw.
    if (call.stopped()) return state.random_move(random);
    Move move;
    call.with_gil([&] {
      const nb::object game = make_game_object(game_type, {engine, LazyGame(state, moves)});
      const nb::object chosen = call_python(choose, nb::make_tuple(game, random.next()));
      if (!is_move_object(chosen.ptr())) throw nb::type_error("a bot must return a Move");
      const auto object = nb::borrow<MoveObject>(chosen);
      move = legal_move(state, named(object), object);
    });
    return move;
  };
}

std::string run_simulation(const PythonGame& rules, const Names& bots,
                           const std::vector<nb::object>& own_bots, nb::handle game_type,
                           std::uint64_t first_seed, std::uint64_t seeds, bool swap_seats,
                           int threads, bool balance, const PythonGame* versus) {
  const std::shared_ptr<Engine> engine = rules.engine;
  const std::shared_ptr<const Ruleset> ruleset = rules.state().shared_ruleset();
  const bool calls_python =
      std::ranges::any_of(own_bots, [](nb::handle bot) { return !bot.is_none(); });
  Simulation simulation{.bots = bots,
                        .seeds = {first_seed, seeds},
                        .swap_seats = swap_seats,
                        .threads = calls_python ? std::min(threads, 1) : threads,
                        .balance = balance,
                        .versus = versus != nullptr ? versus->state().shared_ruleset() : nullptr};
  std::string result;
  const auto work = [&](LongCall& call) {
    simulation.stop = call.stop_flag();
    for (const nb::handle bot : own_bots)
      simulation.own_bots.push_back(bot.is_none() ? nullptr
                                                  : python_bot(bot, game_type, engine, call));
    result = to_json(simulate(ruleset, simulation));
  };
  // Python's bots run on the calling thread, where they meet its signals themselves.
  if (calls_python)
    LongCall::run(work);
  else
    LongCall::run_apart(work);
  return result;
}

std::string merge_results(const std::vector<std::string>& parts) {
  SimulationResult total = parse_simulation_result(parts.at(0));
  for (const std::string& part : std::span(parts).subspan(1))
    total = merge(std::move(total), parse_simulation_result(part));
  return to_json(total);
}

// The name of the check, its message, the seed and the record.
using FaultFields = std::tuple<std::string, std::string, std::uint64_t, std::string>;

std::tuple<std::int64_t, std::optional<FaultFields>, Names> run_check(
    const PythonGame& rules, const std::vector<int>& players, bool vary, const Names& without,
    std::uint64_t first_seed, std::int64_t games, testing::Depth depth, int threads) {
  const std::shared_ptr<Engine> engine = rules.engine;
  testing::Plan plan{.config = rules.state().ruleset().config(),
                     .vary = vary,
                     .without = without,
                     .games = games,
                     .seed = first_seed,
                     .depth = depth,
                     .threads = threads};
  if (!players.empty()) plan.players = players;
  testing::Report report;
  LongCall::run_apart([&](LongCall& call) {
    plan.on_progress = [&call](std::int64_t /*games*/) {
      if (call.stopped()) throw Interrupted();
    };
    report = testing::check(plan, engine->catalog);
  });
  std::optional<FaultFields> fields;
  if (const auto& fault = report.fault)
    fields.emplace(fault->check, fault->message, fault->seed, to_json(fault->record));
  return {report.games, fields, report.warnings};
}

// The path, the line, the name, the verdict and the message.
using CaseFields = std::tuple<std::string, std::size_t, std::string, Verdict, std::string>;

std::vector<CaseFields> run_conformance(const PythonGame& rules, const Names& paths,
                                        const Names& names, const Names& expansions,
                                        const Names& tags) {
  const std::shared_ptr<Engine> engine = rules.engine;
  std::vector<CaseFields> cases;
  LongCall::run([&](LongCall& call) {
    const SuiteOptions options{.filter = {.names = names, .expansions = expansions, .tags = tags},
                               .on_result =
                                   [&cases](const CaseResult& result) {
                                     cases.emplace_back(result.file.path, result.line,
                                                        result.record.name, result.verdict,
                                                        result.failure.message);
                                   },
                               .stop = [&call] { return call.stopped(); }};
    OwnEngine own(engine->catalog);
    run_suite(paths.empty() ? default_suite(engine->catalog) : find_case_files(paths), own, options,
              engine->catalog);
  });
  return cases;
}

}  // namespace

void bind_runs(nb::module_& module) {
  nb::enum_<testing::Depth>(module, "Depth")
      .value("light", testing::Depth::light)
      .value("sampled", testing::Depth::sampled)
      .value("full", testing::Depth::full);
  nb::enum_<Verdict>(module, "Verdict")
      .value("passed", Verdict::passed)
      .value("failed", Verdict::failed)
      .value("skipped", Verdict::skipped)
      .value("listed", Verdict::listed)
      .value("not_a_game", Verdict::not_a_game);

  module.def("simulate", run_simulation, "rules"_a, "bots"_a, "own_bots"_a, "game_type"_a,
             "first_seed"_a, "seeds"_a, "swap_seats"_a, "threads"_a, "balance"_a,
             "versus"_a.none());
  module.def("merge_results", merge_results);
  module.def("result_csv",
             [](std::string_view result) { return to_csv(parse_simulation_result(result)); });
  module.def("check", run_check, "rules"_a, "players"_a, "vary"_a, "without"_a, "first_seed"_a,
             "games"_a, "depth"_a, "threads"_a);
  module.def("conform", run_conformance, "rules"_a, "paths"_a, "names"_a, "expansions"_a, "tags"_a);
}

}  // namespace carcassonne::python
