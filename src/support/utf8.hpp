#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace carcassonne {

// The text with U+FFFD in place of each broken sequence of bytes.
std::string valid_utf8(std::string_view text);

// The number of code points.
inline std::size_t characters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace carcassonne
