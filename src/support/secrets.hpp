// Randomness that an opponent cannot work out.
#pragma once

#include <array>
#include <cstdint>

namespace carcassonne {

// 128 bits from the system's entropy.
std::array<std::uint8_t, 16> fresh_secret();

// SipHash-2-4 of the number's eight bytes, from the lowest. Without the key, the results for some
// numbers tell nothing about those for others.
std::uint64_t sip_hash(const std::array<std::uint8_t, 16>& key, std::uint64_t number);

}  // namespace carcassonne
