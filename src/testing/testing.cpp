// Spreading a plan's games over threads, and reporting the first fault.
#include <carcassonne/play/replay.hpp>
#include <carcassonne/testing.hpp>

#include <algorithm>
#include <set>

#include "queries/tile_warnings.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "testing/mixes.hpp"
#include "testing/module_warnings.hpp"
#include "testing/test_game.hpp"

namespace carcassonne::testing {
namespace {

constexpr int most_threads = 1024;

// Building a ruleset takes longer than a light game does, so those share one.
std::uint64_t games_per_mix(Depth depth) { return depth == Depth::light ? 64 : 1; }

// A broken module may refuse on replaying what it accepted before. The record then ends earlier.
Record record_of(const Fixture& fixture, std::span<const Move> moves) {
  for (; !moves.empty(); moves = moves.first(moves.size() - 1)) {
    try {
      return to_record(fixture.ruleset, moves);
    } catch (const std::exception&) {
      continue;
    }
  }
  return {.config = fixture.ruleset->config()};
}

Fault fault_of(const Fixture& fixture, const Finding& finding, std::uint64_t seed) {
  return {finding.check, finding.message, seed, record_of(fixture, finding.moves)};
}

// Looks for the first position of the game that fails, and then for other games that fail sooner.
Finding shortened(const Fixture& fixture, Finding finding, std::uint64_t seed) {
  if (auto first = run(fixture, {.seed = seed, .enough_moves = finding.moves.size() + 1}))
    finding = std::move(*first);
  // Short games first: they cost least, and gain most.
  constexpr int tries = 24;
  for (std::size_t length = 3; length < finding.moves.size() / 2; length *= 2)
    for (int attempt = 0; attempt < tries && length < finding.moves.size(); ++attempt)
      if (auto other = run(fixture, {.seed = ++seed, .enough_moves = length}))
        if (other->check == finding.check && other->moves.size() < finding.moves.size())
          finding = std::move(*other);
  return finding;
}

class TestRun {
 public:
  TestRun(const Plan& plan, const Catalog& catalog)
      : plan_(plan), catalog_(catalog), mixes_(plan, catalog) {}

  Report report() {
    try {
      check_art(*own_ruleset());
    } catch (const Error& error) {
      return {0, Fault{"art", error.what(), plan_.seed, {.config = plan_.config}}};
    }
    std::int64_t handed_out = 0;
    std::int64_t passed = 0;
    std::optional<Finding> finding;
    run_in_order(
        plan_.threads, [&](int /*worker*/) { return next_batch(handed_out); },
        [this](int /*worker*/, Batch batch) { return play(batch); },
        [&](Outcome outcome) {
          passed += outcome.passed;
          tried_.merge(outcome.tried);
          finding = std::move(outcome.finding);
          if (!finding && plan_.on_progress) plan_.on_progress(passed);
          return !finding;
        });
    if (finding) return {passed, explain(std::move(*finding), seed_of(passed))};
    return {.games = passed, .warnings = warnings()};
  }

 private:
  // Games that have the same mix.
  struct Batch {
    std::int64_t first;
    std::int64_t count;
  };

  struct Outcome {
    std::int64_t passed = 0;
    std::optional<Finding> finding{};  // of the game after those
    std::set<std::string> tried{};     // by name, since each mix numbers the choices anew
  };

  std::uint64_t seed_of(std::int64_t game) const {
    return plan_.seed + static_cast<std::uint64_t>(game);
  }
  Config config_of(std::uint64_t seed) const { return mixes_[seed / games_per_mix(plan_.depth)]; }

  std::optional<Batch> next_batch(std::int64_t& handed_out) const {
    if (handed_out == plan_.games) return std::nullopt;
    const std::uint64_t per_mix = games_per_mix(plan_.depth);
    const auto left_in_mix = static_cast<std::int64_t>(per_mix - seed_of(handed_out) % per_mix);
    const Batch batch{handed_out, std::min(left_in_mix, plan_.games - handed_out)};
    handed_out += batch.count;
    return batch;
  }

