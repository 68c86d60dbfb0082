#include <carcassonne/scene.hpp>

#include <tuple>

#include "pictures/art.hpp"
#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne {
namespace {

// Two sprites of full size whose middles are this far apart can both be read.
constexpr double sprite_spacing = 27;
constexpr std::array crowd_scales{1.0, 0.85, 0.7, 0.55, 0.4};

// A sprite that is still to be placed, with the places that suit it on the unrotated tile.
struct Claim {
  Sprite sprite;
  std::vector<Point> stands;
};

// Gives each claim its best place that is clear of the earlier ones, or else the least crowded.
// Returns true if all are clear.
bool spread(std::vector<Claim>& claims, double scale) {
  const double spacing = sprite_spacing * scale;
  bool all_clear = true;
  for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
    const auto room = [&](Point at) {
      double least = spacing;
      for (auto other = claims.begin(); other != claim; ++other)
        least = std::min(least, distance(at, other->sprite.at));
      return least;
    };
    claim->sprite.at = *std::ranges::max_element(claim->stands, {}, room);
    claim->sprite.scale = scale;
    all_clear = all_clear && room(claim->sprite.at) >= spacing;
  }
  return all_clear;
}

class Arranger {
 public:
  Arranger(const State& state, SceneBuilder& builder) : state_(state), builder_(builder) {}

  Scene arrange() && {
    for (const Link link : state_.links())
      scene_.links.push_back({state_.segment(link.first).kind(),
                              link_end(state_.segment(link.first)),
                              link_end(state_.segment(link.second))});
    add_converted_features();
    claim_for_pieces();
    claim_for_figures();
    for (const Marker& pile : state_.markers())
      if (pile.on.on_board()) claim_for_markers(pile);
    for (auto& [tile, claims] : claims_) settle(state_.tile(tile), claims);
    return std::move(scene_);
  }

 private:
  static Point on_board(Tile tile, Point point) {
    return corner_of(tile.position()) + rotated(point, tile.rotation());
  }

  const SegmentGeometry& geometry_of(Segment segment) {
    return builder_.geometry(segment.tile().type()).segments[segment.index_in_tile()];
  }

  Point link_end(Segment segment) {
    const SegmentGeometry& geometry = geometry_of(segment);
    return on_board(segment.tile(), geometry.loose_end.value_or(geometry.anchor));
  }

  // The building stands between the segments if there are two, and else on the middlemost.
  void add_converted_features() {
    for (int id = 0; id < state_.segment_count(); ++id) {
      const Segment first = state_.segment(static_cast<SegmentId>(id));
      if (first.kind() == first.type().kind || first.feature().id() != first.id()) continue;
      Path anchors;
      Point middle;
      for (const Segment segment : first.feature().segments()) {
        anchors.push_back(on_board(segment.tile(), geometry_of(segment).anchor));
        middle = middle + anchors.back() * (1.0 / first.feature().segment_count());
      }
      if (anchors.size() > 2)
        middle = *std::ranges::min_element(anchors, {},
                                           [middle](Point at) { return distance(at, middle); });
      scene_.sprites.push_back({first.kind(), middle});
    }
  }

  void claim_for_pieces() {
    const std::span<const Piece> pieces = state_.pieces();
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
      if (std::find(pieces.begin(), piece, *piece) != piece) continue;
      const Segment segment = state_.segment(piece->segment);
      claim({.what = *piece,
             .count = static_cast<int>(std::ranges::count(pieces, *piece)),
             .lying = segment.kind() == FeatureKind::field && state_.is_follower(*piece)},
            segment);
    }
  }

  void claim_for_figures() {
    std::map<std::pair<int, int>, std::vector<Claim>> on_empty_cells;
    const Path cell_stands{tile_centre, {22, 22}, {78, 78}, {78, 22}, {22, 78},
                           {50, 18},    {50, 82}, {18, 50}, {82, 50}};
    for (const FigureKind kind : state_.ruleset().figures().ids()) {
      const Figure figure = state_.figure(kind);
      if (figure.on_board == 0) continue;
      if (figure.segment != SegmentId::none)
        claim({kind}, state_.segment(figure.segment));
      else if (const auto tile = state_.tile_at(figure.at))
        claim({kind}, *tile);
      else
        on_empty_cells[{figure.at.x, figure.at.y}].push_back({{kind}, cell_stands});
    }
    for (auto& [cell, claims] : on_empty_cells)
      settle(claims,
             [corner = corner_of({cell.first, cell.second})](Point at) { return corner + at; });
  }

  void claim_for_markers(const Marker& pile) {
    Path& stands = claim({pile}, pile.on).stands;
    if (pile.on.segment == SegmentId::none) return;
    if (const auto end = geometry_of(state_.segment(pile.on.segment)).loose_end)
      stands.insert(stands.begin(), *end);
  }

  Claim& claim(const Sprite& sprite, Location on) {
    const Path& stands = on.segment == SegmentId::none
                             ? builder_.geometry(state_.tile(on.tile).type()).stands
                             : geometry_of(state_.segment(on.segment)).stands;
    return claims_[on.tile].emplace_back(Claim{sprite, stands});
  }

  // Only when the smallest sprites do not fit on their segments do they spill over the tile.
  void settle(Tile tile, std::vector<Claim>& claims) {
    if (!spread(claims, crowd_scales.back()))
      for (Claim& each : claims) {
        Path rest = builder_.geometry(tile.type()).stands;
        std::ranges::sort(rest, {}, [&](Point at) {
          return std::tuple(distance(at, each.stands[0]), at.x, at.y);
        });
        each.stands.insert(each.stands.end(), rest.begin(), rest.end());
      }
    settle(claims, [tile](Point at) { return on_board(tile, at); });
  }

  template <class ToBoard>
  void settle(std::vector<Claim>& claims, ToBoard to_board) {
    for (const double scale : crowd_scales)
      if (spread(claims, scale)) break;
    // From the north-east, since a sprite's count is written at that corner of it.
    std::multimap<double, Sprite> in_order;
    for (Claim& each : claims) {
      each.sprite.at = to_board(each.sprite.at);
      in_order.emplace(each.sprite.at.y - each.sprite.at.x, each.sprite);
    }
    for (const auto& entry : in_order) scene_.sprites.push_back(entry.second);
  }

  const State& state_;
  SceneBuilder& builder_;
  Scene scene_;
  std::map<int, std::vector<Claim>> claims_;  // by the number of the tile
};

}  // namespace

void SceneBuilder::require_own(const State& state) const {
  if (&state.ruleset() != ruleset_.get())
    throw UsageError("that position belongs to another ruleset than this SceneBuilder");
}

Scene SceneBuilder::build(const State& state) {
  require_own(state);
  return Arranger(state, *this).arrange();
}

const TileGeometry& SceneBuilder::geometry(const TileType& type) {
  if (const auto known = geometries_.find(&type); known != geometries_.end()) return known->second;
  if (line_widths_.empty()) line_widths_ = pictures::Art(*ruleset_).line_widths();
  return geometries_[&type] = pictures::lay_out(*ruleset_, type, line_widths_);
}

}  // namespace carcassonne
