// Holds previews to what they call certain.
#pragma once

#include <carcassonne/play/queries.hpp>

namespace carcassonne::testing {

class PreviewCheck {
 public:
  // Call it for every move of a game, with the preview that the move had and the events that it
  // then caused. It fails if the preview's immediate effects differ from those events, or if a
  // certain effect has not come when the tile is done.
  void follow(const Preview& forecast, std::span<const Event> events, const State& after);

 private:
  // For each earlier move with this tile, the certain effects that are still to come.
  std::vector<Events> promises_;
};

}  // namespace carcassonne::testing
