// The expansions that a Config may name.
#pragma once

#include <carcassonne/model/tile_set.hpp>
#include <carcassonne/module/module.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace carcassonne {

/// One language's catalog of texts, as docs/languages.md describes it. The JSON must last as long
/// as the program does, as a literal or an embedded file does.
struct TextFile {
  std::string_view language;  ///< This is the code that the catalog gives, such as "de".
  std::string_view json;      ///< This is parsed when it is first needed.
};

/// One entry of a Catalog. expansion<M>() fills it from the static members of a module's class.
struct Expansion {
  std::string name;  ///< Users type this, and records store it.
  std::shared_ptr<const TileSet> (*parse_tiles)() = nullptr;  ///< This is null if it has no tiles.
  std::unique_ptr<Module> (*make_module)(Setup&) = nullptr;   ///< This constructs the class.
  std::array<bool, hook_count> hooks{};  ///< These say which hooks the module overrides.
  std::string_view art{};  ///< This is JSON, as docs/pictures.md describes, or else empty.
  /// This is JSON that says how JCloisterZone's saves name it, as docs/jcloisterzone.md describes.
  std::string_view jcloisterzone{};
  std::string_view title{};              ///< This is its name as the box prints it.
  std::string_view summary{};            ///< This says in one line what it adds.
  std::string_view group{};              ///< Lists of expansions show it under this heading.
  std::vector<std::string> needs{};      ///< These expansions come into play with it.
  std::vector<std::string> conflicts{};  ///< It cannot be played with these expansions.
  /// These are the names of its methods that are no hooks, as far as they are known. The test kit
  /// warns of one that looks like a misspelt hook.
  std::vector<std::string> other_methods{};
  bool bundled = false;  ///< It comes with the library, so another of its name may take its place.
  int version = 1;       ///< Records store this, so raise it when the rules change.
  int rank = 0;          ///< The Catalog sets this to the order in which it was added.
  /// This is JSON that tells the bots what its pieces and tokens are worth, or else empty. The
  /// command `carcassonne fit` writes it.
  std::string_view weights{};
  std::span<const TextFile> texts{};  ///< These are its catalogs, one for each language.
};

/// Returns the entry for a class derived from Module.
template <class M>
Expansion expansion() {
  static_assert(std::is_base_of_v<Module, M>, "A module derives from carcassonne::Module.");
  static_assert(
      requires { std::string(M::name); },
      "A module needs a `static constexpr std::string_view name`.");
  static_assert(std::is_constructible_v<M, Setup&> || std::is_default_constructible_v<M>,
                "A module needs a public constructor that takes a carcassonne::Setup&.");
  Expansion entry{.name = std::string(M::name), .hooks = detail::hooks_of<M>};
  if constexpr (requires { M::tiles; })
    entry.parse_tiles = [] {
      static const auto tiles = std::make_shared<const TileSet>(parse_tile_set(M::tiles));
      return tiles;
    };
  if constexpr (requires { std::string_view(M::weights); }) entry.weights = M::weights;
  if constexpr (requires { M::art; }) entry.art = M::art;
  if constexpr (requires { M::jcloisterzone; }) entry.jcloisterzone = M::jcloisterzone;
  if constexpr (requires { std::string_view(M::title); }) entry.title = M::title;
  if constexpr (requires { std::string_view(M::summary); }) entry.summary = M::summary;
  if constexpr (requires { std::string_view(M::group); }) entry.group = M::group;
  if constexpr (requires { std::span<const TextFile>(M::texts); }) entry.texts = M::texts;
  if constexpr (requires { *std::begin(M::needs); })
    for (const auto& other : M::needs) entry.needs.emplace_back(other);
  if constexpr (requires { *std::begin(M::conflicts); })
    for (const auto& other : M::conflicts) entry.conflicts.emplace_back(other);
  // A class cannot be asked for its methods, so this tries the names that authors often guess.
#define CARCASSONNE_GUESS(method) \
  if constexpr (requires { &M::method; }) entry.other_methods.emplace_back(#method)
  CARCASSONNE_GUESS(on_place);
  CARCASSONNE_GUESS(on_tile_placed);
  CARCASSONNE_GUESS(on_complete);
  CARCASSONNE_GUESS(on_score);
  CARCASSONNE_GUESS(on_game_start);
  CARCASSONNE_GUESS(on_game_end);
  CARCASSONNE_GUESS(on_choose);
  CARCASSONNE_GUESS(offer_action);
  CARCASSONNE_GUESS(offer_answer);
  CARCASSONNE_GUESS(adjust_values);
#undef CARCASSONNE_GUESS
  if constexpr (requires { M::version; }) entry.version = M::version;
  entry.make_module = []([[maybe_unused]] Setup& setup) -> std::unique_ptr<Module> {
    if constexpr (std::is_constructible_v<M, Setup&>)
      return std::make_unique<M>(setup);
    else
      return std::make_unique<M>();
  };
  return entry;
}

/// The expansions that a Config may name. Modules of equal order are called in the order in which
/// they were added here, so a module's name has no effect on the rules.
class Catalog {
 public:
  /// Returns a copy with one more expansion. It takes the place of a bundled expansion of the same
  /// name. If any other has that name, this throws a ConflictError.
  Catalog with(Expansion added) const;
  /// Returns a copy with one more class derived from Module.
  template <class M>
  Catalog with() const {
    return with(expansion<M>());
  }
  /// Returns a copy whose modules are called in the opposite order, which must change no result.
  Catalog reversed() const;

  /// Returns the expansion with that name. It throws an InputError, which suggests the nearest
  /// name, if there is none.
  const Expansion& at(std::string_view name) const;
  /// Returns all expansions, in the order of their names.
  const std::vector<Expansion>& expansions() const { return expansions_; }
  /// Returns their names, in the same order.
  std::vector<std::string> names() const;

 private:
  std::vector<Expansion> expansions_;
};

/// Returns the catalog of the expansions that come with the library.
const Catalog& bundled_expansions();

}  // namespace carcassonne
