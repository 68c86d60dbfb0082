#include "support/backups.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include "support/disk.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// What only our pictures and reports have near their start. They hold no game, and are often
// written anew.
constexpr std::array<std::string_view, 4> derived_file_marks{
    "font-family='sans-serif' stroke-linejoin='round'>\n<defs>\n",
    "\n  <testsuite name=\"carcassonne conform\"",
    "\ngraph [pack=true];\nnode [shape=box, style=\"rounded,filled\"",
    "<!DOCTYPE html><!-- carcassonne report -->"};

bool has_mark(std::string_view block, std::string_view mark) {
  constexpr std::size_t head_size = 512;
  return block.substr(0, head_size).find(mark) != std::string_view::npos;
}

std::string next_block(std::istream& file) {
  std::string block(65536, '\0');
  file.read(block.data(), std::ssize(block));
  block.resize(static_cast<std::size_t>(file.gcount()));
  return block;
}

bool is_same_or_derived(const std::string& earlier_path, const std::string& later_path) {
  std::ifstream earlier_file(to_path(earlier_path), std::ios::binary);
  std::ifstream later_file(to_path(later_path), std::ios::binary);
  std::string earlier = next_block(earlier_file);
  std::string later = next_block(later_file);
  for (const std::string_view mark : derived_file_marks)
    if (has_mark(earlier, mark) && has_mark(later, mark)) return true;
  while (!earlier.empty() && earlier == later) {
    earlier = next_block(earlier_file);
    later = next_block(later_file);
  }
  return earlier == later && earlier_file.eof() && later_file.eof();
}

bool is_superseded(const std::string& path, const Supersedes& supersedes) {
  try {
    return supersedes && supersedes(read_file(path));
  } catch (const Error&) {  // what cannot be read or understood is kept
    return false;
  }
}

// A link costs nothing, however large the file is, but not every file system has them.
std::error_code link_or_copy(const std::string& from, const std::string& to) {
  std::error_code failure;
  std::filesystem::create_hard_link(to_path(from), to_path(to), failure);
  if (!failure || failure == std::errc::file_exists) return failure;
  std::filesystem::copy_file(to_path(from), to_path(to), failure);
  return failure;
}

}  // namespace

bool needs_backup(const std::string& path, const std::string& later, const Supersedes& supersedes) {
  return holds_something(path) && !is_same_or_derived(path, later) &&
         !is_superseded(path, supersedes);
}

std::string make_backup(const std::string& path, const std::string& target) {
  for (int number = 1;; ++number) {
    std::string backup = formatted("{}.~{}~", path, number);
    std::error_code failure = link_or_copy(target, backup);
    if (failure == std::errc::file_exists) continue;
    if (!failure && sync_file(backup) && sync_folder_of(backup)) return backup;
    if (!failure) failure = last_system_error();
    remove_file(backup);
    throw FileError(formatted("{}: cannot write its backup: {}", path, failure.message()));
  }
}

}  // namespace carcassonne
