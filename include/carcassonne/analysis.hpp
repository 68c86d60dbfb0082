// What the search thinks of a position, or of a whole game. Like the bots, it never looks at the
// draw order, so it judges decisions and not their luck.
#pragma once

#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/game.hpp>

namespace carcassonne {

/// Something that a player could do, with the search's estimate of it.
struct RatedPlay {
  /// This is one move, or a placement and the same player's decision after it.
  std::vector<Move> moves;
  /// This is the player's expected final score, less the mean of the other players' scores.
  double margin = 0;
};

/// Returns at most `count` plays for state.decider(), best first. Throws InputError if the game is
/// over or waits for chance, or if the limits are out of range.
std::vector<RatedPlay> best_plays(const State& state, std::size_t count,
                                  const SearchLimits& limits = {}, std::uint64_t seed = 0);

/// A play that was made in a game, beside the best one that the search found there.
struct ReviewedPlay {
  std::size_t first_move = 0;  ///< The play starts at this index of Game::moves().
  int turn = 0;                ///< This many tiles had been drawn by then.
  Player player = nobody;      ///< This player made the decision.
  RatedPlay played;            ///< This is what the player did.
  RatedPlay best;              ///< This equals `played` if nothing better was found.
  /// This is half the width of the 95% interval of loss(), as far as the playouts' luck goes.
  double error = 0;
  /// These are the margins that the players could expect after the play, by seat.
  std::vector<double> leads{};

  /// Returns the points of margin that the play lost, which are never negative.
  double loss() const { return best.margin - played.margin; }
  /// Returns true if the loss is larger than its error, and is at least a point. The evaluation
  /// cannot be trusted with less.
  bool is_mistake() const { return loss() > error && loss() >= 1; }
};

/// Reviews a game one play at a time, so that the caller can show its progress or share it out.
/// A placement that still waits for its action is left out.
class Review {
 public:
  /// Copies the game's moves. The limits apply to each play. A budget other than 0 is the time for
  /// the whole game: each play then also ends with its equal share, plus what the plays before it
  /// left over. While the review is behind by more than a tenth of the budget, it skips plays.
  /// Throws InputError if the limits or the budget are out of range.
  explicit Review(const Game& game, SearchLimits limits = {}, std::chrono::milliseconds budget = {},
                  std::uint64_t seed = 0);
  Review(const Review&) = delete;
  Review& operator=(const Review&) = delete;
  ~Review();

  /// Returns the number of plays in the game.
  std::size_t size() const;
  /// Returns the number of plays that have been reviewed or skipped.
  std::size_t position() const;
  /// Skips the plays before the one with that index, which changes no result of the later ones. It
  /// never goes back.
  void skip_to(std::size_t play);
  /// Reviews the next play in the game's order. It returns nothing after the last play, or if the
  /// limits' `stop` has returned true.
  std::optional<ReviewedPlay> next();

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

/// Puts the play that lost most first, and so on. Plays with equal losses keep their order.
void sort_by_loss(std::vector<ReviewedPlay>& plays);

/// Returns every play of the game, starting with the one that lost most. The limits apply to each
/// play, and after a stop the list holds those that were finished. A placement that still waits for
/// its action is left out. Throws InputError if the limits are out of range.
std::vector<ReviewedPlay> review_game(const Game& game, const SearchLimits& limits = {},
                                      std::uint64_t seed = 0);

}  // namespace carcassonne
