// The legal moves of a position, numbered for a person to choose from.
#pragma once

#include "cli/terminal/board_text.hpp"

namespace carcassonne::cli {

class MoveMenu {
 public:
  explicit MoveMenu(const State& state);

  // From a number of the menu, "pass", "draw TILE", or a placement as "X Y ROTATION". Nothing if
  // the words are none of these. The move may be illegal. Where a question asks for a number, that
  // is typed itself.
  std::optional<Move> read(std::string_view words) const;
  // What read() takes, as in "a number from 1 to 7".
  Text expected(const Screen& screen) const;

  // The numbers of the moves that concern an empty cell, cell by cell.
  std::vector<CellLabel> cell_labels() const;
  // The question, with a picture of the tiles where one helps, and the list.
  std::string text(const Screen& screen) const;

 private:
  bool picks_tile(Move move) const;
  bool waits_for_tile() const;
  bool asks_for_number() const;
  std::string question_text(const Screen& screen) const;
  std::string offered_tiles_text(const Screen& screen) const;

  const State& state_;
  std::vector<Move> moves_;
};

// Takes "1 -2" and "[1, -2]".
std::optional<Position> read_cell(std::string_view words);

}  // namespace carcassonne::cli
