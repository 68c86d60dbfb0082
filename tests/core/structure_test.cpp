// The graphs, the audit that stands on them, and the bit tricks beneath.
#include <carcassonne/graph.hpp>

#include <ranges>
#include <set>
#include <sstream>

#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/graphviz.hpp>

#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

BOOST_CONCEPT_ASSERT((boost::VertexListGraphConcept<FeatureGraph>));
BOOST_CONCEPT_ASSERT((boost::EdgeListGraphConcept<FeatureGraph>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<FeatureGraph>));
BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<FeatureGraph>));

// A user's algorithm, which knows the concepts only.
template <class Graph>
int dead_ends(const Graph& graph) {
  int count = 0;
  for (auto [vertex, end] = vertices(graph); vertex != end; ++vertex)
    count += static_cast<int>(out_degree(*vertex, graph) == 1);
  return count;
}

TEST_CASE("what the board lists suits the standard algorithms") {
  const State state = played(robber + R"(, {"tile": "V", "at": [2, 0], "rotation": 0})").state();
  const Feature road = state.feature_of(spot(state, {0, 0}, "road:E"));
  STATIC_REQUIRE(std::ranges::forward_range<decltype(road.pieces())>);
  STATIC_REQUIRE(std::ranges::forward_range<PlayerSet>);
  CHECK(std::ranges::distance(road.segments()) == 3);
  CHECK(std::ranges::max(state.tiles(), {}, &Tile::number) == state.last_tile());

  auto columns = state.tiles() | std::views::transform([](Tile tile) { return tile.position().x; });
  CHECK(std::vector(columns.begin(), columns.end()) == std::vector{0, 1, 2});
  const PlayerSet players(0b101);
  CHECK(std::vector(players.begin(), players.end()) == std::vector{0, 2});
}

TEST_CASE("a feature is a graph") {
  const State state = played(robber + R"(, {"tile": "V", "at": [2, 0], "rotation": 0})").state();
  const FeatureGraph road = feature_graph(state, state.feature_of(spot(state, {0, 0}, "road:E")));
  CHECK(num_vertices(road) == 3);
  CHECK(num_edges(road) == 2);
  CHECK(dead_ends(road) == 2);

  std::ostringstream dot;
  boost::write_graphviz(dot, road, boost::make_label_writer(get(&GraphVertex::spot, road)));
  CHECK_THAT(dot.str(), mentions("graph G {") && mentions(R"([label="road:S"])") && mentions("--"));

  const FeatureGraph board = board_graph(state);
  CHECK(static_cast<int>(num_vertices(board)) == state.segment_count());
  CHECK(num_edges(board) == 6);
}

TEST_CASE("the audit finds a state that is damaged") {
  using detail::Storage;
  const State sound = played(robber + R"(, {"tile": "V", "pending": "place"})").state();
  REQUIRE(audit(sound).empty());
  const int road = index_of(sound.feature_of(sound.pieces()[0].segment).id());
  const std::vector<std::pair<std::string, std::function<void(Storage&)>>> damages{
      {"wrong open ends", [&](Storage& held) { ++held.forest[road].open_ends; }},
      {"wrong segments", [&](Storage& held) { ++held.forest[road].size; }},
      {"wrong pieces", [&](Storage& held) { held.forest[road].claims = 0; }},
      {"in the wrong feature",
       [&](Storage& held) {
         const int robbers = index_of(held.pieces[0].segment);
         held.forest[robbers].root = 0;
       }},
      {"does not match its neighbour",
       [](Storage& held) { held.tiles[1].rotation = Rotation::r0; }},
      {"placements are listed",
       [&](Storage& held) { held.progress.tile_in_hand = sound.ruleset().tiles().find("B"); }},
      {"too many copies",
       [&](Storage& held) { held.progress.tile_in_hand = sound.ruleset().tiles().find("X"); }},
      {"the tiles do not add up", [](Storage& held) { ++held.progress.discards; }},
      {R"("follower" do not add up)", [](Storage& held) { ++held.stocks[0].supply; }},
      {"two pieces stand on", [](Storage& held) { held.pieces.push_back(held.pieces[0]); }},
      {"points do not add up", [](Storage& held) { ++held.scores[1]; }}};
  for (const auto& [words, damage] : damages) {
    State state = sound;
    damage(reinterpret_cast<detail::Buffer&>(state).storage());  // its one member
    std::string faults;
    for (const std::string& fault : audit(state)) faults += fault + '\n';
    CHECK_THAT(faults, mentions(words));
  }
}

TEST_CASE("counting and selecting bits agree with a plain loop") {
  Random random(1);
  std::vector<detail::Word> words{0, 1, ~detail::Word{0}, detail::Word{1} << 63};
  for (int round = 0; round < 300; ++round) {
    const detail::Word first = random.next();
    const detail::Word second = random.next();
    words.insert(words.end(), {first, first & second & random.next(), first | second});
  }
  for (const detail::Word word : words) {
    std::vector<int> plain;
    for (int bit = 0; bit < 64; ++bit)
      if ((word >> bit & 1) != 0) plain.push_back(bit);
    std::vector<int> selected(detail::count_bits(word));
    for (int rank = 0; rank < std::ssize(selected); ++rank)
      selected[rank] = detail::select_bit(word, rank);
    REQUIRE(selected == plain);
  }
}

TEST_CASE("marks agree with a set") {
  const int size = GENERATE(1, 64, 511, 512, limits::tiles);
  detail::Marks<limits::tiles> marks(size);
  std::set<int> plain;
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const int number = random.below(size);
    REQUIRE(marks.insert(number) == plain.insert(number).second);
  }
  std::vector<int> visited;
  marks.for_each([&](int number) { visited.push_back(number); });
  CHECK(visited == std::vector(plain.begin(), plain.end()));
}

TEST_CASE("the random source is SplitMix64, and can skip") {
  Random random(0);
  const Random start = random;
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
  CHECK(start.skipped(2).next() == random.next());
}

}  // namespace
}  // namespace carcassonne::test
