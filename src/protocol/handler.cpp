// From the text of a request to the function that answers it, and back to text.
#include <carcassonne/protocol.hpp>

#include <nlohmann/json.hpp>

#include "protocol/requests.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace protocol {
namespace {

struct Operation {
  std::string name;
  void (*answer)(const Request&, JsonWriter& reply);
  std::vector<std::string> keys{};  // beside those that any request may have
};

const std::vector<Operation>& operations() {
  static const std::vector<Operation> all{
      {"hello", answer_hello, {"protocol"}},
      {"new",
       answer_new,
       {"players", "expansions", "options", "tile_sets", "seed", "shuffle", "draw_order", "names",
        "metadata"}},
      {"entry", answer_entry, {"entry"}},
      {"final", answer_final},
      {"inspect", answer_inspect},
      {"tiles", answer_tiles, {"players", "expansions", "options", "tile_sets"}},
      {"close", answer_close},
      {"expansions", answer_expansions},
      {"ruleset", answer_ruleset},
      {"view", answer_view},
      {"moves", answer_moves, {"titles"}},
      {"check", answer_check, {"move"}},
      {"preview", answer_preview, {"move"}},
      {"features", answer_features, {"at", "on", "occupied"}},
      {"projection", answer_projection},
      {"holes", answer_holes},
      {"spots", answer_spots, {"move"}},
      {"fit", answer_fit, {"at"}},
      {"score_sheet", answer_score_sheet, {"projected"}},
      {"texts", answer_texts},
      {"add_texts", answer_add_texts, {"catalog"}},
      {"geometry", answer_geometry, {"tile", "rotation", "overlay"}},
      {"hit", answer_hit, {"point", "tile", "rotation", "overlay"}},
      {"outline", answer_outline, {"at", "on"}},
      {"scene", answer_scene},
      {"svg",
       answer_svg,
       {"tile", "rotation", "overlay", "piece", "player", "count", "lying", "figure", "token",
        "marker", "label", "building", "caption", "mark", "colours"}},
      {"tile_set", answer_tile_set, {"name", "text", "tile_set", "draw", "sheet"}},
      {"fields", answer_fields, {"tile_set", "tile"}},
      {"apply", answer_apply, {"move"}},
      {"undo", answer_undo},
      {"redo", answer_redo},
      {"events", answer_events, {"since"}},
      {"save", answer_save, {"text", "expectations", "public"}},
      {"load", answer_load, {"record", "text", "jcz", "entries", "seed", "shuffle"}},
      {"resign", answer_resign, {"player"}},
      {"skip", answer_skip},
      {"end_game", answer_end_game},
      {"follow", answer_follow, {"moves"}},
      {"hash", answer_hash},
      {"notes", answer_notes, {"names", "metadata"}},
      {"bot", answer_bot, {"name", "seed", "apply"}},
      {"analyse", answer_analyse, {"count", "limits", "seed"}},
      {"review", answer_review, {"count", "limits", "budget", "seed"}},
      {"review_part", answer_review_part, {"first", "count", "limits", "budget", "seed"}},
      {"simulate",
       answer_simulate,
       {"players", "expansions", "options", "tile_sets", "bots", "games", "seed"}},
  };
  return all;
}

const Operation& operation_named(JsonView op) {
  const auto found = std::ranges::find(operations(), op.text(), &Operation::name);
  if (found != operations().end()) return *found;
  std::vector<std::string> names;
  for (const Operation& operation : operations()) names.push_back(operation.name);
  op.fail(unknown_name("request", op.text(), names));
}

void check_keys(JsonView json, const Operation& operation) {
  static const std::vector<std::string> common{"op", "id", "game", "language", "keys"};
  json.for_each_member([&](std::string_view key, JsonView /*value*/) {
    if (std::ranges::count(common, key) + std::ranges::count(operation.keys, key) > 0) return;
    std::vector<std::string> valid = common;
    valid.insert(valid.end(), operation.keys.begin(), operation.keys.end());
    json.fail(unknown_name("key", key, valid));
  });
}

std::string_view game_name(JsonView json) {
  const auto name = json.find("game");
  if (!name) return {};
  if (name->text().size() > limits::name_length)
    name->fail_expecting(formatted("a name of at most {} bytes", limits::name_length));
  return name->text();
}

void answer(Session& session, std::string_view text) {
  JsonWriter& reply = session.reply();
  Json document;
  std::optional<JsonView> id;
  const auto write_reply = [&](bool ok, const auto& add_keys) {
    reply.start().object([&] {
      reply["ok"] = ok;
      if (id) reply["id"] = id->json();
      add_keys();
    });
  };
  const auto failure = [&](const char* cause, ErrorCode code) {
    write_reply(false, [&] {
      reply["error"] = cause;
      reply["code"] = name_of(code);
    });
  };
  try {
    document = parse_json(text);
    const JsonView json(document);
    id = json.find("id");
    const Operation& operation = operation_named(json["op"]);
    check_keys(json, operation);
    const Request request{json, session, game_name(json)};
    const std::string_view language = request.language();
    Wording wording(reply, request.flag("keys"), [&request, &language] {
      const Game& game = request.game();
      return Wording::Voice{request.session.languages().of(game.state().shared_ruleset(), language),
                            game.notes().names};
    });
    write_reply(true, [&] { operation.answer(request, reply); });
  } catch (const Error& error) {
    failure(error.what(), error.code());
  } catch (const std::bad_alloc&) {
    failure("out of memory", ErrorCode::limit);
  } catch (const std::exception& error) {
    failure(error.what(), ErrorCode::other);
  } catch (...) {
    failure("a module threw an exception of an unknown type", ErrorCode::module);
  }
}

}  // namespace
}  // namespace protocol

RequestHandler::RequestHandler(Catalog catalog)
    : session_(std::make_unique<protocol::Session>(std::move(catalog))) {}
RequestHandler::RequestHandler(RequestHandler&&) noexcept = default;
RequestHandler& RequestHandler::operator=(RequestHandler&&) noexcept = default;
RequestHandler::~RequestHandler() = default;

void RequestHandler::add_expansion(Expansion expansion) {
  session_->add_expansion(std::move(expansion));
}

void RequestHandler::set_game_limit(std::size_t games) { session_->set_game_limit(games); }

std::string_view RequestHandler::handle(std::string_view request) noexcept {
  try {
    protocol::answer(*session_, request);
    return session_->reply().finish();
  } catch (...) {  // even the error reply could not be made
    return R"({"ok":false,"error":"out of memory","code":"limit"})";
  }
}

}  // namespace carcassonne
