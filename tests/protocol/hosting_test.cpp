// A host, its mirrors, and what the players may see.
#include <carcassonne/protocol.hpp>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/hosting.hpp"

namespace carcassonne::test {
namespace {

using Object = nlohmann::ordered_json;

class Games {
 public:
  Object send(const std::string& game, const std::string& op, Object keys = Object::object()) {
    keys["op"] = op;
    keys["game"] = game;
    return Object::parse(handler.handle(keys.dump()));
  }
  Object ask(const std::string& game, const std::string& op,
             const Object& keys = Object::object()) {
    Object reply = send(game, op, keys);
    if (reply["ok"] != true) FAIL(op << ' ' << keys << ": " << reply);
    return reply;
  }
  void mirror_the_host() {
    ask("mirror", "load",
        {{"text", ask("host", "save", {{"public", true}, {"text", true}})["text"]}});
  }

  RequestHandler handler;
};

Object play_on_host(Games& games, Random& random, int seed, int players) {
  const int dice = random.below(1000);
  if (dice < 15) return games.ask("host", "skip");
  if (dice < 18) return games.ask("host", "resign", {{"player", random.below(players)}});
  if (dice < 19) return games.ask("host", "end_game");
  return games.ask("host", "bot", {{"name", "random"}, {"seed", seed}, {"apply", true}});
}

// The requests that tell of a game in play, with some that are refused or wrong.
std::vector<std::pair<std::string, Object>> public_requests(Games& games, Random& random) {
  std::vector<std::pair<std::string, Object>> requests;
  for (const char* const op : {"view", "moves", "features", "projection", "final", "inspect",
                               "holes", "scene", "events", "hash", "notes", "score_sheet"})
    requests.emplace_back(op, Object::object());
  requests.emplace_back("save", Object{{"public", true}});
  requests.emplace_back("save", Object{{"public", true}, {"expectations", true}});
  requests.emplace_back("bot", Object{{"name", "greedy"}, {"seed", 1}});
  requests.emplace_back("bot", Object{{"name", "mcts:2"}, {"seed", 1}});
  requests.emplace_back("analyse", Object{{"limits", "2"}, {"seed", 1}});
  requests.emplace_back("fit", Object{{"at", {0, 1}}});
  requests.emplace_back("spots", Object::object());
  if (games.ask("host", "view")["drawn"] < 12)  // a longer review takes too long
    requests.emplace_back("review", Object{{"limits", "2"}, {"seed", 1}});

  std::vector<Object> moves{{{"kind", "draw"}, {"tile", "V"}},
                            {{"kind", "roll"}, {"face", 1}},
                            {{"kind", "place"}, {"at", {0, 0}}, {"rotation", 0}},
                            {{"kind", "draw"}, {"tile", "no such tile"}},
                            {{"kind", "end_game"}}};
  for (const Object& move : moves) requests.emplace_back("apply", Object{{"move", move}});
  const Object offers = games.ask("host", "moves")["moves"];
  if (!offers.empty())
    moves.push_back(offers[random.below(static_cast<int>(offers.size()))]["move"]);
  for (const Object& move : moves)
    for (const char* const op : {"check", "preview"})
      requests.emplace_back(op, Object{{"move", move}});
  return requests;
}

// The twin has the host's past and another future, and the mirror has no future at all.
void compare_public_replies(Games& games, Random& random) {
  games.ask("twin", "load", {{"record", games.ask("host", "save")["record"]}, {"shuffle", true}});
  for (const auto& [op, keys] : public_requests(games, random)) {
    INFO(op << ' ' << keys);
    Object shown = games.send("host", op, keys);
    REQUIRE(games.send("twin", op, keys) == shown);
    Object mirrored = games.send("mirror", op, keys);
    for (Object* const reply : {&shown, &mirrored})
      reply->erase("can_undo");  // it undoes draws too
    REQUIRE(mirrored == shown);
  }
}

TEST_CASE("mirrors never differ, and no public reply depends on the draws to come") {
  Games games;
  const int count = hosted_games(6);
  for (int number = 0; number < count; ++number) {
    INFO("game " << number);
    Random random(number);
    const Config config = hosted_config(number, 5);
    Object setup{{"players", config.players},
                 {"expansions", config.expansions},
                 {"options", config.options},
                 {"metadata", {{"room", number}}}};
    setup.update(number % 4 == 0 ? Object{{"seed", number}} : Object{{"shuffle", true}});
    games.ask("host", "new", setup);
    INFO(games.ask("host", "save"));
    games.mirror_the_host();
    for (bool over = false; !over;) {
      if (random.below(100) == 0) compare_public_replies(games, random);
      if (random.below(100) == 0) games.mirror_the_host();
      const Object reply = play_on_host(games, random, number, config.players);
      if (reply["accepted"] != true) continue;  // the player had resigned before
      const Object followed = games.ask("mirror", "follow", {{"moves", reply["played"]}});
      REQUIRE(followed["events"] == reply["events"]);
      REQUIRE(games.ask("mirror", "hash") == games.ask("host", "hash"));
      over = !reply["events"].empty() && reply["events"].back()["kind"] == "game_over";
    }
    REQUIRE(games.ask("mirror", "save") == games.ask("host", "save", {{"public", true}}));
  }
}

TEST_CASE("a public save leaves out the seed, the secret and the draw order") {
  Games games;
  const Object deck = GENERATE(Object{{"seed", 123456789}}, Object{{"shuffle", true}});
  Object setup{{"players", 2}, {"draw_order", {"E", "X"}}, {"names", {"North", "South"}}};
  setup.update(deck);
  games.ask("host", "new", setup);
  CHECK(games.ask("host", "save")["record"].contains(deck.contains("seed") ? "seed" : "secret"));
  CHECK(games.ask("host", "save", {{"public", true}})["record"] == Object::parse(R"({
    "format": "carcassonne-game", "version": 1, "players": 2, "expansions": [],
    "names": ["North", "South"], "turns": [{"tile": "E", "pending": "place"}],
    "expect": {"final": [0, 0]}})"));
}

TEST_CASE("a mirror follows all of the moves or none") {
  Games games;
  games.ask("mirror", "new", {{"players", 2}});
  const Object start = games.ask("mirror", "hash");
  const Object moves = Object::parse(R"([{"kind": "draw", "tile": "E"}, {"kind": "pass"}])");
  CHECK(games.ask("mirror", "follow", {{"moves", moves}})["details"]["code"] == "wrong_phase");
  CHECK(games.ask("mirror", "hash") == start);

  games.ask("host", "new", {{"players", 2}, {"shuffle", true}});
  CHECK(games.send("host", "follow", {{"moves", moves}})["code"] == "usage");
}

TEST_CASE("a player's move cannot resign for another, skip, or end the game") {
  Games games;
  games.ask("host", "new", {{"players", 2}, {"shuffle", true}});
  for (const char* const move :
       {R"({"kind": "resign", "player": 1})", R"({"kind": "skip"})", R"({"kind": "end_game"})"})
    CHECK(games.send("host", "apply", {{"move", Object::parse(move)}})["code"] == "input");
  games.ask("host", "resign", {{"player", 1}});
  const Object view = games.ask("host", "view");
  CHECK(view["resigned"] == Object{1});
  CHECK(view["winners"] == Object{0});
}

TEST_CASE("a game that has been idle among many goes on as it was") {
  Games games;
  const Object setup{{"players", 2}, {"seed", 7}, {"metadata", {{"room", 7}}}};
  games.ask("idle", "new", setup);
  for (int move = 0; move < 30; ++move)
    games.ask("idle", "bot", {{"name", "random"}, {"seed", 1}, {"apply", true}});
  const Object latest = games.ask("idle", "save");
  games.ask("idle", "undo");
  const Object view = games.ask("idle", "view");
  const Object events = games.ask("idle", "events");

  games.handler.set_game_limit(600);
  for (int number = 1; number < 600; ++number) games.ask(std::to_string(number), "new", setup);
  CHECK(games.send("one more", "new", setup)["code"] == "limit");
  games.ask("1", "new", setup);
  games.ask("2", "close");
  games.ask("one more", "new", setup);

  CHECK(games.ask("idle", "view") == view);
  CHECK(games.ask("idle", "events") == events);
  games.ask("idle", "redo");
  CHECK(games.ask("idle", "save") == latest);
}

}  // namespace
}  // namespace carcassonne::test
