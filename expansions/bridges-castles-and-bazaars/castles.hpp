// Castles: a small city that is not scored, and takes the points of a neighbour instead.
#pragma once

#include <carcassonne/rules.hpp>

#include <limits>
#include <utility>

namespace carcassonne::expansions {

/// The castles of Bridges, Castles & Bazaars. Its functions answer the hooks of the same names.
class Castles {
 public:
  /// Declares the castles, of which each player gets `each`. A game has 12 at most. Unless
  /// `chains_compete`, a castle scores for another only if nothing else pays it.
  Castles(Setup& setup, int each, bool chains_compete)
      : each_(each),
        chains_compete_(chains_compete),
        castle_(setup.feature("castle")),
        no_castle_(setup.icon("no-castle")),
        token_(setup.add_token("castle")),
        build_(setup.add_question({.name = "castle",
                                   .prompt = "Turn your small city into a castle",
                                   .shape = ChoiceShape::spot,
                                   .optional = true,
                                   .repeats = true})),
        claims_(setup.add_data<Claims>()) {
    setup.set_hash(claims_, During::game, [this](const State& state, PositionHash& hash) {
      for (const Claim& claim : state[claims_])
        if (claim.castle != SegmentId::none) hash.add(state.feature_of(claim.castle), claim.points);
    });
    setup.set_order(Hook::after_action, 70);
    setup.set_order(Hook::after_scoring, -20);
    setup.only_after(Hook::after_action, Happening::completion);
    setup.only_after(Hook::after_scoring, Happening::completion);
    setup.set_order(Hook::before_final_scoring, -20);
  }

  void on_start(Turn& turn) const {
    for (Player player = 0; player < turn.state().players(); ++player)
      turn.give_tokens(player, token_, each_);
  }

