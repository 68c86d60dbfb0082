#include <carcassonne/play/explanations.hpp>
#include <carcassonne/play/queries.hpp>

namespace carcassonne {

std::vector<Hole> holes(const State& state) {
  const std::vector<Position> cells = state.frontier();
  std::vector<Hole> all;
  all.reserve(cells.size());
  for (const Position at : cells) all.push_back({at, state.edges_around(at)});

  const auto& types = state.ruleset().tiles();
  for (const TileId tile : types.ids())
    if (const int copies = state.copies_left(tile); copies > 0)
      state.for_each_cell_that_takes(types[tile], [&](int cell) { all[cell].fitting += copies; });
  if (state.tile_in_hand() != TileId::none)
    state.for_each_cell_that_takes(types[state.tile_in_hand()],
                                   [&](int cell) { all[cell].fits_tile_in_hand = true; });
  return all;
}

std::vector<FittingTile> tiles_that_fit(const State& state, Position at) {
  const auto& types = state.ruleset().tiles();
  std::vector<FittingTile> all;
  for (const TileId tile : types.ids()) {
    FittingTile fitting{tile, state.copies_left(tile)};
    if (fitting.copies == 0) continue;
    for (const Rotation rotation : all_rotations)
      if (!state.check_placement({types[tile], at, rotation}))
        fitting.rotations.push_back(rotation);
    if (!fitting.rotations.empty()) all.push_back(std::move(fitting));
  }
  return all;
}

}  // namespace carcassonne
