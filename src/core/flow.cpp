// The parts of a turn that are not inline: the start, the end, the search for placements, discards,
// questions and double turns.
#include <carcassonne/rules.hpp>

namespace carcassonne {
namespace detail {

void Flow::start() {
  const Ruleset& rules = *storage_.ruleset;
  storage_.bag.fill(rules.tiles());
  storage_.grid.open_origin();
  turn_.player = static_cast<std::int16_t>(rules.first_player());
  seat_players();
  std::int16_t first = 0;
  for (const PieceKind kind : rules.pieces().ids())
    for (Player player = 0; player < rules.players(); ++player) {
      const auto count = static_cast<std::int16_t>(rules.pieces()[kind].count);
      storage_.change_hand(player, kind, count).first = first;
      first = static_cast<std::int16_t>(first + count);
    }
  while (storage_.figures.size() < rules.figures().size()) storage_.figures.push_back({});
  for (const std::byte data : storage_.compiled().initial_data)
    storage_.module_data.push_back(data);
  for (const StartTile& start : rules.start_layout()) {
    lay_tile(storage_, start.tile, start.at, start.rotation);
    storage_.completed.resize(0);  // nobody has completed it
  }
  mutator_.may_ask = false;
  mutator_.notify<Hook::on_start>();
  if (storage_.bag.pool_size() == 0) finish();
}

void Flow::finish() {
  if (turn_.phase == Phase::over) return;
  // A turn cut short still scores what its tile completed; what that would ask is dropped.
  announce_completed(mutator_);
  score_completed(mutator_);
  storage_.questions.resize(0);
  mutator_.may_ask = false;
  storage_.scores_before_final = storage_.scores;
  turn_.final_scoring = true;
  mutator_.report([] { return Event{.kind = EventKind::final_scoring}; });
  score_the_end(mutator_);
  turn_.phase = Phase::over;
  mutator_.report([] { return Event{.kind = EventKind::game_over}; });
}

bool Flow::take_rare_action(Move move) {
  if (move.is_interruption()) {
    interrupt(move);
    return true;
  }
  mutator_.take_action(move);
  if ((storage_.compiled().free_actions >> index_of(move.choice()) & 1) == 0) return false;
  paused_before(Step::offer_action);
  return true;
}

void Flow::apply_rare_move(Move move) {
  if (move.is_interruption()) return interrupt(move);
  if (turn_.phase == Phase::double_turn)
    decide_double_turn(move);
  else if (turn_.phase == Phase::place)
    discard();
  else
    answer(move);
  // A player may resign while another answers, and the turn then comes back to an empty seat.
  if (!storage_.seats.resigned.empty()) decide_for(storage_.seats.resigned);
}

void Flow::answer(Move move) {
  const Question question = storage_.questions[0];
  storage_.questions.erase(0);
  turn_.rolls += static_cast<int>(move.kind() == MoveKind::roll);
  mutator_.deliver(question, move);
  if (!paused_before(turn_.next_step)) resume(turn_.next_step);
}

bool Flow::offers_double_turn() {
  if (storage_.bag.pool_size() + storage_.bag.aside() == 0) {
    mutator_.report_double_turn(EventKind::double_turn_denied, "no tile is left to draw");
    return false;
  }
  turn_.phase = Phase::double_turn;
  return true;
}

void Flow::decide_double_turn(Move move) {
  if (move.kind() == MoveKind::pass) {
    mutator_.report_player(EventKind::double_turn_declined);
    resume(Step::end_turn);
    return;
  }
  mutator_.report_player(EventKind::double_turn_taken);
  ++turn_.double_turns;
  turn_.second_tile = true;
  resume(Step::before_draw);
}

void Flow::resume(Step step) {
  switch (step) {
    case Step::start_turn:
      if (!paused_in<Hook::on_turn_start>(step)) find_placements();
      break;
    case Step::after_placing:
      if (!paused_in<Hook::on_placed>(step)) turn_.phase = Phase::act;
      break;
    case Step::offer_action: turn_.phase = Phase::act; break;
    case Step::after_last_turn:
      if (!paused_in<Hook::after_last_turn>(step)) finish();
      break;
    case Step::after_action:
    case Step::announce_completed:
    case Step::score_completed:
    case Step::after_scoring:
    case Step::offer_double_turn:
    case Step::end_turn:
    case Step::next_player:
    case Step::before_draw: finish_tile_from(step);
  }
}

void Flow::find_placements() {
  const TileType& type = storage_.ruleset->tiles().unchecked(turn_.tile_in_hand);
  turn_.phase = Phase::place;
  turn_.may_discard = turn_.only_candidates = false;
  if (any_holds(type.restricted, !storage_.seats.resigned.empty())) [[unlikely]]
    if (found_rare_placements(type)) return;
  storage_.placements.find(storage_.grid, [&](int block) {
    return storage_.grid.block(block).matches_by_rotation(type);
  });
  if (storage_.placements.size() == 0) [[unlikely]]
    discard();
}

CARCASSONNE_NEVER_INLINE bool Flow::found_rare_placements(const TileType& type) {
  if (storage_.seats.resigned.contains(turn_.player)) {
    forfeit_tile();
    return true;
  }
  const MoveGenerator generator(mutator_.state());
  if (!type.restricted) return false;
  const bool mending = generator.may_allow_mismatch();
  if (!mending && type.rotations[0].walls == 0 &&
      storage_.compiled().concerns_of(type.id).placement == 0)
    return false;
  // The tile is sure to be placed, so the modules are asked about the rest only on demand.
  if (generator.first_match_is_allowed(type)) {
    turn_.only_candidates = true;
    storage_.placements.find(
        storage_.grid, [&](int block) { return generator.candidate_slots(type, block, mending); });
    return true;
  }
  Word matching = 0;
  storage_.placements.find(storage_.grid, [&](int block) {
    const Array<Word, 4> allowed = generator.allowed_slots(type, block);
    for (const Rotation rotation : all_rotations)
      matching |=
          allowed[rotation] & storage_.grid.block(block).matches_with_walls(type.sides(rotation));
    return allowed;
  });
  // Only a module that allows mismatches can set this. Every tile is restricted in its games.
  turn_.may_discard = matching == 0 && storage_.placements.size() > 0;
  if (storage_.placements.size() == 0) discard();
  return true;
}

void Flow::discard() {
  drop_tile(turn_.may_discard ? "it does not fit as it is" : "");
  if (storage_.bag.pool_size() == 0) resume(Step::end_turn);
}

void Flow::drop_tile(const char* why) {
  mutator_.report([this, why] {
    return Event{.kind = EventKind::tile_discarded,
                 .player = turn_.player,
                 .tile = turn_.tile_in_hand,
                 .note = why};
  });
  ++turn_.discards;
  turn_.tile_in_hand = TileId::none;
  turn_.phase = Phase::draw;
}

void Flow::run_out_of_tiles() {
  resume(turn_.second_tile ? Step::end_turn : Step::after_last_turn);
}

bool Flow::raise_question(Step next) {
  turn_.next_step = next;
  mutator_.start_asking_first();
  const Phase before = turn_.phase;
  for (int answered = 0; !storage_.questions.empty();) {
    const Question& first = storage_.questions[0];
    const DeclaredChoice& choice = storage_.ruleset->choices()[first.choice];
    const bool die = choice.role == ChoiceRole::die;
    turn_.phase = die ? Phase::roll : Phase::answer;
    const bool open = die ? choice.shape != ChoiceShape::tile || storage_.bag.pool_size() > 0
                          : first.has_answer || MoveGenerator(mutator_.state()).has_choices();
    if (open && (die || !storage_.seats.resigned.contains(first.player))) return true;
    const Question question = first;
    const Move answer = open ? default_decision(++answered) : Move::pass();
    storage_.questions.erase(0);
    if (open) mutator_.deliver(question, answer);
    mutator_.start_asking_first();
  }
  turn_.phase = before;
  return false;
}

}  // namespace detail

State::State(std::shared_ptr<const Ruleset> ruleset) : buffer_(std::move(ruleset)) {
  detail::Flow(*this, nullptr).start();
}

void State::finish(Events* events) { detail::Flow(*this, events).finish(); }

}  // namespace carcassonne
