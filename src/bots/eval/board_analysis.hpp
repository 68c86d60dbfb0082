// What may become of each feature, judged from the tiles alone. Pieces play no part, so one
// analysis serves every action that can follow a placement.
#pragma once

#include "bots/eval/frontier.hpp"

namespace carcassonne::bots {

// Points are at the feature's plain rates, without modules' adjustments. A chance is that of one
// player drawing a suitable tile before the game ends.
struct FeatureOutlook {
  SegmentId id = SegmentId::none;
  Shape shape = Shape::line;
  float worth = 0;           // if the game ended now
  float worth_complete = 0;  // at its present size; for a farm, with its likely cities

  // Over the holes at its open ends
  int holes = 0;
  float room = 0;          // the sum of the chances of a tile that fits
  float fill_chance = 1;   // their product
  float close_chance = 1;  // the same, for tiles that also close the end
  float tightness = 0;     // 1 / (1 + tiles that fit), at the worst hole
  float wait = 0;          // the sum of 1 / (1 + tiles that close)
  float next_closes = 0;   // the share of the remaining tiles that would complete it
  bool stuck = false;      // no remaining tile fits one of the holes
  Threat threat{};         // the sum of theirs

  std::uint64_t cities = 0;  // of a farm: those that it borders, as bits; of a city: its own bit

  float stake() const { return (worth + worth_complete) / 2; }
};

// Two features that one tile could join.
struct PossibleMerge {
  int first;
  int second;
  float chance;
  float next_joins;  // the share of the remaining tiles that would
};

// It serves one Ruleset.
class BoardAnalysis {
 public:
  // Remembers the board and the remaining tiles of a position.
  void start_from(const State& state);
  // Does the same more quickly, for a position that follows from the one started from.
  void go_on_to(const State& state);
  // For the position remembered last, or one with more tiles laid since.
  void look_at(const State& state);
  // Looks again if tiles have been laid, or a module has edited the board, since look_at().
  void follow_edits(const State& state);

  // The number of a feature's FeatureOutlook, which is made when first asked for.
  int number_of(const State& state, SegmentId segment) {
    const Feature feature = state.feature_of(segment);
    const int number = numbers_[index_of(feature.id())];
    return number >= 0 ? number : add(state, feature);
  }
  const std::vector<FeatureOutlook>& outlooks() const { return outlooks_; }
  const std::vector<FrontierCell>& holes() const { return board_.holes; }
  const std::vector<PossibleMerge>& merges() const { return merges_; }
  // By its bit. Past 64 cities bits are shared, which only blurs the estimates for farms.
  const FeatureOutlook& city(int bit) const { return outlooks_[cities_[bit]]; }
  // What joining would take off the sum of the two stakes: a city pays a farm only once.
  float overlap(const PossibleMerge& merge) const;
  // The share of the remaining tiles that have a centre.
  float next_has_centre() const { return next_has_centre_; }

 private:
  struct Border {
    SegmentId field;
    SegmentId city;
  };
  struct Board {
    int tiles = 0;
    int segments = 0;
    std::vector<FrontierCell> holes;
    std::vector<Border> borders;

    void read(const State& state);
    void catch_up(const State& state);
    void add_borders(const Tile& tile);
  };

  void analyse(const State& state);
  void find_threats(const State& state, Board& board);
  Threat threat_from(const FitCounts& beside, Side side, const FitCounts& counts) const;
  int add(const State& state, const Feature& feature);
  void look_into(const State& state, const FrontierCell& hole);
  void add_hole(FeatureOutlook& outlook, const FrontierCell& hole, int fitting, int closing) const;
  void add_city(FeatureOutlook& farm, const FeatureOutlook& city) const;
  float chance_of(int tiles) const;

  Board root_;
  Board start_;
  Board board_;
  std::uint64_t stamp_ = 0;  // of the board that look_at() was given
  bool edited_ = false;      // the outlooks are those of another board than that
  FitCounter fit_counter_;
  std::array<float, 32> chances_{};  // by the number of suitable tiles
  float one_draw_ = 0;
  float next_has_centre_ = 0;
  float farm_rate_ = 0;

  std::vector<int> numbers_;  // by Feature::id, or -1
  std::vector<FeatureOutlook> outlooks_;
  std::vector<PossibleMerge> merges_;
  std::array<int, 64> cities_{};
  unsigned city_count_ = 0;
};

}  // namespace carcassonne::bots
