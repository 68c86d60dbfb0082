// A tile set as its file has it, with everything by name. docs/tiles.md describes the format.
#pragma once

#include <carcassonne/model/types.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace carcassonne {

/// How a kind of feature lies on its tiles, and so when it is complete.
enum class Shape : std::uint8_t {
  line,    ///< It meets an edge in the middle and parts the fields there, as a road does.
  area,    ///< It fills an edge, as a city does.
  field,   ///< It takes what is left, and is never complete.
  centre,  ///< It meets no edge, and is complete when its tile is surrounded.
  site,    ///< It meets no edge, and is never complete.
};

/// Returns the name that tile sets use for a shape.
std::string_view name_of(Shape shape);

/// A set of tiles, with the features and icons that it adds to the game.
struct TileSet {
  /// A new kind of feature, or further points for one of the base game's.
  struct FeatureDeclaration {
    std::string name;  ///< Segments and spots call the feature by this name.
    /// This decides which edges it takes, and when it is complete.
    Shape shape = Shape::area;
    bool followers = true;                ///< A plain follower may be put on it.
    std::map<std::string, int> points{};  ///< What each "tile", and each icon by name, pays.
    std::map<std::string, int> unfinished_points{};  ///< What they pay at the end of the game.
    bool shelters = false;                           ///< Its pieces cannot be removed by force.
    bool pays_farms = false;  ///< Farms score for it as they do for a completed city.
    bool wall = false;        ///< Its edge fits against any other edge, and closes it.
    bool gathers = false;     ///< Any pieces may join those that are on it, until a module objects.

    /// Returns true if all members are equal.
    bool operator==(const FeatureDeclaration&) const = default;
  };

  /// The part of one feature that lies on a tile.
  struct Segment {
    std::string feature;               ///< This names its kind, such as "road".
    std::vector<std::string> edges{};  ///< These are N, E, S and W, or for a field the half-edges.
    /// A name is repeated for each further icon of that kind.
    std::vector<std::string> icons{};
    /// For a field, this holds one edge of each area that it touches. If it is empty, they are
    /// worked out from the edges, unless `borders_nothing` is set.
    std::vector<std::string> borders{};
    /// If this is true, an empty `borders` means that it touches no area.
    bool borders_nothing = false;
    std::vector<std::string> shared_edges{};  ///< It also ends at these edges of other segments.
    int loose_ends = 0;  ///< It has this many further ends, which only a module's link closes.

    /// Returns true if all members are equal, with lists in the same order.
    bool operator==(const Segment&) const = default;
  };

  /// One kind of tile, unrotated.
  struct Tile {
    std::string id;  ///< Records call the tile by this name.
    int copies = 1;  ///< The set has this many tiles of the kind, including any start tile.
    /// Together they must cover every edge and half-edge once.
    std::vector<Segment> segments{};
    std::vector<std::string> icons{};  ///< These belong to the tile as a whole.
    int stage = 0;                     ///< Tiles of lower stages are drawn first.
    std::string replaces{};            ///< Each copy takes the place of one copy of that tile.
    bool optional = false;             ///< It is left out if the tile to replace is not in play.
    bool each_player = false;  ///< There are `copies` for each player, and none is in the bag.
    std::map<std::string, std::string> when{};  ///< It is in play if the set's options are these.
    std::vector<std::string>
        parted_edges{};  ///< At these edges, two fields meet with no line between.

    /// Returns true if all members are equal, with lists in the same order.
    bool operator==(const Tile&) const = default;
  };

  /// One tile that lies on the table when the game starts.
  struct StartTile {
    std::string tile;  ///< This is a Tile::id.
    /// The first tile lies at {0, 0}, and each later one beside an earlier one.
    Position at{};
    Rotation rotation = Rotation::r0;  ///< The tile is turned clockwise by this much.
    bool optional = false;  ///< It is left out if it is not in play, or its cell is taken.

    /// Returns true if all members are equal.
    bool operator==(const StartTile&) const = default;
  };

  /// A rule option that decides which of the set's tiles are in play.
  struct Option {
    /// Tile::when and TileSet::start_when use this name, without the set's.
    std::string name;
    std::vector<std::string> values;  ///< The first is the default.
    std::string help{};  ///< This is one line that tells players what the option changes.

    /// Returns true if all members are equal, with lists in the same order.
    bool operator==(const Option&) const = default;
  };

