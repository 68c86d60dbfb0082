// Resigning, skipping, ending early, the first player, secret decks and packed games.
#include <carcassonne/conformance.hpp>

#include "kit/scripted.hpp"
#include "support/catch.hpp"
#include "support/hosting.hpp"
#include "support/secrets.hpp"

namespace carcassonne::test {
namespace {

Game through_a_file(const Game& game) {
  return to_game(parse_record(to_json(to_record(game))), game.state().shared_ruleset());
}

void must_play(Game& game, Move move) { REQUIRE(game.apply(move).code == RefusalCode::none); }

// Places the tile in hand, and passes.
void play_plain_turn(Game& game) {
  must_play(game, game.legal_moves().front());
  must_play(game, Move::pass());
}

// Plays random games until that question is pending.
Game waiting_for(const Config& config, std::string_view question) {
  const auto rules = Ruleset::make(config);
  for (std::uint64_t seed = 0;; ++seed) {
    Game game(rules, Deck(seed));
    for (Random random(seed); !game.over(); must_play(game, game.state().random_move(random)))
      if (game.state().has_question() && game.state().tiles_left() > 20 &&
          game.state().question().choice == rules->choices().find(question))
        return game;
  }
}

TEST_CASE("the first player starts, and the others follow round the table") {
  Game game({.players = 3, .options = {{"first_player", "2"}}}, 1);
  for (const Player expected : {2, 0, 1, 2}) {
    CHECK(game.state().player() == expected);
    play_plain_turn(game);
  }
  CHECK(through_a_file(game).state() == game.state());
  CHECK_THROWS_AS(Game({.players = 3, .options = {{"first_player", "3"}}}), InputError);
}

TEST_CASE("a skipped player loses the tile and the turn") {
  Game game({.players = 3}, 1);
  const State before = game.state();
  must_play(game, Move::skip());
  CHECK(game.state().player() == 1);
  CHECK(game.state().tile_count() == 1);
  CHECK(game.state().tiles_left() == 69);
  CHECK(game.latest_events().front().kind == EventKind::player_skipped);
  CHECK(game.latest_moves() == std::vector{Move::skip(), Move::draw(game.state().tile_in_hand())});

  must_play(game, game.legal_moves().front());
  must_play(game, Move::skip());
  CHECK(game.state().player() == 2);
  CHECK(game.state().tile_count() == 2);
  CHECK(game.state().pieces().empty());

  game = through_a_file(game);
  while (game.undo()) {
  }
  CHECK(game.state() == before);
}

TEST_CASE("a game in which everybody is skipped ends") {
  Game game({}, 1);
  for (int turn = 0; turn < 71; ++turn) must_play(game, Move::skip());
  CHECK(game.over());
  CHECK(game.apply(Move::skip()).code == RefusalCode::game_over);
}

TEST_CASE("a player who resigns has no further turn, and cannot win") {
  Game game = played(small_city, {.players = 3});
  game.set_deck(Deck(1));
  must_play(game, Move::resign(0));
  CHECK(game.apply(Move::resign(0)).code == RefusalCode::already_resigned);
  CHECK(game.apply(Move::resign(3)).code == RefusalCode::unknown_id);
  for (const Player expected : {1, 2, 1, 2}) {
    CHECK(game.state().player() == expected);
    play_plain_turn(game);
  }
  must_play(game, Move::resign(2));
  CHECK(game.over());
  CHECK(game.state().scores() == std::vector{4, 0, 0});
  CHECK(game.state().winners() == PlayerSet::only(1));

  game = through_a_file(game);
  CHECK(game.state().resigned() == PlayerSet(0b101));
  REQUIRE(game.undo());
  CHECK(game.state().resigned() == PlayerSet::only(0));
}

TEST_CASE("nobody wins a game whose only player resigns") {
  Game game({.players = 1}, 1);
  must_play(game, Move::resign(0));
  CHECK(game.over());
  CHECK(game.state().winners().empty());
}

TEST_CASE("ending early scores what stands on the board") {
  Game game = played(robber);
  must_play(game, Move::end_game());
  CHECK(game.state().scores() == std::vector{2, 0});
  CHECK(through_a_file(game).over());
}

TEST_CASE("interruptions wait for the first draw, and chance cannot be skipped") {
  Game game(Ruleset::make({.players = 3}), Deck());
  for (const Move move : {Move::resign(1), Move::skip(), Move::end_game()})
    CHECK(game.apply(move).code == RefusalCode::wrong_phase);
  must_play(game, draw(game.state(), "U"));
  must_play(game, Move::skip());
  CHECK(game.apply(Move::skip()).code == RefusalCode::wrong_phase);
  must_play(game, Move::resign(1));
  must_play(game, draw(game.state(), "U"));
  CHECK(game.state().player() == 2);
  CHECK(game.state().discards() == 2);
  CHECK(through_a_file(game).state() == game.state());
}

TEST_CASE("the dragon walks on when the player who moves it resigns") {
  Game game = waiting_for({.players = 3, .expansions = {"princess-and-dragon"}}, "dragon");
  const Player leaving = game.state().decider();
  must_play(game, Move::resign(leaving));
  CHECK(game.latest_events()[1].kind == EventKind::choice_made);
  for (Random random(1); !game.over(); must_play(game, game.state().random_move(random)))
    REQUIRE(game.state().decider() != leaving);
}

TEST_CASE("bazaars go on without a player who resigns during an auction") {
  Game game = waiting_for({.players = 3, .expansions = {"bridges-castles-and-bazaars"}}, "bid");
  const State& state = game.state();
  const Player leaving = state.decider();
  must_play(game, Move::resign(leaving));
  const MarkerKind bought = game.ruleset().markers().find("bought");
  const auto finish_turn = [&] {
    Random random(1);
    for (const int draws = state.draws(); state.draws() == draws || state.phase() != Phase::place;)
      must_play(game, state.random_move(random));
  };
  for (int turn = 0; turn < 3; ++turn) finish_turn();
  // The two others have played theirs, and the third tile does not keep the bazaar open.
  CHECK(state.markers(bought).empty());
}

TEST_CASE("a module that never stops asking cannot hang a skip") {
  const Script nagging{
      .declare =
          [](Setup& setup) {
            setup.add_question({.name = "again", .prompt = "Again", .repeats = true});
          },
      .placed = [](Turn& turn) { turn.ask(0, own_choice); },
      .answers = [](const State& /*state*/,
                    Offers& offers) { offers.add(Move::choose(own_choice)); },
      .chosen = [](Turn& turn, Move /*move*/) { turn.ask(0, own_choice); }};
  Game game({.players = 3, .expansions = {"scripted"}}, 1, catalog_with(nagging));
  must_play(game, game.legal_moves().front());
  const State before = game.state();
  for (const Move move : {Move::skip(), Move::resign(0)})
    CHECK_THROWS_AS(game.apply(move), ModuleError);
  CHECK(game.state() == before);
}

TEST_CASE("a record refuses an interruption that has no place") {
  const auto with = [](const std::string& interruption) {
    return played(R"({"tile": "U", "at": [1, 0], "rotation": 90, "interruptions": [)" +
                  interruption + "]}");
  };
  CHECK(with(R"({"kind": "resign", "player": 1, "after": 3})").over());
  CHECK_THROWS_WITH(with(R"({"kind": "skip", "after": 9})"), mentions("no place"));
  CHECK_THROWS_WITH(with(R"({"kind": "skip", "after": 1})"), mentions("was interrupted"));
  CHECK_THROWS_WITH(with(R"({"kind": "nap", "after": 1})"), mentions("interruptions[0].kind"));
}

TEST_CASE("interrupted games of every module survive saving, packing and undoing") {
  for (int number = 0; number < hosted_games(34); ++number) {
    INFO("game " << number);
    Random random(number);
    const auto rules = Ruleset::make(hosted_config(number, 2));
    // Without a deck, players also leave while the game waits for chance.
    Game game(rules, number % 2 == 0 ? Deck(number) : Deck());
    const State& state = game.state();
    while (!game.over()) {
      REQUIRE_FALSE(state.resigned().contains(state.decider()));
      const Move move = hosted_move(state, random);
      const State before = state;
      must_play(game, move);
      if (!move.is_interruption()) continue;
      REQUIRE(game.undo());
      REQUIRE(state == before);
      game = PackedGame(game).unpack();
      REQUIRE(game.redo());
      if (random.below(3) == 0) REQUIRE(through_a_file(game).state() == state);
    }
    CHECK((state.winners() & state.resigned()).empty());
    CHECK(audit(state).empty());
    CHECK(std::ranges::equal(through_a_file(game).moves(), game.moves()));
    const auto failure = check_record(parse_record(to_json(to_record(game, true))), rules);
    CHECK((failure ? failure->message : "").empty());
  }
}

TEST_CASE("SipHash gives the value that its authors publish") {
  const Secret key{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  CHECK(sip_hash(key, 0x0706050403020100) == 0x93f5f5799a932462);
}

TEST_CASE("a shuffled game goes on alike after a load or an undo") {
  const auto rules = Ruleset::make({.expansions = {"hills-and-sheep", "flier"}});
  Game game(rules, Deck::shuffled());
  CHECK(game.deck().secret() != Deck::shuffled().secret());
  play_randomly(game, 40);
  Game loaded = through_a_file(game);
  play_randomly(loaded, 30, 5);
  for (int undone = 0; undone < 30; ++undone) REQUIRE(loaded.undo());
  play_randomly(game, 1000);
  play_randomly(loaded, 1000);
  CHECK(game.over());
  CHECK(loaded.state() == game.state());

  const Record shown = to_public_record(game);
  CHECK_FALSE(to_game(shown).deck().is_random());
  CHECK_THAT(to_json(shown), !mentions("secret"));
}

TEST_CASE("a secret draws each tile as often as it has copies") {
  const State start(Ruleset::make());
  constexpr int draws_per_copy = 200;
  std::map<TileId, int> drawn;
  for (int number = 0; number < 71 * draws_per_copy; ++number) {
    const Secret secret{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8)};
    ++drawn[Deck().with_secret(secret).next(start).value().tile()];
  }
  double chi_square = 0;
  for (const TileId tile : start.ruleset().tiles().ids()) {
    const double expected = start.copies_left(tile) * draws_per_copy;
    chi_square += (drawn[tile] - expected) * (drawn[tile] - expected) / expected;
  }
  CHECK(chi_square < 49.7);  // the 99.9th percentile for 23 degrees of freedom
}

TEST_CASE("names and metadata survive a save and an undo, and bad metadata is refused") {
  Game game({}, 1);
  const std::string metadata = R"({"room":7,"clock":[1.5,null],"<b>":{"ü":true}})";
  game.set_notes({.names = {"North", "South"}, .metadata = metadata});
  play_plain_turn(game);
  game = PackedGame(through_a_file(game)).unpack();
  REQUIRE(game.undo());
  CHECK(game.notes().names == std::vector<std::string>{"North", "South"});
  CHECK(game.notes().metadata == metadata);

  CHECK_THROWS_AS(game.set_notes({.metadata = "[1]"}), InputError);
  CHECK_THROWS_AS(game.set_notes({.metadata = "{"}), InputError);
  const std::string nested = std::string(16, '[') + std::string(16, ']');
  for (const std::string& value : {nested, '"' + std::string(limits::metadata_bytes, 'x') + '"'})
    CHECK_THROWS_AS(game.set_notes({.metadata = R"({"a":)" + value + "}"}), LimitError);
  CHECK(game.notes().metadata == metadata);
}

}  // namespace
}  // namespace carcassonne::test
