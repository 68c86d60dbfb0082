// The course of a turn. Capitals are the phases, in which the game waits for a move. The rest
// follows by itself, and the names in brackets are hooks.
//
//    +--> DRAW --> [on_turn_start] --> PLACE --> [on_placed] --> ACT --> [after_action]
//    |     ^       (first tile only)     |                      ^ |            |
//    |     +------ it fits nowhere ------+         a free action +-+           v
//    |                                                                  [on_completed]
//    |                                                                         |
//  [before_draw] <--- taken --- DOUBLE_TURN <--- earned --- [after_scoring] <- score
//    |     ^                         | declined                   | not earned
//    |     +--- next player <--- [on_turn_end] <------------------+
//    |
//    +-- no tile is left --> [after_last_turn] --> final scoring --> OVER
//
// The modules of a step are called one at a time. If one asks a question or rolls a die, the turn
// pauses in ANSWER or ROLL, and then goes on with the next module.
//
// The short steps of every turn are inline here. The long and the rare ones are in
// src/core/flow.cpp, which keeps the inlined code small.
#pragma once

#include <carcassonne/detail/rules/moves.hpp>
#include <carcassonne/detail/rules/scoring.hpp>

#include <utility>

namespace carcassonne {
namespace detail {

// In src/core/laying.cpp.
void lay_tile(Storage& storage, TileId id, Position at, Rotation rotation);

class Flow {
 public:
  Flow(State& state, Events* events)
      : mutator_(state, events), storage_(mutator_.storage()), turn_(storage_.turn) {}

  void start();
  void finish();

  void apply(Move move) {
    if (move.kind() == MoveKind::draw)
      draw(move.tile());
    else if (move.kind() == MoveKind::place)
      place(move);
    else if (turn_.phase == Phase::act)
      act(move);
    else
      apply_rare_move(move);
  }

 private:
  // The moves

  void draw(TileId tile) {
    storage_.bag.take(tile);
    turn_.tile_in_hand = tile;
    turn_.double_turn_earned = false;
    turn_.asked = 0;
    const bool starts_turn = !turn_.turn_started;
    turn_.turn_started = true;
    if (starts_turn) mutator_.report_player(EventKind::turn_started);
    report_tile(EventKind::tile_drawn, {});
    if (starts_turn && paused_in<Hook::on_turn_start>(Step::start_turn)) return;
    find_placements();
  }

  void place(Move move) {
    storage_.completed.resize(0);
    lay_tile(storage_, turn_.tile_in_hand, move.at(), move.rotation());
    report_tile(EventKind::tile_placed, move);
    turn_.tile_in_hand = TileId::none;
    turn_.happened = static_cast<std::uint8_t>(static_cast<unsigned>(!storage_.completed.empty())
                                               << index_of(Happening::completion));
    turn_.completion = Completion::found;
    if (!paused_in<Hook::on_placed>(Step::after_placing)) turn_.phase = Phase::act;
  }

  void act(Move move) {
    if (move.kind() > MoveKind::put) [[unlikely]] {
      if (take_rare_action(move)) return;
    } else if (move.kind() == MoveKind::put) {
      mutator_.add_piece({move.segment(), move.piece(), static_cast<std::int8_t>(turn_.player)});
    }
    if (!paused_before(Step::after_action)) finish_tile_from(Step::after_action);
  }

  // True if the move did not use up the action, as a free action and an interruption do not.
  bool take_rare_action(Move move);
  void apply_rare_move(Move move);
  void answer(Move move);
  // Lets the player choose a double turn. Returns false if no tile is left to draw.
  bool offers_double_turn();
  void decide_double_turn(Move move);

  // Interruptions, in src/core/interruptions.cpp

  void interrupt(Move move);
  void seat_players();
  void decide_for(PlayerSet absent);
  // `in_a_row` counts such decisions, so that a module which never stops asking is found out.
  Move default_decision(int in_a_row) const;
  void forfeit_tile();

  // What follows by itself

  // Goes on from any step, after a pause.
  void resume(Step step);

