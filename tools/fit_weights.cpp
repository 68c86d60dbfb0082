// Fits the bots' weights by self-play, from nothing. docs/bots.md has the command.
//
// The first games teach what positions are worth, with TD(lambda). The last also compare the
// candidates of each turn on the same draws, which tells them apart with far less noise.
#include <carcassonne/rules.hpp>
#include <carcassonne/support/files.hpp>

#include <iostream>

#include "bots/eval/weights_layout.hpp"
#include "bots/search/noisy_choice.hpp"
#include "bots/search/playouts.hpp"
#include "learner.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::bots {
namespace {

constexpr float lambda = 0.7F;
constexpr int lessons_kept = 100'000;
constexpr int lessons_per_batch = 64;

struct Stage {
  int percent_of_games;
  bool compares;
  int batches_per_game;
  float first_rate;  // it falls evenly to 0
};
constexpr std::array stages{Stage{70, false, 14, 0.003F}, Stage{30, true, 40, 0.002F}};

constexpr int candidates_compared = 7;
constexpr int candidates_to_pick_from = 20;
constexpr int playouts_per_candidate = 2;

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

void play(State& state, const Candidate& candidate) {
  state.apply_unchecked(candidate.move);
  if (candidate.then) state.apply_unchecked(*candidate.then);
}

// Takes the best candidate and some others, and finds their margins with playouts.
Lesson compare(const State& state, std::vector<Candidate> candidates, Playouts& playouts,
               Random& random) {
  const int pool = std::min(static_cast<int>(candidates.size()), candidates_to_pick_from);
  const int count = std::min(pool, candidates_compared);
  for (int i = 1; i < count; ++i) {
    const int first = random.below(pool - i);
    std::swap(candidates[i], candidates[i + std::min(first, random.below(pool - i))]);
  }
  candidates.resize(count, candidates.front());

  PlayoutPlan plan{.root = &state, .depth = shortest_playout, .seed = random.next()};
  plan.memory.clear(1);  // the placer's own is enough
  Lesson lesson;
  std::vector<ByPlayer> margins;
  for (const Candidate& candidate : candidates) {
    ByPlayer& mean = margins.emplace_back();
    for (int sample = 0; sample < playouts_per_candidate; ++sample)
      blend_in(mean, playouts.play(plan, candidate, sample).value(),
               1 / static_cast<float>(sample + 1));
  }
  playouts.placer().hand_over();
  for (int i = 0; i < count; ++i) {
    State after = state;
    play(after, candidates[i]);
    lesson.add(playouts.lookahead().evaluator().encode(after)).margins = margins[i];
  }
  return lesson;
}

// Returns a lesson for the position after each turn but the last, and then any comparisons.
std::vector<Lesson> play_game(State state, bool compares, Playouts& playouts, Random& random) {
  Lookahead& lookahead = playouts.lookahead();
  std::vector<Lesson> lessons;
  std::vector<Lesson> comparisons;
  std::vector<Choice> choices;
  while (!state.over()) {
    if (state.waits_for_chance()) {
      state.apply_unchecked(state.random_move(random));
      continue;
    }
    const std::vector<Candidate>& candidates = lookahead.candidates(state);
    choices.push_back(choose(candidates, random));
    if (compares && state.tiles_left() > 0)
      comparisons.push_back(compare(state, candidates, playouts, random));
    play(state, choices.back().played);
    if (!state.over()) lessons.emplace_back().add(lookahead.evaluator().encode(state));
  }

  // Each target is the next turn's best evaluation, corrected by a part of what the played move's
  // evaluation then proved to be out by.
  ByPlayer target = lookahead.evaluator().evaluate(state);
  const bool ended_by_discard = lessons.size() == choices.size();
  if (ended_by_discard) lessons.back().positions[0].margins = target;
  for (std::size_t turn = choices.size() - 1; turn > 0; --turn) {
    for (Player player = 0; player < state.players(); ++player)
      target[player] = choices[turn].best.margins[player] +
                       lambda * (target[player] - choices[turn].played.margins[player]);
    lessons[turn - 1].positions[0].margins = target;
  }
  std::ranges::move(comparisons, std::back_inserter(lessons));
  return lessons;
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
  std::vector<Playouts> playouts;
  for (int players = 1; players <= limits::players; ++players) {
    starts.emplace_back(Ruleset::make({.players = players}));
    playouts.emplace_back(starts.back(), learner.weights());
  }

  std::vector<Lesson> kept;
  std::size_t seen = 0;
  int played = 0;
  for (const Stage& stage : stages) {
    const int stage_games = games * stage.percent_of_games / 100;
    for (int game = 0; game < stage_games; ++game) {
      const int table = players_in(game) - 1;
      playouts[table].lookahead().evaluator().use(learner.weights());
      for (Lesson& lesson : play_game(starts[table], stage.compares, playouts[table], random)) {
        if (kept.size() < lessons_kept) kept.emplace_back();
        kept[seen++ % lessons_kept] = std::move(lesson);
      }
      const float to_go = 1 - static_cast<float>(game) / static_cast<float>(stage_games);
      for (int batch = 0; batch < stage.batches_per_game; ++batch) {
        for (int i = 0; i < lessons_per_batch; ++i)
          learner.study(kept[random.below(static_cast<int>(kept.size()))]);
        learner.step(stage.first_rate * to_go);
      }
      if (++played % 500 == 0) std::cerr << played << " games\n";
    }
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
