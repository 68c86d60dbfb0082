// Where a command's -o sends its result.
#pragma once

#include <carcassonne/support/files.hpp>

#include <optional>

#include "record/record_file.hpp"

namespace carcassonne::cli {

// A file, or for no path or "-" the standard output. Throws at once if the path is one of the
// inputs or cannot be written.
class Output {
 public:
  Output(const std::string& path, const std::vector<std::string>& inputs);

  // Call exactly one of these, and only once.
  void write(std::string_view text);
  void write(const Record& record) { write(file_text(record, path_)); }

 private:
  std::string path_;
  std::optional<AtomicFile> file_;
};

// True if two paths lead to one file, which need not exist yet.
bool same_file(const std::string& one, const std::string& other);

// Throws if the name of a picture ends like that of a game or of another kind of picture.
void check_picture_name(const std::string& path, std::string_view written);

}  // namespace carcassonne::cli
