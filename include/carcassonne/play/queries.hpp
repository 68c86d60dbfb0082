// What a front-end asks beyond what a State answers itself. Each query works for any module, and
// takes a State, which does not know the draw order. docs/front-ends.md is the guide.
#pragma once

#include <carcassonne/play/text.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne {

/// Returns the pending decision in words, such as "Place the tile" or a module's own prompt.
std::string prompt(const State& state);

/// Where on the board to show a move.
struct Target {
  std::optional<Position> at{};         ///< This is empty if the move concerns no cell.
  SegmentId segment = SegmentId::none;  ///< This is set if the move concerns one spot of that tile.
};
/// Returns where to show a legal move.
Target target_of(const State& state, Move move);

/// Returns this rotation and the others that give the same segments and icons, from the smallest.
std::vector<Rotation> equal_rotations(const TileType& type, Rotation rotation);

/// Returns true for the events that a player weighs before a move: what is completed or scored, the
/// pieces that go home, changes of supplies, tokens and markers, double turns and remarks.
bool is_effect(EventKind kind);

/// One thing that a move would bring about.
struct Effect {
  Event event;             ///< This says what would happen. Its ids refer to Preview::after.
  bool immediate = false;  ///< The move itself does this, before anything else is decided.
  /// This very event happens whatever action, answer or roll follows. If this is false, a later
  /// decision may change or prevent it.
  bool certain = false;
  /// For a follower who is taken by force, this is what his feature would pay his owner now.
  int worth = 0;
};
/// Returns the text for an effect. Pass Preview::after.
Text text_of(const State& state, const Effect& effect);
/// Returns that text in English.
std::string describe(const State& state, const Effect& effect);

/// What a move would bring about, up to the next draw or the decision about a double turn. A
/// placement is followed by a pass. Final scoring is left out.
struct Preview {
  State after;                         ///< This is the position that the move leads to.
  Refusal refusal{};                   ///< If the move is refused, nothing happens.
  Events events{};                     ///< These tell what would happen, in order.
  std::vector<SegmentId> completed{};  ///< This holds one segment of each feature, in `after`.
  std::vector<int> gains{};            ///< These are the points that each player would gain.
  bool double_turn = false;            ///< This is true if a double turn would be offered.
  bool ends_game = false;              ///< This is true if final scoring would follow.
  /// This is true if `after` waits for a module's question, die or compulsory action. The rest is
  /// then told as if the answer changed nothing.
  bool provisional = false;
  std::vector<Effect> effects{};     ///< These are the `events` for which is_effect() is true.
  std::vector<int> certain_gains{};  ///< This is the part of `gains` that certain effects bring.
};
/// Plays the move on a copy of the state, and reports what happened. To find what is certain, it
/// tries every way in which the turn can go on, up to `lookahead` moves in all. An effect that
/// those do not settle is not called certain.
Preview preview(const State& state, Move move, int lookahead = 500);

/// Returns each tile that has a segment of the feature, once, in the order of placing.
std::vector<Tile> tiles_of(Feature feature);

/// An empty cell that a feature waits for.
struct OpenEnd {
  Position at;    ///< A tile on this cell would continue or close the feature.
  Position from;  ///< This is the feature's tile beside that cell.

  /// Returns true if all members are equal.
  bool operator==(const OpenEnd&) const = default;
};
/// Returns the empty cells that the feature reaches. For a centre, those are the ones around it.
std::vector<OpenEnd> open_ends_of(const State& state, Feature feature);

/// Returns the icons on the feature's own segments, each as often as it is there, in order of id.
std::vector<Icon> icons_of(Feature feature);

/// The result if the game ended now.
struct Projection {
  State end;         ///< This has the scores, the winners and the tokens.
  Events items{};    ///< These are the points and tokens that the end would add.
  Events remarks{};  ///< These say why something would earn nothing.
};
/// Ends a copy of the game, and reports the result.
Projection project(const State& state);

/// An empty cell beside the tiles.
struct Hole {
  Position at{};                       ///< At least one tile shares an edge with this cell.
  std::array<FeatureKind, 4> edges{};  ///< A tile must show these, by side; `none` takes anything.
  int fitting = 0;                     ///< This many of the unseen tiles could go there now.
  bool fits_tile_in_hand = false;      ///< This is true if the tile that has been drawn fits.

  /// Returns true if no tile that is left could go there.
  bool dead() const { return fitting == 0 && !fits_tile_in_hand; }
};
/// Returns every empty cell beside the tiles, in the order of State::frontier().
std::vector<Hole> holes(const State& state);

}  // namespace carcassonne