  void find_placements();
  // Handles a resigned player or a restricted tile. Returns false if the caller must find the
  // placements by matching edges.
  bool found_rare_placements(const TileType& type);
  void discard();
  void drop_tile(const char* why);

  CARCASSONNE_ALWAYS_INLINE void finish_tile_from(Step step) {
    switch (step) {
      case Step::after_action:
        if (paused_in<Hook::after_action>(Step::after_action)) return;
        [[fallthrough]];
      case Step::announce_completed:
        if (!storage_.completed.empty()) {
          announce_completed(mutator_);
          if (paused_before(Step::score_completed)) return;
        }
        [[fallthrough]];
      case Step::score_completed:
        if (!storage_.completed.empty()) score_completed(mutator_);
        turn_.completion = Completion::scored;
        if (paused_before(Step::after_scoring)) return;
        [[fallthrough]];
      case Step::after_scoring:
        if (paused_in<Hook::after_scoring>(Step::after_scoring)) return;
        [[fallthrough]];
      case Step::offer_double_turn:
        if (turn_.double_turn_earned && offers_double_turn()) return;
        [[fallthrough]];
      case Step::end_turn:
        if (paused_in<Hook::on_turn_end>(Step::end_turn)) return;
        [[fallthrough]];
      case Step::next_player: next_player(); [[fallthrough]];
      case Step::before_draw:
        if (paused_in<Hook::before_draw>(Step::before_draw)) return;
        turn_.phase = Phase::draw;
        if (storage_.bag.pool_size() == 0) [[unlikely]]
          run_out_of_tiles();
        return;
      default: assert(false && "resume() must have a case for this step");
    }
  }

  void next_player() {
    turn_.player = storage_.seats.next[turn_.player + turn_.seats_skipped];
    turn_.seats_skipped = 0;
    turn_.turn_started = false;
    turn_.second_tile = false;
  }
  void run_out_of_tiles();

  // Pauses

  // Calls the step's modules that have not been called yet. True if one of them paused the turn.
  template <Hook Which>
  bool paused_in(Step step) {
    return storage_.has(Which) && run_hooks<Which>(step);
  }
  template <Hook Which>
  bool run_hooks(Step step) {
    const auto concerned_after = [this](unsigned index) {
      return storage_.concerned<Which>() & ~Word{1} << index;
    };
    Word rest = storage_.concerned<Which>();
    if (turn_.next_module > 0) [[unlikely]]
      rest = concerned_after(std::exchange(turn_.next_module, 0) - 1U);
    const Module* const* const modules = storage_.compiled().modules_with(Which).data();
    for (Turn changes = mutator_.turn(); rest != 0;) {
      const auto index = static_cast<unsigned>(std::countr_zero(rest));
      (modules[index]->*hook_member<Which>)(changes);
      rest &= rest - 1;
      if (!mutator_.needs_a_look()) [[likely]]
        continue;
      if (paused_before(step)) {
        turn_.next_module = static_cast<std::uint8_t>(index + 1);
        return true;
      }
      rest = concerned_after(index);
    }
    return false;
  }

  // If a question waits, this puts it to its player, notes where to go on, and returns true.
  bool paused_before(Step step) { return !storage_.questions.empty() && raise_question(step); }
  bool raise_question(Step next);

  void report_tile(EventKind kind, Move move) {
    mutator_.report([kind, move, turn = &turn_] {
      return Event{.kind = kind,
                   .player = turn->player,
                   .tile = turn->tile_in_hand,
                   .at = move.at(),
                   .rotation = move.rotation()};
    });
  }

  Mutator mutator_;
  Storage& storage_;
  TurnState& turn_;
};

}  // namespace detail

inline Refusal State::apply(Move move, Events* events) {
  const Refusal refusal = check(move);
  if (!refusal) apply_unchecked(move, events);
  return refusal;
}

inline void State::apply_unchecked(Move move, Events* events) {
  assert(!check(move));
  detail::Flow(*this, events).apply(move);
}

}  // namespace carcassonne
