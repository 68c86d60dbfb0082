#include "cli/terminal/board_text.hpp"

#include <carcassonne/play/titles.hpp>

#include <algorithm>
#include <set>

#include "cli/terminal/board_notes.hpp"
#include "cli/terminal/columns.hpp"
#include "cli/terminal/legend.hpp"
#include "cli/terminal/tile_sketch.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

constexpr int wide = 7;
constexpr int narrow = 5;
constexpr int most_columns = 80;  // of tiles, where the screen sets no bound
constexpr int margin = 5;         // for the numbers of the rows

// Two greens make a chequerboard, which shows where tiles end.
constexpr std::array<Colour, 2> grass_shades{28, 22};
constexpr Colour newest_grass = 70;
constexpr Paint centre_paint{231, 94};
constexpr Paint icon_paint{230, 238};
constexpr Paint figure_paint{226, 16};
constexpr Paint marker_paint{16, 223};
constexpr Paint label_paint{16, 253};
constexpr std::array<Paint, limits::players> player_paints{
    {{231, 160}, {231, 27}, {16, 226}, {16, 213}, {16, 51}, {231, 16}}};

constexpr std::string_view plain_again = "\033[0m";

std::string escape_for(Paint paint) {
  return formatted("\033[38;5;{};48;5;{}m", paint.ink, paint.paper);
}

std::string painted(std::string_view text, Paint paint, const Screen& screen) {
  return screen.colour ? formatted("{}{}{}", escape_for(paint), text, plain_again)
                       : std::string(text);
}

std::string centred(const std::string& text, int width) {
  const auto spare =
      static_cast<std::size_t>(std::max(0, width - static_cast<int>(characters_of(text).size())));
  return std::string(spare / 2, ' ') + text + std::string(spare - spare / 2, ' ');
}

std::string ended(std::string line) { return line.erase(line.find_last_not_of(' ') + 1) + '\n'; }

using Lines = std::array<std::string, TileSketch::height>;

class Painter {
 public:
  Painter(const State& state, const Screen& screen, int tile_width)
      : state_(state), screen_(screen), legend_(state.ruleset()), width_(tile_width) {}

  TileSketch sketch(const TileType& type, Rotation rotation, Colour ground = grass_shades[0]) {
    TileSketch tile(state_.ruleset(), type, rotation, width_, ground);
    for (int index = 0; index < std::ssize(type.segments); ++index) {
      tile.mark(index, legend_.use(type.segments[index].kind), centre_paint);
      if (type.segments[index].loose_ends > 0) explain_sign("○", Text("terminal.legend.loose_end"));
    }
    if (type.overlaid) explain_sign("━", Text("terminal.legend.overlay"));
    return tile;
  }

  // After the pieces, which need the best places.
  void add_icons(TileSketch& tile, const TileType& type, Rotation rotation) {
    const auto add = [&](int segment, Icon icon) {
      std::string text = legend_.use(icon);
      if (state_.ruleset().icons()[icon].turns) {
        text += characters_of("↑→↓←")[index_of(rotation)];
        explain_sign("↑", Text("terminal.legend.top"));
      }
      tile.mark(segment, text, icon_paint);
    };
    for (int index = 0; index < std::ssize(type.segments); ++index)
      for (const Icon icon : type.segments[index].icons.list()) add(index, icon);
    for (const Icon icon : type.icons.list()) add(TileSketch::whole_tile, icon);
  }

  Lines loose(const TileType& type, Rotation rotation) {
    TileSketch picture = sketch(type, rotation);
    add_icons(picture, type, rotation);
    return lines_of(picture);
  }

  Lines laid(Tile tile) {
    const Position at = tile.position();
    const bool newest = tile == state_.last_tile() && !state_.over();
    TileSketch picture = sketch(tile.type(), tile.rotation(),
                                newest ? newest_grass : grass_shades.at((at.x + at.y) & 1));
    int shown = 0;
    for (const Piece piece : tile.pieces()) {
      const std::string text = formatted("{}{}", piece.owner + 1, legend_.use(piece.kind));
      if (++shown <= most_pieces_in_a_sketch)
        picture.mark(index_of_segment(piece.segment), text, player_paints.at(piece.owner));
    }
    if (shown > most_pieces_in_a_sketch) {
      picture.mark(TileSketch::whole_tile, "+", label_paint);
      explain_sign("+", Text("terminal.legend.more_pieces"));
    }
    for (const Segment segment : tile.segments())
      if (segment.kind() != segment.type().kind)
        picture.mark(segment.index_in_tile(), legend_.use(segment.kind()), centre_paint);
    for (const FigureKind kind : state_.ruleset().figures().ids())
      if (const Figure figure = state_.figure(kind); figure.is_at(at))
        picture.mark(index_of_segment(figure.segment), legend_.use(kind), figure_paint);
    for (const Marker& pile : state_.markers())
      if (pile.on.tile == tile.number())
        picture.mark(index_of_segment(pile.on.segment), legend_.use(pile.kind),
                     pile.owner == nobody ? marker_paint : player_paints.at(pile.owner));
    add_icons(picture, tile.type(), tile.rotation());
    return lines_of(picture);
  }

