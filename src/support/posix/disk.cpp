#include "support/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "support/paths.hpp"

namespace carcassonne {
namespace {

int open_folder_of(const std::string& path) {
  return open((to_path(path).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
}

// Some files cannot be opened for reading, and some file systems have no sync. Neither is a
// reason to refuse a save.
bool sync_and_close(int descriptor) {
  if (descriptor < 0) return true;
  const int fault = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  errno = fault;
  return fault == 0 || fault == EINVAL || fault == ENOTSUP || fault == EBADF;
}

}  // namespace

std::FILE* open_file(const std::string& path, const char* mode) {
  return std::fopen(path.c_str(), mode);
}

std::FILE* create_file(const std::string& path) { return open_file(path, "wbx"); }

std::FILE* create_scratch_file() { return std::tmpfile(); }

std::istream& open_stream(std::ifstream& file, const std::string& path) {
  file.open(path, std::ios::binary);
  return file;
}

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool sync_file(const std::string& path) {
  return sync_and_close(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

bool sync_folder_of(const std::string& path) { return sync_and_close(open_folder_of(path)); }

FolderLock::FolderLock(const std::string& path) : handle_(open_folder_of(path)) {
  const auto deadline = std::chrono::steady_clock::now() + longest_wait;
  while (handle_ >= 0 && flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0 &&
         errno == EWOULDBLOCK && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}
}  // namespace carcassonne
