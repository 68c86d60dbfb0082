// What a move would bring about, and how much of that nothing can change.
#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/queries.hpp>

#include "queries/certainty.hpp"

namespace carcassonne {
namespace {

// Appends what follows if the open questions change nothing. Those that may be passed are passed.
// Returns true if the game would then end.
bool forecast_the_rest(State state, Events& events) {
  constexpr int most_passes = 64;  // a module may ask for ever
  const auto first = std::ssize(events);
  const auto is_open = [&state] { return state.has_question() || state.phase() == Phase::act; };
  int passes = 0;
  while (is_open() && passes < most_passes && !state.apply(Move::pass(), &events)) ++passes;
  const bool ends_game = state.over() || (is_open() && state.tiles_left() == 0 &&
                                          state.tile_in_hand() == TileId::none);
  // Ending a game drops its questions, and first scores what the tile completed.
  if (is_open()) state.finish(&events);
  events.erase(
      std::remove_if(events.begin() + first, events.end(),
                     [](const Event& told) { return told.kind == EventKind::choice_made; }),
      events.end());
  return ends_game;
}

int worth_of_loss(const State& before, const Event& event) {
  if (event.kind != EventKind::piece_returned || event.cause != Cause::removed) return 0;
  const Piece lost{event.segment, event.piece, static_cast<std::int8_t>(event.player)};
  if (!before.is_follower(lost) || std::ranges::count(before.pieces(), lost) == 0) return 0;
  const Valuation value = before.value_of(before.feature_of(lost.segment));
  return value.winners().contains(lost.owner) ? value.points(lost.owner) : 0;
}

}  // namespace

bool is_effect(EventKind kind) {
  switch (kind) {
    case EventKind::feature_completed:
    case EventKind::scored:
    case EventKind::piece_returned:
    case EventKind::supply_changed:
    case EventKind::tokens_changed:
    case EventKind::markers_changed:
    case EventKind::double_turn_earned:
    case EventKind::double_turn_denied:
    case EventKind::remark: return true;
    default: return false;
  }
}

Preview preview(const State& state, Move move, int lookahead) {
  Preview result{.after = state,
                 .gains = std::vector<int>(state.players()),
                 .certain_gains = std::vector<int>(state.players())};
  State& after = result.after;
  Events& events = result.events;
  result.refusal = after.apply(move, &events);
  if (result.refusal) return result;
  const std::size_t own_events = events.size();
  // A compulsory action refuses the pass.
  const bool must_act = after.phase() == Phase::act && after.apply(Move::pass(), &events);

  result.provisional = must_act || after.has_question();
  result.double_turn = after.phase() == Phase::double_turn ||
                       (result.provisional && state.phase() != Phase::double_turn &&
                        after.double_turn_earned() && after.may_draw());
  result.ends_game = after.over();
  if (result.provisional) result.ends_game = forecast_the_rest(after, events);
  events.erase(std::ranges::find(events, EventKind::final_scoring, &Event::kind), events.end());

  for (std::size_t index = 0; index < events.size(); ++index)
    if (const Event& event = events[index]; is_effect(event.kind))
      result.effects.push_back({.event = event,
                                .immediate = index < own_events,
                                .certain = index < own_events,
                                .worth = worth_of_loss(state, event)});
  if (!result.effects.empty() && !result.effects.back().certain) {
    State moved = state;
    moved.apply_unchecked(move);
    mark_certain(moved, result.effects, lookahead);
  }

  for (const Effect& effect : result.effects) {
    const Event& event = effect.event;
    if (event.kind == EventKind::feature_completed) result.completed.push_back(event.segment);
    if (event.kind != EventKind::scored) continue;
    result.gains[event.player] += event.amount;
    if (effect.certain) result.certain_gains[event.player] += event.amount;
  }
  return result;
}

Text text_of(const State& state, const Effect& effect) {
  Text event = text_of(state, effect.event);
  if (effect.worth == 0) return event;
  return Text("effect.worth").with("event", std::move(event)).with("count", effect.worth);
}

std::string describe(const State& state, const Effect& effect) {
  return english(state.ruleset()).say(text_of(state, effect));
}

}  // namespace carcassonne
