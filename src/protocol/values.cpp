#include "protocol/values.hpp"

#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/queries.hpp>
#include <carcassonne/play/replay.hpp>

#include <limits>

#include <nlohmann/json.hpp>

#include "core/lookup.hpp"
#include "record/choice_values.hpp"

namespace carcassonne::protocol {
namespace {

// Interruptions have requests of their own, so a host may pass any player's move on to `apply`.
constexpr std::array move_kinds{"pass",   "draw", "place",           "put",
                                "choose", "roll", "take_double_turn"};
static_assert(move_kinds.size() == index_of(MoveKind::take_double_turn) + 1);

MoveKind read_move_kind(JsonView json) {
  const auto* const found = std::ranges::find(move_kinds, json.text());
  if (found == move_kinds.end())
    json.fail(unknown_name("kind of move", json.text(), {move_kinds.begin(), move_kinds.end()}));
  return static_cast<MoveKind>(found - move_kinds.begin());
}

// Runs `look`, and gives an error of its the place of `json`.
template <class Look>
auto at_value(JsonView json, Look look) {
  try {
    return look();
  } catch (const Error& error) {
    json.fail(error.what());
  }
}

template <class Id, class Item>
Id read_id(const Table<Id, Item>& table, JsonView json, std::string_view key) {
  const std::string& name = json[key].text();
  return at_value(json, [&] { return look_up(table, key, name); });
}

bool is_tile_die(const Ruleset& rules, ChoiceKind die) {
  return rules.choices()[die].shape == ChoiceShape::tile;
}

// Adds what a choice carries beside its place.
void add_chosen_value(const Ruleset& rules, Move move, JsonWriter& json) {
  const ChoiceType& choice = rules.choices()[move.choice()];
  if (!choice.words.empty())
    json["word"] = choice.words.at(is_on_board(choice.shape) ? move.word() : move.number());
  if (choice.shape == ChoiceShape::number) json["number"] = move.number();
  if (choice.shape == ChoiceShape::tile) json["tile"] = rules.tiles()[move.tile()].name;
  if (choice.shape == ChoiceShape::spot && move.piece() != PieceKind::none)
    json["player"] = move.owner();
  if (choice.shape == ChoiceShape::player_piece) {
    json["piece"] = rules.pieces()[move.player_piece().kind].name;
    json["player"] = move.player_piece().player;
  }
}

int read_label(const Ruleset& rules, const MarkerType& type, JsonView label) {
  if (type.label == ChoiceShape::number) return label.integer();
  if (type.label == ChoiceShape::player_piece) {
    label.allow_keys({"piece", "player"});
    return PlayerPiece{label["player"].integer(0, rules.players() - 1),
                       read_id(rules.pieces(), label, "piece")}
        .number();
  }
  const std::string& name = label.text();
  if (type.label == ChoiceShape::tile)
    return index_of(at_value(label, [&] { return look_up(rules.tiles(), "tile", name); }));
  const auto word = std::ranges::find(type.words, name);
  if (word == type.words.end()) label.fail(unknown_name("label", name, type.words));
  return static_cast<int>(word - type.words.begin());
}

// The tile of a roll is its face.
TileId tile_of(const Ruleset& rules, const Event& event) {
  const bool rolled = event.kind == EventKind::die_rolled && is_tile_die(rules, event.choice);
  return rolled ? static_cast<TileId>(event.amount) : event.tile;
}

// All the keys of an event but its text.
void add_event_facts(const State& state, const Event& event, JsonWriter& json) {
  const Ruleset& rules = state.ruleset();
  const auto is = [&event](auto... kinds) { return ((event.kind == kinds) || ...); };
  json["kind"] = name_of(event.kind);
  json.put_if_any("player", player_or_null(event.player));
  json.put_if_any("tile", name_in(rules.tiles(), tile_of(rules, event)));
  json.put_if_any("piece", name_in(rules.pieces(), event.piece));
  json.put_if_any("figure", name_in(rules.figures(), event.figure));
  json.put_if_any("token", name_in(rules.tokens(), event.token));
  json.put_if_any("choice", name_in(rules.choices(), event.choice));
  json.put_if_any("source", name_in(rules.sources(), event.source));
  if (event.segment != SegmentId::none)
    add_spot(state, event.segment, json);
  else if (is(EventKind::tile_placed, EventKind::figure_moved))
    json["at"] = event.at;
  if (is(EventKind::tile_placed)) json["rotation"] = degrees(event.rotation);
  if (event.other_segment != SegmentId::none)
    json["other"].object([&] { add_spot(state, event.other_segment, json); });
  if (is(EventKind::markers_changed))
    json["pile"].object([&] { add_pile(state, event.marker, json); });
  if (is(EventKind::feature_converted))
    json["feature"] = state.feature_of(event.segment).type().name;
  if (is(EventKind::choice_made)) json["move"].object([&] { add_move(state, event.move, json); });
  if (is(EventKind::scored, EventKind::tokens_changed, EventKind::supply_changed,
         EventKind::die_rolled, EventKind::markers_changed))
    json["amount"] = event.amount;
  if (is(EventKind::scored)) {
    write_terms(event.terms, json["terms"]);
    add_text("itemised", itemised_text(rules, event), json);
  }
  if (is(EventKind::piece_returned)) json["cause"] = name_of(event.cause);
  if (!is(EventKind::scored) && !event.note.empty())
    add_text("reason",
             literal_text(rules, is(EventKind::die_rolled) ? "face" : "reason", event.note), json);
}

}  // namespace

std::optional<Player> player_or_null(Player player) {
  return player == nobody ? std::nullopt : std::optional(player);
}

void add_spot(const State& state, SegmentId segment, JsonWriter& json) {
  json["at"] = state.segment(segment).tile().position();
  json["on"] = spot_name(state, segment);
  json["segment"] = state.segment(segment).index_in_tile();
}

void add_piece(const State& state, Piece piece, JsonWriter& json) {
  add_spot(state, piece.segment, json);
  json["player"] = Player{piece.owner};
  json["piece"] = state.ruleset().pieces()[piece.kind].name;
}

void add_marker(const Ruleset& rules, const Marker& pile, JsonWriter& json) {
  const MarkerType& type = rules.markers()[pile.kind];
  json["marker"] = type.name;
  json["count"] = std::abs(pile.count);
  if (pile.owner != nobody) json["player"] = pile.owner;
  if (type.label == ChoiceShape::number) {
    json["label"] = pile.label;
  } else if (type.label == ChoiceShape::player_piece) {
    const PlayerPiece piece = PlayerPiece::from(pile.label);
    json["label"].object([&] {
      json["piece"] = rules.pieces()[piece.kind].name;
      json["player"] = piece.player;
    });
  } else if (type.label != ChoiceShape::flag) {
    json["label"] = label_of(rules, pile);
  }
}

Marker read_marker(const Ruleset& rules, JsonView json) {
  Marker pile{read_id(rules.markers(), json, "marker")};
  if (const auto count = json.find("count"))
    pile.count = count->integer(1, std::numeric_limits<int>::max());
  if (const auto player = json.find("player")) pile.owner = player->integer(0, rules.players() - 1);
  const MarkerType& type = rules.markers()[pile.kind];
  if (type.label != ChoiceShape::flag)
    pile.label = read_label(rules, type, json["label"]);
  else if (const auto label = json.find("label"))
    label->fail(formatted("the marker {} has no label", in_quotes(type.name)));
  return pile;
}

void add_pile(const State& state, const Marker& pile, JsonWriter& json) {
  add_marker(state.ruleset(), pile, json);
  if (pile.on.segment != SegmentId::none)
    add_spot(state, pile.on.segment, json);
  else if (pile.on.on_board())
    json["at"] = state.tile(pile.on.tile).position();
  Marker counted = pile;
  counted.count = std::abs(pile.count);
  add_text("text", text_of(state, counted), json);
}

void add_move(const State& state, Move move, JsonWriter& json) {
  const Ruleset& rules = state.ruleset();
  json["kind"] = name_of(move.kind());
  switch (move.kind()) {
    case MoveKind::draw: json["tile"] = rules.tiles()[move.tile()].name; break;
    case MoveKind::place:
      json["at"] = move.at();
      json["rotation"] = degrees(move.rotation());
      break;
    case MoveKind::put:
      json["piece"] = rules.pieces()[move.piece()].name;
      json["on"] = spot_name(state, move.segment());
      break;
    case MoveKind::choose:
      json["choice"] = rules.choices()[move.choice()].name;
      json["value"] = choice_value_json(choice_value_of(state, move));
      break;
    case MoveKind::roll:
      if (state.phase() == Phase::roll && is_tile_die(rules, state.question().choice))
        json["tile"] = rules.tiles()[move.tile()].name;
      else
        json["face"] = move.number();
      break;
    case MoveKind::resign: json["player"] = move.player(); break;
    default: break;
  }
}

Move read_move(const State& state, JsonView json) {
  const Ruleset& rules = state.ruleset();
  const MoveKind kind = read_move_kind(json["kind"]);
  switch (kind) {
    case MoveKind::draw:
      json.allow_keys({"kind", "tile"});
      return Move::draw(read_id(rules.tiles(), json, "tile"));
    case MoveKind::place:
      json.allow_keys({"kind", "at", "rotation"});
      return Move::place(read_position(json["at"]), read_rotation(json["rotation"]));
    case MoveKind::put: {
      json.allow_keys({"kind", "piece", "on"});
      const PieceKind piece = read_id(rules.pieces(), json, "piece");
      const std::string& spot = json["on"].text();
      // At any other time the spot belongs to no tile, and the phase is what is wrong.
      if (state.phase() != Phase::act) return Move::put(piece, SegmentId{});
      return Move::put(piece, at_value(json, [&] {
                         return spot_named(state, state.last_tile().position(), spot);
                       }));
    }
    case MoveKind::choose: {
      json.allow_keys({"kind", "choice", "value"});
      const ChoiceKind choice = read_id(rules.choices(), json, "choice");
      const ChoiceValue value = read_choice_value(json["value"]);
      return at_value(json, [&] { return move_of(state, choice, value); });
    }
    case MoveKind::roll:
      if (json.find("tile")) {
        json.allow_keys({"kind", "tile"});
        const TileId tile = read_id(rules.tiles(), json, "tile");
        if (state.phase() == Phase::roll && !is_tile_die(rules, state.question().choice))
          json.fail(R"(this die takes a "face", not a "tile")");
        return Move::roll(tile);
      }
      json.allow_keys({"kind", "face"});
      if (state.phase() == Phase::roll && is_tile_die(rules, state.question().choice))
        json.fail(R"(this die takes a "tile", not a "face")");
      return Move::roll(json["face"].integer());
    default: break;
  }
  json.allow_keys({"kind"});
  return kind == MoveKind::pass ? Move::pass() : Move::take_double_turn();
}

void add_offer(const State& state, Move move, JsonWriter& json) {
  const Ruleset& rules = state.ruleset();
  json["move"].object([&] { add_move(state, move, json); });
  add_text("label", text_of(state, move), json);
  if (const Target target = target_of(state, move); target.segment != SegmentId::none)
    add_spot(state, target.segment, json);
  else
    json.put_if_any("at", target.at);
  json.put_if_any("piece", name_in(rules.pieces(), move.piece()));
  if (move.kind() == MoveKind::choose) add_chosen_value(rules, move, json);
  if (move.kind() == MoveKind::place)
    json["rotations"].list(equal_rotations(rules.tiles()[state.tile_in_hand()], move.rotation()),
                           degrees);
}

void write_offers(State state, std::span<const Move> moves, JsonSlot slot) {
  slot.objects(moves, [&](Move move) {
    add_offer(state, move, slot.writer());
    state.apply_unchecked(move);
  });
}

void write_terms(const std::vector<Term>& terms, JsonSlot slot) {
  JsonWriter& json = slot.writer();
  slot.objects(terms, [&json](const Term& term) {
    json["what"] = term.what;
    json["count"] = term.count;
    json["each"] = term.each;
  });
}

void add_event(const State& state, const Event& event, JsonWriter& json) {
  add_event_facts(state, event, json);
  add_text("text", text_of(state, event), json);
}

void add_effect(const State& state, const Effect& effect, JsonWriter& json) {
  add_event_facts(state, effect.event, json);
  json["immediate"] = effect.immediate;
  json["certain"] = effect.certain;
  if (effect.worth != 0) json["worth"] = effect.worth;
  add_text("text", text_of(state, effect), json);
}

void write_events(const State& state, std::span<const Event> events, JsonSlot slot) {
  slot.objects(events, [&](const Event& event) { add_event(state, event, slot.writer()); });
}

void add_verdict(const State& state, Move move, const Refusal& refusal, JsonWriter& reply) {
  reply["accepted"] = !refusal;
  if (!refusal) return;
  add_text("refusal", text_of(state, move, refusal), reply);
  reply["details"].object([&] {
    reply["code"] = name_of(refusal.code);
    if (refusal.code == RefusalCode::edge_mismatch) reply["side"] = name_of(refusal.side);
    if (refusal.piece.kind != PieceKind::none)
      reply["piece"].object([&] { add_piece(state, refusal.piece, reply); });
  });
}

void apply_and_report(Game& game, Move move, JsonWriter& reply) {
  Wording::of(reply).voice();  // a malformed catalog throws before the game has changed
  State before = game.state();
  const Refusal refusal = game.apply(move);
  add_verdict(game.state(), move, refusal, reply);
  if (!refusal) add_latest(std::move(before), game, reply);
}

void add_latest(State before, const Game& game, JsonWriter& reply) {
  write_events(game.state(), game.latest_events(), reply["events"]);
  const std::vector<Move> moves = game.latest_moves();
  reply["played"].objects(moves, [&](const Move& move) {
    add_move(before, move, reply);
    if (&move != &moves.back()) before.apply_unchecked(move);
  });
}

void add_result(const State& end, JsonWriter& reply) {
  reply["final"] = end.scores();
  reply["tokens"] = token_counts(end);
  reply["winners"] = end.winners();
}

Json offers_json(const State& state, std::span<const Move> moves) {
  return written_json([&](JsonSlot slot) {
    Wording wording(slot.writer(), /*with_keys=*/false,
                    [&] { return Wording::Voice{english(state.ruleset())}; });
    write_offers(state, moves, slot);
  });
}

Json terms_json(const std::vector<Term>& terms) {
  return written_json([&](JsonSlot slot) { write_terms(terms, slot); });
}

}  // namespace carcassonne::protocol
