// The River. Its tile set gives the water, the start tile and the order of the draw.
#pragma once

#include <carcassonne/embedded/river_art.hpp>
#include <carcassonne/embedded/river_jcloisterzone.hpp>
#include <carcassonne/embedded/river_tiles.hpp>
#include <carcassonne/rules.hpp>

#include "river_course.hpp"

namespace carcassonne::expansions {

class River final : public Module {
 public:
  static constexpr std::string_view name = "river";
  static constexpr std::string_view title = "The River";
  static constexpr std::string_view summary = "Twelve river tiles open the game.";
  static constexpr std::string_view group = "Rivers and starts";
  static constexpr std::string_view tiles = embedded::river_tiles;
  static constexpr std::string_view art = embedded::river_art;
  static constexpr std::string_view jcloisterzone = embedded::river_jcloisterzone;

  explicit River(Setup& setup) : course_(setup, setup.feature("river")) {}

  bool may_restrict(const TileType& type) const override { return course_.may_restrict(type); }
  FeatureKind must_continue(const TileType& /*type*/) const override { return course_.river(); }

  Objection object_to_placement(const State& state, const Placement& placement) const override {
    return course_.object_to_placement(state, placement);
  }

 private:
  RiverCourse course_;
};

}  // namespace carcassonne::expansions
