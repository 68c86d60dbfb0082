// Resigning, skipping a player and ending early. No module needs to know of them: a question to a
// player who is not there gets a default answer.
#include <carcassonne/rules.hpp>

#include <limits>

namespace carcassonne {
namespace detail {

void Flow::interrupt(Move move) {
  Seats& seats = storage_.seats;
  seats.interrupted = true;
  const auto report = [this](EventKind kind, Player player) {
    mutator_.report([=] { return Event{.kind = kind, .player = player}; });
  };
  if (move.kind() == MoveKind::end_game) {
    report(EventKind::game_ended_early, nobody);
    finish();
  } else if (move.kind() == MoveKind::skip) {
    const Player skipped = mutator_.state().decider();
    report(EventKind::player_skipped, skipped);
    decide_for(PlayerSet::only(skipped));
  } else {
    report(EventKind::player_resigned, move.player());
    seats.resigned.insert(move.player());
    if (storage_.players - seats.resigned.size() <= 1) return finish();
    seat_players();
    decide_for(seats.resigned);
  }
}

// Some player must still be in the game.
void Flow::seat_players() {
  Seats& seats = storage_.seats;
  for (int seat = 0; seat < std::ssize(seats.next); ++seat) {
    Player next = (seat + 1) % storage_.players;
    while (seats.resigned.contains(next)) next = (next + 1) % storage_.players;
    seats.next.at(seat) = static_cast<std::uint8_t>(next);
  }
}

void Flow::decide_for(PlayerSet absent) {
  for (int made = 0; absent.contains(mutator_.state().decider());) {
    mutator_.start_asking_first();
    if (turn_.phase == Phase::place)
      forfeit_tile();
    else
      apply(default_decision(++made));
  }
}

Move Flow::default_decision(int in_a_row) const {
  constexpr int most_in_a_row = 10'000;
  if (in_a_row > most_in_a_row)
    throw_module_error("never stops asking a player who always takes the first offer");
  const std::vector<Move> moves = mutator_.state().legal_moves();
  return moves.back() == Move::pass() ? Move::pass() : moves.front();
}

void Flow::forfeit_tile() {
  drop_tile("the turn is skipped");
  resume(Step::end_turn);
}

}  // namespace detail

PlayerSet State::winners() const {
  if (resigned().size() == players()) return {};
  return leaders(players(), [this](Player player) {
    return resigned().contains(player) ? std::numeric_limits<int>::min() : score(player);
  });
}

}  // namespace carcassonne
