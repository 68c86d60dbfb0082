// Hills & Sheep: shepherds with their flocks, hills that break ties, and vineyards for monasteries.
#pragma once

#include <carcassonne/embedded/hills_and_sheep_art.hpp>
#include <carcassonne/embedded/hills_and_sheep_jcloisterzone.hpp>
#include <carcassonne/embedded/hills_and_sheep_tiles.hpp>
#include <carcassonne/embedded/hills_and_sheep_weights.hpp>
#include <carcassonne/rules.hpp>

#include "flocks.hpp"

namespace carcassonne::expansions {

class HillsAndSheep final : public Module {
 public:
  static constexpr std::string_view name = "hills-and-sheep";
  static constexpr std::string_view title = "Hills & Sheep";
  static constexpr std::string_view summary =
      "Shepherds grow flocks, hills break ties, and vineyards enrich monasteries.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::hills_and_sheep_tiles;
  static constexpr std::string_view art = embedded::hills_and_sheep_art;
  static constexpr std::string_view weights = embedded::hills_and_sheep_weights;
  static constexpr std::string_view jcloisterzone = embedded::hills_and_sheep_jcloisterzone;

  explicit HillsAndSheep(Setup& setup)
      : flocks_(setup),
        hill_(setup.icon("hill")),
        vineyard_(setup.icon("vineyard")),
        with_hills_(setup.flag("hills", true, "a hill buries a tile and breaks ties")),
        most_on_hills_wins_(setup.word("tie_break", {"any-follower", "most-followers"},
                                       "what a player needs on hills to win a tie") == 1),
        with_vineyards_(setup.flag("vineyards", true, "vineyards add to completed monasteries")),
        for_gardens_(setup.flag("vineyards_for_gardens", false, "vineyards add to gardens too")) {
    setup.set_order(Hook::after_action, 40);
    setup.only_for_tiles(Hook::on_placed, with_hills_ ? hill_ : Icon::none);
  }

  void on_placed(Turn& turn) const override { turn.bury_tile(); }

  void adjust_value(const State& state, Valuation& value) const override {
    if (with_hills_) break_ties(state, value);
    if (with_vineyards_ && value.occasion() == Occasion::completed && makes_wine(value.feature()))
      add_vineyards(state, value);
  }

  bool may_object(PieceKind piece, const TileType& /*type*/) const override {
    return flocks_.may_object(piece);
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    return flocks_.object_to_piece(state, piece);
  }
  void after_action(Turn& turn) const override { flocks_.after_action(turn); }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    flocks_.offer_answers(offers);
  }
  Progress progress_of(const State& state, const Question& question) const override {
    return flocks_.progress_of(state, question);
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    flocks_.on_choice(turn, question, move);
  }
  void on_piece_returned(Turn& turn, Piece piece) const override {
    flocks_.on_piece_returned(turn, piece);
  }

 private:
  void break_ties(const State& state, Valuation& value) const {
    PerPlayer<int> on_hills{};
    for (const Piece piece : value.feature().pieces())
      if (state.is_follower(piece) && state.segment(piece.segment).tile().has(hill_))
        value.win_ties(piece.owner, most_on_hills_wins_ ? ++on_hills[piece.owner] : 1);
  }

  // A garden is any other centre that is paid for its tiles.
  bool makes_wine(Feature feature) const {
    const FeatureType& type = feature.type();
    return feature.kind() == FeatureKind::monastery ||
           (for_gardens_ && type.shape == Shape::centre && type.rates.front().complete > 0);
  }

  void add_vineyards(const State& state, Valuation& value) const {
    const Tile centre = state.segment(value.feature().id()).tile();
    int vineyards = 0;
    state.for_each_tile_around(centre.position(), [&](Tile tile) {
      vineyards += static_cast<int>(tile != centre && tile.has(vineyard_));
    });
    if (vineyards > 0) value.add("vineyard", vineyards, 3);
  }

  Flocks flocks_;
  Icon hill_, vineyard_;
  bool with_hills_, most_on_hills_wins_, with_vineyards_, for_gardens_;
};

}  // namespace carcassonne::expansions
