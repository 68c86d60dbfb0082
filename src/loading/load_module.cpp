#include <carcassonne/detail/module_stamp.hpp>
#include <carcassonne/embedded/engine_stamp.hpp>
#include <carcassonne/loadable.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "support/paths.hpp"
#include "support/reading.hpp"
#include "support/shared_library.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr std::uintmax_t largest_module = std::uintmax_t{1} << 30;

// cmake/module_entry.cpp.in writes the stamp: this mark, the engine and the C++ library, a line
// each.
void check_stamp(const std::filesystem::path& file) {
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(file, fault);
  if (fault) throw FileError("it cannot be read: " + fault.message());
  if (size > largest_module) throw LimitError("a module's file has 1 GiB at most");
  std::ostringstream bytes;
  if (std::ifstream input(file, std::ios::binary); input)
    bytes << input.rdbuf();
  else
    throw FileError("it cannot be read");

  // In two parts, so that a program which holds this code is not taken for a module.
  const std::string mark = formatted("{} module stamp\n", "carcassonne");
  const std::string_view all = bytes.view();
  const std::size_t start = all.find(mark);
  if (start == std::string_view::npos)
    throw InputError("it is not a loadable module; build one with carcassonne_add_module()");
  const auto lines = split(all.substr(start + mark.size(), 256), '\n');
  if (lines.size() < 3 || !is_whole_library(all)) throw InputError("the file is cut off");
  if (lines[0] != CARCASSONNE_ENGINE_STAMP)
    throw InputError(formatted(
        "it was built for version {} of the engine, and this is version {}; build it again",
        printable(lines[0]), CARCASSONNE_ENGINE_STAMP));
  if (lines[1] != CARCASSONNE_CXX_LIBRARY)
    throw InputError(
        formatted("it was built with {}, and this program with {}; build it again with the same "
                  "compiler and settings",
                  printable(lines[1]), CARCASSONNE_CXX_LIBRARY));
}

}  // namespace

Expansion load_module(const std::string& path) {
  return at_place(printable(path), [&] {
    if (path.empty()) throw InputError("expected the name of a module's file");
    // Given a bare name, the system would search its own folders for the library.
    const std::filesystem::path file = std::filesystem::absolute(to_path(path));
    check_stamp(file);
    // It is never closed, since rulesets and exceptions may point into it for as long as they live.
    const AnyFunction entry = load_function(file, "carcassonne_describe_module");
    if (entry == nullptr) throw InputError("it is not a loadable module");
    Expansion expansion;
    reinterpret_cast<void (*)(Expansion*)>(entry)(&expansion);
    return expansion;
  });
}

}  // namespace carcassonne
