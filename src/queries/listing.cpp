#include <carcassonne/listing.hpp>

#include <algorithm>
#include <tuple>

#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr std::string_view group_of_the_rest = "Other expansions";

}  // namespace

ListedExpansion listed(const Expansion& expansion) {
  ListedExpansion entry{expansion.name, std::string(expansion.title),
                        std::string(expansion.summary), std::string(expansion.group)};
  if (entry.title.empty()) entry.title = expansion.name;
  if (entry.summary.empty() && expansion.parse_tiles != nullptr)
    entry.summary = expansion.parse_tiles()->description;
  if (entry.group.empty()) entry.group = group_of_the_rest;
  return entry;
}

std::vector<ListedExpansion> listed(const Catalog& catalog) {
  std::multimap<std::tuple<bool, std::string, std::string>, ListedExpansion> sorted;
  for (const Expansion& expansion : catalog.expansions()) {
    const ListedExpansion entry = listed(expansion);
    sorted.insert(
        {{entry.group == group_of_the_rest, entry.group, lower_case(entry.title)}, entry});
  }
  std::vector<ListedExpansion> entries;
  entries.reserve(sorted.size());
  for (auto& [place, entry] : sorted) entries.push_back(std::move(entry));
  return entries;
}

Text title_of(const ListedExpansion& entry) { return {"expansion." + entry.name, entry.title}; }

Text help_of(const ListedExpansion& entry) {
  return {"expansion." + entry.name + ".help", entry.summary};
}

Text group_of(const ListedExpansion& entry, const Language& language) {
  return language.text_of("group", entry.group);
}

Text heading_text(const Ruleset& ruleset, const OptionType& option) {
  const std::size_t dot = option.name.find('.');
  if (dot == std::string::npos) return Text("heading.base");
  const std::string owner = option.name.substr(0, dot);
  if (std::ranges::count(ruleset.config().expansions, owner) > 0)
    return title_of(listed(ruleset.catalog().at(owner)));
  return {"heading." + owner, owner};
}

std::string heading_of(const Ruleset& ruleset, const OptionType& option) {
  return english(ruleset).say(heading_text(ruleset, option));
}

}  // namespace carcassonne