  /// One shape of a set's art. It is data and never markup, since sets arrive in strangers'
  /// records.
  struct Drawing {
    std::string kind;               ///< This is "circle", "ellipse", "rect" or "path".
    std::vector<double> numbers{};  ///< These place any shape but a path, as docs/tiles.md says.
    std::string path{};             ///< This is a path's outline, as SVG path data.
    std::string fill{};             ///< This is a colour such as "#4f8a4c", or empty for none.
    std::string stroke{};           ///< This is the colour of the outline, or empty for none.
    double stroke_width = 1;        ///< This is from 0 to 20, in the units of `numbers`.

    /// Returns true if all members are equal, with lists in the same order.
    bool operator==(const Drawing&) const = default;
  };

  /// How an icon or a feature is drawn. What is left empty keeps its usual look.
  struct Look {
    std::map<std::string, std::vector<Drawing>> shapes{};  ///< The keys are such as "symbol".
    std::string colour{};  ///< This fills the feature, and is written as "#4f8a4c" is.
    /// This is the colour of an area's walls, or of a line's sides.
    std::string outline{};
    int width = 0;          ///< This is the width of a line, from 1 to 20, or 0 for the usual.
    bool replaces = false;  ///< The icon is drawn in place of its segment's building.

    /// Returns true if all members are equal, with lists in the same order.
    bool operator==(const Look&) const = default;
  };

  /// The looks of icons and features, by their names.
  struct Art {
    std::map<std::string, Look> icons{};  ///< Each key is an icon that this set declares.
    /// Each key is a feature that this set declares.
    std::map<std::string, Look> features{};

    /// Returns true if all members are equal.
    bool operator==(const Art&) const = default;
  };

  /// The file that a set came from, for messages. Sets from different files may be equal.
  struct Origin {
    std::string path;        ///< This is empty if the set was not read from a file.
    bool in_record = false;  ///< Is true if the set was read from within a record.
    /// Is true if that record was taken for one of release 1.0, and so some tile has a city that
    /// no field borders.
    bool lost_borders = false;
    /// Returns true always, so that the origin never makes two sets differ.
    bool operator==(const Origin& /*other*/) const { return true; }
  };

  /// A set with the name of an expansion in play, or "base", replaces that one's tiles.
  std::string name;
  std::string description{};  ///< This is free text, which has no effect on a game.
  std::string start{};        ///< One copy of this tile is the start tile.
  /// Each new icon, with where it may stand: on a feature, or on "tile", "turning" or "any".
  std::map<std::string, std::string> icons{};
  /// These are new kinds of feature, or points for icons on existing kinds.
  std::vector<FeatureDeclaration> features{};
  /// There is one item for each kind of tile, however many copies it has.
  std::vector<Tile> tiles{};
  std::vector<StartTile> start_layout{};  ///< These tiles start the game, in place of `start`.
  int start_priority = 1;                 ///< Of the sets in play, the highest starts the game.
  bool start_shuffled = false;  ///< If another set starts the game, its start tiles are drawn.
  std::map<std::string, std::string> start_when{};  ///< It starts a game only with these options.
  std::vector<std::string> borrows{};  ///< These icons and features drop out if none declares them.
  std::vector<std::string> removes{};  ///< These tiles of other sets leave the game, if in play.
  std::vector<Option> options{};       ///< Players know each of these as `SET.NAME`.
  Origin origin{};  ///< This says where the set was read from. It is not written to JSON.
  Art art{};        ///< An icon or a feature without art is drawn as a colour and its initials.

  /// Returns true if all members but `origin` are equal, with lists in the same order.
  bool operator==(const TileSet&) const = default;
};

/// Reads a tile set from JSON, and throws an InputError if its form is wrong. The geometry is
/// checked later, by the Ruleset, which knows every name in play.
TileSet parse_tile_set(std::string_view json);
/// Reads a tile set from a file, as parse_tile_set() does.
TileSet load_tile_set(const std::string& path);

/// Writes a tile set in the form that parse_tile_set() reads.
std::string to_json(const TileSet& tiles);

/// Returns true if two names mean one set. Case, spaces and punctuation make no difference, so
/// "Traders & Builders" is "traders-and-builders".
bool same_set_name(std::string_view one, std::string_view other);

/// The name of the base game's tile set.
inline constexpr std::string_view base_name = "base";
/// Returns the 72 tiles of the base game.
const TileSet& base_tiles();

}  // namespace carcassonne
