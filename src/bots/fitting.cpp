// Fits the weights of the modules' terms by self-play, with least-squares temporal differences:
// LSTD(lambda), as in Boyan, "Technical update: least-squares temporal difference learning", 2002.
#include <carcassonne/fitting.hpp>

#include "bots/search/noisy_choice.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace bots {
namespace {

constexpr double trace_decay = 0.8;  // the lambda
// A weight is pulled towards its default as if by so many observations, and by more for each turn
// of luck that an observation of it takes in. So one with little evidence stays near its default.
constexpr double pull_to_default = 40;
constexpr double pull_per_turn_of_luck = 2.5;
// The play improves with the weights, so they are fitted several times and older games count less.
constexpr int fitting_rounds = 8;
constexpr double share_kept_per_round = 0.8;
// The weights must also judge moves that the bot would not play, so some are played on purpose.
constexpr int decisions_per_stray = 10;
constexpr float stray_noise = 6;
// What a module offers in an optional question may look very bad until it has been tried.
constexpr int optional_questions_per_trial = 3;
constexpr float trial_noise = 100;

float noise_for(const State& state, Random& random) {
  if (state.phase() == Phase::answer && !state.check(Move::pass()))
    return random.below(optional_questions_per_trial) == 0 ? trial_noise : 0;
  return random.below(decisions_per_stray) == 0 ? stray_noise : 0;
}

using Vector = std::vector<double>;

// The linear equations in the weights, which make each evaluation agree with those after it.
class Equations {
 public:
  explicit Equations(std::size_t size) : rows_(size, Vector(size + 1)), squared_traces_(size) {}

  // `fall` is what each weight's input falls by in one step, and `rise` is what the rest of the
  // evaluation rises by. The trace tells how far each weight answers for that step.
  void add(const Vector& trace, const Vector& fall, double rise) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (trace[i] == 0) continue;
      for (std::size_t j = 0; j < fall.size(); ++j) rows_[i][j] += trace[i] * fall[j];
      rows_[i].back() += trace[i] * rise;
      squared_traces_[i] += trace[i] * trace[i];
    }
  }

  void scale(double factor) {
    for (Vector& row : rows_)
      for (double& entry : row) entry *= factor;
    for (double& square : squared_traces_) square *= factor;
  }

  // Gauss-Jordan elimination with partial pivoting.
  Vector solve(const Vector& defaults) const {
    std::vector<Vector> rows = rows_;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const double luck = squared_traces_[i] / std::max(rows[i][i], 1.0);
      const double pull = pull_to_default + pull_per_turn_of_luck * luck;
      rows[i][i] += pull;
      rows[i].back() += pull * defaults[i];
    }
    for (auto pivot = rows.begin(); pivot != rows.end(); ++pivot) {
      const auto column = static_cast<std::size_t>(pivot - rows.begin());
      const auto size_in = [column](const Vector& row) { return std::abs(row[column]); };
      std::iter_swap(pivot, std::ranges::max_element(pivot, rows.end(), {}, size_in));
      for (Vector& row : rows) {
        if (&row == &*pivot || row[column] == 0) continue;
        const double factor = row[column] / (*pivot)[column];
        for (std::size_t j = column; j < row.size(); ++j) row[j] -= factor * (*pivot)[j];
      }
    }
    Vector solution(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) solution[i] = rows[i].back() / rows[i][i];
    return solution;
  }

 private:
  std::vector<Vector> rows_;  // each ends with its right-hand side
  Vector squared_traces_;
};

class Fitter {
 public:
  explicit Fitter(const State& start)
      : start_(start),
        lookahead_(start),
        terms_(lookahead_.evaluator().module_terms() = ModuleTerms(start.ruleset())),
        defaults_(weights()),
        equations_(defaults_.size()) {}

  // Each game is seen from one seat.
  void play_game(Player seat, Random& random);
  void refit();
  std::string as_json(int games);

 private:
  // One player's margin in a position is `rest` plus the sum of the inputs times their weights.
  struct Observation {
    Vector inputs;
    double rest;
  };

  Observation observe(const State& state, Player seat);
  Vector weights();

  State start_;
  Lookahead lookahead_;
  ModuleTerms& terms_;
  Vector defaults_;
  Equations equations_;
};

