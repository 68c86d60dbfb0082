// From a record to moves.
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>

#include "record/choice_values.hpp"
#include "record/rule_versions.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// One bare answer is taken too, since a record may be older than the question's `repeats`.
bool is_list_of_answers(const ChoiceType& choice, const ChoiceValue& value) {
  const bool bare_position = choice.shape == ChoiceShape::position && !value.items.empty() &&
                             value.items.front().kind == ChoiceValue::Kind::number;
  return choice.repeats && value.kind == ChoiceValue::Kind::list && !bare_position;
}

// Plays one entry, taking from it whatever the game asks for next. Throws NoSuchMove to refuse it.
class EntryPlayer {
 public:
  EntryPlayer(Game& game, const Entry& entry, EntryResult& result)
      : game_(game), state_(game.state()), rules_(game.ruleset()), entry_(entry), result_(result) {
    for (const auto& [key, value] : entry.choices) {
      const ChoiceKind choice = rules_.choices().find(key);
      if (choice == ChoiceKind::none) throw InputError(unknown_key(key));
      if (find(choice) != nullptr)
        throw InputError(formatted("the key {} is repeated", in_quotes(key)));
      given_.push_back({choice, is_list_of_answers(rules_.choices()[choice], value)
                                    ? std::span(value.items)
                                    : std::span(&value, 1)});
    }
  }

  void play() {
    apply(Move::draw(tile_named(rules_, entry_.tile)));
    for (int played = 1;; ++played) {
      for (; !interruptions_.empty() && interruptions_.front().after == played;
           interruptions_ = interruptions_.subspan(1))
        apply(interruptions_.front().move);
      if (state_.between_tiles() || stops_here()) break;
      apply(next_move());
    }
    check_nothing_is_left();
  }

 private:
  struct Given {
    ChoiceKind choice;
    std::span<const ChoiceValue> unused;
  };

  std::string unknown_key(const std::string& key) const {
    std::vector<std::string> keys{
        "tile",        "at",     "rotation", "piece",         "on",        "discard",
        "double_turn", "expect", "pending",  "interruptions", "free_order"};
    for (const ChoiceType& choice : rules_.choices()) keys.push_back(choice.name);
    return unknown_name("key", key, keys);
  }

  Given* find(ChoiceKind choice) {
    const auto found = std::ranges::find(given_, choice, &Given::choice);
    return found == given_.end() ? nullptr : &*found;
  }

  static const ChoiceValue& take(Given& given) {
    const ChoiceValue& value = given.unused.front();
    given.unused = given.unused.subspan(1);
    return value;
  }

  void apply(Move move) {
    result_.cause = game_.apply(move);
    if (result_.cause) throw NoSuchMove(describe(state_, move, result_.cause));
    if (state_.phase() == Phase::place) result_.placements = state_.placement_count();
    if (state_.phase() == Phase::act) result_.spots = follower_spots(state_);
    if (!result_.placements && state_.tile_in_hand() == TileId::none) result_.placements = 0;
  }

  Move discard() const {
    if (state_.check(Move::pass()))
      throw NoSuchMove(
          formatted("the tile {} fits, so it cannot be discarded", in_quotes(entry_.tile)));
    return Move::pass();
  }

  bool stops_here() {
    if (entry_.pending.empty()) return false;
    if (state_.phase() == Phase::act && next_free_action() != nullptr) return false;
    if (!state_.has_question()) return same_name(entry_.pending, name_of(state_.phase()));
    const Given* const given = find(state_.question().choice);
    return same_name(entry_.pending, rules_.choices()[state_.question().choice].name) &&
           (given == nullptr || given->unused.empty());
  }

