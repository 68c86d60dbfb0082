// For a program that starts many games.
#pragma once

#include <carcassonne/model/ruleset.hpp>

#include <algorithm>

namespace carcassonne {

/// Keeps the latest few rulesets, since making one takes longer than playing a game. It also keeps
/// any that is still in use, so games with the same config share one.
class RulesetCache {
 public:
  /// Makes an empty cache for the expansions of a catalog.
  explicit RulesetCache(Catalog catalog = bundled_expansions()) : catalog_(std::move(catalog)) {}

  /// Returns that catalog.
  const Catalog& catalog() const { return catalog_; }

  /// Returns what Ruleset::make() would, and throws what it would.
  std::shared_ptr<const Ruleset> get(const Config& config) {
    // Equal configs may differ in this, and it decides whether some sets are refused.
    const auto in_record = [](const TileSet& set) { return set.origin.in_record; };
    for (const auto& [known, ruleset] : kept_)
      if (known == config &&
          std::ranges::equal(known.tile_sets, config.tile_sets, {}, in_record, in_record))
        return ruleset;
    auto made = Ruleset::make(config, catalog_);
    if (kept_.size() >= most_kept) {
      const auto latest = kept_.end() - (most_kept - 1);
      const auto is_unused = [](const auto& entry) { return entry.second.use_count() == 1; };
      kept_.erase(std::remove_if(kept_.begin(), latest, is_unused), latest);
    }
    return kept_.emplace_back(config, std::move(made)).second;
  }

 private:
  static constexpr std::size_t most_kept = 32;

  Catalog catalog_;
  std::vector<std::pair<Config, std::shared_ptr<const Ruleset>>> kept_;  // oldest first
};

}  // namespace carcassonne
