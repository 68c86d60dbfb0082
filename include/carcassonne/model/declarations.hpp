// The things that a Ruleset is made of, as tile sets and modules declare them.
#pragma once

#include <carcassonne/model/tile_set.hpp>
#include <carcassonne/model/types.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace carcassonne {

/// A kind of feature, such as the road.
struct FeatureType {
  /// What each tile, or each icon of one kind, is worth.
  struct Rate {
    Icon icon;       ///< This is `none` for the rate of each tile.
    int complete;    ///< This is paid when the feature is completed.
    int unfinished;  ///< This is paid at the end of the game.
  };

  std::string name;             ///< Spots begin with this name, as in `city:N`.
  Shape shape = Shape::area;    ///< This decides when the feature is complete.
  bool takes_followers = true;  ///< A plain follower may be put on it.
  bool shelters = false;        ///< Its pieces cannot be removed by force.
  bool gathers = false;       ///< Any pieces may join those that are on it, until a module objects.
  bool pays_farms = false;    ///< Farms score for it as they do for a completed city.
  bool is_wall = false;       ///< Its edge fits against any other edge, and closes it.
  std::vector<Rate> rates{};  ///< These give its value before any module adjusts it.
};

/// A kind of symbol that is printed on tiles.
struct IconType {
  std::string name;  ///< Tile sets and Setup::icon() call the icon by this name.
  FeatureKind place = FeatureKind::none;  ///< What it stands on; `none` is the tile as a whole.
  bool anywhere = false;                  ///< It may stand on any segment, or on the tile.
  bool turns = false;  ///< It points somewhere, so every rotation of its tile is different.
};

/// What a piece needs of the feature that it goes on.
enum class Needs : std::uint8_t {
  vacancy,       ///< The feature must not be occupied.
  own_follower,  ///< Its owner must have a follower there. It goes home when the last one leaves.
  nothing,       ///< It may join any pieces.
};

/// A kind of piece, as a module passes it to Setup::add_piece().
struct PieceType {
  std::string name;  ///< Records use this name, and so does the option `pieces.NAME`.
  int count = 1;     ///< How many each player has, unless the option `pieces.NAME` is set.
  int strength = 1;  ///< Its weight in a majority. A piece with any strength is a follower.
  std::vector<FeatureKind> stands_on{};  ///< If empty, it stands wherever a plain follower may.
  /// This decides whether it may join other pieces on a feature.
  Needs needs = Needs::vacancy;
  int most = limits::pieces_per_kind;  ///< The highest count that the option takes.
  bool occupies = false;        ///< It keeps followers off its feature, even if it is not one.
  bool shares_segment = false;  ///< It may be put beside another piece, and another beside it.
  bool removable = true;        ///< It can be taken off the board by force.

  /// Returns true if the piece counts in majorities.
  bool is_follower() const { return strength > 0; }
};

/// A kind of piece in a Ruleset, with the features that have been opened to it.
struct DeclaredPiece : PieceType {
  std::uint32_t feature_bits = 0;  ///< Bit n is set if it may stand on the FeatureKind n.

  /// Returns true if the piece may ever stand on that kind of feature.
  bool may_stand_on(FeatureKind kind) const {
    return (std::uint64_t{feature_bits} >> (index_of(kind) & 63) & 1) != 0;
  }
};

/// A kind of token that players hold.
struct TokenType {
  std::string name;              ///< Records use this name, and so does the option `bonus.NAME`.
  int majority_bonus = 0;        ///< At the end, all who hold most, and at least one, score this.
  Source source = Source::none;  ///< The heading under which that bonus is scored.
};

/// A figure that belongs to no player.
struct FigureType {
  std::string name;  ///< Records and the protocol call the figure by this name.
};

/// A heading for points in itemised scores.
struct SourceType {
  std::string name;           ///< This is its key in a record's `points`, such as "city".
  bool from_feature = false;  ///< The points are earned by scoring a feature.
};

/// What a choice carries, and so how records and front-ends show it.
enum class ChoiceShape : std::uint8_t {
  flag,          ///< It carries nothing.
  word,          ///< It carries one of its `words`.
  number,        ///< It carries a whole number.
  position,      ///< It carries a cell, and one of its `words` if it has any.
  spot,          ///< It carries a segment, and one of its `words` or else a piece that is there.
  piece,         ///< It carries a kind of piece and the segment where that is to go.
  tile,          ///< It carries a kind of tile.
  player_piece,  ///< It carries a player and a kind of piece.
};

