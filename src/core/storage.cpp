// The layout of a State's memory, and its assignment and comparison.
#include <carcassonne/detail/storage/buffer.hpp>

namespace carcassonne::detail {

int Storage::most_completed() const {
  // An edit of the board can part a feature into further ones, which may be complete.
  const int by_edits = compiled().irregular_board ? 4 * limits::segments_per_tile : 0;
  return 4 + 9 * limits::centres_per_tile + by_edits;
}

std::size_t Storage::lay_out(const Ruleset& rules) {
  ruleset = &rules;
  players = rules.players();
  const int tile_count = rules.tile_count();
  Layout layout(this, sizeof(Storage));
  bag.reserve(layout, rules.tiles().size(), tile_count);
  grid.reserve(layout, tile_count);
  placements.reserve(layout, tile_count);
  tiles.reserve(layout, tile_count);
  segment_lists.reserve(layout, compiled().room_for_lists);
  int piece_count = 0;
  for (const PieceType& type : rules.pieces()) piece_count += type.count * players;
  pieces.reserve(layout, piece_count);
  pieces_by_supply.reserve(layout, piece_count);
  pieces_by_tile.reserve(layout, tile_count);
  for (Player player = 0; player < players; ++player)
    followers[player].reserve(layout, piece_count / players);
  completed.reserve(layout, most_completed());
  questions.reserve(layout, rules.choices().size() > 0 ? limits::pending_questions : 0);
  markers.reserve(layout, compiled().most_markers);
  marker_starts.reserve(layout, rules.markers().size() + 1);
  links.reserve(layout, compiled().most_links);
  figures.reserve(layout, rules.figures().size());
  supplies.reserve(layout, rules.pieces().size() * players);
  tokens.reserve(layout, rules.tokens().size() * players);
  points.reserve(layout, rules.sources().size() * players);
  module_data.reserve(layout, static_cast<int>(compiled().initial_data.size()));
  segments.reserve(layout, rules.segment_count());
  return layout.size();
}

Buffer::Buffer(std::shared_ptr<const Ruleset> ruleset) : ruleset_(std::move(ruleset)) {
  if (!ruleset_) throw_usage_error("a game needs a ruleset, but was given a null pointer");
  Storage header;
  size_ = capacity_ = header.lay_out(*ruleset_);
  storage_ = allocate(capacity_);
  std::memset(bytes(), 0, capacity_);
  std::memcpy(bytes(), &header, sizeof(header));
}

Buffer& Buffer::operator=(Buffer&& other) noexcept {
  if (storage_) return *this = other;
  ruleset_ = std::move(other.ruleset_);
  size_ = other.size_;
  capacity_ = other.capacity_;
  storage_ = std::move(other.storage_);
  outgrown_ = std::move(other.outgrown_);
  return *this;
}

void Buffer::adopt_rules_of(const Buffer& other) {
  if (!storage_ || capacity_ < other.size_) {
    // Doubling bounds the memory that is kept, and how often this happens.
    const std::size_t capacity = std::max(other.size_, storage_ ? 2 * capacity_ : 0);
    Owner larger = allocate(capacity);
    if (storage_) outgrown_ = std::make_unique<Buffer>(std::move(*this));
    storage_ = std::move(larger);
    capacity_ = capacity;
  }
  ruleset_ = other.ruleset_;
  size_ = other.size_;
}

bool Buffer::operator==(const Buffer& other) const {
  const std::size_t live = storage_->live_size();
  if (live != other.storage_->live_size() || size_ != other.size_) return false;
  if (ruleset_ != other.ruleset_ && ruleset_->config() != other.ruleset_->config()) return false;
  // All but the pointer to the Ruleset, and the modules' data, which may have padding.
  const auto data_start = static_cast<std::size_t>(storage_->module_data.begin() - bytes());
  const auto same = [&](std::size_t from, std::size_t to) {
    return std::memcmp(bytes() + from, other.bytes() + from, to - from) == 0;
  };
  const CompiledRules& rules = storage_->compiled();
  for (const DataBlock& block : rules.data_blocks)
    if (!block.equal(bytes() + data_start + block.offset, other.bytes() + data_start + block.offset,
                     block.count))
      return false;
  return same(offsetof(Storage, turn), data_start) &&
         same(data_start + rules.initial_data.size(), live);
}

}  // namespace carcassonne::detail
