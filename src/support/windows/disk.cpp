#include "support/disk.hpp"

#include <carcassonne/support/random.hpp>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <iostream>

#include "support/paths.hpp"

namespace carcassonne {
namespace {

// The C library of older systems has no mode "x".
std::FILE* create(const std::filesystem::path& path, int more_flags) {
  const int descriptor =
      _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_RDWR | _O_BINARY | _O_NOINHERIT | more_flags,
             _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "w+b");
}

HANDLE as_handle(std::intptr_t number) {
  return reinterpret_cast<HANDLE>(number);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

std::FILE* open_file(const std::string& path, const char* mode) {
  if (path == standard_input) return _fdopen(_dup(_fileno(stdin)), mode);
  return _wfopen(to_path(path).c_str(), to_path(mode).c_str());
}

std::FILE* create_file(const std::string& path) { return create(to_path(path), 0); }

// tmpfile() would use the root of the drive, where users may not write.
std::FILE* create_scratch_file() {
  std::error_code ignored;
  const std::string name = "carcassonne-" + std::to_string(fresh_seed());
  return create(std::filesystem::temp_directory_path(ignored) / name, _O_TEMPORARY);
}

std::istream& open_stream(std::ifstream& file, const std::string& path) {
  if (path == standard_input) return std::cin;
  file.open(to_path(path), std::ios::binary);
  return file;
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// As elsewhere, a file that cannot be opened for this is no reason to refuse a save.
bool sync_file(const std::string& path) {
  std::FILE* const file = open_file(path, "r+b");
  if (file == nullptr) return true;
  const bool synced = sync_file(file);
  std::fclose(file);
  return synced;
}

// Windows has no such call. Its file systems keep a journal of their folders.
bool sync_folder_of(const std::string& /*path*/) { return true; }

// A folder cannot be locked here, so one lock serves them all.
FolderLock::FolderLock(const std::string& /*path*/)
    : handle_(
          reinterpret_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, L"carcassonne-saving"))) {
  WaitForSingleObject(as_handle(handle_), static_cast<DWORD>(longest_wait.count()));
}

FolderLock::~FolderLock() {
  ReleaseMutex(as_handle(handle_));
  CloseHandle(as_handle(handle_));
}

}  // namespace carcassonne
