// What running a command needs from the operating system. The folders posix/ and windows/ have the
// definitions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace carcassonne {

struct ProcessExit {
  std::uint32_t code = 0;
  int signal = 0;  // that ended it, or 0
};

// The program and the arguments with which the system's shell runs the command.
std::vector<std::string> shell_words(const std::string& command);

// Whether that is how the shell ends if it cannot find or run its command.
bool means_no_such_command(ProcessExit exit);
// Whether that is how ProcessGroup::kill() ends it.
bool means_killed(ProcessExit exit);
// What the command crashed with, such as "signal 11 (Segmentation fault)", if it did.
std::optional<std::string> crash_of(ProcessExit exit);

// A process and whatever it starts.
class ProcessGroup {
 public:
  // On POSIX, the process must lead a group of its own.
  explicit ProcessGroup(int leader);
  // It may be called once.
  void kill() const;

 private:
  std::intptr_t handle_;
};

// Does the work so that a write to a dead child cannot kill the calling program, whose signal
// handlers are not ours to set.
void surviving_broken_pipes(const std::function<void()>& work);

}  // namespace carcassonne
