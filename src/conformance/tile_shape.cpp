#include "conformance/tile_shape.hpp"

#include <algorithm>

#include "core/tile_resolver.hpp"
#include "record/facts.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// An edge stands for both halves of a field, and a half-edge for the edge of anything else.
Ports ports_named(const std::vector<std::string>& edges, bool of_field) {
  unsigned ports = 0;
  for (const std::string& edge : edges) {
    const int port = port_named(edge);
    const int first = port / 3 * 3;
    if (of_field)
      ports |= port == first + 1 ? 0b101U << first : 1U << port;
    else
      ports |= 0b010U << first;
  }
  return static_cast<Ports>(ports);
}

std::vector<std::string> sorted_icons(std::vector<std::string> icons) {
  for (std::string& icon : icons) icon = lower_case(icon);
  std::ranges::sort(icons);
  return icons;
}

}  // namespace

bool SegmentShape::agrees_with(const SegmentShape& other) const {
  return ports == other.ports && feature == other.feature && shared_ports == other.shared_ports &&
         loose_ends == other.loose_ends && icons == other.icons &&
         (!borders || !other.borders || borders == other.borders);
}

std::string SegmentShape::text() const {
  const auto named = [](Ports some) { return join(names_of_ports(some), " "); };
  std::string words = feature;
  if (ports != 0) words += " " + named(ports);
  if (!icons.empty()) words += " with " + join(icons, " and ");
  if (shared_ports != 0) words += " sharing " + named(shared_ports);
  if (loose_ends != 0) words += formatted(" with loose ends ({})", loose_ends);
  if (borders.value_or(0) != 0) words += " bordering " + named(*borders);
  return words;
}

TileShape::TileShape(const TileSet::Tile& tile) : icons(sorted_icons(tile.icons)) {
  for (const TileSet::Segment& segment : tile.segments)
    segments.push_back({.feature = lower_case(segment.feature),
                        .ports = ports_named(segment.edges, same_name(segment.feature, "field")),
                        .shared_ports = ports_named(segment.shared_edges, false),
                        .loose_ends = segment.loose_ends,
                        .icons = sorted_icons(segment.icons)});
  for (std::size_t index = 0; index < segments.size(); ++index) {
    const TileSet::Segment& segment = tile.segments[index];
    if (segment.borders.empty() && !segment.borders_nothing) continue;
    Ports borders = ports_named(segment.borders, false);
    for (const SegmentShape& area : segments)
      if ((area.ports & borders) != 0) borders |= area.ports;
    segments[index].borders = borders;
  }
}

TileShape TileShape::turned(Rotation by) const {
  TileShape shape = *this;
  for (SegmentShape& segment : shape.segments) {
    segment.ports = rotated(segment.ports, by);
    segment.shared_ports = rotated(segment.shared_ports, by);
    if (segment.borders) segment.borders = rotated(*segment.borders, by);
  }
  return shape;
}

std::array<std::string_view, 4> TileShape::sides() const {
  std::array<std::string_view, 4> edges;
  for (const SegmentShape& segment : segments)
    for (const Side side : all_sides)
      if ((segment.ports >> edge_port(side) & 1) != 0) edges.at(index_of(side)) = segment.feature;
  return edges;
}

std::string TileShape::text() const {
  std::vector<std::string> parts(segments.size());
  std::ranges::transform(segments, parts.begin(), &SegmentShape::text);
  parts.insert(parts.end(), icons.begin(), icons.end());
  return join(parts, "; ");
}

}  // namespace carcassonne
