#include "jcz/messages.hpp"

#include <deque>

#include <nlohmann/json.hpp>

#include "core/tile_set_json.hpp"
#include "jcz/message_moves.hpp"
#include "jcz/pointers.hpp"
#include "jcz/progress.hpp"
#include "support/text.hpp"

namespace carcassonne::jcz {
namespace {

struct Sent {
  std::size_t place;  // in `replay`
  JsonView json;
};

// The messages that no UNDO takes back.
std::vector<Sent> standing_messages(JsonView replay) {
  std::vector<Sent> standing;
  std::size_t place = 0;
  for (const JsonView message : replay.items()) {
    message.allow_keys({"type", "payload", "player", "clock"});
    sender_of(message);
    if (!is_a(message, "UNDO"))
      standing.push_back({place, message});
    else if (standing.empty())
      message.fail("there is nothing to undo");
    else
      standing.pop_back();
    ++place;
  }
  return standing;
}

// Their turn and ours have the same decisions, but not always the same steps. So a message takes
// the first decision from here on that it can answer, and a draw or a roll waits until a later
// message needs it, by when its random number is known. A copy of this can try another reading.
class MessagePlayer {
 public:
  MessagePlayer(JsonView save, Generator generator, const GameSetup& setup, const Names& names)
      : game_(save, generator, setup, names), setup_(&setup), names_(&names) {}

  // With `gently`, a PASS or a COMMIT declines no question.
  void play(const Sent& sent, bool gently = false) {
    const JsonView message = sent.json;
    played_.confirmed_phase.clear();
    if (is_a(message, "COMMIT")) {
      commit(message, gently);
    } else if (is_a(message, "PASS")) {
      pass(sent, gently);
    } else if (names_->lists("confirmations", message["type"].text())) {
      game_.take_random(message);
    } else if (is_a(message, "PLACE_TILE")) {
      place_tile(sent);
    } else if (const Message choice = read(message); choice.comes_at_any_time()) {
      waiting_.push_back(sent);
    } else {
      decide(sent, choice);
    }
    play_waiting();
  }

  // Their next turn begins at once, and may pay points as it does. Before the COMMIT, the number
  // for its draw does not exist yet.
  void finish() {
    played_.awaits_commit = !committed_ || !played_.confirmed_phase.empty();
    do
      while ((!played_.awaits_commit || !game_.is_after_commit()) && game_.take_unasked()) {
      }
    while (number_is_fresh_ && game_.draw());
    game_.draw_fixed();
    played_.ended = game_.state().over() || game_.is_cut_short();
    played_.points_to_come = points_of_waiting();
    if (!played_.ended) played_.draw_order = game_.order_to_go_on_with();
  }

  // True if the message comes too late for its sender's action phase, but within their turn.
  bool comes_late(JsonView message) const {
    if (state().phase() == Phase::act || !is_mapped(message, *names_) ||
        !read(message).comes_at_any_time() || read(message).may_answer_question(state().ruleset()))
      return false;
    return !committed_ || (state().has_question() && !game_.is_before_draw());
  }

  Played played() const {
    Played played = played_;
    played.moves = game_.moves();
    return played;
  }

 private:
  const State& state() const { return game_.state(); }
  Context context() const { return {game_.lots(), &takers_}; }
  Message read(JsonView message) const { return {message, *setup_->ruleset, *names_}; }

  void apply(const Sent& sent, Move move) {
    const Anchor anchor{sent.place, game_.moves().size()};
    game_.apply(move);
    played_.anchors.push_back(anchor);
  }

  bool skip() {
    play_waiting();
    return game_.skip();
  }
  void skip_all() {
    while (skip()) {
    }
  }

  void place_tile(const Sent& sent) {
    const JsonView payload = sent.json["payload"];
    payload.allow_keys({"tileId", "position", "rotation", "random"});
    const TheirTile& tile = read_tile(payload["tileId"], setup_->tiles, *names_);
    const Rotation rotation = read_their_rotation(payload["rotation"]);
    if (is_mapped(sent.json, *names_)) decide(sent, read(sent.json));
    skip_all();
    const bool followed_chance = game_.follows_chance();
    game_.draw_to_place(tile);
    if (followed_chance && !game_.follows_chance()) played_.chance_lost_at = sent.place;
    skip_all();
    if (state().phase() == Phase::draw) throw IllegalGame("the tile fits nowhere");
    if (state().phase() != Phase::place)
      throw IllegalGame("no tile may be placed here, where " + describe_pending(state()));
    const auto ours = tile.as(state().tile_in_hand());
    if (!ours)
      throw IllegalGame(formatted("{} was drawn here, not {}",
                                  in_quotes(state().ruleset().tiles()[state().tile_in_hand()].name),
                                  in_quotes(payload["tileId"].text())));
    game_.take_random(sent.json);
    committed_ = false;
    number_is_fresh_ = false;
    apply(sent, Move::place(read_position(payload["position"]), ours->rotation_for(rotation)));
  }

