// Shepherds and their flocks, which grow by a draw from the bag until they are gathered or eaten.
#pragma once

#include <algorithm>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Flocks {
 public:
  explicit Flocks(Setup& setup)
      : shepherd_(setup.add_piece({.name = "shepherd",
                                   .strength = 0,
                                   .stands_on = {FeatureKind::field},
                                   .needs = Needs::nothing,
                                   .most = sheep_tokens,
                                   .shares_segment = true})),
        sheep_(setup.add_marker(
            {.name = "sheep", .most = sheep_tokens, .label = ChoiceShape::number})),
        points_(setup.add_source("flock")),
        tend_(setup.add_question({.name = "flock",
                                  .prompt = "Grow the flock or gather it",
                                  .shape = ChoiceShape::word,
                                  .words = {"grow", "gather"},
                                  .repeats = true,
                                  .about = About::segment})),
        draw_(setup.add_die({.name = "sheep",
                             .prompt = "Draw a token from the bag",
                             .shape = ChoiceShape::number,
                             .repeats = true,
                             .faces = sheep_tokens + wolves,
                             .about = About::segment})) {}

  bool may_object(PieceKind piece) const { return piece == shepherd_; }

  Objection object_to_piece(const State& state, Piece piece) const {
    return shepherd_of(state, state.feature_of(piece.segment)) ? "that field has a shepherd already"
                                                               : no_objection;
  }

  // A new shepherd draws his first token before the other flocks are seen to.
  void after_action(Turn& turn) const {
    const State& state = turn.state();
    bool concerned = false;
    for (Player owner = 0; owner < state.players(); ++owner)
      for (const Piece shepherd : state.pieces(owner, shepherd_)) {
        const Segment pasture = state.segment(shepherd.segment);
        if (pasture.tile() == turn.tile()) return draw_token(turn, pasture);
        concerned |= is_closed(pasture.feature()) || pasture.feature().reaches(turn.tile());
      }
    if (concerned) tend_flocks(turn);
  }

  void offer_answers(Offers& offers) const {
    offers.add(Move::choose(tend_, grow));
    offers.add(Move::choose(tend_, gather));
  }

  // The question and the draw are both about the segment where the shepherd stands.
  void on_choice(Turn& turn, const Question& question, Move move) const {
    const Segment pasture = turn.state().segment(static_cast<SegmentId>(question.about));
    if (question.choice == draw_)
      take_token(turn, pasture, move.number());
    else if (move.number() == grow)
      draw_token(turn, pasture);
    else
      gather_flock(turn, pasture.feature());
  }

  Progress progress_of(const State& state, const Question& question) const {
    const Segment pasture = state.segment(static_cast<SegmentId>(question.about));
    Progress progress{.cells = {pasture.tile().position()},
                      .cells_are = "where the shepherd stands"};
    if (question.choice != draw_) return progress;
    constexpr std::array shown{"1 sheep", "2 sheep", "3 sheep", "4 sheep"};
    for (const int size : sheep_in_bag(state))
      progress.faces.push_back(shown.at(to_size(size - 1)));
    progress.faces.insert(progress.faces.end(), wolves, "a wolf");
    return progress;
  }

  // However a shepherd leaves, his sheep go back into the bag.
  void on_piece_returned(Turn& turn, Piece piece) const {
    if (piece.kind != shepherd_) return;
    for (const Marker pile : turn.state().markers(sheep_))
      if (pile.on.segment == piece.segment) turn.remove_markers(pile);
  }

 private:
  static constexpr int grow = 0;
  static constexpr int gather = 1;
  static constexpr std::array<int, 4> tokens_by_size{4, 5, 5, 2};  // with 1, 2, 3 and 4 sheep
  static constexpr int sheep_tokens = 16;
  static constexpr int wolves = 2;

  // The farm's earliest shepherd among those of the players.
  std::optional<Piece> shepherd_of(const State& state, Feature farm,
                                   PlayerSet players = PlayerSet::everyone()) const {
    std::optional<Piece> earliest;
    for (Player owner = 0; owner < state.players(); ++owner)
      for (const Piece piece : state.pieces(owner, shepherd_))
        if (players.contains(owner) && state.feature_of(piece.segment) == farm &&
            (!earliest || piece.segment < earliest->segment))
          earliest = piece;
    return earliest;
  }

  static bool is_closed(Feature farm) { return farm.open_ends() == 0; }

  void tend_flocks(Turn& turn) const {
    const State& state = turn.state();
    // Every shepherd has a token, and so there are no more flocks than tokens.
    std::array<SegmentId, sheep_tokens> flocks{};
    auto last = flocks.begin();
    for (Player owner = 0; owner < state.players(); ++owner)
      for (const Piece piece : state.pieces(owner, shepherd_))
        if (piece == shepherd_of(state, state.feature_of(piece.segment))) *last++ = piece.segment;
    std::sort(flocks.begin(), last);

    for (const SegmentId pasture : std::span(flocks.begin(), last)) {
      const Feature farm = state.feature_of(pasture);
      const auto own = shepherd_of(state, farm, PlayerSet::only(turn.player()));
      if (own && farm.reaches(turn.tile()) && state.segment(own->segment).tile() != turn.tile())
        turn.ask(turn.player(), tend_, /*about=*/index_of(own->segment));
      else if (is_closed(farm))
        gather_flock(turn, farm);
    }
  }

  // The tokens in the bag, as the number of sheep on each, from the smallest. Wolves come after.
  std::vector<int> sheep_in_bag(const State& state) const {
    std::array<int, 4> left = tokens_by_size;
    for (const Marker pile : state.markers(sheep_)) left.at(to_size(pile.label - 1)) -= pile.count;
    std::vector<int> bag;
    bag.reserve(sheep_tokens);
    for (int size = 1; size <= std::ssize(left); ++size)
      bag.insert(bag.end(), to_size(left.at(to_size(size - 1))), size);
    return bag;
  }

  void draw_token(Turn& turn, SegmentId pasture) const {
    int tokens = sheep_tokens + wolves;
    for (const Marker pile : turn.state().markers(sheep_)) tokens -= pile.count;
    turn.roll(draw_, /*about=*/index_of(pasture), /*faces=*/tokens);
  }

  void take_token(Turn& turn, Segment pasture, int face) const {
    const std::vector<int> bag = sheep_in_bag(turn.state());
    if (face > std::ssize(bag))
      send_shepherds_home(turn, pasture.feature(), "a wolf scattered the flock");
    else
      turn.add_markers({.kind = sheep_, .on = pasture, .label = bag.at(to_size(face - 1))});

    if (pasture.tile() == turn.tile())
      tend_flocks(turn);
    else if (is_closed(pasture.feature()))
      gather_flock(turn, pasture.feature());
  }

  void gather_flock(Turn& turn, Feature farm) const {
    const State& state = turn.state();
    int sheep = 0;
    for (const Marker pile : state.markers(sheep_))
      if (state.feature_of(pile.on.segment) == farm) sheep += pile.label * pile.count;
    for (Player player = 0; player < state.players(); ++player)
      if (shepherd_of(state, farm, PlayerSet::only(player)))
        turn.award(player, "sheep", sheep, 1, points_, farm.id());
    send_shepherds_home(turn, farm, "the flock was gathered");
  }

  void send_shepherds_home(Turn& turn, Feature farm, const char* why) const {
    for (const Piece piece : farm.pieces())
      if (piece.kind == shepherd_) turn.send_home(piece, Cause::returned, why);
  }

  PieceKind shepherd_;
  MarkerKind sheep_;  // a token, whose label is its number of sheep
  Source points_;
  ChoiceKind tend_, draw_;
};

}  // namespace carcassonne::expansions
