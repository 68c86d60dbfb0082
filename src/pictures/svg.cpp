#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include "pictures/arguments.hpp"
#include "pictures/painter.hpp"
#include "pictures/plane.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

using pictures::label;
using pictures::moved;
using pictures::number;
using pictures::Painter;

constexpr double margin = 30;
constexpr double row_height = 44;
constexpr double least_row_width = 800;
constexpr double stock_indent = 210;
constexpr double text_size = 20;
constexpr double letter_width = 0.6 * text_size;  // ample for most fonts
constexpr std::string_view ink = "fill='#3d3430'";

std::string rectangle(Point corner, Point size, std::string_view attributes) {
  return formatted("<rect x='{}' y='{}' width='{}' height='{}' {}/>\n", number(corner.x),
                   number(corner.y), number(size.x), number(size.y), attributes);
}

class BoardPicture {
 public:
  explicit BoardPicture(const State& state) : state_(state), painter_(state.ruleset()) {}

  std::string draw(const BoardNotes& notes) && {
    for (const Tile tile : state_.tiles())
      body_ += painter_.tile_at(tile.type(), tile.rotation(), cover(tile.position())) + '\n';
    if (notes.mark)
      body_ += rectangle(cover(*notes.mark), {tile_size, tile_size},
                         "rx='4' fill='none' stroke='#d81b60' stroke-width='6'");
    draw_scene();
    high_.y += margin / 2;
    wrap_at_ = std::max(high_.x, low_.x + least_row_width);
    for (Player player = 0; player < state_.players(); ++player) draw_score(player);
    draw_common_stock();
    if (!notes.caption.empty()) write(notes.caption, new_row());

    const Point corner = low_ - Point{margin, margin};
    const Point size = high_ - corner + Point{margin, margin};
    return painter_.sheet().document(corner, size,
                                     rectangle(corner, size, "fill='#f6f0e4'") + body_);
  }

 private:
  // Widens the picture to the cell.
  Point cover(Position cell) {
    const Point corner = corner_of(cell);
    low_ = {std::min(low_.x, corner.x), std::min(low_.y, corner.y)};
    high_ = {std::max(high_.x, corner.x + tile_size), std::max(high_.y, corner.y + tile_size)};
    return corner;
  }

  void draw_scene() {
    for (const FigureKind kind : state_.ruleset().figures().ids())
      if (state_.figure(kind).on_board != 0) cover(state_.figure(kind).at);
    const Scene scene = SceneBuilder(state_.shared_ruleset()).build(state_);
    for (const LinkLine& line : scene.links) body_ += painter_.link(line) + '\n';
    for (const Sprite& sprite : scene.sprites) body_ += painter_.sprite(sprite) + '\n';
  }

  Point new_row() {
    high_.y += row_height;
    return {low_.x, high_.y - row_height / 2};
  }

  // Returns where the text ends.
  Point write(std::string_view text, Point at) {
    body_ += label(text, at, text_size, ink) + '\n';
    at.x += letter_width * static_cast<double>(text.size());
    high_.x = std::max(high_.x, at.x);
    return at;
  }

  // Writes a picture and its name at the end of the row, or on a new one. Returns where they end.
  Point append(std::string_view picture, std::string_view name, Point at) {
    if (at.x > low_.x + stock_indent &&
        at.x + piece_size + letter_width * static_cast<double>(name.size()) > wrap_at_)
      at = new_row() + Point{stock_indent, 0};
    body_ += moved(picture, at + Point{20, 0});
    return write(name, at + Point{44, 0});
  }

  // The piles of one owner that lie beside the board. Returns where they end.
  Point append_markers(Player owner, Point at) {
    const Ruleset& rules = state_.ruleset();
    for (const Marker& pile : state_.markers()) {
      if (pile.on.on_board() || pile.owner != owner) continue;
      const MarkerType& type = rules.markers()[pile.kind];
      std::string name = type.name;
      if (pile.count != 1) name = formatted("{} x {}", pile.count, name);
      if (type.label == ChoiceShape::word || type.label == ChoiceShape::number)
        name += formatted(": {}", label_of(rules, pile));
      Marker single = pile;
      single.count = 1;
      at = append(type.label == ChoiceShape::tile
                      ? painter_.tile_at(rules.tiles()[static_cast<TileId>(pile.label)],
                                         Rotation::r0, {-20, -20}, 0.4)
                      : painter_.marker(single),
                  name, at);
    }
    return at;
  }