  void commit(JsonView message, bool gently) {
    while (!game_.is_after_commit() && (!gently || state().phase() != Phase::answer) && skip()) {
    }
    committed_ = true;
    number_is_fresh_ = game_.take_random(message);
  }

  // A PASS for a step that our turn does not have declines nothing.
  void pass(const Sent& sent, bool gently) {
    const Player sender = sender_of(sent.json);
    MessagePlayer trial = *this;
    while (committed_ || !trial.game_.is_after_commit()) {
      trial.play_waiting();
      if (trial.game_.take_unasked()) continue;
      if (trial.can_be_declined_by(sender)) {
        if (gently && trial.state().phase() != Phase::act) return;
        *this = std::move(trial);
        // Another COMMIT follows if a player declines to play a tile of their own.
        if (game_.is_before_draw()) number_is_fresh_ = false;
        apply(sent, Move::pass());
        return;
      }
      if (!trial.skip() && !trial.game_.draw()) return;
    }
  }

  // They send no PASS where there was nothing to choose from.
  bool can_be_declined_by(Player sender) const {
    return (sender == nobody || sender == state().decider()) && game_.may_pass() &&
           state().legal_moves().size() > 1;
  }

  void decide(const Sent& sent, const Message& message) {
    std::optional<Move> move = message.move_in(state(), context());
    if (!move) move = seek(message);
    game_.take_random(sent.json);
    note_taker(sent.json);
    apply(sent, *move);
    note_meeple(sent.json, *move);
    if (const auto phase = message.phase_that_confirms(*move)) {
      played_.confirmed_phase = *phase;
      number_is_fresh_ = false;
    }
    if (const auto next = message.following_move_in(state(), context(), *move)) game_.apply(*next);
  }

  void note_taker(JsonView message) {
    const auto payload = message.find("payload");
    const auto pointer = payload ? payload->find("pointer") : std::nullopt;
    if (!pointer || !pointer->json().is_object()) return;
    if (const auto id = pointer->find("meepleId")) takers_[id->text()] = state().decider();
  }

  // They tell equal meeples apart by their ids, where we ask which one is meant.
  void note_meeple(JsonView message, Move move) {
    const std::string id = meeple_id_in(message);
    const auto& choices = state().ruleset().choices();
    if (move.kind() == MoveKind::choose) meeples_[choices[move.choice()].name] = id;
    if (state().phase() != Phase::answer) return;
    const ChoiceKind asked = state().question().choice;
    if (const auto earlier = names_->find("same_meeple", choices[asked].name))
      game_.apply(meeples_[earlier->text()] == id ? Move::choose(asked) : Move::pass());
  }

  Move seek(const Message& message) {
    while (game_.take_unasked()) {
    }
    const State first = state();
    do {
      play_waiting();
      if (const auto move = message.move_in(state(), context())) return *move;
    } while (skip() || game_.draw());
    throw IllegalGame(message.objection_in(first));
  }

  // A message that may come at any time waits for a decision that it can answer, and at the longest
  // for its sender's next action phase.
  void play_waiting() {
    for (auto sent = waiting_.begin(); sent != waiting_.end();) {
      const Message message = read(sent->json);
      const Player sender = sender_of(sent->json);
      if (const auto move = message.move_in(state(), context())) {
        apply(*sent, *move);
        sent = waiting_.erase(sent);
      } else if (state().phase() == Phase::act &&
                 (sender == nobody || sender == state().player())) {
        throw IllegalGame(formatted("replay[{}]: {}", sent->place, message.objection_in(state())));
      } else {
        ++sent;
      }
    }
  }

