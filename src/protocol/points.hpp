// Coordinates of pictures, as JSON.
#pragma once

#include <carcassonne/geometry.hpp>

#include <cmath>

#include "support/json_writer.hpp"

namespace carcassonne {
namespace protocol {

/// Rounds a length to a tenth, which is also the same on every machine.
inline double rounded(double value) { return static_cast<double>(std::lround(value * 10)) / 10; }

}  // namespace protocol

/// Writes a point as the list `[x, y]`, rounded.
inline void write_json(JsonSlot slot, Point point) {
  slot.list(std::array{point.x, point.y}, protocol::rounded);
}

}  // namespace carcassonne
