// Our paths are text in UTF-8 on every system, but Windows would read a plain string otherwise.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace carcassonne {

// What the path "-" stands for.
inline constexpr const char* standard_input = "/dev/stdin";

inline std::filesystem::path to_path(std::string_view text) {
#ifdef _WIN32
  return std::u8string(text.begin(), text.end());
#else
  return text;  // a name need not be valid UTF-8 here
#endif
}

// With a slash between the folders, which every system accepts.
inline std::string path_text(const std::filesystem::path& path) {
#ifdef _WIN32
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
#else
  return path.string();
#endif
}

// Does nothing if the file cannot be removed.
inline void remove_file(std::string_view path) {
  std::error_code ignored;
  std::filesystem::remove(to_path(path), ignored);
}

}  // namespace carcassonne
