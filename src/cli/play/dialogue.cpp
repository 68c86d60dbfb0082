#include "cli/play/dialogue.hpp"

#include <carcassonne/play/notation.hpp>

#include <iostream>
#include <limits>
#include <utility>

#include "cli/play/move_menu.hpp"
#include "cli/terminal/columns.hpp"
#include "cli/terminal/explanation_text.hpp"
#include "cli/terminal/game_text.hpp"
#include "cli/terminal/terminal.hpp"
#include "support/file_names.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

constexpr std::string_view help =
    R"(  3            make move 3 of the list; the board shows the numbers of the placements
               (where a number is asked for, such as a bid, type that number)
  1 -2 90      place the tile at x = 1, y = -2, turned clockwise by 90 degrees
  pass         put no piece, or decline
  undo, redo   take back your last decision, or make it again
  board        show the board and the moves again
  try 3        tell what a move would score and send home, without making it
  fit 1 -2     tell how your tile fits that cell, and which of the tiles left would
  scores       list every payment so far, by player and kind
  pieces       list the pieces on the board, and what their features are worth
  save [FILE]  save the game, and keep that file up to date
  quit         save and leave
)";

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
  std::cout << "Type a move's number, or \"help\".\n";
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
    screen_ = Screen::of_standard_output();
    show_position();
    position_shown_ = true;
  }
  if (state.over())
    std::cout << "undo, save or quit";
  else
    std::cout << in_player_colour(state.decider(), player_title(state.decider(), {}), screen_);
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
    std::cout << help;
  else if (is("undo"))
    go_back_or_forth(match_.undo(), "undo");
  else if (is("redo"))
    go_back_or_forth(match_.redo(), "redo");
  else if (is("board") || is("moves"))
    position_shown_ = false;
  else if (word == "pieces")
    list_pieces();
  else if (word == "scores")
    std::cout << score_sheet_text(match_.game());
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
    std::cout << (match_.state().over() ? "The game is over. Type"
                                        : formatted("Type {}, or", menu.expected()))
              << " \"help\".\n";
  } else if (const Refusal refusal = match_.apply(*move)) {
    std::cout << "No: " << printable(describe(match_.state(), *move, refusal)) << ".\n";
  } else {
    position_shown_ = false;
  }
}

void Dialogue::explain_move(const std::string& words) const {
  const std::optional<Move> move = MoveMenu(match_.state()).read(words);
  std::cout << (move ? preview_text(match_.state(), *move) : "Type a move after \"try\".\n");
}

void Dialogue::explain_cell(const std::string& words) const {
  const std::optional<Position> at = read_cell(words);
  std::cout << (at ? fit_text(match_.state(), *at) : "Type x and y after \"fit\".\n");
}

void Dialogue::go_back_or_forth(bool moved, std::string_view verb) {
  if (!moved) std::cout << "There is nothing to " << verb << ".\n";
  position_shown_ = !moved;
  events_told_ = std::min(events_told_, match_.game().events().size());
}

void Dialogue::save(const std::string& path) {
  try {
    if (path.empty())
      file_.save();
    else
      file_.save_as(typed_path(path));
    std::cout << "Saved to " << printable(file_.path()) << ".\n";
    save_failed_ = false;
  } catch (const Error& error) {
    std::cerr << "Not saved: " << printable(error.what()) << '\n';
    save_failed_ = true;
  }
}

// A failure is told at once, but the game goes on: it can still be saved elsewhere.
bool Dialogue::keep_file_current() {
  try {
    file_.save();
    return true;
  } catch (const Error& error) {
    std::cerr << "Not saved: " << printable(error.what()) << '\n';
    return false;
  }
}

bool Dialogue::save_before_leaving() {
  if (!file_.must_be_saved() || keep_file_current()) return true;
  std::cerr << unsaved_game_advice;
  return false;
}

// Final scoring is told with the result.
void Dialogue::gather_news() {
  const std::span<const Event> events = match_.game().events();
  const std::size_t end = events.size() - Chapters(events).final_scoring.size();
  if (end > events_told_)
    news_ += events_text(match_.state(), events.first(end).subspan(events_told_));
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
              << menu.text(screen_) << decision_notes(state);
}

void Dialogue::list_pieces() const {
  const State& state = match_.state();
  std::vector<Row> rows{{"", "", "", "", "worth now"}};
  for (Player player = 0; player < state.players(); ++player)
    for (const Piece piece : state.pieces())
      if (piece.owner == player)
        rows.push_back(
            {player_title(player, {}), state.ruleset().pieces()[piece.kind].name,
             to_string(state.segment(piece.segment).tile().position()),
             spot_name(state, piece.segment),
             formatted("{}", state.value_of(state.feature_of(piece.segment)).points(player))});
  std::cout << (rows.size() > 1 ? in_columns(rows, "<<<<>") : "No piece is on the board.\n");
}

}  // namespace carcassonne::cli
