// What a move brought about, in order and in enough detail to animate it.
#pragma once

#include <carcassonne/model/move.hpp>

#include <string>
#include <vector>

namespace carcassonne {

/// What happened. Each comment names the fields of the Event that are set, besides `player`.
enum class EventKind : std::uint8_t {
  turn_started,          ///< It sets no other field.
  tile_drawn,            ///< It sets `tile`.
  tile_discarded,        ///< It sets `tile`, and `note` unless the tile fits nowhere.
  tile_placed,           ///< It sets `tile`, `at` and `rotation`.
  piece_placed,          ///< It sets `piece`, `at` and `segment`.
  piece_returned,        ///< It sets `piece`, `at`, `segment`, `cause` and perhaps `note`.
  supply_changed,        ///< It sets `piece` and `amount`.
  choice_made,           ///< It sets `choice` and `move`.
  die_rolled,            ///< It sets `choice`, `move` and `amount`.
  figure_moved,          ///< It sets `figure`, `at` and `segment`.
  figure_removed,        ///< It sets `figure`.
  feature_completed,     ///< It sets `at` and `segment`.
  scored,                ///< It sets `amount`, `source`, `terms`, `note`, and if a feature
                         ///< earned the points, `at` and `segment`.
  tokens_changed,        ///< It sets `token`, `amount`, and likewise `at` and `segment`.
  double_turn_earned,    ///< It sets `note`, if the module says what earned it.
  double_turn_taken,     ///< It sets no other field.
  double_turn_declined,  ///< It sets no other field.
  final_scoring,         ///< It has no player.
  game_over,             ///< It has no player.
  markers_changed,       ///< It sets `marker`, whose count is the change, and `amount` likewise.
  segments_linked,       ///< It sets `at`, `segment` and `other_segment`.
  segments_unlinked,     ///< It sets `at`, `segment` and `other_segment`.
  segment_added,         ///< A line now crosses a tile. It sets `at` and `segment`.
  feature_converted,     ///< It sets `at` and `segment`.
  tile_set_aside,        ///< A module has taken a tile out of the bag. It sets `tile`.
  tile_buried,           ///< One unseen tile will never be drawn. It sets no other field.
  double_turn_denied,    ///< The tile would have earned one, but for what `note` says.
  remark,                ///< A rule explains itself in `note`. It has no player, and sets `at` and
                         ///< `segment`.
  player_resigned,       ///< It sets no other field.
  player_skipped,        ///< It sets no other field.
  game_ended_early,      ///< It has no player, and final scoring follows.
};

/// One line of an itemised score, as in "4 tiles x 2".
struct Term {
  std::string what;  ///< This names the counted thing in the singular, such as "tile".
  int count = 0;     ///< This many of them were counted.
  int each = 0;      ///< Each of them is worth this many points.

  /// Returns true if all members are equal.
  bool operator==(const Term&) const = default;
};

/// One thing that happened. Its `kind` says which of the other fields are set.
struct Event {
  /// Each EventKind lists the fields that it sets.
  EventKind kind = EventKind::turn_started;
  Player player = nobody;  ///< This is `nobody` if the event concerns no player.
  /// This is the kind of tile that was drawn, placed, discarded or set aside.
  TileId tile = TileId::none;
  Position at{};                     ///< This is the cell of the tile where it happened.
  Rotation rotation = Rotation::r0;  ///< This is how the placed tile is turned.
  /// This is where a piece or a figure stands, or one segment of the feature.
  SegmentId segment = SegmentId::none;
  SegmentId other_segment = SegmentId::none;  ///< This is the far end of a link.
  /// This kind of piece was put or sent home, or its supply changed.
  PieceKind piece = PieceKind::none;
  FigureKind figure = FigureKind::none;  ///< This figure was moved or taken off the board.
  TokenKind token = TokenKind::none;     ///< The player gained or lost tokens of this kind.
  /// This is the module's choice that was made, or its die that was rolled.
  ChoiceKind choice = ChoiceKind::none;
  Move move{};                   ///< This move made the choice or the roll.
  Source source = Source::none;  ///< This is the heading under which the points are listed.
  /// This is the change in points, tokens, pieces or markers, or the face of a die.
  int amount = 0;
  Marker marker{};            ///< These markers were added, or removed if their count is negative.
  std::vector<Term> terms{};  ///< Where there are any, they add up to `amount`.
  std::string note{};         ///< This says what changed the usual value, or why it happened.
  Cause cause = Cause::returned;  ///< This says whether a piece was scored or taken by force.

  /// Returns true if all members are equal, with lists in the same order.
  bool operator==(const Event&) const = default;
};

/// Events in the order in which they happened.
using Events = std::vector<Event>;

}  // namespace carcassonne
