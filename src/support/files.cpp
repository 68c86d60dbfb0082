#include <carcassonne/support/error.hpp>
#include <carcassonne/support/files.hpp>
#include <carcassonne/support/limits.hpp>
#include <carcassonne/support/random.hpp>

#include <array>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "support/backups.hpp"
#include "support/disk.hpp"
#include "support/file_names.hpp"
#include "support/paths.hpp"

namespace carcassonne {
namespace {
namespace fs = std::filesystem;

[[noreturn]] void fail_to_read(std::string_view path) {
  throw FileError(formatted("{}: cannot read: {}", path, last_system_error().message()));
}

// Unlike fs::canonical(), it also follows a link to a file that is yet to be made.
fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code no_link;
  for (int links = 0; links < most_links && fs::is_symlink(path, no_link); ++links)
    path = path.parent_path() / fs::read_symlink(path, no_link);
  return path;
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
}  // namespace

std::string read_file(const std::string& path) {
  const std::unique_ptr<std::FILE, CloseFile> file(open_file(path, "rb"));
  if (!file) fail_to_read(path);
  std::string text;
  std::array<char, 65536> block;
  while (std::feof(file.get()) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) fail_to_read(path);
    if (text.size() > limits::document_bytes)
      throw LimitError(
          formatted("{}: larger than the limit of {} MiB", path, limits::document_bytes >> 20));
  }
  return text;
}

std::optional<std::string> write_file(const std::string& path, std::string_view text,
                                      const Supersedes& supersedes) {
  AtomicFile file(path);
  file.write(text);
  return file.commit(supersedes);
}

void refuse_overwriting(const std::string& input, const std::string& output) {
  std::error_code missing;
  if (fs::equivalent(to_path(input), to_path(output), missing))
    throw FileError(
        formatted("{}: refusing to overwrite the input file; name another output", output));
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status earlier = fs::status(to_path(path_), ignored);
  // A stream may lead to a log that the shell appends to, which must not be replaced.
  if (names_a_stream(path_) || (fs::exists(earlier) && !fs::is_regular_file(earlier))) {
    file_ = carcassonne::open_file(path_, "ab");
    if (file_ == nullptr) fail_to_write(path_);
    return;
  }
  // Renaming would get round the file's own permissions.
  if (fs::exists(earlier) && (earlier.permissions() & fs::perms::owner_write) == fs::perms::none)
    throw FileError(formatted("{}: cannot write: the file is read-only", path_));
  target_ = path_text(behind_links(to_path(path_)));
  temporary_ = path_text(to_path(target_).parent_path() / formatted(".saving-{}", fresh_seed()));
  file_ = create_file(temporary_);
  if (file_ == nullptr) fail_to_write(path_);
  if (fs::exists(earlier)) fs::permissions(to_path(temporary_), earlier.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!temporary_.empty()) remove_file(temporary_);
}

void AtomicFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), open_file()) != text.size()) fail_to_write(path_);
}

std::optional<std::string> AtomicFile::commit(const Supersedes& supersedes) {
  close();
  if (temporary_.empty()) return std::nullopt;
  // No other writer may come between the look at the earlier file and its replacement.
  const FolderLock lock(target_);
  std::optional<std::string> backup;
  if (needs_backup(target_, temporary_, supersedes)) backup = make_backup(path_, target_);
  move_to(target_);
  return backup;
}

std::string AtomicFile::commit_without_replacing() {
  close();
  if (temporary_.empty()) return path_;
  const FolderLock lock(target_);
  const bool taken = holds_something(target_);
  const std::string destination = taken ? claim_numbered_name(target_) : target_;
  move_to(destination);
  return taken ? destination : path_;
}

std::FILE* AtomicFile::open_file() const {
  if (file_ == nullptr) throw UsageError(formatted("{}: the file is already committed", path_));
  return file_;
}

void AtomicFile::close() {
  if (std::fflush(open_file()) != 0 || (!temporary_.empty() && !sync_file(file_)))
    fail_to_write(path_);
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail_to_write(path_);
}

void AtomicFile::move_to(const std::string& destination) {
  std::error_code failure;
  fs::rename(to_path(temporary_), to_path(destination), failure);
  if (failure) fail_to_write(path_, failure);
  temporary_.clear();
  if (!sync_folder_of(destination)) fail_to_write(path_);
}

}  // namespace carcassonne
