// Traders & Builders: the builder's double turn, the pig, and goods for whoever completes a city.
#pragma once

#include <carcassonne/embedded/traders_and_builders_art.hpp>
#include <carcassonne/embedded/traders_and_builders_jcloisterzone.hpp>
#include <carcassonne/embedded/traders_and_builders_tiles.hpp>
#include <carcassonne/embedded/traders_and_builders_weights.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class TradersAndBuilders final : public Module {
 public:
  static constexpr std::string_view name = "traders-and-builders";
  static constexpr std::string_view title = "Traders & Builders";
  static constexpr std::string_view summary =
      "Double turns with the builder, the pig on farms, and trade goods.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::traders_and_builders_tiles;
  static constexpr std::string_view art = embedded::traders_and_builders_art;
  static constexpr std::string_view weights = embedded::traders_and_builders_weights;
  static constexpr std::string_view jcloisterzone = embedded::traders_and_builders_jcloisterzone;

  explicit TradersAndBuilders(Setup& setup)
      : builder_(setup.add_piece({.name = "builder",
                                  .strength = 0,
                                  .stands_on = {FeatureKind::road, FeatureKind::city},
                                  .needs = Needs::own_follower})),
        pig_(setup.add_piece({.name = "pig",
                              .strength = 0,
                              .stands_on = {FeatureKind::field},
                              .needs = Needs::own_follower})) {
    setup.only_with_piece(Hook::on_placed, builder_);
    if (setup.flag("idle_builder", true, "a builder may be put where he can earn nothing"))
      setup.switch_off(Hook::object_to_piece);
    if (setup.flag("goods", true, "whoever completes a city takes its goods"))
      for (const char* const ware : {"wine", "grain", "cloth"})
        goods_.push_back({setup.icon(ware), setup.add_token(ware, /*majority_bonus=*/10)});
  }

  void on_placed(Turn& turn) const override {
    for (const Piece builder : turn.state().pieces(turn.player(), builder_))
      if (const Feature feature = turn.state().feature_of(builder.segment);
          feature.reaches(turn.tile()) && feature.followed_by().contains(turn.player()))
        turn.offer_double_turn("the tile extends the builder's feature");
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    if (piece.kind != builder_) return no_objection;
    const Feature feature = state.feature_of(piece.segment);
    if (feature.complete()) return "no builder goes on a completed feature";
    return has_builder(feature, piece.owner) ? "the player has a builder there already"
                                             : no_objection;
  }

  void on_completed(Turn& turn, const Feature& feature) const override {
    if (feature.kind() != FeatureKind::city) return;
    for (const Goods& goods : goods_)
      turn.give_tokens(turn.player(), goods.token, feature.count(goods.icon));
  }

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    if (value.feature().kind() != FeatureKind::field) return;
    PlayerSet pig_owners;
    for (const Piece piece : value.feature().pieces())
      if (piece.kind == pig_) pig_owners.insert(piece.owner);
    if (!pig_owners.empty()) value.raise(1, "pig", pig_owners);
  }

 private:
  struct Goods {
    Icon icon;
    TokenKind token;
  };

  bool has_builder(Feature feature, Player owner) const {
    for (const Piece piece : feature.pieces())
      if (piece.kind == builder_ && piece.owner == owner) return true;
    return false;
  }

  PieceKind builder_;
  PieceKind pig_;
  std::vector<Goods> goods_;
};

}  // namespace carcassonne::expansions
