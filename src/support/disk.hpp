// What reading and safe writing need from the operating system. The folders posix/ and windows/
// define what differs.
#pragma once

#include <carcassonne/support/error.hpp>

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

namespace carcassonne {

// Whoever was reading one of the program's own streams has stopped, as `head` does.
class BrokenPipe : public FileError {
 public:
  using FileError::FileError;
};

inline std::error_code last_system_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail_to_write(std::string_view path, std::error_code cause = last_system_error());

// True for a regular file that is not empty, unless the path names one of the program's streams.
bool holds_something(const std::string& path);

// Makes an empty file named STEM-N.EXTENSION with the first free N, and returns its name. Two
// programs cannot get the same one.
std::string claim_numbered_name(const std::string& path);

// These give null, and set errno, if they fail. The mode is that of fopen().
std::FILE* open_file(const std::string& path, const char* mode);
// Opens a new file for writing, and fails with EEXIST if the name is taken.
std::FILE* create_file(const std::string& path);
// Opens a file for writing and reading that goes away when it is closed.
std::FILE* create_scratch_file();

// Returns `file`, opened for reading, or the stream that stands in for it.
std::istream& open_stream(std::ifstream& file, const std::string& path);

// These return once the data is on the disk. They give false, and set errno, if it cannot be.
bool sync_file(std::FILE* file);
bool sync_file(const std::string& path);
bool sync_folder_of(const std::string& path);

// While it lives, no other FolderLock is held on the folder of `path`, in this program or another.
// It does without the lock where the system has none, or if it has to wait for seconds.
class FolderLock {
 public:
  explicit FolderLock(const std::string& path);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  // The wait is bounded because a script may hold the same lock around this whole program.
  static constexpr std::chrono::milliseconds longest_wait{5000};

  std::intptr_t handle_;
};

}  // namespace carcassonne
