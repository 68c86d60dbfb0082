// Bazaars: an auction of one tile for each player, and then a round in which those are played.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

/// The bazaars of Bridges, Castles & Bazaars. Its functions answer the hooks of the same names.
class Bazaars {
 public:
  /// Declares the auction, in which the players only pick their tiles if there is no bidding.
  Bazaars(Setup& setup, bool with_bidding, int highest_bid)
      : with_bidding_(with_bidding),
        highest_bid_(highest_bid),
        icon_(setup.icon("bazaar")),
        payments_(setup.add_source("bazaar")),
        for_sale_(add_tile_marker(setup, "for-sale")),
        lot_(add_tile_marker(setup, "lot")),
        bought_(add_tile_marker(setup, "bought")),
        high_bid_(setup.add_marker({.name = "bid", .most = 1, .label = ChoiceShape::number})),
        reveal_(setup.add_die({.name = "bazaar",
                               .prompt = "Turn up a tile for the bazaar",
                               .shape = ChoiceShape::tile,
                               .repeats = true})),
        choose_(setup.add_question({.name = "lot",
                                    .prompt = "Choose a tile of the bazaar",
                                    .shape = ChoiceShape::tile,
                                    .repeats = true})),
        open_(setup.add_question({.name = "opening_bid",
                                  .prompt = "Open the bidding",
                                  .shape = ChoiceShape::number,
                                  .repeats = true})),
        raise_(setup.add_question({.name = "bid",
                                   .prompt = "Raise the bid",
                                   .shape = ChoiceShape::number,
                                   .optional = true,
                                   .repeats = true})),
        deal_(setup.add_question({.name = "deal",
                                  .prompt = "Buy the tile for the highest bid, or sell it",
                                  .shape = ChoiceShape::word,
                                  .words = {"buy", "sell"},
                                  .repeats = true})),
        stage_(setup.add_data(Stage::closed)),
        absent_(setup.add_data<PlayerSet>()) {
    setup.set_order(Hook::on_turn_end, 20);
    setup.set_order(Hook::before_draw, 10);
  }

  void on_placed(Turn& turn) const {
    if (turn.tile().has(icon_) && turn[stage_] == Stage::closed) turn[stage_] = Stage::announced;
  }

  void on_turn_end(Turn& turn) const {
    if (turn[stage_] == Stage::closed) return;
    const State& state = turn.state();
    for (const Player gone : state.resigned())
      if (const auto unplayed = purchase_of(state, gone)) turn.remove_markers(*unplayed);
    if (turn[stage_] == Stage::announced && can_be_held(state)) {
      turn[stage_] = Stage::round;
      turn[absent_] = state.resigned();
      turn.roll(reveal_, /*about=*/buyers(state));
    } else if (state.markers(bought_).empty()) {
      turn[stage_] = Stage::closed;
    }
  }

