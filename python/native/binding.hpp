// The parts of carcassonne._native, and the two classes that they share.
//
// Python never gets a reference into a game, so no view can go stale. A call that gives up the GIL
// works on a copy.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <carcassonne/protocol.hpp>

#include "lazy_game.hpp"
#include "long_call.hpp"
#include "move_objects.hpp"

namespace carcassonne::python {

// The bundled expansions and some loaded ones, with a handler for requests that keep the GIL.
struct Engine {
  explicit Engine(std::vector<std::string> module_paths);

  const std::vector<std::string> modules;
  const Catalog catalog;
  RequestHandler handler;
};

struct PythonGame {
  std::shared_ptr<Engine> engine;
  LazyGame game;
  std::string language = "en";

  const State& state() const { return game.state(); }
};

// Raises what that function or class of carcassonne.errors returns for the arguments.
[[noreturn]] void raise_made_by(const char* maker, const nb::tuple& arguments);

// Returns a new object of a subclass of the native Game.
nb::object make_game_object(nb::handle type, PythonGame game);

// Returns the legal move that has this name, or raises IllegalMove.
Move legal_move(const State& state, const NamedMove& name, const MoveObject& object);

void bind_game(nb::module_& module);
void bind_runs(nb::module_& module);
void bind_learning(nb::module_& module);

}  // namespace carcassonne::python
