// The Festival: a player may take a piece back instead of putting one.
#pragma once

#include <carcassonne/embedded/festival_art.hpp>
#include <carcassonne/embedded/festival_jcloisterzone.hpp>
#include <carcassonne/embedded/festival_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Festival final : public Module {
 public:
  static constexpr std::string_view name = "festival";
  static constexpr std::string_view title = "The Festival";
  static constexpr std::string_view summary =
      "A festival tile lets you take back one of your pieces.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::festival_tiles;
  static constexpr std::string_view art = embedded::festival_art;
  static constexpr std::string_view jcloisterzone = embedded::festival_jcloisterzone;

  explicit Festival(Setup& setup)
      : any_piece_(setup.word("returns", {"any-piece", "follower"},
                              "what a festival lets its player take back") == 0),
        take_back_(setup.add_action({.name = "festival",
                                     .prompt = "Take back one of your pieces",
                                     .shape = ChoiceShape::spot})) {
    setup.only_for_tiles(Hook::offer_actions, setup.icon("festival"));
  }

  // The piece leaves of its owner's free will, so no shelter keeps it.
  void offer_actions(const State& state, Offers& offers) const override {
    for (const Piece piece : state.pieces())
      offers.add_if(piece.owner == state.player() && (any_piece_ || state.is_follower(piece)),
                    take_back_, piece);
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    turn.send_home(turn.state().chosen_piece(move), Cause::returned, "taken back at the festival");
  }

 private:
  bool any_piece_;
  ChoiceKind take_back_;
};

}  // namespace carcassonne::expansions
