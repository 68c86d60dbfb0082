// The Princess & the Dragon: the dragon and its volcanoes, the fairy, the princess and portals.
#pragma once

#include <carcassonne/embedded/princess_and_dragon_art.hpp>
#include <carcassonne/embedded/princess_and_dragon_jcloisterzone.hpp>
#include <carcassonne/embedded/princess_and_dragon_tiles.hpp>
#include <carcassonne/embedded/princess_and_dragon_weights.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class PrincessAndDragon final : public Module {
 public:
  static constexpr std::string_view name = "princess-and-dragon";
  static constexpr std::string_view title = "The Princess & the Dragon";
  static constexpr std::string_view summary =
      "A dragon that eats pieces, the fairy, the princess and magic portals.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::princess_and_dragon_tiles;
  static constexpr std::string_view art = embedded::princess_and_dragon_art;
  static constexpr std::string_view weights = embedded::princess_and_dragon_weights;
  static constexpr std::string_view jcloisterzone = embedded::princess_and_dragon_jcloisterzone;
  static constexpr int version = 2;

  explicit PrincessAndDragon(Setup& setup)
      : volcano_icon_(setup.icon("volcano")),
        dragon_icon_(setup.icon("dragon")),
        princess_icon_(setup.icon("princess")),
        portal_icon_(setup.icon("portal")),
        with_dragon_(setup.flag("dragon", true, "volcanoes and dragon tiles move the dragon")),
        with_fairy_(setup.flag("fairy", true, "the fairy may be moved")),
        with_princess_(setup.flag("princess", true, "the princess may send a knight home")),
        with_portals_(
            setup.flag("portals", true, "a portal lets a follower go to an earlier tile")),
        walks_after_scoring_(setup.word("dragon_moves", {"before-scoring", "after-scoring"},
                                        "when in a turn the dragon walks") == 1),
        fairy_on_tile_(setup.word("fairy_stands", {"beside-follower", "on-tile"},
                                  "whether the fairy serves one follower or a whole tile") == 1),
        admits_safe_pieces_(setup.flag("safe_pieces", false,
                                       "a piece that the dragon cannot eat may go on its tile")),
        has_crowds_(std::ranges::any_of(setup.ruleset().features(), &FeatureType::gathers)),
        has_shelters_(std::ranges::any_of(setup.ruleset().tiles(), &TileType::shelters)),
        dragon_(setup.add_figure("dragon")),
        fairy_(setup.add_figure("fairy")),
        fairy_points_(setup.add_source("fairy")),
        step_(setup.add_question({.name = "dragon",
                                  .prompt = "Move the dragon",
                                  .shape = ChoiceShape::position,
                                  .repeats = true})),
        move_fairy_(setup.add_action(
            {.name = "fairy",
             .prompt = "Move the fairy",
             .shape = fairy_on_tile_ ? ChoiceShape::position : ChoiceShape::spot})),
        use_princess_(setup.add_action(
            {.name = "princess",
             .prompt = "Send a knight home",
             .shape = ChoiceShape::spot,
             .exclusive = true,
             .compulsory =
                 setup.word("princess_action", {"may", "must"},
                            "whether the princess may or must be used where she can") == 1})),
        use_portal_(setup.add_action(
            {.name = "portal", .prompt = "Use the portal", .shape = ChoiceShape::piece})),
        leave_fairy_(setup.add_question({.name = "fairy_alone",
                                         .prompt = "Take the follower who is beside the fairy",
                                         .optional = true,
                                         .repeats = true})),
        favoured_(setup.add_data(no_piece)),
        open_sides_(setup.add_data(0U)),
        visited_in_draw_(setup.add_tile_data<std::int16_t>()) {
    setup.set_hash(open_sides_, During::never);
    setup.set_hash(visited_in_draw_, During::tile, [this](const State& state, PositionHash& hash) {
      for (const Tile tile : state.tiles())
        if (state.at(visited_in_draw_, tile) == state.draws()) hash.add(tile);
    });
    setup.set_order(Hook::after_action, 60);
    setup.set_order(Hook::after_scoring, 35);
    setup.only_for_tiles(Hook::on_placed, volcano_icon_);
    setup.only_for_tiles(Hook::after_action, dragon_icon_);
    setup.only_for_tiles(Hook::after_scoring, dragon_icon_);
    if (!with_dragon_) setup.switch_off(Hook::on_placed);
    setup.switch_off(walks_after_scoring_ ? Hook::after_action : Hook::after_scoring);
  }

  void on_start(Turn& turn) const override {
    if (with_dragon_) turn.hold_tiles(dragon_icon_);
  }

  void on_turn_start(Turn& turn) const override {
    if (const int served = served_by_fairy(turn.state(), turn.player()); served > 0)
      turn.award(turn.player(), served, fairy_points_);
  }

  void on_placed(Turn& turn) const override {
    if (turn.state().figure(dragon_).on_board == 0) turn.release_tiles(dragon_icon_);
    turn.move_figure(dragon_, turn.tile().position());
  }

  Objection object_to_piece(const State& state, Piece piece) const override {
    if (!state.figure(dragon_).is_at(state.segment(piece.segment).tile().position()))
      return no_objection;
    const bool admitted = admits_safe_pieces_ && !state.ruleset().pieces()[piece.kind].removable;
    return admitted ? no_objection : "no piece goes on the dragon's tile";
  }

  void offer_actions(const State& state, Offers& offers) const override {
    const TileType& placed = state.last_tile().type();
    if (with_fairy_ && fairy_on_tile_) offer_tiles_for_fairy(state, offers);
    if (with_fairy_ && !fairy_on_tile_)
      offers.add_followers<&PrincessAndDragon::fairy_may_join>(this, move_fairy_, state.player());
    if (with_princess_ && placed.has(princess_icon_)) offer_princess(state, offers);
    if (with_portals_ && placed.has(portal_icon_) && !state.was_asked(use_portal_))
      offer_portal(state, offers);
  }

  void after_action(Turn& turn) const override { start_walk(turn); }
  void after_scoring(Turn& turn) const override { start_walk(turn); }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    if (question.choice == leave_fairy_)
      return offers.add_if(state[favoured_] != no_piece, Move::choose(leave_fairy_));
    const Position at = state.figure(dragon_).at;
    const unsigned open = state[open_sides_];
    for (const Side side : all_sides)
      offers.add_if((open >> index_of(side) & 1) != 0, Move::choose(step_, at.toward(side)));
  }

  Progress progress_of(const State& state, const Question& step) const override {
    if (step.choice != step_) return {};
    Progress walk{.step = steps_in_a_walk - step.about + 1,
                  .steps = steps_in_a_walk,
                  .cells_are = "the tiles that the dragon has visited"};
    for (const Tile tile : state.tiles())
      if (state.at(visited_in_draw_, tile) == state.draws()) walk.cells.push_back(tile.position());
    return walk;
  }

  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (move.choice() == step_) return take_step(turn, question, move.at());
    if (move.choice() == move_fairy_) return move_fairy(turn, move);
    if (move.choice() == leave_fairy_) leave_fairy_alone(turn);
    if (move.choice() == use_princess_)
      turn.send_home(turn.state().chosen_piece(move), Cause::removed, "sent home by the princess");
    if (move.choice() == use_portal_) turn.put_piece(turn.player(), move.piece(), move.segment());
  }

  void on_scored(Turn& turn, const Valuation& value) const override {
    const State& state = turn.state();
    const Figure fairy = state.figure(fairy_);
    PlayerSet served;
    if (fairy_on_tile_) {
      for (const Piece piece : value.feature().pieces())
        if (shares_fairys_tile(state, piece)) served.insert(piece.owner);
    } else if (fairy.segment != SegmentId::none &&
               state.feature_of(fairy.segment) == value.feature()) {
      served.insert(state[favoured_].owner);
    }
    for (const Player player : served) turn.award(player, 3, fairy_points_);
  }

  // If an equal follower stays on the segment, whoever took one says which of the two it was.
  void on_piece_returned(Turn& turn, Piece piece) const override {
    if (piece != turn[favoured_]) return;
    if (count_equal(turn.state(), piece) == 0)
      leave_fairy_alone(turn);
    else if (!fairy_joins_a_crowd(turn.state()) && !turn.state().in_final_scoring())
      turn.ask(turn.cause() == Cause::removed ? turn.player() : piece.owner, leave_fairy_);
  }

 private:
  static constexpr int steps_in_a_walk = 6;
  static constexpr Piece no_piece{SegmentId::none, PieceKind::none, nobody};

  bool shares_fairys_tile(const State& state, Piece piece) const {
    return state.is_follower(piece) &&
           state.figure(fairy_).is_at(state.segment(piece.segment).tile().position());
  }

  // Where followers gather, as in a pyramid, she is beside all who are there or come later.
  bool fairy_joins_a_crowd(const State& state) const {
    if (!has_crowds_) return false;
    const SegmentId beside = state.figure(fairy_).segment;
    return beside != SegmentId::none && state.feature_of(beside).type().gathers;
  }

  // How many of the player's followers the fairy stands with.
  int served_by_fairy(const State& state, Player player) const {
    if (!fairy_on_tile_ && !fairy_joins_a_crowd(state))
      return static_cast<int>(state[favoured_].owner == player);
    const SegmentId beside = state.figure(fairy_).segment;
    int served = 0;
    for (const Piece piece : state.pieces())
      served += static_cast<int>(
          piece.owner == player &&
          (fairy_on_tile_ ? shares_fairys_tile(state, piece) : piece.segment == beside));
    return served;
  }

  void move_fairy(Turn& turn, Move move) const {
    if (fairy_on_tile_) return turn.move_figure(fairy_, move.at());
    const Piece follower = turn.state().chosen_piece(move);
    turn[favoured_] = follower;
    turn.move_figure(fairy_, follower.segment);
  }

  void leave_fairy_alone(Turn& turn) const {
    turn[favoured_] = no_piece;
    if (!fairy_joins_a_crowd(turn.state()))
      turn.move_figure(fairy_, turn.state().figure(fairy_).at);
  }

  static int count_equal(const State& state, Piece piece) {
    return static_cast<int>(std::ranges::count(state.pieces(piece.owner, piece.kind), piece));
  }

  bool fairy_may_join(const State& state, Piece follower) const {
    return follower != state[favoured_] || count_equal(state, follower) > 1;
  }

  void offer_tiles_for_fairy(const State& state, Offers& offers) const {
    for (const Piece piece : state.pieces())
      if (piece.owner == state.player() && state.is_follower(piece) &&
          !shares_fairys_tile(state, piece))
        offers.add_once(Move::choose(move_fairy_, state.segment(piece.segment).tile().position()));
  }

  void offer_princess(const State& state, Offers& offers) const {
    std::array<SegmentId, 4> cities{};  // a tile has one city for each edge at most
    auto last = cities.begin();
    for (const Segment segment : state.last_tile().segments()) {
      const Feature city = segment.feature();
      if (!segment.has(princess_icon_) || !city.occupied()) continue;
      if (std::find(cities.begin(), last, city.id()) != last) continue;
      *last++ = city.id();
      for (const Piece piece : city.pieces())
        offers.add_if(state.is_follower(piece) && state.is_removable(piece), use_princess_, piece);
    }
  }

  void offer_portal(const State& state, Offers& offers) const {
    for (const PieceKind kind : state.followers_in_hand(state.player()))
      offers.add_segments<&PrincessAndDragon::portal_leads_to>(
          this, Move::choose(use_portal_, kind, SegmentId::none));
  }

  bool portal_leads_to(const State& state, Move move) const {
    const Segment segment = state.segment(move.segment());
    return state.is_open_spot(state.player(), move.piece(), segment) &&
           segment.tile() != state.last_tile() && !segment.feature().complete();
  }

  void start_walk(Turn& turn) const {
    const Figure dragon = turn.state().figure(dragon_);
    if (dragon.on_board != 0)
      ask_for_step(turn, turn.player(), *turn.state().tile_at(dragon.at), steps_in_a_walk);
  }

  // The question is about how many steps are left, this one included.
  void ask_for_step(Turn& turn, Player player, Tile here, int steps_left) const {
    const State& state = turn.state();
    const Figure fairy = state.figure(fairy_);
    const auto walk = static_cast<std::int16_t>(state.draws());
    turn.at(visited_in_draw_, here) = walk;
    const Position at = here.position();
    unsigned open = 0;
    for (const Side side : all_sides) {
      const Tile next = here.neighbour_or_self(side);
      const bool is_open =
          all_hold(state.at(visited_in_draw_, next) != walk, !fairy.is_at(at.toward(side)),
                   !has_shelters_ || !next.type().shelters);
      open |= static_cast<unsigned>(is_open) << index_of(side);
    }
    turn[open_sides_] = open;
    turn.ask(player, step_, /*about=*/steps_left, /*has_answer=*/open != 0);
  }

  void take_step(Turn& turn, const Question& step, Position to) const {
    const Tile reached = *turn.state().tile_at(to);
    turn.move_figure(dragon_, to);
    for (const Piece piece : reached.pieces())
      turn.send_home(piece, Cause::removed, "eaten by the dragon");
    if (step.about > 1)
      ask_for_step(turn, turn.state().next_in_game(step.player), reached, step.about - 1);
  }

  Icon volcano_icon_, dragon_icon_, princess_icon_, portal_icon_;
  bool with_dragon_, with_fairy_, with_princess_, with_portals_;
  bool walks_after_scoring_, fairy_on_tile_;
  bool admits_safe_pieces_, has_crowds_, has_shelters_;
  FigureKind dragon_, fairy_;
  Source fairy_points_;
  ChoiceKind step_, move_fairy_, use_princess_, use_portal_, leave_fairy_;
  Data<Piece> favoured_;                    // the follower whom the fairy stands beside
  Data<unsigned> open_sides_;               // a bit for each side that the dragon may leave by
  TileData<std::int16_t> visited_in_draw_;  // the draw whose walk last came by the tile
};

}  // namespace carcassonne::expansions