  // What the waiting messages will pay once the tile in hand is placed, wherever that is.
  std::vector<int> points_of_waiting() const {
    MessagePlayer trial = *this;
    if (waiting_.empty() || state().phase() != Phase::place) return {};
    trial.game_.apply(state().legal_moves().front());
    while (trial.state().has_question()) trial.game_.apply(trial.state().legal_moves().front());
    std::vector<int> points = trial.state().scores();
    trial.play_waiting();
    std::ranges::transform(trial.state().scores(), points, points.begin(), std::minus());
    return points;
  }

  Progress game_;
  const GameSetup* setup_;
  const Names* names_;
  Played played_;
  std::vector<Sent> waiting_;
  std::map<std::string, Player> takers_;
  std::map<std::string, std::string> meeples_;  // for each choice, the id in its last message
  bool committed_ = true;                       // the last tile has had its COMMIT
  bool number_is_fresh_ = true;                 // the random number for the next draw is known
};

// A PASS or a COMMIT does not say which step it ends. If the next message cannot be played, one of
// those just before it may have ended a step that our turn does not have.
class ReplayReader {
 public:
  explicit ReplayReader(MessagePlayer player) : player_(std::move(player)) {}

  MessagePlayer& player() { return player_; }

  void play(const Sent& sent) {
    if (player_.comes_late(sent.json) && play_before_action(sent)) return;
    play_in_order(sent);
    since_tile_.push_back(sent);
    if (!is_a(sent.json, "PLACE_TILE")) return;
    after_tile_ = player_;
    since_tile_.clear();
  }

 private:
  // Plays the tile's messages again with this one first. False if the rules do not allow that.
  bool play_before_action(const Sent& late) {
    if (!after_tile_) return false;
    ReplayReader again(*after_tile_);
    std::vector<Sent> messages = since_tile_;
    messages.insert(messages.begin(), late);
    try {
      for (const Sent& sent : messages) again.play_in_order(sent);
    } catch (const IllegalGame&) {
      return false;
    }
    player_ = std::move(again.player_);
    vague_ = std::move(again.vague_);
    after_tile_.reset();
    return true;
  }

  void play_in_order(const Sent& sent) {
    if (is_a(sent.json, "PASS") || is_a(sent.json, "COMMIT")) {
      vague_.emplace_back(sent, player_);
      if (vague_.size() > longest_run) vague_.pop_front();
      player_.play(sent);
      return;
    }
    try {
      player_.play(sent);
    } catch (const IllegalGame&) {
      if (!play_gently_up_to(sent)) throw;
    }
    vague_.clear();
  }

  bool play_gently_up_to(const Sent& sent) {
    for (std::size_t first = vague_.size(); first-- > 0;) {
      MessagePlayer trial = vague_[first].second;
      try {
        for (std::size_t next = first; next < vague_.size(); ++next)
          trial.play(vague_[next].first, /*gently=*/true);
        trial.play(sent);
      } catch (const IllegalGame&) {
        continue;
      }
      player_ = std::move(trial);
      return true;
    }
    return false;
  }

  // No turn has more in a row, and a limit keeps a damaged save from taking quadratic time.
  static constexpr std::size_t longest_run = 32;

  MessagePlayer player_;
  std::optional<MessagePlayer> after_tile_;
  std::vector<Sent> since_tile_;
  std::deque<std::pair<Sent, MessagePlayer>> vague_;  // each with the game before it
};

Played play_with(Generator generator, JsonView save, const GameSetup& setup, const Names& names) {
  ReplayReader reader({save, generator, setup, names});
  // Other errors come from a JsonView, and name their place already.
  std::string place;
  std::string refusal;
  try {
    for (const Sent& sent : standing_messages(save["replay"])) {
      place = formatted("replay[{}]", sent.place);
      reader.play(sent);
    }
    place = "gameAnnotations.drawOrder";
    reader.player().finish();
  } catch (const IllegalGame& error) {
    refusal = formatted("{}: {}", place, error.what());
  }
  Played played = reader.player().played();
  played.refusal = refusal;
  return played;
}

}  // namespace

Played play_messages(JsonView save, const GameSetup& setup, const Names& names) {
  std::optional<Played> likeliest;
  for (const Generator generator : possible_generators(save)) {
    Played played = play_with(generator, save, setup, names);
    if (played.refusal.empty() && !played.chance_lost_at) return played;
    if (!likeliest) likeliest = std::move(played);
  }
  return std::move(likeliest).value();
}

}  // namespace carcassonne::jcz
