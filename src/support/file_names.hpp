// What a file's name says.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "support/console.hpp"
#include "support/text.hpp"

namespace carcassonne {

// In any letter case. Give the extension with its dot.
inline bool has_extension(std::string_view path, std::string_view extension) {
  return same_name(path.substr(path.size() - std::min(path.size(), extension.size())), extension);
}

inline bool names_a_stream(std::string_view path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
}

// A path typed at a prompt of ours, as a shell would take it: without its quotes, and with ~/ as
// the home folder.
inline std::string typed_path(std::string_view text) {
  if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
    text = text.substr(1, text.size() - 2);
  const char* const home = std::getenv(is_windows ? "USERPROFILE" : "HOME");
  return home != nullptr && text.starts_with("~/") ? formatted("{}{}", home, text.substr(1))
                                                   : std::string(text);
}

// Throws if `output` ends in one of the extensions. Such a name would mislead, and it may be that
// of a file which was meant as an input.
template <class Extensions = std::initializer_list<std::string_view>>
void refuse_extensions(std::string_view output, const Extensions& extensions,
                       std::string_view written) {
  for (const std::string_view extension : extensions)
    if (has_extension(output, extension))
      throw InputError(formatted("{}: cannot write {}, only {}", output, extension, written));
}

}  // namespace carcassonne
