// Little Buildings: sheds, houses and towers, which add to every feature of their tile.
#pragma once

#include <carcassonne/embedded/little_buildings_art.hpp>
#include <carcassonne/embedded/little_buildings_jcloisterzone.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class LittleBuildings final : public Module {
 public:
  static constexpr std::string_view name = "little-buildings";
  static constexpr std::string_view title = "Little Buildings";
  static constexpr std::string_view summary =
      "A building adds a point to every feature of its tile.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view art = embedded::little_buildings_art;
  static constexpr std::string_view jcloisterzone = embedded::little_buildings_jcloisterzone;

  explicit LittleBuildings(Setup& setup)
      : graded_(setup.word(
                    "points", {"equal", "graded"},
                    "whether every building scores 1, or a shed 1, a house 2 and a tower 3") == 1),
        whole_sets_(
            setup.flag("whole_sets", false,
                       "everyone gets as many of each kind, even if all kinds score alike") ||
            graded_),
        kinds_{declare(setup, "shed", 1), declare(setup, "house", 2),
               declare(setup, "little-tower", 3)},
        build_(setup.add_action({.name = "building",
                                 .prompt = "Put a little building on the tile",
                                 .shape = ChoiceShape::word,
                                 .words = {kinds_[0].name, kinds_[1].name, kinds_[2].name}})),
        built_(setup.add_tile_data<std::uint8_t>()) {
    setup.set_hash(built_, During::never);
  }

  // The buildings are dealt round the table, kind by kind, as far as they go evenly.
  void on_start(Turn& turn) const override {
    const int players = turn.state().players();
    const int whole_sets = of_each_kind / players;
    for (Player player = 0; player < players; ++player)
      for (const Building& kind : kinds_) turn.give_tokens(player, kind.in_hand, whole_sets);
    if (whole_sets_) return;
    const int spare_of_each_kind = of_each_kind % players;
    const int to_deal = kind_count * spare_of_each_kind / players * players;
    for (int dealt = 0; dealt < to_deal; ++dealt)
      turn.give_tokens(dealt % players, kinds_[dealt / spare_of_each_kind].in_hand);
  }

  void offer_actions(const State& state, Offers& offers) const override {
    for (int kind = 0; kind < kind_count; ++kind)
      if (state.tokens(state.player(), kinds_[kind].in_hand) > 0)
        offers.add(Move::choose(build_, kind));
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    const Building& kind = kinds_[move.number()];
    turn.give_tokens(turn.player(), kind.in_hand, -1);
    turn.add_markers({kind.on_board, turn.tile()});
    turn.at(built_, turn.tile()) = static_cast<std::uint8_t>(1 + move.number());
  }

  void adjust_value(const State& state, Valuation& value) const override {
    Array<int, 1 + kind_count> counts{};
    for_each_tile_of(state, value.feature(), [&](Tile tile) { ++counts[state.at(built_, tile)]; });
    for (int kind = 0; kind < kind_count; ++kind)
      if (counts[1 + kind] > 0)
        value.add_bonus(kinds_[kind].name, counts[1 + kind], kinds_[kind].points);
  }

 private:
  struct Building {
    const char* name;
    int points;
    TokenKind in_hand;
    MarkerKind on_board;
  };

  static constexpr int kind_count = 3;
  static constexpr int of_each_kind = 6;

  Building declare(Setup& setup, const char* kind, int graded_points) const {
    return {kind, graded_ ? graded_points : 1, setup.add_token(kind),
            setup.add_marker({.name = kind, .most = of_each_kind})};
  }

  // A feature that meets no edge counts its nine tiles, provided that it has points of its own.
  template <class Visit>
  static void for_each_tile_of(const State& state, Feature feature, Visit visit) {
    const Shape shape = feature.type().shape;
    if (shape == Shape::centre || (shape == Shape::site && !feature.type().rates.empty()))
      state.for_each_tile_around(state.segment(feature.id()).tile().position(), visit);
    else if (shape != Shape::site)
      feature.for_each_tile(visit);
  }

  bool graded_, whole_sets_;
  Array<Building, kind_count> kinds_;
  ChoiceKind build_;
  // 1 + the kind of a tile's building, or 0. It saves a search of the markers.
  TileData<std::uint8_t> built_;
};

}  // namespace carcassonne::expansions
