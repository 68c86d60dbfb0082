// The hooks through which an expansion changes the game. docs/hooks.md is the reference.
//
// To add a hook, declare it in Module, name it in CARCASSONNE_FOR_EACH_HOOK below, and call it:
// - A step that can pause needs a Step in detail/storage/storage.hpp, a call of paused_in() in
//   detail/rules/flow.hpp, and a case in Flow::resume(). See after_last_turn.
// - A hook that follows a change is called with Mutator::notify(). See on_scored.
// - An answer is asked in a loop over CompiledRules::modules_with(). See object_to_overlay.
#pragma once

#include <carcassonne/model/move.hpp>
#include <carcassonne/model/progress.hpp>
#include <carcassonne/model/tile_type.hpp>

namespace carcassonne {

class Feature;
class Offers;
class Setup;
class State;
class Tile;
class Turn;
class Valuation;

/// Why a module forbids a move, as a string literal for the player to read.
using Objection = const char*;
/// The answer of a module that allows the move.
inline constexpr Objection no_objection = nullptr;

/// The base class of an expansion's rules.
///
/// A module has a `static constexpr std::string_view name`, and may have `tiles`, a tile set in
/// JSON. Its constructor declares what it adds through a Setup. It never changes once set up. What
/// it must remember in a game goes into markers or a Data<T>, which copies and undo take care of.
class Module {
 public:
  Module() = default;
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  virtual ~Module() = default;

  /// Is called once, after every module's constructor has run, to look up what the others declared.
  /// It is the last call that may change the module.
  virtual void after_setup(Setup& /*setup*/) {}

  // The steps of a game. A module's questions are answered before the next module is called,
  // except in on_completed(), whose questions wait until every feature has been announced.

  /// Is called once, after the start tiles have been placed. It may not ask or roll.
  virtual void on_start(Turn& /*turn*/) const {}
  /// Is called when a tile is due, for a new turn or a double turn, even if the bag is empty. It is
  /// not called before the game's first draw, nor again after a discard.
  virtual void before_draw(Turn& /*turn*/) const {}
  /// Is called after the first tile of a turn has been drawn.
  virtual void on_turn_start(Turn& /*turn*/) const {}
  /// Is called after the tile has been placed and has joined its features, before any action.
  virtual void on_placed(Turn& /*turn*/) const {}
  /// Is called after the player has put a piece, taken another action or passed.
  virtual void after_action(Turn& /*turn*/) const {}
  /// Is called for each feature that the tile completed, before any of them is scored.
  virtual void on_completed(Turn& /*turn*/, const Feature& /*feature*/) const {}
  /// Is called after the completed features have been scored, and also if there were none.
  virtual void after_scoring(Turn& /*turn*/) const {}
  /// Is called once at the end of a turn, after its second tile if it has one.
  virtual void on_turn_end(Turn& /*turn*/) const {}
  /// Is called after the last turn, for the last questions and dice. State::finish() skips it.
  virtual void after_last_turn(Turn& /*turn*/) const {}
  /// Is called when final scoring begins. It may not ask or roll.
  virtual void before_final_scoring(Turn& /*turn*/) const {}
  /// Is called after the last features have been paid, and before the token majorities are. It may
  /// not ask or roll.
  virtual void on_final_scoring(Turn& /*turn*/) const {}

  // Changes. These follow their cause at once.

  /// Is called after any piece has gone on the board.
  virtual void on_piece_placed(Turn& /*turn*/, Piece /*piece*/) const {}
  /// Is called after any piece has gone home. Turn::cause() says why.
  virtual void on_piece_returned(Turn& /*turn*/, Piece /*piece*/) const {}
  /// Is called after a feature has been paid to its majority, while its pieces still stand.
  virtual void on_scored(Turn& /*turn*/, const Valuation& /*value*/) const {}
  /// Is called after a player has won or lost points from any source.
  virtual void on_points(Turn& /*turn*/, Player /*player*/, int /*points*/,
                         Source /*source*/) const {}

  // Answers. These change nothing, and may be called at any time.

  /// Adjusts what a feature is worth, whenever it is valued.
  virtual void adjust_value(const State& /*state*/, Valuation& /*value*/) const {}
  /// Adds to a farm's value for one city, or other area, that the farm is paid for.
  virtual void adjust_farm(const State& /*state*/, const Feature& /*area*/,
                           Valuation& /*value*/) const {}
  /// Returns false if object_to_placement() never objects to this kind of tile, which saves time.
  virtual bool may_restrict(const TileType& /*type*/) const { return true; }
  /// Returns a kind of edge if object_to_placement() objects wherever this kind of tile meets no
  /// such edge on the board, which saves time. Otherwise it returns `none`.
  virtual FeatureKind must_continue(const TileType& /*type*/) const { return FeatureKind::none; }
  /// Returns a reason to forbid a placement that the edges allow.
  virtual Objection object_to_placement(const State& /*state*/,
                                        const Placement& /*placement*/) const {
    return no_objection;
  }
  /// Returns false if allow_mismatch() would allow nothing in this position, which saves time.
  virtual bool may_allow_mismatch(const State& /*state*/) const { return true; }
  /// Returns true to allow a placement where fields face the line of Setup::allow_overlays(). The
  /// module must mend those edges with Turn::overlay() in on_placed(). A player who has only such
  /// placements may discard the tile instead.
  virtual bool allow_mismatch(const State& /*state*/, const Placement& /*placement*/) const {
    return false;
  }
  /// Returns true to let a piece that needs a vacant feature go there although it is occupied.
  virtual bool allow_occupied(const State& /*state*/, Piece /*piece*/) const { return false; }
  /// Returns false if neither object_to_piece() nor object_to_company() ever objects to this kind
  /// of piece on this kind of tile, which saves time.
  virtual bool may_object(PieceKind /*piece*/, const TileType& /*type*/) const { return true; }
  /// Returns a reason to forbid a piece where the base rules allow it.
  virtual Objection object_to_piece(const State& /*state*/, Piece /*piece*/) const {
    return no_objection;
  }

