// The expansions and options as a list for people shows them.
#pragma once

#include <carcassonne/model/ruleset.hpp>
#include <carcassonne/play/language.hpp>

namespace carcassonne {

/// One expansion in such a list.
struct ListedExpansion {
  std::string name;     ///< A Config and a record call it by this name.
  std::string title;    ///< This is its own title, or else its name.
  std::string summary;  ///< This is its own summary, or else the description of its tiles.
  std::string group;    ///< This is its own group, or else "Other expansions".
};

/// Returns the entry for one expansion.
ListedExpansion listed(const Expansion& expansion);
/// Returns the entries of a catalog, sorted by group and then by title. The expansions that name no
/// group come last.
std::vector<ListedExpansion> listed(const Catalog& catalog);

/// Returns the entry's title as a text, for any language.
Text title_of(const ListedExpansion& entry);
/// Returns the entry's summary as a text.
Text help_of(const ListedExpansion& entry);
/// Returns the entry's group as a text, under the key that the language's catalogs give it.
Text group_of(const ListedExpansion& entry, const Language& language);

/// Returns the heading for one of the ruleset's options: the title of the expansion or the name of
/// the tile set that it belongs to, "Pieces", "Bonuses" or "Base game".
Text heading_text(const Ruleset& ruleset, const OptionType& option);
/// Returns that heading in English.
std::string heading_of(const Ruleset& ruleset, const OptionType& option);

}  // namespace carcassonne