  void after_action(Turn& turn) const {
    if (std::ranges::none_of(turn.state().completed_features(), is_small_city)) return;
    for (int seat = 0; seat < turn.state().players(); ++seat)
      ask_if_possible(turn, turn.state().player_after(turn.player(), seat));
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const {
    if (question.choice != build_) return;
    for (const Segment cap : state.last_tile().segments())
      offers.add_if(may_build(state, question.player, cap), Move::choose(build_, cap.id()));
  }

  void on_choice(Turn& turn, const Question& question, Move move) const {
    if (move.choice() != build_) return;
    const State& state = turn.state();
    const Feature city = state.feature_of(move.segment());
    turn.give_tokens(question.player, token_, -1);
    turn.convert(city, castle_);
    for (const Piece piece : city.pieces())
      if (!state.is_follower(piece))
        turn.send_home(piece, Cause::returned, "its city became a castle");
    std::ranges::find(turn[claims_], SegmentId::none, &Claim::castle)->castle = move.segment();
    ask_if_possible(turn, question.player);
  }

  // The value is noted now, since scoring may take away what adds to it.
  void on_completed(Turn& turn, const Feature& feature) const {
    for (Claim& claim : turn[claims_])
      if (looks_on(turn, claim, feature)) claim.raise_to(turn.state().value_of(feature).points());
  }

  // A castle that scores is a completed feature for the castles around it. The richest goes first,
  // so that each gets the most that it can.
  void after_scoring(Turn& turn) const {
    while (!turn.state().completed_features().empty()) {
      Claim& richest = *std::ranges::max_element(turn[claims_], {}, &Claim::points);
      if (!richest.due()) return;
      const Claim paid = std::exchange(richest, {});
      const Feature castle = turn.state().feature_of(paid.castle);
      Valuation value = turn.state().value_of(castle, Occasion::completed);
      value.add("neighbour", 1, paid.points);
      turn.score(value);
      for (Claim& claim : turn[claims_])
        if ((chains_compete_ || !claim.due()) && looks_on(turn, claim, castle))
          claim.raise_to(paid.points);
    }
  }

  void before_final_scoring(Turn& turn) const {
    after_scoring(turn);  // for a game that is ended within a turn
    for (Claim& claim : turn[claims_]) {
      if (claim.castle == SegmentId::none) continue;
      const Feature castle = turn.state().feature_of(std::exchange(claim, {}).castle);
      for (const Player owner : castle.followed_by())
        turn.award(owner, 0, Ruleset::source_of(castle_));
      for (const Piece piece : castle.pieces())
        turn.send_home(piece, Cause::returned, "its castle never scored");
    }
  }

  void adjust_farm(const Feature& area, Valuation& value) const {
    if (area.kind() == castle_) value.add("castle", 1, 1);
  }

  // The fitted weights know what a castle usually brings, so this tells only how much better this
  // fief is. A feature with few open ends is likely to be the first that is completed.
  double estimate_choice(const State& state, Move move) const {
    constexpr double usual_points = 4;
    constexpr double weight_of_new_features = 0.5;
    if (move.choice() != build_) return 0;
    const Feature castle = state.feature_of(move.segment());
    double gain = 0;
    double weights = weight_of_new_features;
    for (const Feature feature : state.features()) {
      const int ends = feature.open_ends();
      if (ends == 0 || feature.kind() == FeatureKind::field || !reaches_fief(castle, feature))
        continue;
      const int points_to_come = ends * (feature.kind() == FeatureKind::city ? 2 : 1);
      const double weight = (feature.occupied() ? 2.0 : 1.0) / (ends * ends);
      gain += weight * (state.value_if_complete(feature).points() + points_to_come - usual_points);
      weights += weight;
    }
    return gain / weights;
  }

 private:
  // A castle that has not scored yet, with the best that this tile has brought it.
  struct Claim {
    static constexpr int nothing = std::numeric_limits<int>::min();

    SegmentId castle = SegmentId::none;
    int points = nothing;

    bool due() const { return points != nothing; }
    void raise_to(int offered) { points = std::max(points, offered); }
    bool operator==(const Claim&) const = default;
  };
  using Claims = std::array<Claim, 12>;

  bool is_round_cap(Segment segment) const {
    return std::has_single_bit(segment.ports()) && segment.type().shared_ports == 0 &&
           !segment.has(no_castle_);
  }

  static bool is_small_city(Feature city) {
    return all_hold(city.kind() == FeatureKind::city, city.complete(), city.segment_count() == 2,
                    city.occupied());
  }

  bool may_build(const State& state, Player player, Segment cap) const {
    const Feature city = cap.feature();
    return is_small_city(city) && city.followed_by() == PlayerSet::only(player) &&
           state.tokens(player, token_) > 0 && is_round_cap(cap) &&
           is_round_cap(cap.joined().front());
  }

  void ask_if_possible(Turn& turn, Player player) const {
    for (const Segment cap : turn.tile().segments())
      if (may_build(turn.state(), player, cap)) return turn.ask(player, build_);
  }

  // The fief is the castle's two tiles, and the two cells on each of its long sides.
  static bool is_in_fief(const Feature& castle, Position cell) {
    for (const Segment half : castle.segments())
      if (!cell.is_around(half.tile().position())) return false;
    return true;
  }

  static bool reaches_fief(const Feature& castle, const Feature& feature) {
    for (const Segment segment : feature.segments())
      if (is_in_fief(castle, segment.tile().position())) return true;
    return false;
  }

  // Whether the castle scores for this feature. It takes nothing from the tile that made it.
  static bool looks_on(const Turn& turn, const Claim& claim, const Feature& feature) {
    if (claim.castle == SegmentId::none) return false;
    const Feature castle = turn.state().feature_of(claim.castle);
    return castle.occupied() && !castle.reaches(turn.tile()) && reaches_fief(castle, feature);
  }

  int each_;
  bool chains_compete_;
  FeatureKind castle_;
  Icon no_castle_;
  TokenKind token_;
  ChoiceKind build_;
  Data<Claims> claims_;
};

}  // namespace carcassonne::expansions
