#include "pictures/painter.hpp"

#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include "pictures/layout.hpp"
#include "pictures/plane.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"

namespace carcassonne::pictures {
namespace {

// Symbols are drawn within this distance of their origin.
constexpr double symbol_radius = 10;
constexpr double centre_scale = 2.1;
constexpr double piece_scale = 1.4;

std::string path_data(const std::vector<Path>& paths) {
  std::string data;
  for (const Path& path : paths)
    for (const Point& point : path)
      data += formatted("{}{}", &point == path.data() ? 'M' : ' ', coordinates(point));
  return data;
}

std::string stroke(const std::vector<Path>& paths, std::string_view colour, double width,
                   std::string_view attributes = {}) {
  if (paths.empty()) return {};
  return formatted("<path d='{}' fill='none' stroke='{}' stroke-width='{}' {}/>", path_data(paths),
                   colour, number(width), attributes);
}

// A building of any shape stands in a round yard, which shows where a click means the building.
std::string ground_of(const Look& look, const SegmentGeometry& segment) {
  if (segment.radius > 0)
    return formatted("<circle cx='{}' cy='{}' r='{}' fill='#fffaf0' fill-opacity='.4'/>",
                     number(segment.anchor.x), number(segment.anchor.y), number(segment.radius));
  if (segment.outline.empty()) return {};
  return formatted("<path d='{}Z' fill='{}'/>", path_data({segment.outline}), look.colour);
}

std::string walls_of(const Look& look, const SegmentGeometry& segment) {
  return stroke(segment.walls, look.outline, wall_width) +
         stroke(segment.walls, look.colour, 1.6, "stroke-dasharray='3.5 3'");
}

std::string line_of(const Look& look, const SegmentGeometry& segment) {
  return stroke(segment.paths, look.outline, segment.width) +
         stroke(segment.paths, look.colour, look.width);
}

// Says which segment the markup shows, to style sheets and to tests.
std::string tagged(int segment, std::string_view markup) {
  return markup.empty() ? "" : formatted("<g data-segment='{}'>{}</g>", segment, markup);
}

// A shadow and railings lift the line off the tile.
std::string overlay_of(const Look& look, const SegmentGeometry& segment, int index) {
  return stroke(segment.paths, "#000", look.width + 12, "stroke-opacity='.22'") +
         stroke(segment.paths, "#5b3d22", look.width + 8,
                "stroke-dasharray='3 7' stroke-dashoffset='6.5'") +
         tagged(index, stroke(segment.paths, "#5b3d22", segment.width) +
                           stroke(segment.paths, look.colour, look.width));
}

// White text on a dark pill, which shrinks to stay within the square of a piece.
std::string pill(std::string_view text, Point at) {
  constexpr double letter_width = 0.62;
  const auto letters = static_cast<double>(text.size());
  const double room = piece_size - 2 * std::abs(at.x) - 6;
  const double size = std::min(12.0, room / (letters * letter_width));
  const Point half{std::max(letters * letter_width * size / 2 + 2.5, size * 0.6), size * 0.6};
  return formatted(
      "<rect x='{}' y='{}' width='{}' height='{}' rx='{}' fill='#2b2530' stroke='#fff'/>{}",
      number(at.x - half.x), number(at.y - half.y), number(2 * half.x), number(2 * half.y),
      number(half.y), label(text, at, size, "text-anchor='middle' fill='#fff'"));
}

std::string count_badge(int count) {
  return count == 1 ? "" : pill(formatted("{}", count), {count < 10 ? 13.0 : 10.0, -13});
}

}  // namespace

std::string moved(std::string_view markup, Point to, double scale) {
  // A tenth is too coarse a step for a scale.
  const std::string scaling = scale == 1 ? "" : formatted("scale({}e-2)", std::lround(scale * 100));
  return formatted("<g transform='translate({}){}'>{}</g>", coordinates(to), scaling, markup);
}

const std::string& Painter::tile(const TileType& type, Rotation rotation) {
  const auto [entry, added] = faces_.try_emplace({&type, rotation});
  if (added) entry->second = face(type, rotation);
  return entry->second;
}

std::string Painter::tile_at(const TileType& type, Rotation rotation, Point corner, double scale) {
  return sheet_.use(tile(type, rotation), corner, scale);
}

std::string Painter::face(const TileType& type, Rotation rotation) {
  const auto [unrotated, added] = geometries_.try_emplace(&type);
  if (added) unrotated->second = lay_out(ruleset_, type, art_.line_widths());
  const TileGeometry geometry = rotated(unrotated->second, rotation);

  const std::string* field_colour = &art_[FeatureKind::field].colour;
  const std::string* field_scenery = &art_[FeatureKind::field].scenery;
  for (const Icon icon : type.all_icons.list()) {
    if (!art_[icon].colour.empty()) field_colour = &art_[icon].colour;
    if (!art_[icon].scenery.empty()) field_scenery = &art_[icon].scenery;
  }

  std::string printed;
  std::string overlay;
  for (const int index : geometry.painting_order) {
    const FeatureKind kind = type.segments[index].kind;
    const SegmentGeometry& segment = geometry.segments[index];
    const Look& look = art_[kind];
    if (type.overlaid && index + 1 == std::ssize(type.segments)) {
      overlay = overlay_of(look, segment, index);
      continue;
    }
    printed +=
        tagged(index, ground_of(look, segment) + walls_of(look, segment) + line_of(look, segment));
    printed += stroke(segment.tunnels, look.outline, look.width / 2.0, "stroke-dasharray='4 3'");
    for (const Point place : segment.spare)
      printed += sheet_.use(kind == FeatureKind::field ? *field_scenery : look.scenery, place);
  }

  const std::string square =
      formatted("width='{}' height='{}'", number(tile_size), number(tile_size));
  // The inner <svg> clips what would reach over the rim.
  const std::string markup = formatted("<svg {}><title>{}</title><rect {} fill='{}'/>{}", square,
                                       xml_text(type.name), square, *field_colour, printed);
  return formatted(
      "{}{}{}<rect {} fill='none' stroke='#2c2416' stroke-opacity='.3' stroke-width='1.2'/></svg>",
      markup, symbols(type, geometry, rotation), overlay, square);
}

std::string Painter::symbols(const TileType& type, const TileGeometry& geometry,
                             Rotation rotation) {
  std::string markup;
  std::vector<IconPlace> icons = geometry.icons;
  // Moves the first such icon of a list to where a building or a line's end would be.
  const auto replace = [this](std::span<IconPlace> among, Point at, double radius) {
    const auto icon = std::ranges::find_if(
        among, [this](const IconPlace& place) { return art_[place.icon].replaces; });
    if (icon != among.end()) *icon = {icon->icon, at, radius};
    return icon != among.end();
  };
  for (std::size_t index = 0; index < type.segments.size(); ++index) {
    const SegmentGeometry& segment = geometry.segments[index];
    const Look& look = art_[type.segments[index].kind];
    icons.insert(icons.end(), segment.icons.begin(), segment.icons.end());
    for (const Point gate : segment.gates) markup += sheet_.use(look.gate, gate);
    if (segment.end && !replace(std::span(icons).first(geometry.icons.size()), *segment.end,
                                centre_scale * symbol_radius))
      markup += sheet_.use(look.end, *segment.end);
    if (segment.loose_end && segment.icons.empty())
      markup += sheet_.use(formatted("<circle r='5' fill='{}' stroke='{}' stroke-width='2'/>",
                                     look.colour, look.outline),
                           *segment.loose_end);
    if (segment.radius > 0 &&
        !replace(std::span(icons).last(segment.icons.size()), segment.anchor, segment.radius))
      markup += tagged(static_cast<int>(index),
                       sheet_.use(look.symbol, segment.anchor, segment.radius / symbol_radius));
  }
  for (const IconPlace& place : icons) {
    std::string symbol = art_[place.icon].symbol;
    if (ruleset_.icons()[place.icon].turns)
      symbol = formatted("<g transform='rotate({})'>{}</g>", degrees(rotation), symbol);
    markup += sheet_.use(symbol, place.centre, place.radius / symbol_radius);
  }
  return markup;
}

// The pale rim keeps any colour clear of any ground.
std::string Painter::standing(const std::string& symbol, std::string_view colour) {
  return sheet_.use(symbol, {}, piece_scale, "fill='#fff' stroke='#fff' stroke-width='3.6'") +
         sheet_.use(symbol, {}, piece_scale, formatted("fill='{}' stroke='#1c1a1e'", colour));
}

std::string Painter::piece(PieceKind piece, Player owner, bool lying, int count) {
  const std::string markup = standing(art_[piece].symbol, player_colours.at(owner).hex);
  return (lying ? formatted("<g transform='rotate(-75)'>{}</g>", markup) : markup) +
         count_badge(count);
}

std::string Painter::figure(FigureKind figure) {
  return standing(art_[figure].symbol, art_[figure].colour.empty() ? "#fff" : art_[figure].colour);
}

std::string Painter::token(TokenKind token) {
  return sheet_.use(art_[token].symbol, {}, piece_scale);
}

std::string Painter::building(FeatureKind feature) {
  return sheet_.use(art_[feature].symbol, {}, centre_scale);
}

// The disc sets a marker off from what is printed, and its rim has the owner's colour.
std::string Painter::marker(const Marker& pile) {
  std::string markup = "<circle r='14' fill='#fffaf0' stroke='#3d3430'/>";
  if (pile.owner != nobody)
    markup =
        formatted("<circle r='15.5' fill='{}' stroke='#1c1a1e'/><circle r='11.5' fill='#fffaf0'/>",
                  player_colours.at(pile.owner).hex);
  return markup + labelled_marker(pile) + count_badge(pile.count);
}

std::string Painter::labelled_marker(const Marker& pile) {
  const Look& look = art_[pile.kind];
  const ChoiceShape shape = ruleset_.markers()[pile.kind].label;
  if (shape == ChoiceShape::tile)
    return tile_at(ruleset_.tiles()[static_cast<TileId>(pile.label)], Rotation::r0, {-10, -10},
                   0.2);
  if (shape == ChoiceShape::player_piece) {
    const PlayerPiece shown = PlayerPiece::from(pile.label);
    return moved(piece(shown.kind, shown.player), {}, 0.75) +
           sheet_.use(look.symbol, {10, 11}, 0.8);
  }
  const std::string text = label_of(ruleset_, pile);
  const auto own = look.words.find(text);
  if (own == look.words.end() && look.symbol.empty())
    return label(text, {}, std::min(17.0, 34.0 / std::max(1.0, static_cast<double>(text.size()))),
                 "text-anchor='middle' font-weight='bold' fill='#3d3430'");
  std::string_view colour = "#3d3430";
  if (!look.colour.empty()) colour = look.colour;
  if (pile.owner != nobody) colour = player_colours.at(pile.owner).hex;
  const std::string symbol =
      sheet_.use(own == look.words.end() ? look.symbol : own->second, {},
                 pile.owner == nobody ? 1.2 : 1.1, formatted("fill='{}'", colour));
  return text.empty() || own != look.words.end() ? symbol : symbol + pill(text, {0, 15});
}

std::string Painter::sprite(const Sprite& sprite) {
  std::string markup;
  if (const auto* const shown = std::get_if<Piece>(&sprite.what))
    markup = piece(shown->kind, shown->owner, sprite.lying, sprite.count);
  else if (const auto* const kind = std::get_if<FigureKind>(&sprite.what))
    markup = figure(*kind);
  else if (const auto* const pile = std::get_if<Marker>(&sprite.what))
    markup = marker(*pile);
  else
    markup = building(std::get<FeatureKind>(sprite.what));
  return moved(markup, sprite.at, sprite.scale);
}

// A short link is a way of its own. A long one is only hinted at, so as not to hide other tiles.
std::string Painter::link(const LinkLine& line) const {
  const Look& look = art_[line.kind];
  const std::vector<Path> path{{line.from, line.to}};
  const bool near = distance(line.from, line.to) < 0.8 * tile_size;
  const std::string_view style =
      near ? "stroke-linecap='round'" : "stroke-linecap='round' stroke-dasharray='.1 12'";
  return stroke(path, "#3d3430", near ? 8 : 4.5, style) +
         stroke(path, look.colour, near ? 5 : 2.5, style);
}

}  // namespace carcassonne::pictures
