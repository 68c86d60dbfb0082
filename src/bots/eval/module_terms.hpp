// What the modules' pieces, tokens, figures and markers are worth. The networks know only the base
// game, and these terms correct them.
//
// A term is one thing that is measured for each player, such as the builders in hand. The terms are
// made from what the Ruleset declares, so they need no code for any module. docs/bots.md lists
// them. Each has two weights, since its worth changes as the game goes on:
//
//   points = amount x (weights[0] x fading[0] + weights[1] x fading[1])
#pragma once

#include "bots/eval/board_analysis.hpp"
#include "bots/eval/network_inputs.hpp"

namespace carcassonne::bots {

// A module's file of weights has this format. It gives them in tenths of a point.
inline constexpr std::string_view weights_format = "carcassonne-weights";
inline constexpr int weights_version = 1;
inline constexpr float stored_per_point = 10;

// The first stays near 1 until a player's last few turns, and the second falls evenly. Both reach 0
// at the end, where final scoring tells all.
using Fading = std::array<float, 2>;
Fading fading_of(const State& state);

struct ModuleTerm {
  std::string subject;       // such as "piece:builder"
  std::string_view measure;  // such as "in_hand"
  Fading weights{};
};

// It serves one Ruleset. The base game has no terms.
class ModuleTerms {
 public:
  // The weights are those that hold for a module that was never fitted.
  explicit ModuleTerms(const Ruleset& rules);

  // Takes the weights that the modules in play bring, or their mean where several give one.
  void read_weights(const Ruleset& rules);
  std::vector<ModuleTerm>& terms() { return terms_; }

  // `ended` is the state after final scoring, and `analysis` has looked at its board.
  ByPlayer points(const State& state, const State& ended, BoardAnalysis& analysis);
  // What the last call of points() measured, by term.
  std::span<const float> amounts(Player player) const {
    return std::span(amounts_).subspan(player * terms_.size(), terms_.size());
  }

 private:
  // The terms of one kind of subject lie together, by subject and then by measure.
  struct Group {
    int first = 0;
    int measures = 0;

    template <class Id>
    int term(Id subject, int measure) const {
      return first + index_of(subject) * measures + measure;
    }
  };

  struct Pile {
    Marker marker;
    Position at;
  };

  Group add_group(std::string_view kind, const std::vector<std::string>& names,
                  std::span<const std::string_view> measures);
  void read_file(std::string_view text, std::vector<int>& files_with_term);
  void add(Player player, int term, float amount) {
    amounts_[player * terms_.size() + term] += amount;
  }

  void measure_player(const State& state, const State& ended, Player player);
  void measure_feature(const State& state, const FeatureOutlook& outlook);
  void measure_piece(const State& state, Piece piece, const FeatureOutlook& outlook);

  std::vector<ModuleTerm> terms_;
  Group features_, icons_, pieces_, tokens_, figures_, markers_, sources_;
  std::uint64_t ignored_markers_ = 0;  // a bit for each kind whose weights are all 0
  std::vector<Pile> piles_;            // of the other kinds, on the board
  std::vector<float> amounts_;         // by player, then term
  std::vector<int> measured_;          // the outlooks of the features that have been measured
};

}  // namespace carcassonne::bots