  Move next_move() {
    if (state_.phase() == Phase::place) {
      if (entry_.discard) return discard();
      if (!entry_.at) throw NoSuchMove("the entry does not say where the tile goes");
      placed_ = true;
      return Move::place(*entry_.at, entry_.rotation);
    }
    if (state_.phase() == Phase::act) return action();
    if (state_.phase() == Phase::double_turn)
      return entry_.double_turn.value_or(true) ? Move::take_double_turn() : Move::pass();
    const ChoiceKind choice = state_.question().choice;
    Given* const given = find(choice);
    if (given != nullptr && !given->unused.empty()) return move_of(state_, choice, take(*given));
    if (rules_.choices()[choice].optional) return Move::pass();
    throw NoSuchMove(formatted("the entry lacks {}{}",
                               given == nullptr ? "the key " : "a further item of ",
                               in_quotes(rules_.choices()[choice].name)));
  }

  // One that the entry takes and has not taken yet. Unless the entry gives their order, those that
  // are open now come first, since one free action may open the way for another.
  Given* next_free_action() {
    for (const std::string& name : entry_.free_order) {
      Given* const given = find(rules_.choices().find(name));
      if (given == nullptr || rules_.choices()[given->choice].role != ChoiceRole::free_action)
        throw InputError(formatted("`free_order` has {}, which is not a free action of this entry",
                                   in_quotes(name)));
      if (!given->unused.empty()) return given;
    }
    Given* closed = nullptr;
    for (Given& given : given_) {
      if (rules_.choices()[given.choice].role != ChoiceRole::free_action || given.unused.empty())
        continue;
      try {
        const Move move = move_of(state_, given.choice, given.unused.front());
        if (move == Move::pass())
          take(given);
        else if (!state_.check(move))
          return &given;
        else
          closed = &given;
      } catch (const NoSuchMove&) {  // it is thrown again when the action is taken
        closed = &given;
      }
    }
    return closed;
  }

  Move action() {
    if (Given* const free = next_free_action()) return move_of(state_, free->choice, take(*free));
    acted_ = true;
    Move chosen = Move::pass();
    bool piece_left = !entry_.piece.empty();
    const auto choose = [&](Move move) {
      if (move == Move::pass()) return;
      if (chosen != Move::pass())
        throw NoSuchMove("the entry takes two actions, and a tile allows one");
      chosen = move;
    };
    for (Given& given : given_) {
      const DeclaredChoice& type = rules_.choices()[given.choice];
      if (type.role != ChoiceRole::action) continue;
      const ChoiceValue& value = take(given);
      if (type.shape != ChoiceShape::piece || value.kind == ChoiceValue::Kind::pass) {
        choose(move_of(state_, given.choice, value));
        continue;
      }
      const Position at = position_in(type, value);
      if (entry_.piece.empty())
        throw NoSuchMove(formatted(R"({} needs "piece" and "on")", in_quotes(type.name)));
      choose(Move::choose(given.choice, piece_named(rules_, entry_.piece),
                          spot_named(state_, at, entry_.on)));
      piece_left = false;
    }
    if (piece_left)
      choose(
          Move::put(piece_named(rules_, entry_.piece), spot_named(state_, *entry_.at, entry_.on)));
    return chosen;
  }

  void check_nothing_is_left() {
    const bool unfinished = !state_.between_tiles();
    if (!interruptions_.empty())
      throw NoSuchMove(formatted("the entry has no place for an interruption after {} of its moves",
                                 interruptions_.front().after));
    if (entry_.discard && state_.phase() == Phase::place) discard();
    if (!entry_.pending.empty() && !unfinished)
      throw NoSuchMove(
          formatted("the turn ends without waiting for {}", in_quotes(entry_.pending)));
    if (!entry_.interruptions.empty() &&
        ((entry_.at && !placed_) || (!entry_.piece.empty() && !acted_)))
      throw NoSuchMove("the entry goes on after its turn was interrupted");
    if (entry_.at && !placed_)
      throw NoSuchMove(unfinished ? "the tile is placed after the pending decision"
                                  : formatted("the tile {} fits nowhere, and must be discarded",
                                              in_quotes(entry_.tile)));
    if (!entry_.piece.empty() && !acted_)
      throw NoSuchMove("the piece is put after the pending decision");
    if (entry_.double_turn &&
        (!state_.double_turn_earned() || state_.phase() == Phase::double_turn))
      throw NoSuchMove("the entry has no double turn to take or decline");
    for (const ChoiceKind choice : rules_.choices().ids()) {
      const DeclaredChoice& type = rules_.choices()[choice];
      const Given* const given = find(choice);
      if (given != nullptr && (type.role == ChoiceRole::question || type.role == ChoiceRole::die) &&
          !state_.was_asked(choice))
        throw NoSuchMove(formatted("this tile does not call for {}", in_quotes(type.name)));
      if (given != nullptr && !given->unused.empty())
        throw NoSuchMove(
            formatted("the entry has more for {} than the game asks for", in_quotes(type.name)));
    }
  }

