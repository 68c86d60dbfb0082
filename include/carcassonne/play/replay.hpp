// From games to records and back.
#pragma once

#include <carcassonne/play/game.hpp>
#include <carcassonne/play/record.hpp>

namespace carcassonne {

/// Returns the record of a game, with its deck, its notes, and the scores that final scoring would
/// give now. With `expectations`, every entry has them too, which makes it a conformance case.
Record to_record(const Game& game, bool expectations = false);
/// Returns the same record without the seed, the secret and the draw order, which any player may
/// see. to_game() makes a mirror from it: a game that waits for each draw and roll.
Record to_public_record(const Game& game, bool expectations = false);
/// Returns the record of these moves from the start of a game, including its draws. Throws
/// IllegalGame if one of them is not legal.
Record to_record(const std::shared_ptr<const Ruleset>& ruleset, std::span<const Move> moves,
                 bool expectations = false);

/// Replays a record, and passes over entries that are marked illegal. A record with no seed or
/// secret gives a game that waits for each draw. If the scores are not those that the record
/// stores, the game's `notes().warnings` say so. Throws IllegalGame for an entry that breaks the
/// rules, and InputError for a name that is unknown.
Game to_game(const Record& record, const Catalog& catalog = bundled_expansions());
/// Replays a record in the same way, under a ruleset that was made from the record's config.
Game to_game(const Record& record, std::shared_ptr<const Ruleset> ruleset);

/// Writes the game's record to a file, atomically. Unless the file held an earlier save of this
/// game, what it held is kept as PATH.~N~. The file holds the deck, and so gives away the tiles to
/// come. Throws FileError if it cannot be written.
void save_game(const Game& game, const std::string& path);
/// Reads a record from a file and replays it. Throws FileError if it cannot be read, and otherwise
/// what parse_record() and to_game() throw.
Game load_game(const std::string& path, const Catalog& catalog = bundled_expansions());

/// What came of one entry. For a refused entry it holds as much as was seen before the refusal.
struct EntryResult {
  /// Says in words why the entry was refused. It is empty if the entry was accepted.
  std::string refusal{};
  /// True if the entry was refused for a tile or a piece that is not in the game.
  bool unknown_name = false;
  /// The player who played the entry, or who is to play after an undo or a reload.
  Player player = nobody;
  /// The number of legal placements that the tile had, unless its draw was refused.
  std::optional<int> placements{};
  /// The spots that were open to a plain follower, if the tile was placed.
  std::optional<std::vector<std::string>> spots{};
  /// Why the rules refused one of the entry's moves. Its code is `none` if the entry was accepted,
  /// or was refused as a whole, as for discarding a tile that fits.
  Refusal cause{};
};

/// Plays all of an entry or none of it, and ignores its `expect`. The game's deck must supply
/// nothing. Throws InputError for a key that nothing in play owns, or a value of the wrong shape.
EntryResult play_entry(Game& game, const Entry& entry);

/// Plays a record entry by entry.
class Replay {
 public:
  /// Starts a game that takes each draw from an entry.
  explicit Replay(std::shared_ptr<const Ruleset> ruleset) : game_(std::move(ruleset), Deck()) {}

  /// Plays an entry as play_entry() does.
  EntryResult play(const Entry& entry) { return play_entry(game_, entry); }

  /// Plays the record's entry at `index` as to_game() does, and throws what that throws. Returns
  /// false if the entry is marked illegal and so was passed over.
  bool follow(const Record& record, std::size_t index);

  /// Returns the game so far.
  const Game& game() const& { return game_; }
  /// Moves the game out of a replay that is no longer needed.
  Game game() && { return std::move(game_); }

 private:
  Game game_;
};

/// Returns the place of an entry as messages give it, such as "entry 4 (turns[3])".
std::string entry_place(std::size_t index);

/// Returns the canonical spots of the newest tile that are open to a plain follower of the player
/// whose turn it is, in the order of the tile's segments.
std::vector<std::string> follower_spots(const State& state);

/// Returns how many of each kind of token each player holds.
Counts token_counts(const State& state);
/// Returns how many of each kind of piece each player has in the supply.
Counts supply_counts(const State& state);

}  // namespace carcassonne
