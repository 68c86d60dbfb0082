// What a RequestHandler remembers between requests.
#pragma once

#include <carcassonne/play/bots.hpp>
#include <carcassonne/play/packed_game.hpp>
#include <carcassonne/ruleset_cache.hpp>
#include <carcassonne/scene.hpp>

#include <functional>
#include <list>
#include <map>

#include "protocol/wording.hpp"
#include "support/json_writer.hpp"

namespace carcassonne::protocol {

struct OpenGame {
  Game game;
  std::size_t entered = 0;  // the draws before this move came from entries, not from the deck
  SceneBuilder scenes{game.state().shared_ruleset()};
};

// Only the games that were used last are kept whole. The others are packed, and are replayed when
// they are next asked for.
class Session {
 public:
  explicit Session(Catalog catalog) : rulesets_(std::move(catalog)) {}

  const Catalog& catalog() const { return rulesets_.catalog(); }
  void add_expansion(Expansion added) {
    rulesets_ = RulesetCache(catalog().with(std::move(added)));
  }
  std::shared_ptr<const Ruleset> ruleset(const Config& config) { return rulesets_.get(config); }

  void set_game_limit(std::size_t games) { game_limit_ = games; }
  Languages& languages() { return languages_; }

  // The bot that was asked for last is kept, so that it need not spend its time setting up again.
  Bot& bot(const std::string& name) {
    if (!bot_ || name != bot_name_) bot_ = make_bot(name, [this] { return stop && stop(); });
    bot_name_ = name;
    return *bot_;
  }

  // Replaces any game of that name. Throws if too many are open.
  void open(std::string_view name, Game game);
  // These throw if there is no such game. A reference lasts until another game is asked for.
  OpenGame& at(std::string_view name);
  void close(std::string_view name);

  // The text of the latest reply, whose memory serves the next.
  JsonWriter& reply() { return reply_; }

  // If this is set, a search ends once it returns true.
  std::function<bool()> stop{};

 private:
  struct Slot;
  struct WholeGame {
    Slot* slot;
    OpenGame open;
  };
  struct Slot {
    std::optional<PackedGame> packed{};
    std::size_t entered = 0;                 // of the packed game
    std::list<WholeGame>::iterator whole{};  // unless it is packed
  };
  using Slots = std::map<std::string, Slot, std::less<>>;

  static constexpr std::size_t most_whole_games = 256;

  Slots::iterator find(std::string_view name);
  void make_room();

  RulesetCache rulesets_;
  Languages languages_;
  std::size_t game_limit_ = limits::open_games;
  Slots games_;
  std::list<WholeGame> whole_;  // from the one used last
  std::unique_ptr<Bot> bot_;
  std::string bot_name_;
  JsonWriter reply_;
};

}  // namespace carcassonne::protocol