  Outcome play(Batch batch) const {
    std::optional<Fixture> fixture;
    try {
      fixture.emplace(config_of(seed_of(batch.first)), catalog_, plan_.depth);
    } catch (const Error& error) {
      return {.finding = Finding{std::string(mixing), error.what(), {}}};
    }
    Outcome outcome;
    ChoiceSet tried;
    for (; outcome.passed < batch.count; ++outcome.passed) {
      const std::uint64_t seed = seed_of(batch.first + outcome.passed);
      outcome.finding = run(*fixture, {.seed = seed, .depth = plan_.depth, .tried = &tried});
      if (outcome.finding) break;
    }
    const auto& choices = fixture->ruleset->choices();
    for (const ChoiceKind choice : choices.ids())
      if (tried[index_of(choice)]) outcome.tried.insert(choices[choice].name);
    return outcome;
  }

  // Of the plan's own expansions, with nothing mixed in.
  std::shared_ptr<const Ruleset> own_ruleset() const {
    Config config = plan_.config;
    config.players = plan_.players.front();
    return Ruleset::make(config, catalog_);
  }

  std::vector<std::string> warnings() const {
    const auto ruleset = own_ruleset();
    std::vector<std::string> all = tile_warnings(*ruleset);
    std::ranges::move(module_warnings(ruleset), std::back_inserter(all));
    std::ranges::move(mixes_.warnings(), std::back_inserter(all));
    for (const ChoiceType& choice : ruleset->choices())
      if (!tried_.contains(choice.name))
        all.push_back(formatted("no game tried the choice {}", in_quotes(choice.name)));
    return all;
  }

  Fault explain(Finding finding, std::uint64_t seed) const {
    if (finding.check == mixing)
      return {finding.check, finding.message, seed, {.config = config_of(seed)}};
    const Fixture fixture(config_of(seed), catalog_, Depth::full);
    return fault_of(fixture, shortened(fixture, std::move(finding), seed), seed);
  }

  static constexpr std::string_view mixing = "mixing";

  const Plan& plan_;
  const Catalog& catalog_;
  Mixes mixes_;
  std::set<std::string> tried_;
};

}  // namespace

Report check(const Plan& plan, const Catalog& catalog) {
  if (plan.games < 1) throw InputError("a check needs at least one game");
  if (plan.threads < 1 || plan.threads > most_threads)
    throw InputError(formatted("a check has 1 to {} threads, not {}", most_threads, plan.threads));
  return TestRun(plan, catalog).report();
}

Report recheck(const Record& record, const Catalog& catalog) {
  const Fixture fixture(record.config, catalog, Depth::full);
  Record unseeded = record;
  unseeded.seed.reset();
  unseeded.secret.reset();
  unseeded.draw_order.clear();
  const Game game = to_game(unseeded, fixture.ruleset);
  const TestGame test{.seed = record.seed.value_or(0),
                      .opening = game.moves(),
                      .enough_moves = game.moves().size(),
                      .thinned_above = 200};
  if (const auto finding = run(fixture, test)) return {0, fault_of(fixture, *finding, test.seed)};
  return {.games = 1};
}

std::string to_string(const Report& report) {
  const std::string passed =
      formatted("{}{} passed", report.games, report.games == 1 ? " game" : " games");
  if (!report.fault) {
    std::string text = passed + '\n';
    for (const std::string& warning : report.warnings) text += formatted("warning: {}\n", warning);
    return text;
  }
  const Fault& fault = *report.fault;
  return formatted("{}, then seed {} failed the check {}: {}\nThis record leads to the fault:\n{}",
                   passed, fault.seed, in_quotes(fault.check), printable(fault.message),
                   to_json(fault.record));
}

}  // namespace carcassonne::testing
