// Where a river tile may go. Every expansion that brings a river shares this rule.
#pragma once

#include <carcassonne/rules.hpp>

#include <cstdlib>

namespace carcassonne::expansions {

/// The course that a river may take, which a module's hooks of the same names delegate to.
class RiverCourse {
 public:
  /// Adds the module's option `bends`. `river` is the kind of feature that the water is.
  RiverCourse(Setup& setup, FeatureKind river)
      : river_(river),
        bends_(static_cast<Bends>(
            setup.word("bends", {"no-u-turn", "no-third-bend", "spacing", "clear-lane"},
                       "which bends the river may not take"))) {}

  /// Returns true for a river tile.
  bool may_restrict(const TileType& type) const { return type.has(river_); }

  /// Returns the kind of feature that a river tile must continue.
  FeatureKind river() const { return river_; }

  /// Returns a reason if the river tile does not continue the river, or takes a forbidden bend.
  Objection object_to_placement(const State& state, const Placement& placement) const {
    for (const Side upstream : all_sides) {
      if (placement.edge(upstream) != river_ || !state.tile_at(placement.at.toward(upstream)))
        continue;
      for (const Side downstream : all_sides)
        if (downstream != upstream && placement.edge(downstream) == river_)
          if (const Objection objection = object_to_flow(state, placement.at, upstream, downstream))
            return objection;
      return no_objection;
    }
    return "a river tile must continue the river";
  }

 private:
  enum class Bends : std::uint8_t { no_u_turn, no_third_bend, spacing, clear_lane };

  // The water enters the cell by the side `upstream`, and leaves it by `downstream`.
  Objection object_to_flow(const State& state, Position at, Side upstream, Side downstream) const {
    if (bends_ == Bends::spacing || bends_ == Bends::clear_lane) {
      if (state.tile_at(at.toward(downstream))) return no_objection;  // water is there already
      if (!has_room(state, at.toward(downstream), downstream))
        return "the river needs the squares beside and beyond its next square to be empty";
      if (bends_ == Bends::clear_lane && !has_clear_lane(state, at, downstream))
        return "the river may not flow towards earlier tiles, or right beside its other branch";
      return no_objection;
    }
    if (downstream == opposite(upstream)) return no_objection;
    const Tile previous = *state.tile_at(at.toward(upstream));
    // Two bends the same way, and only those, have their far ends on the same side.
    if (previous.edge(downstream) == river_)
      return "the river may not bend the same way twice in a row";
    if (bends_ == Bends::no_third_bend &&
        bends_running(previous, opposite(upstream), bend(upstream, downstream)) >= 2)
      return "the river may not bend the same way three times running";
    return no_objection;
  }

  // The turn from the side by which the water enters to the one by which it leaves. A straight
  // piece gives half a turn.
  static Rotation bend(Side upstream, Side downstream) {
    return static_cast<Rotation>((index_of(downstream) - index_of(upstream) + 4) % 4);
  }

  // How many of the latest bends, from this tile up to the source, go that way.
  int bends_running(Tile tile, Side downstream, Rotation way) const {
    for (const Side upstream : all_sides) {
      const auto earlier = tile.neighbour(upstream);
      if (tile.edge(upstream) != river_ || !earlier || earlier->number() > tile.number()) continue;
      const Rotation turn = bend(upstream, downstream);
      if (turn != way && turn != Rotation::r180) return 0;
      return static_cast<int>(turn == way) + bends_running(*earlier, opposite(upstream), way);
    }
    return 0;
  }

  // With the water flowing east into `next`, the squares marked x must be empty.
  //        x    x
  //   ~~  next  x
  //        x    x
  static bool has_room(const State& state, Position next, Side flow) {
    const Position beyond = next.toward(flow);
    for (const Side across : {rotated(flow, Rotation::r90), rotated(flow, Rotation::r270)})
      if (state.tile_at(next.toward(across)) || state.tile_at(beyond.toward(across))) return false;
    return !state.tile_at(beyond);
  }

  // The lane is three squares wide. No tile may lie ahead in it, and no other branch flow down it.
  bool has_clear_lane(const State& state, Position from, Side flow) const {
    const Position step = Position{}.toward(flow);
    for (const Tile tile : state.tiles()) {
      const int x = tile.position().x - from.x;
      const int y = tile.position().y - from.y;
      const int ahead = x * step.x + y * step.y;
      const int aside = std::abs(x * step.y + y * step.x);
      if (aside <= 1 && ahead > 0) return false;
      if (aside == 1 && tile.edge(flow) == river_ && !tile.neighbour(flow)) return false;
    }
    return true;
  }

  FeatureKind river_;
  Bends bends_;
};

}  // namespace carcassonne::expansions
