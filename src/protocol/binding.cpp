// For the binding of a language that holds its games itself, and asks the handler about them.
#include <carcassonne/protocol.hpp>

#include <nlohmann/json.hpp>

#include "protocol/session.hpp"
#include "protocol/values.hpp"

namespace carcassonne {

void RequestHandler::open(std::string_view name, Game game) {
  session_->open(name, std::move(game));
}

Game RequestHandler::take(std::string_view name) {
  Game game = std::move(session_->at(name).game);
  session_->close(name);
  return game;
}

void RequestHandler::set_stop(std::function<bool()> stop) { session_->stop = std::move(stop); }

std::string to_json(const State& state, Move move) {
  thread_local JsonWriter json;
  json.start().object([&] { protocol::add_move(state, move, json); });
  return std::string(json.finish());
}

Move parse_move(const State& state, std::string_view json) {
  const Json document = parse_json(json);
  return protocol::read_move(state, JsonView(document));
}

}  // namespace carcassonne
