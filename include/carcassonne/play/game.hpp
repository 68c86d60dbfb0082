// A game with its deck, its history and its events.
#pragma once

#include <carcassonne/play/deck.hpp>

namespace carcassonne {

/// The text that goes with a game. None of it affects play.
struct GameNotes {
  /// This is the game's title, in free text.
  std::string name{};
  /// This says where the game comes from, in free text.
  std::string source{};
  /// These say who plays each seat, such as "human" or the name of a bot.
  std::vector<std::string> seats{};
  /// What loading found that the user should be told, such as that the scores have changed since
  /// the game was saved. These are not saved.
  std::vector<std::string> warnings{};
  /// These are the players' names, by seat.
  std::vector<std::string> names{};
  /// This is whatever the host wants to keep with the game, as the text of a JSON object. It may be
  /// empty. A public record holds it too, so it is no place for secrets.
  std::string metadata{};
};

/// A game that draws its own tiles, keeps its history, and can undo and redo.
///
/// Whatever the deck can supply is applied at once, so with a shuffled one the game only ever waits
/// for a player. References and spans into a game are valid until it changes. A temporary game
/// returns copies instead.
class Game {
 public:
  /// Starts a game and draws the first tile. It throws what Ruleset::make() throws.
  explicit Game(const Config& config = {}, std::uint64_t seed = fresh_seed(),
                const Catalog& catalog = bundled_expansions());
  /// Starts a game under a ruleset, which must not be null, and lets the deck draw.
  Game(std::shared_ptr<const Ruleset> ruleset, Deck deck);

  /// Returns the present position.
  const State& state() const& { return state_; }
  /// Returns a copy of the position, since a reference would outlive a temporary game.
  State state() const&& { return state_; }
  /// Returns the rules in play. A temporary game offers `state().shared_ruleset()` instead.
  const Ruleset& ruleset() const& { return state_.ruleset(); }
  const Ruleset& ruleset() const&& = delete;
  /// Returns true once final scoring has been done.
  bool over() const { return state_.over(); }
  /// Returns the moves that are open now, in the order of State::legal_moves().
  std::vector<Move> legal_moves() const;

  /// Plays a move and then lets the deck play, or returns why the move is refused and changes
  /// nothing. After an accepted move, what was undone can no longer be redone. If a module throws,
  /// the position stays as it was.
  Refusal apply(Move move);

  /// Takes back one decision, together with the draws and rolls that the deck made after it.
  /// Returns false if there is none.
  bool undo();
  /// Plays again what the latest undo() took back. Returns false if there is nothing.
  bool redo();
  /// Returns true if undo() would succeed.
  bool can_undo() const { return last_decision() >= 0; }
  /// Returns true if redo() would succeed.
  bool can_redo() const { return played_ < moves_.size(); }

  /// Returns every move up to now in the order of play, including the deck's.
  std::span<const Move> moves() const& { return {moves_.data(), played_}; }
  /// Returns a copy of the moves, since a span would outlive a temporary game.
  std::vector<Move> moves() const&& { return {moves().begin(), moves().end()}; }
  /// Returns the moves that the latest apply() or redo() has played: the caller's, and then the
  /// deck's. A mirror of the game applies the same moves. It is empty after an undo.
  std::vector<Move> latest_moves() const;
  /// Returns the position after the first `count` moves. Throws UsageError if there are fewer.
  State state_after(std::size_t count) const;
  /// Goes back to the position after the first `count` moves and forgets the rest, without letting
  /// the deck play. Throws UsageError if there are fewer.
  void truncate(std::size_t count);

  /// Returns all that has happened since the game began, in order.
  const Events& events() const& { return events_; }
  /// Returns a copy of the events, since a reference would outlive a temporary game.
  Events events() const&& { return events_; }
  /// Returns what has happened since the latest apply() or redo() began, or nothing after an undo.
  std::span<const Event> latest_events() const& {
    return std::span(events_).subspan(first_latest_event_);
  }
  /// Returns a copy of the latest events, since a span would outlive a temporary game.
  Events latest_events() const&& { return {latest_events().begin(), latest_events().end()}; }

  /// Returns the deck, which gives away the tiles to come.
  const Deck& deck() const& { return deck_; }
  /// Returns a copy of the deck, since a reference would outlive a temporary game.
  Deck deck() const&& { return deck_; }
  /// Replaces the deck, and lets the new one play if the game waits for chance.
  void set_deck(Deck deck);

  /// Returns the text that is saved with the game, and any warnings from loading it.
  const GameNotes& notes() const& { return notes_; }
  /// Returns a copy of the notes, since a reference would outlive a temporary game.
  GameNotes notes() const&& { return notes_; }
  /// Replaces the notes. Throws InputError if the metadata is not a JSON object, or LimitError if
  /// it is too large or too deeply nested.
  void set_notes(GameNotes notes);

 private:
  friend class PackedGame;

  struct Mark {
    std::size_t events;  // before the move
    int draws;
  };

  void start_latest();
  void play_next();
  void play_new(Move move);
  void let_deck_play();
  void require_played(std::size_t count) const;
  void replay_to(std::size_t count, State& state) const;
  void go_back_to(std::size_t count);
  bool is_decks(std::size_t move) const;
  std::ptrdiff_t last_decision() const;

  State state_;
  Deck deck_;
  GameNotes notes_;
  std::vector<Move> moves_;  // those beyond played_ were undone
  std::vector<Mark> marks_;
  std::size_t played_ = 0;
  Events events_;
  std::size_t first_latest_move_ = 0;
  std::size_t first_latest_event_ = 0;
  // Going back replays from a copy kept every `stride_` moves, so no move needs an inverse.
  std::vector<State> checkpoints_;
  std::size_t stride_;
};

}  // namespace carcassonne
