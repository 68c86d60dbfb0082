// Why a position is as it is. None of these requests reads the deck.
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/notation.hpp>

#include "protocol/requests.hpp"
#include "protocol/values.hpp"

namespace carcassonne::protocol {
namespace {

void add_progress(const Ruleset& rules, const Progress& progress, JsonWriter& json) {
  json["step"] = progress.step;
  json["steps"] = progress.steps;
  add_text("text", step_text(progress), json);
  json["cells"] = progress.cells;
  add_text("cells_text", cells_text(rules, progress), json);
}

}  // namespace

void add_explanations(const Game& game, JsonWriter& view) {
  const State& state = game.state();
  if (const Progress progress = progress_of(state); progress.steps != 0 || !progress.cells.empty())
    view["progress"].object([&] { add_progress(state.ruleset(), progress, view); });
  else
    view["progress"] = nullptr;
  add_text("reason",
           state.phase() == Phase::double_turn ? why_double_turn(state.ruleset(), game.events())
                                               : why_only_pass(state),
           view);
}

void answer_spots(const Request& request, JsonWriter& reply) {
  State state = request.state();
  if (const auto given = request.json.find("move")) {
    const Move move = read_move(state, *given);
    if (move.kind() != MoveKind::place) given->fail("expected a placement");
    if (const Refusal refusal = state.apply(move)) return add_verdict(state, move, refusal, reply);
  }
  reply["accepted"] = true;
  reply["spots"].objects(spots_of_new_tile(state), [&](const SpotVerdict& spot) {
    add_spot(state, spot.segment, reply);
    reply["feature"] = state.feature_of(spot.segment).type().name;
    reply["pieces"].list(spot.pieces,
                         [&](PieceKind kind) { return name_in(state.ruleset().pieces(), kind); });
    add_verdict(state, spot.move, spot.refusal, reply);
  });
  add_text("reason", why_only_pass(state), reply);
}

void answer_fit(const Request& request, JsonWriter& reply) {
  const State& state = request.state();
  const Position at = read_position(request.json["at"]);
  const bool places = state.phase() == Phase::place;
  const CellVerdict verdict = places ? fit_at(state, at) : CellVerdict();
  const auto tried = std::span(all_rotations).first(places ? all_rotations.size() : 0);
  reply["rotations"].objects(tried, [&](Rotation rotation) {
    reply["rotation"] = degrees(rotation);
    add_verdict(state, Move::place(at, rotation), verdict.refusals[index_of(rotation)], reply);
  });
  add_text("reason", verdict.reason, reply);
  reply["tiles"].objects(tiles_that_fit(state, at), [&](const FittingTile& fitting) {
    reply["tile"] = state.ruleset().tiles()[fitting.tile].name;
    reply["copies"] = fitting.copies;
    reply["rotations"].list(fitting.rotations, degrees);
  });
}

void answer_score_sheet(const Request& request, JsonWriter& reply) {
  State state = request.state();
  const auto is_needed = [](const Event& event) {
    return event.kind == EventKind::scored || event.kind == EventKind::tokens_changed ||
           event.kind == EventKind::final_scoring || event.kind == EventKind::remark;
  };
  Events events;
  std::ranges::copy_if(request.game().events(), std::back_inserter(events), is_needed);
  if (request.flag("projected")) state.finish(&events);

  reply["totals"] = state.scores();
  reply["rows"].objects(score_sheet(state.ruleset(), events), [&](const ScoreRow& row) {
    reply["source"] = state.ruleset().sources()[row.source].name;
    add_title("title", text_of(state.ruleset(), row.source), reply);
    reply["points"] = row.points;
    reply["lines"].objects(row.lines, [&](const ScoreLine& line) {
      add_event(state, events[line.event], reply);
      reply["final"] = line.final;
      reply["spots"].objects(line.segments, [&](SegmentId spot) { add_spot(state, spot, reply); });
    });
  });
  std::erase_if(events, [](const Event& event) { return event.kind != EventKind::remark; });
  write_events(state, events, reply["remarks"]);
}

}  // namespace carcassonne::protocol
