// The wagon: a follower that may move on to another feature when its own has been scored.
#pragma once

#include <carcassonne/rules.hpp>

#include <algorithm>
#include <utility>

#include "connections.hpp"

namespace carcassonne::expansions::abbey_rules {

class Wagon {
 public:
  explicit Wagon(Setup& setup)
      : wagon_(setup.add_piece(
            {.name = "wagon",
             .stands_on = {FeatureKind::road, FeatureKind::city, FeatureKind::monastery},
             .most = most_each})),
        reach_(static_cast<Reach>(setup.word("wagon_moves", {"nearby", "connected", "junction"},
                                             "a wagon moves within one tile, to a connected "
                                             "feature, or only to where that begins"))),
        move_on_(setup.add_question({.name = "wagon",
                                     .prompt = "Move your wagon on",
                                     .shape = ChoiceShape::piece,
                                     .optional = true,
                                     .repeats = true,
                                     .about = About::segment})),
        scored_(setup.add_data<Scored>()) {
    setup.set_hash(scored_, During::game, [this](const State& state, PositionHash& hash) {
      const Scored& scored = state[scored_];
      for (const Piece wagon : std::span(scored.wagons.data(), scored.count)) hash.add(wagon);
    });
  }

  // A site, such as a castle, leads nowhere.
  void on_piece_returned(Turn& turn, Piece piece) const {
    if (piece.kind != wagon_ || turn.cause() != Cause::scored) return;
    if (turn.state().feature_of(piece.segment).type().shape == Shape::site) return;
    Scored& scored = turn[scored_];
    scored.wagons.at(scored.count++) = piece;
  }

  // The owners decide in turn order, from the player whose turn it is.
  void ask(Turn& turn) const {
    if (turn[scored_].count == 0) return;
    Scored scored = std::exchange(turn[scored_], {});
    const std::span wagons(scored.wagons.data(), scored.count);
    std::ranges::sort(wagons, {}, [&](Piece wagon) {
      return std::pair(turn.state().player_after(wagon.owner, -turn.player()), wagon.segment);
    });
    for (const Piece wagon : wagons)
      turn.ask(wagon.owner, move_on_, /*about=*/index_of(wagon.segment));
  }

  bool asked(const Question& question) const { return question.choice == move_on_; }

  void offer_moves(const State& state, const Question& question, Offers& offers) const {
    const Segment from = state.segment(static_cast<SegmentId>(question.about));
    for_each_within_reach(state, from, [&](Segment to) {
      if (!to.feature().complete() && !state.check_piece(question.player, wagon_, to))
        offers.add_once(Move::choose(move_on_, wagon_, to));
    });
  }

  static Progress progress_of(const State& state, const Question& question) {
    const Segment from = state.segment(static_cast<SegmentId>(question.about));
    return {.cells = {from.tile().position()}, .cells_are = "where the wagon stood"};
  }

  static void on_answer(Turn& turn, const Question& question, Move move) {
    if (move != Move::pass()) turn.put_piece(question.player, move.piece(), move.segment());
  }

 private:
  enum class Reach : std::uint8_t { nearby, connected, junction };

  static constexpr int most_each = limits::pending_questions / limits::players;

  // The wagons that this tile has scored, each where it stood.
  struct Scored {
    std::array<Piece, std::size_t{most_each} * limits::players> wagons{};
    std::uint16_t count = 0;
  };

  template <class Visit>
  void for_each_within_reach(const State& state, Segment from, Visit visit) const {
    if (reach_ == Reach::nearby) {
      state.for_each_tile_around(from.tile().position(), [&](Tile tile) {
        for (const Segment segment : tile.segments()) visit(segment);
      });
      return;
    }
    for (const Segment part : from.feature().segments())
      for_each_connected(part, [&](Segment next) {
        if (reach_ == Reach::junction)
          visit(next);
        else
          for (const Segment further : next.feature().segments()) visit(further);
      });
  }

  PieceKind wagon_;
  Reach reach_;
  ChoiceKind move_on_;
  Data<Scored> scored_;
};

}  // namespace carcassonne::expansions::abbey_rules
