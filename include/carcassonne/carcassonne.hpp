// The engine in one include. Boost.Graph is left to <carcassonne/graph.hpp>.
#pragma once

#include <carcassonne/analysis.hpp>
#include <carcassonne/play/audit.hpp>
#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/game.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/packed_game.hpp>
#include <carcassonne/play/queries.hpp>
#include <carcassonne/play/replay.hpp>
