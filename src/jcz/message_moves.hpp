// The move that one message describes.
#pragma once

#include "jcz/names.hpp"

namespace carcassonne::jcz {

bool is_a(JsonView message, std::string_view type);
// The seat that sent the message, or `nobody` if the save does not say.
Player sender_of(JsonView message);
// The id of the meeple that the message moves or points at, or else an empty text.
std::string meeple_id_in(JsonView message);

// What the earlier messages and dice have shown, to which a message may refer.
struct Context {
  std::span<const TileId> lots;  // the tiles that the dice have turned up since the last draw
  const std::map<std::string, Player>* takers = nullptr;  // who last pointed at each meeple, by id
};

// A message about a piece or a module's choice, as a filter over the legal moves.
class Message {
 public:
  // Fails if no expansion knows such a message.
  Message(JsonView json, const Ruleset& ruleset, const Names& names);

  // False if nothing in this game could be meant.
  bool has_meaning() const { return puts_ || !items_.empty(); }
  // True if they allow it at other steps of a turn than we do.
  bool comes_at_any_time() const;
  // False if it can only be an action.
  bool may_answer_question(const Ruleset& ruleset) const;

  // The phase in which they wait for a further COMMIT after this move of the message, if they do.
  std::optional<std::string> phase_that_confirms(Move move) const;

  // The legal move that it describes, if there is one.
  std::optional<Move> move_in(const State& state, const Context& context) const;
  // The same for a question that has come straight after the move `played` of this message.
  std::optional<Move> following_move_in(const State& state, const Context& context,
                                        Move played) const;
  // Why it describes no legal move.
  std::string objection_in(const State& state) const;

 private:
  std::optional<Move> best_move(const State& state, const Context& context,
                                std::optional<Move> played) const;

  JsonView json_;
  const Names& names_;
  bool puts_;
  std::vector<std::pair<ChoiceKind, JsonView>> items_;  // of `messages`, which fit and are in play
};

// Those of the moves that lead where a pointer points, or else to the same feature.
std::vector<Move> moves_pointed_at(JsonView pointer, const std::vector<Move>& moves,
                                   const State& state, const Names& names);

// Such as `the game waits for "act" by player 1`.
std::string describe_pending(const State& state);

// True if some expansion's `messages` have an item that fits this one.
bool is_mapped(JsonView message, const Names& names);

}  // namespace carcassonne::jcz
