// The Wind Roses: a whole rose divides the board, and a quarter of one scores in its quarter.
#pragma once

#include <carcassonne/embedded/wind_roses_art.hpp>
#include <carcassonne/embedded/wind_roses_jcloisterzone.hpp>
#include <carcassonne/embedded/wind_roses_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class WindRoses final : public Module {
 public:
  static constexpr std::string_view name = "wind-roses";
  static constexpr std::string_view title = "The Wind Roses";
  static constexpr std::string_view summary =
      "A quarter of a wind rose scores 3 in its own quarter of the board.";
  static constexpr std::string_view group = "Rivers and starts";
  static constexpr std::string_view tiles = embedded::wind_roses_tiles;
  static constexpr std::string_view art = embedded::wind_roses_art;
  static constexpr std::string_view jcloisterzone = embedded::wind_roses_jcloisterzone;

  explicit WindRoses(Setup& setup)
      : whole_rose_(setup.icon("wind-rose")),
        quarters_{{{setup.icon("north-east-rose"), Side::north, Side::east},
                   {setup.icon("south-east-rose"), Side::south, Side::east},
                   {setup.icon("south-west-rose"), Side::south, Side::west},
                   {setup.icon("north-west-rose"), Side::north, Side::west}}},
        points_(setup.add_source("wind-rose")) {
    setup.only_for_tiles(Hook::on_placed, [this](const TileType& type) {
      return std::ranges::any_of(quarters_, [&](const Quarter& one) { return type.has(one.icon); });
    });
  }

  void on_placed(Turn& turn) const override {
    const Tile tile = turn.tile();
    for (const Quarter& quarter : quarters_) {
      if (!tile.has(quarter.icon)) continue;
      const std::optional<Tile> rose = latest_whole_rose(turn.state());
      if (rose && lies_toward(tile, *rose, quarter.first) &&
          lies_toward(tile, *rose, quarter.second))
        turn.award(turn.player(), 3, points_);
    }
  }

 private:
  struct Quarter {
    Icon icon;
    Side first, second;
  };

  std::optional<Tile> latest_whole_rose(const State& state) const {
    for (int number = state.tile_count() - 1; number >= 0; --number)
      if (state.tile(number).has(whole_rose_)) return state.tile(number);
    return std::nullopt;
  }

  // The directions turn with the rose. Its own row and column belong to both halves of the board.
  static bool lies_toward(Tile tile, Tile rose, Side direction) {
    const Position step = Position{}.toward(rotated(direction, rose.rotation()));
    const Position at = tile.position();
    const Position centre = rose.position();
    return (at.x - centre.x) * step.x + (at.y - centre.y) * step.y >= 0;
  }

  Icon whole_rose_;
  std::array<Quarter, 4> quarters_;
  Source points_;
};

}  // namespace carcassonne::expansions
