// How a module's constructor declares what it adds.
#pragma once

#include <carcassonne/detail/storage/flat.hpp>
#include <carcassonne/model/ruleset.hpp>

#include <concepts>
#include <cstring>

namespace carcassonne {

/// A test of one segment of a kind of tile.
using SegmentTest = std::function<bool(const TileType&, const SegmentType&)>;

/// The argument of a module's constructor. A mistake throws a ModuleError, and a name that another
/// module in play owns throws a ConflictError.
class Setup {
 public:
  /// Returns the rules so far. Their players, tiles, features and icons are complete.
  const Ruleset& ruleset() const;

  /// Returns the id of an icon that a tile set in play declares.
  Icon icon(std::string_view name) const;
  /// Returns the id of a kind of feature that a tile set in play declares.
  FeatureKind feature(std::string_view name) const;

  /// Returns the id of a kind of piece. Those of the modules that this one `needs` are declared by
  /// now, and in Module::after_setup() those of all modules are.
  PieceKind piece(std::string_view name) const;

  /// Adds a kind of piece, and the option `pieces.NAME` for how many each player has.
  PieceKind add_piece(PieceType type);
  /// Opens one more kind of feature to a piece that is already declared.
  void let_stand(PieceKind piece, FeatureKind feature);
  /// Opens one more kind of feature to every kind of follower that may stand on `like`, whichever
  /// module declares it. If `like` is `none`, that is every kind of follower.
  void let_followers_stand(FeatureKind feature, FeatureKind like = FeatureKind::none);
  /// Adds a kind of token. All players who hold most of them score the bonus at the end, which
  /// the option `bonus.NAME` changes.
  TokenKind add_token(std::string name, int majority_bonus = 0);
  /// Adds one figure that belongs to no player. It starts off the board.
  FigureKind add_figure(std::string name);
  /// Adds a kind of marker: counters on the board or beside it, which every front-end shows.
  MarkerKind add_marker(MarkerType type);
  /// Adds a heading for points. `from_feature` says that they are earned by scoring a feature.
  Source add_source(const std::string& name, bool from_feature = false);

  /// Adds an action, which a player takes in place of putting a piece.
  ChoiceKind add_action(ChoiceType type);
  /// Adds an action that a player may take once for each tile, before the usual action.
  ChoiceKind add_free_action(ChoiceType type);
  /// Adds a question, for Turn::ask().
  ChoiceKind add_question(ChoiceType type);
  /// Adds a die, for Turn::roll(). With the shape `tile` it picks one of the tiles that may be
  /// drawn, and otherwise one of its `faces`.
  ChoiceKind add_die(ChoiceType type);

  /// Says when this module is called among those with the same hook. Lower numbers come first, and
  /// the default is 0. Modules with equal numbers must not depend on which of them comes first.
  void set_order(Hook hook, int order);
  /// Does the same for a hook that is to be called several times, once for each number. The
  /// calls are alike, so this suits a rule that must be applied again after other steps.
  void set_order(Hook hook, std::initializer_list<int> orders);
  /// Keeps a hook from being called in this game, as when an option has made it needless.
  void switch_off(Hook hook);
  /// Has `on_placed`, `offer_actions`, `after_action` or `after_scoring` called only when the
  /// tile that was placed has this icon. The other tiles then cost the module no time.
  void only_for_tiles(Hook hook, Icon icon);
  /// Does the same for the kinds of tile that pass a test. The test is run during this call.
  void only_for_tiles(Hook hook, const std::function<bool(const TileType&)>& test);
  /// Has one of those four hooks called only while the player whose turn it is has such a piece on
  /// the board.
  void only_with_piece(Hook hook, PieceKind kind);
  /// Has one of those four hooks called only if this has happened since the tile was placed.
  void only_after(Hook hook, Happening happening);
  /// Has the engine list the segments on the board that have this icon, for State::segments().
  SegmentList list_segments(Icon icon);
  /// Does the same for the segments that are printed as this kind of feature.
  SegmentList list_segments(FeatureKind feature);
  /// Does the same for the segments that pass a test. The test is run during this call.
  SegmentList list_segments(const SegmentTest& test);
  /// Makes room for this many links at one time, for Turn::link().
  void allow_links(int most);
  /// Lets Turn::overlay() lay a line of this kind across a tile, between two opposite field edges.
  void allow_overlays(FeatureKind line);

