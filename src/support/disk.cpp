#include "support/disk.hpp"

#include "support/file_names.hpp"
#include "support/paths.hpp"

namespace carcassonne {

void fail_to_write(std::string_view path, std::error_code cause) {
  const std::string message = formatted("{}: cannot write: {}", path, cause.message());
  if (cause == std::errc::broken_pipe && names_a_stream(path)) throw BrokenPipe(message);
  throw FileError(message);
}

bool holds_something(const std::string& path) {
  std::error_code missing;
  return !names_a_stream(path) && std::filesystem::is_regular_file(to_path(path), missing) &&
         !std::filesystem::is_empty(to_path(path), missing);
}

std::string claim_numbered_name(const std::string& path) {
  const std::string extension = path_text(to_path(path).extension());
  const std::string stem = path.substr(0, path.size() - extension.size());
  for (int number = 1;; ++number) {
    std::string name = formatted("{}-{}{}", stem, number, extension);
    if (std::FILE* const file = create_file(name)) {
      std::fclose(file);
      return name;
    }
    if (errno != EEXIST) fail_to_write(name);
  }
}

}  // namespace carcassonne
