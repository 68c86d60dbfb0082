#include "support/secrets.hpp"

#include <bit>
#include <random>

namespace carcassonne {

std::array<std::uint8_t, 16> fresh_secret() {
  std::random_device entropy;
  std::array<std::uint8_t, 16> secret{};
  for (std::uint8_t& byte : secret) byte = static_cast<std::uint8_t>(entropy());
  return secret;
}

std::uint64_t sip_hash(const std::array<std::uint8_t, 16>& key, std::uint64_t number) {
  std::array<std::uint64_t, 2> halves{};
  for (std::size_t at = 0; at < key.size(); ++at)
    halves.at(at / 8) |= std::uint64_t{key.at(at)} << 8 * (at % 8);
  std::uint64_t v0 = halves[0] ^ 0x736f6d6570736575;
  std::uint64_t v1 = halves[1] ^ 0x646f72616e646f6d;
  std::uint64_t v2 = halves[0] ^ 0x6c7967656e657261;
  std::uint64_t v3 = halves[1] ^ 0x7465646279746573;
  const auto rounds = [&](int count) {
    for (; count > 0; --count) {
      v0 += v1;
      v2 += v3;
      v1 = std::rotl(v1, 13) ^ v0;
      v3 = std::rotl(v3, 16) ^ v2;
      v0 = std::rotl(v0, 32) + v3;
      v2 += v1;
      v1 = std::rotl(v1, 17) ^ v2;
      v3 = std::rotl(v3, 21) ^ v0;
      v2 = std::rotl(v2, 32);
    }
  };
  constexpr std::uint64_t length_block = std::uint64_t{8} << 56;
  for (const std::uint64_t block : {number, length_block}) {
    v3 ^= block;
    rounds(2);
    v0 ^= block;
  }
  v2 ^= 0xff;
  rounds(4);
  return v0 ^ v1 ^ v2 ^ v3;
}

}  // namespace carcassonne
