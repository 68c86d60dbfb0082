#include "core/tile_resolver.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "core/lookup.hpp"

namespace carcassonne {
namespace {

constexpr int uncovered = -1;

bool is_edge(int port) { return port % 3 == 1; }

std::string port_text(int port) {
  return formatted("{}{}", is_edge(port) ? "the edge " : "the half-edge ", port_names.at(port));
}

class Resolver {
 public:
  Resolver(const TileSet::Tile& tile, const Ruleset& ruleset) : tile_(tile), ruleset_(ruleset) {
    owners_.fill(uncovered);
  }

  TileType resolve() && {
    if (tile_.segments.size() > limits::segments_per_tile)
      throw InputError(formatted("more than {} segments", limits::segments_per_tile));
    add_icons(tile_.icons, FeatureKind::none, type_.icons);
    for_each_segment([this](int index) { add_segment(index); });
    for (const SegmentType& segment : type_.segments)
      type_.feature_bits |= 1U << index_of(segment.kind);
    if (std::popcount(type_.centres) > limits::centres_per_tile)
      throw InputError(formatted("more than {} features in the centre", limits::centres_per_tile));
    for (const Side side : all_sides) close_side(edge_port(side));
    for_each_segment([this](int index) { add_shared_edges(index); });
    for_each_segment([this](int index) { add_borders(index); });
    for (const Rotation rotation : all_rotations)
      type_.rotations.at(index_of(rotation)) = sides(rotation);
    return std::move(type_);
  }

 private:
  template <class Work>
  void for_each_segment(Work work) {
    for (int index = 0; index < static_cast<int>(tile_.segments.size()); ++index)
      at_place(formatted("segments[{}]", index), [&] { work(index); });
  }

  const FeatureType& feature_of(int index) const {
    return ruleset_.features()[type_.segments[index].kind];
  }

  void add_icons(const std::vector<std::string>& names, FeatureKind place, Icons& icons) {
    if (names.size() > limits::icons_per_segment)
      throw InputError(formatted("more than {} icons", limits::icons_per_segment));
    for (const std::string& name : names) {
      const Icon icon = look_up(ruleset_.icons(), "icon", name);
      const IconType& type = ruleset_.icons()[icon];
      if (!type.anywhere && type.place != place)
        throw InputError(formatted("the icon {} belongs on {}", in_quotes(name),
                                   type.place == FeatureKind::none
                                       ? "the tile as a whole"
                                       : "a " + ruleset_.features()[type.place].name));
      icons.add(icon);
      type_.all_icons.add(icon);
    }
  }

  void cover(int port, int index) {
    if (owners_.at(port) != uncovered)
      throw InputError(formatted("{} is covered twice", port_text(port)));
    owners_.at(port) = index;
  }

  void add_segment(int index) {
    const TileSet::Segment& written = tile_.segments[index];
    SegmentType& segment = type_.segments.emplace_back();
    segment.kind = look_up(ruleset_.features(), "feature", written.feature);
    add_icons(written.icons, segment.kind, segment.icons);
    const FeatureType& feature = feature_of(index);
    type_.shelters |= feature.shelters;
    type_.irregular |= feature.is_wall || written.loose_ends > 0;
    if (written.loose_ends < 0 || written.loose_ends > (meets_edges(feature.shape) ? 4 : 0))
      throw InputError("a segment has 0 to 4 `loose_ends`, and one in the centre has none");
    segment.ends = segment.loose_ends = static_cast<std::uint8_t>(written.loose_ends);
    for (const std::string& name : written.edges) {
      const int port = port_named(name);
      if (!meets_edges(feature.shape))
        throw InputError(formatted("a {} lies in the centre, and has no edges", feature.name));
      if (feature.shape != Shape::field && !is_edge(port))
        throw InputError(
            formatted("a {} takes the edges N, E, S and W, not {}", feature.name, port_text(port)));
      const bool both_halves = is_edge(port) && feature.shape != Shape::line;
      if (feature.shape != Shape::field || !is_edge(port)) cover(port, index);
      if (both_halves) cover(port - 1, index), cover(port + 1, index);
      segment.ports |=
          feature.shape == Shape::field && both_halves ? 0b101 << (port - 1) : 1 << port;
    }
    if (segment.ports != 0) return;
    if (feature.shape == Shape::line || feature.shape == Shape::area)
      throw InputError(formatted("a {} needs at least one edge", feature.name));
    for (int other = 0; other < index; ++other)
      if (type_.segments[other].kind == segment.kind && type_.segments[other].ports == 0)
        ++segment.enclosed_before;
    if (segment.enclosed_before > (feature.shape == Shape::field ? 8 : 0))
      throw InputError(
          formatted("a second {} without edges, which no spot could name", feature.name));
    if (feature.shape == Shape::centre) type_.centres |= 1 << index;
    if (!meets_edges(feature.shape)) segment.ends = 1;
  }