  Lines empty(Position at, const std::string& label) {
    std::string figures;
    for (const FigureKind kind : state_.ruleset().figures().ids())
      if (state_.figure(kind).is_at(at)) figures += legend_.use(kind);
    const std::string fitting =
        std::ssize(label) <= width_ ? label : label.substr(0, label.find_first_of("-,")) + '+';
    return {centred(figures, width_), centred(fitting, width_), centred("", width_)};
  }

  Lines lines_of(const TileSketch& tile) const {
    Lines lines;
    for (int row = 0; row < TileSketch::height; ++row) {
      std::string& line = lines.at(row);
      for (int column = 0; column < width_; ++column) {
        const TileSketch::Cell& cell = tile.at(row, column);
        if (screen_.colour && (column == 0 || cell.paint != tile.at(row, column - 1).paint))
          line += escape_for(cell.paint);
        line += screen_.colour && cell.glyph == TileSketch::field_glyph ? " " : cell.glyph;
      }
      if (screen_.colour) line += plain_again;
    }
    return lines;
  }

  // It explains the tiles in hand and on offer too, which are drawn after it.
  std::string legend() {
    const Ruleset& rules = state_.ruleset();
    if (state_.tile_in_hand() != TileId::none) loose(rules.tiles()[state_.tile_in_hand()], {});
    for (const Marker& pile : state_.markers())
      if (rules.markers()[pile.kind].label == ChoiceShape::tile)
        loose(rules.tiles()[static_cast<TileId>(pile.label)], {});

    std::vector<std::string> entries;
    for (const FeatureKind kind : rules.features().ids()) {
      const Shape shape = rules.features()[kind].shape;
      if (shape == Shape::line || shape == Shape::area ||
          (shape == Shape::field && !screen_.colour))
        entries.push_back(formatted("{} {}", TileSketch::glyph_of(rules, kind),
                                    screen_.say(rules, text_of(rules, kind))));
    }
    entries.insert(entries.end(), signs_.begin(), signs_.end());
    entries.push_back("1 " +
                      screen_.say(rules, Text("terminal.legend.piece").with("player", Seat{0})));
    for (const auto& [letter, thing] : legend_.entries())
      entries.push_back(formatted("{} {}", letter, screen_.say(rules, thing)));
    return in_lines(entries, screen_.line_width());
  }

 private:
  void explain_sign(std::string_view sign, const Text& meaning) {
    signs_.insert(formatted("{} {}", sign, screen_.say(state_.ruleset(), meaning)));
  }

  int index_of_segment(SegmentId segment) const {
    return segment == SegmentId::none ? TileSketch::whole_tile
                                      : state_.segment(segment).index_in_tile();
  }

  const State& state_;
  const Screen& screen_;
  Legend legend_;
  std::set<std::string> signs_;  // the entries for rare glyphs that have been drawn
  int width_;
};

// `beside` stands before the middle line.
std::string side_by_side(const std::vector<Lines>& pictures, std::string_view gap,
                         const std::string& beside = "") {
  std::string text;
  for (int row = 0; row < TileSketch::height; ++row) {
    std::string line = centred(row == 1 ? beside : "", margin);
    for (const Lines& picture : pictures) line += formatted("{}{}", picture.at(row), gap);
    text += ended(line);
  }
  return text;
}

}  // namespace