void Fitter::play_game(Player seat, Random& random) {
  State state = start_;
  Observation last = observe(state, seat);
  Vector trace(defaults_.size());
  bool strayed = false;
  while (!state.over()) {
    if (state.waits_for_chance()) {
      state.apply_unchecked(state.random_move(random));
    } else {
      const std::vector<Candidate>& candidates = lookahead_.candidates(state);
      const Candidate& chosen = noisy_choice(candidates, noise_for(state, random), random);
      strayed |= chosen != candidates.front();
      state.apply_unchecked(chosen.move);
      // An action that starts a chain of questions is looked at again, more closely.
      if (chosen.then && (strayed || !chosen.has_chain)) state.apply_unchecked(*chosen.then);
    }
    if (!state.between_tiles()) continue;

    // What a stray move lost is not the fault of the positions before it.
    Observation now = observe(state, seat);
    for (std::size_t i = 0; i < trace.size(); ++i) {
      trace[i] = strayed ? 0 : trace_decay * trace[i] + last.inputs[i];
      last.inputs[i] -= now.inputs[i];
    }
    equations_.add(trace, last.inputs, now.rest - last.rest);
    last = std::move(now);
    strayed = false;
  }
}

Fitter::Observation Fitter::observe(const State& state, Player seat) {
  Observation seen{Vector(defaults_.size()), lookahead_.evaluator().evaluate_afresh(state)[seat]};
  if (state.over()) return seen;
  const Fading fading = fading_of(state);
  auto input = seen.inputs.begin();
  for (std::size_t term = 0; term < terms_.terms().size(); ++term) {
    ByPlayer amounts{};
    for (Player player = 0; player < state.players(); ++player)
      amounts[player] = terms_.amounts(player)[term];
    for (std::size_t i = 0; i < fading.size(); ++i) {
      *input = margins_of(amounts, state.players())[seat] * fading[i];
      seen.rest -= *input++ * terms_.terms()[term].weights[i];
    }
  }
  return seen;
}

void Fitter::refit() {
  const Vector solution = equations_.solve(defaults_);
  auto fitted = solution.begin();
  for (ModuleTerm& term : terms_.terms())
    for (float& weight : term.weights) weight = static_cast<float>(*fitted++);
  equations_.scale(share_kept_per_round);
}

Vector Fitter::weights() {
  Vector all;
  for (const ModuleTerm& term : terms_.terms())
    all.insert(all.end(), term.weights.begin(), term.weights.end());
  return all;
}

// A subject takes one line. Terms that stayed at their defaults are left out.
std::string Fitter::as_json(int games) {
  const auto in_tenths = [](double weight) { return std::lround(weight * stored_per_point); };
  std::vector<std::string> lines;
  std::vector<std::string> measures;
  const std::vector<ModuleTerm>& terms = terms_.terms();
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const auto& [subject, measure, fitted] = terms[i];
    if (in_tenths(fitted[0]) != in_tenths(defaults_[2 * i]) ||
        in_tenths(fitted[1]) != in_tenths(defaults_[2 * i + 1]))
      measures.push_back(
          formatted("\"{}\": [{}, {}]", measure, in_tenths(fitted[0]), in_tenths(fitted[1])));
    if (measures.empty() || (i + 1 < terms.size() && terms[i + 1].subject == subject)) continue;
    lines.push_back(formatted("    {}: {{{}}}", json_string(subject), join(measures)));
    measures.clear();
  }
  return formatted(
      "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"games\": {},\n  \"weights\": {{\n{}\n  "
      "}}\n}}\n",
      weights_format, weights_version, games, join(lines, ",\n"));
}

}  // namespace
}  // namespace bots

std::string fit_module_weights(const std::shared_ptr<const Ruleset>& ruleset,
                               const Fitting& fitting) {
  if (ruleset->config().expansions.empty())
    throw InputError("weights are fitted for expansions, and this game has none");
  if (ruleset->players() < 2) throw InputError("weights are fitted with two players or more");
  if (fitting.games < 1) throw InputError("weights are fitted to one game or more");

  bots::Fitter fitter{State(ruleset)};
  const int games_per_round = (fitting.games - 1) / bots::fitting_rounds + 1;
  int played = 0;
  for (bool goes_on = true; goes_on;) {
    Random random(fitting.seed, played);
    fitter.play_game(played % ruleset->players(), random);
    ++played;
    goes_on = (!fitting.on_progress || fitting.on_progress(played)) && played < fitting.games;
    if (played % games_per_round == 0 || !goes_on) fitter.refit();
  }
  return fitter.as_json(played);
}

}  // namespace carcassonne
