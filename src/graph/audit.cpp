#include <carcassonne/graph.hpp>
#include <carcassonne/play/audit.hpp>
#include <carcassonne/play/notation.hpp>

#include <set>
#include <unordered_map>

#include <boost/graph/connected_components.hpp>

#include "support/text.hpp"

namespace carcassonne {
namespace {

class Audit {
 public:
  explicit Audit(const State& state) : state_(state), rules_(state.ruleset()) {}

  std::vector<std::string> run() && {
    check_board();
    if (!faults_.empty()) return std::move(faults_);  // the rest stands on the board
    check_features();
    check_placements();
    check_tile_counts();
    check_pieces();
    check_scores();
    return std::move(faults_);
  }

 private:
  using Key = std::pair<int, int>;
  struct KeyHash {
    std::size_t operator()(Key cell) const {
      return static_cast<std::size_t>(cell.first) * 8191 + static_cast<std::size_t>(cell.second);
    }
  };

  // A feature as the graph has it.
  struct Component {
    SegmentId first = SegmentId::none;
    int segments = 0;
    int tiles = 0;
    int open_ends = 0;
    PlayerSet followed_by;
    bool has_pieces = false;
    bool occupied = false;
  };

  static Key key(Position at) { return {at.x, at.y}; }

  void fault(std::string message) { faults_.push_back(std::move(message)); }

  std::optional<Tile> tile_at(Position at) const {
    const auto found = board_.find(key(at));
    return found == board_.end() ? std::nullopt : std::optional(state_.tile(found->second));
  }

  static bool is_wall(Tile tile, Side side) {
    return tile.type().sides(tile.rotation()).is_wall(side);
  }

  // Whether a tile lies on that side whose edge matches, or one of the two edges is a wall.
  bool closes(Tile tile, Side side) const {
    const auto neighbour = tile_at(tile.position().toward(side));
    return neighbour && (neighbour->edge(opposite(side)) == tile.edge(side) ||
                         is_wall(tile, side) || is_wall(*neighbour, opposite(side)));
  }

  // A module that allowed a mismatch may still be asking how to mend it, and a game may end there.
  bool may_be_mended(Tile tile, Tile neighbour) const {
    return (state_.has_question() || state_.over()) && tile.type().restricted &&
           (tile == state_.last_tile() || neighbour == state_.last_tile());
  }

  int open_ends_of(Segment segment) const {
    const Tile tile = segment.tile();
    const auto links = std::ranges::count_if(state_.links(), [&](Link link) {
      return link.first == segment.id() || link.second == segment.id();
    });
    int ends = std::max(0, segment.type().loose_ends - static_cast<int>(links));
    const unsigned ports = segment.ports() | rotated(segment.type().shared_ports, tile.rotation());
    for (const Side side : all_sides) {
      if ((closed_sides_[tile.number()] >> index_of(side) & 1) != 0) continue;
      const int here = std::popcount(ports >> (edge_port(side) - 1) & 7U);
      ends += tile.edge(side) == FeatureKind::field ? (here + 1) / 2 : here;
    }
    return ends;
  }

  void check_board() {
    for (const Tile tile : state_.tiles())
      if (!board_.emplace(key(tile.position()), tile.number()).second ||
          state_.tile_at(tile.position()) != tile)
        fault(formatted("the tile at {} is not the one found there", to_string(tile.position())));
    closed_sides_.resize(state_.tile_count());
    for (const Tile tile : state_.tiles())
      for (const Side side : all_sides) {
        const bool closed = closes(tile, side);
        closed_sides_[tile.number()] |= static_cast<unsigned>(closed) << index_of(side);
        const Position next = tile.position().toward(side);
        const auto neighbour = tile_at(next);
        if (!neighbour) frontier_.insert(key(next));
        if (neighbour != tile.neighbour(side) ||
            (neighbour && !closed && !may_be_mended(tile, *neighbour)))
          fault(formatted("the tile at {} does not match its neighbour on side {}",
                          to_string(tile.position()), name_of(side)));
      }
    std::vector<Key> listed;
    for (const Position cell : state_.frontier()) listed.push_back(key(cell));
    std::ranges::sort(listed);
    if (!std::ranges::equal(listed, frontier_))
      fault("the frontier is not the empty cells beside the tiles");
  }

  int empty_cells_around(Position centre) const {
    int count = 0;
    for (int dy = -1; dy <= 1; ++dy)
      for (int dx = -1; dx <= 1; ++dx)
        count += static_cast<int>(!tile_at({centre.x + dx, centre.y + dy}));
    return count;
  }

  void check_features() {
    const FeatureGraph graph = board_graph(state_);
    std::vector<int> component_of(boost::num_vertices(graph));
    std::vector<Component> components(boost::connected_components(graph, component_of.data()));
    for (std::size_t vertex = 0; vertex < component_of.size(); ++vertex) {
      const Segment segment = state_.segment(graph[vertex].segment);
      Component& component = components[component_of[vertex]];
      if (component.segments++ == 0) component.first = segment;
      if (std::ranges::none_of(segment.tile().segments(), [&](Segment other) {
            return other.id() < segment.id() &&
                   component_of[index_of(other.id())] == component_of[vertex];
          }))
        ++component.tiles;
      if (segment.feature().type().shape == Shape::centre) {
        component.open_ends = empty_cells_around(graph[vertex].at);
        component.tiles = 9 - component.open_ends;
      } else {
        component.open_ends += open_ends_of(segment);
      }
      if (segment.feature() != state_.feature_of(component.first) ||
          segment.kind() != segment.feature().kind())
        fault(formatted("{} at {} is in the wrong feature", graph[vertex].spot,
                        to_string(graph[vertex].at)));
    }
    for (const Piece piece : state_.pieces()) {
      Component& component = components.at(component_of.at(index_of(piece.segment)));
      component.has_pieces = true;
      component.occupied |= state_.is_follower(piece) || rules_.pieces()[piece.kind].occupies;
      if (state_.is_follower(piece)) component.followed_by.insert(piece.owner);
    }
    for (const Component& component : components) check_feature(component);
  }

