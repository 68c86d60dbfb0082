// The fields that a tile's other segments leave, for editors.
#include <carcassonne/tile_sheet.hpp>

#include <algorithm>
#include <bit>

#include "core/lookup.hpp"
#include "core/tile_resolver.hpp"

namespace carcassonne {
namespace {

constexpr unsigned middle_ports = 0b010'010'010'010;

unsigned ports_named(const std::vector<std::string>& edges) {
  unsigned ports = 0;
  for (const std::string& edge : edges) ports |= 1U << port_named(edge);
  return ports;
}

unsigned with_halves(unsigned ports) {
  return ports | (ports & middle_ports) << 1 | (ports & middle_ports) >> 1;
}

// Whether a barrier that joins these ports lies between two others, the lower of them first.
bool lies_between(unsigned barrier, int low, int high) {
  const unsigned arc = (1U << high) - (1U << low);
  return (barrier & arc) != 0 && (barrier & ~arc) != 0;
}

struct Partition {
  std::vector<unsigned> barriers;  // the edges that each joins
  unsigned filled = middle_ports;  // the ports that no field takes
};

Partition partition_by(const TileSet::Tile& tile, const Ruleset& ruleset) {
  Partition partition;
  unsigned stubs = 0;
  unsigned largest_area = 0;
  bool has_building = false;
  for (const TileSet::Segment& segment : tile.segments) {
    const Shape shape =
        ruleset.features()[look_up(ruleset.features(), "feature", segment.feature)].shape;
    const unsigned ports = ports_named(segment.edges);
    has_building = has_building || shape == Shape::centre;
    if (shape != Shape::line && shape != Shape::area) continue;
    partition.barriers.push_back(ports);
    if (shape == Shape::line && std::has_single_bit(ports) && segment.loose_ends == 0)
      stubs |= ports;
    if (shape != Shape::area) continue;
    partition.filled |= with_halves(ports);
    if (std::popcount(ports) > std::popcount(largest_area)) largest_area = ports;
  }
  partition.barriers.push_back(std::has_single_bit(stubs) && !has_building ? stubs | largest_area
                                                                           : stubs);
  return partition;
}

}  // namespace

TileSet::Tile with_fields(TileSet::Tile tile, const Ruleset& ruleset) {
  const std::string& field = ruleset.features()[FeatureKind::field].name;
  const Partition partition = partition_by(tile, ruleset);
  std::vector<TileSet::Segment> fields;
  for (int port = 0; port < std::ssize(port_names); ++port) {
    if ((partition.filled >> port & 1) != 0) continue;
    auto joined = std::ranges::find_if(fields, [&](const TileSet::Segment& other) {
      return std::ranges::none_of(partition.barriers, [&](unsigned barrier) {
        return lies_between(barrier, find_port(other.edges.front()), port);
      });
    });
    if (joined == fields.end()) joined = fields.insert(joined, {field});
    joined->edges.emplace_back(port_names.at(port));
  }

  const auto is_old = [&field](const TileSet::Segment& segment) {
    return same_name(segment.feature, field) && !segment.edges.empty();
  };
  for (const TileSet::Segment& old : tile.segments) {
    if (!is_old(old) || fields.empty()) continue;
    auto heir = std::ranges::find_if(fields, [&old](const TileSet::Segment& other) {
      return (ports_named(other.edges) & with_halves(ports_named(old.edges))) != 0;
    });
    if (heir == fields.end()) heir = fields.begin();
    heir->icons.insert(heir->icons.end(), old.icons.begin(), old.icons.end());
  }
  std::erase_if(tile.segments, is_old);
  tile.segments.insert(tile.segments.end(), fields.begin(), fields.end());
  tile.parted_edges.clear();
  return tile;
}

}  // namespace carcassonne
