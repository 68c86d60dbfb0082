// The graphs, and the audit that stands on them.
#include <carcassonne/graph.hpp>

#include <functional>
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

}  // namespace
}  // namespace carcassonne::test
