// A position is a set of facts, and its hash is the sum of theirs. No fact holds a tile's number or
// a segment's id, since those tell the order of placing.
#include <carcassonne/rules.hpp>

namespace carcassonne {
namespace {

using detail::DataBlock;
using detail::Step;

// The first part of each fact, so that facts of different kinds never match.
enum class Fact : std::uint8_t {
  rules,
  tile,
  overlay,
  converted,
  link,
  piece,
  figure,
  marker,
  bag,
  stack,
  player,
  supply,
  tokens,
  points,
  data,
  turn,
  last_tile,
  completed,
  question,
};

// Folds bytes into one number, in their order.
std::uint64_t fold(std::uint64_t before, std::uint8_t byte) { return Random(before + byte).next(); }

std::uint64_t key_of_text(std::string_view text) {
  std::uint64_t key = 0xcbf29ce484222325;  // FNV-1a
  for (const char letter : text) key = (key ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3;
  return key;
}

Rotation smallest_equal_rotation(const TileType& type, Rotation rotation) {
  if (type.sides(rotation).distinct) return rotation;
  return static_cast<Rotation>(type.sides(Rotation::r90).distinct ? index_of(rotation) % 2 : 0);
}

class PositionFactFinder {
 public:
  explicit PositionFactFinder(const State& state)
      : state_(state),
        storage_(detail::Access::storage(state)),
        rules_(state.ruleset()),
        hash_(state) {}

  std::uint64_t hash() {
    add_rules();
    add_tiles();
    add_what_stands();
    add_bag();
    add_players();
    for (const DataBlock& block : storage_.compiled().data_blocks) add_data(block);
    if (!state_.over()) add_turn();
    return hash_.value();
  }

 private:
  void add_rules() {
    const Config& config = rules_.config();
    for (const std::string& name : config.expansions) hash_.add(Fact::rules, key_of_text(name));
    for (const TileSet& set : config.tile_sets) hash_.add(Fact::rules, 0, key_of_text(set.name));
    for (const auto& [name, value] : config.options)
      if (name != "first_player") hash_.add(Fact::rules, key_of_text(name), key_of_text(value));
  }

  void add_tiles() {
    for (const Tile tile : state_.tiles()) {
      const TileType& type = tile.type();
      hash_.add(Fact::tile, tile, type.id,
                smallest_equal_rotation(rules_.tiles()[type.id], tile.rotation()));
      const detail::LaidTile laid = storage_.tiles[tile.number()];
      if (type.overlaid) hash_.add(Fact::overlay, static_cast<SegmentId>(laid.last_segment));
      for (int index = 0; index < laid.segment_count; ++index)
        if (const FeatureKind kind = storage_.segments[laid.segment(index)].kind;
            kind != type.segments[index].kind)
          hash_.add(Fact::converted, static_cast<SegmentId>(laid.segment(index)), kind);
    }
    for (const Link link : state_.links()) {
      hash_.add(Fact::link, link.first, link.second);
      hash_.add(Fact::link, link.second, link.first);
    }
  }

  void add_what_stands() {
    for (const Piece piece : state_.pieces()) hash_.add(Fact::piece, piece);
    for (const FigureKind kind : rules_.figures().ids())
      if (const Figure figure = state_.figure(kind); figure.on_board != 0)
        hash_.add(Fact::figure, kind, figure.at, figure.segment);
    for (const Marker& pile : state_.markers()) {
      const Position at = pile.on.on_board() ? state_.tile(pile.on.tile).position() : Position{};
      hash_.add(Fact::marker, pile.kind, pile.on.on_board(), at, pile.on.segment, pile.owner,
                pile.label, pile.count);
    }
  }

  void add_bag() {
    const detail::Bag& bag = storage_.bag;
    hash_.add(Fact::bag, bag.buried(), bag.closed(), bag.next(), bag.next_is_from_aside());
    for (const TileId tile : rules_.tiles().ids())
      if (bag.left(tile) + bag.aside(tile) > 0)
        hash_.add(Fact::stack, tile, bag.left(tile), bag.aside(tile), bag.holds(tile));
  }

  void add_players() {
    for (Player player = 0; player < state_.players(); ++player) {
      hash_.add(Fact::player, player, state_.resigned().contains(player));
      for (const PieceKind kind : rules_.pieces().ids())
        hash_.add(Fact::supply, player, kind, state_.supply(player, kind),
                  state_.set_aside(player, kind));
      for (const TokenKind kind : rules_.tokens().ids())
        if (const int held = state_.tokens(player, kind); held != 0)
          hash_.add(Fact::tokens, player, kind, held);
      for (const Source source : rules_.sources().ids())
        if (const int points = state_.points_from(source, player); points != 0)
          hash_.add(Fact::points, player, source, points);
    }
  }

  void add_turn() {
    const detail::TurnState& turn = storage_.turn;
    hash_.add(Fact::turn, turn.phase, turn.player, turn.tile_in_hand, turn.turn_started,
              turn.second_tile, turn.seats_skipped);
    // `asked` and `double_turn_earned` keep the last tile's values until the next is drawn.
    if (turn.tile_in_hand != TileId::none || is_now(During::tile))
      hash_.add(Fact::turn, turn.asked, turn.double_turn_earned);
    if (is_now(During::tile)) hash_.add(Fact::last_tile, state_.last_tile(), turn.completion);
    if (turn.completion != detail::Completion::scored)
      for (const Feature feature : state_.completed_features()) hash_.add(Fact::completed, feature);
    if (state_.has_question()) hash_.add(Fact::question, turn.next_step, turn.next_module);
    for (int place = 0; place < storage_.questions.size(); ++place) add_question(place);
  }

  void add_question(int place) {
    const Question& question = storage_.questions[place];
    const auto add = [&](const auto& about) {
      hash_.add(Fact::question, place, question.choice, question.player, question.faces, about);
    };
    switch (rules_.choices()[question.choice].about) {
      case About::number: return add(question.about);
      case About::segment: return add(static_cast<SegmentId>(question.about));
      case About::tile: return add(state_.tile(question.about));
    }
  }

  bool is_now(During time) const {
    const auto paused_between = [this](Step first, Step last) {
      const Step step = storage_.turn.next_step;
      return state_.has_question() && step >= first && step <= last;
    };
    switch (time) {
      case During::game: return true;
      case During::turn: return storage_.turn.turn_started && !state_.over();
      case During::tile:
        return state_.phase() == Phase::act || state_.phase() == Phase::double_turn ||
               paused_between(Step::after_placing, Step::next_player);
      case During::scoring: return paused_between(Step::after_action, Step::after_scoring);
      case During::never: break;
    }
    return false;
  }

  // A block's offset depends on the platform's sizes, so its index names it.
  void add_data(const DataBlock& block) {
    if (!is_now(block.hashed)) return;
    const auto index = &block - storage_.compiled().data_blocks.data();
    const std::byte* const values = storage_.module_data.begin() + block.offset;
    const std::byte* const initial = storage_.compiled().initial_data.data() + block.offset;
    if (block.own_hash) {
      PositionHash own(state_);
      block.own_hash(state_, own);
      hash_.add(Fact::data, index, own.value());
    } else if (!block.by_tile) {
      hash_.add(Fact::data, index, key_of_value(block, values));
    } else {
      for (const Tile tile : state_.tiles())
        if (const std::byte* const value = values + block.size * tile.number();
            !block.equal(value, initial, 1))
          hash_.add(Fact::data, index, tile, key_of_value(block, value));
    }
  }

  std::uint64_t key_of_value(const DataBlock& block, const std::byte* value) const {
    PositionHash own(state_);
    if (block.content == DataBlock::Content::segment)
      own.add(*reinterpret_cast<const SegmentId*>(value));
    else if (block.content == DataBlock::Content::piece)
      own.add(*reinterpret_cast<const Piece*>(value));
    else
      return key_of_bytes(block, {value, block.size});
    return own.value();
  }

  // Padding holds anything. It is known by this: a value stays equal when such a byte is changed.
  static std::uint64_t key_of_bytes(const DataBlock& block, std::span<const std::byte> value) {
    std::vector<std::byte> changed;
    if (block.content == DataBlock::Content::padded_bytes)
      changed.assign(value.begin(), value.end());
    std::uint64_t key = 0;
    for (std::size_t at = 0; at < value.size(); ++at) {
      if (!changed.empty()) {
        changed[at] ^= std::byte{1};
        const bool is_padding = block.equal(changed.data(), value.data(), 1);
        changed[at] = value[at];
        if (is_padding) continue;
      }
      key = fold(key, static_cast<std::uint8_t>(value[at]));
    }
    return key;
  }

  const State& state_;
  const detail::Storage& storage_;
  const Ruleset& rules_;
  PositionHash hash_;
};

}  // namespace

std::uint64_t position_hash(const State& state) { return PositionFactFinder(state).hash(); }

std::uint64_t PositionHash::chain(std::uint64_t before, std::uint64_t part) {
  return Random::mix(before * 0x9e3779b97f4a7c15 + part);
}

std::uint64_t PositionHash::key_of(Position at) {
  return std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32 | static_cast<std::uint32_t>(at.y);
}

std::uint64_t PositionHash::key_of(const Tile& tile) { return key_of(tile.position()); }

// Rotations that give the same tile swap its segments, so these are known by their ports. One with
// no ports is known by its index and by the ports of the segments that it borders.
std::uint64_t PositionHash::key_of(SegmentId id) const {
  if (id == SegmentId::none) return 0;
  const Segment segment = state_->segment(id);
  std::uint64_t key = segment.ports();
  if (key == 0) {
    for (const Segment other : segment.bordering()) key |= other.ports();
    key |= static_cast<std::uint64_t>(segment.index_in_tile() + 1) << 16;
  }
  return chain(chain(1, key_of(segment.tile())), key);
}

std::uint64_t PositionHash::key_of(const Feature& feature) const {
  std::uint64_t sum = 0;
  for (const Segment segment : feature.segments()) sum += key_of(segment.id());
  return sum;
}

std::uint64_t PositionHash::key_of(Piece piece) const {
  return chain(chain(key_of(piece.segment), key_of(piece.kind)), key_of(piece.owner));
}

}  // namespace carcassonne
