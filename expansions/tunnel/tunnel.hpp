// The Tunnel: two tokens of one pair join two tunnel mouths, wherever they are.
#pragma once

#include <carcassonne/embedded/tunnel_art.hpp>
#include <carcassonne/embedded/tunnel_jcloisterzone.hpp>
#include <carcassonne/embedded/tunnel_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Tunnel final : public Module {
 public:
  static constexpr std::string_view name = "tunnel";
  static constexpr std::string_view title = "The Tunnel";
  static constexpr std::string_view summary =
      "A pair of tokens joins two roads underground, anywhere on the board.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::tunnel_tiles;
  static constexpr std::string_view art = embedded::tunnel_art;
  static constexpr std::string_view jcloisterzone = embedded::tunnel_jcloisterzone;

  explicit Tunnel(Setup& setup)
      : pairs_(pairs_of_each_player(setup)),
        all_tokens_(2 * setup.ruleset().players() * pair_count()),
        mouths_(setup.list_segments(setup.icon("tunnel-mouth"))),
        claim_(setup.add_marker(
            {.name = "tunnel", .most = all_tokens_, .label = ChoiceShape::word, .words = pairs_})),
        before_piece_(setup.add_free_action({.name = "tunnel",
                                             .prompt = "Place a tunnel token",
                                             .shape = ChoiceShape::spot,
                                             .words = pairs_})),
        after_piece_(setup.add_question({.name = "late_tunnel",
                                         .prompt = "Place a tunnel token",
                                         .shape = ChoiceShape::spot,
                                         .words = pairs_,
                                         .optional = true})),
        placed_this_turn_(setup.add_data(false)),
        claimed_(setup.add_tile_data<std::uint16_t>()),
        claims_(setup.add_data(0)) {
    setup.set_hash(claims_, During::never);
    setup.set_hash(claimed_, During::never);
    setup.set_hash(placed_this_turn_, During::turn);
    for (const std::string& pair : pairs_) tokens_.push_back(setup.add_token("tunnel-" + pair));
    setup.allow_links(setup.ruleset().players() * pair_count());
    setup.set_order(Hook::after_action, 20);
  }

  void on_start(Turn& turn) const override {
    for (Player player = 0; player < turn.state().players(); ++player)
      for (const TokenKind token : tokens_) turn.give_tokens(player, token, 2);
  }

  void on_turn_start(Turn& turn) const override { turn[placed_this_turn_] = false; }

  void offer_actions(const State& state, Offers& offers) const override {
    if (may_place_token(state)) offer_mouths(state, before_piece_, offers);
  }

  void after_action(Turn& turn) const override {
    if (may_place_token(turn.state()))
      turn.ask(turn.player(), after_piece_, /*about=*/0, /*has_answer=*/true);
  }

  void offer_answers(const State& state, const Question& /*question*/,
                     Offers& offers) const override {
    offer_mouths(state, after_piece_, offers);
  }

  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move == Move::pass()) return;
    const Segment mouth = turn.state().segment(move.segment());
    const int pair = move.word();
    turn[placed_this_turn_] = true;
    turn.at(claimed_, mouth.tile()) |= bit_of(mouth);
    ++turn[claims_];
    turn.give_tokens(turn.player(), tokens_[to_size(pair)], -1);
    turn.add_markers({.kind = claim_, .on = mouth, .owner = turn.player(), .label = pair});
    for (const Marker other : turn.state().markers(claim_))
      if (other.owner == turn.player() && other.label == pair && other.on.segment != mouth.id())
        turn.link(other.on.segment, mouth);
  }

 private:
  // The box has six pairs, which a small table shares out.
  static std::vector<std::string> pairs_of_each_player(Setup& setup) {
    const int of_two =
        setup.number("pairs_for_two", 3, 1, 3, "pairs of tokens for each of two players");
    const int of_three =
        setup.number("pairs_for_three", 2, 1, 2, "pairs of tokens for each of three players");
    const int players = setup.ruleset().players();
    std::vector<std::string> pairs{"a", "b", "c"};
    if (players > 3) return {pairs.front()};
    pairs.resize(to_size(players == 3 ? of_three : of_two));
    return pairs;
  }

  int pair_count() const { return static_cast<int>(pairs_.size()); }

  static std::uint16_t bit_of(Segment mouth) {
    return static_cast<std::uint16_t>(1U << mouth.index_in_tile());
  }

  bool is_free(const State& state, Segment mouth) const {
    return (state.at(claimed_, mouth.tile()) & bit_of(mouth)) == 0;
  }

  bool may_place_token(const State& state) const {
    const auto is_held = [&](TokenKind token) { return state.tokens(state.player(), token) > 0; };
    return state[claims_] < all_tokens_ &&
           state[claims_] < std::ranges::distance(state.segments(mouths_)) &&
           !state[placed_this_turn_] && std::ranges::any_of(tokens_, is_held);
  }

  void offer_mouths(const State& state, ChoiceKind choice, Offers& offers) const {
    for (const Segment mouth : state.segments(mouths_))
      if (is_free(state, mouth))
        for (int pair = 0; pair < pair_count(); ++pair)
          offers.add_if(state.tokens(state.player(), tokens_[to_size(pair)]) > 0,
                        Move::choose(choice, mouth.id(), pair));
  }

  std::vector<std::string> pairs_;  // their names
  int all_tokens_;
  SegmentList mouths_;
  MarkerKind claim_;
  ChoiceKind before_piece_, after_piece_;
  Data<bool> placed_this_turn_;
  TileData<std::uint16_t> claimed_;  // a bit for each segment with a token, to save a search
  Data<int> claims_;                 // how many those are
  std::vector<TokenKind> tokens_;    // by pair
};

}  // namespace carcassonne::expansions
