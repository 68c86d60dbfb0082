#include "cli/play/dialogue.hpp"

#include <carcassonne/play/descriptions.hpp>

#include <iostream>
#include <limits>
#include <utility>

#include "cli/play/move_menu.hpp"
#include "cli/terminal/columns.hpp"
#include "cli/terminal/explanation_text.hpp"
#include "cli/terminal/game_text.hpp"
#include "support/console.hpp"
#include "support/file_names.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// Nothing at the end of the input. A line that is too long to be meant counts as an empty one.
std::optional<std::string> read_line() {
  std::array<char, 8192> line{};
  if (std::cin.getline(line.data(), line.size())) return std::string(trimmed(line.data()));
  if (std::cin.eof() || std::cin.bad()) return std::nullopt;
  std::cin.clear();
  std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  return "";
}

}  // namespace

void Dialogue::run() {
  std::cout << line_of(Text("terminal.welcome"));
  while (!interrupted() && std::cout.flush()) {
    if (match_.waits_for_bot())
      match_.let_bot_move();
    else if (!prompt_and_obey())
      return;
    gather_news();
  }
}

bool Dialogue::prompt_and_obey() {
  const State& state = match_.state();
  if (!position_shown_) {
    if (!file_.path().empty()) keep_file_current();
    screen_.width = terminal_width();
    show_position();
    position_shown_ = true;
  }
  const Player asked = state.decider() == nobody ? state.player() : state.decider();
  if (state.over())
    std::cout << screen_.say(state.ruleset(), Text("terminal.after_the_end"));
  else
    std::cout << in_player_colour(asked, player_title(state.ruleset(), asked, screen_), screen_);
  std::cout << "> " << std::flush;
  const std::optional<std::string> line = read_line();
  if (!line || !is_terminal(stdin)) std::cout << printable(line.value_or("")) << '\n';
  return line && obey(*line);
}

bool Dialogue::obey(const std::string& line) {
  const std::string word = lower_case(line.substr(0, line.find_first_of(" \t")));
  const std::string rest(trimmed(std::string_view(line).substr(word.size())));
  const auto is = [&](std::string_view command) {
    return rest.empty() && (word == command || word == command.substr(0, 1));
  };
  if (is("quit") || word == "exit") return !save_before_leaving();
  if (word == "save" || word == "s")
    save(rest);
  else if (is("help") || line == "?")
    show_help();
  else if (is("undo"))
    go_back_or_forth(match_.undo(), Text("terminal.nothing_to_undo"));
  else if (is("redo"))
    go_back_or_forth(match_.redo(), Text("terminal.nothing_to_redo"));
  else if (is("board") || is("moves"))
    position_shown_ = false;
  else if (word == "pieces")
    list_pieces();
  else if (word == "scores")
    std::cout << score_sheet_text(match_.game(), screen_);
  else if (word == "fit")
    explain_cell(rest);
  else if (word == "try")
    explain_move(rest);
  else
    try_move(line);
  return true;
}

void Dialogue::try_move(const std::string& line) {
  const MoveMenu menu(match_.state());
  const std::optional<Move> move = menu.read(line);
  if (!move) {
    std::cout << line_of(
        match_.state().over()
            ? Text("terminal.over")
            : Text("terminal.not_understood").with("expected", menu.expected(screen_)));
  } else if (const Refusal refusal = match_.apply(*move)) {
    std::cout << line_of(
        Text("terminal.refused").with("reason", text_of(match_.state(), *move, refusal)));
  } else {
    position_shown_ = false;
  }
}

void Dialogue::explain_move(const std::string& words) const {
  const std::optional<Move> move = MoveMenu(match_.state()).read(words);
  std::cout << (move ? preview_text(match_.state(), *move, screen_)
                     : line_of(Text("terminal.try.usage")));
}

void Dialogue::explain_cell(const std::string& words) const {
  const std::optional<Position> at = read_cell(words);
  std::cout << (at ? fit_text(match_.state(), *at, screen_) : line_of(Text("terminal.fit.usage")));
}

