// The values that several requests share, as JSON.
#pragma once

#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/game.hpp>
#include <carcassonne/play/queries.hpp>

#include "protocol/wording.hpp"
#include "record/record_json.hpp"
#include "support/json_writer.hpp"

namespace carcassonne {

/// Writes a position as the list `[x, y]`.
inline void write_json(JsonSlot slot, Position at) { slot = std::array{at.x, at.y}; }

}  // namespace carcassonne

namespace carcassonne::protocol {

/// Returns the players' numbers in order, for a list that has a value for each.
inline auto players_of(const State& state) {
  return detail::numbered(0, state.players(), std::identity());
}

/// Returns the player, or for nobody what is written as null.
std::optional<Player> player_or_null(Player player);

/// Returns the item's name, or for an id that is none what is written as null.
template <class Id, class Item>
std::optional<std::string_view> name_in(const Table<Id, Item>& table, Id id) {
  if (id == Id::none) return std::nullopt;
  return table[id].name;
}

/// Adds the keys `at`, `on` and `segment`.
void add_spot(const State& state, SegmentId segment, JsonWriter& json);
/// Adds the keys of the piece's spot, and `player` and `piece`.
void add_piece(const State& state, Piece piece, JsonWriter& json);
/// Adds the keys `marker` and `count`, and where they apply `player` and `label`.
void add_marker(const Ruleset& rules, const Marker& pile, JsonWriter& json);
/// Reads what add_marker writes.
Marker read_marker(const Ruleset& rules, JsonView json);
/// Adds the keys of add_marker, where the pile lies, and a `text`.
void add_pile(const State& state, const Marker& pile, JsonWriter& json);

/// Adds the keys of a move, as a request gives it.
void add_move(const State& state, Move move, JsonWriter& json);
/// Reads a move, which need not be legal. It throws if the move names what does not exist.
Move read_move(const State& state, JsonView json);
/// Adds a legal `move`, its `label`, and the keys that tell where to show it.
void add_offer(const State& state, Move move, JsonWriter& json);
/// Writes the list of the offers of legal moves that follow each other.
void write_offers(State state, std::span<const Move> moves, JsonSlot slot);
/// Writes the list of a score's terms.
void write_terms(const std::vector<Term>& terms, JsonSlot slot);

/// Adds the keys of an event. The state may be any that comes after it.
void add_event(const State& state, const Event& event, JsonWriter& json);
/// Adds the keys of the effect's event, and how certain it is. The state is the preview's `after`.
void add_effect(const State& state, const Effect& effect, JsonWriter& json);
/// Writes a list of events. The state may be any that comes after them.
void write_events(const State& state, std::span<const Event> events, JsonSlot slot);

/// Adds `accepted`, and after a refusal `refusal` and `details`.
void add_verdict(const State& state, Move move, const Refusal& refusal, JsonWriter& reply);
/// Tries the move and adds the verdict, with the keys of add_latest if the move is accepted.
void apply_and_report(Game& game, Move move, JsonWriter& reply);
/// Adds `events` and `played` for the game's latest apply or redo, which began in that state.
void add_latest(State before, const Game& game, JsonWriter& reply);

/// Adds `final`, `tokens` and `winners`, for a game that is over.
void add_result(const State& end, JsonWriter& reply);

/// Returns what write_offers writes, for a command that prints it within other JSON.
Json offers_json(const State& state, std::span<const Move> moves);
/// Returns what write_terms writes, for a command that prints it within other JSON.
Json terms_json(const std::vector<Term>& terms);

}  // namespace carcassonne::protocol
