#include <carcassonne/catalog.hpp>

#include <algorithm>

#include "support/text.hpp"

namespace carcassonne {

Catalog Catalog::with(Expansion added) const {
  if (added.name.empty() || same_name(added.name, base_name) ||
      added.name.find_first_of(".,") != std::string::npos)
    throw Error(concat("an expansion cannot be named ", in_quotes(added.name)));
  for (const Expansion& other : expansions_)
    if (same_name(other.name, added.name))
      throw Error(concat("two expansions are named ", in_quotes(added.name)));
  Catalog larger = *this;
  const auto place = std::ranges::upper_bound(larger.expansions_, added.name, {}, &Expansion::name);
  larger.expansions_.insert(place, std::move(added));
  return larger;
}

const Expansion& Catalog::at(std::string_view name) const {
  for (const Expansion& expansion : expansions_)
    if (same_name(expansion.name, name)) return expansion;
  throw Error(unknown_name("expansion", name, names()));
}

std::vector<std::string> Catalog::names() const {
  std::vector<std::string> all(expansions_.size());
  std::ranges::transform(expansions_, all.begin(), &Expansion::name);
  return all;
}

}  // namespace carcassonne
