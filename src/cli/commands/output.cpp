#include "cli/commands/output.hpp"

#include <iostream>

#include "support/file_names.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace carcassonne::cli {

Output::Output(const std::string& path, const std::vector<std::string>& inputs) : path_(path) {
  if (path.empty() || path == "-") return;
  for (const std::string& input : inputs) refuse_overwriting(input, path);
  catch_interrupts();  // so that no unfinished file is left behind
  file_.emplace(path);
}

void Output::write(std::string_view text) {
  if (!file_) {
    std::cout << text;
    return;
  }
  file_->write(text);
  tell_of_backup(path_, file_->commit());
}

bool same_file(const std::string& one, const std::string& other) {
  const auto resolved = [](const std::string& path) {
    std::error_code failure;
    auto full = std::filesystem::absolute(to_path(path), failure);
    if (!failure) full = std::filesystem::weakly_canonical(full, failure);
    return failure ? to_path(path) : full;
  };
  return resolved(one) == resolved(other);
}

void check_picture_name(const std::string& path, std::string_view written) {
  refuse_extensions(path, {".png", ".jpg", ".jpeg", ".pdf"}, written);
  refuse_extensions(path, game_extensions, written);
}

}  // namespace carcassonne::cli
