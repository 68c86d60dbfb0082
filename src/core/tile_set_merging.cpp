// The part of building a Ruleset that merges the tile sets.
#include <algorithm>
#include <set>

#include "core/lookup.hpp"
#include "core/ruleset_builder.hpp"
#include "core/tile_resolver.hpp"

namespace carcassonne::detail {
namespace {

constexpr int most_points = 1000;
constexpr int most_stages = 1000;

// In the order of FeatureKind.
const TileSet& base_declarations() {
  static const TileSet declared{
      .name = std::string(base_name),
      .icons = {{"pennant", "city"}},
      .features = {{"road", Shape::line, true, {{"tile", 1}}, {{"tile", 1}}},
                   {.name = "city",
                    .points = {{"tile", 2}, {"pennant", 2}},
                    .unfinished_points = {{"tile", 1}, {"pennant", 1}},
                    .pays_farms = true},
                   {"field", Shape::field},
                   {"monastery", Shape::centre, true, {{"tile", 1}}, {{"tile", 1}}}}};
  return declared;
}

template <class Work>
void in_tile(const TileSet& set, const TileSet::Tile& tile, Work work) {
  in_set(set, [&] { at_place("tile " + in_quotes(tile.id), work); });
}

// What a set declares beyond an earlier one. Sets may share what they declare alike.
TileSet new_declarations(const TileSet& own, const TileSet& replaced) {
  TileSet added{
      .name = own.name, .icons = own.icons, .features = own.features, .origin = own.origin};
  std::erase_if(added.icons, [&](const auto& icon) {
    return replaced.icons.contains(icon.first) && replaced.icons.at(icon.first) == icon.second;
  });
  std::erase_if(added.features, [&](const auto& feature) {
    return std::ranges::count(replaced.features, feature) > 0;
  });
  return added;
}

// What a key of a feature's `points` names; none is each tile.
Icon priced_icon(const Ruleset& rules, FeatureKind feature, const std::string& name) {
  std::vector<std::string> valid{"tile"};
  if (same_name(name, valid.front())) return Icon::none;
  for (const Icon icon : rules.icons().ids()) {
    const IconType& type = rules.icons()[icon];
    const bool stands_here = type.anywhere || type.place == feature;
    if (same_name(type.name, name)) {
      if (stands_here) return icon;
      throw InputError(
          formatted("points for the icon {}, which cannot stand on it", in_quotes(name)));
    }
    if (stands_here) valid.push_back(type.name);
  }
  throw InputError(unknown_name("icon", name, valid));
}

// A set lists a feature of the base game again to give points for icons of its own there.
bool prices_own_icons(const TileSet& set, const TileSet::FeatureDeclaration& feature) {
  const auto& base = base_declarations().features;
  const auto known = std::ranges::find_if(
      base, [&](const auto& other) { return same_name(other.name, feature.name); });
  if (known == base.end()) return false;
  if (known->shape == Shape::field) throw InputError("only a module can give points for a field");
  const auto refuse = [&](const std::string& cause) {
    throw InputError(
        formatted("the feature {} is already declared by \"base\"; a set may list it only to "
                  "give points for its own icons, {}",
                  in_quotes(known->name), cause));
  };
  if (feature.shape != known->shape || !feature.followers)
    refuse(formatted("and it stays {} in shape and open to followers",
                     in_quotes(name_of(known->shape))));
  if (feature.points.empty() && feature.unfinished_points.empty()) refuse("and this gives none");
  for (const auto* const points : {&feature.points, &feature.unfinished_points})
    for (const auto& priced : *points)
      if (std::ranges::none_of(
              set.icons, [&](const auto& icon) { return same_name(icon.first, priced.first); }))
        refuse(formatted("not for {}", in_quotes(priced.first)));
  return true;
}

// A tile cannot do without a borrowed feature that reaches its edge.
bool lacks_an_edge(const TileSet::Tile& tile, const std::vector<std::string>& borrowed,
                   const Ruleset& rules) {
  return std::ranges::any_of(tile.segments, [&](const TileSet::Segment& segment) {
    return !segment.edges.empty() && rules.features().find(segment.feature) == FeatureKind::none &&
           std::ranges::any_of(borrowed,
                               [&](const auto& name) { return same_name(name, segment.feature); });
  });
}

// The tile without the icons and features that its set borrows from sets which are not in play.
TileSet::Tile without_absent(TileSet::Tile tile, const std::vector<std::string>& borrowed,
                             const Ruleset& rules) {
  for (const std::string& name : borrowed) {
    const auto is_it = [&name](const std::string& other) { return same_name(name, other); };
    if (rules.features().find(name) == FeatureKind::none)
      std::erase_if(tile.segments, [&](const auto& segment) { return is_it(segment.feature); });
    if (rules.icons().find(name) != Icon::none) continue;
    std::erase_if(tile.icons, is_it);
    for (TileSet::Segment& segment : tile.segments) std::erase_if(segment.icons, is_it);
  }
  return tile;
}

// The tile keeps its id, copies and place in the bag, so a seed gives the same draws.
void redraw(TileType& type, const TileSet::Tile& tile, const std::string& set,
            const Ruleset& rules) {
  const auto is_users = [&](const std::string& name) {
    return std::ranges::count(rules.config().tile_sets, name, &TileSet::name) > 0;
  };
  // An expansion knows what the bundled tile of that id looks like, and not what a user's does.
  if (is_users(type.set) && !is_users(set)) return;
  TileType redrawn = resolve_tile(tile, rules);
  redrawn.id = type.id;
  redrawn.name = type.name;
  redrawn.copies_aside = type.copies_aside;
  redrawn.set = type.set;
  redrawn.copies = type.copies;
  redrawn.stage = type.stage;
  type = std::move(redrawn);
}

}  // namespace

void RulesetBuilder::declare_names(const std::vector<SetInPlay>& sets) {
  std::vector<TileSet> declarations{base_declarations()};
  for (const SetInPlay& set : sets)
    for (const TileSet* const source : {set.bundled.get(), set.own.get()}) {
      if (source == nullptr) continue;
      TileSet added = new_declarations(*source, {});
      for (const TileSet& earlier : std::span(declarations).subspan(1))
        added = new_declarations(added, earlier);
      if (!set.rules_wanted)
        std::erase_if(added.features, [&](const auto& feature) {
          bool only_prices = false;
          in_set(*source, [&] { only_prices = prices_own_icons(*source, feature); });
          return only_prices;
        });
      declarations.push_back(std::move(added));
    }
  // Three rounds, since icons name features and the points of features name icons.
  for (const TileSet& set : declarations)
    for (const auto& feature : set.features)
      in_set(set, [&] {
        if (&set == &declarations.front() || !prices_own_icons(set, feature))
          declare_feature(feature, set.name);
      });
  for (const TileSet& set : declarations)
    for (const auto& icon : set.icons)
      in_set(set, [&] {
        const auto& [name, place] = icon;
        claim("icon", name, set.name, rules_.icons_.size(), limits::icons);
        const bool on_feature =
            !same_name(place, "tile") && !same_name(place, "any") && !same_name(place, "turning");
        rules_.icons_.add(
            {name, on_feature ? look_up(rules_.features_, "feature", place) : FeatureKind::none,
             same_name(place, "any"), same_name(place, "turning")});
      });
  for (const TileSet& set : declarations)
    for (const auto& feature : set.features) in_set(set, [&] { price_feature(feature); });
}

void RulesetBuilder::declare_feature(const TileSet::FeatureDeclaration& feature,
                                     const std::string& owner) {
  claim("feature", feature.name, owner, rules_.features_.size(), limits::feature_kinds);
  if (feature.shape == Shape::field && rules_.features_.size() != index_of(FeatureKind::field))
    throw InputError(formatted("the feature {} must be a line, an area, a centre or a site",
                               in_quotes(feature.name)));
  if (feature.wall && feature.shape != Shape::area)
    throw InputError(formatted("the wall {} must be an area", in_quotes(feature.name)));
  const FeatureKind kind = rules_.features_.add({.name = feature.name,
                                                 .shape = feature.shape,
                                                 .takes_followers = feature.followers,
                                                 .shelters = feature.shelters,
                                                 .gathers = feature.gathers,
                                                 .pays_farms = feature.pays_farms,
                                                 .is_wall = feature.wall});
  if (meets_edges(feature.shape) && edge_number(rules_, kind) == limits::edge_kinds)
    throw LimitError(formatted("the feature {} is one kind of edge too many: the engine holds {}",
                               in_quotes(feature.name), limits::edge_kinds));
  add_source({feature.name, /*from_feature=*/true}, owner);
}

void RulesetBuilder::price_feature(const TileSet::FeatureDeclaration& feature) {
  if (feature.shape == Shape::field) return;
  const FeatureKind kind = rules_.features_.find(feature.name);
  std::vector<FeatureType::Rate>& rates = rules_.features_[kind].rates;
  if (feature.shape == Shape::site && feature.points.empty() && feature.unfinished_points.empty())
    return;
  if (rates.empty()) rates.push_back({Icon::none, 0, 0});
  const auto read = [&](const std::map<std::string, int>& points, int FeatureType::Rate::* field) {
    std::set<std::string> priced;
    for (const auto& [name, each] : points) {
      if (!priced.insert(lower_case(name)).second)
        throw InputError(formatted("the points for {} are given twice", in_quotes(name)));
      if (each < -most_points || each > most_points)
        throw InputError(
            formatted("points go from {} to {}, not {}", -most_points, most_points, each));
      const Icon icon = priced_icon(rules_, kind, name);
      auto rate = std::ranges::find(rates, icon, &FeatureType::Rate::icon);
      if (rate == rates.end()) rate = rates.insert(rate, {icon, 0, 0});
      (*rate).*field = each;
    }
  };
  at_place("feature " + in_quotes(feature.name), [&] {
    read(feature.points, &FeatureType::Rate::complete);
    read(feature.unfinished_points, &FeatureType::Rate::unfinished);
    if (rates.size() > limits::terms_per_feature)
      throw LimitError(formatted("points for more than {} things", limits::terms_per_feature));
  });
}

void RulesetBuilder::add_tiles(const std::vector<SetInPlay>& sets) {
  // Replacements last, when it is known which tiles are in play.
  for (const bool replacing : {false, true})
    for (const SetInPlay& set : sets)
      for (const TileSet::Tile& tile : set.tiles().tiles)
        // Tiles that are dealt to the players come with the rules, as pieces do.
        if ((tile.each_player ? set.rules_wanted : set.tiles_wanted) &&
            tile.replaces.empty() != replacing)
          in_tile(set.tiles(), tile, [&] { add_tile(tile, set.tiles()); });
  choose_start(sets);
  for (const SetInPlay& set : sets)
    for (const std::string& name : set.tiles().removes)
      if (const TileId tile = rules_.tiles_.find(name); set.tiles_wanted && tile != TileId::none)
        rules_.tiles_[tile].copies = 0;

  std::int64_t count = std::ssize(rules_.start_layout_);
  for (const TileType& type : rules_.tiles_) count += type.copies + type.copies_aside;
  if (count > limits::tiles)
    throw LimitError(
        formatted("{}the game has {} tiles, and the engine holds {}",
                  tile_copies_ > 1 ? formatted("with tile_copies={} ", tile_copies_) : "", count,
                  limits::tiles));
  rules_.tile_count_ = static_cast<int>(count);
  for (const StartTile& start : rules_.start_layout_)
    rules_.segment_count_ += static_cast<int>(rules_.tiles_[start.tile].segments.size());
  for (const TileType& type : rules_.tiles_)
    rules_.segment_count_ +=
        (type.copies + type.copies_aside) * static_cast<int>(type.segments.size());
}

bool RulesetBuilder::options_are(const std::map<std::string, std::string>& values,
                                 const TileSet& set) const {
  return std::ranges::all_of(values, [&](const auto& condition) {
    const auto& [name, value] = condition;
    const auto option = std::ranges::find_if(rules_.options_, [&](const OptionType& declared) {
      const std::size_t dot = declared.name.rfind('.');
      return dot != std::string::npos && same_set_name(declared.name.substr(0, dot), set.name) &&
             same_name(declared.name.substr(dot + 1), condition.first);
    });
    if (option == rules_.options_.end() || std::ranges::count(option->words, value) == 0)
      throw InputError(formatted("`when` names {}={}, which the set's `options` do not have",
                                 in_quotes(name), in_quotes(value)));
    return option->value == value;
  });
}

void RulesetBuilder::add_tile(const TileSet::Tile& written, const TileSet& from) {
  if (!options_are(written.when, from) || lacks_an_edge(written, from.borrows, rules_)) return;
  const TileSet::Tile tile = without_absent(written, from.borrows, rules_);
  const std::string& set = from.name;
  if (tile.copies < 0 || tile.copies > limits::tiles)
    throw InputError(formatted("a tile has 0 to {} copies", limits::tiles));
  if (tile.stage < -most_stages || tile.stage > most_stages)
    throw InputError(formatted("a stage goes from {} to {}", -most_stages, most_stages));
  if (!tile.replaces.empty()) {
    if (tile.optional && rules_.tiles_.find(tile.replaces) == TileId::none) return;
    const TileId replaced = look_up(rules_.tiles_, "tile to replace", tile.replaces);
    if (same_name(tile.id, tile.replaces)) {
      redraw(rules_.tiles_[replaced], tile, set, rules_);
      return;
    }
    take_out(replaced, tile.copies * tile_copies_);
  }
  claim("tile", tile.id, set, rules_.tiles_.size(), limits::tiles);
  TileType type = resolve_tile(tile, rules_);
  type.name = tile.id;
  type.set = set;
  type.id = static_cast<TileId>(rules_.tiles_.size());
  type.copies = tile.each_player ? 0 : tile.copies * tile_copies_;
  type.copies_aside = tile.each_player ? tile.copies * rules_.players() : 0;
  type.stage = tile.stage;
  rules_.tiles_.add(std::move(type));
}

void RulesetBuilder::take_out(TileId tile, int copies) {
  TileType& type = rules_.tiles_[tile];
  if (type.copies < copies)
    throw InputError(
        formatted("it takes the place of more copies of {} than there are", in_quotes(type.name)));
  type.copies -= copies;
}

}  // namespace carcassonne::detail
