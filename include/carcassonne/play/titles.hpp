// What people call the things of a game, and the line of help for each.
#pragma once

#include <carcassonne/play/text.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne {

///@{
/// Each returns the name of a thing as it stands in a sentence, such as "big follower".
/// Language::title() makes a title of it, and help_of() gives its help. An id that is not in the
/// ruleset throws a UsageError.
Text text_of(const Ruleset& ruleset, PieceKind piece);
Text text_of(const Ruleset& ruleset, TokenKind token);
Text text_of(const Ruleset& ruleset, FigureKind figure);
Text text_of(const Ruleset& ruleset, MarkerKind marker);
Text text_of(const Ruleset& ruleset, FeatureKind feature);
Text text_of(const Ruleset& ruleset, Icon icon);
Text text_of(const Ruleset& ruleset, Source source);
Text text_of(const Ruleset& ruleset, ChoiceKind choice);
///@}

/// Returns the line of help for a thing that text_of() has named. It reads as empty text if the
/// thing's module gives none.
Text help_of(const Text& thing);
/// Returns the title of one of the `words` of a choice or a marker that text_of() has named.
Text word_of(const Text& thing, std::string_view word);
/// Returns what a player is asked when a choice comes up.
Text prompt_text(const Ruleset& ruleset, ChoiceKind choice);

/// Returns the title of one of the ruleset's options.
Text title_of(const Ruleset& ruleset, const OptionType& option);
/// Returns the line of help for one of the ruleset's options.
Text help_of(const Ruleset& ruleset, const OptionType& option);
/// Returns the title of one of an option's `words`.
Text word_of(const OptionType& option, std::string_view word);

/// Returns a short title for a legal move, without coordinates, as in "Follower on the road".
Text title_of(const State& state, Move move);
/// Returns the line of help for a legal move.
Text help_of(const State& state, Move move);

/// Returns the text for English words that a module has passed to the engine. The kind is
/// "objection", "term", "note", "reason", "face" or "cells". If no catalog has those words, the key
/// is the kind, a dot and the words, and the text reads as they do.
Text literal_text(const Ruleset& ruleset, std::string_view kind, std::string_view literal);

}  // namespace carcassonne
