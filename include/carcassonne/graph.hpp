// The board and its features as Boost.Graph graphs. A vertex is a segment, and an edge is a place
// where two segments meet: across the edge of a tile, or through a module's link.
//
// A State and a Feature are graphs themselves, so an algorithm runs on the live position with no
// copy. FeatureGraph is a copy with names, for write_graphviz or for changing.
#pragma once

#include <carcassonne/rules.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace carcassonne {

/// What a FeatureGraph knows about each of its vertices.
struct GraphVertex {
  /// This is its id in the State that the graph was copied from.
  SegmentId segment = SegmentId::none;
  /// All vertices of one feature have the same kind.
  FeatureKind kind = FeatureKind::none;
  Position at;       ///< This is the cell of the segment's tile.
  std::string spot;  ///< This is its name on that tile, such as "city:N".
};

/// A copy of the board, or of one feature, that does not depend on a State.
using FeatureGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, GraphVertex>;

/// Builds the board's graph from the tiles and links alone, without the engine's own record of the
/// features. Vertex n is segment n, and each connected component is a feature.
FeatureGraph board_graph(const State& state);
/// Builds the graph of one feature in the same way.
FeatureGraph feature_graph(const State& state, Feature feature);

/// An edge of a State or a Feature, seen from its `source`.
struct Meeting {
  SegmentId source = SegmentId::none;  ///< The edge was reached from this segment.
  SegmentId target = SegmentId::none;  ///< This is the segment that `source` meets.

  /// Returns true for the same two segments, in either order.
  bool operator==(const Meeting& other) const {
    return std::minmax(source, target) == std::minmax(other.source, other.target);
  }
};

/// State and Feature model VertexListGraph, IncidenceGraph and AdjacencyGraph. Their vertices are
/// SegmentIds, and they have the property `boost::vertex_index`.
template <class Graph>
concept LiveGraph = std::same_as<Graph, State> || std::same_as<Graph, Feature>;

namespace detail {

// Goes through the segments of the board, or round the ring of one feature.
struct VertexCursor {
  const Storage* ring = nullptr;
  int segment = 0;
  int left = 0;

  SegmentId get() const { return static_cast<SegmentId>(segment); }
  void advance() {
    segment = ring != nullptr ? ring->checked_node(segment).next : segment + 1;
    --left;
  }
  bool operator==(const VertexCursor& other) const { return left == other.left; }
};

// Goes through one segment's contacts, and gives a Meeting or the SegmentId at its far end.
template <class Value>
struct ContactCursor {
  const Storage* storage = nullptr;
  int segment = 0;
  Contact contact = no_contact;

  Value get() const {
    const auto target = static_cast<SegmentId>(segment_met(contact));
    if constexpr (std::is_same_v<Value, Meeting>)
      return {static_cast<SegmentId>(segment), target};
    else
      return target;
  }
  void advance() { contact = next_contact(*storage, segment, contact); }
  bool operator==(const ContactCursor& other) const { return contact == other.contact; }
};

template <class Value>
auto contacts(const Storage& storage, SegmentId from) {
  using Contacts = Iterator<ContactCursor<Value>>;
  const int segment = index_of(from);
  return std::pair(Contacts{{&storage, segment, next_contact(storage, segment, no_contact)}},
                   Contacts{});
}

// Numbers a feature's segments from 0, in the order of their ids. The board's ids are its numbers.
struct VertexIndex {
  std::shared_ptr<const std::vector<SegmentId>> sorted;

  std::size_t operator()(SegmentId segment) const {
    if (!sorted) return static_cast<std::size_t>(segment);
    return static_cast<std::size_t>(std::ranges::lower_bound(*sorted, segment) - sorted->begin());
  }
};
using VertexIndexMap = boost::function_property_map<VertexIndex, SegmentId, std::size_t>;

struct LiveGraphTraits {
  struct traversal_category : boost::vertex_list_graph_tag,
                              boost::incidence_graph_tag,
                              boost::adjacency_graph_tag {};
  using directed_category = boost::undirected_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using vertex_descriptor = SegmentId;
  using edge_descriptor = Meeting;
  using vertex_iterator = Iterator<VertexCursor>;
  using out_edge_iterator = Iterator<ContactCursor<Meeting>>;
  using adjacency_iterator = Iterator<ContactCursor<SegmentId>>;
  using vertices_size_type = std::size_t;
  using edges_size_type = std::size_t;
  using degree_size_type = std::size_t;

  static SegmentId null_vertex() { return SegmentId::none; }
};

}  // namespace detail

/// Returns the number of segments.
template <LiveGraph Graph>
std::size_t num_vertices(const Graph& graph) {
  return static_cast<std::size_t>(graph.segment_count());
}

/// Returns a pair of iterators over the segments.
template <LiveGraph Graph>
auto vertices(const Graph& graph) {
  detail::VertexCursor first{.left = graph.segment_count()};
  if constexpr (std::same_as<Graph, Feature>)
    first = {&detail::Access::storage(graph), index_of(graph.id()), first.left};
  using Vertices = detail::Iterator<detail::VertexCursor>;
  return std::pair(Vertices{first}, Vertices{});
}

/// Returns a pair of iterators over the places where the segment meets another.
template <LiveGraph Graph>
auto out_edges(SegmentId segment, const Graph& graph) {
  return detail::contacts<Meeting>(detail::Access::storage(graph), segment);
}

/// Returns a pair of iterators over the segments that it meets, once for each meeting.
template <LiveGraph Graph>
auto adjacent_vertices(SegmentId segment, const Graph& graph) {
  return detail::contacts<SegmentId>(detail::Access::storage(graph), segment);
}

/// Returns the number of places where the segment meets another.
template <LiveGraph Graph>
std::size_t out_degree(SegmentId segment, const Graph& graph) {
  const auto [first, last] = out_edges(segment, graph);
  return static_cast<std::size_t>(std::distance(first, last));
}

/// Returns the segment from which the meeting is seen.
template <LiveGraph Graph>
SegmentId source(Meeting meeting, const Graph& /*graph*/) {
  return meeting.source;
}

/// Returns the segment at the far end of the meeting.
template <LiveGraph Graph>
SegmentId target(Meeting meeting, const Graph& /*graph*/) {
  return meeting.target;
}

/// Returns the map that numbers the segments from 0 up to num_vertices().
template <LiveGraph Graph>
detail::VertexIndexMap get(boost::vertex_index_t /*property*/, const Graph& graph) {
  if constexpr (std::same_as<Graph, State>) {
    return detail::VertexIndexMap(detail::VertexIndex{});
  } else {
    const auto [first, last] = vertices(graph);
    auto sorted = std::make_shared<std::vector<SegmentId>>(first, last);
    std::ranges::sort(*sorted);
    return detail::VertexIndexMap(detail::VertexIndex{std::move(sorted)});
  }
}

}  // namespace carcassonne

/// @cond
// These tell Boost.Graph the types of the graphs above. Users never name them.
template <carcassonne::LiveGraph Graph>
struct boost::graph_traits<Graph> : carcassonne::detail::LiveGraphTraits {};

template <carcassonne::LiveGraph Graph>
struct boost::property_map<Graph, boost::vertex_index_t> {
  using type = carcassonne::detail::VertexIndexMap;
  using const_type = type;
};
/// @endcond
