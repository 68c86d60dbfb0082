// Between the engine's moves and Python's.
//
// A Move holds ids that mean something in only one state. Python's Move holds names, so it can be
// kept, pickled and tried on any game. Making one is slow, so each is made once and then shared.
#pragma once

#include <nanobind/nanobind.h>

#include <carcassonne/rules.hpp>

#include <variant>

namespace carcassonne::python {

namespace nb = nanobind;

bool is_move_object(PyObject* object);

class MoveObject : public nb::object {
  NB_OBJECT_DEFAULT(MoveObject, object, "carcassonne.moves.Move", is_move_object)
};
using MoveList = nb::typed<nb::list, MoveObject>;

// A move that means the same in every state, or else the JSON of any other.
using NamedMove = std::variant<Move, std::string>;

// These two read a state, and run no Python code.
NamedMove named(const State& state, Move move);
Move resolved(const State& state, const NamedMove& move);

// These may run Python code, and so let another thread change any game.
MoveObject object_of(const NamedMove& move);
MoveList objects_of(std::span<const NamedMove> moves);
NamedMove named(const MoveObject& move);

}  // namespace carcassonne::python
