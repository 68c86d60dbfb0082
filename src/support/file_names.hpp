// What a file's name says that it holds.
#pragma once

#include <algorithm>

#include "support/text.hpp"

namespace carcassonne {

// In any letter case. Give the extension with its dot.
inline bool has_extension(std::string_view path, std::string_view extension) {
  return same_name(path.substr(path.size() - std::min(path.size(), extension.size())), extension);
}

// Such a name would mislead. It may also be that of a file which was meant as an input.
inline void refuse_extensions(std::string_view output,
                              std::initializer_list<std::string_view> extensions,
                              std::string_view written) {
  for (const std::string_view extension : extensions)
    if (has_extension(output, extension))
      throw Error(concat(output, ": cannot write ", extension, ", only ", written));
}

}  // namespace carcassonne
