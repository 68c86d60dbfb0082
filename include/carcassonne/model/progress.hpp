// What a question tells about itself beyond its prompt.
#pragma once

#include <carcassonne/model/types.hpp>

#include <vector>

namespace carcassonne {

/// How far a run of questions has come, and which cells a player should look at to answer.
struct Progress {
  int step = 0;   ///< This counts from 1 to `steps`. Both are 0 if there is nothing to count.
  int steps = 0;  ///< The run has this many steps at most. Some may be left out.
  std::vector<Position> cells{};    ///< These are in no particular order, and may be empty cells.
  const char* cells_are = nullptr;  ///< This string literal says what the cells are, if any.
  /// For a die that stands for a bag of tokens, these string literals say what each face shows,
  /// from face 1. Faces with the same words must have the same effect.
  std::vector<const char*> faces{};

  /// Returns what a face shows, or null if the die is only numbered.
  const char* face(int number) const {
    return number >= 1 && number <= static_cast<int>(faces.size()) ? faces[to_size(number - 1)]
                                                                   : nullptr;
  }

  /// Returns the progress of a question that goes to each of `players` in turn, and to the player
  /// `last` at the end. It is now with the player `asked`.
  static Progress round_the_table(Player last, Player asked, int players) {
    return {(asked - last - 1 + players) % players + 1, players};
  }
};

}  // namespace carcassonne
