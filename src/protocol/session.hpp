// What a RequestHandler remembers between requests.
#pragma once

#include <carcassonne/play/game.hpp>
#include <carcassonne/ruleset_cache.hpp>
#include <carcassonne/scene.hpp>

#include <map>

#include "support/json_writer.hpp"

namespace carcassonne::protocol {

struct OpenGame {
  Game game;
  std::size_t entered = 0;  // the draws before this move came from entries, not from the deck
  SceneBuilder scenes{game.state().shared_ruleset()};
};

class Session {
 public:
  explicit Session(Catalog catalog) : rulesets_(std::move(catalog)) {}

  const Catalog& catalog() const { return rulesets_.catalog(); }
  void add_expansion(Expansion added) {
    rulesets_ = RulesetCache(catalog().with(std::move(added)));
  }
  std::shared_ptr<const Ruleset> ruleset(const Config& config) { return rulesets_.get(config); }

  // Replaces any game of that name. Throws if too many are open.
  void open(std::string_view name, Game game);
  // These throw if there is no such game.
  OpenGame& at(std::string_view name);
  void close(std::string_view name);

  // The text of the latest reply, whose memory serves the next.
  JsonWriter& reply() { return reply_; }

 private:
  RulesetCache rulesets_;
  std::map<std::string, OpenGame, std::less<>> games_;
  JsonWriter reply_;
};

}  // namespace carcassonne::protocol