  /// Returns a reason why pieces elsewhere keep this one off a feature that is itself vacant.
  /// State::may_stand() does not ask this, so it does not stop pieces that may join others.
  virtual Objection object_to_company(const State& /*state*/, Piece /*piece*/) const {
    return no_objection;
  }
  /// Returns a reason to forbid a line across the tile, which State::can_overlay() then refuses.
  virtual Objection object_to_overlay(const State& /*state*/, const Tile& /*tile*/) const {
    return no_objection;
  }

  // Choices

  /// Offers the module's actions and free actions, after a tile has been placed.
  virtual void offer_actions(const State& /*state*/, Offers& /*offers*/) const {}
  /// Offers the answers to one of the module's own questions.
  virtual void offer_answers(const State& /*state*/, const Question& /*question*/,
                             Offers& /*offers*/) const {}
  /// Returns how far one of the module's own questions or dice has come, and the cells that it is
  /// about. Only front-ends ask for this, so it costs a simulation nothing.
  virtual Progress progress_of(const State& /*state*/, const Question& /*question*/) const {
    return {};
  }
  /// Carries out one of the module's own actions, answers or rolls.
  virtual void on_choice(Turn& /*turn*/, const Question& /*question*/, Move /*move*/) const {}
  /// Returns a hint for the bots: the points that one of the module's own actions or answers is
  /// likely to bring state.decider() later, beyond what final scoring would pay right after it.
  /// A cost is negative. The move is legal and is not a pass. The hint changes no rule.
  virtual double estimate_choice(const State& /*state*/, Move /*move*/) const { return 0; }
};

// The one list of the hooks, from which the enumeration and the tables below are made.
// clang-format off
#define CARCASSONNE_FOR_EACH_HOOK(X)                                                               \
  X(on_start) X(before_draw) X(on_turn_start) X(on_placed) X(after_action) X(on_completed)         \
  X(after_scoring) X(on_turn_end) X(after_last_turn) X(before_final_scoring) X(on_final_scoring)   \
  X(on_piece_placed) X(on_piece_returned) X(on_scored) X(on_points) X(adjust_value)                \
  X(adjust_farm) X(may_restrict) X(object_to_placement) X(allow_mismatch) X(allow_occupied)        \
  X(may_allow_mismatch) X(may_object) X(must_continue)                                             \
  X(object_to_piece) X(object_to_company) X(object_to_overlay) X(offer_actions) X(offer_answers)   \
  X(progress_of) X(on_choice) X(estimate_choice)
// clang-format on

/// Names a virtual function of Module, as for Setup::set_order().
enum class Hook : std::uint8_t {
#define CARCASSONNE_HOOK(name) name,
  CARCASSONNE_FOR_EACH_HOOK(CARCASSONNE_HOOK)
#undef CARCASSONNE_HOOK
};

/// What may have happened since the last tile was placed, as for Setup::only_after().
enum class Happening : std::uint8_t {
  completion,  ///< The tile has completed a feature, or a module has edited the board.
  change,      ///< A piece has gone on the board, or a module has edited the board.
};

/// The names of the hooks, indexed by Hook.
inline constexpr std::array hook_names{
#define CARCASSONNE_HOOK(name) std::string_view(#name),
    CARCASSONNE_FOR_EACH_HOOK(CARCASSONNE_HOOK)
#undef CARCASSONNE_HOOK
};
/// The number of hooks.
inline constexpr int hook_count = hook_names.size();

namespace detail {

// The member of Module that a Hook names.
template <Hook>
inline constexpr auto hook_member = nullptr;
#define CARCASSONNE_HOOK(name) \
  template <>                  \
  inline constexpr auto hook_member<Hook::name> = &Module::name;
CARCASSONNE_FOR_EACH_HOOK(CARCASSONNE_HOOK)
#undef CARCASSONNE_HOOK

template <class Own, class Inherited>
constexpr bool overrides(Own /*own*/, Inherited /*inherited*/) {
  static_assert(std::is_convertible_v<Inherited, Own>,
                "A member of this module has the name of a hook but another signature. Hooks are "
                "const; mark yours `override` to see the difference.");
  return !std::is_same_v<Own, Inherited>;
}

// By Hook: whether M has its own. The rules call no other.
template <class M>
inline constexpr std::array<bool, hook_count> hooks_of{
#define CARCASSONNE_HOOK(name) overrides(&M::name, &Module::name),
    CARCASSONNE_FOR_EACH_HOOK(CARCASSONNE_HOOK)
#undef CARCASSONNE_HOOK
};

}  // namespace detail
}  // namespace carcassonne
