// A position as tables of numbers: one row for each tile, empty cell, segment, piece and marker.
//
// Rows that are not in use are zero. So a value that names something is its number plus one, and
// zero names nothing.
#include <carcassonne/learning.hpp>

#include <algorithm>
#include <cstring>

#include "learning/numbering.hpp"

namespace carcassonne::learning {
namespace {

using Value = std::int16_t;
using TilePorts = std::array<Value, limits::segments_per_tile>;

// The blocks, in the order of Encoding::lay_out_observation().
enum class Part : std::uint8_t {
  phase,
  player,
  decider,
  choice,
  second_tile,
  tiles_left,
  scores,
  resigned,
  supply,
  tokens,
  bag,
  hand_kind,
  hand_edges,
  new_segments,
  tile_kind,
  tile_at,
  tile_rotation,
  tile_icons,
  cell_faces,
  segment_tile,
  segment_kind,
  segment_ports,
  segment_icons,
  feature_id,
  feature_size,
  feature_open_ends,
  feature_followers,
  pieces,
  figures,
  markers,
  links,
};

Value narrowed(int number) { return static_cast<Value>(number); }
Value clamped(int number) {
  using Limits = std::numeric_limits<Value>;
  return narrowed(std::clamp<int>(number, Limits::min(), Limits::max()));
}
// Every `none` becomes zero, since SegmentId::none is the largest 16-bit number.
template <class Id>
Value reference(Id id) {
  return narrowed(index_of(id) + 1);
}

class ObservationWriter {
 public:
  ObservationWriter(const State& state, Player observer, const std::vector<Block>& blocks,
                    const std::vector<TilePorts>& tile_ports, Value* values)
      : state_(state),
        rules_(state.ruleset()),
        storage_(detail::Access::storage(state)),
        observer_(observer),
        blocks_(blocks),
        tile_ports_(tile_ports),
        values_(values) {}

  void write() const {
    write_decision();
    write_holdings();
    write_tiles();
    write_cells();
    write_segments();
    write_what_stands();
  }

 private:
  Value* at(Part part) const { return values_ + blocks_[index_of(part)].offset; }

  int seat(Player player) const { return seat_from(observer_, player, state_.players()); }
  Value seat_reference(Player player) const {
    return narrowed(player == nobody ? 0 : seat(player) + 1);
  }
  static Value* append(Value* row, std::initializer_list<Value> values) {
    return std::ranges::copy(values, row).out;
  }

  void write_decision() const {
    *at(Part::phase) = narrowed(index_of(state_.phase()));
    *at(Part::player) = seat_reference(state_.player());
    *at(Part::decider) = seat_reference(state_.decider());
    if (state_.has_question()) *at(Part::choice) = reference(state_.question().choice);
    *at(Part::second_tile) = static_cast<Value>(state_.second_tile());
    *at(Part::tiles_left) = narrowed(state_.tiles_left());
    if (const TileId tile = state_.tile_in_hand(); tile != TileId::none) {
      *at(Part::hand_kind) = reference(tile);
      Value* edge = at(Part::hand_edges);
      for (const TileSides& sides : rules_.tiles()[tile].rotations)
        for (const FeatureKind kind : sides.edges) *edge++ = reference(kind);
    }
    Value* newest = at(Part::new_segments);
    for (const Segment segment : state_.last_tile().segments()) *newest++ = reference(segment.id());
  }

  void write_holdings() const {
    Value* supply = at(Part::supply);
    Value* tokens = at(Part::tokens);
    for (int place = 0; place < state_.players(); ++place) {
      const Player player = state_.player_after(observer_, place);
      at(Part::scores)[place] = clamped(state_.score(player));
      at(Part::resigned)[place] = static_cast<Value>(state_.resigned().contains(player));
      for (const PieceKind kind : rules_.pieces().ids())
        *supply++ = narrowed(state_.supply(player, kind));
      for (const TokenKind kind : rules_.tokens().ids())
        *tokens++ = clamped(state_.tokens(player, kind));
    }
    Value* bag = at(Part::bag);
    for (const TileId tile : rules_.tiles().ids()) *bag++ = narrowed(storage_.bag.left(tile));
  }

