// The requests of the protocol. docs/architecture.md tells how to add one.
#pragma once

#include "protocol/session.hpp"
#include "support/json_writer.hpp"

namespace carcassonne::protocol {

struct Request {
  JsonView json;  // its keys have been checked against the request's line in handler.cpp
  Session& session;
  std::string_view game_name;

  // These throw if there is no such game.
  Game& game() const { return session.at(game_name).game; }
  const State& state() const { return game().state(); }

  // The code of the language that it asks for. This throws if the handler has no such language.
  std::string_view language() const {
    const auto given = json.find("language");
    return given ? session.languages().read_code(*given) : "en";
  }
  // The texts of every expansion, for a reply that is about no game.
  Language language_of_catalog() const {
    return {session.catalog(), language(), session.languages().added()};
  }

  // False if left out.
  bool flag(std::string_view key) const {
    const auto given = json.find(key);
    return given && given->boolean();
  }
};

// Each adds its keys to the reply, or throws before it has changed any game. What it has written
// by then is dropped.
void answer_hello(const Request& request, JsonWriter& reply);
void answer_new(const Request& request, JsonWriter& reply);
void answer_entry(const Request& request, JsonWriter& reply);
void answer_final(const Request& request, JsonWriter& reply);
void answer_inspect(const Request& request, JsonWriter& reply);
void answer_tiles(const Request& request, JsonWriter& reply);
void answer_close(const Request& request, JsonWriter& reply);

void answer_expansions(const Request& request, JsonWriter& reply);
void answer_ruleset(const Request& request, JsonWriter& reply);
void answer_view(const Request& request, JsonWriter& reply);
void answer_moves(const Request& request, JsonWriter& reply);
void answer_check(const Request& request, JsonWriter& reply);
void answer_preview(const Request& request, JsonWriter& reply);
void answer_features(const Request& request, JsonWriter& reply);
void answer_projection(const Request& request, JsonWriter& reply);
void answer_holes(const Request& request, JsonWriter& reply);

void answer_spots(const Request& request, JsonWriter& reply);
void answer_fit(const Request& request, JsonWriter& reply);
void answer_score_sheet(const Request& request, JsonWriter& reply);
// Adds the keys that explain the pending decision.
void add_explanations(const Game& game, JsonWriter& view);
void answer_texts(const Request& request, JsonWriter& reply);
void answer_add_texts(const Request& request, JsonWriter& reply);

void answer_geometry(const Request& request, JsonWriter& reply);
void answer_hit(const Request& request, JsonWriter& reply);
void answer_outline(const Request& request, JsonWriter& reply);
void answer_scene(const Request& request, JsonWriter& reply);
void answer_svg(const Request& request, JsonWriter& reply);

void answer_tile_set(const Request& request, JsonWriter& reply);
void answer_fields(const Request& request, JsonWriter& reply);

void answer_apply(const Request& request, JsonWriter& reply);
void answer_undo(const Request& request, JsonWriter& reply);
void answer_redo(const Request& request, JsonWriter& reply);
void answer_events(const Request& request, JsonWriter& reply);
void answer_save(const Request& request, JsonWriter& reply);
void answer_load(const Request& request, JsonWriter& reply);

void answer_resign(const Request& request, JsonWriter& reply);
void answer_skip(const Request& request, JsonWriter& reply);
void answer_end_game(const Request& request, JsonWriter& reply);
void answer_follow(const Request& request, JsonWriter& reply);
void answer_hash(const Request& request, JsonWriter& reply);
void answer_notes(const Request& request, JsonWriter& reply);

void answer_bot(const Request& request, JsonWriter& reply);
void answer_analyse(const Request& request, JsonWriter& reply);
void answer_review(const Request& request, JsonWriter& reply);
void answer_review_part(const Request& request, JsonWriter& reply);
void answer_simulate(const Request& request, JsonWriter& reply);

}  // namespace carcassonne::protocol