  void draw_score(Player player) {
    const Point row = new_row();
    body_ += moved(painter_.piece(PieceKind::follower, player), row + Point{16, 0});
    write(formatted("Player {}: {}", player + 1, state_.score(player)), row + Point{42, 0});
    Point at = row + Point{stock_indent, 0};
    for (const TokenKind token : state_.ruleset().tokens().ids())
      if (const int count = state_.tokens(player, token); count != 0)
        at = append(painter_.token(token),
                    formatted("{} {}", count, state_.ruleset().tokens()[token].name), at);
    append_markers(player, at);
  }

  void draw_common_stock() {
    const auto is_common = [](const Marker& pile) {
      return !pile.on.on_board() && pile.owner == nobody;
    };
    if (std::ranges::none_of(state_.markers(), is_common)) return;
    const Point row = new_row();
    write("Beside the board", row);
    append_markers(nobody, row + Point{stock_indent, 0});
  }

  const State& state_;
  Painter painter_;
  std::string body_;
  Point low_;
  Point high_;
  double wrap_at_ = 0;
};

std::string on_clear_square(const Painter& painter, std::string_view body) {
  return painter.sheet().document({-piece_size / 2, -piece_size / 2}, {piece_size, piece_size},
                                  body);
}

void require_seat(Player player, std::string_view whose) {
  if (player < 0 || player >= limits::players)
    throw UsageError(formatted("{} owner is 0 to {}, not {}", whose, limits::players - 1, player));
}

}  // namespace

std::string board_svg(const State& state, const BoardNotes& notes) {
  return BoardPicture(state).draw(notes);
}

std::string tile_svg(const Ruleset& ruleset, TileId tile, Rotation rotation) {
  pictures::require_in(ruleset.tiles(), tile, "tile");
  return tile_svg(ruleset, ruleset.tiles()[tile], rotation);
}

std::string tile_svg(const Ruleset& ruleset, const TileType& type, Rotation rotation) {
  Painter painter(ruleset);
  const std::string& body = painter.tile(type, rotation);
  return painter.sheet().document({}, {tile_size, tile_size}, body);
}

std::string piece_svg(const Ruleset& ruleset, PieceKind piece, Player owner, int count,
                      bool lying) {
  pictures::require_in(ruleset.pieces(), piece, "piece");
  require_seat(owner, "a piece's");
  Painter painter(ruleset);
  return on_clear_square(painter, painter.piece(piece, owner, lying, count));
}

std::string figure_svg(const Ruleset& ruleset, FigureKind figure) {
  pictures::require_in(ruleset.figures(), figure, "figure");
  Painter painter(ruleset);
  return on_clear_square(painter, painter.figure(figure));
}

std::string token_svg(const Ruleset& ruleset, TokenKind token) {
  pictures::require_in(ruleset.tokens(), token, "token");
  Painter painter(ruleset);
  return on_clear_square(painter, painter.token(token));
}

std::string marker_svg(const Ruleset& ruleset, const Marker& pile) {
  pictures::require_in(ruleset.markers(), pile.kind, "marker");
  if (pile.owner != nobody) require_seat(pile.owner, "a marker's");
  const ChoiceShape shape = ruleset.markers()[pile.kind].label;
  if (shape == ChoiceShape::tile)
    pictures::require_in(ruleset.tiles(), static_cast<TileId>(pile.label), "tile");
  if (shape == ChoiceShape::player_piece) {
    pictures::require_in(ruleset.pieces(), PlayerPiece::from(pile.label).kind, "piece");
    require_seat(PlayerPiece::from(pile.label).player, "a piece's");
  }
  Painter painter(ruleset);
  return on_clear_square(painter, painter.marker(pile));
}

std::string building_svg(const Ruleset& ruleset, FeatureKind feature) {
  pictures::require_in(ruleset.features(), feature, "feature");
  Painter painter(ruleset);
  return on_clear_square(painter, painter.building(feature));
}

}  // namespace carcassonne
