// Bridges, Castles & Bazaars: three rules, each in its own header and each with its own switch.
#pragma once

#include <carcassonne/embedded/bridges_castles_and_bazaars_art.hpp>
#include <carcassonne/embedded/bridges_castles_and_bazaars_jcloisterzone.hpp>
#include <carcassonne/embedded/bridges_castles_and_bazaars_tiles.hpp>
#include <carcassonne/embedded/bridges_castles_and_bazaars_weights.hpp>
#include <carcassonne/rules.hpp>

#include "bazaars.hpp"
#include "bridges.hpp"
#include "castles.hpp"

namespace carcassonne::expansions {

class BridgesCastlesAndBazaars final : public Module {
 public:
  static constexpr std::string_view name = "bridges-castles-and-bazaars";
  static constexpr std::string_view title = "Bridges, Castles & Bazaars";
  static constexpr std::string_view summary =
      "Bridges carry roads over fields, castles score for their neighbours, and tiles are "
      "auctioned.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::bridges_castles_and_bazaars_tiles;
  static constexpr std::string_view art = embedded::bridges_castles_and_bazaars_art;
  static constexpr std::string_view weights = embedded::bridges_castles_and_bazaars_weights;
  static constexpr std::string_view jcloisterzone =
      embedded::bridges_castles_and_bazaars_jcloisterzone;

  explicit BridgesCastlesAndBazaars(Setup& setup) {
    const int each = setup.ruleset().players() < 5 ? 3 : 2;
    const bool at_walls = setup.flag("bridges_to_walls", true, "a bridge may end at a walled tile");
    const bool chains_compete =
        setup.word("castle_chains", {"always", "last-resort"},
                   "when a castle takes the points of a castle beside it") == 0;
    const bool bidding =
        setup.flag("bidding", true, "a bazaar's tiles are bid for, not just picked");
    const int highest_bid =
        setup.number("highest_bid", 50, 1, 999, "the most that may be bid for a tile");
    if (setup.flag("bridges", true, "players may build bridges"))
      bridges_.emplace(setup, each, at_walls);
    if (setup.flag("castles", true, "a small city may become a castle"))
      castles_.emplace(setup, each, chains_compete);
    if (setup.flag("bazaars", true, "a bazaar starts an auction"))
      bazaars_.emplace(setup, bidding, highest_bid);
  }

  void on_start(Turn& turn) const override {
    if (bridges_) bridges_->on_start(turn);
    if (castles_) castles_->on_start(turn);
  }

  void before_draw(Turn& turn) const override {
    if (bazaars_) bazaars_->before_draw(turn);
  }

  bool may_allow_mismatch(const State& state) const override {
    return bridges_ && bridges_->has_bridge(state);
  }

  bool allow_mismatch(const State& state, const Placement& placement) const override {
    return bridges_ && bridges_->allow_mismatch(state, placement);
  }

  void on_placed(Turn& turn) const override {
    if (bridges_) bridges_->on_placed(turn);
    if (bazaars_) bazaars_->on_placed(turn);
  }

  void offer_actions(const State& state, Offers& offers) const override {
    if (bridges_) bridges_->offer_actions(state, offers);
  }

  void after_action(Turn& turn) const override {
    if (castles_) castles_->after_action(turn);
  }

  void on_completed(Turn& turn, const Feature& feature) const override {
    if (castles_) castles_->on_completed(turn, feature);
  }

  void after_scoring(Turn& turn) const override {
    if (castles_) castles_->after_scoring(turn);
  }

  void on_turn_end(Turn& turn) const override {
    if (bazaars_) bazaars_->on_turn_end(turn);
  }

  void before_final_scoring(Turn& turn) const override {
    if (castles_) castles_->before_final_scoring(turn);
  }

  void adjust_farm(const State& /*state*/, const Feature& area, Valuation& value) const override {
    if (castles_) castles_->adjust_farm(area, value);
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (castles_) castles_->offer_answers(state, question, offers);
    if (bazaars_) bazaars_->offer_answers(state, question, offers);
  }

  Progress progress_of(const State& state, const Question& question) const override {
    return bazaars_ ? bazaars_->progress_of(state, question) : Progress{};
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (bridges_) bridges_->on_choice(turn, move);
    if (castles_) castles_->on_choice(turn, question, move);
    if (bazaars_) bazaars_->on_choice(turn, question, move);
  }

  double estimate_choice(const State& state, Move move) const override {
    return castles_ ? castles_->estimate_choice(state, move) : 0;
  }

 private:
  std::optional<Bridges> bridges_;
  std::optional<Castles> castles_;
  std::optional<Bazaars> bazaars_;
};

}  // namespace carcassonne::expansions
