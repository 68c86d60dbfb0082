// What a game does at native speed. All other queries are requests of the protocol.
#include <carcassonne/loadable.hpp>
#include <carcassonne/play/language.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>

#include <algorithm>
#include <map>

#include "binding.hpp"

namespace carcassonne::python {
namespace {

using namespace nb::literals;

Catalog catalog_with(const std::vector<std::string>& modules) {
  Catalog catalog = bundled_expansions();
  for (const std::string& path : modules) catalog = catalog.with(load_module(path));
  return catalog;
}

// Loaded modules stay until the process ends, and so do their engines.
const std::shared_ptr<Engine>& engine_for(const std::vector<std::string>& modules) {
  static auto* const engines = new std::map<std::vector<std::string>, std::shared_ptr<Engine>>;
  if (const auto found = engines->find(modules); found != engines->end()) return found->second;
  return engines->emplace(modules, std::make_shared<Engine>(modules)).first->second;
}

// Returns a reply that is no error.
std::string checked_reply(std::string reply) {
  if (reply.starts_with(R"({"ok":false)")) raise_made_by("error_in", nb::make_tuple(reply));
  return reply;
}

void start_game(PythonGame* self, const std::vector<std::string>& modules,
                std::string_view request) {
  const std::shared_ptr<Engine>& engine = engine_for(modules);
  checked_reply(std::string(engine->handler.handle(request)));
  new (self) PythonGame{engine, LazyGame(engine->handler.take({}))};
}

std::string ask_engine(const std::vector<std::string>& modules, std::string_view request) {
  return checked_reply(std::string(RequestHandler(engine_for(modules)->catalog).handle(request)));
}

// The handler gets a copy, so no request can leave the game half changed.
std::string ask_game(PythonGame& self, std::string_view request, bool changes) {
  RequestHandler& handler = self.engine->handler;
  handler.open({}, self.game.whole());
  std::string reply = checked_reply(std::string(handler.handle(request)));
  if (changes) self.game = LazyGame(handler.take({}));
  return reply;
}

std::string think_about(PythonGame& self, const std::string& request) {
  RequestHandler handler(self.engine->catalog);
  handler.open({}, self.game.whole());
  std::string reply;
  LongCall::run([&](LongCall& call) {
    handler.set_stop([&call] { return call.stopped(); });
    reply = handler.handle(request);
  });
  return checked_reply(std::move(reply));
}

MoveList list_legal_moves(const PythonGame& self) {
  thread_local std::vector<Move> moves;
  self.state().legal_moves(moves);
  std::vector<NamedMove> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(named(self.state(), move));
  return objects_of(names);
}

MoveList list_last_moves(const Game& game, std::size_t count) {
  State state = game.state_after(game.moves().size() - count);
  std::vector<NamedMove> names;
  for (const Move move : game.moves().last(count)) {
    names.push_back(named(state, move));
    state.apply_unchecked(move);
  }
  return objects_of(names);
}

[[noreturn]] void raise_illegal(const std::string& why, RefusalCode code, const MoveObject& move) {
  raise_made_by("IllegalMove", nb::make_tuple(why, name_of(code), move));
}

Move known_move(const State& state, const NamedMove& name, const MoveObject& object) {
  try {
    return resolved(state, name);
  } catch (const InputError& error) {
    raise_illegal(error.what(), RefusalCode::unknown_id, object);
  }
}

void apply_move(PythonGame& self, const MoveObject& object) {
  const NamedMove name = named(object);
  const Move move = known_move(self.state(), name, object);
  if (const Refusal refusal = self.game.apply(move))
    raise_illegal(describe(self.state(), move, refusal), refusal.code, object);
}

std::optional<Player> player_or_none(Player player) {
  return player == nobody ? std::nullopt : std::optional(player);
}

void set_language(PythonGame& self, const std::string& code) {
  if (!has_language(code)) throw InputError("the engine has no language \"" + code + '"');
  self.language = code;
}

// Makes a Python object for `game` that has the class of `original`, and its attributes.
nb::object twin_of(nb::handle original, PythonGame game) {
  nb::object twin = make_game_object(original.type(), std::move(game));
  if (Py_TYPE(original.ptr())->tp_dictoffset != 0)
    twin.attr("__dict__").attr("update")(original.attr("__dict__"));
  return twin;
}

void bind_position(nb::class_<PythonGame>& game) {
  using Self = const PythonGame&;
  game.def_prop_ro(
          "over", [](Self self) { return self.state().over(); },
          "True once the game has ended and has had its final scoring.")
      .def_prop_ro(
          "phase", [](Self self) { return name_of(self.state().phase()); },
          "What the game waits for: draw, place, act, answer, roll, double_turn or over.")
      .def_prop_ro(
          "players", [](Self self) { return self.state().players(); }, "The number of players.")
      .def_prop_ro(
          "player", [](Self self) { return self.state().player(); },
          "The seat whose turn it is, counted from 0.")
      .def_prop_ro(
          "decider", [](Self self) { return player_or_none(self.state().decider()); },
          "The seat that makes the next move, or None for chance and at the end.")
      .def_prop_ro(
          "scores", [](Self self) { return self.state().scores(); },
          "The scores by seat. At the end they include final scoring.")
      .def_prop_ro(
          "winners",
          [](Self self) {
            std::vector<Player> seats;
            if (self.state().over())
              for (const Player player : self.state().winners()) seats.push_back(player);
            return seats;
          },
          "The seats that have won. The list is empty until the game is over.")
      .def_prop_ro(
          "tile",
          [](Self self) -> std::optional<std::string> {
            const TileId tile = self.state().tile_in_hand();
            if (tile == TileId::none) return std::nullopt;
            return self.state().ruleset().tiles()[tile].name;
          },
          "The id of the tile that has been drawn and not yet placed, or None.")
      .def_prop_ro(
          "tiles_left", [](Self self) { return self.state().tiles_left(); },
          "The number of tiles that are still to be drawn.")
      .def_prop_ro(
          "position_hash", [](Self self) { return position_hash(self.state()); },
          "A number that is equal for equal positions. It may change between releases.")
      .def_prop_rw(
          "language", [](Self self) { return self.language; }, set_language,
          "The code of the language in which events, offers and other results are worded.");
}

void bind_play(nb::class_<PythonGame>& game) {
  game.def("legal_moves", list_legal_moves,
           "Return a new list of the legal moves. Rotations that give the same tile come once.")
      .def("apply", apply_move, "move"_a,
           "Play the move, and then any draws and rolls of the deck.\n\n"
           "If the move is not legal, raise IllegalMove and change nothing.")
      .def(
          "check",
          [](const PythonGame& self, const MoveObject& move) {
            const NamedMove name = named(move);
            legal_move(self.state(), name, move);
          },
          "move"_a, "Raise the IllegalMove that apply() would raise, if any, and change nothing.")
      .def(
          "undo", [](PythonGame& self) { return self.game.travel(&Game::undo); },
          "Take back one decision and the deck's moves after it. Return False if there is none.")
      .def(
          "redo", [](PythonGame& self) { return self.game.travel(&Game::redo); },
          "Play again what undo() took back. Return False if there is nothing.")
      .def_prop_ro(
          "moves",
          [](PythonGame& self) {
            const Game& whole = self.game.whole();
            return list_last_moves(whole, whole.moves().size());
          },
          "Every move so far, with the draws, the rolls and any interruptions.")
      .def_prop_ro(
          "latest_moves",
          [](PythonGame& self) {
            const Game& whole = self.game.whole();
            return list_last_moves(whole, whole.latest_moves().size());
          },
          "The latest move and the deck's moves after it, for a mirror to follow().")
      .def(
          "mirror",
          [](nb::pointer_and_handle<PythonGame> self) {
            Game mirror = self.p->game.whole();
            mirror.truncate(mirror.moves().size());  // what could be redone shows draws to come
            mirror.set_deck(Deck());
            return twin_of(self.h, {self.p->engine, LazyGame(std::move(mirror)), self.p->language});
          },
          nb::sig("def mirror(self) -> typing.Self"),
          "Return a copy whose chance is manual, and which knows nothing of the tiles to come.")
      .def(
          "copy", [](nb::pointer_and_handle<PythonGame> self) { return twin_of(self.h, *self.p); },
          nb::sig("def copy(self) -> typing.Self"),
          "Return an independent game with the same history and the same tiles to come.");
}

void bind_private_parts(nb::class_<PythonGame>& game) {
  game.def("__init__", start_game, "modules"_a, "request"_a)
      .def("_ask", ask_game, "request"_a, "changes"_a = false)
      .def("_think", think_about, "request"_a)
      .def("_save",
           [](PythonGame& self, const std::string& path) { save_game(self.game.whole(), path); })
      .def("_at_start",
           [](const PythonGame& self) {
             return PythonGame{self.engine, LazyGame(Game(self.state().shared_ruleset(), Deck()))};
           })
      .def_prop_ro("_modules", [](const PythonGame& self) { return self.engine->modules; })
      .def_prop_ro("_seed", [](PythonGame& self) { return self.game.whole().deck().seed(); })
      .def_prop_ro("_warnings", [](PythonGame& self) { return self.game.whole().notes().warnings; })
      .def_prop_ro("_first_latest_event", [](PythonGame& self) {
        const Game& whole = self.game.whole();
        return whole.events().size() - whole.latest_events().size();
      });
}

}  // namespace

Engine::Engine(std::vector<std::string> module_paths)
    : modules(std::move(module_paths)), catalog(catalog_with(modules)), handler(catalog) {}

nb::object make_game_object(nb::handle type, PythonGame game) {
  if (!nb::type_check(type) || nb::type_info(type) != typeid(PythonGame))
    throw nb::type_error("expected a subclass of Game");
  nb::object made = nb::inst_alloc(type);
  new (nb::inst_ptr<PythonGame>(made)) PythonGame(std::move(game));
  nb::inst_mark_ready(made);
  return made;
}

Move legal_move(const State& state, const NamedMove& name, const MoveObject& object) {
  const Move move = known_move(state, name, object);
  if (const Refusal refusal = state.check(move))
    raise_illegal(describe(state, move, refusal), refusal.code, object);
  return move;
}

void bind_game(nb::module_& module) {
  nb::class_<PythonGame> game(module, "Game", "The native part of carcassonne.Game.");
  bind_position(game);
  bind_play(game);
  bind_private_parts(game);
  module.def("ask", ask_engine, "modules"_a, "request"_a);
}

}  // namespace carcassonne::python
