// Moves, refusals, events and scores as texts, for any language.
#pragma once

#include <carcassonne/play/language.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/titles.hpp>

namespace carcassonne {

/// Returns the text for a legal move. Pass the state before the move.
Text text_of(const State& state, Move move);
/// Returns the text that says why the state refused a move.
Text text_of(const State& state, Move move, const Refusal& refusal);
/// Returns the text for an event. Pass any state after the event.
Text text_of(const State& state, const Event& event);
/// Returns the text for a pile of markers.
Text text_of(const State& state, const Marker& pile);
/// Returns the text for some equal pieces, as in "2 x follower of player 1".
Text pieces_text(const Ruleset& ruleset, Player owner, PieceKind piece, int count);
/// Returns the text that asks for the next move.
Text prompt_text(const State& state);
/// Returns the text for what an event of the kind `scored` was for.
Text itemised_text(const Ruleset& ruleset, const Event& event);
/// Returns the text for the value that a move of the kind `choose` carries.
Text answer_text(const State& state, Move move);
/// Returns the text for what a pile of markers shows. Its kind must have a label.
Text label_text(const Ruleset& ruleset, const Marker& pile);
/// Returns the text for a side of a tile.
Text side_text(Side side);
/// Returns the text for a segment, as in "city:N".
Text spot_text(const State& state, SegmentId segment);
/// Returns the text for a segment and its cell, as in "city:N at [0, 1]".
Text place_text(const State& state, SegmentId segment);

}  // namespace carcassonne
