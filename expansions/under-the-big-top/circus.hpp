// The circus, which pays the followers around the big top whenever it moves on.
#pragma once

#include <algorithm>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Circus {
 public:
  explicit Circus(Setup& setup)
      : ring_(setup.icon("circus")),
        in_play_(setup.flag("circus", true, "the big top travels and pays its audience")),
        whole_sites_(setup.flag("whole_sites", true,
                                "a follower in a castle watches the circus from both its tiles")),
        stacks_((setup.ruleset().tile_count(ring_) + stack_size - 1) / stack_size),
        big_top_(setup.add_figure("big-top")),
        shown_(setup.add_marker(
            {.name = "animal", .most = animals.size(), .label = ChoiceShape::number})),
        points_(setup.add_source("circus")),
        reveal_(setup.add_die({.name = "animal",
                               .prompt = "Reveal the animal under the big top",
                               .shape = ChoiceShape::number,
                               .repeats = true,
                               .faces = stack_size})) {
    setup.set_order(Hook::after_scoring, 20);
    setup.only_for_tiles(Hook::after_scoring, in_play_ ? ring_ : Icon::none);
    setup.set_order(Hook::after_last_turn, 20);
  }

  bool has_ring(Tile tile) const { return tile.has(ring_); }
  bool owns(ChoiceKind choice) const { return choice == reveal_; }

  void after_scoring(Turn& turn) const {
    if (is_pitched(turn.state()))
      reveal_animal(turn, moves_on);
    else
      turn.move_figure(big_top_, turn.tile().position());
  }

  void after_last_turn(Turn& turn) const {
    if (is_pitched(turn.state())) reveal_animal(turn, stays);
  }

  Progress progress(const State& state) const {
    Progress progress{.cells_are = "the tiles around the big top"};
    state.for_each_tile_around(state.figure(big_top_).at,
                               [&](Tile tile) { progress.cells.push_back(tile.position()); });
    for (const Animal animal : hidden_animals(state))
      progress.faces.insert(progress.faces.end(), to_size(animal.tokens), animal.name);
    return progress;
  }

  void on_choice(Turn& turn, const Question& question, Move roll) const {
    const int animal = points_on(turn.state(), roll.number());
    turn.add_markers({.kind = shown_, .label = animal});
    pay_audience(turn, animal);
    if (question.about == moves_on) turn.move_figure(big_top_, turn.tile().position());
  }

 private:
  struct Animal {
    int points;
    int tokens;
    const char* name;
  };
  static constexpr std::array<Animal, 6> animals{{{1, 1, "the flea (1)"},
                                                  {3, 4, "a monkey (3)"},
                                                  {4, 5, "a seal (4)"},
                                                  {5, 3, "a bear (5)"},
                                                  {6, 2, "a tiger (6)"},
                                                  {7, 1, "the elephant (7)"}}};
  static constexpr int stack_size = 16;
  static constexpr int moves_on = 0;
  static constexpr int stays = 1;

  bool is_pitched(const State& state) const { return state.figure(big_top_).on_board != 0; }

  // The animals, each with the tokens that have not been revealed.
  std::array<Animal, animals.size()> hidden_animals(const State& state) const {
    auto hidden = animals;
    for (Animal& animal : hidden) animal.tokens *= stacks_;
    for (const Marker pile : state.markers(shown_))
      for (Animal& animal : hidden) animal.tokens -= animal.points == pile.label ? pile.count : 0;
    return hidden;
  }

  // The faces of the die are the hidden tokens, from the lowest.
  int points_on(const State& state, int face) const {
    const auto hidden = hidden_animals(state);
    auto animal = hidden.begin();
    for (; face > animal->tokens; ++animal) face -= animal->tokens;
    return animal->points;
  }

  // Nobody has seen the token under the big top, so it is picked only now.
  void reveal_animal(Turn& turn, int then) const {
    turn.roll(reveal_, /*about=*/then, stack_size * stacks_ - turn.state().marker_count(shown_));
  }

  bool watches(const State& state, Piece piece) const {
    const auto is_near = [ring = state.figure(big_top_).at](Segment segment) {
      return segment.tile().position().is_around(ring);
    };
    const Feature feature = state.feature_of(piece.segment);
    if (all_hold(whole_sites_, feature.type().shape == Shape::site, feature.segment_count() > 1))
      return std::ranges::any_of(feature.segments(), is_near);
    return is_near(state.segment(piece.segment));
  }

  void pay_audience(Turn& turn, int each) const {
    const State& state = turn.state();
    for (Player player = 0; player < state.players(); ++player) {
      int audience = 0;
      for (const Piece follower : state.followers(player))
        audience += static_cast<int>(watches(state, follower));
      if (audience > 0) turn.award(player, "follower", audience, each, points_);
    }
  }

  Icon ring_;
  bool in_play_, whole_sites_;
  int stacks_;  // of 16 animal tokens: enough for every circus tile
  FigureKind big_top_;
  MarkerKind shown_;  // a revealed token, whose label is its points
  Source points_;
  ChoiceKind reveal_;
};

}  // namespace carcassonne::expansions