/// Returns true for the shapes that point at the board: `position`, `spot` and `piece`.
constexpr bool is_on_board(ChoiceShape shape) {
  return shape == ChoiceShape::position || shape == ChoiceShape::spot ||
         shape == ChoiceShape::piece;
}

/// How a choice comes up.
enum class ChoiceRole : std::uint8_t {
  action,       ///< It is taken in place of putting a piece.
  question,     ///< It is asked with Turn::ask.
  die,          ///< It is rolled with Turn::roll.
  free_action,  ///< It is taken before the action, and does not use that up.
};

/// What the number in Question::about stands for, which position_hash() needs to know.
enum class About : std::uint8_t {
  number,   ///< It does not depend on the order in which the tiles were placed.
  segment,  ///< It is the id of a segment.
  tile,     ///< It is the number of a tile on the board.
};

/// An action, a question or a die, as a module passes it to Setup.
struct ChoiceType {
  std::string name;    ///< Its key in a record.
  std::string prompt;  ///< What a player reads.
  /// This is the type of answer that its moves carry.
  ChoiceShape shape = ChoiceShape::flag;
  std::vector<std::string> words{};  ///< A move names one of these by its index.
  bool optional = false;             ///< The question may be passed.
  bool repeats = false;     ///< It may come up more than once for a tile, so a record holds a list.
  int faces = 0;            ///< The die has this many faces, numbered from 1.
  bool exclusive = false;   ///< After this action the player may put no further piece for the tile.
  bool compulsory = false;  ///< While this action is on offer, the player must take it.
  /// Its spot stands for a whole feature. The feature is offered once, and any of its spots names
  /// it.
  bool whole_feature = false;
  About about = About::number;  ///< What the module passes as `about` when it asks or rolls.
};

/// A choice in a Ruleset.
struct DeclaredChoice : ChoiceType {
  /// It depends on the function of Setup that declared the choice.
  ChoiceRole role = ChoiceRole::action;
};

/// A kind of marker, as a module passes it to Setup::add_marker().
struct MarkerType {
  std::string name;  ///< Records and the protocol call the marker by this name.
  int most = 16;     ///< The most piles of this kind that can exist at one time.
  /// How to read Marker::label: as a `word`, a `number`, a `tile`, a `player_piece`, or not at all.
  ChoiceShape label = ChoiceShape::flag;
  std::vector<std::string> words{};  ///< A label of the shape `word` is an index into these.
};

/// A rule option, with the value that it has in one Ruleset.
struct OptionType {
  std::string name;                ///< This is its key in Config::options.
  std::string help;                ///< This is one line of English that says what it changes.
  std::vector<std::string> words;  ///< The valid values. It is empty if the option is a number.
  int lowest = 0;                  ///< A number is at least this.
  int highest = 0;                 ///< A number is at most this.
  std::string default_value;       ///< It has this value if the Config does not set it.
  std::string value;               ///< It has this value in this game.
};

/// A handle to a list of the segments on the board that have a certain icon or kind.
struct SegmentList {
  int number;  ///< This is the list's bit in SegmentType::lists.
};

/// When a module's data is part of the position. At other times it holds only what is left from
/// earlier turns, and position_hash() leaves it out.
enum class During : std::uint8_t {
  game,     ///< It always is.
  turn,     ///< It is from the first draw of a turn until that turn has ended.
  tile,     ///< It is from the placing of a tile until the next tile is due.
  scoring,  ///< It is from the player's action until the last call of after_scoring().
  never,    ///< It follows from the rest of the position, as a cache does.
};

/// A handle to one value that a module keeps in every State.
template <class Value>
struct Data {
  /// This is where the value starts among the modules' data, in bytes.
  std::size_t offset;
};
/// A handle to one value for each tile on the board, which a module keeps in every State.
template <class Value>
struct TileData {
  /// This is where the first tile's value starts among the modules' data, in bytes.
  std::size_t offset;
};

}  // namespace carcassonne
