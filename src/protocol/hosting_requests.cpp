// What the host of an online game and its mirrors need.
#include <carcassonne/play/notation.hpp>

#include <nlohmann/json.hpp>

#include "core/metadata.hpp"
#include "protocol/hosting.hpp"
#include "protocol/values.hpp"
#include "support/text.hpp"

namespace carcassonne::protocol {
namespace {

Move read_played_move(const State& state, JsonView json) {
  for (const MoveKind kind : {MoveKind::resign, MoveKind::skip, MoveKind::end_game})
    if (json["kind"].text() == name_of(kind)) {
      json.allow_keys({"kind", "player"});
      return read_interruption(json);
    }
  return read_move(state, json);
}

}  // namespace

bool wants_shuffling(const Request& request) {
  const bool shuffles = request.flag("shuffle");
  if (shuffles && request.json.find("seed"))
    request.json.fail(R"(expected "seed" or "shuffle", not both)");
  return shuffles;
}

void read_notes(JsonView json, Game& game) {
  GameNotes notes = game.notes();
  if (const auto names = json.find("names")) {
    notes.names = names->texts();
    if (!notes.names.empty() && std::ssize(notes.names) != game.state().players())
      names->fail_expecting(formatted("a name for each of {} players", game.state().players()));
  }
  if (const auto metadata = json.find("metadata")) notes.metadata = read_metadata(*metadata);
  game.set_notes(std::move(notes));
}

void add_notes(const GameNotes& notes, JsonWriter& reply) {
  reply["names"] = notes.names;
  reply["metadata"] = parse_json(notes.metadata.empty() ? "{}" : notes.metadata);
}

void answer_resign(const Request& request, JsonWriter& reply) {
  const Player player = request.json["player"].integer(0, request.state().players() - 1);
  apply_and_report(request.game(), Move::resign(player), reply);
}

void answer_skip(const Request& request, JsonWriter& reply) {
  apply_and_report(request.game(), Move::skip(), reply);
}

void answer_end_game(const Request& request, JsonWriter& reply) {
  apply_and_report(request.game(), Move::end_game(), reply);
}

// The moves are tried on a copy first, so that a refusal changes nothing.
void answer_follow(const Request& request, JsonWriter& reply) {
  Game& game = request.game();
  if (game.deck().is_random() || !game.deck().order().empty())
    throw UsageError("a game that draws its own tiles cannot follow another; load a public save");
  State state = game.state();
  std::vector<Move> moves;
  Events events;
  for (const JsonView given : request.json["moves"].items()) {
    const Move move = moves.emplace_back(read_played_move(state, given));
    if (const Refusal refusal = state.apply(move, &events))
      return add_verdict(state, move, refusal, reply);
  }
  reply["accepted"] = true;
  write_events(state, events, reply["events"]);
  for (const Move move : moves) static_cast<void>(game.apply(move));
}

void answer_hash(const Request& request, JsonWriter& reply) {
  reply["hash"] = formatted("{:016x}", position_hash(request.state()));
}

void answer_notes(const Request& request, JsonWriter& reply) {
  read_notes(request.json, request.game());
  add_notes(request.game().notes(), reply);
}

}  // namespace carcassonne::protocol
