#include "core/spots.hpp"

#include <carcassonne/notation.hpp>

#include "core/tile_resolver.hpp"
#include "support/text.hpp"

namespace carcassonne {

std::string spot_name(const Ruleset& ruleset, const SegmentType& segment, Rotation rotation) {
  const FeatureType& feature = ruleset.features()[segment.kind];
  if (feature.shape == Shape::centre) return feature.name;
  const Ports ports = rotated(segment.ports, rotation);
  return concat(feature.name, ':', ports == 0 ? "C" : port_names.at(std::countr_zero(ports)));
}

std::string spot_name(const State& state, SegmentId segment) {
  return spot_name(state.ruleset(), state.segment(segment).type(),
                   state.segment(segment).tile().rotation());
}

std::optional<int> find_segment(const Ruleset& ruleset, const TileType& type, Rotation rotation,
                                std::string_view name) {
  const std::size_t colon = name.find(':');
  const FeatureKind kind = ruleset.features().find(name.substr(0, colon));
  if (kind == FeatureKind::none) return std::nullopt;
  const bool bare = colon == std::string_view::npos;
  if (bare ? ruleset.features()[kind].shape == Shape::centre
           : same_name(name.substr(colon + 1), "C")) {
    for (int index = 0; index < std::ssize(type.segments); ++index)
      if (type.segments[index].kind == kind && type.segments[index].ports == 0) return index;
  } else if (const int port = bare ? -1 : find_port(name.substr(colon + 1)); port >= 0) {
    const int index = type.rim(rotation).segments[port / 3][port % 3];
    if (type.segments[index].kind == kind) return index;
  }
  return std::nullopt;
}

bool can_name_a_spot(const Ruleset& ruleset, std::string_view name) {
  if (const std::size_t colon = name.find(':'); colon != std::string_view::npos)
    return same_name(name.substr(colon + 1), "C") || find_port(name.substr(colon + 1)) >= 0;
  const FeatureKind kind = ruleset.features().find(name);
  return kind == FeatureKind::none || ruleset.features()[kind].shape == Shape::centre;
}

std::optional<Segment> find_spot(const State& state, Tile tile, std::string_view name) {
  const auto index = find_segment(state.ruleset(), tile.type(), tile.rotation(), name);
  for (const Segment segment : tile.segments())
    if (segment.index_in_tile() == index) return segment;
  return std::nullopt;
}

}  // namespace carcassonne
