// How a module lists the moves that it allows.
#pragma once

#include <carcassonne/detail/segment_filter.hpp>
#include <carcassonne/model/move.hpp>

#include <span>
#include <vector>

namespace carcassonne {

class Feature;
class State;
namespace detail {
class MoveGenerator;
}

/// Collects the moves that a module allows. The rules list, pick and check moves through it, so a
/// module says what is legal only once. Each move must be offered only once.
class Offers {
 public:
  Offers(const Offers&) = delete;
  Offers& operator=(const Offers&) = delete;
  ~Offers() = default;

  /// Offers a move.
  void add(Move move) { add_if(true, move); }
  /// Offers a move if `allowed` is true. It is quicker than an `if` that cannot be predicted.
  void add_if(bool allowed, Move move) {
    if (end_ == limit_) [[unlikely]]
      grow();
    *end_ = move;
    end_ += static_cast<int>(allowed);
  }
  /// Offers a move unless it is on offer already, as for a feature that several segments lead to.
  void add_once(Move move);

  /// Offers a feature for a choice that has `whole_feature`, unless it is on offer already.
  void add(ChoiceKind choice, const Feature& feature);

  /// Offers a piece on the board for a choice whose shape is `spot`. Equal pieces are offered once.
  /// State::chosen_piece() turns the move back into the piece.
  void add(ChoiceKind choice, Piece piece) { add_if(true, choice, piece); }
  /// Offers such a piece if `allowed` is true.
  void add_if(bool allowed, ChoiceKind choice, Piece piece) {
    if (!crowded_.may_hold(piece.segment)) [[likely]]
      add_if(allowed, Move::choose(choice, piece.segment));
    else if (allowed)
      add_among_several(choice, piece);
  }

  /// Returns true if the rules ask only whether there is any move, and one is on offer. A long
  /// search may stop then.
  bool is_enough() const { return any_will_do_ && end_ != begin_; }

 private:
  friend class detail::MoveGenerator;

  // This many fit on the stack, which is enough for all but a portal on a very large board.
  static constexpr std::size_t usual = 1024;

  Offers(const State& state, detail::SegmentFilter crowded) : state_(state), crowded_(crowded) {}

  std::span<const Move> moves() const { return {begin_, end_}; }
  int size() const { return static_cast<int>(end_ - begin_); }
  void grow();
  void add_among_several(ChoiceKind choice, Piece piece);

  const State& state_;
  detail::SegmentFilter crowded_;  // the segments that may hold several pieces
  bool any_will_do_ = false;
  union {  // a union leaves the room uninitialised
    Move room_[usual];
  };
  std::vector<Move> overflow_;
  Move* begin_ = room_;
  Move* end_ = room_;
  Move* limit_ = room_ + usual;
};

}  // namespace carcassonne