  Game& game_;
  const State& state_;
  const Ruleset& rules_;
  const Entry& entry_;
  EntryResult& result_;
  std::vector<Given> given_;
  std::span<const Interruption> interruptions_ = entry_.interruptions;  // those still to come
  bool placed_ = false;
  bool acted_ = false;
};

// Each entry begins with a draw.
void undo_entries(Game& game, int entries) {
  std::size_t kept = game.moves().size();
  for (int found = 0; found < entries;) {
    if (kept == 0) throw InputError(formatted("cannot undo {} of {} entries", entries, found));
    found += static_cast<int>(game.moves()[--kept].kind() == MoveKind::draw);
  }
  game.truncate(kept);
}

}  // namespace

EntryResult play_entry(Game& game, const Entry& entry) {
  if (entry.undo > 0) undo_entries(game, entry.undo);
  if (entry.reload)
    game = to_game(parse_record(to_json_line(to_record(game))), game.ruleset().catalog());
  EntryResult result{.player = game.state().player()};
  if (entry.undo > 0 || entry.reload) return result;

  const std::size_t start = game.moves().size();
  try {
    EntryPlayer(game, entry, result).play();
  } catch (const NoSuchMove& refusal) {
    game.truncate(start);
    result.refusal = refusal.what();
    result.unknown_name = refusal.unknown_name;
  } catch (...) {
    game.truncate(start);
    throw;
  }
  return result;
}

bool Replay::follow(const Record& record, std::size_t index) {
  const Entry& entry = record.turns.at(index);
  if (entry.reload) return true;  // it changes nothing, and only a test needs to see that
  const auto place = [index] { return entry_place(index); };
  const EntryResult result = at_place(place, [&] { return play(entry); });
  if (entry.expect.illegal && result.refusal.empty()) undo_entries(game_, 1);
  if (entry.expect.illegal || result.refusal.empty()) return !entry.expect.illegal;
  const std::string message = formatted("{}: {}", place(), result.refusal);
  if (result.unknown_name) throw InputError(message);
  throw IllegalGame(message);
}

std::string entry_place(std::size_t index) {
  return formatted("entry {} (turns[{}])", index + 1, index);
}

Game to_game(const Record& record, const Catalog& catalog) {
  return to_game(record, Ruleset::make(record.config, catalog));
}

Game to_game(const Record& record, std::shared_ptr<const Ruleset> ruleset) {
  Deck deck = Deck::named(*ruleset, record.draw_order, record.seed);
  if (record.secret && !record.seed) deck = deck.with_secret(*record.secret);
  Replay replay(std::move(ruleset));
  try {
    for (std::size_t index = 0; index < record.turns.size(); ++index) replay.follow(record, index);
  } catch (const IllegalGame& error) {
    const std::string changes = changed_rules(record, replay.game().ruleset());
    if (changes.empty()) throw;
    throw IllegalGame(formatted("{}; {}", error.what(), changes));
  }
  Game game = std::move(replay).game();
  game.set_notes({record.name, record.source, record.seats, load_warnings(record, game.state()),
                  record.names, record.metadata});
  game.set_deck(std::move(deck));
  return game;
}

}  // namespace carcassonne
