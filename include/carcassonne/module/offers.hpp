// How a module lists the moves that it allows.
#pragma once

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
  inline void add_if(bool allowed, ChoiceKind choice, Piece piece);

  // The next two suit offers that are many. To pick one move at random, the rules ask the module
  // about only a few of them. They are listed after the other offers.

  /// Offers `move.with_segment(segment)` for each segment on the board where the module's member
  /// function `bool Allows(const State&, Move) const` accepts that move.
  template <auto Allows, class Owner>
  void add_segments(const Owner* module, Move move);
  /// Offers each of the player's followers on the board that the module's member function
  /// `bool Allows(const State&, Piece) const` accepts, as add() offers a piece.
  template <auto Allows, class Owner>
  void add_followers(const Owner* module, ChoiceKind choice, Player player);

 private:
  friend class detail::MoveGenerator;

  // This many fit on the stack, which is enough for all but a portal on a very large board.
  static constexpr std::size_t usual = 1024;
  static constexpr int most_sweeps = 8;

  // Candidates that have not been listed.
  struct Sweep {
    const void* module;
    Move (*candidate)(const State& state, const Sweep& sweep, int rank);  // a pass if it is no move
    void (*list)(Offers& offers, const Sweep& sweep);
    Move move;
    int count;
    bool by_segment;  // a candidate's rank is its segment
  };

  explicit Offers(const State& state) : state_(state) {}

  std::span<const Move> moves() const { return {begin_, end_}; }
  int size() const { return static_cast<int>(end_ - begin_); }
  void grow();
  template <class Candidate>
  void add_sweep(Candidate candidate, const void* module, Move move, int count, bool by_segment);
  std::span<const Sweep> sweeps() const { return {sweeps_, to_size(sweep_count_)}; }
  // Lists at least the moves that name this segment.
  void expand_at(SegmentId segment);
  // Lists all moves, and forgets the sweeps.
  void expand() {
    if (sweep_count_ != 0) expand_sweeps();
  }
  void expand_sweeps();
  bool any();
  // Returns the sweeps' candidate with that rank, or a pass if it is no move.
  Move try_swept(int rank) {
    const Sweep* tried = sweeps_;
    for (; rank >= tried->count; ++tried) rank -= tried->count;
    const Move move = tried->candidate(state_, *tried, rank);
    // Where hardly any candidate is allowed, it is quicker to list them all.
    if (move.kind() == MoveKind::pass && ++misses_ > 2 + swept_ / 4) expand_sweeps();
    return move;
  }
  void add_unless_pass(Move move) { add_if(move.kind() != MoveKind::pass, move); }
  // The move for the last of these pieces, or a pass if an equal one comes before it.
  static Move choose_once(const State& state, ChoiceKind choice, std::span<const Piece> pieces);
  void add_among_several(ChoiceKind choice, Piece piece);

  const State& state_;
  int sweep_count_ = 0;
  int swept_ = 0;   // the candidates of all sweeps
  int misses_ = 0;  // how often try_swept() has found no move
  union {           // a union leaves the room uninitialised
    Sweep sweeps_[most_sweeps];
  };
  union {
    Move room_[usual];
  };
  std::vector<Move> overflow_;
  Move* begin_ = room_;
  Move* end_ = room_;
  Move* limit_ = room_ + usual;
};

}  // namespace carcassonne