  // These loops read the storage, since the views would check every number again.
  void write_tiles() const {
    Value* kind = at(Part::tile_kind);
    Value* position = at(Part::tile_at);
    Value* rotation = at(Part::tile_rotation);
    Value* const ports = at(Part::segment_ports);
    for (int number = 0; number < storage_.tiles.size(); ++number) {
      const detail::LaidTile laid = storage_.tiles[number];
      const TileId printed = storage_.type_of(number).id;
      const Position cell = detail::position_of(storage_.grid.cell_of_tile(number));
      *kind++ = reference(printed);
      *position++ = narrowed(cell.x);
      *position++ = narrowed(cell.y);
      *rotation++ = narrowed(index_of(laid.rotation));
      // A copy of the whole row needs no loop. The next tile overwrites its trailing zeros.
      const TilePorts& row = tile_ports_[4 * index_of(printed) + index_of(laid.rotation)];
      if (const int room = rules_.segment_count() - laid.first_segment; room >= std::ssize(row))
        std::memcpy(ports + laid.first_segment, row.data(), sizeof(row));
      else
        std::copy_n(row.begin(), room, ports + laid.first_segment);
    }
    for (int number = 0; number < storage_.tiles.size(); ++number)
      if (const TileType& type = storage_.type_of(number);
          type.overlaid || !type.all_icons.list().empty())
        write_icons_and_overlay(number, type);
  }

  void write_icons_and_overlay(int tile, const TileType& type) const {
    const detail::LaidTile laid = storage_.tiles[tile];
    const std::ptrdiff_t icons = rules_.icons().size();
    for (const Icon icon : type.icons.list()) ++at(Part::tile_icons)[tile * icons + index_of(icon)];
    for (int index = 0; index < laid.segment_count; ++index)
      for (const Icon icon : type.segments[index].icons.list())
        ++at(Part::segment_icons)[laid.segment(index) * icons + index_of(icon)];
    at(Part::segment_ports)[laid.last_segment] =
        narrowed(rotated(type.segments.back().ports, laid.rotation));
  }

  void write_cells() const {
    const detail::Grid& grid = storage_.grid;
    Value* const cells = at(Part::cell_faces);
    for (int block = 0; block < grid.block_count(); ++block) {
      for (detail::Word open = grid.block(block).open; open != 0; open &= open - 1) {
        const detail::Grid::Slot& slot = grid.slot(64 * block + std::countr_zero(open));
        Value* const faces = cells + std::ptrdiff_t{4} * cell_number(slot);
        for (const int side : detail::set_bits(slot.sides)) {
          const int tile = slot.neighbours[side];
          const int index = storage_.sides_of(tile).segments[side ^ 2][1];
          faces[side] = narrowed(storage_.tiles[tile].segment(index) + 1);
        }
      }
    }
  }

  // Two loops, since one would run out of registers.
  void write_segments() const {
    const int count = storage_.segments.size();
    const detail::UnionFind::Node* const nodes = &storage_.segments[0];
    Value* const tile = at(Part::segment_tile);
    Value* const kind = at(Part::segment_kind);
    Value* const feature = at(Part::feature_id);
    // Going down leaves the lowest segment of each feature in the row of its root.
    for (std::ptrdiff_t id = count - 1; id >= 0; --id) {
      feature[nodes[id].root] = static_cast<Value>(id + 1);
      tile[id] = narrowed(nodes[id].tile + 1);
      kind[id] = reference(nodes[id].kind);
    }

    Value* const size = at(Part::feature_size);
    Value* const open_ends = at(Part::feature_open_ends);
    Value* const followers = at(Part::feature_followers);
    const unsigned seats = (1U << state_.players()) - 1;
    std::array<Value, 1 << limits::players> as_observed;  // by the bits of the owners' own seats
    for (unsigned owners = 0; owners <= seats; ++owners)
      as_observed[owners] =
          static_cast<Value>((owners | owners << state_.players()) >> observer_ & seats);
    std::array<bool, limits::feature_kinds> edgeless{};  // the open ends of these are not stored
    for (const FeatureKind id : rules_.features().ids()) {
      const Shape shape = rules_.features().unchecked(id).shape;
      edgeless[index_of(id)] = shape == Shape::centre || shape == Shape::site;
    }
    for (std::ptrdiff_t id = 0; id < count; ++id) {
      const detail::UnionFind::Node& root = nodes[nodes[id].root];
      feature[id] = feature[nodes[id].root];
      size[id] = narrowed(root.size);
      open_ends[id] = narrowed(root.open_ends);
      followers[id] = as_observed[root.occupants & seats];
      if (edgeless[index_of(root.kind)]) [[unlikely]]
        open_ends[id] = narrowed(state_.feature_of(static_cast<SegmentId>(id)).open_ends());
    }
  }

