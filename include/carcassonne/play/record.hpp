// Game records as their files have them: all by name. docs/records.md describes the format.
#pragma once

#include <carcassonne/model/config.hpp>
#include <carcassonne/model/move.hpp>

#include <optional>

namespace carcassonne {

/// What a record holds under a module's key. Its meaning depends on the shape of that choice.
struct ChoiceValue {
  /// The type of the value in JSON, where `pass` is null and `spot` is any object.
  enum class Kind : std::uint8_t { pass, flag, number, word, list, spot };

  Kind kind = Kind::pass;            ///< Says which of the other members hold the value.
  int number = 0;                    ///< Holds a number, or 0 or 1 for a flag.
  std::string word{};                ///< Holds a word, or the name of a spot.
  std::vector<ChoiceValue> items{};  ///< Holds a list. A position is a list of two numbers.
  Position at{};                     ///< Holds the position of a spot's tile.
  std::string piece{};               ///< Names the piece that goes on a spot, if one does.
  std::optional<Player> player{};    ///< Holds the player who goes with `piece`, if one does.
  std::string with_word{};           ///< Holds the word that goes with a position or a spot.

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const ChoiceValue&) const = default;
};

/// A number for each player, under the name of a token or a piece.
using Counts = std::map<std::string, std::vector<int>>;

/// A piece, a figure or a pile of markers, and where it is.
struct BoardItem {
  std::string name{};              ///< Names its kind.
  std::optional<Position> at{};    ///< Is empty for markers that lie beside the board.
  std::string on{};                ///< Names its spot, and is empty for the tile as a whole.
  std::optional<Player> player{};  ///< Holds its owner, if it has one.
  std::string label{};             ///< Holds what a pile of markers shows, if anything.
  int count = 1;                   ///< Holds the number of markers in the pile.

  /// Returns true if all members are equal.
  bool operator==(const BoardItem&) const = default;
};

/// What a position holds beyond the scores and supplies. Each list is whole, and in any order.
struct PositionFacts {
  std::optional<bool> over{};                       ///< Is true once the game has ended.
  Counts points{};                                  ///< Gives the points so far by their source.
  std::optional<std::vector<BoardItem>> pieces{};   ///< Lists the players' pieces on the board.
  std::optional<std::vector<BoardItem>> figures{};  ///< Lists the figures on the board.
  std::optional<std::vector<BoardItem>> markers{};  ///< Lists all piles of markers.

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const PositionFacts&) const = default;
};

/// What should hold for one entry. Whatever is left out is not checked.
struct Expectation {
  /// The player who plays the entry, or who is to play after an undo or a reload.
  std::optional<Player> player{};
  /// The number of legal placements of the tile, where equal rotations count once.
  std::optional<int> placements{};
  /// The spots that are open to a plain follower once the tile is placed, in any order.
  std::optional<std::vector<std::string>> spots{};
  /// Each player's score after the entry, before any final scoring.
  std::optional<std::vector<int>> scores{};
  /// The number of tiles still to be drawn after the entry.
  std::optional<int> remaining{};
  /// The tokens that the players hold after the entry.
  Counts tokens{};
  /// The pieces that the players have in hand after the entry.
  Counts supply{};
  /// True if the whole entry must be refused and change nothing.
  bool illegal = false;
  /// Why an illegal entry is refused: the name of a RefusalCode, or "other" if none applies.
  std::string reason{};
  /// What the position holds after the entry.
  PositionFacts position{};

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Expectation&) const = default;
};

/// What should hold after final scoring of the last position, whether or not tiles remain.
struct FinalExpectation {
  std::optional<std::vector<int>> final{};       ///< Gives each player's score.
  std::optional<std::vector<Player>> winners{};  ///< Lists those with most points, in any order.
  Counts tokens{};                               ///< Gives the tokens that the players hold.
  Counts points{};                               ///< Gives the points by their source.

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const FinalExpectation&) const = default;
};

/// A move for which Move::is_interruption() is true, and when in its entry it came.
struct Interruption {
  Move move{};    ///< Holds the resignation, the skip or the early end.
  int after = 1;  ///< Counts the entry's moves before it: the draw, and every decision and roll.

  /// Returns true if all members are equal.
  bool operator==(const Interruption&) const = default;
};

/// One tile drawn, with all that was decided about it. In a conformance case it may instead be an
/// undo or a reload.
struct Entry {
  std::string tile{};                 ///< Gives the id of the tile drawn.
  bool discard = false;               ///< Is true if the tile fits nowhere and leaves the game.
  std::optional<Position> at{};       ///< Says where the tile is placed, if it is.
  Rotation rotation = Rotation::r0;   ///< Says how the tile is turned.
  std::string piece{};                ///< Names the piece that is put, if one is.
  std::string on{};                   ///< Names the spot that the piece is put on.
  std::optional<bool> double_turn{};  ///< Is false if an earned double turn is declined.
  /// The choices that belong to modules, by their names.
  std::map<std::string, ChoiceValue> choices{};
  /// Names the free actions in the order in which they were taken, if there were several.
  std::vector<std::string> free_order{};
  /// In an unfinished last entry, this names the phase or the choice that is still to be decided.
  std::string pending{};

  int undo = 0;         ///< Takes back this many entries, if it is above 0.
  bool reload = false;  ///< Saves the game and loads it again, if it is true.

  Expectation expect{};  ///< Says what a conformance check should find.
  /// Lists the resignations, skips and any early end, in the order in which they came.
  std::vector<Interruption> interruptions{};

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Entry&) const = default;
};

/// A saved game or a conformance case.
struct Record {
  std::string name{};               ///< Is a title, in free text.
  std::string source{};             ///< Says where the game came from, in free text.
  std::string rule{};               ///< States the rule that a conformance case pins.
  std::vector<std::string> tags{};  ///< Holds words to choose conformance cases by.
  Config config{};                  ///< Says which game is played.
  /// The seed of the draws and rolls to come. Without one, a loaded game waits for each of them.
  std::optional<std::uint64_t> seed{};
  /// The ids of tiles that are drawn before any that the seed gives, from the first draw on.
  std::vector<std::string> draw_order{};
  /// An entry for every tile drawn, in order.
  std::vector<Entry> turns{};
  /// What final scoring of the last position should give.
  FinalExpectation expect{};
  /// The version of each expansion's rules that the game was played under. One that is left out
  /// was at version 1.
  std::map<std::string, int> rules{};
  /// Who plays each seat, such as "human" or the name of a bot. It may be empty.
  std::vector<std::string> seats{};
  /// The players' names by seat, in free text. It may be empty.
  std::vector<std::string> names{};
  /// The Secret of a game whose deck has one in place of a seed.
  std::optional<std::array<std::uint8_t, 16>> secret{};
  /// Whatever the host keeps with the game, as the text of a JSON object. It may be empty.
  std::string metadata{};

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Record&) const = default;
};

/// Reads a record from JSON, and throws InputError for a fault of form or LimitError for too many
/// entries. Whether the names exist and the moves are legal shows only on replaying it.
Record parse_record(std::string_view json);

/// Returns the text of a .json file, with an entry on each line.
std::string to_json(const Record& record);
/// Returns one line of a .jsonl file, with its line break.
std::string to_json_line(const Record& record);

}  // namespace carcassonne
