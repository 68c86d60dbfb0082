#include "external_engine/replies.hpp"

#include <carcassonne/protocol.hpp>

#include <algorithm>

#include "record/record_json.hpp"
#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// A null is as good as a missing key.
template <class Read>
auto optional_member(JsonView reply, std::string_view key, Read read) {
  const auto member = reply.find(key);
  return member && !member->json().is_null() ? std::optional(std::invoke(read, *member))
                                             : std::nullopt;
}

int read_integer(JsonView json) { return json.integer(); }

std::string read_refusal_code(JsonView details) {
  return details.json().is_object() ? optional_member(details, "code", &JsonView::text).value_or("")
                                    : "";
}

// The empty cells beside a tile count among the placements, so they must be on the board too.
bool stays_within(const Entry& entry, int reach) {
  return !entry.at || (entry.at->x < reach && entry.at->x > -reach && entry.at->y < reach &&
                       entry.at->y > -reach);
}

bool is_played_out(const Record& record) {
  const Expectation& last = record.turns.back().expect;
  return last.remaining == 0 || last.position.over == true;
}

}  // namespace

bool covers(const std::vector<std::string>& declared, std::string_view name) {
  return std::ranges::any_of(declared, [name](std::string_view pattern) {
    if (!pattern.ends_with('*')) return same_name(pattern, name);
    pattern.remove_suffix(1);
    return same_name(pattern, name.substr(0, pattern.size()));
  });
}

bool Abilities::has(std::string_view support) const {
  return std::ranges::count(supports, support) > 0;
}

std::optional<std::string> Abilities::lacks(const Record& record) const {
  for (const std::string& name : record.config.expansions)
    if (!covers(expansions, name)) return "the expansion " + in_quotes(name);
  for (const auto& option : record.config.options)
    if (!covers(options, option.first)) return "the option " + in_quotes(option.first);
  const auto any_entry = [&record](auto test) { return std::ranges::any_of(record.turns, test); };
  for (const auto& [name, needed] :
       {std::pair("tile_sets", !record.config.tile_sets.empty()),
        std::pair("undo", any_entry([](const Entry& entry) { return entry.undo > 0; })),
        std::pair("reload", any_entry(&Entry::reload)),
        std::pair("interruptions",
                  any_entry([](const Entry& entry) { return !entry.interruptions.empty(); })),
        std::pair("pending", any_entry([](const Entry& entry) { return !entry.pending.empty(); }))})
    if (needed && !covers(supports, name)) return "support for " + in_quotes(name);
  if (players && std::ranges::count(*players, record.config.players) == 0)
    return formatted("games for {}", record.config.players);
  if (reach && any_entry([&](const Entry& entry) { return !stays_within(entry, *reach); }))
    return formatted("a board that reaches beyond {} cells from the start", *reach);
  if (!ends_early && !record.turns.empty() && !is_played_out(record))
    return "a way to score a game in which tiles remain";
  return std::nullopt;
}

Abilities read_hello(JsonView reply) {
  if (reply["protocol"].integer() != protocol_version)
    reply["protocol"].fail_expecting(formatted("version {}", protocol_version));
  const auto names = [reply](std::string_view key) {
    return optional_member(reply, key, &JsonView::texts).value_or(std::vector<std::string>());
  };
  return {.expansions = names("expansions"),
          .options = names("options"),
          .supports = names("supports"),
          .reports = optional_member(reply, "reports", &JsonView::texts),
          .players = optional_member(reply, "player_counts", &JsonView::integers),
          .reach = optional_member(reply, "reach", [](JsonView json) { return json.integer(1); }),
          .ends_early = optional_member(reply, "ends_early", &JsonView::boolean).value_or(true)};
}

std::vector<TileSet::Tile> read_tiles(JsonView reply) {
  Json set = tile_set_json({.name = "engine"});
  set["tiles"] = reply["tiles"].json();
  return read_tile_set(JsonView(set)).tiles;
}

Observation read_observation(JsonView reply,
                             const std::function<std::string(JsonView)>& read_spot) {
  const auto read_spots = [&](JsonView json) {
    std::vector<std::string> spots;
    for (const JsonView spot : json.items()) spots.push_back(read_spot(spot));
    return spots;
  };
  Observation observation{
      .seen = {.player = optional_member(reply, "player", read_integer),
               .placements = optional_member(reply, "placements", read_integer),
               .spots = optional_member(reply, "spots", read_spots),
               .scores = optional_member(reply, "scores", &JsonView::integers),
               .remaining = optional_member(reply, "remaining", read_integer),
               .tokens = optional_member(reply, "tokens", read_counts).value_or(Counts()),
               .supply = optional_member(reply, "supply", read_counts).value_or(Counts()),
               .illegal = !reply["accepted"].boolean(),
               .reason = optional_member(reply, "details", read_refusal_code).value_or("")},
      .refusal = optional_member(reply, "refusal", &JsonView::text).value_or("no reason given")};
  if (observation.seen.illegal && observation.seen.reason.empty())
    observation.seen.reason = other_reason;
  return observation;
}

FinalExpectation read_final(JsonView reply) {
  return {.final = optional_member(reply, "final", &JsonView::integers),
          .winners = optional_member(reply, "winners", &JsonView::integers),
          .tokens = optional_member(reply, "tokens", read_counts).value_or(Counts()),
          .points = optional_member(reply, "points", read_counts).value_or(Counts())};
}

}  // namespace carcassonne
