// Moves, refusals, events and scores in plain words.
#include <carcassonne/notation.hpp>

#include "support/text.hpp"

namespace carcassonne {
namespace {

std::string counted(int count, std::string_view noun) {
  if (count == 1 || noun.ends_with('s')) return concat(count, ' ', noun);
  const bool consonant_y =
      noun.size() > 1 && noun.ends_with('y') &&
      std::string_view("aeiou").find(noun[noun.size() - 2]) == std::string_view::npos;
  return consonant_y ? concat(count, ' ', noun.substr(0, noun.size() - 1), "ies")
                     : concat(count, ' ', noun, 's');
}

std::string located(const State& state, SegmentId segment) {
  return concat(spot_name(state, segment), " at ",
                to_string(state.segment(segment).tile().position()));
}

std::string placed(Position at, Rotation rotation) {
  return concat("at ", to_string(at), ", rotation ", degrees(rotation));
}

std::string describe_choice(const State& state, Move move) {
  const ChoiceType& choice = state.ruleset().choices()[move.choice()];
  switch (choice.shape) {
    case ChoiceShape::flag: break;
    case ChoiceShape::word: return concat(choice.prompt, ": ", choice.words.at(move.number()));
    case ChoiceShape::number: return concat(choice.prompt, ": ", move.number());
    case ChoiceShape::position: return concat(choice.prompt, ": ", to_string(move.at()));
    case ChoiceShape::spot: return concat(choice.prompt, ": ", located(state, move.segment()));
    case ChoiceShape::piece:
      return concat(choice.prompt, ": ", state.ruleset().pieces()[move.piece()].name, " on ",
                    located(state, move.segment()));
  }
  return choice.prompt;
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
  if (state.phase() != Phase::place || !neighbour)
    return concat("its edge ", name_of(side), " does not match");
  return concat(
      "its edge ", name_of(side), " is ",
      rules.features()[rules.tiles()[state.tile_in_hand()].rim(move.rotation()).edge(side)].name,
      ", but the tile at ", to_string(neighbour->position()), " has ",
      rules.features()[neighbour->edge(opposite(side))].name, " there");
}

}  // namespace

std::string to_string(const std::vector<Term>& terms) {
  std::string text;
  for (const Term& term : terms)
    text += concat(text.empty() ? "" : ", ", counted(term.count, term.what), " x ", term.each);
  return text;
}

std::string itemise(const Ruleset& ruleset, const Event& event) {
  std::string text = ruleset.sources()[event.source].name;
  if (!event.terms.empty()) text += ": " + to_string(event.terms);
  if (!event.note.empty()) text += concat(" (", event.note, ')');
  return text;
}

std::string describe(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  switch (move.kind()) {
    case MoveKind::pass: break;
    case MoveKind::draw: return "Draw " + rules.tiles()[move.tile()].name;
    case MoveKind::place: return "Place " + placed(move.at(), move.rotation());
    case MoveKind::put:
      return concat("Put ", rules.pieces()[move.piece()].name, " on ",
                    spot_name(state, move.segment()));
    case MoveKind::choose: return describe_choice(state, move);
    case MoveKind::roll: return concat("Roll ", move.number());
    case MoveKind::take_double_turn: return "Take the double turn";
  }
  return state.phase() == Phase::double_turn ? "Decline the double turn" : "Pass";
}

std::string describe(const State& state, Move move, const Refusal& refusal) {
  const Ruleset& rules = state.ruleset();
  const auto piece = [&] {
    return rules.pieces().contains(move.piece()) ? rules.pieces()[move.piece()].name : "such piece";
  };
  const auto in_the_way = [&] {
    return concat("player ", static_cast<int>(refusal.piece.owner), "'s ",
                  rules.pieces()[refusal.piece.kind].name, " on ",
                  located(state, refusal.piece.segment));
  };
  switch (refusal.code) {
    case RefusalCode::none: break;
    case RefusalCode::game_over: return "the game is over";
    case RefusalCode::wrong_phase: return "the game waits for " + awaited(state);
    case RefusalCode::unknown_id: return "the move names something that is not in the game";
    case RefusalCode::no_copy_left:
      return concat("no copy of the tile ", in_quotes(rules.tiles()[move.tile()].name),
                    " is left; the game has ", rules.tiles()[move.tile()].copies, " to draw");
    case RefusalCode::tile_not_due:
      return concat("the tile ", in_quotes(rules.tiles()[move.tile()].name),
                    " may not be drawn yet");
    case RefusalCode::cell_occupied:
      return concat("a tile lies at ", to_string(move.at()), " already");
    case RefusalCode::cell_detached: return concat("no tile lies beside ", to_string(move.at()));
    case RefusalCode::edge_mismatch:
      return concat("the tile does not fit ", placed(move.at(), move.rotation()), ": ",
                    describe_mismatch(state, move, refusal.side));
    case RefusalCode::no_piece_left: return concat("the player has no ", piece(), " left");
    case RefusalCode::not_on_new_tile: return "a piece goes on the tile just placed";
    case RefusalCode::wrong_feature:
      return concat("no ", piece(), " may stand on ", spot_name(state, move.segment()));
    case RefusalCode::feature_occupied:
      return concat("the ", state.feature_of(refusal.piece.segment).type().name, " is occupied by ",
                    in_the_way());
    case RefusalCode::segment_occupied: return "the spot is taken by " + in_the_way();
    case RefusalCode::needs_own_follower:
      return concat("the ", piece(), " needs a follower of its owner on that feature");
    case RefusalCode::forbidden: return refusal.reason;
    case RefusalCode::not_offered:
      return rules.choices().contains(move.choice())
                 ? concat("that choice of ", in_quotes(rules.choices()[move.choice()].name),
                          " is not open now")
                 : "there is no such choice";
    case RefusalCode::must_answer:
      return concat(awaited(state), " needs an answer, and cannot be passed");
    case RefusalCode::no_such_face: return concat("the die has no face ", move.number());
  }
  return "the move is legal";
}

std::string describe(const State& state, const Event& event) {
  const Ruleset& rules = state.ruleset();
  const std::string who = concat("Player ", event.player);
  const auto tile = [&] { return rules.tiles()[event.tile].name; };
  const auto piece = [&] { return rules.pieces()[event.piece].name; };
  const auto change = [&] {
    return concat(event.amount < 0 ? " gives up " : " takes ", std::abs(event.amount), ' ');
  };
  switch (event.kind) {
    case EventKind::turn_started: return who + "'s turn";
    case EventKind::tile_drawn: return concat(who, " draws ", tile());
    case EventKind::tile_discarded:
      return concat(who, " discards ", tile(),
                    event.note.empty() ? ", which fits nowhere" : concat(" (", event.note, ')'));
    case EventKind::tile_placed:
      return concat(who, " places ", tile(), ' ', placed(event.at, event.rotation));
    case EventKind::piece_placed:
      return concat(who, " puts ", piece(), " on ", located(state, event.segment));
    case EventKind::piece_returned:
      return concat(who, " takes back ", piece(), " from ", located(state, event.segment));
    case EventKind::supply_changed: return concat(who, change(), piece());
    case EventKind::choice_made:
      if (event.move.kind() == MoveKind::pass)
        return concat(who, " passes: ", rules.choices()[event.choice].prompt);
      return concat(who, " chooses: ", describe_choice(state, event.move));
    case EventKind::die_rolled:
      return concat(who, " rolls ", event.amount, ": ", rules.choices()[event.choice].prompt);
    case EventKind::figure_moved:
      return concat(
          "The ", rules.figures()[event.figure].name, " goes to ",
          event.segment == SegmentId::none ? to_string(event.at) : located(state, event.segment));
    case EventKind::figure_removed:
      return concat("The ", rules.figures()[event.figure].name, " leaves the board");
    case EventKind::feature_completed:
      return concat(who, " completes the ", located(state, event.segment));
    case EventKind::scored:
      return concat(who, " scores ", event.amount, " for ", itemise(rules, event));
    case EventKind::tokens_changed: return concat(who, change(), rules.tokens()[event.token].name);
    case EventKind::double_turn_earned: return who + " earns a double turn";
    case EventKind::double_turn_taken: return who + " takes the double turn";
    case EventKind::double_turn_declined: return who + " declines the double turn";
    case EventKind::final_scoring: return "Final scoring";
    case EventKind::game_over: break;
  }
  return "The game is over";
}

}  // namespace carcassonne
