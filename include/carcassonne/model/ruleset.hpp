// The definition of a game.
#pragma once

#include <carcassonne/detail/compiled_rules.hpp>
#include <carcassonne/model/config.hpp>
#include <carcassonne/model/declarations.hpp>
#include <carcassonne/model/table.hpp>
#include <carcassonne/model/tile_type.hpp>
#include <carcassonne/module/catalog.hpp>

#include <atomic>
#include <memory>
#include <span>

namespace carcassonne {

/// The edition whose rules decide how farms are paid at the end.
enum class FarmScoring : std::uint8_t { current, second_edition, first_edition };

/// One tile that lies on the table when a game starts.
struct StartTile {
  TileId tile;        ///< This copy is on the board, so it is not in the bag.
  Position at;        ///< The first start tile lies at {0, 0}.
  Rotation rotation;  ///< The tile is turned clockwise by this much.
};

class Language;

namespace detail {
class RulesetBuilder;
struct Access;

// Where english() keeps what it makes at its first call.
struct LazyLanguage {
  std::atomic<const Language*> ready = nullptr;
  std::shared_ptr<const Language> owner;
};
}  // namespace detail

/// The tiles, pieces, options and modules of a game. It is built once and never changes, so any
/// number of games on any number of threads may share it.
class Ruleset {
 public:
  /// Builds the rules for a config. It throws an InputError for a bad name, option or tile set, a
  /// ConflictError for sets that cannot be played together, a LimitError for a game that is too
  /// large, and a ModuleError for a mistake in a module's constructor.
  static std::shared_ptr<const Ruleset> make(const Config& config = {},
                                             const Catalog& catalog = bundled_expansions());

  /// Returns the config as it was given, but with names in their usual spelling and order, and
  /// without the options that have their default values.
  const Config& config() const { return config_; }
  /// Returns the catalog from which the modules were taken.
  const Catalog& catalog() const { return catalog_; }
  /// Returns the number of players.
  int players() const { return config_.players; }
  /// Returns every option that this game has, each with its value.
  const std::vector<OptionType>& options() const { return options_; }
  /// Returns the player who has the first turn, which is the value of the option `first_player`.
  Player first_player() const { return first_player_; }
  /// Returns the value of the option `farm_scoring`.
  FarmScoring farm_scoring() const { return farm_scoring_; }
  /// Returns what a plain farm earns for each completed city.
  int points_per_farmed_city() const { return farm_scoring_ == FarmScoring::first_edition ? 4 : 3; }
  /// Returns what a completed city of two tiles is worth, which is 4 or 2.
  int two_tile_city() const { return two_tile_city_; }

  /// Returns the kinds of tile in play.
  const Table<TileId, TileType>& tiles() const { return tiles_; }
  /// Returns the kinds of feature in play.
  const Table<FeatureKind, FeatureType>& features() const { return features_; }
  /// Returns the icons in play.
  const Table<Icon, IconType>& icons() const { return icons_; }
  /// Returns the kinds of piece in play.
  const Table<PieceKind, DeclaredPiece>& pieces() const { return pieces_; }
  /// Returns the kinds of token in play.
  const Table<TokenKind, TokenType>& tokens() const { return tokens_; }
  /// Returns the figures in play.
  const Table<FigureKind, FigureType>& figures() const { return figures_; }
  /// Returns the kinds of marker in play.
  const Table<MarkerKind, MarkerType>& markers() const { return markers_; }
  /// Returns the modules' actions, questions and dice.
  const Table<ChoiceKind, DeclaredChoice>& choices() const { return choices_; }
  /// Returns the headings under which points are scored.
  const Table<Source, SourceType>& sources() const { return sources_; }
  /// Returns true if that kind of piece counts in majorities. It is false for `none`.
  bool is_follower(PieceKind kind) const {
    return (compiled_.followers >> (index_of(kind) & 31) & 1) != 0;
  }
  /// Returns the kinds of piece that count in majorities, as a range.
  auto follower_kinds() const { return detail::set_bits<PieceKind>(compiled_.followers); }
  /// Returns the heading under which a kind of feature is scored.
  static Source source_of(FeatureKind kind) { return static_cast<Source>(kind); }

  /// Returns the tiles that lie on the table at the start, in the order in which they are laid.
  const std::vector<StartTile>& start_layout() const { return start_layout_; }
  /// Returns the number of tiles in the game, with the start tiles and those outside the bag.
  int tile_count() const { return tile_count_; }
  /// Returns how many of those tiles show the icon.
  int tile_count(Icon icon) const;
  /// Returns the most segments that the board can come to have.
  int segment_count() const { return segment_count_; }

 private:
  friend class Setup;
  friend class detail::RulesetBuilder;
  friend struct detail::Access;
  Ruleset() = default;

  Config config_;
  Catalog catalog_;
  std::vector<OptionType> options_;
  FarmScoring farm_scoring_ = FarmScoring::current;
  int two_tile_city_ = 4;
  Player first_player_ = 0;

  Table<TileId, TileType> tiles_;
  Table<FeatureKind, FeatureType> features_;
  Table<Icon, IconType> icons_;
  Table<PieceKind, DeclaredPiece> pieces_;
  Table<TokenKind, TokenType> tokens_;
  Table<FigureKind, FigureType> figures_;
  Table<MarkerKind, MarkerType> markers_;
  Table<ChoiceKind, DeclaredChoice> choices_;
  Table<Source, SourceType> sources_;
  std::vector<StartTile> start_layout_;
  int tile_count_ = 0;
  int segment_count_ = 0;
  detail::CompiledRules compiled_;
  std::unique_ptr<detail::LazyLanguage> english_ = std::make_unique<detail::LazyLanguage>();
};

namespace detail {

// The engine's own way to the private parts of the public classes.
struct Access {
  static const CompiledRules& compiled(const Ruleset& rules) { return rules.compiled_; }
  static LazyLanguage& english(const Ruleset& rules) { return *rules.english_; }
  // For a State or a view.
  template <class Holder>
  static auto& storage(Holder& holder) {
    return holder.storage();
  }
  // Makes a view, or anything else whose constructor is private.
  template <class Made, class... Arguments>
  static Made make(Arguments&&... arguments) {
    return Made(static_cast<Arguments&&>(arguments)...);
  }
};

}  // namespace detail
}  // namespace carcassonne
