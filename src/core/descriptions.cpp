// Moves, refusals, events and scores in plain words.
#include <carcassonne/play/notation.hpp>

#include "support/text.hpp"

namespace carcassonne {
namespace {

std::string counted(int count, std::string_view noun) {
  if (std::abs(count) == 1 || noun.ends_with('s')) return formatted("{} {}", count, noun);
  if (noun.ends_with("sh") || noun.ends_with("ch") || noun.ends_with('x'))
    return formatted("{} {}es", count, noun);
  const bool consonant_y =
      noun.size() > 1 && noun.ends_with('y') &&
      std::string_view("aeiou").find(noun[noun.size() - 2]) == std::string_view::npos;
  return consonant_y ? formatted("{} {}ies", count, noun.substr(0, noun.size() - 1))
                     : formatted("{} {}s", count, noun);
}

std::string located(const State& state, SegmentId segment) {
  return formatted("{} at {}", spot_name(state, segment),
                   to_string(state.segment(segment).tile().position()));
}

std::string placed(Position at, Rotation rotation) {
  return formatted("at {}, rotation {}", to_string(at), degrees(rotation));
}

// A value that is not a place on the board, as choices and markers' labels have them.
std::string value_text(const Ruleset& rules, ChoiceShape shape,
                       const std::vector<std::string>& words, int number) {
  if (shape == ChoiceShape::word)
    return words.at(detail::checked(number, static_cast<int>(words.size()), "word"));
  if (shape == ChoiceShape::tile) return rules.tiles()[static_cast<TileId>(number)].name;
  if (shape != ChoiceShape::player_piece) return std::to_string(number);
  const PlayerPiece piece = PlayerPiece::from(number);
  return formatted("{}, player {}", rules.pieces()[piece.kind].name, piece.player);
}

std::string place_text(const State& state, const ChoiceType& choice, Move move) {
  std::string place =
      choice.shape == ChoiceShape::position ? to_string(move.at()) : located(state, move.segment());
  if (!choice.words.empty())
    return formatted(
        "{}, {}", value_text(state.ruleset(), ChoiceShape::word, choice.words, move.word()), place);
  if (move.piece() == PieceKind::none) return place;
  const std::string& piece = state.ruleset().pieces()[move.piece()].name;
  return choice.shape == ChoiceShape::piece
             ? formatted("{} on {}", piece, place)
             : formatted("player {}'s {} on {}", move.owner(), piece, place);
}

std::string describe_choice(const State& state, Move move) {
  const ChoiceType& choice = state.ruleset().choices()[move.choice()];
  if (choice.shape == ChoiceShape::flag) return choice.prompt;
  return formatted("{}: {}", choice.prompt,
                   is_on_board(choice.shape)
                       ? place_text(state, choice, move)
                       : value_text(state.ruleset(), choice.shape, choice.words, move.number()));
}

std::string face_text(const State& state, ChoiceKind die, int face) {
  return value_text(state.ruleset(), state.ruleset().choices()[die].shape, {}, face);
}

std::string awaited(const State& state) {
  switch (state.phase()) {
    case Phase::draw: return "a tile to be drawn";
    case Phase::place: return "the tile to be placed";
    case Phase::act: return "a piece, another action or a pass";
    case Phase::answer:
    case Phase::roll: return in_quotes(state.ruleset().choices()[state.question().choice].name);
    case Phase::double_turn: return "the double turn to be taken or declined";
    case Phase::over: break;
  }
  return "nothing";
}

std::string describe_mismatch(const State& state, Move move, Side side) {
  const Ruleset& rules = state.ruleset();
  const auto neighbour = state.tile_at(move.at().toward(side));
  if (!neighbour) return formatted("its edge {} needs a tile beside it", name_of(side));
  if (state.phase() != Phase::place) return formatted("its edge {} does not match", name_of(side));
  return formatted(
      "its edge {} is {}, but the tile at {} has {} there", name_of(side),
      rules.features()[rules.tiles()[state.tile_in_hand()].sides(move.rotation()).edge(side)].name,
      to_string(neighbour->position()), rules.features()[neighbour->edge(opposite(side))].name);
}

}  // namespace

std::string to_string(const std::vector<Term>& terms) {
  std::string text;
  for (const Term& term : terms)
    text +=
        formatted("{}{} x {}", text.empty() ? "" : ", ", counted(term.count, term.what), term.each);
  return text;
}

std::string itemise(const Ruleset& ruleset, const Event& event) {
  std::string text = ruleset.sources()[event.source].name;
  if (!event.terms.empty()) text += ": " + to_string(event.terms);
  if (!event.note.empty()) text += formatted(" ({})", event.note);
  return text;
}

std::string describe(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  switch (move.kind()) {
    case MoveKind::pass: break;
    case MoveKind::draw: return "Draw " + rules.tiles()[move.tile()].name;
    case MoveKind::place: return "Place " + placed(move.at(), move.rotation());
    case MoveKind::put:
      return formatted("Put {} on {}", rules.pieces()[move.piece()].name,
                       spot_name(state, move.segment()));
    case MoveKind::choose: return describe_choice(state, move);
    case MoveKind::roll:
      return "Roll " + (state.has_question()
                            ? face_text(state, state.question().choice, move.number())
                            : std::to_string(move.number()));
    case MoveKind::take_double_turn: return "Take the double turn";
    case MoveKind::resign: return formatted("Player {} resigns", move.player());
    case MoveKind::skip: return "Skip the player";
    case MoveKind::end_game: return "End the game";
  }
  if (state.phase() == Phase::place) return "Discard the tile";
  return state.phase() == Phase::double_turn ? "Decline the double turn" : "Pass";
}

std::string describe(const State& state, Move move, const Refusal& refusal) {
  const Ruleset& rules = state.ruleset();
  const auto piece = [&] {
    return rules.pieces().contains(move.piece()) ? rules.pieces()[move.piece()].name : "such piece";
  };
  const auto in_the_way = [&] {
    return formatted("player {}'s {} on {}", static_cast<int>(refusal.piece.owner),
                     rules.pieces()[refusal.piece.kind].name,
                     located(state, refusal.piece.segment));
  };
  switch (refusal.code) {
    case RefusalCode::none: break;
    case RefusalCode::game_over: return "the game is over";
    case RefusalCode::wrong_phase: return "the game waits for " + awaited(state);
    case RefusalCode::unknown_id: return "the move names something that is not in the game";
    case RefusalCode::no_copy_left:
      return formatted("no copy of the tile {} is left; the game has {} to draw",
                       in_quotes(rules.tiles()[move.tile()].name),
                       rules.tiles()[move.tile()].copies);
    case RefusalCode::tile_not_due:
      return formatted("the tile {} may not be drawn yet",
                       in_quotes(rules.tiles()[move.tile()].name));
    case RefusalCode::cell_occupied:
      return formatted("a tile lies at {} already", to_string(move.at()));
    case RefusalCode::cell_detached:
      return formatted("no tile lies beside {}", to_string(move.at()));
    case RefusalCode::edge_mismatch:
      return formatted("the tile does not fit {}: {}", placed(move.at(), move.rotation()),
                       describe_mismatch(state, move, refusal.side));
    case RefusalCode::no_piece_left: return formatted("the player has no {} left", piece());
    case RefusalCode::not_on_new_tile: return "a piece goes on the tile just placed";
    case RefusalCode::wrong_feature:
      return formatted("no {} may stand on {}", piece(), spot_name(state, move.segment()));
    case RefusalCode::feature_occupied:
      return formatted("the {} is occupied by {}",
                       state.feature_of(refusal.piece.segment).type().name, in_the_way());
    case RefusalCode::segment_occupied: return "the spot is taken by " + in_the_way();
    case RefusalCode::needs_own_follower:
      return formatted("the {} needs a follower of its owner on that feature", piece());
    case RefusalCode::forbidden: return refusal.reason;
    case RefusalCode::not_offered:
      return rules.choices().contains(move.choice())
                 ? formatted("that choice of {} is not open now",
                             in_quotes(rules.choices()[move.choice()].name))
                 : "there is no such choice";
    case RefusalCode::must_answer:
      if (state.phase() == Phase::act) return "an action is on offer that must be taken";
      return formatted("{} needs an answer, and cannot be passed", awaited(state));
    case RefusalCode::no_such_face: return formatted("the die has no face {}", move.number());
    case RefusalCode::already_resigned: return "the player has resigned already";
  }
  return "the move is legal";
}

std::string label_of(const Ruleset& ruleset, const Marker& pile) {
  const MarkerType& type = ruleset.markers()[pile.kind];
  return type.label == ChoiceShape::flag ? ""
                                         : value_text(ruleset, type.label, type.words, pile.label);
}

std::string describe(const State& state, const Marker& pile) {
  std::string text = formatted("{} x {}", pile.count, state.ruleset().markers()[pile.kind].name);
  if (const std::string label = label_of(state.ruleset(), pile); !label.empty())
    text += formatted(" ({})", label);
  if (pile.owner != nobody) text += formatted(" of player {}", pile.owner);
  if (pile.on.segment != SegmentId::none)
    return formatted("{} on {}", text, located(state, pile.on.segment));
  return pile.on.on_board()
             ? formatted("{} at {}", text, to_string(state.tile(pile.on.tile).position()))
             : text;
}

std::string describe(const State& state, const Event& event) {
  const Ruleset& rules = state.ruleset();
  const std::string who = formatted("Player {}", event.player);
  const auto tile = [&] { return rules.tiles()[event.tile].name; };
  const auto piece = [&] { return rules.pieces()[event.piece].name; };
  const std::string because = event.note.empty() ? "" : ": " + event.note;
  const auto change = [&] {
    return formatted("{}{} ", event.amount < 0 ? " gives up " : " takes ", std::abs(event.amount));
  };
  switch (event.kind) {
    case EventKind::turn_started: return who + "'s turn";
    case EventKind::tile_drawn: return formatted("{} draws {}", who, tile());
    case EventKind::tile_discarded:
      return formatted(
          "{} discards {}{}", who, tile(),
          event.note.empty() ? ", which fits nowhere" : formatted(" ({})", event.note));
    case EventKind::tile_placed:
      return formatted("{} places {} {}", who, tile(), placed(event.at, event.rotation));
    case EventKind::piece_placed:
      return formatted("{} puts {} on {}", who, piece(), located(state, event.segment));
    case EventKind::piece_returned:
      return formatted("{} {} {} from {}{}", who,
                       event.cause == Cause::removed ? "loses" : "takes back", piece(),
                       located(state, event.segment), because);
    case EventKind::supply_changed: return formatted("{}{}{}", who, change(), piece());
    case EventKind::choice_made:
      if (event.move.kind() == MoveKind::pass)
        return formatted("{} passes: {}", who, rules.choices()[event.choice].prompt);
      return formatted("{} chooses: {}", who, describe_choice(state, event.move));
    case EventKind::die_rolled:
      return formatted("{} rolls {}: {}", who, face_text(state, event.choice, event.amount),
                       rules.choices()[event.choice].prompt);
    case EventKind::figure_moved:
      return formatted(
          "The {} goes to {}", rules.figures()[event.figure].name,
          event.segment == SegmentId::none ? to_string(event.at) : located(state, event.segment));
    case EventKind::figure_removed:
      return formatted("The {} leaves the board", rules.figures()[event.figure].name);
    case EventKind::feature_completed:
      return formatted("{} completes the {}", who, located(state, event.segment));
    case EventKind::scored:
      return formatted("{} scores {} for {}", who, event.amount, itemise(rules, event));
    case EventKind::tokens_changed:
      return formatted("{}{}{}", who, change(), rules.tokens()[event.token].name);
    case EventKind::double_turn_earned: return who + " earns a double turn" + because;
    case EventKind::double_turn_denied: return who + " gets no double turn" + because;
    case EventKind::remark: return formatted("The {}{}", located(state, event.segment), because);
    case EventKind::double_turn_taken: return who + " takes the double turn";
    case EventKind::double_turn_declined: return who + " declines the double turn";
    case EventKind::final_scoring: return "Final scoring";
    case EventKind::markers_changed: {
      Marker pile = event.marker;
      pile.count = std::abs(pile.count);
      return formatted("{}: {}", event.amount > 0 ? "Added" : "Removed", describe(state, pile));
    }
    case EventKind::segments_linked:
    case EventKind::segments_unlinked:
      return formatted("The {} is {} the {}", located(state, event.segment),
                       event.kind == EventKind::segments_linked ? "joined to" : "parted from",
                       located(state, event.other_segment));
    case EventKind::segment_added:
      return formatted("{} builds the {}", who, located(state, event.segment));
    case EventKind::feature_converted:
      return formatted("The {} becomes a {}", located(state, event.segment),
                       state.feature_of(event.segment).type().name);
    case EventKind::tile_set_aside: return formatted("The tile {} is set aside", tile());
    case EventKind::tile_buried: return "One tile leaves the game unseen";
    case EventKind::player_resigned: return who + " resigns";
    case EventKind::player_skipped: return who + " is skipped";
    case EventKind::game_ended_early: return "The game is ended early";
    case EventKind::game_over: break;
  }
  return "The game is over";
}

}  // namespace carcassonne
