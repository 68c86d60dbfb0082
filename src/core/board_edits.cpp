// The calls by which a module changes which segments form a feature.
#include "core/contacts.hpp"

namespace carcassonne {
namespace {

detail::Storage& begin_edit(detail::Mutator& game) {
  if (game.storage().turn.completion != detail::Completion::found)
    detail::throw_module_error(
        "edited the board before the tile was placed, or after its features were announced");
  game.note(Happening::change);
  game.note(Happening::completion);
  return game.storage();
}

// The type that the tile would have with a line across it, or none.
TileId overlaid_type(const detail::Storage& storage, Tile tile, Side from) {
  const auto& overlays = storage.compiled().overlays;
  if (overlays.empty() || tile.type().overlaid) return TileId::none;
  return overlays[index_of(tile.id())][(index_of(from) + index_of(tile.rotation())) % 2];
}

}  // namespace

void Turn::link(SegmentId first, SegmentId second) {
  detail::Storage& storage = begin_edit(mutator_);
  const Segment one = state_.segment(first);
  const Segment other = state_.segment(second);
  const Shape shape = one.feature().type().shape;
  if (first == second || one.kind() != other.kind() || shape == Shape::centre ||
      shape == Shape::site)
    detail::throw_module_error("linked what are not two lines, areas or fields of one kind");
  if (storage.links.size() == storage.compiled().most_links)
    detail::throw_module_error("made more links than it declared with allow_links()");
  detail::add_link(storage, {first, second});
  mutator_.report_segment(EventKind::segments_linked, first, second);
}

void Turn::unlink(SegmentId first, SegmentId second) {
  detail::Storage& storage = begin_edit(mutator_);
  const Link* const found = std::ranges::find_if(storage.links, [&](Link link) {
    return link == Link{first, second} || link == Link{second, first};
  });
  if (found == storage.links.end())
    detail::throw_module_error("unlinked segments that have no link");
  detail::remove_link(storage, static_cast<int>(found - storage.links.begin()));
  mutator_.report_segment(EventKind::segments_unlinked, first, second);
  for (const SegmentId end : {first, second})
    mutator_.send_home_strays(state_.feature_of(end), Cause::returned);
}

bool State::can_overlay(Tile tile, Side from) const {
  const TileId type = overlaid_type(storage(), tile, from);
  if (type == TileId::none) return false;
  for (const Module* const module : compiled().modules_with(Hook::object_to_overlay))
    if (module->object_to_overlay(*this, tile) != no_objection) return false;
  const FeatureKind line = ruleset().tiles().unchecked(type).segments.back().kind;
  return std::ranges::all_of(std::array{from, opposite(from)}, [&](Side side) {
    const auto neighbour = tile.neighbour(side);
    return !neighbour || neighbour->edge(opposite(side)) == line ||
           neighbour->type().sides(neighbour->rotation()).is_wall(opposite(side));
  });
}

Segment Turn::overlay(Tile tile, Side from) {
  detail::Storage& storage = begin_edit(mutator_);
  tile = state_.tile(tile.number());
  if (!state_.can_overlay(tile, from))
    detail::throw_module_error("laid a line across a tile where can_overlay() does not allow it");
  detail::add_overlay(storage, tile.number(), overlaid_type(storage, tile, from),
                      1U << index_of(from) | 1U << index_of(opposite(from)));
  const Segment added = tile.segment_on(from);
  mutator_.report_segment(EventKind::segment_added, added);
  return added;
}

void Turn::convert(Feature feature, FeatureKind site) {
  detail::Storage& storage = begin_edit(mutator_);
  feature = state_.feature_of(feature.id());
  const auto* const found = std::ranges::find(storage.completed, index_of(feature.id()));
  if (found == storage.completed.end() || state_.ruleset().features()[site].shape != Shape::site)
    detail::throw_module_error(
        "converted a feature that this tile did not complete, or into a kind that is not a site");
  storage.completed.erase(static_cast<int>(found - storage.completed.begin()));
  for (const Segment segment : feature.segments())
    storage.segments[index_of(segment.id())].kind = site;
  storage.segments[index_of(feature.id())].open_ends = 1;
  mutator_.report_segment(EventKind::feature_converted, feature.id());
}

}  // namespace carcassonne
