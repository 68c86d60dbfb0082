// Names and plain words for what the engine deals in.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne {

///@{
/// Returns the name that records and the protocol use, such as "N", "double_turn" or "spot".
std::string_view name_of(Side side);
std::string_view name_of(Phase phase);
std::string_view name_of(MoveKind kind);
std::string_view name_of(EventKind kind);
std::string_view name_of(Cause cause);
std::string_view name_of(RefusalCode code);
std::string_view name_of(ChoiceShape shape);
std::string_view name_of(ChoiceRole role);
///@}

/// Returns a position as text, as in "[2, -1]".
std::string to_string(Position at);

/// Returns the canonical name of a segment in a rotation, such as "city:N" or "monastery".
std::string spot_name(const Ruleset& ruleset, const SegmentType& segment, Rotation rotation);
/// Returns the canonical name of a segment on the board.
std::string spot_name(const State& state, SegmentId segment);
/// Returns the tile's segment with that name, which may use any of its edges and any letter case.
std::optional<Segment> find_spot(const State& state, Tile tile, std::string_view name);

/// Returns the terms of a score as text, as in "4 tiles x 2, 1 pennant x 2".
std::string to_string(const std::vector<Term>& terms);
/// Returns what an event of the kind `scored` was for, as in "city: 4 tiles x 2, 1 pennant x 2".
std::string itemise(const Ruleset& ruleset, const Event& event);
/// Returns the label of a pile of markers as records store it, or empty text if its kind has none.
std::string label_of(const Ruleset& ruleset, const Marker& pile);

// These give English, with players numbered from 1. descriptions.hpp serves every language.

/// Describes a legal move. Pass the state before the move.
std::string describe(const State& state, Move move);
/// Says why the state refused a move.
std::string describe(const State& state, Move move, const Refusal& refusal);
/// Describes an event. Pass any state after the event.
std::string describe(const State& state, const Event& event);
/// Describes a pile of markers, as in "2 x coin of player 1 at [0, 3]".
std::string describe(const State& state, const Marker& pile);

}  // namespace carcassonne
