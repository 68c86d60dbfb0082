// The four quarters of the City of Carcassonne, and the count who stands in one of them.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

/// Knows where the quarters lie, what each leads to, and which of them the count blocks.
class Quarters {
 public:
  /// One quarter, as it lies on the board.
  struct Quarter {
    SegmentId segment;
    FeatureKind leads_to;  ///< Its followers may move to features of this kind.
  };

  /// Declares the count.
  explicit Quarters(Setup& setup) : count_(setup.add_figure("count")) {
    // The quarters lie on start tiles, so their segments are the same in every game.
    const auto add = [&](FeatureKind site, FeatureKind leads_to) {
      int number = 0;
      for (const StartTile& start : setup.ruleset().start_layout())
        for (const SegmentType& segment : setup.ruleset().tiles()[start.tile].segments) {
          if (segment.kind == site) quarters_.push_back({static_cast<SegmentId>(number), leads_to});
          ++number;
        }
    };
    add(setup.feature("castle-quarter"), FeatureKind::city);
    add(setup.feature("market-quarter"), FeatureKind::field);
    add(setup.feature("blacksmith-quarter"), FeatureKind::road);
    add(setup.feature("cathedral-quarter"), FeatureKind::monastery);
  }

  /// Returns the quarters clockwise from the castle, or none if the City is not on the table.
  const std::vector<Quarter>& all() const { return quarters_; }
  /// Returns the segment of the quarter that leads to that kind of feature. There must be one.
  SegmentId leading_to(FeatureKind kind) const {
    return std::ranges::find(quarters_, kind, &Quarter::leads_to)->segment;
  }
  /// Returns true if a follower waits in a quarter that leads to that kind of feature.
  bool has_waiting(const State& state, FeatureKind kind) const {
    return std::ranges::any_of(quarters_, [&](const Quarter& quarter) {
      return quarter.leads_to == kind && state.feature_of(quarter.segment).has_pieces();
    });
  }
  /// Returns the segment of the quarter where the count stands.
  SegmentId blocked(const State& state) const { return state.figure(count_).segment; }
  /// Returns the segment of the next quarter clockwise from the count.
  SegmentId after_blocked(const State& state) const {
    const auto next = std::ranges::find(quarters_, blocked(state), &Quarter::segment) + 1;
    return next == quarters_.end() ? quarters_.front().segment : next->segment;
  }
  /// Moves the count to the quarter with that segment.
  void move_count(Turn& turn, SegmentId quarter) const { turn.move_figure(count_, quarter); }

 private:
  FigureKind count_;
  std::vector<Quarter> quarters_;
};

}  // namespace carcassonne::expansions