  void before_draw(Turn& turn) const {
    if (turn[stage_] == Stage::closed) return;
    const auto bought = purchase_of(turn.state(), turn.player());
    if (!bought || turn.state().next_tile() != TileId::none) return;
    turn.remove_markers(*bought);
    turn.play_tile_aside(static_cast<TileId>(bought->label));
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const {
    const ChoiceKind choice = question.choice;
    if (choice == choose_)
      for (const Marker tile : state.markers(for_sale_))
        offers.add(Move::choose(choice, tile.label));
    if (choice == open_ || choice == raise_)
      for (int bid = choice == open_ ? 0 : high_bid(state).label + 1; bid <= highest_bid_; ++bid)
        offers.add(Move::choose(choice, bid));
    if (choice == deal_)
      for (const int word : {buy, sell}) offers.add(Move::choose(choice, word));
  }

  // The last tile is not sold, so there is one sale fewer than there are bidders.
  Progress progress_of(const State& state, const Question& question) const {
    const ChoiceKind choice = question.choice;
    const int bidders = state.players() - state[absent_].size();
    if (choice == reveal_) return {bidders - question.about + 1, bidders};
    if (choice != choose_ && choice != open_ && choice != raise_ && choice != deal_) return {};
    int sold = 0;
    for (const Marker tile : state.markers(bought_)) sold += tile.count;
    return {sold + 1, bidders - 1};
  }

  // `question.about` is the number of tiles still to turn up for a roll, and the auctioneer for a
  // bid.
  void on_choice(Turn& turn, const Question& question, Move move) const {
    const ChoiceKind choice = question.choice;
    if (choice == reveal_) reveal(turn, move.tile(), question.about - 1);
    if (choice == choose_) put_up(turn, question.player, move.tile());
    if (choice == open_ || choice == raise_) take_bid(turn, question, move);
    if (choice == deal_) close_deal(turn, question.player, move.number());
  }

 private:
  // A bazaar that is placed during the round of bought tiles starts no auction.
  enum class Stage : std::uint8_t { closed, announced, round };
  static constexpr int buy = 0;
  static constexpr int sell = 1;

  static MarkerKind add_tile_marker(Setup& setup, std::string name) {
    return setup.add_marker(
        {.name = std::move(name), .most = setup.ruleset().players(), .label = ChoiceShape::tile});
  }

  static int buyers(const State& state) { return state.players() - state.resigned().size(); }

  static bool can_be_held(const State& state) {
    int drawable = 0;
    for (const TileId tile : state.ruleset().tiles().ids()) {
      if (state.may_draw(tile)) drawable += state.copies_left(tile);
      if (drawable >= state.players()) break;
    }
    return buyers(state) > 1 && std::min(drawable, state.tiles_left()) >= buyers(state);
  }

  Marker high_bid(const State& state) const { return state.markers(high_bid_).front(); }

  std::optional<Marker> purchase_of(const State& state, Player player) const {
    for (const Marker tile : state.markers(bought_))
      if (tile.owner == player) return tile;
    return std::nullopt;
  }

  Player next_without_tile(const State& state, Player after) const {
    Player next = state.player_after(after);
    while (purchase_of(state, next) || state[absent_].contains(next))
      next = state.player_after(next);
    return next;
  }

  void reveal(Turn& turn, TileId tile, int still_to_come) const {
    turn.set_tile_aside(tile);
    turn.add_markers({.kind = for_sale_, .label = index_of(tile)});
    if (still_to_come > 0)
      turn.roll(reveal_, still_to_come);
    else
      start_next_sale(turn, turn.player());
  }

  // The last tile goes to the last player for nothing.
  void start_next_sale(Turn& turn, Player after) const {
    const State& state = turn.state();
    const Player auctioneer = next_without_tile(state, after);
    if (next_without_tile(state, auctioneer) != auctioneer) return turn.ask(auctioneer, choose_);
    hand_over(turn, state.markers(for_sale_).front(), auctioneer);
    turn[absent_] = {};
  }

  void put_up(Turn& turn, Player auctioneer, TileId tile) const {
    const Marker chosen{.kind = for_sale_, .label = index_of(tile)};
    if (!with_bidding_) {
      hand_over(turn, chosen, auctioneer);
      start_next_sale(turn, auctioneer);
      return;
    }
    turn.remove_markers(chosen);
    turn.add_markers({.kind = lot_, .label = chosen.label});
    turn.ask(auctioneer, open_, /*about=*/auctioneer, /*has_answer=*/true);
  }

  // Each player without a tile bids once. An auctioneer whom nobody has outbid must buy.
  void take_bid(Turn& turn, const Question& question, Move move) const {
    const State& state = turn.state();
    if (move != Move::pass()) {
      for (const Marker beaten : state.markers(high_bid_)) turn.remove_markers(beaten);
      turn.add_markers({.kind = high_bid_, .owner = question.player, .label = move.number()});
    }
    const Player auctioneer = question.about;
    const Player next = next_without_tile(state, question.player);
    if (next != auctioneer && high_bid(state).label < highest_bid_)
      turn.ask(next, raise_, /*about=*/auctioneer, /*has_answer=*/true);
    else if (high_bid(state).owner != auctioneer)
      turn.ask(auctioneer, deal_);
    else
      close_deal(turn, auctioneer, buy);
  }

  void close_deal(Turn& turn, Player auctioneer, int deal) const {
    const Marker bid = high_bid(turn.state());
    const Player buyer = deal == buy ? auctioneer : bid.owner;
    const Player seller = deal == buy ? bid.owner : auctioneer;
    turn.remove_markers(bid);
    turn.award(buyer, -bid.label, payments_);
    if (seller != buyer) turn.award(seller, bid.label, payments_);
    hand_over(turn, turn.state().markers(lot_).front(), buyer);
    start_next_sale(turn, auctioneer);
  }

  void hand_over(Turn& turn, Marker tile, Player buyer) const {
    turn.remove_markers(tile);
    turn.add_markers({.kind = bought_, .owner = buyer, .label = tile.label});
  }

  bool with_bidding_;
  int highest_bid_;
  Icon icon_;
  Source payments_;
  MarkerKind for_sale_, lot_, bought_, high_bid_;
  ChoiceKind reveal_, choose_, open_, raise_, deal_;
  Data<Stage> stage_;
  Data<PlayerSet> absent_;  // the players who had resigned when the present auction began
};

}  // namespace carcassonne::expansions
