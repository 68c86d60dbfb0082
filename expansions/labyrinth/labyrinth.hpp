// The Labyrinth: a tile that joins four roads. Only its advanced variant has rules of its own.
#pragma once

#include <carcassonne/embedded/labyrinth_art.hpp>
#include <carcassonne/embedded/labyrinth_jcloisterzone.hpp>
#include <carcassonne/embedded/labyrinth_tiles.hpp>
#include <carcassonne/graph.hpp>

#include <boost/graph/depth_first_search.hpp>

namespace carcassonne::expansions {

class Labyrinth final : public Module {
 public:
  static constexpr std::string_view name = "labyrinth";
  static constexpr std::string_view title = "The Labyrinth";
  static constexpr std::string_view summary =
      "Four roads are one, and in the advanced variant each takes a follower.";
  static constexpr std::string_view group = "Promotional tiles";
  static constexpr std::string_view tiles = embedded::labyrinth_tiles;
  static constexpr std::string_view art = embedded::labyrinth_art;
  static constexpr std::string_view jcloisterzone = embedded::labyrinth_jcloisterzone;

  explicit Labyrinth(Setup& setup) : labyrinth_(setup.icon("labyrinth")) {
    const bool advanced =
        setup.word("variant", {"basic", "advanced"},
                   "in the advanced variant each branch takes a follower, and each "
                   "follower adds 2 points") == 1;
    if (advanced) return;
    setup.switch_off(Hook::allow_occupied);
    setup.switch_off(Hook::adjust_value);
  }

  bool allow_occupied(const State& state, Piece piece) const override {
    const Segment spot = state.segment(piece.segment);
    return has_labyrinth(spot.feature()) && !is_branch_occupied(state, spot);
  }

  void adjust_value(const State& state, Valuation& value) const override {
    if (value.occasion() != Occasion::completed || !has_labyrinth(value.feature())) return;
    for (const Piece piece : value.feature().pieces())
      if (state.is_follower(piece)) value.add("follower", 1, 2);
  }

 private:
  bool has_labyrinth(Feature feature) const {
    return feature.kind() == FeatureKind::road && feature.has(labyrinth_);
  }

  // A branch is what can be reached without entering a labyrinth, which is a branch by itself.
  bool is_branch_occupied(const State& state, Segment start) const {
    if (start.has(labyrinth_)) return has_follower(state, start);
    const auto is_labyrinth = [&](SegmentId part, const Feature& /*road*/) {
      return state.segment(part).has(labyrinth_);
    };
    const Feature road = start.feature();
    std::map<SegmentId, boost::default_color_type> reached;
    boost::depth_first_visit(road, start.id(), boost::default_dfs_visitor(),
                             boost::make_assoc_property_map(reached), is_labyrinth);
    return std::ranges::any_of(reached, [&](const auto& visit) {
      return !is_labyrinth(visit.first, road) && has_follower(state, state.segment(visit.first));
    });
  }

  static bool has_follower(const State& state, Segment part) {
    return std::ranges::any_of(part.pieces(),
                               [&](Piece piece) { return state.is_follower(piece); });
  }

  Icon labyrinth_;
};

}  // namespace carcassonne::expansions
