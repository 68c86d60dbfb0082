#include "move_objects.hpp"

#include <nanobind/stl/string.h>

#include <carcassonne/protocol.hpp>

#include <unordered_map>

#include "long_call.hpp"

namespace carcassonne::python {
namespace {

struct NamedMoveHash {
  std::size_t operator()(const NamedMove& move) const {
    const Move* const plain = std::get_if<Move>(&move);
    if (plain == nullptr) return std::hash<std::string>()(std::get<std::string>(move));
    const auto [x, y] = plain->at();
    return (static_cast<std::size_t>(x) * 8191 + y) * 4 + index_of(plain->rotation());
  }
};

struct SharedMoves {
  // Long runs over large boards would otherwise grow without end.
  static constexpr std::size_t most = 100'000;

  std::unordered_map<NamedMove, MoveObject, NamedMoveHash> objects;
  std::unordered_map<const PyObject*, NamedMove> names;
  nb::object move_class;
  // The moves that mean the same in every state are written in this one.
  State any_state{Ruleset::make()};
};

// It is never destroyed, since that would happen after the interpreter has gone.
SharedMoves& shared_moves() {
  static auto* const moves = new SharedMoves;
  return *moves;
}

nb::handle move_class() {
  nb::object& known = shared_moves().move_class;
  if (!known) known = nb::module_::import_("carcassonne.moves").attr("Move");
  return known;
}

}  // namespace

bool is_move_object(PyObject* object) {
  return PyObject_TypeCheck(object, reinterpret_cast<PyTypeObject*>(move_class().ptr())) != 0;
}

NamedMove named(const State& state, Move move) {
  const MoveKind kind = move.kind();
  if (kind == MoveKind::place || kind == MoveKind::pass || kind == MoveKind::take_double_turn)
    return move;
  return to_json(state, move);
}

Move resolved(const State& state, const NamedMove& move) {
  const Move* const plain = std::get_if<Move>(&move);
  return plain != nullptr ? *plain : parse_move(state, std::get<std::string>(move));
}

MoveObject object_of(const NamedMove& move) {
  SharedMoves& shared = shared_moves();
  if (const auto found = shared.objects.find(move); found != shared.objects.end())
    return found->second;
  const Move* const plain = std::get_if<Move>(&move);
  const std::string json =
      plain != nullptr ? to_json(shared.any_state, *plain) : std::get<std::string>(move);
  const auto made =
      nb::borrow<MoveObject>(call_python(move_class().attr("from_json"), nb::make_tuple(json)));
  decltype(shared.objects) dropped;
  if (shared.objects.size() >= SharedMoves::most) {
    shared.names.clear();
    dropped.swap(shared.objects);
  }
  const auto& [name, object] = *shared.objects.try_emplace(move, made).first;
  shared.names.try_emplace(object.ptr(), name);
  return object;
}

MoveList objects_of(std::span<const NamedMove> moves) {
  nb::list list;
  for (const NamedMove& move : moves)
    if (PyList_Append(list.ptr(), object_of(move).ptr()) != 0) nb::raise_python_error();
  return nb::steal<MoveList>(list.release());
}

NamedMove named(const MoveObject& move) {
  const auto& names = shared_moves().names;
  if (const auto found = names.find(move.ptr()); found != names.end()) return found->second;
  return nb::cast<std::string>(call_python(move.attr("to_json"), nb::make_tuple()));
}

}  // namespace carcassonne::python
