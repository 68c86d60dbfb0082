#pragma once

#include <carcassonne/simulation.hpp>

#include "support/json.hpp"

namespace carcassonne {

Json result_json(const SimulationResult& result);

}  // namespace carcassonne
