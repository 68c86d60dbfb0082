#include "support/shared_library.hpp"

#include <dlfcn.h>
#ifdef __linux__
#include <link.h>
#endif

#include <algorithm>
#include <cstring>

#include "support/text.hpp"

namespace carcassonne {

// The table of sections comes last.
bool is_whole_library([[maybe_unused]] std::string_view bytes) {
#ifdef __linux__
  ElfW(Ehdr) header{};
  std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof(header)));
  return !bytes.starts_with(ELFMAG) ||
         header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize <= bytes.size();
#else
  return true;
#endif
}

AnyFunction load_function(const std::filesystem::path& library, const char* name) {
  void* const loaded = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (loaded == nullptr) throw FileError("it cannot be loaded: " + printable(dlerror()));
  return reinterpret_cast<AnyFunction>(dlsym(loaded, name));
}

}  // namespace carcassonne
