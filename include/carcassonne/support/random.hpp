// Random numbers that are the same on every platform.
#pragma once

#include <cstdint>

namespace carcassonne {

/// A SplitMix64 generator. Unlike the standard distributions, it gives the same numbers on every
/// platform. It is not fit for secrets.
class Random {
 public:
  /// Starts the sequence that belongs to `seed`.
  constexpr explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  /// Starts one of many unrelated sequences that belong to `seed`, as chosen by `stream`.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) : Random(mix(seed) + stream) {}

  /// Returns the next 64 random bits.
  constexpr std::uint64_t next() { return mix(state_ += step); }

  /// Returns a number from 0 to count - 1, for a positive `count`. The bias is below count / 2^32.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint32_t>(count)) >> 32);
  }

  /// Returns a copy of this generator as it will be after `count` numbers, in constant time.
  constexpr Random skipped(std::uint64_t count) const {
    Random later = *this;
    later.state_ += count * step;
    return later;
  }

  /// Scrambles 64 bits. Different inputs give different results.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

/// Returns a seed from the system's entropy. It is below 2^52, so JavaScript keeps it exactly.
std::uint64_t fresh_seed();

}  // namespace carcassonne
