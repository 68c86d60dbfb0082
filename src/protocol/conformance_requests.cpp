// The requests that any engine must answer to be checked by `conform --engine`.
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>
#include <carcassonne/protocol.hpp>

#include <nlohmann/json.hpp>

#include "protocol/hosting.hpp"
#include "protocol/requests.hpp"
#include "protocol/values.hpp"
#include "record/facts.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"

namespace carcassonne::protocol {
namespace {

bool enter(Game& game, const Entry& entry, JsonWriter& reply) {
  const EntryResult result = play_entry(game, entry);
  const State& state = game.state();
  reply["accepted"] = result.refusal.empty();
  reply.put_if_any("refusal", result.refusal);
  if (result.cause) reply["details"].object([&] { reply["code"] = name_of(result.cause.code); });
  reply["player"] = result.player;
  reply.put_if_any("placements", result.placements);
  reply.put_if_any("spots", result.spots);
  reply["scores"] = state.scores_before_final();
  reply["remaining"] = state.tiles_left();
  reply["tokens"] = token_counts(state);
  reply["supply"] = supply_counts(state);
  return result.refusal.empty();
}

// As in a record, an entry's tile goes before what the deck would give, so the deck's latest draws
// are put back. A reload names no tile, and puts back only what the deck will give again.
Game without_deck(const OpenGame& open, const Entry& entry) {
  const Deck& deck = open.game.deck();
  const std::span<const Move> moves = open.game.moves();
  const auto goes_back = [&](std::size_t index) {
    if (!moves[index].is_chance()) return false;
    return (deck.is_random() && !entry.reload) ||
           deck.next(open.game.state_after(index)) == moves[index];
  };
  std::size_t kept = moves.size();
  for (std::size_t count = kept; count > open.entered && goes_back(count - 1); --count)
    if (moves[count - 1].kind() == MoveKind::draw) kept = count - 1;
  Game game = open.game;
  game.set_deck({});
  game.truncate(kept);
  return game;
}

}  // namespace

void answer_hello(const Request& request, JsonWriter& reply) {
  if (const auto wanted = request.json.find("protocol");
      wanted && wanted->integer() != protocol_version)
    wanted->fail(formatted("this engine speaks version {}", protocol_version));
  reply["protocol"] = protocol_version;
  reply["engine"] = "carcassonne " CARCASSONNE_VERSION;
  reply["expansions"] = request.session.catalog().names();
  reply["options"] = std::array{"*"};
  reply["supports"] =
      std::array{"undo", "reload", "pending", "interruptions", "tile_sets", "tiles", "pipelining"};
  reply["reports"] = std::array{"*"};
}

void answer_new(const Request& request, JsonWriter& /*reply*/) {
  const auto ruleset = request.session.ruleset(read_config(request.json));
  const auto seed = request.json.find("seed");
  const auto order = request.json.find("draw_order");
  Deck deck = Deck::named(*ruleset, order ? order->texts() : std::vector<std::string>(),
                          seed ? std::optional(read_seed(*seed)) : std::nullopt);
  if (wants_shuffling(request)) deck = deck.with_secret(fresh_secret());
  Game game(ruleset, std::move(deck));
  read_notes(request.json, game);
  request.session.open(request.game_name, std::move(game));
}

void answer_entry(const Request& request, JsonWriter& reply) {
  const JsonView json = request.json["entry"];
  if (const auto expect = json.find("expect")) expect->fail("an engine is sent no expectations");
  const Entry entry = read_entry(json);
  OpenGame& open = request.session.at(request.game_name);
  const Deck& deck = open.game.deck();
  if (!deck.is_random() && deck.order().empty() && !open.game.can_redo()) {
    enter(open.game, entry, reply);
    return;
  }
  // On a copy, so that a refusal costs neither the deck's draws nor what can be redone.
  Game game = without_deck(open, entry);
  if (!enter(game, entry, reply)) return;
  // A reload changes nothing, and a record has no place for what can be redone.
  if (entry.reload && open.game.can_redo()) return;
  const std::size_t entered = game.moves().size();
  game.set_deck(deck);
  open = {std::move(game), entered};
}

void answer_final(const Request& request, JsonWriter& reply) {
  State state = request.state();
  state.finish();
  add_result(state, reply);
  reply["points"] = point_counts(state);
}

void answer_inspect(const Request& request, JsonWriter& reply) {
  Json facts;
  write_position_facts(position_facts(request.state()), facts);
  JsonView(facts).for_each_member(
      [&](std::string_view key, JsonView value) { reply[key] = value.json(); });
}

void answer_tiles(const Request& request, JsonWriter& reply) {
  const auto ruleset = request.session.ruleset(read_config(request.json));
  reply["tiles"] = tile_set_json({.tiles = tiles_in_play(*ruleset)})["tiles"];
}

void answer_close(const Request& request, JsonWriter& /*reply*/) {
  request.session.close(request.game_name);
}

}  // namespace carcassonne::protocol
