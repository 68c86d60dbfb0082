#include "core/name_clashes.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace carcassonne {
namespace {

class Renaming {
 public:
  explicit Renaming(std::string owner) : owner_(std::move(owner)) {}

  void add(const std::string& name) { names_.insert(lower_case(name)); }
  std::size_t size() const { return names_.size(); }

  void apply(std::string& name) const {
    if (names_.contains(lower_case(name))) name = qualified_name(owner_, name);
  }
  void apply(std::vector<std::string>& names) const {
    for (std::string& name : names) apply(name);
  }
  template <class Value>
  void apply(std::map<std::string, Value>& by_name) const {
    std::map<std::string, Value> renamed;
    for (const auto& [old_name, value] : by_name) {
      std::string name = old_name;
      apply(name);
      renamed.emplace(std::move(name), value);
    }
    by_name = std::move(renamed);
  }

 private:
  std::string owner_;
  std::set<std::string> names_;
};

TileSet renamed(TileSet set, const Renaming& icons, const Renaming& ids) {
  icons.apply(set.icons);
  for (TileSet::FeatureDeclaration& feature : set.features) {
    icons.apply(feature.points);
    icons.apply(feature.unfinished_points);
  }
  for (TileSet::Tile& tile : set.tiles) {
    ids.apply(tile.id);
    icons.apply(tile.icons);
    for (TileSet::Segment& segment : tile.segments) icons.apply(segment.icons);
  }
  ids.apply(set.start);
  for (TileSet::StartTile& start : set.start_layout) ids.apply(start.tile);
  return set;
}

}  // namespace

std::string qualified_name(std::string_view set, std::string_view name) {
  return formatted("{}/{}", set, name);
}

std::optional<TileSet> NameClashes::add(const TileSet& set, const std::string& owner,
                                        bool tiles_in_play) {
  Renaming icons(owner);
  for (const auto& icon : set.icons) {
    const bool shared = std::ranges::any_of(
        set.borrows, [&](const auto& name) { return same_name(name, icon.first); });
    const Taken& first =
        icons_.try_emplace(lower_case(icon.first), Taken{owner, shared}).first->second;
    if (first.owner != owner && !first.shared && !shared) icons.add(icon.first);
  }
  Renaming ids(owner);
  for (const TileSet::Tile& tile : set.tiles)
    if (tiles_in_play && !same_name(tile.id, tile.replaces) &&
        tiles_.try_emplace(lower_case(tile.id), Taken{owner}).first->second.owner != owner)
      ids.add(tile.id);
  // A set whose every id is taken is a copy of another under a wrong name, unless it is tiny. Its
  // ids are not renamed, so the clash is reported.
  constexpr std::size_t most_chance_clashes = 3;
  if (ids.size() == set.tiles.size() && ids.size() > most_chance_clashes) ids = Renaming(owner);
  if (icons.size() + ids.size() == 0) return std::nullopt;
  return renamed(set, icons, ids);
}

}  // namespace carcassonne
