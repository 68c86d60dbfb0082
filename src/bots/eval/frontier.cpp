#include "bots/eval/frontier.hpp"

#include <algorithm>

namespace carcassonne::bots {
namespace {

// A pattern has a digit for each side: 0 for no tile, or 1 + the number of the edge.
constexpr int radix = limits::edge_kinds + 1;
constexpr std::array<int, 4> digit_values{1, radix, radix* radix, radix* radix* radix};

// The sides whose middle segment leads nowhere but to the hole's neighbours.
unsigned closed_sides(const TileSides& shown, const FrontierCell& hole) {
  unsigned closed = hole.sides;
  for (int side = 0; side < 4; ++side)
    for (int other = 0; other < 4; ++other)
      if (!hole.has_tile_on(other) && shown.segments[side][1] == shown.segments[other][1])
        closed &= ~(1U << side);
  return closed;
}

}  // namespace

FrontierCell read_cell(const State& state, Position at) {
  FrontierCell hole{at};
  for (const Side side : all_sides) {
    const auto neighbour = state.tile_at(at.toward(side));
    if (!neighbour) continue;
    const int number = index_of(side);
    const TileSides& shown = neighbour->type().sides(neighbour->rotation());
    hole.sides |= 1U << number;
    hole.pattern += digit_values[number] * (1 + shown.edge_numbers[index_of(opposite(side))]);
    for (int third = 0; third < 3; ++third)
      hole.facing[number][third] = neighbour->segment_at(facing_port(3 * number + third));
  }
  return hole;
}

void refresh_around(const State& state, const Tile& tile, std::vector<FrontierCell>& holes) {
  const Position filled = tile.position();
  std::erase_if(holes, [filled](const FrontierCell& hole) { return hole.at == filled; });
  for (FrontierCell& hole : holes)
    if (steps_between(hole.at, filled) <= 2) hole.threat.reset();
  for (const Side side : all_sides) {
    const Position at = filled.toward(side);
    if (state.tile_at(at)) continue;
    const auto known = std::ranges::find(holes, at, &FrontierCell::at);
    (known != holes.end() ? *known : holes.emplace_back()) = read_cell(state, at);
  }
}

FitCounter::FitCounter() : places_(std::size_t{radix} * digit_values.back(), -1) {}

void FitCounter::take_stock(const State& state) {
  ruleset_ = &state.ruleset();
  copies_left_.clear();
  for (const TileId tile : ruleset_->tiles().ids())
    copies_left_.push_back(static_cast<std::uint16_t>(state.copies_left(tile)));
  ++stock_;
}

const FitCounts& FitCounter::count(const State& state, const FrontierCell& hole) {
  std::int16_t& place = places_[hole.pattern];
  if (place < 0) {
    place = static_cast<std::int16_t>(totals_.size());
    totals_.emplace_back();
    for (const TileId tile : ruleset_->tiles().ids()) totals_.back().untried.push_back(tile);
  }
  Total& total = totals_[place];
  // A new bot meets all patterns at once, and a large game has hundreds of kinds of tile.
  std::erase_if(total.untried, [&](TileId tile) {
    if (copies_left_[index_of(tile)] == 0) return false;
    const FitCounts counts = one_copy(state, ruleset_->tiles()[tile], hole);
    if (counts.fitting() > 0) total.tiles.push_back({tile, counts});
    return true;
  });
  FitCounts sum;
  for (const FittingTile& fitting : total.tiles) {
    const std::uint16_t copies = copies_left_[index_of(fitting.tile)];
    for (std::size_t i = 0; i < sum.counts_.size(); ++i)
      sum.counts_[i] += copies * fitting.one_copy.counts_[i];
  }
  total.stock = stock_;
  return total.counts = sum;
}

FitCounts FitCounter::one_copy(const State& state, const TileType& type, const FrontierCell& hole) {
  FitCounts counts;
  for (const Rotation rotation : all_rotations) {
    const TileSides& shown = type.sides(rotation);
    if (!shown.distinct || !state.edges_match({type, hole.at, rotation})) continue;
    for (const Side side : all_sides)
      if (std::ranges::count(common_edges, shown.edge(side)) > 0)
        counts.counts_[FitCounts::place_of(side, shown.edge(side))] = 1;
    const unsigned closed = closed_sides(shown, hole);
    for (unsigned sides = 0; sides < FitCounts::side_sets; ++sides)
      if ((sides & ~closed) == 0) counts.counts_[sides] = 1;
    for (int a = 0; a < ports_per_tile; ++a)
      for (int b = 0; b < a; ++b)
        if (shown.segments[a / 3][a % 3] == shown.segments[b / 3][b % 3])
          counts.counts_[FitCounts::pair_of(a, b)] = 1;
  }
  return counts;
}

}  // namespace carcassonne::bots
