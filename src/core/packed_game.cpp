#include <carcassonne/play/packed_game.hpp>

#include <bit>

namespace carcassonne {
namespace {

// A move is stored as its four 32-bit words, each of which differs little from that of a pass. The
// difference has its sign moved to the lowest bit, and takes a byte for each seven bits in use.
using MoveWords = std::array<std::uint32_t, 4>;
constexpr std::uint8_t more_bytes = 0x80;

MoveWords words_of(Move move) { return std::bit_cast<MoveWords>(move); }

std::vector<std::uint8_t> packed_moves(std::span<const Move> moves) {
  std::vector<std::uint8_t> bytes;
  for (const Move move : moves) {
    const MoveWords words = words_of(move);
    for (std::size_t word = 0; word < words.size(); ++word) {
      const std::uint32_t difference = words.at(word) ^ words_of(Move::pass()).at(word);
      std::uint32_t rest = difference << 1 ^ (0 - (difference >> 31));
      for (; rest >= more_bytes; rest >>= 7)
        bytes.push_back(static_cast<std::uint8_t>(rest | more_bytes));
      bytes.push_back(static_cast<std::uint8_t>(rest));
    }
  }
  bytes.shrink_to_fit();
  return bytes;
}

Move next_packed_move(std::vector<std::uint8_t>::const_iterator& byte) {
  MoveWords words = words_of(Move::pass());
  for (std::uint32_t& word : words) {
    std::uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
      value |= static_cast<std::uint32_t>(*byte % more_bytes) << shift;
      if (*byte++ < more_bytes) break;
    }
    word ^= value >> 1 ^ (0 - (value & 1));
  }
  return std::bit_cast<Move>(words);
}

}  // namespace

PackedGame::PackedGame(const Game& game)
    : ruleset_(game.state_.shared_ruleset()),
      deck_(game.deck_),
      notes_(game.notes_),
      moves_(packed_moves(game.moves_)),
      played_(game.played_),
      first_latest_move_(game.first_latest_move_),
      first_latest_event_(game.first_latest_event_) {}

Game PackedGame::unpack() const {
  Game game(ruleset_, Deck());
  for (auto byte = moves_.begin(); byte != moves_.end();) game.play_new(next_packed_move(byte));
  if (played_ < game.played_) game.go_back_to(played_);
  game.deck_ = deck_;
  game.notes_ = notes_;
  game.first_latest_move_ = first_latest_move_;
  game.first_latest_event_ = first_latest_event_;
  return game;
}

}  // namespace carcassonne
