// Before a feature is scored, the players may move followers to it from the quarter that leads
// there.
#pragma once

#include "prospects.hpp"
#include "quarters.hpp"

namespace carcassonne::expansions {

/// The rule for leaving the City of Carcassonne. The module's hooks delegate to it.
class LeavingTheCity {
 public:
  /// Declares the rule's options and questions. The quarters must outlive it.
  LeavingTheCity(Setup& setup, const Quarters& quarters)
      : quarters_(quarters),
        all_leave_at_end_(setup.word("final_moves", {"market", "any-quarter"},
                                     "where followers may come from at the end of the game") == 1),
        to_unoccupied_(
            setup.flag("unoccupied", true, "followers may move to a feature that nobody holds")),
        leave_(setup.add_question({.name = "leave_city",
                                   .prompt = "Move a follower out of the City of Carcassonne",
                                   .shape = ChoiceShape::piece,
                                   .optional = true,
                                   .repeats = true})),
        leave_at_end_(
            setup.add_question({.name = "leave_city_at_end",
                                .prompt = "Move a follower out of the City for final scoring",
                                .shape = ChoiceShape::piece,
                                .optional = true,
                                .repeats = true})) {}

  /// Lets each player move any number of followers. The one who placed the tile comes last.
  void before_scoring(Turn& turn) const {
    const State& state = turn.state();
    // Only a farm can be scored without being complete.
    if (state.completed_features().empty() && !quarters_.has_waiting(state, FeatureKind::field))
      return;
    for (int seats = 1; seats <= state.players(); ++seats) {
      const Player player = state.player_after(turn.player(), seats);
      if (can_leave(state, player, leave_)) turn.ask(player, leave_);
    }
  }

  /// Lets the players move one follower at a time, from the one whose turn would have come next.
  void after_last_turn(Turn& turn) const { go_round(turn, turn.player(), /*passed=*/0); }

  /// Offers the answers to this rule's questions, and nothing for any other.
  void offer_answers(const State& state, const Question& question, Offers& offers) const {
    if (question.choice == leave_ || question.choice == leave_at_end_)
      for_each_way_out(state, question.player, question.choice,
                       [&](Move move) { offers.add(move); });
  }

  /// Returns how many players have had their chance before a scoring.
  Progress progress_of(const State& state, const Question& question) const {
    if (question.choice != leave_) return {};
    return Progress::round_the_table(state.player(), question.player, state.players());
  }

  /// Carries out an answer to this rule's questions, and ignores any other.
  void on_choice(Turn& turn, const Question& question, Move move) const {
    if (question.choice != leave_ && question.choice != leave_at_end_) return;
    const bool passes = move.kind() == MoveKind::pass;
    if (!passes) move_out(turn, question.player, move);
    if (question.choice == leave_at_end_)
      go_round(turn, turn.state().player_after(question.player),
               passes ? question.about | 1 << question.player : question.about);
    else if (!passes)
      turn.ask(question.player, leave_);
  }

  /// Returns the hint for an answer to this rule's questions, and 0 for any other.
  double estimate_choice(const State& state, Move move) const {
    return move.choice() == leave_ ? -Prospects(quarters_).of_staying(state, move.segment()) : 0;
  }

 private:
  // `passed` has a bit for each player who has passed, and so is asked no more.
  void go_round(Turn& turn, Player first, int passed) const {
    const State& state = turn.state();
    for (int seats = 0; seats < state.players(); ++seats) {
      const Player player = state.player_after(first, seats);
      if ((passed >> player & 1) != 0 || !can_leave(state, player, leave_at_end_)) continue;
      turn.ask(player, leave_at_end_, /*about=*/passed);
      return;
    }
  }

  void move_out(Turn& turn, Player player, Move move) const {
    const SegmentId from = quarters_.leading_to(turn.state().segment(move.segment()).kind());
    turn.move_piece({from, move.piece(), static_cast<std::int8_t>(player)}, move.segment(),
                    "sent out of the City of Carcassonne");
  }

  bool can_leave(const State& state, Player player, ChoiceKind choice) const {
    bool found = false;
    for_each_way_out(state, player, choice, [&](Move /*move*/) { found = true; });
    return found;
  }

  // Every segment of a feature is offered, since other rules care which tile a follower stands on.
  template <class Visit>
  void for_each_way_out(const State& state, Player player, ChoiceKind choice, Visit visit) const {
    const bool at_end = choice == leave_at_end_;
    for (const Quarters::Quarter& quarter : quarters_.all()) {
      if (!state.feature_of(quarter.segment).followed_by().contains(player)) continue;
      if (quarter.segment == quarters_.blocked(state)) continue;
      if (at_end && !all_leave_at_end_ && quarter.leads_to != FeatureKind::field) continue;
      for (const Feature feature : about_to_be_scored(state, quarter.leads_to, at_end))
        for (const PieceKind kind : state.ruleset().follower_kinds()) {
          if (std::ranges::count(state.pieces(player, kind), quarter.segment, &Piece::segment) == 0)
            continue;
          for (const Segment segment : feature.segments())
            if (state.may_stand(player, kind, segment)) visit(Move::choose(choice, kind, segment));
        }
    }
  }

  std::vector<Feature> about_to_be_scored(const State& state, FeatureKind kind, bool at_end) const {
    std::vector<Feature> found;
    const auto add = [&](Feature feature) {
      if (feature.kind() == kind && (to_unoccupied_ || feature.occupied()))
        found.push_back(feature);
    };
    if (at_end) {
      for (const Feature feature : state.features())
        if (!feature.complete()) add(feature);
    } else if (kind == FeatureKind::field) {
      for (const Segment segment : state.last_tile().segments())
        if (std::ranges::count(found, segment.feature()) == 0 &&
            is_taken_over(state, segment.feature()))
          add(segment.feature());
    } else {
      for (const Feature feature : state.completed_features()) add(feature);
    }
    return found;
  }

  // A farm is scored during the game when a piece that takes the farmers' place has just been put
  // on it, or has been joined by farmers.
  static bool is_taken_over(const State& state, Feature farm) {
    for (const Piece piece : farm.pieces())
      if (!state.is_follower(piece) && state.ruleset().pieces()[piece.kind].occupies &&
          (!farm.followed_by().empty() || state.segment(piece.segment).tile() == state.last_tile()))
        return true;
    return false;
  }

  const Quarters& quarters_;
  bool all_leave_at_end_;
  bool to_unoccupied_;
  ChoiceKind leave_, leave_at_end_;
};

}  // namespace carcassonne::expansions
