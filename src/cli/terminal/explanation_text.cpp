#include "cli/terminal/explanation_text.hpp"

#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/queries.hpp>

#include "cli/terminal/game_text.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

std::string progress_lines(const Progress& progress) {
  std::string text;
  if (progress.steps != 0) text += formatted("Step {} of {}\n", progress.step, progress.steps);
  std::vector<std::string> cells;
  for (const Position at : progress.cells) cells.push_back(to_string(at));
  if (!cells.empty())
    text += formatted("{}: {}\n", join(cells, ", "), printable(progress.cells_are));
  return text;
}

// A spot that never takes a piece goes without saying.
std::string closed_spot_lines(const State& state) {
  std::string text;
  for (const SpotVerdict& spot : spots_of_new_tile(state))
    if (spot.refusal && spot.refusal.code != RefusalCode::wrong_feature)
      text += formatted("Not on {}: {}\n", printable(spot_name(state, spot.segment)),
                        printable(describe(state, spot.move, spot.refusal)));
  return text;
}

}  // namespace

std::string decision_notes(const State& state) {
  if (const auto why = why_only_pass(state))
    return formatted("You can only pass: {}\n", printable(*why));
  return state.phase() == Phase::act ? closed_spot_lines(state)
                                     : progress_lines(progress_of(state));
}

std::string preview_text(const State& state, Move move) {
  const Preview outcome = preview(state, move);
  if (outcome.refusal)
    return formatted("No: {}.\n", printable(describe(state, move, outcome.refusal)));
  std::string text;
  for (const bool certain : {true, false}) {
    std::string lines;
    for (const Effect& effect : outcome.effects)
      if (effect.certain == certain)
        lines += formatted("  {}\n", printable(describe(outcome.after, effect)));
    if (!lines.empty())
      text +=
          (certain ? "For certain:\n" : "Unless a later decision or roll changes it:\n") + lines;
  }
  return text.empty() ? "By itself, that move scores nothing and sends no piece home.\n" : text;
}

std::string losses_text(const State& state, Move move) {
  if (move.kind() != MoveKind::choose) return "";
  const Preview outcome = preview(state, move, /*lookahead=*/0);
  std::string text;
  for (const Effect& effect : outcome.effects)
    if (effect.immediate && effect.event.cause == Cause::removed)
      text += formatted(". {}", describe(outcome.after, effect));
  return text;
}

std::string fit_text(const State& state, Position at) {
  std::string text;
  if (state.phase() == Phase::place) {
    const CellVerdict verdict = fit_at(state, at);
    std::vector<std::string> rotations;
    for (const Rotation rotation : all_rotations)
      if (!verdict.refusals[index_of(rotation)])
        rotations.push_back(formatted("{}°", degrees(rotation)));
    text =
        rotations.empty() ? "Your tile does not fit" : "Your tile fits at " + join(rotations, ", ");
    text += verdict.reason ? formatted(": {}.\n", printable(*verdict.reason)) : ".\n";
  }
  std::vector<std::string> tiles;
  for (const FittingTile& fitting : tiles_that_fit(state, at))
    tiles.push_back(
        formatted("{} x {}", fitting.copies, state.ruleset().tiles()[fitting.tile].name));
  return text + (tiles.empty() ? "No tile that is left would fit.\n"
                               : formatted("Of the tiles left, these would fit: {}.\n",
                                           printable(join(tiles, ", "))));
}

std::string score_sheet_text(const Game& game) {
  const State& state = game.state();
  const std::vector<ScoreRow> rows = score_sheet(state.ruleset(), game.events());
  std::string text;
  for (Player player = 0; player < state.players(); ++player) {
    text += formatted("{}: {}\n", player_title(player, {}), state.score(player));
    for (const ScoreRow& row : rows)
      for (const ScoreLine& line : row.lines) {
        const Event& payment = game.events()[line.event];
        if (payment.player != player) continue;
        text +=
            formatted("{:>6}  {}", payment.amount, printable(itemise(state.ruleset(), payment)));
        for (const SegmentId segment : line.segments)
          text += formatted("  {}", to_string(state.segment(segment).tile().position()));
        text += '\n';
      }
  }
  return text;
}

}  // namespace carcassonne::cli
