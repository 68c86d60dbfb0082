// Examining a tile set. A game leaves out some tiles and stops at the first fault, so the tiles are
// put into rulesets of their own, with none of their conditions.
#include <carcassonne/tile_sheet.hpp>

#include <carcassonne/play/notation.hpp>

#include <algorithm>
#include <set>

#include "pictures/art.hpp"
#include "pictures/layout.hpp"
#include "queries/tile_warnings.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

bool set_declares(const TileSet& set, std::string_view name) {
  return std::ranges::any_of(set.icons,
                             [name](const auto& icon) { return same_name(icon.first, name); }) ||
         std::ranges::any_of(set.features,
                             [name](const auto& feature) { return same_name(feature.name, name); });
}

std::set<std::string> names_used_by(const TileSet& set) {
  std::set<std::string> names;
  for (const auto& icon : set.icons) names.insert(icon.second);
  for (const TileSet::Tile& tile : set.tiles) {
    names.insert(tile.icons.begin(), tile.icons.end());
    for (const TileSet::Segment& segment : tile.segments) {
      names.insert(segment.feature);
      names.insert(segment.icons.begin(), segment.icons.end());
    }
  }
  return names;
}

// The expansions that declare the names which a set uses.
struct Lenders {
  std::vector<std::string> needed;
  std::vector<std::string> all;  // with those from which it only borrows
};

Lenders lenders_of(const TileSet& set, const Catalog& catalog) {
  std::vector<std::shared_ptr<const TileSet>> known;
  for (const Expansion& expansion : catalog.expansions())
    if (expansion.parse_tiles != nullptr) known.push_back(expansion.parse_tiles());
  // The expansion that the set replaces comes first, since it is in play anyway.
  const auto is_replaced = [&set](const auto& other) {
    return same_set_name(other->name, set.name);
  };
  std::set<std::string> needed;
  if (const auto replaced = std::ranges::find_if(known, is_replaced); replaced != known.end()) {
    needed.insert((*replaced)->name);
    std::iter_swap(known.begin(), replaced);
  }
  std::set<std::string> all = needed;
  const auto base = Ruleset::make({}, catalog);
  for (const std::string& name : names_used_by(set)) {
    if (set_declares(set, name) || base->features().find(name) != FeatureKind::none ||
        base->icons().find(name) != Icon::none)
      continue;
    const auto lender =
        std::ranges::find_if(known, [&](const auto& other) { return set_declares(*other, name); });
    if (lender == known.end()) continue;
    all.insert((*lender)->name);
    if (std::ranges::none_of(set.borrows, [&](const auto& lent) { return same_name(lent, name); }))
      needed.insert((*lender)->name);
  }
  return {{needed.begin(), needed.end()}, {all.begin(), all.end()}};
}

// A game that has the set's names and art, and none of its tiles.
Config config_without_tiles(const TileSet& set, const std::vector<std::string>& lenders) {
  TileSet names{.name = set.name,
                .icons = set.icons,
                .features = set.features,
                .borrows = set.borrows,
                .origin = set.origin,
                .art = set.art};
  if (same_set_name(set.name, base_name)) {
    names.tiles = base_tiles().tiles;
    names.start = base_tiles().start;
  }
  Config config{.expansions = lenders, .tile_sets = {std::move(names)}};
  for (const std::string& lender : lenders) {
    config.options.emplace(lender + ".rules", "false");
    if (!same_set_name(lender, set.name)) config.options.emplace(lender + ".tiles", "false");
  }
  return config;
}

// Ids may repeat within a set, where options choose between the tiles.
std::string id_on_sheet(std::size_t index) { return formatted("sheet/{}", index); }

std::shared_ptr<const Ruleset> ruleset_showing(const TileSet& set,
                                               const std::vector<std::size_t>& indexes,
                                               Config config, const Catalog& catalog) {
  for (const std::size_t index : indexes) {
    const TileSet::Tile& tile = set.tiles[index];
    config.tile_sets.front().tiles.push_back({.id = id_on_sheet(index),
                                              .copies = 0,
                                              .segments = tile.segments,
                                              .icons = tile.icons,
                                              .parted_edges = tile.parted_edges});
  }
  return Ruleset::make(config, catalog);
}

void warn_of_crowding(const Ruleset& ruleset, const TileGeometry& geometry,
                      TileSheet::Entry& entry) {
  const auto [first, second, distance] = pictures::closest_anchors(geometry);
  if (distance >= anchor_spacing) return;
  entry.warnings.push_back(
      formatted("the tile is so crowded that markers on {} and {} will overlap",
                spot_name(ruleset, entry.type->segments[first], Rotation::r0),
                spot_name(ruleset, entry.type->segments[second], Rotation::r0)));
}

}  // namespace

TileSet tiles_named(std::string_view name, const Catalog& catalog) {
  if (same_name(name, base_name)) return base_tiles();
  const Expansion& expansion = catalog.at(name);
  if (expansion.parse_tiles == nullptr)
    throw InputError(formatted("{} has no tiles", in_quotes(name)));
  return *expansion.parse_tiles();
}

TileSheet::TileSheet(TileSet set, const Catalog& catalog)
    : set_(std::move(set)), entries_(set_.tiles.size()) {
  const Lenders lenders = lenders_of(set_, catalog);
  needs_ = lenders.needed;
  const Config bare = config_without_tiles(set_, lenders.all);
  std::vector<std::size_t> valid(entries_.size());
  for (std::size_t index = 0; index < valid.size(); ++index) valid[index] = index;
  try {
    ruleset_ = ruleset_showing(set_, valid, bare, catalog);
  } catch (const Error&) {
    // Each tile is tried alone. A fault that is in none of them is thrown again at the end.
    std::erase_if(valid, [&](std::size_t index) {
      try {
        ruleset_showing(set_, {index}, bare, catalog);
        return false;
      } catch (const Error& error) {
        entries_[index].fault = error.cause();
        return true;
      }
    });
    ruleset_ = ruleset_showing(set_, valid, bare, catalog);
  }

  const std::vector<int> line_widths = pictures::Art(*ruleset_).line_widths();
  for (const std::size_t index : valid) {
    Entry& entry = entries_[index];
    const TileId tile = ruleset_->tiles().find(id_on_sheet(index));
    if (tile == TileId::none) {
      entry.fault = "a feature at its edge is borrowed, and no expansion declares it";
      continue;
    }
    entry.type = ruleset_->tiles()[tile];
    entry.type->name = set_.tiles[index].id;
    entry.warnings = tile_warnings(*ruleset_, *entry.type);
    warn_of_crowding(*ruleset_, pictures::lay_out(*ruleset_, *entry.type, line_widths), entry);
  }

  try {
    Ruleset::make({.expansions = needs_, .tile_sets = {set_}}, catalog);
  } catch (const Error& error) {
    fault_ = error.what();
  }
}

}  // namespace carcassonne
