#include "support/shared_library.hpp"

#include <carcassonne/support/error.hpp>

#include <windows.h>

#include <system_error>

namespace carcassonne {

// The loader checks this itself.
bool is_whole_library(std::string_view /*bytes*/) { return true; }

AnyFunction load_function(const std::filesystem::path& library, const char* name) {
  // What the library needs may lie beside it, and the search for that wants backslashes.
  const std::filesystem::path file = std::filesystem::path(library).make_preferred();
  auto* const loaded = LoadLibraryExW(file.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (loaded == nullptr)
    throw FileError("it cannot be loaded: " +
                    std::system_category().message(static_cast<int>(GetLastError())));
  return reinterpret_cast<AnyFunction>(GetProcAddress(loaded, name));
}

}  // namespace carcassonne
