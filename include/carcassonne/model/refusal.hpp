// Why a move is not legal.
#pragma once

#include <carcassonne/model/types.hpp>

namespace carcassonne {

/// The reason for a refusal. describe() puts it into words.
enum class RefusalCode : std::uint8_t {
  none,                ///< The move is legal.
  game_over,           ///< The game has ended.
  wrong_phase,         ///< The game waits for another kind of move.
  unknown_id,          ///< The move names a tile, piece, segment or rotation that does not exist.
  no_copy_left,        ///< Every copy of the tile has been drawn.
  tile_not_due,        ///< The tile's stage has not come, or a module holds it back.
  cell_occupied,       ///< A tile lies at that cell already.
  cell_detached,       ///< No tile lies beside the cell.
  edge_mismatch,       ///< The edge on `side` does not match its neighbour.
  no_piece_left,       ///< The player's supply has no piece of that kind.
  not_on_new_tile,     ///< The segment is on an earlier tile.
  wrong_feature,       ///< That kind of piece never stands on that kind of feature.
  feature_occupied,    ///< The feature is occupied by `piece`.
  segment_occupied,    ///< The segment is taken by `piece`.
  needs_own_follower,  ///< The piece may only join a follower of its owner.
  forbidden,           ///< A module objects, and `reason` says why.
  not_offered,         ///< That choice of a module is not open now.
  must_answer,         ///< The question, or a compulsory action, cannot be passed.
  no_such_face,        ///< The die has no such face.
  already_resigned,    ///< The player has resigned before.
};

/// The result of checking a move. It converts to true if the move is refused, like an error code.
struct [[nodiscard]] Refusal {
  /// This is `none` for a legal move. It says which other fields are set.
  RefusalCode code = RefusalCode::none;
  Side side = Side::north;                                   ///< A side of the tile being placed.
  Piece piece = {SegmentId::none, PieceKind::none, nobody};  ///< The piece that is in the way.
  const char* reason = nullptr;                              ///< The objection of a module.

  /// Returns true if the move is refused.
  constexpr explicit operator bool() const { return code != RefusalCode::none; }
};

}  // namespace carcassonne
