#include "cli/terminal/board_notes.hpp"

#include <carcassonne/play/descriptions.hpp>

#include <algorithm>

#include "cli/terminal/columns.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

using Notes = std::vector<Text>;

Notes marker_notes(const State& state, bool on_board) {
  Notes notes;
  for (const MarkerKind kind : state.ruleset().markers().ids())
    for (const Marker& pile : state.markers())
      if (pile.kind == kind && pile.on.on_board() == on_board)
        notes.push_back(text_of(state, pile));
  return notes;
}

Notes link_notes(const State& state) {
  Notes notes;
  for (const Link link : state.links())
    notes.push_back(Text("terminal.notes.link")
                        .with("place", place_text(state, link.first))
                        .with("other", place_text(state, link.second)));
  return notes;
}

Notes crowd_notes(const State& state) {
  Notes notes;
  for (const Tile tile : state.tiles()) {
    if (std::ranges::distance(tile.pieces()) <= most_pieces_in_a_sketch) continue;
    for (const Segment segment : tile.segments()) {
      std::map<std::pair<Player, PieceKind>, int> counts;
      for (const Piece piece : segment.pieces()) ++counts[{piece.owner, piece.kind}];
      for (const auto& [piece, count] : counts)
        notes.push_back(
            Text("pile.on_spot")
                .with("pile", pieces_text(state.ruleset(), piece.first, piece.second, count))
                .with("place", place_text(state, segment)));
    }
  }
  return notes;
}

std::vector<TileOnShow> tiles_beside_board(const State& state) {
  std::vector<TileOnShow> tiles;
  for (const Marker& pile : state.markers())
    if (!pile.on.on_board() && state.ruleset().markers()[pile.kind].label == ChoiceShape::tile)
      tiles.push_back({static_cast<TileId>(pile.label), label_of(state.ruleset(), pile)});
  return tiles;
}

}  // namespace

std::string notes_text(const State& state, const Screen& screen) {
  std::string text;
  const auto add = [&](const Text& heading, const Notes& notes) {
    if (notes.empty()) return;
    std::vector<std::string> items{screen.say(state.ruleset(), heading)};
    for (const Text& note : notes) items.push_back(screen.say(state.ruleset(), note));
    text += '\n' + in_lines(items, screen.line_width());
  };
  add(Text("terminal.notes.on_board"), marker_notes(state, true));
  add(Text("terminal.notes.crowded"), crowd_notes(state));
  add(Text("terminal.notes.linked"), link_notes(state));
  Notes beside = marker_notes(state, false);
  if (state.tiles_buried() > 0)
    beside.push_back(Text("terminal.notes.buried").with("count", state.tiles_buried()));
  add(Text("terminal.notes.beside_board"), beside);
  return text + tiles_text(state, screen, tiles_beside_board(state));
}

}  // namespace carcassonne::cli
