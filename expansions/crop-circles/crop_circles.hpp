// Crop Circles: every player adds a farmer, a robber or a knight, or every player loses one.
#pragma once

#include <carcassonne/embedded/crop_circles_art.hpp>
#include <carcassonne/embedded/crop_circles_jcloisterzone.hpp>
#include <carcassonne/embedded/crop_circles_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class CropCircles final : public Module {
 public:
  static constexpr std::string_view name = "crop-circles";
  static constexpr std::string_view title = "Crop Circles";
  static constexpr std::string_view summary =
      "Every player adds a follower beside another, or takes one back.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::crop_circles_tiles;
  static constexpr std::string_view art = embedded::crop_circles_art;
  static constexpr std::string_view jcloisterzone = embedded::crop_circles_jcloisterzone;

  explicit CropCircles(Setup& setup)
      : rake_(setup.icon("rake-circle")),
        club_(setup.icon("club-circle")),
        shield_(setup.icon("shield-circle")),
        decide_(setup.add_question({.name = "crop_circle",
                                    .prompt = "Choose whether everyone adds or removes a follower",
                                    .shape = ChoiceShape::word,
                                    .words = {"add", "remove"}})),
        add_(setup.add_question({.name = "crop_add",
                                 .prompt = "Add a follower beside one of yours",
                                 .shape = ChoiceShape::piece,
                                 .optional = true,
                                 .repeats = true})),
        remove_(setup.add_question({.name = "crop_remove",
                                    .prompt = "Take back one of your followers",
                                    .shape = ChoiceShape::spot,
                                    .repeats = true})) {
    setup.set_order(Hook::after_scoring, 40);
    setup.only_for_tiles(Hook::after_scoring, [this](const TileType& type) {
      return affected_by(type) != FeatureKind::none;
    });
  }

  void after_scoring(Turn& turn) const override {
    const State& state = turn.state();
    const bool takes_followers =
        state.ruleset().pieces()[PieceKind::follower].may_stand_on(affected_by(turn.tile().type()));
    if (takes_followers && !state.pieces().empty()) turn.ask(turn.player(), decide_);
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (question.choice == decide_) {
      offers.add(Move::choose(decide_, add_word));
      offers.add(Move::choose(decide_, remove_word));
      return;
    }
    const FeatureKind affected = affected_by(state.last_tile().type());
    for (const Piece piece : state.followers(question.player)) {
      if (state.segment(piece.segment).kind() != affected) continue;
      if (question.choice == add_)
        offer_companions(state, piece, offers);
      else
        offers.add_if(state.is_removable(piece), remove_, piece);
    }
  }

  Progress progress_of(const State& state, const Question& question) const override {
    if (question.choice == decide_) return {};
    return Progress::round_the_table(state.player(), question.player, state.players());
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (move.choice() == decide_) ask_everyone(turn, move.number() == add_word ? add_ : remove_);
    if (move.choice() == add_) turn.put_piece(question.player, move.piece(), move.segment());
    if (move.choice() == remove_)
      turn.send_home(turn.state().chosen_piece(move), Cause::removed,
                     "driven off by the crop circle");
  }

 private:
  static constexpr int add_word = 0;
  static constexpr int remove_word = 1;

  FeatureKind affected_by(const TileType& tile) const {
    if (tile.has(rake_)) return FeatureKind::field;
    if (tile.has(club_)) return FeatureKind::road;
    return tile.has(shield_) ? FeatureKind::city : FeatureKind::none;
  }

  // The player who laid the tile comes last.
  static void ask_everyone(Turn& turn, ChoiceKind question) {
    for (int seats = 1; seats <= turn.state().players(); ++seats)
      turn.ask(turn.state().player_after(turn.player(), seats), question);
  }

  void offer_companions(const State& state, Piece follower, Offers& offers) const {
    for (const PieceKind kind : state.followers_in_hand(follower.owner))
      if (state.may_stand(follower.owner, kind, follower.segment))
        offers.add_once(Move::choose(add_, kind, follower.segment));
  }

  Icon rake_, club_, shield_;
  ChoiceKind decide_, add_, remove_;
};

}  // namespace carcassonne::expansions