  /// Adds the option `MODULE.NAME`, which is true or false, and returns its value in this game.
  bool flag(std::string_view name, bool default_value, std::string help);
  /// Adds the option `MODULE.NAME`, which is a number, and returns its value in this game.
  int number(std::string_view name, int default_value, int lowest, int highest, std::string help);
  /// Adds the option `MODULE.NAME`, whose default is the first word, and returns the index of its
  /// value in this game.
  int word(std::string_view name, const std::vector<std::string>& words, std::string help);

  /// Adds one value to every state, for what the module remembers and players need not see.
  template <class Value>
  Data<Value> add_data(const Value& initial = {}) {
    return {reserve(initial, /*by_tile=*/false)};
  }
  /// Adds one such value for each tile on the board.
  template <class Value>
  TileData<Value> add_tile_data(const Value& initial = {}) {
    return {reserve(initial, /*by_tile=*/true)};
  }
  /// Says when a Data or a TileData counts in position_hash(). Data that depends on the order in
  /// which the tiles were placed, other than a plain SegmentId or Piece, also needs a `hash`
  /// function, which adds what the data means in place of its bytes.
  template <class Handle>
  void set_hash(Handle data, During when, HashData hash = {}) {
    detail::DataBlock& block = block_at(data.offset);
    block.hashed = when;
    block.own_hash = std::move(hash);
  }

 private:
  friend class detail::RulesetBuilder;
  Setup(detail::RulesetBuilder& assembly, std::string owner)
      : builder_(assembly), owner_(std::move(owner)) {}

  template <class Value>
  static bool equal(const std::byte* left, const std::byte* right, std::size_t count) {
    if constexpr (std::equality_comparable<Value> &&
                  !std::has_unique_object_representations_v<Value>) {
      for (std::size_t i = 0; i < count; ++i)
        if (!(reinterpret_cast<const Value*>(left)[i] == reinterpret_cast<const Value*>(right)[i]))
          return false;
      return true;
    } else {
      return std::memcmp(left, right, count * sizeof(Value)) == 0;
    }
  }

  template <class Value>
  static constexpr detail::DataBlock::Content content_of() {
    using enum detail::DataBlock::Content;
    if (std::is_same_v<Value, SegmentId>) return segment;
    if (std::is_same_v<Value, Piece>) return piece;
    return std::has_unique_object_representations_v<Value> ? bytes : padded_bytes;
  }

  template <class Value>
  std::size_t reserve(const Value& initial, bool by_tile) {
    static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>,
                  "A module's data is copied byte by byte, so it cannot be a pointer or hold a "
                  "std::vector or std::string. Use numbers, ids and std::array.");
    static_assert(
        std::has_unique_object_representations_v<Value> || std::equality_comparable<Value>,
        "A module's data has padding or floating point, so its bytes cannot be compared. "
        "Give it `bool operator==(const T&) const = default;`.");
    static_assert(alignof(Value) <= detail::Layout::alignment,
                  "A module's data may be aligned to 8 bytes at most.");
    const std::size_t count = to_size(by_tile ? ruleset().tile_count() : 1);
    return add_block(&initial,
                     {0, count, sizeof(Value), &equal<Value>, content_of<Value>(), by_tile});
  }

  std::size_t add_block(const void* initial, detail::DataBlock block);
  detail::DataBlock& block_at(std::size_t offset);
  ChoiceKind add_choice(ChoiceType type, ChoiceRole role);
  std::string option_name(std::string_view name) const;
  const std::string& declare(OptionType option);

  detail::RulesetBuilder& builder_;
  std::string owner_;  // empty for the base game
};

}  // namespace carcassonne