  // Afterwards all three ports of the side have an owner, and the owners know their ends.
  void close_side(int edge) {
    const int left = owners_.at(edge - 1);
    const int right = owners_.at(edge + 1);
    int& middle = owners_.at(edge);
    if (left == uncovered && middle == uncovered && right == uncovered)
      throw InputError(formatted("no segment covers {}", port_text(edge)));
    if (left == uncovered || right == uncovered)
      throw InputError(
          formatted("no field covers {}", port_text(left == uncovered ? edge - 1 : edge + 1)));
    const bool parted = middle == uncovered && left != right;
    const bool listed = std::ranges::count(tile_.parted_edges, edge, port_named) > 0;
    if (listed && !parted)
      throw InputError(
          formatted("`parted_edges` has {}, but no two fields meet there", port_text(edge)));
    if (parted && !listed)
      throw InputError(
          formatted("two fields meet at {} with nothing to part them", port_text(edge)));
    if (middle == uncovered) middle = left;
    ++type_.segments[middle].ends;
    if (parted) ++type_.segments[right].ends, type_.irregular = true;
    if (left != middle) ++type_.segments[left].ends, ++type_.segments[right].ends;
  }

  void add_shared_edges(int index) {
    SegmentType& segment = type_.segments[index];
    for (const std::string& name : tile_.segments[index].shared_edges) {
      const int port = port_named(name);
      const int owner = owners_.at(port);
      if (!is_edge(port) || feature_of(index).shape != Shape::area || owner == index ||
          type_.segments[owner].kind != segment.kind || (shared_ >> port & 1) != 0)
        throw InputError(formatted(
            "only an area shares an edge, with one other of its kind, and {} is not such an edge",
            port_text(port)));
      shared_ |= 1 << port;
      segment.shared_ports |= 1 << port;
      ++segment.ends;
      type_.irregular = true;
    }
  }

  // A field touches the areas that it meets at a corner of the tile. One that reaches no edge is
  // enclosed by the tile's areas.
  void work_out_borders(int field) {
    const Ports ports = type_.segments[field].ports;
    for (int port = 0; port < 12; ++port) {
      const bool beside =
          ports == 0 || (ports >> (port + 1) % 12 & 1) != 0 || (ports >> (port + 11) % 12 & 1) != 0;
      if (beside && feature_of(owners_.at(port)).shape == Shape::area)
        note_border(field, owners_.at(port));
    }
  }

  void note_border(int field, int area) {
    type_.segments[field].borders |= 1 << area;
    type_.segments[area].borders |= 1 << field;
  }

  void add_borders(int index) {
    const TileSet::Segment& written = tile_.segments[index];
    if (feature_of(index).shape == Shape::field && written.borders.empty() &&
        !written.borders_nothing)
      work_out_borders(index);
    for (const std::string& name : tile_.segments[index].borders) {
      if (feature_of(index).shape != Shape::field) throw InputError("only a field has `borders`");
      const int port = port_named(name);
      const int area = owners_.at(port);
      if (feature_of(area).shape != Shape::area)
        throw InputError(formatted("the field borders a city at {}, but a {} is there",
                                   port_text(port), feature_of(area).name));
      note_border(index, area);
    }
  }

