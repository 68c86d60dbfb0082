#include "record/choice_values.hpp"

#include <carcassonne/play/notation.hpp>

#include "support/text.hpp"

namespace carcassonne {
namespace {

void require(bool holds, const ChoiceType& choice, std::string_view expected) {
  if (!holds)
    throw InputError(formatted("the key {} takes {}{}", in_quotes(choice.name),
                               choice.repeats ? "a list, each item " : "", expected));
}

int word_named(const ChoiceType& choice, std::string_view name) {
  for (std::size_t index = 0; index < choice.words.size(); ++index)
    if (same_name(choice.words[index], name)) return static_cast<int>(index);
  throw NoSuchMove(unknown_name(choice.name, name, choice.words), true);
}

Move spot_move(const State& state, ChoiceKind choice, const ChoiceValue& value) {
  const ChoiceType& type = state.ruleset().choices()[choice];
  const bool has_spot = value.kind == ChoiceValue::Kind::spot && !value.word.empty();
  if (!type.words.empty()) {
    require(has_spot && !value.with_word.empty() && value.piece.empty() && !value.player, type,
            formatted(R"(a spot and a word, as in {{"at": [0, -1], "on": "city:S", "word": "{}"}})",
                      type.words[0]));
    return Move::choose(choice, spot_named(state, value.at, value.word),
                        word_named(type, value.with_word));
  }
  require(has_spot && value.with_word.empty() && value.piece.empty() != value.player.has_value(),
          type, R"(a spot such as {"at": [0, -1], "on": "city:S"})");
  const SegmentId segment = spot_named(state, value.at, value.word);
  if (!value.player) return Move::choose(choice, segment);
  const PieceKind kind = piece_named(state.ruleset(), value.piece);
  for (const Piece piece : state.segment(segment).pieces())
    if (piece.kind == kind && piece.owner == *value.player) return state.choose(choice, piece);
  throw NoSuchMove(formatted("no piece {} with the player {} stands on {} at {}",
                             in_quotes(value.piece), *value.player, value.word,
                             to_string(value.at)));
}

}  // namespace

TileId tile_named(const Ruleset& ruleset, std::string_view name) {
  const TileId tile = ruleset.tiles().find(name);
  if (tile == TileId::none)
    throw NoSuchMove(unknown_name("tile", name, ruleset.tiles().names()), true);
  return tile;
}

PieceKind piece_named(const Ruleset& ruleset, std::string_view name) {
  const PieceKind piece = ruleset.pieces().find(name);
  if (piece == PieceKind::none)
    throw NoSuchMove(unknown_name("piece", name, ruleset.pieces().names()), true);
  return piece;
}

SegmentId spot_named(const State& state, Position at, std::string_view name) {
  const auto tile = state.tile_at(at);
  if (!tile) throw NoSuchMove("no tile lies at " + to_string(at));
  if (const auto segment = find_spot(state, *tile, name)) return *segment;
  std::vector<std::string> spots;
  for (const Segment segment : tile->segments()) spots.push_back(spot_name(state, segment));
  throw NoSuchMove(formatted("the tile at {} has no spot {}; it has {}", to_string(at),
                             in_quotes(name), join(spots)));
}

ChoiceValue position_value(Position at) {
  return {.kind = ChoiceValue::Kind::list,
          .items = {{ChoiceValue::Kind::number, at.x}, {ChoiceValue::Kind::number, at.y}}};
}

Position position_in(const ChoiceType& choice, const ChoiceValue& value) {
  require(value.items.size() == 2 && value.items[0].kind == ChoiceValue::Kind::number &&
              value.items[1].kind == ChoiceValue::Kind::number,
          choice, "a position such as [0, -1]");
  return {value.items[0].number, value.items[1].number};
}

ChoiceValue choice_value_of(const State& state, Move move) {
  using Kind = ChoiceValue::Kind;
  if (move.kind() == MoveKind::pass) return {};
  const Ruleset& rules = state.ruleset();
  if (move.kind() == MoveKind::roll && !state.has_question()) return {Kind::number, move.number()};
  const ChoiceType& choice =
      rules.choices()[move.kind() == MoveKind::roll ? state.question().choice : move.choice()];
  ChoiceValue object{.kind = Kind::spot};
  switch (choice.shape) {
    case ChoiceShape::flag: return {Kind::flag, 1};
    case ChoiceShape::word: return {.kind = Kind::word, .word = choice.words.at(move.number())};
    case ChoiceShape::number: return {Kind::number, move.number()};
    case ChoiceShape::tile: return {.kind = Kind::word, .word = rules.tiles()[move.tile()].name};
    case ChoiceShape::player_piece:
      object.piece = rules.pieces()[move.player_piece().kind].name;
      object.player = move.player_piece().player;
      return object;
    case ChoiceShape::position:
      if (choice.words.empty()) return position_value(move.at());
      object.at = move.at();
      break;
    case ChoiceShape::spot:
    case ChoiceShape::piece:
      object.at = state.segment(move.segment()).tile().position();
      object.word = spot_name(state, move.segment());
      if (move.piece() == PieceKind::none) break;
      object.piece = rules.pieces()[move.piece()].name;
      if (choice.shape == ChoiceShape::spot) object.player = move.owner();
  }
  if (!choice.words.empty()) object.with_word = choice.words.at(move.word());
  return object;
}

Move move_of(const State& state, ChoiceKind choice, const ChoiceValue& value) {
  using Kind = ChoiceValue::Kind;
  const Ruleset& rules = state.ruleset();
  const DeclaredChoice& type = rules.choices()[choice];
  const bool die = type.role == ChoiceRole::die;
  if (value.kind == Kind::pass) return Move::pass();
  const bool has_spot = value.kind == Kind::spot && !value.word.empty();
  const bool has_piece = !value.piece.empty();
  const bool has_word = !value.with_word.empty();
  switch (type.shape) {
    case ChoiceShape::flag:
      require(value.kind == Kind::flag, type, "true or false");
      return value.number != 0 ? Move::choose(choice) : Move::pass();
    case ChoiceShape::word:
      require(value.kind == Kind::word, type, "one of " + join(type.words));
      return Move::choose(choice, word_named(type, value.word));
    case ChoiceShape::number:
      require(value.kind == Kind::number, type, "a whole number");
      return die ? Move::roll(value.number) : Move::choose(choice, value.number);
    case ChoiceShape::tile:
      require(value.kind == Kind::word, type, "a tile's id");
      return die ? Move::roll(tile_named(rules, value.word))
                 : Move::choose(choice, tile_named(rules, value.word));
    case ChoiceShape::player_piece:
      require(has_piece && value.player && !has_spot && !has_word, type,
              R"(a piece and a player, as in {"piece": "follower", "player": 1})");
      return Move::choose(choice, PlayerPiece{*value.player, piece_named(rules, value.piece)});
    case ChoiceShape::position:
      if (type.words.empty()) return Move::choose(choice, position_in(type, value));
      require(has_word && !has_spot && !has_piece && !value.player, type,
              formatted(R"(a position and a word, as in {{"at": [0, -1], "word": "{}"}})",
                        type.words[0]));
      return Move::choose(choice, value.at, word_named(type, value.with_word));
    case ChoiceShape::spot: return spot_move(state, choice, value);
    case ChoiceShape::piece: break;
  }
  require(has_spot && has_piece && !has_word && !value.player, type,
          R"(a spot and a piece, as in {"at": [0, -1], "on": "city:S", "piece": "follower"})");
  return Move::choose(choice, piece_named(rules, value.piece),
                      spot_named(state, value.at, value.word));
}

}  // namespace carcassonne
