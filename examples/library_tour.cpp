// The code of docs/library.md.
#include <carcassonne/carcassonne.hpp>
#include <carcassonne/graph.hpp>

#include <iostream>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/graphviz.hpp>

using namespace carcassonne;

namespace {

// The mean lead of player 0 over random continuations.
double mean_lead(const State& position, int playouts, Random& random) {
  State state = position;
  int sum = 0;
  for (int playout = 0; playout < playouts; ++playout) {
    state = position;  // a memcpy
    while (!state.over()) state.apply_unchecked(state.random_move(random));
    sum += state.score(0) - state.score(1);
  }
  return static_cast<double>(sum) / playouts;
}

}  // namespace

int main() {
  const auto ruleset = Ruleset::make(
      {.players = 2, .expansions = {"lavender-fields"}, .options = {{"two_tile_city", "2"}}});
  Game game(ruleset, Deck::named(*ruleset, {"E", "LV01"}, /*seed=*/7));

  const Move upside_down = Move::place({0, -1}, Rotation::r0);
  if (const Refusal refusal = game.apply(upside_down))
    std::cout << describe(game.state(), upside_down, refusal) << '\n';

  if (game.apply(Move::place({0, -1}, Rotation::r180))) return 1;
  const Segment city = game.state().last_tile().segment_on(Side::south);
  if (game.apply(Move::put(PieceKind::follower, city))) return 1;
  for (const Event& event : game.latest_events())
    std::cout << describe(game.state(), event) << '\n';

  const Language german(game.ruleset(), "de");
  for (const Event& event : game.latest_events())
    std::cout << german.say(text_of(game.state(), event), game.notes().names) << '\n';

  const Feature town = city.feature();
  std::vector<int> steps(num_vertices(town));
  const auto steps_to =
      boost::make_iterator_property_map(steps.begin(), get(boost::vertex_index, town));
  boost::breadth_first_search(town, city.id(),
                              boost::visitor(boost::make_bfs_visitor(
                                  boost::record_distances(steps_to, boost::on_tree_edge()))));
  std::cout << "The city reaches " << std::ranges::max(steps) << " tile further.\n";

  const FeatureGraph graph = feature_graph(game.state(), city.feature());
  boost::write_graphviz(std::cout, graph, boost::make_label_writer(get(&GraphVertex::spot, graph)));

  Random random(1);
  std::cout << "Player 1 leads by " << mean_lead(game.state(), 100, random) << '\n';
  return audit(game.state()).empty() && game.state().score(0) == 2 ? 0 : 1;
}
