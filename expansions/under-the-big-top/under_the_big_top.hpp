// Under the Big Top: the travelling circus, the acrobats, and the ringmaster who likes both nearby.
#pragma once

#include <carcassonne/embedded/under_the_big_top_art.hpp>
#include <carcassonne/embedded/under_the_big_top_jcloisterzone.hpp>
#include <carcassonne/embedded/under_the_big_top_tiles.hpp>
#include <carcassonne/embedded/under_the_big_top_weights.hpp>
#include <carcassonne/rules.hpp>

#include "acrobats.hpp"
#include "circus.hpp"

namespace carcassonne::expansions {

class UnderTheBigTop final : public Module {
 public:
  static constexpr std::string_view name = "under-the-big-top";
  static constexpr std::string_view title = "Under the Big Top";
  static constexpr std::string_view summary =
      "A travelling circus, pyramids of acrobats, and a ringmaster for each player.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::under_the_big_top_tiles;
  static constexpr std::string_view art = embedded::under_the_big_top_art;
  static constexpr std::string_view weights = embedded::under_the_big_top_weights;
  static constexpr std::string_view jcloisterzone = embedded::under_the_big_top_jcloisterzone;

  explicit UnderTheBigTop(Setup& setup)
      : circus_(setup),
        acrobats_(setup),
        ringmaster_(setup.add_piece({.name = "ringmaster"})),
        bonus_(setup.add_source("ringmaster")) {}

  // The ringmaster needs no majority. In a shelter, such as a castle, he earns nothing.
  void on_scored(Turn& turn, const Valuation& value) const override {
    if (value.feature().type().shelters) return;
    const State& state = turn.state();
    for (const Piece piece : value.feature().pieces()) {
      if (piece.kind != ringmaster_) continue;
      int shows = 0;
      state.for_each_tile_around(state.segment(piece.segment).tile().position(), [&](Tile tile) {
        shows += static_cast<int>(circus_.has_ring(tile) || acrobats_.has_space(tile.type()));
      });
      if (shows > 0) turn.award(piece.owner, "tile", shows, 2, bonus_);
    }
  }

  void after_scoring(Turn& turn) const override { circus_.after_scoring(turn); }
  void after_last_turn(Turn& turn) const override { circus_.after_last_turn(turn); }

  bool may_object(PieceKind /*piece*/, const TileType& type) const override {
    return acrobats_.has_space(type);
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    return acrobats_.object_to_piece(state, piece);
  }
  Objection object_to_overlay(const State& /*state*/, const Tile& tile) const override {
    return acrobats_.object_to_overlay(tile);
  }
  void offer_actions(const State& state, Offers& offers) const override {
    acrobats_.offer_actions(state, offers);
  }
  void on_piece_placed(Turn& turn, Piece piece) const override {
    acrobats_.on_piece_placed(turn, piece);
  }

  void on_final_scoring(Turn& turn) const override { acrobats_.on_final_scoring(turn); }

  Progress progress_of(const State& state, const Question& /*question*/) const override {
    return circus_.progress(state);
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (circus_.owns(question.choice))
      circus_.on_choice(turn, question, move);
    else
      acrobats_.on_choice(turn, move);
  }

 private:
  Circus circus_;
  Acrobats acrobats_;
  PieceKind ringmaster_;
  Source bonus_;
};

}  // namespace carcassonne::expansions
