#include <carcassonne/graph.hpp>
#include <carcassonne/pictures.hpp>
#include <carcassonne/play/notation.hpp>

#include <sstream>

#include <boost/graph/graphviz.hpp>

#include "pictures/art.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// In a label, Graphviz acts on backslashes and on entities as well as on quotes.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') safe += '\\';
    safe += letter;
    if (letter == '&') safe += "amp;";
  }
  return safe;
}

std::string label(const State& state, const GraphVertex& vertex) {
  const Segment segment = state.segment(vertex.segment);
  std::string text = formatted("{} {}", to_string(vertex.at), escaped(vertex.spot));
  for (const Icon icon : segment.type().icons.list())
    text += formatted("\\n{}", escaped(state.ruleset().icons()[icon].name));
  for (const Piece piece : segment.pieces())
    text += formatted("\\n{} of player {}", escaped(state.ruleset().pieces()[piece.kind].name),
                      piece.owner + 1);
  return text;
}

}  // namespace

std::string features_graphviz(const State& state) {
  const pictures::Art art(state.ruleset());
  const FeatureGraph graph = board_graph(state);
  std::ostringstream text;
  text.imbue(std::locale::classic());
  boost::write_graphviz(
      text, graph,
      [&](std::ostream& out, std::size_t vertex) {
        const bool complete = state.feature_of(graph[vertex].segment).complete();
        out << " [label=\"" << label(state, graph[vertex]) << "\", fillcolor=\""
            << art[graph[vertex].kind].colour << '"' << (complete ? ", peripheries=2]" : "]");
      },
      boost::default_writer(),
      [](std::ostream& out) {
        out << "graph [pack=true];\n"
            << "node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n";
      });
  return text.str();
}

}  // namespace carcassonne
