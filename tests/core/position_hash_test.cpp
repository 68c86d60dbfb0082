// The position hash, against a description of the position in words.
#include <set>

#include "kit/scripted.hpp"
#include "record/facts.hpp"
#include "support/catch.hpp"
#include "support/hosting.hpp"

namespace carcassonne::test {
namespace {

using Description = std::multiset<std::string>;

// All that a player sees, and can do next.
Description seen_in(const State& state) {
  const auto number = [](auto value) { return ' ' + std::to_string(static_cast<int>(value)); };
  const auto where = [&](SegmentId segment) {
    return to_string(state.segment(segment).tile().position()) + spot_name(state, segment);
  };
  Description lines{"turn" + number(state.phase()) + number(state.player()) +
                    number(state.decider()) + number(state.tile_in_hand()) +
                    number(state.next_tile()) + number(state.second_tile()) +
                    number(state.tiles_left())};
  for (const Tile tile : state.tiles())
    lines.insert(to_string(tile.position()) + number(tile.id()) + number(tile.rotation()) +
                 where(tile.segment_on(Side::north)) + number(tile.segment_count()));
  for (const Link link : state.links())
    lines.insert(std::min(where(link.first), where(link.second)) +
                 std::max(where(link.first), where(link.second)));
  const PositionFacts facts = position_facts(state);
  for (const auto& items : {*facts.pieces, *facts.figures, *facts.markers})
    for (const BoardItem& item : items)
      lines.insert(item.name + (item.at ? to_string(*item.at) : "") + item.on + item.label +
                   number(item.player.value_or(nobody)) + number(item.count));
  for (const Counts& counts : {facts.points, token_counts(state), supply_counts(state)})
    for (const auto& [name, by_player] : counts)
      for (Player player = 0; player < state.players(); ++player)
        if (by_player[player] != 0) lines.insert(name + number(player) + number(by_player[player]));
  if (state.phase() == Phase::answer)
    for (const Move move : state.legal_moves())
      if (!state.ruleset().choices()[state.question().choice].whole_feature)
        lines.insert(describe(state, move));
  return lines;
}

TEST_CASE("two orders of the same turns give one hash") {
  const std::string east =
      R"({"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower", "on": "field:NNW"})";
  const std::string turned =
      R"({"tile": "U", "at": [1, 0], "rotation": 270, "piece": "follower", "on": "field:NNW"})";
  const std::string other_field =
      R"({"tile": "U", "at": [1, 0], "rotation": 270, "piece": "follower", "on": "field:SSW"})";
  const std::string south = R"({"tile": "B", "at": [0, 1], "rotation": 0})";
  const std::string west = R"({"tile": "U", "at": [-1, 0], "rotation": 90})";
  const auto hash = [](const std::string& a, const std::string& b, const std::string& c) {
    return position_hash(played(a + ',' + b + ',' + c).state());
  };
  CHECK(hash(east, south, west) == hash(west, south, east));
  CHECK(hash(east, south, west) == hash(south, west, turned));
  CHECK(hash(east, south, west) != hash(other_field, south, west));
  CHECK(hash(east, south, west) != hash(south, east, west));  // the farmer is the other player's
}

TEST_CASE("the hash knows the rules, and who has resigned") {
  Game game({.players = 3}, 1);
  const std::uint64_t before = position_hash(game.state());
  CHECK(position_hash(Game({.players = 3, .options = {{"farmers", "false"}}}, 1).state()) !=
        before);
  REQUIRE_FALSE(game.apply(Move::resign(2)));
  CHECK(position_hash(game.state()) != before);
}

TEST_CASE("a module's data counts by its value, and not by its padding") {
  struct Padded {
    std::uint8_t small = 0;
    int large = 0;
    bool operator==(const Padded&) const = default;
  };
  const auto hash_with = [](int large, int filler) {
    static Data<Padded> data;
    const Script script{.declare = [](Setup& setup) { data = setup.add_data<Padded>(); },
                        .placed =
                            [=](Turn& turn) {
                              std::memset(static_cast<void*>(&turn[data]), filler, sizeof(Padded));
                              turn[data].small = 1;
                              turn[data].large = large;
                            }};
    return position_hash(played_with(script, robber).state());
  };
  CHECK(hash_with(5, 0) == hash_with(5, 0xff));
  CHECK(hash_with(5, 0) != hash_with(6, 0));
}

// Plays a record twice, once with some of a player's turns exchanged, for as long as both games
// show the same. Returns how many positions it compared.
int compare_exchanged(const Record& record, const std::shared_ptr<const Ruleset>& rules) {
  const std::vector<Entry>& turns = record.turns;
  Game plain(rules, Deck());
  Game mixed(rules, Deck());
  int compared = 0;
  for (std::size_t at = 0; at + 4 < turns.size(); at += 4) {
    const Game before = mixed;
    const auto play = [&](Game& game, std::initializer_list<int> order) {
      return std::ranges::all_of(
          order, [&](int turn) { return play_entry(game, turns[at + turn]).refusal.empty(); });
    };
    const auto same = [&] { return seen_in(mixed.state()) == seen_in(plain.state()); };
    REQUIRE(play(plain, {0, 1, 2}));
    if (!play(mixed, {2, 1, 0}) || !same()) {
      mixed = before;
      if (!play(mixed, {0, 1, 2}) || !same()) return compared;
    }
    State one = plain.state();
    State other = mixed.state();
    REQUIRE(play(plain, {3}));
    const std::size_t first = mixed.moves().size();
    if (!play(mixed, {3}) || !same()) return compared;
    const std::size_t count = mixed.moves().size() - first;
    for (std::size_t move = 0; move < count; ++move) {
      INFO("entry " << at + 3 << ", move " << move);
      REQUIRE(position_hash(one) == position_hash(other));
      compared += static_cast<int>(one != other);
      one.apply_unchecked(plain.moves().last(count)[move]);
      other.apply_unchecked(mixed.moves()[first + move]);
    }
  }
  return compared;
}

TEST_CASE("in every module, the order of the turns leaves no trace in the hash") {
  const int games = hosted_games(34);
  int compared = 0;
  for (int number = 0; number < games; ++number) {
    INFO("game " << number);
    Config config{.expansions = hosted_config(number, 1).expansions};
    Game game(config, number);
    play_randomly(game, 120 + 2 * number, number);
    Record record = to_record(game);
    record.turns.pop_back();
    compared += compare_exchanged(record, game.state().shared_ruleset());
  }
  CHECK(compared > 10 * games);
}

// Tries the ways through the questions that follow, and notes what each hash stands for.
void explore(const State& state, int depth, std::map<std::uint64_t, Description>& known) {
  const Description seen = seen_in(state);
  REQUIRE(known.try_emplace(position_hash(state), seen).first->second == seen);
  if (depth == 0 || (state.phase() != Phase::act && !state.has_question())) return;
  std::vector<Move> moves = state.legal_moves();
  if (moves.size() > 4) moves.erase(moves.begin() + 2, moves.end() - 2);
  for (const Move move : moves) {
    State next = state;
    next.apply_unchecked(move);
    explore(next, depth - 1, known);
  }
}

TEST_CASE("in every module, positions that differ have different hashes") {
  for (int number = 0; number < hosted_games(34); ++number) {
    INFO("game " << number);
    State state(Ruleset::make(hosted_config(number, 1)));
    std::map<std::uint64_t, Description> known;
    int explored = 0;
    for (Random random(number); !state.over() && explored < 4;) {
      if (state.has_question() || random.below(60) == 0) {
        explore(state, 3, known);
        ++explored;
      }
      state.apply_unchecked(state.random_move(random));
    }
  }
}

}  // namespace
}  // namespace carcassonne::test
