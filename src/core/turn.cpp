// The modules' interface: each call checks its arguments, and then changes the state.
#include <carcassonne/rules.hpp>

namespace carcassonne {
namespace {

void require(bool holds, const char* what_the_module_did) {
  if (!holds) detail::throw_module_error(what_the_module_did);
}

void require_player(const State& state, Player player) {
  require(player >= 0 && player < state.players(), "named a player who is not in the game");
}

void require_award(const State& state, Player player, Source source) {
  require_player(state, player);
  require(state.ruleset().sources().contains(source),
          "awarded points from a source that was not declared");
}

void require_own(const State& state, const Valuation& value) {
  require(value.feature() == state.feature_of(value.feature().id()),
          "paid a value that was worked out in another state");
}

Valuation present_value(const State& state, Feature feature) {
  const bool early = !feature.complete() && !state.in_final_scoring();
  return early ? state.value_of(feature, Occasion::early) : state.value_of(feature);
}

void set_figure(detail::Mutator& game, FigureKind kind, Position at, SegmentId segment,
                bool on_board) {
  require(game.state().ruleset().figures().contains(kind), "moved a figure that was not declared");
  game.storage().figures[index_of(kind)] = {at, segment, static_cast<std::uint16_t>(on_board)};
  game.report([=, &game] {
    return Event{.kind = on_board ? EventKind::figure_moved : EventKind::figure_removed,
                 .player = game.state().player(),
                 .at = at,
                 .segment = segment,
                 .figure = kind};
  });
}

void change_holds(detail::Storage& storage, Icon icon, int by) {
  require(storage.ruleset->icons().contains(icon), "named an icon that was not declared");
  storage.bag.change_holds(storage.ruleset->tiles(), icon, by);
}

void enqueue(detail::Mutator& game, const Question& question, ChoiceRole role) {
  const auto& choices = game.state().ruleset().choices();
  require(choices.contains(question.choice) && choices[question.choice].role == role,
          "passed ask() something that is not a question, or roll() something that is not a die");
  require(game.may_ask,
          "asked a question, or rolled a die, before the first tile or in final scoring");
  require(
      !game.state().was_asked(question.choice) || choices[question.choice].repeats,
      "asked a question, or rolled a die, twice for one tile without declaring that it `repeats`");
  require(game.storage().questions.size() < limits::pending_questions,
          "has more questions waiting than the engine holds");
  game.storage().turn.asked |= std::uint64_t{1} << index_of(question.choice);
  game.enqueue(question);
}

bool is_valid_label(const State& state, const MarkerType& type, int label) {
  switch (type.label) {
    case ChoiceShape::number: return true;
    case ChoiceShape::word: return label >= 0 && label < std::ssize(type.words);
    case ChoiceShape::tile: return label >= 0 && label < state.ruleset().tiles().size();
    case ChoiceShape::player_piece:
      return label >= 0 && PlayerPiece::from(label).player < state.players() &&
             state.ruleset().pieces().contains(PlayerPiece::from(label).kind);
    default: return label == 0;
  }
}

void move_later_kinds(detail::Storage& storage, MarkerKind kind, int by) {
  // It goes through all kinds, since a shorter loop's length could not be predicted.
  std::uint16_t* const starts = storage.marker_starts.data();
  for (int other = storage.ruleset->markers().size(); other > 0; --other)
    starts[other] += other > index_of(kind) ? by : 0;
}

}  // namespace

// Explanations

bool Turn::is_reported() const { return mutator_.is_reported(); }

void Turn::remark(Feature feature, const char* why) {
  require(why != nullptr, "made a remark that has no text");
  mutator_.report([&] {
    return Event{.kind = EventKind::remark,
                 .at = state_.segment(feature.id()).tile().position(),
                 .segment = feature.id(),
                 .note = why};
  });
}

// Points and tokens

void Turn::award(Player player, int points, Source source) {
  require_award(state_, player, source);
  mutator_.add_points(player, points, source, [](Event& /*event*/) {});
}

void Turn::award(Player player, const char* what, int count, int each, Source source,
                 SegmentId where) {
  require_award(state_, player, source);
  require(where == SegmentId::none || index_of(where) < state_.segment_count(),
          "awarded points for a segment that is not on the board");
  mutator_.add_points(player, count * each, source, [&](Event& event) {
    event.terms.push_back({what, count, each});
    event.segment = where;
    if (where != SegmentId::none) event.at = state_.segment(where).tile().position();
  });
}

void Turn::give_tokens(Player player, TokenKind kind, int count) {
  require_player(state_, player);
  require(state_.ruleset().tokens().contains(kind), "gave tokens that were not declared");
  if (count == 0) return;
  int& held = mutator_.storage().tokens[mutator_.storage().index_for(kind, player)];
  require(held + count >= 0, "took more tokens than the player holds");
  held += count;
  mutator_.report([=] {
    return Event{
        .kind = EventKind::tokens_changed, .player = player, .token = kind, .amount = count};
  });
}

void Turn::pay(Feature feature) { pay(present_value(state_, feature)); }

void Turn::pay(const Valuation& value) {
  require_own(state_, value);
  detail::pay_majority(mutator_, value);
}

void Turn::pay(const Valuation& value, Player player) {
  require_player(state_, player);
  require_own(state_, value);
  detail::pay_player(mutator_, value, player);
}

void Turn::score(Feature feature) { score(present_value(state_, feature)); }

void Turn::score(const Valuation& value) {
  require_own(state_, value);
  detail::score_feature(mutator_, value);
}

// Pieces

void Turn::put_piece(Player owner, PieceKind kind, SegmentId segment) {
  require_player(state_, owner);
  require(state_.supply(owner, kind) > 0, "put a piece that is not in the player's supply");
  require(index_of(segment) < state_.segment_count(),
          "put a piece on a segment that is not on the board");
  mutator_.add_piece({segment, kind, static_cast<std::int8_t>(owner)});
}

bool Turn::send_home(Piece piece, Cause cause, const char* why) {
  return (cause != Cause::removed || state_.is_removable(piece)) &&
         mutator_.send_home(piece, cause, why);
}

void Turn::send_home(SegmentId segment) {
  if (index_of(segment) >= state_.segment_count()) return;
  if (const auto piece = state_.segment(segment).piece()) send_home(*piece);
}

void Turn::move_piece(Piece piece, SegmentId to, const char* why) {
  require(send_home(piece, Cause::returned, why), "moved a piece that is not on the board");
  // Another module may have taken the piece out of the supply as it came home.
  if (state_.supply(piece.owner, piece.kind) > 0) put_piece(piece.owner, piece.kind, to);
}

void Turn::set_aside(Player owner, PieceKind kind, int count) {
  require_player(state_, owner);
  require(state_.ruleset().pieces().contains(kind), "set aside a piece that was not declared");
  detail::Supply& supply = mutator_.storage().supplies[mutator_.storage().index_for(kind, owner)];
  require(count <= supply.in_hand && count >= -supply.aside,
          "set aside, or brought back, more pieces than there are");
  mutator_.storage().change_hand(owner, kind, -count);
  supply.aside = static_cast<std::int16_t>(supply.aside + count);
  mutator_.report([=] {
    return Event{
        .kind = EventKind::supply_changed, .player = owner, .piece = kind, .amount = -count};
  });
}

void Turn::take_action(Move move) {
  bool offered = false;
  state_.for_each_way_to_put(move.piece(), [&](Move way) { offered |= way == move; });
  require(offered, "took an action that for_each_way_to_put() does not offer");
  mutator_.take_action(move);
}

// Figures and markers

void Turn::move_figure(FigureKind kind, Position to) {
  set_figure(mutator_, kind, to, SegmentId::none, /*on_board=*/true);
}

void Turn::move_figure(FigureKind kind, SegmentId to) {
  require(index_of(to) < state_.segment_count(),
          "moved a figure to a segment that is not on the board");
  set_figure(mutator_, kind, state_.segment(to).tile().position(), to, /*on_board=*/true);
}

void Turn::remove_figure(FigureKind kind) {
  set_figure(mutator_, kind, {}, SegmentId::none, /*on_board=*/false);
}

void Turn::add_markers(Marker markers) {
  require(state_.ruleset().markers().contains(markers.kind), "used a marker that was not declared");
  const MarkerType& type = state_.ruleset().markers()[markers.kind];
  if (markers.owner != nobody) require_player(state_, markers.owner);
  require(is_valid_label(state_, type, markers.label), "gave a marker a label that it cannot have");
  const Location on = markers.on;
  require(on.segment == SegmentId::none ? on.tile >= -1 && on.tile < state_.tile_count()
                                        : on == state_.segment(on.segment),
          "put a marker on a tile that is not on the board");
  if (markers.count == 0) return;

  detail::Storage& storage = mutator_.storage();
  const int first = storage.marker_starts[index_of(markers.kind)];
  const int last = storage.marker_starts[index_of(markers.kind) + 1];
  const auto is_the_pile = [&](const Marker& pile) {
    return all_hold(pile.on == on, pile.owner == markers.owner, pile.label == markers.label);
  };
  int at = first;
  while (at < last && !is_the_pile(storage.markers[at])) ++at;
  const int count = markers.count + (at < last ? storage.markers[at].count : 0);
  require(count >= 0, "took more markers than there are");
  if (at == last) {
    require(last - first < type.most,
            "made more piles of a marker than the `most` that it declared");
    storage.markers.insert(at, markers);
    move_later_kinds(storage, markers.kind, +1);
  } else if (count == 0) {
    storage.markers.erase(at);
    move_later_kinds(storage, markers.kind, -1);
  } else {
    storage.markers[at].count = count;
  }
  mutator_.report([&] {
    return Event{.kind = EventKind::markers_changed,
                 .player = markers.owner,
                 .at = on.on_board() ? state_.tile(on.tile).position() : Position{},
                 .segment = on.segment,
                 .amount = markers.count,
                 .marker = markers};
  });
}

void Turn::remove_markers(Marker markers) {
  markers.count = -markers.count;
  add_markers(markers);
}

// Tiles

void Turn::hold_tiles(Icon icon) { change_holds(mutator_.storage(), icon, +1); }

void Turn::release_tiles(Icon icon) { change_holds(mutator_.storage(), icon, -1); }

void Turn::discard_tile(TileId tile, const char* why) {
  require(state_.may_draw(tile), "discarded a tile that may not be drawn now");
  mutator_.storage().bag.take(tile);
  ++mutator_.storage().turn.discards;
  mutator_.report([&] {
    return Event{.kind = EventKind::tile_discarded, .player = player(), .tile = tile, .note = why};
  });
}

void Turn::set_next_tile(TileId tile) {
  require(state_.may_draw(tile), "chose a next tile that may not be drawn now");
  if (state_.next_tile() != tile) mutator_.storage().bag.set_next(tile);
}

void Turn::set_tile_aside(TileId tile) {
  require(state_.may_draw(tile), "set aside a tile that may not be drawn now");
  mutator_.storage().bag.set_aside(tile);
  mutator_.report(
      [&] { return Event{.kind = EventKind::tile_set_aside, .player = player(), .tile = tile}; });
}

void Turn::play_tile_aside(TileId tile) {
  require(state_.copies_aside(tile) > 0, "played a tile that does not lie aside");
  require(state_.next_tile() == TileId::none, "played a tile although the next draw is fixed");
  mutator_.storage().bag.play_aside(tile);
}

void Turn::bury_tile() {
  const int before = state_.tiles_buried();
  mutator_.storage().bag.bury();
  if (state_.tiles_buried() != before) mutator_.report_player(EventKind::tile_buried);
}

// The course of the game

void Turn::offer_double_turn(const char* why) {
  detail::TurnState& turn = mutator_.storage().turn;
  if (turn.second_tile) {
    mutator_.report_double_turn(EventKind::double_turn_denied, "a turn has two tiles at most");
  } else if (!turn.double_turn_earned) {
    turn.double_turn_earned = true;
    mutator_.report_double_turn(EventKind::double_turn_earned, why);
  }
}

void Turn::set_next_player(Player player) {
  require_player(state_, player);
  detail::TurnState& turn = mutator_.storage().turn;
  const bool between_turns = !turn.turn_started && mutator_.may_ask;
  if (between_turns)
    turn.player = static_cast<std::int16_t>(player);
  else
    turn.seats_skipped = static_cast<std::uint8_t>(state_.player_after(player, -turn.player - 1));
}

void Turn::end_game() { mutator_.storage().bag.close(); }

void Turn::ask(Player player, ChoiceKind question, int about, bool has_answer) {
  require_player(state_, player);
  enqueue(mutator_, {about, static_cast<std::int16_t>(player), question, has_answer},
          ChoiceRole::question);
}

void Turn::roll(ChoiceKind die, int about, int faces) {
  require(faces >= 0 && faces <= limits::faces, "rolled a die with too few or too many faces");
  if (faces == 0 && state_.ruleset().choices().contains(die))
    faces = state_.ruleset().choices()[die].faces;
  enqueue(mutator_,
          {.about = about,
           .player = static_cast<std::int16_t>(player()),
           .choice = die,
           .faces = faces},
          ChoiceRole::die);
}

}  // namespace carcassonne
