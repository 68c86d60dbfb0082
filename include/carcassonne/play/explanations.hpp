// Why a position is as it is: what a question is about, why a piece or a tile may not go somewhere,
// and where the points came from. Each query works for any module, and knows no draw order.
#pragma once

#include <carcassonne/play/text.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne {

/// Returns how far the pending question or die has come, and the cells that it is about. The result
/// is empty if none is pending, or if its module has nothing to tell.
Progress progress_of(const State& state);
/// Returns "Step 3 of 6", or nothing if the question counts no steps.
std::optional<Text> step_text(const Progress& progress);
/// Says what the question's cells are, or returns nothing if its module does not tell.
std::optional<Text> cells_text(const Ruleset& ruleset, const Progress& progress);

/// Returns what earned the latest double turn among the events. It returns nothing if there is no
/// such turn, or if its module gave no reason.
std::optional<Text> why_double_turn(const Ruleset& ruleset, std::span<const Event> events);

/// What may go on one spot of the new tile.
struct SpotVerdict {
  /// This segment is on the tile that was placed last.
  SegmentId segment = SegmentId::none;
  /// These kinds may go there, by a put or by a module's action. They are in order of id.
  std::vector<PieceKind> pieces{};
  Move move{};        ///< If no piece may go there, this is the put that a player would try.
  Refusal refusal{};  ///< This says why `move` is refused, and is false if any piece may go there.
};
/// Returns a verdict on each segment of the tile placed last, in the order of Tile::segments().
/// Outside the phase `act` it tells what the player whose turn it is could put there as things are.
std::vector<SpotVerdict> spots_of_new_tile(const State& state);

/// Says why the player has no action but to pass. It returns nothing if there is another move, or
/// if the phase is not `act`.
std::optional<Text> why_only_pass(const State& state);

/// How the tile in hand fits one cell.
struct CellVerdict {
  std::array<Refusal, 4> refusals{};  ///< These are by rotation, and false where the tile fits.
  /// This says why the tile fits in no rotation, or in only one way. Equal rotations are one way.
  std::optional<Text> reason{};
};
/// Tries the tile in hand in each rotation at any cell. It throws a UsageError unless the phase is
/// `place`.
CellVerdict fit_at(const State& state, Position at);

/// A kind of tile that would fit a cell.
struct FittingTile {
  TileId tile = TileId::none;         ///< It fits in at least one rotation.
  int copies = 0;                     ///< This many have not been seen yet.
  std::vector<Rotation> rotations{};  ///< It fits in these, which include equal ones.
};
/// Returns the unseen tiles that could go on the cell now, in order of id. For a cell of holes(),
/// their copies add up to Hole::fitting. For any other cell there are none.
std::vector<FittingTile> tiles_that_fit(const State& state, Position at);

/// One payment in a ScoreRow.
struct ScoreLine {
  /// This is the index of the payment's `scored` event among those that score_sheet() was given.
  std::size_t event = 0;
  bool final = false;  ///< This is true if it is part of final scoring.
  /// This holds a segment of each feature that earned the points. For a majority of tokens, those
  /// are the features that gave the player such tokens. It is empty if no feature had a part.
  std::vector<SegmentId> segments{};
};

/// The points from one source.
struct ScoreRow {
  Source source = Source::none;    ///< Every line of the row was scored under this heading.
  std::vector<int> points{};       ///< These are the sums of the lines, by player.
  std::vector<ScoreLine> lines{};  ///< These are by player, and then in the order of scoring.
};

/// Sorts the payments among a game's events, such as Game::events(), by source and player. There is
/// a row for each source that has a payment, in order of id. To include the end of a running game,
/// pass the events that State::finish() has appended to a copy of them.
std::vector<ScoreRow> score_sheet(const Ruleset& ruleset, std::span<const Event> events);

}  // namespace carcassonne
