// What the engine holds. Anything larger is refused with an error that names the limit.
#pragma once

#include <cstddef>

namespace carcassonne::limits {

inline constexpr int players = 6;             ///< The most players in a game.
inline constexpr int tiles = 4000;            ///< The most tiles in a game.
inline constexpr int segments_per_tile = 16;  ///< The most segments on a tile.
inline constexpr int centres_per_tile = 4;    ///< The most features of the shape `centre` on one.
inline constexpr int icons_per_segment = 16;  ///< The most icons on a segment or a whole tile.
inline constexpr int modules = 64;            ///< The most expansions, or tile sets, in a game.

// What the modules of one game declare, all together
inline constexpr int feature_kinds = 32;     ///< The most kinds of feature.
inline constexpr int edge_kinds = 8;         ///< The most kinds of feature that reach an edge.
inline constexpr int icons = 127;            ///< The most kinds of icon.
inline constexpr int piece_kinds = 16;       ///< The most kinds of piece.
inline constexpr int pieces_per_kind = 250;  ///< The most pieces of a kind that a player has.
inline constexpr int token_kinds = 64;       ///< The most kinds of token.
inline constexpr int figures = 64;           ///< The most figures.
inline constexpr int marker_kinds = 64;      ///< The most kinds of marker.
inline constexpr int markers = 4 * tiles;    ///< The most piles of markers, and the most links.
inline constexpr int choices = 64;           ///< The most actions, questions and dice.
inline constexpr int words_per_place = 256;  ///< The most words that go with a position or spot.
inline constexpr int sources = 256;          ///< The most sources of points.
/// The most bytes of data that the modules keep in a state.
inline constexpr std::size_t module_data_bytes = std::size_t{1} << 20;

// A turn
inline constexpr int pending_questions = 32;  ///< The most questions that wait at one time.
inline constexpr int faces = tiles;           ///< The most faces of a die.
/// The most things that a tile set gives points for on one feature. Modules may add as many again.
inline constexpr int terms_per_feature = 16;

// Input
/// The largest .json file, and the longest line of a .jsonl file or of the protocol.
inline constexpr std::size_t document_bytes = std::size_t{16} << 20;
inline constexpr std::size_t values = 1'000'000;     ///< The most JSON values in a document.
inline constexpr std::size_t nesting = 32;           ///< The deepest nesting of JSON values.
inline constexpr std::size_t keys_per_object = 256;  ///< The most keys in a JSON object.
inline constexpr std::size_t name_length = 64;       ///< The most bytes in a name.

// A record
inline constexpr int entries = 10 * tiles;  ///< The most entries, refused and undone ones included.
inline constexpr int reloads = 250;         ///< The most reloads, since each replays the game.

inline constexpr std::size_t metadata_bytes = 65'536;  ///< The most bytes of a game's metadata.
inline constexpr std::size_t metadata_nesting = 16;    ///< The deepest nesting of its values.

/// The most games in one RequestHandler, unless its caller sets another limit.
inline constexpr std::size_t open_games = 100'000;

}  // namespace carcassonne::limits
