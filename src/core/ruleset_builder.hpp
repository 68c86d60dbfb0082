// A Ruleset while it is being built.
#pragma once

#include <carcassonne/module/setup.hpp>

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "support/text.hpp"

namespace carcassonne::detail {

// Runs `work`, and names the tile set or its file in any Error from it.
template <class Work>
void in_set(const TileSet& set, Work work) {
  at_place(set.origin.path.empty() ? "tile set " + in_quotes(set.name) : printable(set.origin.path),
           work);
}

class RulesetBuilder {
 public:
  RulesetBuilder(Ruleset& rules, const Config& config);
  void build();

 private:
  friend class carcassonne::Setup;

  struct SetInPlay {
    // What it declares holds even if the tiles are replaced.
    std::shared_ptr<const TileSet> bundled;
    std::shared_ptr<const TileSet> own;  // from the config
    bool tiles_wanted = true;
    bool rules_wanted = true;

    const TileSet& tiles() const { return own != nullptr ? *own : *bundled; }
  };

  // ruleset.cpp
  void add_expansion(const Expansion& expansion);
  void check_conflicts() const;
  void add_modules();
  void read_base_options(Setup& base);
  bool wants_rules(const Expansion& expansion);
  void add_module(const Expansion& expansion);
  void construct(const Expansion& expansion);
  void check_options();
  void finish_tables();
  SegmentList list_segments(const SegmentTest& belongs);
  void add_overlaid_types();
  // Notes who owns a name, and throws if it is unfit, taken, or one too many.
  void claim(std::string_view what, const std::string& name, const std::string& owner, int count,
             int limit);
  Source add_source(SourceType source, const std::string& owner);

  // sets_in_play.cpp
  std::vector<SetInPlay> gather_sets();
  static void part_clashing_names(std::vector<SetInPlay>& sets);
  void declare_options(const SetInPlay& set);

  // tile_set_merging.cpp
  void declare_names(const std::vector<SetInPlay>& sets);
  void declare_feature(const TileSet::FeatureDeclaration& feature, const std::string& owner);
  void price_feature(const TileSet::FeatureDeclaration& feature);
  void add_tiles(const std::vector<SetInPlay>& sets);
  void add_tile(const TileSet::Tile& written, const TileSet& from);
  bool options_are(const std::map<std::string, std::string>& values, const TileSet& set) const;
  void take_out(TileId tile, int copies);

  // start_layout.cpp
  void choose_start(const std::vector<SetInPlay>& sets);
  void lay_out_start(const TileSet& set);

  // A feature to open to followers, once every kind of piece is known.
  struct Opening {
    FeatureKind feature;
    FeatureKind like;
  };

  // concerns.cpp
  // When one hook of one module is to be called.
  struct HookLimits {
    std::vector<bool> tiles;  // by TileId, or empty for all
    PieceKind piece = PieceKind::none;
    std::optional<Happening> after;
  };
  // Those of the module whose constructor is running.
  HookLimits& limits_of(Hook hook);
  void note_hook_limits();
  void note_rules_for(TileType& type) const;

  Ruleset& rules_;
  std::vector<const Expansion*> expansions_;
  std::map<std::string, std::string> given_options_;
  std::map<std::string, std::string> owners_;
  int tile_copies_ = 1;
  bool shuffles_spare_start_ = false;
  std::array<std::multimap<int, const Module*>, hook_count> hooks_;  // by order, then as added
  std::map<Hook, std::vector<int>> own_orders_;  // of the module whose constructor is running
  std::map<Hook, HookLimits> own_limits_;        // the same
  std::map<const Module*, std::map<Hook, HookLimits>> limits_;
  std::uint64_t hooks_in_use_ = 0;  // a bit for each Hook that some module has
  std::map<const Expansion*, bool> rules_wanted_;
  std::vector<Opening> openings_;
  FeatureKind overlay_ = FeatureKind::none;
  bool farmers_ = true;
  bool constructing_ = true;  // false once every module's constructor has run
  std::set<const Expansion*> constructed_;
  std::vector<std::pair<const Expansion*, Module*>> modules_;
};

}  // namespace carcassonne::detail
