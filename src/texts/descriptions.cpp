// Moves, refusals, events and scores as texts. data/texts/en.json has their wording.
#include <carcassonne/play/descriptions.hpp>

#include "support/text.hpp"

namespace carcassonne {
namespace {

// What a roll stands for, if its module says so.
const char* face_shown(const State& state, Move roll) {
  if (state.phase() != Phase::roll) return nullptr;
  const Question question = state.question();
  const Module& owner = detail::Access::compiled(state.ruleset()).owner_of(question.choice);
  return owner.progress_of(state, question).face(roll.number());
}

// The English plural of a term that no catalog has.
std::string regular_plural(std::string noun) {
  if (noun.ends_with('s')) return noun;
  if (noun.ends_with("sh") || noun.ends_with("ch") || noun.ends_with('x')) return noun + "es";
  const bool consonant_y =
      noun.size() > 1 && noun.ends_with('y') &&
      std::string_view("aeiou").find(noun[noun.size() - 2]) == std::string_view::npos;
  return consonant_y ? noun.replace(noun.size() - 1, 1, "ies") : noun + 's';
}

Text term_text(const Term& term, Text what) {
  if (what.english && std::abs(term.count) != 1) what.english = regular_plural(term.what);
  return Text("score.term")
      .with("count", term.count)
      .with("what", std::move(what).with("count", term.count))
      .with("each", term.each);
}

// A valuation joins the notes of several modules with commas, and one note may hold a comma too.
std::vector<Text> note_texts(const Ruleset& rules, std::string_view notes) {
  std::vector<Text> texts;
  while (!notes.empty()) {
    std::size_t end = notes.size();
    while (end > notes.find(", ") && literal_text(rules, "note", notes.substr(0, end)).english)
      end = notes.rfind(", ", end - 1);
    texts.push_back(literal_text(rules, "note", notes.substr(0, end)));
    notes.remove_prefix(std::min(end + 2, notes.size()));
  }
  return texts;
}

// A value that is not a place on the board, as choices and markers' labels have them.
Text value_text(const Ruleset& rules, const Text& owner, ChoiceShape shape,
                const std::vector<std::string>& words, int number) {
  if (shape == ChoiceShape::word)
    return word_of(owner,
                   words.at(detail::checked(number, static_cast<int>(words.size()), "word")));
  if (shape == ChoiceShape::tile)
    return Text("value.tile").with("tile", rules.tiles()[static_cast<TileId>(number)].name);
  if (shape != ChoiceShape::player_piece) return Text("value.number").with("number", number);
  const PlayerPiece piece = PlayerPiece::from(number);
  return Text("value.player_piece")
      .with("piece", text_of(rules, piece.kind))
      .with("player", Seat{piece.player});
}

Text choice_text(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  Text prompt = prompt_text(rules, move.choice());
  if (rules.choices()[move.choice()].shape == ChoiceShape::flag) return prompt;
  return Text("move.choose")
      .with("prompt", std::move(prompt))
      .with("answer", answer_text(state, move));
}

Text face_text(const Ruleset& rules, ChoiceKind die, int face) {
  return value_text(rules, text_of(rules, die), rules.choices()[die].shape, {}, face);
}

// A refusal may be about a record, which knows the choice by its name.
Text with_choice(Text text, const Ruleset& rules, ChoiceKind choice) {
  return std::move(text)
      .with("choice", text_of(rules, choice))
      .with("name", rules.choices()[choice].name);
}

Text awaited(const State& state) {
  switch (state.phase()) {
    case Phase::draw: return Text("awaited.draw");
    case Phase::place: return Text("awaited.place");
    case Phase::act: return Text("awaited.act");
    case Phase::answer:
    case Phase::roll:
      return with_choice(Text("awaited.choice"), state.ruleset(), state.question().choice);
    case Phase::double_turn: return Text("awaited.double_turn");
    case Phase::over: break;
  }
  return Text("awaited.nothing");
}

Text mismatch_text(const State& state, Move move, Side side) {
  const Ruleset& rules = state.ruleset();
  const auto neighbour = state.tile_at(move.at().toward(side));
  if (!neighbour) return Text("mismatch.no_neighbour").with("side", side_text(side));
  if (state.phase() != Phase::place) return Text("mismatch.edge").with("side", side_text(side));
  const FeatureKind edge = rules.tiles()[state.tile_in_hand()].sides(move.rotation()).edge(side);
  return Text("mismatch.features")
      .with("side", side_text(side))
      .with("feature", text_of(rules, edge))
      .with("at", to_string(neighbour->position()))
      .with("other", text_of(rules, neighbour->edge(opposite(side))));
}

Text standing_text(const State& state, Player owner, PieceKind piece, SegmentId segment) {
  return Text("value.standing_piece")
      .with("player", Seat{owner})
      .with("piece", text_of(state.ruleset(), piece))
      .with("place", place_text(state, segment));
}

// Most events and refusals have the key of their kind, and a few have variants of it.
std::string event_key(const Event& event) {
  std::string key = std::string("event.").append(name_of(event.kind));
  const bool is_change = event.kind == EventKind::supply_changed ||
                         event.kind == EventKind::tokens_changed ||
                         event.kind == EventKind::markers_changed;
  if (is_change) key += event.amount < 0 ? ".down" : ".up";
  if (event.kind == EventKind::tile_discarded && event.note.empty()) key += ".no_fit";
  if (event.kind == EventKind::piece_returned && event.cause == Cause::removed) key += ".removed";
  if (event.kind == EventKind::choice_made && event.move.kind() == MoveKind::pass) key += ".pass";
  return key;
}

// A module may say in its own words what it means to gain or to lose one of its tokens.
std::string token_event_key(const Ruleset& rules, const Event& event) {
  std::string own = text_of(rules, event.token).key + (event.amount < 0 ? ".down" : ".up");
  return english(rules).has(own) ? own : event_key(event);
}

}  // namespace

Text side_text(Side side) { return Text(std::string("side.").append(name_of(side))); }

Text spot_text(const State& state, SegmentId segment) {
  const std::string name = spot_name(state, segment);
  Text feature = text_of(state.ruleset(), state.segment(segment).type().kind);
  const std::size_t colon = name.find(':');
  if (colon == std::string::npos) return feature;
  return Text("spot")
      .with("feature", std::move(feature))
      .with("edge", std::string_view(name).substr(colon + 1));
}

Text place_text(const State& state, SegmentId segment) {
  return Text("place")
      .with("spot", spot_text(state, segment))
      .with("at", to_string(state.segment(segment).tile().position()));
}

Text answer_text(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  const ChoiceType& choice = rules.choices()[move.choice()];
  const auto value = [&](ChoiceShape shape, int number) {
    return value_text(rules, text_of(rules, move.choice()), shape, choice.words, number);
  };
  if (!is_on_board(choice.shape)) return value(choice.shape, move.number());
  Text place = choice.shape == ChoiceShape::position
                   ? Text("value.cell").with("at", to_string(move.at()))
                   : place_text(state, move.segment());
  if (!choice.words.empty())
    return Text("value.word_at_place")
        .with("word", value(ChoiceShape::word, move.word()))
        .with("place", std::move(place));
  if (move.piece() == PieceKind::none) return place;
  if (choice.shape == ChoiceShape::spot)
    return standing_text(state, move.owner(), move.piece(), move.segment());
  return Text("value.piece_on_place")
      .with("piece", text_of(rules, move.piece()))
      .with("place", std::move(place));
}

Text itemised_text(const Ruleset& ruleset, const Event& event) {
  Text text = text_of(ruleset, event.source);
  if (!event.terms.empty()) {
    std::vector<Text> terms;
    terms.reserve(event.terms.size());
    for (const Term& term : event.terms)
      terms.push_back(term_text(term, literal_text(ruleset, "term", term.what)));
    text = Text("score.itemised").with("source", std::move(text)).with("terms", std::move(terms));
  }
  if (event.note.empty()) return text;
  return Text("score.noted")
      .with("score", std::move(text))
      .with("notes", note_texts(ruleset, event.note));
}

Text prompt_text(const State& state) {
  if (state.has_question()) return prompt_text(state.ruleset(), state.question().choice);
  return Text(std::string("prompt.").append(name_of(state.phase())));
}

Text text_of(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  switch (move.kind()) {
    case MoveKind::pass: break;
    case MoveKind::draw: return Text("move.draw").with("tile", rules.tiles()[move.tile()].name);
    case MoveKind::place:
      return Text("move.place")
          .with("at", to_string(move.at()))
          .with("rotation", degrees(move.rotation()));
    case MoveKind::put:
      return Text("move.put")
          .with("piece", text_of(rules, move.piece()))
          .with("spot", spot_text(state, move.segment()));
    case MoveKind::choose: return choice_text(state, move);
    case MoveKind::roll:
      if (const char* const face = face_shown(state, move))
        return Text("move.face").with("face", literal_text(rules, "face", face));
      return Text("move.roll")
          .with("face", state.has_question()
                            ? face_text(rules, state.question().choice, move.number())
                            : Text("value.number").with("number", move.number()));
    case MoveKind::take_double_turn: return Text("move.take_double_turn");
    case MoveKind::resign: return Text("move.resign").with("player", Seat{move.player()});
    case MoveKind::skip: return Text("move.skip");
    case MoveKind::end_game: return Text("move.end_game");
  }
  if (state.phase() == Phase::place) return Text("move.discard");
  return state.phase() == Phase::double_turn ? Text("move.decline_double_turn") : Text("move.pass");
}

Text text_of(const State& state, Move move, const Refusal& refusal) {
  const Ruleset& rules = state.ruleset();
  Text text(std::string("refusal.").append(name_of(refusal.code)));
  const auto add = [&text](std::string_view name, auto&& value) {
    text = std::move(text).with(name, std::forward<decltype(value)>(value));
  };
  switch (refusal.code) {
    case RefusalCode::must_answer:
      if (state.phase() == Phase::act) return Text("refusal.must_act");
      [[fallthrough]];
    case RefusalCode::wrong_phase: add("awaited", awaited(state)); break;
    case RefusalCode::no_copy_left:
      add("count", rules.tiles()[move.tile()].copies);
      [[fallthrough]];
    case RefusalCode::tile_not_due: add("tile", rules.tiles()[move.tile()].name); break;
    case RefusalCode::edge_mismatch:
      add("rotation", degrees(move.rotation()));
      add("reason", mismatch_text(state, move, refusal.side));
      [[fallthrough]];
    case RefusalCode::cell_occupied:
    case RefusalCode::cell_detached: add("at", to_string(move.at())); break;
    case RefusalCode::wrong_feature: add("spot", spot_text(state, move.segment())); [[fallthrough]];
    case RefusalCode::no_piece_left:
    case RefusalCode::needs_own_follower:
      add("piece", rules.pieces().contains(move.piece()) ? text_of(rules, move.piece())
                                                         : Text("value.unknown_piece"));
      break;
    case RefusalCode::feature_occupied:
      add("feature", text_of(rules, state.feature_of(refusal.piece.segment).kind()));
      [[fallthrough]];
    case RefusalCode::segment_occupied:
      add("piece",
          standing_text(state, refusal.piece.owner, refusal.piece.kind, refusal.piece.segment));
      break;
    case RefusalCode::forbidden: return literal_text(rules, "objection", refusal.reason);
    case RefusalCode::not_offered:
      if (!rules.choices().contains(move.choice())) return Text("refusal.no_such_choice");
      return with_choice(std::move(text), rules, move.choice());
    case RefusalCode::no_such_face: add("face", move.number()); break;
    default: break;
  }
  return text;
}

Text label_text(const Ruleset& ruleset, const Marker& pile) {
  const MarkerType& type = ruleset.markers()[pile.kind];
  return value_text(ruleset, text_of(ruleset, pile.kind), type.label, type.words, pile.label);
}

Text pieces_text(const Ruleset& ruleset, Player owner, PieceKind piece, int count) {
  return Text("pile.owned")
      .with("pile", Text("pile").with("count", count).with("marker", text_of(ruleset, piece)))
      .with("player", Seat{owner});
}

Text text_of(const State& state, const Marker& pile) {
  const Ruleset& rules = state.ruleset();
  Text text = Text("pile").with("count", pile.count).with("marker", text_of(rules, pile.kind));
  if (rules.markers()[pile.kind].label != ChoiceShape::flag)
    text =
        Text("pile.labelled").with("pile", std::move(text)).with("label", label_text(rules, pile));
  if (pile.owner != nobody)
    text = Text("pile.owned").with("pile", std::move(text)).with("player", Seat{pile.owner});
  if (pile.on.segment != SegmentId::none)
    return Text("pile.on_spot")
        .with("pile", std::move(text))
        .with("place", place_text(state, pile.on.segment));
  if (!pile.on.on_board()) return text;
  return Text("pile.on_tile")
      .with("pile", std::move(text))
      .with("at", to_string(state.tile(pile.on.tile).position()));
}

Text text_of(const State& state, const Event& event) {
  const Ruleset& rules = state.ruleset();
  Text text(event_key(event));
  const auto add = [&text](std::string_view name, auto&& value) {
    text = std::move(text).with(name, std::forward<decltype(value)>(value));
  };
  const int count = std::abs(event.amount);
  if (event.player != nobody) add("player", Seat{event.player});
  if (event.tile != TileId::none) add("tile", rules.tiles()[event.tile].name);
  if (event.figure != FigureKind::none) add("figure", text_of(rules, event.figure));
  if (event.segment != SegmentId::none) add("place", place_text(state, event.segment));
  if (event.other_segment != SegmentId::none) add("other", place_text(state, event.other_segment));
  switch (event.kind) {
    case EventKind::tile_placed:
      add("at", to_string(event.at));
      add("rotation", degrees(event.rotation));
      break;
    case EventKind::piece_placed:
    case EventKind::piece_returned: add("piece", text_of(rules, event.piece)); break;
    case EventKind::supply_changed:
      add("count", count);
      add("piece", text_of(rules, event.piece).with("count", count));
      break;
    case EventKind::tokens_changed:
      text.key = token_event_key(rules, event);
      add("count", count);
      add("token", text_of(rules, event.token).with("count", count));
      break;
    case EventKind::choice_made:
      add("choice", event.move.kind() == MoveKind::pass ? prompt_text(rules, event.choice)
                                                        : choice_text(state, event.move));
      break;
    case EventKind::die_rolled:
      if (!event.note.empty())
        return Text("event.face_shown")
            .with("player", Seat{event.player})
            .with("face", literal_text(rules, "face", event.note));
      add("face", face_text(rules, event.choice, event.amount));
      add("choice", prompt_text(rules, event.choice));
      break;
    case EventKind::figure_moved:
      if (event.segment == SegmentId::none)
        add("place", Text("value.cell").with("at", to_string(event.at)));
      break;
    case EventKind::scored:
      add("count", event.amount);
      add("reason", itemised_text(rules, event));
      break;
    case EventKind::markers_changed: {
      Marker pile = event.marker;
      pile.count = std::abs(pile.count);
      add("pile", text_of(state, pile));
      break;
    }
    case EventKind::feature_converted:
      add("feature", text_of(rules, state.feature_of(event.segment).kind()));
      break;
    default: break;
  }
  if (event.note.empty() || event.kind == EventKind::scored) return text;
  Text reason = literal_text(rules, "reason", event.note);
  if (event.kind != EventKind::tile_discarded)
    text = Text("event.with_reason").with("event", std::move(text));
  return std::move(text).with("reason", std::move(reason));
}

std::string to_string(const std::vector<Term>& terms) {
  std::vector<std::string> parts;
  parts.reserve(terms.size());
  for (const Term& term : terms)
    parts.push_back(english().say(term_text(term, Text("", term.what))));
  return join(parts);
}

std::string itemise(const Ruleset& ruleset, const Event& event) {
  return english(ruleset).say(itemised_text(ruleset, event));
}

std::string describe(const State& state, Move move) {
  return english(state.ruleset()).say(text_of(state, move));
}

std::string describe(const State& state, Move move, const Refusal& refusal) {
  return english(state.ruleset()).say(text_of(state, move, refusal));
}

std::string describe(const State& state, const Marker& pile) {
  return english(state.ruleset()).say(text_of(state, pile));
}

std::string describe(const State& state, const Event& event) {
  return english(state.ruleset()).say(text_of(state, event));
}

}  // namespace carcassonne
