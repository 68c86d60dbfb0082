// A player whose tile paid only the others may send a follower into the City, and move the count.
#pragma once

#include "prospects.hpp"
#include "quarters.hpp"

namespace carcassonne::expansions {

/// The rule for entering the City of Carcassonne. The module's hooks delegate to it.
class EnteringTheCity {
 public:
  /// Declares the rule's options and questions. The quarters must outlive it.
  EnteringTheCity(Setup& setup, const Quarters& quarters)
      : quarters_(quarters),
        count_moves_(static_cast<CountMoves>(
            setup.word("moves", {"by-player", "clockwise", "with-follower"},
                       "how the count moves when a follower enters the City"))),
        admits_monks_(
            setup.flag("monks", true,
                       "a follower who can be a monk but not a knight may enter the cathedral")),
        enter_(setup.add_question({.name = "enter_city",
                                   .prompt = "Send a follower into the City of Carcassonne",
                                   .shape = ChoiceShape::piece,
                                   .optional = true})),
        move_count_(setup.add_question({.name = "count",
                                        .prompt = "Move the count",
                                        .shape = ChoiceShape::spot,
                                        .optional = true})),
        paid_(setup.add_data<PlayerSet>()) {
    setup.set_hash(paid_, During::scoring);
  }

  /// Forgets the points so far, since only the scoring that follows the action counts.
  void before_scoring(Turn& turn) const { turn[paid_] = {}; }

  /// Notes who has earned points from a feature.
  void on_points(Turn& turn, Player player, int points, Source source) const {
    if (points > 0 && turn.state().ruleset().sources()[source].from_feature)
      turn[paid_].insert(player);
  }

  /// Lets the player enter if the tile paid others and not him or her.
  void after_scoring(Turn& turn) const {
    const PlayerSet paid = turn[paid_];
    if (!paid.empty() && !paid.contains(turn.player())) turn.ask(turn.player(), enter_);
  }

  /// Offers the answers to this rule's questions, and nothing for any other.
  void offer_answers(const State& state, const Question& question, Offers& offers) const {
    const auto& pieces = state.ruleset().pieces();
    for (const Quarters::Quarter& quarter : quarters_.all()) {
      if (question.choice == enter_)
        for (const PieceKind kind : pieces.ids())
          offers.add_if(state.supply(question.player, kind) > 0 && admits(quarter, pieces[kind]),
                        Move::choose(enter_, kind, quarter.segment));
      // Without farmers, the market is out of use.
      if (question.choice == move_count_)
        offers.add_if(quarter.segment != quarters_.blocked(state) &&
                          admits(quarter, pieces[PieceKind::follower]),
                      Move::choose(move_count_, quarter.segment));
    }
  }

  /// Carries out an answer to this rule's questions, and ignores any other.
  void on_choice(Turn& turn, Move move) const {
    if (move.choice() == move_count_) quarters_.move_count(turn, move.segment());
    if (move.choice() != enter_) return;
    turn.put_piece(turn.player(), move.piece(), move.segment());
    switch (count_moves_) {
      case CountMoves::by_player: turn.ask(turn.player(), move_count_); break;
      case CountMoves::clockwise:
        quarters_.move_count(turn, quarters_.after_blocked(turn.state()));
        break;
      case CountMoves::with_follower: quarters_.move_count(turn, move.segment()); break;
    }
  }

  /// Returns the hint for an answer to this rule's questions, and 0 for any other.
  double estimate_choice(const State& state, Move move) const {
    const Prospects prospects(quarters_);
    if (move.choice() == enter_) return prospects.of_entering(state, move.segment());
    return move.choice() == move_count_ ? prospects.of_moving_count(state, move.segment()) : 0;
  }

 private:
  enum class CountMoves : std::uint8_t { by_player, clockwise, with_follower };

  bool admits(const Quarters::Quarter& quarter, const DeclaredPiece& piece) const {
    return piece.is_follower() && piece.may_stand_on(quarter.leads_to) &&
           (admits_monks_ || piece.may_stand_on(FeatureKind::city));
  }

  const Quarters& quarters_;
  CountMoves count_moves_;
  bool admits_monks_;
  ChoiceKind enter_, move_count_;
  Data<PlayerSet> paid_;  // the players who have had points from features for this tile
};

}  // namespace carcassonne::expansions