  void check_feature(const Component& component) {
    const Feature feature = state_.feature_of(component.first);
    const auto compare = [&](const char* what, bool same) {
      if (!same)
        fault(formatted("the feature with {} at {} has the wrong {}",
                        spot_name(state_, component.first),
                        to_string(state_.segment(component.first).tile().position()), what));
    };
    int walked = 0;
    for (const Segment segment : feature.segments())
      walked += static_cast<int>(segment.feature() == feature);
    compare("segments",
            walked == component.segments && feature.segment_count() == component.segments);
    compare("number of tiles", feature.tile_count() == component.tiles);
    compare("open ends", feature.open_ends() == component.open_ends);
    compare("completeness", feature.complete() ==
                                (component.open_ends == 0 && feature.kind() != FeatureKind::field &&
                                 feature.type().shape != Shape::site));
    compare("pieces", feature.followed_by() == component.followed_by &&
                          feature.has_pieces() == component.has_pieces &&
                          feature.occupied() == component.occupied);
  }

  bool matches(const Placement& placement) const {
    return std::ranges::all_of(all_sides, [&](Side side) {
      const auto neighbour = tile_at(placement.at.toward(side));
      if (placement.type.sides(placement.rotation).is_wall(side)) return neighbour.has_value();
      return !neighbour || neighbour->edge(opposite(side)) == placement.edge(side);
    });
  }

  void check_placements() {
    if (state_.phase() != Phase::place) return;
    const TileType& type = rules_.tiles()[state_.tile_in_hand()];
    std::vector<Move> listed = state_.legal_moves();
    std::erase(listed, Move::pass());
    std::set<std::pair<Key, Rotation>> unmatched;
    for (const Move move : listed) unmatched.emplace(key(move.at()), move.rotation());
    std::size_t found = 0;
    for (const auto& [x, y] : frontier_)
      for (const Rotation rotation : all_rotations) {
        const Placement placement{type, {x, y}, rotation};
        if (!type.sides(rotation).distinct) continue;
        // Only the modules know what they forbid, and which mismatches they allow.
        const Refusal refusal = state_.check_placement(placement);
        if (matches(placement) ? refusal.code == RefusalCode::forbidden
                               : !type.restricted || refusal)
          continue;
        ++found;
        unmatched.erase({{x, y}, rotation});
      }
    if (found != listed.size() || !unmatched.empty() ||
        std::ssize(listed) != state_.placement_count())
      fault(formatted("{} placements are listed, which are not the {} that fit", listed.size(),
                      found));
  }

  void check_tile_counts() {
    std::vector<int> out(rules_.tiles().size());
    for (const Tile tile : state_.tiles())
      out[index_of(tile.id())] +=
          static_cast<int>(tile.number() >= std::ssize(rules_.start_layout()));
    if (rules_.tiles().contains(state_.tile_in_hand())) ++out[index_of(state_.tile_in_hand())];
    int left = 0;
    int aside = 0;
    for (const TileId tile : rules_.tiles().ids()) {
      left += state_.copies_left(tile);
      aside += state_.copies_aside(tile);
      if (out.at(index_of(tile)) + state_.copies_left(tile) + state_.copies_aside(tile) >
          rules_.tiles()[tile].copies + rules_.tiles()[tile].copies_aside)
        fault(formatted("there are too many copies of {}", in_quotes(rules_.tiles()[tile].name)));
    }
    const int in_hand = static_cast<int>(state_.tile_in_hand() != TileId::none);
    if (left != state_.tiles_left() + state_.tiles_buried() ||
        left + aside + in_hand + state_.discards() + state_.tile_count() != rules_.tile_count())
      fault("the tiles do not add up");
  }

  void check_pieces() {
    for (const PieceKind kind : rules_.pieces().ids())
      for (Player player = 0; player < state_.players(); ++player) {
        std::vector<Piece> placed;
        std::ranges::copy_if(state_.pieces(), std::back_inserter(placed), [&](Piece piece) {
          return piece.kind == kind && piece.owner == player;
        });
        if (state_.supply(player, kind) < 0 ||
            !std::ranges::is_permutation(placed, state_.pieces(player, kind)) ||
            std::ssize(placed) + state_.supply(player, kind) + state_.set_aside(player, kind) !=
                rules_.pieces()[kind].count)
          fault(formatted("player {}'s pieces of the kind {} do not add up", player,
                          in_quotes(rules_.pieces()[kind].name)));
      }
  }

  void check_scores() {
    for (Player player = 0; player < state_.players(); ++player) {
      int sum = 0;
      for (const Source source : rules_.sources().ids()) sum += state_.points_from(source, player);
      if (sum != state_.score(player))
        fault(formatted("player {}'s points do not add up to the score", player));
    }
  }

  const State& state_;
  const Ruleset& rules_;
  std::unordered_map<Key, int, KeyHash> board_;
  std::vector<unsigned> closed_sides_;  // by tile
  std::set<Key> frontier_;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> audit(const State& state) { return Audit(state).run(); }

}  // namespace carcassonne
