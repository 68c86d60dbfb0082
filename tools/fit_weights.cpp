// Fits the bots' weights by self-play, from nothing, with TD(lambda). docs/bots.md has the command.
#include <carcassonne/rules.hpp>
#include <carcassonne/support/files.hpp>

#include <iostream>

#include "bots/eval/weights_layout.hpp"
#include "bots/search/noisy_choice.hpp"
#include "learner.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::bots {
namespace {

constexpr float lambda = 0.7F;
constexpr float first_rate = 0.003F;
constexpr int examples_kept = 60'000;
constexpr int batches_per_game = 8;
constexpr int examples_per_batch = 128;

// The model must also judge the moves that it would not play, so some are played on purpose.
constexpr int moves_per_stray = 8;
constexpr float stray_points = 6;

int players_in(int game) {
  constexpr std::array others{3, 4, 1, 3, 5};
  return game % 10 == 9 ? others[game / 10 % others.size()] : 2;
}

struct Choice {
  Candidate played;
  Candidate best;
};

Choice choose(const std::vector<Candidate>& candidates, Random& random) {
  const float noise = random.below(moves_per_stray) == 0 ? stray_points : 0;
  return {noisy_choice(candidates, noise, random), candidates.front()};
}

// An example for the position after each turn but the last.
std::vector<Example> play_game(State state, Lookahead& lookahead, Random& random) {
  std::vector<Example> examples;
  std::vector<Choice> choices;
  while (!state.over()) {
    if (state.waits_for_chance()) {
      state.apply_unchecked(state.random_move(random));
      continue;
    }
    choices.push_back(choose(lookahead.candidates(state), random));
    const Candidate& played = choices.back().played;
    state.apply_unchecked(played.move);
    if (played.then) state.apply_unchecked(*played.then);
    if (!state.over()) examples.push_back({lookahead.evaluator().encode(state)});
  }

  // Each target is the next turn's best evaluation, corrected by a part of what the played move's
  // evaluation then proved to be out by.
  ByPlayer target = lookahead.evaluator().evaluate(state);
  if (examples.size() == choices.size()) examples.back().margins = target;  // ended by a discard
  for (std::size_t turn = choices.size() - 1; turn > 0; --turn) {
    for (Player player = 0; player < state.players(); ++player)
      target[player] = choices[turn].best.margins[player] +
                       lambda * (target[player] - choices[turn].played.margins[player]);
    examples[turn - 1].margins = target;
  }
  return examples;
}

std::string as_source(Weights weights, int games) {
  std::string text =
      formatted("// From `fit_weights {} FILE`: the layout's stamp, then thousandths.\n{},", games,
                layout_stamp());
  for (int i = 0; i < weight_count; ++i)
    text += formatted("{}{},", i % 16 == 0 ? "\n" : " ", std::lround(weights[i] * 1000));
  return text + "\n";
}

void fit(int games, const std::string& path) {
  Random random(1);
  Learner learner(random);
  std::vector<State> starts;
  std::vector<Lookahead> lookaheads;
  for (int players = 1; players <= limits::players; ++players) {
    starts.emplace_back(Ruleset::make({.players = players}));
    lookaheads.emplace_back(starts.back(), learner.weights());
  }

  std::vector<Example> kept;
  std::size_t seen = 0;
  for (int game = 0; game < games; ++game) {
    Lookahead& lookahead = lookaheads[players_in(game) - 1];
    lookahead.evaluator().use(learner.weights());
    for (Example& example : play_game(starts[players_in(game) - 1], lookahead, random)) {
      if (kept.size() < examples_kept) kept.emplace_back();
      kept[seen++ % examples_kept] = std::move(example);
    }
    const float rate = first_rate * (1 - static_cast<float>(game) / static_cast<float>(games));
    for (int batch = 0; batch < batches_per_game; ++batch) {
      for (int i = 0; i < examples_per_batch; ++i)
        learner.study(kept[random.below(static_cast<int>(kept.size()))]);
      learner.step(rate);
    }
    if ((game + 1) % 1000 == 0) std::cerr << game + 1 << " games\n";
  }
  // The earlier weights are in version control, and need no backup.
  write_file(path, as_source(learner.weights(), games), [](std::string_view) { return true; });
}

}  // namespace
}  // namespace carcassonne::bots

int main(int argc, char** argv) {
  return carcassonne::run_program("fit_weights", [&] {
    const int games = argc == 3 ? carcassonne::whole_number<int>(argv[1]).value_or(0) : 0;
    if (games <= 0) throw carcassonne::InputError("usage: fit_weights GAMES FILE");
    carcassonne::bots::fit(games, argv[2]);
    return 0;
  });
}
