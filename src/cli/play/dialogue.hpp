// The talk between a match and the people at the terminal.
#pragma once

#include "cli/play/match.hpp"
#include "cli/play/match_file.hpp"
#include "cli/terminal/board_text.hpp"

namespace carcassonne::cli {

class Dialogue {
 public:
  Dialogue(Match& match, MatchFile& file, Screen screen)
      : match_(match), file_(file), screen_(std::move(screen)) {}

  // Until the people quit, their input ends, the output fails or the program is interrupted.
  // They can quit only once the game is saved.
  void run();

  // The latest save that they asked for failed.
  bool save_failed() const { return save_failed_; }

 private:
  bool prompt_and_obey();
  bool obey(const std::string& line);
  void try_move(const std::string& line);
  void explain_move(const std::string& words) const;
  void explain_cell(const std::string& words) const;
  void go_back_or_forth(bool moved, const Text& if_not);
  void save(const std::string& path);
  bool keep_file_current();
  bool save_before_leaving();

  std::string line_of(const Text& text) const;
  void show_help() const;
  void gather_news();
  void show_position();
  void list_pieces() const;

  Match& match_;
  MatchFile& file_;
  Screen screen_;
  std::size_t events_told_ = match_.game().events().size();
  std::string news_;  // since the position was last shown
  bool position_shown_ = false;
  bool save_failed_ = false;
};

}  // namespace carcassonne::cli
