// Counting and finding bits without branches, and without instructions that some processors lack.
#pragma once

#include <carcassonne/support/array.hpp>

#include <bit>
#include <cstdint>
#include <cstring>

namespace carcassonne::detail {

using Word = std::uint64_t;

inline constexpr Word each_byte = 0x0101010101010101;

// All ones if the condition holds, and otherwise 0.
template <class Bits>
constexpr Bits mask_if(bool condition) {
  return Bits{0} - static_cast<Bits>(condition);
}

// Byte i of the result counts the set bits in byte i.
constexpr Word byte_counts(Word bits) {
  bits -= bits >> 1 & each_byte * 0x55;
  bits = (bits & each_byte * 0x33) + (bits >> 2 & each_byte * 0x33);
  return (bits + (bits >> 4)) & each_byte * 0x0f;
}

// Byte i of the result counts the set bits in bytes 0 to i.
constexpr Word running_counts(Word bits) { return byte_counts(bits) * each_byte; }

// Compilers turn this into one instruction where the target has it; std::popcount would otherwise
// be a call.
constexpr int count_bits(Word bits) { return static_cast<int>(running_counts(bits) >> 56); }

// For each byte, how many of its bits are set.
inline constexpr auto bit_counts = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned byte = 1; byte < 256; ++byte)
    table[byte] = static_cast<std::uint8_t>(count_bits(byte));
  return table;
}();

// For each byte, the places of its set bits, four bits each.
inline constexpr auto bit_places = [] {
  std::array<std::uint32_t, 256> table{};
  for (unsigned byte = 1; byte < 256; ++byte)
    table[byte] = table[byte & (byte - 1)] << 4 | static_cast<unsigned>(std::countr_zero(byte));
  return table;
}();

// The place of the set bit that has `rank` set bits below it.
constexpr int select_bit(Word bits, int rank) {
  const Word counts = running_counts(bits);
  const Word passed =
      (((static_cast<Word>(rank) * each_byte | each_byte << 7) - counts) >> 7) & each_byte;
  const int shift = static_cast<int>(passed * each_byte >> 56) * 8;
  const int rank_in_byte = rank - static_cast<int>(counts << 8 >> shift & 0xff);
  return shift + static_cast<int>(bit_places[bits >> shift & 0xff] >> 4 * rank_in_byte & 7);
}

// A set of numbers on the stack, which clears only the room that it needs.
template <int Capacity>
class BitSet {
 public:
  explicit BitSet(int size) : used_(size / 64 + 1) {
    // Clearing a fixed amount needs no call, and covers games of the usual size.
    constexpr int usual = 8;
    std::memset(words_.data(), 0, usual * sizeof(Word));
    if (used_ > usual) std::memset(words_.data(), 0, to_size(used_) * sizeof(Word));
  }

  // True if the number is new.
  bool insert(int number) {
    Word& word = words_[static_cast<unsigned>(number) / 64];
    const Word before = word;
    word |= Word{1} << (number & 63);
    return word != before;
  }

  bool contains(int number) const {
    return (words_[static_cast<unsigned>(number) / 64] >> (number & 63) & 1) != 0;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < used_; ++i)
      for (Word rest = words_[i]; rest != 0; rest &= rest - 1)
        visit(i * 64 + std::countr_zero(rest));
  }

 private:
  int used_;
  Array<Word, Capacity / 64 + 1> words_;
};

}  // namespace carcassonne::detail
