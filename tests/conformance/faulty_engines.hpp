// Engines that break one rule each, for differential testing to find.
#pragma once

#include <carcassonne/conformance.hpp>

#include <algorithm>

namespace carcassonne::faults {

struct Fault : Module {
  static constexpr std::string_view name = "fault";
};

// Our engine, with a faulty module in every game.
template <class FaultyModule>
class With : public OwnEngine {
 public:
  With() : OwnEngine(bundled_expansions().with<FaultyModule>()) {}

  void start(const Config& config) override {
    Config faulty = config;
    faulty.expansions.emplace_back(Fault::name);
    OwnEngine::start(faulty);
  }

  // A saved game would name the module, which is harmless but slow.
  std::optional<std::string> lacks(const Record& record) override {
    return std::ranges::any_of(record.turns, &Entry::reload) ? std::optional("reload")
                                                             : std::nullopt;
  }
};

struct ForbidsEnclosing : Fault {
  Objection object_to_placement(const State& state, const Placement& placement) const override {
    for (const Side side : all_sides) {
      const Position hole = placement.at.toward(side);
      const auto filled = [&](Side to) { return state.tile_at(hole.toward(to)).has_value(); };
      if (!state.tile_at(hole) && std::ranges::count_if(all_sides, filled) == 3)
        return "it encloses a cell";
    }
    return no_objection;
  }
};

// A road or a city that crosses a tile twice counts it twice.
struct CountsSegments : Fault {
  void adjust_value(const State& /*state*/, Valuation& value) const override {
    const Feature feature = value.feature();
    if (feature.kind() == FeatureKind::road || feature.kind() == FeatureKind::city)
      value.add("segment", feature.segment_count() - feature.tile_count(), 1);
  }
};

// A shared farm pays only the first player.
struct BreaksTies : Fault {
  void adjust_value(const State& /*state*/, Valuation& value) const override {
    if (value.feature().kind() == FeatureKind::field && value.winners().size() > 1)
      value.add_strength(value.winners().first(), 1);
  }
};

struct MonasteryScoresEight : Fault {
  void adjust_value(const State& /*state*/, Valuation& value) const override {
    if (value.feature().kind() == FeatureKind::monastery && value.feature().complete())
      value.add("tile", 1, -1);
  }
};

// On a completed road of three tiles or more.
struct IgnoresInns : Fault {
  void adjust_value(const State& state, Valuation& value) const override {
    const Icon inn = state.ruleset().icons().find("inn");
    const Feature road = value.feature();
    if (inn != Icon::none && road.complete() && road.has(inn) && road.tile_count() >= 3)
      value.add("tile", road.tile_count(), -1);
  }
};

// After a second tile that extends his farm with lavender, the same player goes on.
class ChainsDoubleTurns : public OwnEngine {
 public:
  void start(const Config& config) override {
    OwnEngine::start(config);
    chained_ = nobody;
  }

  Observation play(const Entry& entry) override {
    const bool second = game().state().second_tile();
    Observation observation = OwnEngine::play(entry);
    if (observation.seen.illegal || !entry.at) return observation;
    const Player player = *observation.seen.player;
    if (chained_ != nobody) observation.seen.player = chained_;
    chained_ = nobody;
    if (second && entry.tile.starts_with("LV") && entry.piece.empty())
      for (const Segment segment : game().state().last_tile().segments())
        if (segment.kind() == FeatureKind::field &&
            segment.feature().followed_by().contains(player))
          chained_ = player;
    return observation;
  }

 private:
  Player chained_ = nobody;
};

// It never refuses a follower for a city.
struct AcceptsAnyFollower : OwnEngine {
  Observation play(const Entry& entry) override {
    Observation observation = OwnEngine::play(entry);
    if (observation.seen.spots && entry.on.starts_with("city")) observation.seen.illegal = false;
    return observation;
  }
};

struct UndoKeepsPoints : OwnEngine {
  Observation play(const Entry& entry) override {
    const std::vector<int> before = game().state().scores();
    Observation observation = OwnEngine::play(entry);
    if (entry.undo > 0) observation.seen.scores = before;
    return observation;
  }
};

}  // namespace carcassonne::faults
