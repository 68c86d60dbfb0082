// Questions about the present position. None of them reads the deck.
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/queries.hpp>
#include <carcassonne/play/replay.hpp>

#include "protocol/requests.hpp"
#include "protocol/values.hpp"
#include "record/choice_values.hpp"

namespace carcassonne::protocol {
namespace {

void add_tile(Tile tile, JsonWriter& json) {
  json["tile"] = tile.type().name;
  json["at"] = tile.position();
  json["rotation"] = degrees(tile.rotation());
  if (tile.type().overlaid) {
    const bool upright = tile.segment_on(Side::north).index_in_tile() == tile.segment_count() - 1;
    json["overlay"] = name_of(upright ? Side::north : Side::east);
  }
}

std::vector<Segment> converted_segments(const State& state) {
  std::vector<Segment> converted;
  for (int id = 0; id < state.segment_count(); ++id)
    if (const Segment segment = state.segment(static_cast<SegmentId>(id));
        segment.kind() != segment.type().kind)
      converted.push_back(segment);
  return converted;
}

std::vector<FigureKind> figures_on_board(const State& state) {
  std::vector<FigureKind> kinds;
  for (const FigureKind kind : state.ruleset().figures().ids())
    if (state.figure(kind).on_board != 0) kinds.push_back(kind);
  return kinds;
}

void add_figure(const State& state, FigureKind kind, JsonWriter& json) {
  if (const Figure& figure = state.figure(kind); figure.segment == SegmentId::none)
    json["at"] = figure.at;
  else
    add_spot(state, figure.segment, json);
  json["figure"] = state.ruleset().figures()[kind].name;
}

// Adds a key for each tile of which there are any.
void add_copies(const State& state, int (State::*copies)(TileId) const, JsonWriter& json) {
  const auto& types = state.ruleset().tiles();
  for (const TileId tile : types.ids())
    if (const int count = (state.*copies)(tile); count > 0) json[types[tile].name] = count;
}

void add_points(const State& state, JsonWriter& json) {
  const auto& sources = state.ruleset().sources();
  for (const Source source : sources.ids())
    json[sources[source].name].list(
        players_of(state), [&](Player player) { return state.points_from(source, player); });
}

// Most features of a board have the same value as an earlier one, which need not be worded again.
using WordedPayments = std::vector<std::pair<Event, std::string>>;

void add_itemised(const Ruleset& rules, const Event& payment, WordedPayments& earlier,
                  JsonWriter& json) {
  constexpr std::size_t most_kept = 32;
  Wording& wording = Wording::of(json);
  auto same = std::ranges::find_if(earlier, [&](const auto& worded) {
    return worded.first.source == payment.source && worded.first.terms == payment.terms &&
           worded.first.note == payment.note;
  });
  if (same == earlier.end()) {
    const Text text = itemised_text(rules, payment);
    if (wording.with_keys() || earlier.size() == most_kept) return add_text("itemised", text, json);
    same = earlier.emplace(same, payment, wording.voice().language.say(text));
  }
  json["itemised"] = same->second;
}

void add_feature(const State& state, Feature feature, WordedPayments& earlier, JsonWriter& json) {
  const Ruleset& rules = state.ruleset();
  const Valuation value = state.value_of(feature);
  const Player shown = value.winners().empty() ? state.player() : value.winners().first();
  const Event payment{.source = Ruleset::source_of(feature.kind()),
                      .terms = value.terms(shown),
                      .note = value.note(shown)};
  json["feature"] = feature.type().name;
  json["complete"] = feature.complete();
  json["tiles"].list(tiles_of(feature), &Tile::position);
  json["spots"].objects(feature.segments(), [&](Segment part) { add_spot(state, part, json); });
  json["open_ends"].objects(open_ends_of(state, feature), [&](const OpenEnd& end) {
    json["at"] = end.at;
    json["from"] = end.from;
  });
  json["icons"].list(icons_of(feature), [&](Icon icon) { return name_in(rules.icons(), icon); });
  json["pieces"].objects(feature.pieces(), [&](Piece piece) { add_piece(state, piece, json); });
  json["owners"] = value.winners();
  json["value"] = value.points(shown);
  add_itemised(rules, payment, earlier, json);
  json["values"].list(players_of(state), [&](Player player) { return value.points(player); });
}

std::vector<Feature> chosen_features(const State& state, JsonView json) {
  const auto on = json.find("on");
  if (!on && !json.find("at")) return state.features();
  const Position at = read_position(json["at"]);
  if (on) return {state.feature_of(spot_named(state, at, on->text()))};
  std::vector<Feature> features;
  if (const auto tile = state.tile_at(at))
    for (const Segment segment : tile->segments())
      if (std::ranges::count(features, segment.feature()) == 0)
        features.push_back(segment.feature());
  return features;
}

}  // namespace

void answer_view(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const Ruleset& rules = state.ruleset();
  reply["phase"] = name_of(state.phase());
  add_text("prompt", prompt_text(state), reply);
  reply["player"] = state.player();
  reply["decider"] = player_or_null(state.decider());
  reply["choice"] =
      name_in(rules.choices(), state.has_question() ? state.question().choice : ChoiceKind::none);
  reply["tile"] = name_in(rules.tiles(), state.tile_in_hand());
  reply["second_tile"] = state.second_tile();
  reply["board"].objects(state.tiles(), [&](Tile tile) { add_tile(tile, reply); });
  reply["pieces"].objects(state.pieces(), [&](Piece piece) { add_piece(state, piece, reply); });
  reply["figures"].objects(figures_on_board(state),
                           [&](FigureKind kind) { add_figure(state, kind, reply); });
  reply["markers"].objects(state.markers(),
                           [&](const Marker& pile) { add_pile(state, pile, reply); });
  reply["links"].each(state.links(), [&](Link link, JsonSlot slot) {
    slot.objects(std::array{link.first, link.second},
                 [&](SegmentId end) { add_spot(state, end, reply); });
  });
  reply["converted"].objects(converted_segments(state), [&](Segment segment) {
    add_spot(state, segment, reply);
    reply["feature"] = segment.feature().type().name;
  });
  reply["scores"] = state.scores();
  reply["points"].object([&] { add_points(state, reply); });
  reply["resigned"] = state.resigned();
  reply["winners"] = state.over() ? state.winners() : PlayerSet();
  reply["supply"] = supply_counts(state);
  reply["tokens"] = token_counts(state);
  reply["drawn"] = state.draws();
  reply["remaining"] = state.tiles_left();
  reply["bag"].object([&] { add_copies(state, &State::copies_left, reply); });
  reply["aside"].object([&] { add_copies(state, &State::copies_aside, reply); });
  reply["buried"] = state.tiles_buried();
  reply["can_undo"] = request.game().can_undo();
  reply["can_redo"] = request.game().can_redo();
  add_explanations(request.game(), reply);
}

void answer_moves(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const bool with_titles = request.flag("titles");
  reply["moves"].objects(state.legal_moves(), [&](Move move) {
    add_offer(state, move, reply);
    if (!with_titles) return;
    add_title("title", title_of(state, move), reply);
    add_text("help", help_of(state, move), reply);
  });
}

void answer_check(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const Move move = read_move(state, request.json["move"]);
  add_verdict(state, move, state.check(move), reply);
}

void answer_preview(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const Move move = read_move(state, request.json["move"]);
  const Preview result = preview(state, move);
  add_verdict(state, move, result.refusal, reply);
  if (result.refusal) return;
  reply["completed"].objects(result.completed, [&](SegmentId segment) {
    const Feature feature = result.after.feature_of(segment);
    reply["feature"] = feature.type().name;
    reply["tiles"].list(tiles_of(feature), &Tile::position);
  });
  reply["gains"] = result.gains;
  reply["double_turn"] = result.double_turn;
  reply["ends_game"] = result.ends_game;
  reply["provisional"] = result.provisional;
  write_events(result.after, result.events, reply["events"]);
  reply["effects"].objects(result.effects,
                           [&](const Effect& effect) { add_effect(result.after, effect, reply); });
  reply["certain_gains"] = result.certain_gains;
}

void answer_features(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  std::vector<Feature> features = chosen_features(state, request.json);
  if (request.flag("occupied"))
    std::erase_if(features, [](Feature feature) { return !feature.occupied(); });
  WordedPayments earlier;
  reply["features"].objects(features,
                            [&](Feature feature) { add_feature(state, feature, earlier, reply); });
}

void answer_projection(const Request& request, JsonWriter& reply) {
  const Projection result = project(request.state());
  add_result(result.end, reply);
  write_events(result.end, result.items, reply["items"]);
  write_events(result.end, result.remarks, reply["remarks"]);
}

void answer_holes(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const auto& features = state.ruleset().features();
  reply["holes"].objects(holes(state), [&](const Hole& hole) {
    reply["at"] = hole.at;
    reply["edges"].list(hole.edges, [&](FeatureKind edge) { return name_in(features, edge); });
    reply["fitting"] = hole.fitting;
    reply["dead"] = hole.dead();
  });
}

}  // namespace carcassonne::protocol
