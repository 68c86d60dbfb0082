// Why the pending decision has the moves that it has.
#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/queries.hpp>

#include "core/move_kinds.hpp"

namespace carcassonne {
namespace {

// The piece that a player has in mind for such a feature: a follower before any other piece, and
// one in the supply before one that is not.
PieceKind likeliest_piece(const State& state, FeatureKind feature) {
  const auto& kinds = state.ruleset().pieces();
  PieceKind likeliest = PieceKind::follower;
  int best = 0;
  for (const PieceKind kind : kinds.ids()) {
    if (!kinds[kind].may_stand_on(feature) || kinds[kind].count == 0) continue;
    const int rank = 1 + 2 * static_cast<int>(kinds[kind].is_follower()) +
                     static_cast<int>(state.supply(state.player(), kind) > 0);
    if (rank > best) likeliest = kind;
    best = std::max(best, rank);
  }
  return likeliest;
}

// As in "city at N, road at E".
std::vector<Text> needed_edges(const State& state, Position at) {
  const std::array<FeatureKind, 4> around = state.edges_around(at);
  std::vector<Text> edges;
  for (const Side side : all_sides)
    if (const FeatureKind edge = around[index_of(side)];
        edge != FeatureKind::none && !state.ruleset().features()[edge].is_wall)
      edges.push_back(Text("fit.edge")
                          .with("feature", text_of(state.ruleset(), edge))
                          .with("side", side_text(side)));
  return edges;
}

}  // namespace

Progress progress_of(const State& state) {
  if (!state.has_question()) return {};
  const Question question = state.question();
  return detail::Access::compiled(state.ruleset())
      .owner_of(question.choice)
      .progress_of(state, question);
}

std::optional<Text> step_text(const Progress& progress) {
  if (progress.steps == 0) return std::nullopt;
  return Text("progress.step").with("step", progress.step).with("steps", progress.steps);
}

std::optional<Text> cells_text(const Ruleset& ruleset, const Progress& progress) {
  if (progress.cells_are == nullptr || *progress.cells_are == '\0') return std::nullopt;
  return literal_text(ruleset, "cells", progress.cells_are);
}

std::optional<Text> why_double_turn(const Ruleset& ruleset, std::span<const Event> events) {
  const auto earned = std::ranges::find(events.rbegin(), events.rend(),
                                        EventKind::double_turn_earned, &Event::kind);
  if (earned == events.rend() || earned->note.empty()) return std::nullopt;
  return literal_text(ruleset, "reason", earned->note);
}

std::vector<SpotVerdict> spots_of_new_tile(const State& state) {
  const bool acts = state.phase() == Phase::act;
  const std::vector<Move> moves = acts ? state.legal_moves() : std::vector<Move>();
  std::vector<SpotVerdict> spots;
  for (const Segment segment : state.last_tile().segments()) {
    const auto refusal_of = [&](PieceKind kind) {
      return acts ? state.check(Move::put(kind, segment))
                  : state.check_piece(state.player(), kind, segment);
    };
    const auto may_go = [&](PieceKind kind) {
      if (!acts) return !refusal_of(kind);
      return std::ranges::any_of(moves, [&](Move move) {
        return move.piece() == kind && move.segment() == segment.id() &&
               puts_a_piece(state.ruleset(), move);
      });
    };
    SpotVerdict& spot = spots.emplace_back();
    spot.segment = segment;
    for (const PieceKind kind : state.ruleset().pieces().ids())
      if (may_go(kind)) spot.pieces.push_back(kind);
    if (!spot.pieces.empty()) continue;
    spot.move = Move::put(likeliest_piece(state, segment.kind()), segment);
    spot.refusal = refusal_of(spot.move.piece());
  }
  return spots;
}

std::optional<Text> why_only_pass(const State& state) {
  if (state.phase() != Phase::act || state.legal_moves() != std::vector{Move::pass()})
    return std::nullopt;
  const std::vector<SpotVerdict> spots = spots_of_new_tile(state);
  const auto first_with = [&spots](RefusalCode code) {
    return std::ranges::find(spots, code,
                             [](const SpotVerdict& spot) { return spot.refusal.code; });
  };
  // The player misses most the spot that would otherwise be open.
  for (const RefusalCode code : {RefusalCode::forbidden, RefusalCode::no_piece_left})
    if (const auto spot = first_with(code); spot != spots.end())
      return text_of(state, spot->move, spot->refusal);
  if (first_with(RefusalCode::feature_occupied) != spots.end()) return Text("only_pass.occupied");
  return Text("only_pass.no_spot");
}

CellVerdict fit_at(const State& state, Position at) {
  if (state.phase() != Phase::place) throw UsageError("no tile is waiting to be placed");
  const TileType& type = state.ruleset().tiles()[state.tile_in_hand()];
  CellVerdict verdict;
  int ways = 0;
  std::optional<Rotation> telling;  // one that is refused for something other than its edges
  for (const Rotation rotation : all_rotations) {
    const Refusal refusal = state.check_placement({type, at, rotation});
    verdict.refusals[index_of(rotation)] = refusal;
    ways += static_cast<int>(!refusal && type.sides(rotation).distinct);
    if (refusal && refusal.code != RefusalCode::edge_mismatch && !telling) telling = rotation;
  }
  if (ways > 1) return verdict;
  if (telling)
    verdict.reason =
        text_of(state, Move::place(at, *telling), verdict.refusals[index_of(*telling)]);
  else if (ways == 0)
    verdict.reason = Text("fit.none").with("edges", needed_edges(state, at));
  else if (equal_rotations(type, Rotation::r0).size() == all_rotations.size())
    verdict.reason = Text("fit.symmetric");
  else
    verdict.reason = Text("fit.one_way").with("edges", needed_edges(state, at));
  return verdict;
}

}  // namespace carcassonne
