#include "cli/terminal/explanation_text.hpp"

#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/queries.hpp>

#include "cli/terminal/game_text.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

std::string progress_lines(const State& state, const Screen& screen) {
  const Ruleset& rules = state.ruleset();
  const Progress progress = progress_of(state);
  std::string text;
  if (const auto step = step_text(progress)) text += screen.line(rules, *step);
  std::vector<std::string> cells;
  cells.reserve(progress.cells.size());
  for (const Position at : progress.cells) cells.push_back(to_string(at));
  if (const auto meaning = cells_text(rules, progress); meaning && !cells.empty())
    text += formatted("{}: {}", join(cells, ", "), screen.line(rules, *meaning));
  return text;
}

// A spot that never takes a piece goes without saying.
std::string closed_spot_lines(const State& state, const Screen& screen) {
  std::string text;
  for (const SpotVerdict& spot : spots_of_new_tile(state))
    if (spot.refusal && spot.refusal.code != RefusalCode::wrong_feature)
      text += screen.line(state.ruleset(),
                          Text("terminal.closed_spot")
                              .with("spot", spot_text(state, spot.segment))
                              .with("reason", text_of(state, spot.move, spot.refusal)));
  return text;
}

Text own_fit_text(const State& state, Position at) {
  CellVerdict verdict = fit_at(state, at);
  std::vector<std::string> rotations;
  for (const Rotation rotation : all_rotations)
    if (!verdict.refusals[index_of(rotation)])
      rotations.push_back(formatted("{}°", degrees(rotation)));
  Text fit = rotations.empty() ? Text("terminal.fit.no")
                               : Text("terminal.fit.yes").with("rotations", join(rotations));
  if (!verdict.reason) return fit;
  return Text("terminal.fit.with_reason")
      .with("fit", std::move(fit))
      .with("reason", std::move(*verdict.reason));
}

}  // namespace

std::string decision_notes(const State& state, const Screen& screen) {
  if (auto why = why_only_pass(state))
    return screen.line(state.ruleset(), Text("terminal.only_pass").with("reason", std::move(*why)));
  return state.phase() == Phase::act ? closed_spot_lines(state, screen)
                                     : progress_lines(state, screen);
}

std::string preview_text(const State& state, Move move, const Screen& screen) {
  const Ruleset& rules = state.ruleset();
  const Preview outcome = preview(state, move);
  if (outcome.refusal)
    return screen.line(
        rules, Text("terminal.refused").with("reason", text_of(state, move, outcome.refusal)));
  std::string text;
  for (const bool certain : {true, false}) {
    std::string lines;
    for (const Effect& effect : outcome.effects)
      if (effect.certain == certain)
        lines += "  " + screen.line(rules, text_of(outcome.after, effect));
    if (!lines.empty())
      text += screen.line(rules,
                          certain ? Text("terminal.try.certain") : Text("terminal.try.uncertain")) +
              lines;
  }
  return text.empty() ? screen.line(rules, Text("terminal.try.nothing")) : text;
}

std::string losses_text(const State& state, Move move, const Screen& screen) {
  if (move.kind() != MoveKind::choose) return "";
  const Preview outcome = preview(state, move, /*lookahead=*/0);
  std::string text;
  for (const Effect& effect : outcome.effects)
    if (effect.immediate && effect.event.cause == Cause::removed)
      text += ". " + screen.say(state.ruleset(), text_of(outcome.after, effect));
  return text;
}

std::string fit_text(const State& state, Position at, const Screen& screen) {
  const Ruleset& rules = state.ruleset();
  std::string text;
  if (state.phase() == Phase::place) text = screen.say(rules, own_fit_text(state, at)) + ".\n";
  std::vector<std::string> tiles;
  for (const FittingTile& fitting : tiles_that_fit(state, at))
    tiles.push_back(formatted("{} x {}", fitting.copies, rules.tiles()[fitting.tile].name));
  return text + screen.line(rules, tiles.empty()
                                       ? Text("terminal.fit.none_left")
                                       : Text("terminal.fit.left").with("tiles", join(tiles)));
}

std::string score_sheet_text(const Game& game, const Screen& screen) {
  const State& state = game.state();
  const Ruleset& rules = state.ruleset();
  const std::vector<ScoreRow> rows = score_sheet(rules, game.events());
  std::string text;
  for (Player player = 0; player < state.players(); ++player) {
    text += formatted("{}: {}\n", player_title(rules, player, screen), state.score(player));
    for (const ScoreRow& row : rows)
      for (const ScoreLine& line : row.lines) {
        const Event& payment = game.events()[line.event];
        if (payment.player != player) continue;
        text += formatted("{:>6}  {}", payment.amount,
                          screen.say(rules, itemised_text(rules, payment)));
        for (const SegmentId segment : line.segments)
          text += formatted("  {}", to_string(state.segment(segment).tile().position()));
        text += '\n';
      }
  }
  return text;
}

}  // namespace carcassonne::cli
