// From moves to a record.
#include "record/recording.hpp"

#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>

#include "core/move_kinds.hpp"
#include "record/choice_values.hpp"
#include "record/rule_versions.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

void note_action(const State& state, Move move, Entry& entry) {
  const Ruleset& rules = state.ruleset();
  const bool puts = puts_a_piece(rules, move);
  if (puts) {
    entry.piece = rules.pieces()[move.piece()].name;
    entry.on = spot_name(state, move.segment());
  }
  if (move.kind() != MoveKind::choose) return;
  const DeclaredChoice& choice = rules.choices()[move.choice()];
  if (choice.role == ChoiceRole::free_action) entry.free_order.push_back(choice.name);
  const ChoiceValue value = choice_value_of(state, move);
  entry.choices[choice.name] = puts ? position_value(value.at) : value;
}

void note_answer(const State& state, Move move, Entry& entry) {
  const ChoiceType& choice = state.ruleset().choices()[state.question().choice];
  if (choice.repeats) {
    ChoiceValue& list = entry.choices[choice.name];
    list.kind = ChoiceValue::Kind::list;
    list.items.push_back(choice_value_of(state, move));
  } else if (move.kind() != MoveKind::pass) {
    entry.choices[choice.name] = choice_value_of(state, move);
  }
}

void expect_what_is_open(const State& state, Expectation& expect) {
  if (state.phase() == Phase::place) expect.placements = state.placement_count();
  if (state.phase() == Phase::act) expect.spots = follower_spots(state);
}

void note_move(const State& state, Move move, bool expectations, Entry& entry) {
  switch (state.phase()) {
    case Phase::draw:
      entry.tile = state.ruleset().tiles()[move.tile()].name;
      if (expectations) entry.expect.player = state.player();
      break;
    case Phase::place:
      if (move.kind() == MoveKind::pass) break;
      entry.at = move.at();
      entry.rotation = move.rotation();
      break;
    case Phase::act: note_action(state, move, entry); break;
    case Phase::answer:
    case Phase::roll: note_answer(state, move, entry); break;
    case Phase::double_turn:
      if (move.kind() == MoveKind::pass) entry.double_turn = false;
      break;
    case Phase::over: break;
  }
}

void close_entry(const State& state, bool expectations, Entry& entry) {
  const auto& choices = state.ruleset().choices();
  for (const ChoiceKind choice : choices.ids())
    if (choices[choice].repeats && state.was_asked(choice)) {
      ChoiceValue& list = entry.choices[choices[choice].name];
      list.kind = ChoiceValue::Kind::list;
      // A question that may be passed is passed once its list is used up.
      if (!choices[choice].optional || !state.between_tiles()) continue;
      while (!list.items.empty() && list.items.back().kind == ChoiceValue::Kind::pass)
        list.items.pop_back();
      if (list.items.empty()) entry.choices.erase(choices[choice].name);
    }
  if (entry.free_order.size() == 1) entry.free_order.clear();
  entry.discard = !entry.at && state.tile_in_hand() == TileId::none;
  if (!state.between_tiles()) {
    entry.pending = state.has_question() ? choices[state.question().choice].name
                                         : std::string(name_of(state.phase()));
  }
  if (!expectations) return;
  if (entry.discard && !entry.expect.placements) entry.expect.placements = 0;
  entry.expect.scores = state.scores_before_final();
}

// Applies the moves, of which the first is a draw.
std::vector<Entry> record_moves(State& state, std::span<const Move> moves, bool expectations) {
  std::vector<Entry> entries;
  entries.reserve(moves.size() / 3 + 1);
  int in_entry = 0;
  for (const Move& move : moves) {
    if (const Refusal refusal = state.check(move))
      throw IllegalGame(
          formatted("move {}: {}", &move - moves.data() + 1, describe(state, move, refusal)));
    if (move.kind() == MoveKind::draw) {
      entries.emplace_back();
      in_entry = 0;
    }
    if (expectations) expect_what_is_open(state, entries.back().expect);
    if (move.is_interruption()) {
      entries.back().interruptions.push_back({move, in_entry});
    } else {
      note_move(state, move, expectations, entries.back());
      ++in_entry;
    }
    state.apply_unchecked(move);
    if (state.between_tiles() || &move == &moves.back())
      close_entry(state, expectations, entries.back());
  }
  return entries;
}

// A module that fails in final scoring must not keep a game from being saved.
std::optional<std::vector<int>> scores_to_store(const State& state) {
  try {
    return final_scores_of(state);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

template <class Id, class Type, class Count>
Counts counts_by_name(const State& state, const Table<Id, Type>& table, Count count) {
  Counts counts;
  for (const Id id : table.ids())
    for (Player player = 0; player < state.players(); ++player)
      counts[table[id].name].push_back((state.*count)(player, id));
  return counts;
}

}  // namespace

std::vector<std::string> follower_spots(const State& state) {
  std::vector<std::string> spots;
  for (const Segment segment : state.last_tile().segments())
    if (!state.check_piece(state.player(), PieceKind::follower, segment))
      spots.push_back(spot_name(state, segment));
  return spots;
}

Counts token_counts(const State& state) {
  return counts_by_name(state, state.ruleset().tokens(), &State::tokens);
}

Counts supply_counts(const State& state) {
  return counts_by_name(state, state.ruleset().pieces(), &State::supply);
}

Entry entry_of(State before, std::span<const Move> moves) {
  return record_moves(before, moves, /*expectations=*/false).back();
}

Record to_record(const std::shared_ptr<const Ruleset>& ruleset, std::span<const Move> moves,
                 bool expectations) {
  State state(ruleset);
  Record record{.config = ruleset->config(), .turns = record_moves(state, moves, expectations)};
  record.rules = rule_versions(*ruleset);
  if (expectations) {
    state.finish();
    record.expect = {.final = state.scores(), .tokens = token_counts(state)};
  }
  return record;
}

Record to_public_record(const Game& game, bool expectations) {
  Record record = to_record(game.state().shared_ruleset(), game.moves(), expectations);
  record.name = game.notes().name;
  record.source = game.notes().source;
  record.seats = game.notes().seats;
  record.names = game.notes().names;
  record.metadata = game.notes().metadata;
  if (!expectations) record.expect.final = scores_to_store(game.state());
  return record;
}

Record to_record(const Game& game, bool expectations) {
  Record record = to_public_record(game, expectations);
  record.seed = game.deck().seed();
  record.secret = game.deck().secret();
  for (const TileId tile : game.deck().order())
    record.draw_order.push_back(game.ruleset().tiles()[tile].name);
  return record;
}

}  // namespace carcassonne
