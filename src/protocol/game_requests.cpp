// Playing a game, going back and forth in it, and keeping it.
#include <carcassonne/jcz.hpp>
#include <carcassonne/play/replay.hpp>

#include <nlohmann/json.hpp>

#include "protocol/hosting.hpp"
#include "protocol/requests.hpp"
#include "protocol/values.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"

namespace carcassonne::protocol {
namespace {

Record record_in(JsonView json, const Catalog& catalog) {
  const auto record = json.find("record");
  const auto text = json.find("text");
  const auto save = json.find("jcz");
  if (std::ranges::count(std::array{record.has_value(), text.has_value(), save.has_value()},
                         true) != 1)
    json.fail(R"(expected one of the keys "record" and "text", or "jcz")");
  if (save) return import_jcz(save->text(), catalog).record;
  return record ? read_record(*record) : parse_record(text->text());
}

// By undoing, so that the rest can be redone.
void rewind(Game& game, int entries) {
  std::size_t kept = 0;
  for (const Move move : game.moves()) {
    if (move.kind() == MoveKind::draw && entries-- == 0) break;
    ++kept;
  }
  while (game.moves().size() > kept && game.undo()) {
  }
  // A decision goes together with the deck's draws after it.
  if (game.moves().size() < kept) game.redo();
}

}  // namespace

void answer_apply(const Request& request, JsonWriter& reply) {
  apply_and_report(request.game(), read_move(request.state(), request.json["move"]), reply);
}

void answer_undo(const Request& request, JsonWriter& reply) {
  OpenGame& open = request.session.at(request.game_name);
  const bool undone = open.game.undo();
  if (undone) open.entered = 0;
  reply["accepted"] = undone;
}

void answer_redo(const Request& request, JsonWriter& reply) {
  Game& game = request.game();
  State before = game.state();
  const bool redone = game.redo();
  reply["accepted"] = redone;
  if (redone) add_latest(std::move(before), game, reply);
}

void answer_events(const Request& request, JsonWriter& reply) {
  const std::span<const Event> events = request.game().events();
  const auto since = request.json.find("since");
  const int first = since ? since->integer(0, static_cast<int>(events.size())) : 0;
  write_events(request.state(), events.subspan(first), reply["events"]);
  reply["count"] = events.size();
}

void answer_save(const Request& request, JsonWriter& reply) {
  const bool expectations = request.flag("expectations");
  const Record record = request.flag("public") ? to_public_record(request.game(), expectations)
                                               : to_record(request.game(), expectations);
  if (request.flag("text"))
    reply["text"] = to_json(record);
  else
    reply["record"] = record_json(record);
}

void answer_load(const Request& request, JsonWriter& reply) {
  Record record = record_in(request.json, request.session.catalog());
  if (const auto seed = request.json.find("seed")) record.seed = read_seed(*seed);
  if (wants_shuffling(request)) {
    record.seed.reset();
    record.secret = fresh_secret();
  }
  Game game = to_game(record, request.session.ruleset(record.config));
  const int entries =
      static_cast<int>(std::ranges::count(game.moves(), MoveKind::draw, &Move::kind));
  if (const auto kept = request.json.find("entries")) rewind(game, kept->integer(0, entries));
  reply["entries"] = entries;
  add_notes(game.notes(), reply);
  reply["warnings"] = game.notes().warnings;
  request.session.open(request.game_name, std::move(game));
}

}  // namespace carcassonne::protocol
