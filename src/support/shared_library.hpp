// Loading code while the program runs. The folders posix/ and windows/ have the definitions.
#pragma once

#include <filesystem>
#include <string_view>

namespace carcassonne {

// False for the bytes of a library that is cut off, if the system's loader would crash on it.
bool is_whole_library(std::string_view bytes);

// Loads the library for good, and returns its function of that name, or null if it has none.
// Throws a FileError if the library cannot be loaded.
using AnyFunction = void (*)();
AnyFunction load_function(const std::filesystem::path& library, const char* name);

}  // namespace carcassonne