void Dialogue::go_back_or_forth(bool moved, const Text& if_not) {
  if (!moved) std::cout << line_of(if_not);
  position_shown_ = !moved;
  events_told_ = std::min(events_told_, match_.game().events().size());
}

void Dialogue::save(const std::string& path) {
  try {
    if (path.empty())
      file_.save();
    else
      file_.save_as(typed_path(path));
    std::cout << line_of(Text("terminal.saved").with("file", file_.path()));
    save_failed_ = false;
  } catch (const Error& error) {
    std::cerr << line_of(Text("terminal.not_saved").with("error", error.what()));
    save_failed_ = true;
  }
}

// A failure is told at once, but the game goes on: it can still be saved elsewhere.
bool Dialogue::keep_file_current() {
  try {
    file_.save();
    return true;
  } catch (const Error& error) {
    std::cerr << line_of(Text("terminal.not_saved").with("error", error.what()));
    return false;
  }
}

bool Dialogue::save_before_leaving() {
  if (!file_.must_be_saved() || keep_file_current()) return true;
  std::cerr << line_of(Text("terminal.still_unsaved").with("key", end_of_input_key));
  return false;
}

std::string Dialogue::line_of(const Text& text) const {
  return screen_.line(match_.state().ruleset(), text);
}

void Dialogue::show_help() const {
  const auto row = [this](const char* typed, const Text& effect) {
    return Row{"", typed, screen_.say(match_.state().ruleset(), effect)};
  };
  std::cout << in_columns(
      {row("3", Text("terminal.help.number")), row("", Text("terminal.help.asked_number")),
       row("1 -2 90", Text("terminal.help.place")), row("pass", Text("terminal.help.pass")),
       row("undo, redo", Text("terminal.help.undo")), row("board", Text("terminal.help.board")),
       row("try 3", Text("terminal.help.try")), row("fit 1 -2", Text("terminal.help.fit")),
       row("scores", Text("terminal.help.scores")), row("pieces", Text("terminal.help.pieces")),
       row("save [FILE]", Text("terminal.help.save")), row("quit", Text("terminal.help.quit"))},
      "<");
}

// Final scoring is told with the result.
void Dialogue::gather_news() {
  const std::span<const Event> events = match_.game().events();
  const std::size_t end = events.size() - Chapters(events).final_scoring.size();
  if (end > events_told_)
    news_ += events_text(match_.state(), events.first(end).subspan(events_told_), screen_);
  events_told_ = events.size();
}

void Dialogue::show_position() {
  const State& state = match_.state();
  const MoveMenu menu(state);
  std::cout << '\n' << board_text(state, screen_, menu.cell_labels()) << '\n';
  if (!news_.empty()) std::cout << std::exchange(news_, {}) << '\n';
  if (state.over())
    std::cout << result_text(state, Chapters(match_.game().events()).final_scoring, match_.names(),
                             screen_);
  else
    std::cout << players_text(state, match_.names(), screen_) << '\n'
              << menu.text(screen_) << decision_notes(state, screen_);
}

void Dialogue::list_pieces() const {
  const State& state = match_.state();
  const Ruleset& rules = state.ruleset();
  std::vector<Row> rows{{"", "", "", "", screen_.say(rules, Text("terminal.worth_now"))}};
  for (Player player = 0; player < state.players(); ++player)
    for (const Piece piece : state.pieces())
      if (piece.owner == player)
        rows.push_back(
            {player_title(rules, player, screen_), screen_.say(rules, text_of(rules, piece.kind)),
             to_string(state.segment(piece.segment).tile().position()),
             screen_.say(rules, spot_text(state, piece.segment)),
             formatted("{}", state.value_of(state.feature_of(piece.segment)).points(player))});
  std::cout << (rows.size() > 1 ? in_columns(rows, "<<<<>") : line_of(Text("terminal.no_pieces")));
}

}  // namespace carcassonne::cli
