// A game with people and bots in its seats.
#pragma once

#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/replay.hpp>

namespace carcassonne::cli {

inline constexpr std::string_view human = "human";

class Match {
 public:
  // If the deck does not draw, the game is at the table and people say what is drawn and rolled.
  // Each name is `human` or a bot's.
  Match(Game game, std::vector<std::string> names);

  const Game& game() const { return game_; }
  const State& state() const { return game_.state(); }
  const std::vector<std::string>& names() const { return names_; }
  bool has_people() const;
  bool waits_for_bot() const {
    return state().decider() != nobody && bots_[state().decider()] != nullptr;
  }

  Refusal apply(Move move) { return game_.apply(move); }
  // Makes no move if the program is interrupted meanwhile.
  void let_bot_move();

  // A person's decision, together with what the bots did after it. False if there is none.
  bool undo();
  bool redo();

  // It notes who sits where and whether that is at the table, which the next two read back.
  Record record() const;
  static std::vector<std::string> names_in(const Record& record);
  static bool is_at_table(const Record& record);

 private:
  Game game_;
  std::vector<std::string> names_;
  std::vector<std::unique_ptr<Bot>> bots_;  // null for a person
};

}  // namespace carcassonne::cli
