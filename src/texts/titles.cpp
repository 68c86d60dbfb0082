// The keys of titles and help. A module without a catalog gets the words that its code declares.
#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/titles.hpp>

#include <algorithm>

namespace carcassonne {
namespace {

Text thing_named(std::string_view prefix, std::string_view name) {
  return {std::string(prefix).append(name), name};
}

// The engine declares some options for every piece, token and set, and so words them itself.
Text option_text(const Ruleset& rules, const OptionType& option) {
  const std::size_t dot = option.name.rfind('.');
  const std::string_view owner = std::string_view(option.name).substr(0, dot);
  std::string name = option.name.substr(dot + 1);  // all of it, if it has no dot
  std::string key = "option." + option.name;
  if (dot != std::string::npos && !english(rules).has(key)) {
    if (const PieceKind piece = rules.pieces().find(name);
        owner == "pieces" && piece != PieceKind::none)
      return Text("option.pieces").with("piece", text_of(rules, piece).with("count", 2));
    if (const TokenKind token = rules.tokens().find(name);
        owner == "bonus" && token != TokenKind::none)
      return Text("option.bonus").with("token", text_of(rules, token));
    if (name == "tiles") return Text("option.tiles");
    if (name == "rules") return Text("option.rules");
  }
  std::ranges::replace(name, '_', ' ');
  return {std::move(key), name};
}

Text piece_on_feature(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  return Text("offer.put")
      .with("piece", text_of(rules, move.piece()))
      .with("feature", text_of(rules, state.segment(move.segment()).kind()));
}

// What sets an answer apart from the others, if that is not just its place on the board.
std::optional<Text> answer_title(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  const ChoiceType& choice = rules.choices()[move.choice()];
  if (choice.shape == ChoiceShape::flag) return std::nullopt;
  if (!is_on_board(choice.shape)) return answer_text(state, move);
  if (choice.words.size() > 1)
    return word_of(text_of(rules, move.choice()), choice.words.at(move.word()));
  if (choice.shape == ChoiceShape::position || !choice.words.empty()) return std::nullopt;
  if (move.piece() != PieceKind::none) return piece_on_feature(state, move);
  return text_of(rules, state.segment(move.segment()).kind());
}

}  // namespace

Text text_of(const Ruleset& ruleset, PieceKind piece) {
  return thing_named("piece.", ruleset.pieces()[piece].name);
}

Text text_of(const Ruleset& ruleset, TokenKind token) {
  return thing_named("token.", ruleset.tokens()[token].name);
}

Text text_of(const Ruleset& ruleset, FigureKind figure) {
  return thing_named("figure.", ruleset.figures()[figure].name);
}

Text text_of(const Ruleset& ruleset, MarkerKind marker) {
  return thing_named("marker.", ruleset.markers()[marker].name);
}

Text text_of(const Ruleset& ruleset, FeatureKind feature) {
  return thing_named("feature.", ruleset.features()[feature].name);
}

Text text_of(const Ruleset& ruleset, Icon icon) {
  return thing_named("icon.", ruleset.icons()[icon].name);
}

Text text_of(const Ruleset& ruleset, Source source) {
  const std::string& name = ruleset.sources()[source].name;
  if (const auto feature = static_cast<FeatureKind>(source); ruleset.features().contains(feature))
    return text_of(ruleset, feature);
  for (const TokenKind token : ruleset.tokens().ids())
    if (ruleset.tokens()[token].source == source) return text_of(ruleset, token);
  return thing_named("source.", name);
}

Text text_of(const Ruleset& ruleset, ChoiceKind choice) {
  const ChoiceType& type = ruleset.choices()[choice];
  return {"choice." + type.name, type.prompt};
}

Text help_of(const Text& thing) { return {thing.key + ".help", ""}; }

Text word_of(const Text& thing, std::string_view word) {
  return thing_named(thing.key + ".word.", word);
}

Text prompt_text(const Ruleset& ruleset, ChoiceKind choice) {
  Text text = text_of(ruleset, choice);
  text.key += ".prompt";
  return text;
}

Text title_of(const Ruleset& ruleset, const OptionType& option) {
  return option_text(ruleset, option);
}

Text help_of(const Ruleset& ruleset, const OptionType& option) {
  Text text = option_text(ruleset, option);
  text.key += ".help";
  text.english = option.help;
  return text;
}

Text word_of(const OptionType& option, std::string_view word) {
  if (word == "true") return Text("word.true");
  if (word == "false") return Text("word.false");
  return word_of(Text("option." + option.name), word);
}

Text title_of(const State& state, Move move) {
  if (move.kind() == MoveKind::place) return Text("offer.place");
  if (move.kind() == MoveKind::put) return piece_on_feature(state, move);
  if (move.kind() != MoveKind::choose) return text_of(state, move);
  Text choice = text_of(state.ruleset(), move.choice());
  std::optional<Text> answer = answer_title(state, move);
  if (!answer) return choice;
  return Text("offer.choose").with("choice", std::move(choice)).with("answer", std::move(*answer));
}

Text help_of(const State& state, Move move) {
  const Ruleset& rules = state.ruleset();
  switch (move.kind()) {
    case MoveKind::choose: return help_of(text_of(rules, move.choice()));
    case MoveKind::roll: return help_of(text_of(rules, state.question().choice));
    case MoveKind::put:
      // What a plain follower does depends only on where it stands.
      return help_of(move.piece() == PieceKind::follower
                         ? text_of(rules, state.segment(move.segment()).kind())
                         : text_of(rules, move.piece()));
    default: return help_of(title_of(state, move));
  }
}

Text literal_text(const Ruleset& ruleset, std::string_view kind, std::string_view literal) {
  return english(ruleset).text_of(kind, literal);
}

}  // namespace carcassonne