  // All that tells a rotated tile from another, in an order that does not depend on the segments'.
  auto looks(Rotation rotation) const {
    std::vector<std::tuple<FeatureKind, Ports, Ports, Ports, int, std::vector<Icon>>> parts;
    for (const SegmentType& segment : type_.segments) {
      Ports bordered = 0;
      for (const int other : detail::set_bits(segment.borders))
        bordered |= type_.segments[other].ports;
      std::vector<Icon> icons = segment.icons.list();
      std::sort(icons.begin(), icons.end());
      parts.emplace_back(segment.kind, rotated(segment.ports, rotation),
                         rotated(bordered, rotation), rotated(segment.shared_ports, rotation),
                         segment.loose_ends, std::move(icons));
    }
    std::sort(parts.begin(), parts.end());
    return parts;
  }

  TileSides sides(Rotation rotation) const {
    TileSides shown;
    for (const Side side : all_sides) {
      const int to = index_of(rotated(side, rotation));
      for (int third = 0; third < 3; ++third)
        shown.segments.at(to).at(third) =
            static_cast<std::uint8_t>(owners_.at(3 * index_of(side) + third));
      const int middle = owners_.at(edge_port(side));
      shown.edges.at(to) = type_.segments[middle].kind;
      shown.edge_numbers.at(to) =
          static_cast<std::uint8_t>(edge_number(ruleset_, shown.edges.at(to)));
      if (feature_of(middle).is_wall) shown.walls |= 1 << to;
      const auto& ports = shown.segments.at(to);
      const bool parted = ports[0] == ports[1] && ports[1] != ports[2];
      if (feature_of(middle).is_wall || parted || (shared_ >> edge_port(side) & 1) != 0)
        shown.irregular |= 1 << to;
    }
    const bool points_somewhere = std::ranges::any_of(
        type_.icons.list(), [this](Icon icon) { return ruleset_.icons()[icon].turns; });
    for (int smaller = 0; smaller < index_of(rotation) && !points_somewhere; ++smaller)
      if (type_.rotations.at(smaller).edges == shown.edges &&
          looks(static_cast<Rotation>(smaller)) == looks(rotation))
        shown.distinct = false;
    return shown;
  }

  const TileSet::Tile& tile_;
  const Ruleset& ruleset_;
  TileType type_;
  std::array<int, 12> owners_{};  // by port
  Ports shared_ = 0;
};

}  // namespace

int port_named(std::string_view name) {
  const int port = find_port(name);
  if (port < 0)
    throw InputError(unknown_name("edge", name, {port_names.begin(), port_names.end()}));
  return port;
}

int find_port(std::string_view name) {
  for (int port = 0; port < 12; ++port)
    if (same_name(port_names.at(port), name)) return port;
  return -1;
}

int edge_number(const Ruleset& ruleset, FeatureKind kind) {
  const auto first = ruleset.features().begin();
  return static_cast<int>(std::count_if(first, first + index_of(kind), [](const FeatureType& type) {
    return meets_edges(type.shape);
  }));
}

std::optional<TileType> with_overlay(const TileType& plain, Side from, FeatureKind line,
                                     const Ruleset& ruleset) {
  const std::array sides{from, opposite(from)};
  const TileSides& unturned = plain.sides(Rotation::r0);
  if (plain.segments.size() == limits::segments_per_tile ||
      std::ranges::any_of(sides,
                          [&](Side side) { return unturned.edge(side) != FeatureKind::field; }))
    return std::nullopt;
  TileType type = plain;
  type.overlaid = type.irregular = true;
  type.segments.push_back({.kind = line, .ends = 2});
  type.feature_bits |= 1U << index_of(line);
  for (const Side side : sides) {
    type.segments.back().ports |= 1 << edge_port(side);
    ++type.segments[unturned.segments.at(index_of(side))[1]].ends;  // it now lies on both hands
    for (const Rotation rotation : all_rotations) {
      TileSides& shown = type.rotations.at(index_of(rotation));
      const int to = index_of(rotated(side, rotation));
      shown.irregular |= 1U << to;
      shown.edges.at(to) = line;
      shown.edge_numbers.at(to) = static_cast<std::uint8_t>(edge_number(ruleset, line));
      shown.segments.at(to)[1] = static_cast<std::uint8_t>(plain.segments.size());
    }
  }
  return type;
}

TileType resolve_tile(const TileSet::Tile& tile, const Ruleset& ruleset) {
  return Resolver(tile, ruleset).resolve();
}

}  // namespace carcassonne
