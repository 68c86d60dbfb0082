// The fixed names that records and the protocol use.
#include <carcassonne/play/notation.hpp>

#include "support/text.hpp"

namespace carcassonne {

std::string_view name_of(Side side) { return port_names.at(edge_port(side)); }

std::string_view name_of(Phase phase) {
  constexpr std::array names{"draw", "place", "act", "answer", "roll", "double_turn", "over"};
  static_assert(names.size() == index_of(Phase::over) + 1);
  return names.at(index_of(phase));
}

std::string_view name_of(MoveKind kind) {
  constexpr std::array names{
      "pass",   "draw", "place",   "put", "choose", "roll", "take_double_turn",
      "resign", "skip", "end_game"};
  static_assert(names.size() == index_of(MoveKind::end_game) + 1);
  return names.at(index_of(kind));
}

std::string_view name_of(EventKind kind) {
  constexpr std::array names{"turn_started",
                             "tile_drawn",
                             "tile_discarded",
                             "tile_placed",
                             "piece_placed",
                             "piece_returned",
                             "supply_changed",
                             "choice_made",
                             "die_rolled",
                             "figure_moved",
                             "figure_removed",
                             "feature_completed",
                             "scored",
                             "tokens_changed",
                             "double_turn_earned",
                             "double_turn_taken",
                             "double_turn_declined",
                             "final_scoring",
                             "game_over",
                             "markers_changed",
                             "segments_linked",
                             "segments_unlinked",
                             "segment_added",
                             "feature_converted",
                             "tile_set_aside",
                             "tile_buried",
                             "double_turn_denied",
                             "remark",
                             "player_resigned",
                             "player_skipped",
                             "game_ended_early"};
  static_assert(names.size() == index_of(EventKind::game_ended_early) + 1);
  return names.at(index_of(kind));
}

std::string_view name_of(Cause cause) {
  constexpr std::array names{"returned", "scored", "removed"};
  static_assert(names.size() == index_of(Cause::removed) + 1);
  return names.at(index_of(cause));
}

std::string_view name_of(RefusalCode code) {
  constexpr std::array names{"none",
                             "game_over",
                             "wrong_phase",
                             "unknown_id",
                             "no_copy_left",
                             "tile_not_due",
                             "cell_occupied",
                             "cell_detached",
                             "edge_mismatch",
                             "no_piece_left",
                             "not_on_new_tile",
                             "wrong_feature",
                             "feature_occupied",
                             "segment_occupied",
                             "needs_own_follower",
                             "forbidden",
                             "not_offered",
                             "must_answer",
                             "no_such_face",
                             "already_resigned"};
  static_assert(names.size() == index_of(RefusalCode::already_resigned) + 1);
  return names.at(index_of(code));
}

std::string_view name_of(ChoiceShape shape) {
  constexpr std::array names{"flag", "word",  "number", "position",
                             "spot", "piece", "tile",   "player_piece"};
  static_assert(names.size() == index_of(ChoiceShape::player_piece) + 1);
  return names.at(index_of(shape));
}

std::string_view name_of(ChoiceRole role) {
  constexpr std::array names{"action", "question", "die", "free_action"};
  static_assert(names.size() == index_of(ChoiceRole::free_action) + 1);
  return names.at(index_of(role));
}

std::string label_of(const Ruleset& ruleset, const Marker& pile) {
  const MarkerType& type = ruleset.markers()[pile.kind];
  switch (type.label) {
    case ChoiceShape::flag: return "";
    case ChoiceShape::word:
      return type.words[detail::checked(pile.label, static_cast<int>(type.words.size()), "word")];
    case ChoiceShape::tile: return ruleset.tiles()[static_cast<TileId>(pile.label)].name;
    case ChoiceShape::player_piece: {
      const PlayerPiece piece = PlayerPiece::from(pile.label);
      return formatted("{}, player {}", ruleset.pieces()[piece.kind].name, piece.player);
    }
    default: return std::to_string(pile.label);
  }
}

// The label of every placement holds one, so this does without formatting.
std::string to_string(Position at) {
  std::string text = "[";
  text.append(std::to_string(at.x)).append(", ").append(std::to_string(at.y)).append("]");
  return text;
}

}  // namespace carcassonne