std::string board_text(const State& state, const Screen& screen,
                       const std::vector<CellLabel>& labels) {
  std::map<std::pair<int, int>, std::string> cells;  // by x and y, each with its label
  for (const Tile tile : state.tiles()) cells[{tile.position().x, tile.position().y}];
  for (const FigureKind kind : state.ruleset().figures().ids())
    if (const Figure figure = state.figure(kind); figure.on_board != 0)
      cells[{figure.at.x, figure.at.y}];
  for (const CellLabel& label : labels) cells[{label.at.x, label.at.y}] = label.text;
  const int westmost = cells.begin()->first.first;
  const int eastmost = cells.rbegin()->first.first;

  // Without colour, only gaps can show where tiles end.
  const std::string gap = screen.colour ? "" : " ";
  const int columns = eastmost - westmost + 1;
  const auto columns_that_fit = [&](int tile_width) {
    const int step = tile_width + static_cast<int>(gap.size());
    return screen.width == 0 ? most_columns : std::max(1, (screen.width - margin) / step);
  };
  const int tile_width = screen.width == 0 || columns_that_fit(wide) >= columns ? wide : narrow;
  Painter painter(state, screen, tile_width);
  const auto picture_at = [&](Position at) {
    if (const auto tile = state.tile_at(at)) return painter.laid(*tile);
    const auto label = cells.find({at.x, at.y});
    return painter.empty(at, label == cells.end() ? "" : label->second);
  };

  // A board that is wider than the screen comes in strips, from west to east.
  std::string text;
  for (int west = westmost; west <= eastmost; west += columns_that_fit(tile_width)) {
    const int east = std::min(eastmost, west + columns_that_fit(tile_width) - 1);
    std::string heading = centred("y\\x", margin);
    for (int x = west; x <= east; ++x) heading += centred(formatted("{}", x), tile_width) + gap;
    text += ended(heading);
    std::set<int> rows;
    for (auto cell = cells.lower_bound({west, -limits::tiles});
         cell != cells.end() && cell->first.first <= east; ++cell)
      rows.insert(cell->first.second);
    for (const int y : rows) {
      std::vector<Lines> row;
      for (int x = west; x <= east; ++x) row.push_back(picture_at({x, y}));
      text += side_by_side(row, gap, formatted("{}", y)) + (screen.colour ? "" : "\n");
    }
    if (screen.colour) text += '\n';
  }
  return text + painter.legend() + notes_text(state, screen);
}

std::string tiles_text(const State& state, const Screen& screen,
                       const std::vector<TileOnShow>& tiles) {
  Painter painter(state, screen, wide);
  int width = wide;
  for (const TileOnShow& tile : tiles)
    width = std::max(width, static_cast<int>(characters_of(printable(tile.heading)).size()));
  const std::string gap(3 + width - wide, ' ');
  const auto in_a_row =
      static_cast<std::size_t>(std::max(1, (screen.line_width() - margin) / (width + 3)));
  std::string text;
  for (std::size_t first = 0; first < tiles.size(); first += in_a_row) {
    std::string heading(margin, ' ');
    std::vector<Lines> pictures;
    for (const TileOnShow& tile :
         std::span(tiles).subspan(first, std::min(in_a_row, tiles.size() - first))) {
      pictures.push_back(painter.loose(state.ruleset().tiles()[tile.tile], tile.rotation));
      const std::string title = centred(printable(tile.heading), wide);
      heading += title + std::string(width + 3 - characters_of(title).size(), ' ');
    }
    text += ended(heading) + side_by_side(pictures, gap);
  }
  return text;
}

std::string rotations_text(const State& state, const Screen& screen) {
  std::vector<TileOnShow> tiles;
  for (const Rotation rotation : all_rotations)
    if (state.ruleset().tiles()[state.tile_in_hand()].sides(rotation).distinct)
      tiles.push_back({state.tile_in_hand(), formatted("{}", degrees(rotation)), rotation});
  return tiles_text(state, screen, tiles);
}

std::string spots_text(const State& state, const Screen& screen,
                       const std::map<SegmentId, std::string>& labels) {
  Painter painter(state, screen, wide);
  const Tile tile = state.last_tile();
  TileSketch picture = painter.sketch(tile.type(), tile.rotation());
  for (const Segment segment : tile.segments())
    if (const auto label = labels.find(segment); label != labels.end())
      picture.mark(segment.index_in_tile(), label->second, label_paint);
  painter.add_icons(picture, tile.type(), tile.rotation());
  return side_by_side({painter.lines_of(picture)}, "");
}

std::string in_player_colour(Player player, std::string_view text, const Screen& screen) {
  return painted(text, player_paints.at(player), screen);
}

}  // namespace carcassonne::cli
