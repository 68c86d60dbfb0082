#pragma once

#include <carcassonne/model/ruleset.hpp>

#include <optional>

namespace carcassonne {

// Checks that a tile's segments cover its rim exactly once, and works out its rotations. The
// ruleset has its features and icons by now.
TileType resolve_tile(const TileSet::Tile& tile, const Ruleset& ruleset);

// The index in port_names, or -1.
int find_port(std::string_view name);
// The same, but this throws an InputError for an unknown name.
int port_named(std::string_view name);

constexpr bool meets_edges(Shape shape) { return shape != Shape::centre && shape != Shape::site; }

// The kinds of feature that meet an edge are numbered without gaps, to keep the grid small.
int edge_number(const Ruleset& ruleset, FeatureKind kind);

// The same tile with a line from one side to the opposite, or nothing if those are not both fields.
std::optional<TileType> with_overlay(const TileType& plain, Side from, FeatureKind line,
                                     const Ruleset& ruleset);

}  // namespace carcassonne
