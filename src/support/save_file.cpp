#include <carcassonne/support/files.hpp>

#include <utility>

#include "support/disk.hpp"
#include "support/paths.hpp"

namespace carcassonne {

SaveFile::SaveFile(std::string default_name, std::vector<std::string> inputs)
    : default_name_(std::move(default_name)), inputs_(std::move(inputs)) {}

SaveFile::Outcome SaveFile::save(std::string_view text) {
  if (path_.empty()) return save_numbered(default_name_, text);
  if (!holds_something(path_)) return save_as(path_, text);
  if (read_file(path_) == saved_text_)
    return text == saved_text_ ? Outcome{} : save_as(path_, text);
  // Taking the file back would have two games push each other into a backup at every move.
  const std::string former = path_;
  save_numbered(former, text);
  return {.taken_over = former};
}

SaveFile::Outcome SaveFile::save_as(const std::string& path, std::string_view text) {
  for (const std::string& input : inputs_) refuse_overwriting(input, path);
  const auto is_latest_save = [&](std::string_view earlier) {
    return path == path_ && earlier == saved_text_;
  };
  Outcome outcome{.backup = write_file(path, text, is_latest_save)};
  path_ = path;
  saved_text_ = text;
  return outcome;
}

SaveFile::Outcome SaveFile::save_numbered(const std::string& name, std::string_view text) {
  const std::string path = claim_numbered_name(name);
  try {
    return save_as(path, text);
  } catch (const Error&) {
    remove_file(path);
    throw;
  }
}

}  // namespace carcassonne