  Value label_of(const Marker& pile) const {
    if (rules_.markers()[pile.kind].label != ChoiceShape::player_piece) return clamped(pile.label);
    const PlayerPiece piece = PlayerPiece::from(pile.label);
    return clamped(PlayerPiece{seat(piece.player), piece.kind}.number());
  }

  void write_what_stands() const {
    Value* row = at(Part::pieces);
    for (const Piece piece : state_.pieces())
      row = append(row,
                   {reference(piece.kind), seat_reference(piece.owner), reference(piece.segment)});
    row = at(Part::figures);
    for (const FigureKind kind : rules_.figures().ids()) {
      const Figure figure = state_.figure(kind);
      if (figure.on_board != 0)
        append(row, {1, clamped(figure.at.x), clamped(figure.at.y), reference(figure.segment)});
      row += 4;
    }
    row = at(Part::markers);
    for (const Marker& pile : state_.markers())
      row =
          append(row, {reference(pile.kind), seat_reference(pile.owner), narrowed(pile.on.tile + 1),
                       reference(pile.on.segment), label_of(pile), clamped(pile.count)});
    row = at(Part::links);
    for (const Link link : state_.links())
      row = append(row, {reference(link.first), reference(link.second)});
  }

  const State& state_;
  const Ruleset& rules_;
  const detail::Storage& storage_;
  Player observer_;
  const std::vector<Block>& blocks_;
  const std::vector<TilePorts>& tile_ports_;
  Value* values_;
};

}  // namespace

void Encoding::lay_out_observation() {
  const Ruleset& rules = *ruleset_;
  const detail::CompiledRules& compiled = detail::Access::compiled(rules);
  const int players = rules.players();
  const int tiles = rules.tile_count();
  const int segments = rules.segment_count();
  if (segments > std::numeric_limits<Value>::max())
    throw LimitError(formatted("an observation holds {} segments, and this game can have {}",
                               std::numeric_limits<Value>::max(), segments));
  const auto add = [this](const char* name, std::vector<int> shape = {}) {
    add_block(observation_blocks_, observation_size_, name, std::move(shape));
  };
  for (const char* name : {"phase", "player", "decider", "choice", "second_tile", "tiles_left"})
    add(name);
  add("scores", {players});
  add("resigned", {players});
  add("supply", {players, rules.pieces().size()});
  add("tokens", {players, rules.tokens().size()});
  add("bag", {rules.tiles().size()});
  add("hand_kind");
  add("hand_edges", {4, 4});
  add("new_segments", {limits::segments_per_tile});
  add("tile_kind", {tiles});
  add("tile_at", {tiles, 2});
  add("tile_rotation", {tiles});
  add("tile_icons", {tiles, rules.icons().size()});
  add("cell_faces", {4 * tiles, 4});
  for (const char* name : {"segment_tile", "segment_kind", "segment_ports"}) add(name, {segments});
  add("segment_icons", {segments, rules.icons().size()});
  for (const char* name : {"feature_id", "feature_size", "feature_open_ends", "feature_followers"})
    add(name, {segments});
  add("pieces", {most_pieces(rules), 3});
  add("figures", {rules.figures().size(), 4});
  add("markers", {static_cast<int>(compiled.most_markers), 6});
  add("links", {static_cast<int>(compiled.most_links), 2});

  for (const TileType& type : rules.tiles())
    for (const Rotation rotation : all_rotations)
      std::ranges::transform(
          type.segments, tile_ports_.emplace_back().begin(),
          [=](const SegmentType& part) { return narrowed(rotated(part.ports, rotation)); });
}

void Encoding::observe(const State& state, Player observer,
                       std::span<std::int16_t> observation) const {
  require_own(state);
  require_size("the observation", observation.size(), observation_size_);
  detail::checked(observer, state.players(), "player");
  std::memset(observation.data(), 0, observation.size_bytes());
  ObservationWriter(state, observer, observation_blocks_, tile_ports_, observation.data()).write();
}

}  // namespace carcassonne::learning
