// The Tower's prisoners: how they are held, exchanged and bought back.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::expansions::tower_rules {

// A prisoner is a marker that his captor owns, and whose label says whose follower he is. A choice
// names one of the decider's own followers, by the captor and the kind.
class Prisoners {
 public:
  Prisoners(Setup& setup, int most)
      : with_exchanges_(
            setup.flag("exchanges", true, "two players who hold each other's followers swap")),
        with_ransoms_(setup.flag("ransoms", true, "a prisoner may be bought back for 3 points")),
        prisoner_(setup.add_marker(
            {.name = "prisoner", .most = most, .label = ChoiceShape::player_piece})),
        ransom_points_(setup.add_source("ransom")),
        exchange_(setup.add_question({.name = "exchange",
                                      .prompt = "Choose the prisoner to get back",
                                      .shape = ChoiceShape::player_piece})),
        ransom_(setup.add_free_action({.name = "ransom",
                                       .prompt = "Buy back a prisoner for 3 points",
                                       .shape = ChoiceShape::player_piece})),
        ransom_paid_(setup.add_data(false)) {
    setup.set_hash(ransom_paid_, During::turn);
  }

  void on_turn_start(Turn& turn) const { turn[ransom_paid_] = false; }

  // The player whose turn it is takes a follower who has just gone back to his owner's supply. In
  // an exchange he simply stays there.
  void take(Turn& turn, Piece captive) const {
    const std::vector<PieceKind> hostages = held(turn.state(), captive.owner, turn.player());
    if (hostages.empty() || !with_exchanges_)
      change(turn, turn.player(), {captive.owner, captive.kind}, +1);
    else if (hostages.size() == 1)
      release(turn, {captive.owner, hostages.front()});
    else
      turn.ask(turn.player(), exchange_, /*about=*/captive.owner);
  }

  void offer_exchanges(const State& state, const Question& question, Offers& offers) const {
    for (const PieceKind kind : held(state, question.about, question.player))
      offers.add(Move::choose(exchange_, PlayerPiece{question.about, kind}));
  }

  void offer_ransoms(const State& state, Offers& offers) const {
    if (!with_ransoms_ || state[ransom_paid_] || state.score(state.player()) < price) return;
    for (const Marker pile : state.markers(prisoner_)) {
      const PlayerPiece prisoner = PlayerPiece::from(pile.label);
      offers.add_if(prisoner.player == state.player(),
                    Move::choose(ransom_, PlayerPiece{pile.owner, prisoner.kind}));
    }
  }

  void on_choice(Turn& turn, Move move) const {
    if (move.choice() == ransom_) pay_ransom(turn, move.player_piece().player);
    if (move.choice() == ransom_ || move.choice() == exchange_) release(turn, move.player_piece());
  }

 private:
  static constexpr int price = 3;

  // The kinds of follower that the captor holds of that owner.
  std::vector<PieceKind> held(const State& state, Player captor, Player owner) const {
    std::vector<PieceKind> kinds;
    for (const Marker pile : state.markers(prisoner_))
      if (pile.owner == captor && PlayerPiece::from(pile.label).player == owner)
        kinds.push_back(PlayerPiece::from(pile.label).kind);
    return kinds;
  }

  void pay_ransom(Turn& turn, Player captor) const {
    turn[ransom_paid_] = true;
    turn.award(turn.player(), -price, ransom_points_);
    turn.award(captor, price, ransom_points_);
  }

  void release(Turn& turn, PlayerPiece captor_and_kind) const {
    change(turn, captor_and_kind.player, {turn.player(), captor_and_kind.kind}, -1);
  }

  void change(Turn& turn, Player captor, PlayerPiece prisoner, int by) const {
    turn.set_aside(prisoner.player, prisoner.kind, by);
    turn.add_markers({.kind = prisoner_, .owner = captor, .label = prisoner.number(), .count = by});
  }

  bool with_exchanges_, with_ransoms_;
  MarkerKind prisoner_;
  Source ransom_points_;
  ChoiceKind exchange_, ransom_;
  Data<bool> ransom_paid_;  // in this turn, which may have two tiles
};

}  // namespace carcassonne::expansions::tower_rules
