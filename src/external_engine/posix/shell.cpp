#include "external_engine/shell.hpp"

#include <csignal>
#include <cstring>

#include "support/text.hpp"

namespace carcassonne {
namespace {

// A shell's exit codes. If its command dies of signal N, it exits with 128 + N.
constexpr int shell_cannot_run = 126;
constexpr int shell_cannot_find = 127;
constexpr int shell_signal_base = 128;

class SigpipeBlock {
 public:
  SigpipeBlock() {
    sigemptyset(&sigpipe_);
    sigaddset(&sigpipe_, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &sigpipe_, &before_);
  }
  SigpipeBlock(const SigpipeBlock&) = delete;
  SigpipeBlock& operator=(const SigpipeBlock&) = delete;
  ~SigpipeBlock() {
    sigset_t pending;
    sigpending(&pending);
    if (int taken = 0; sigismember(&pending, SIGPIPE) == 1) sigwait(&sigpipe_, &taken);
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
  }

 private:
  sigset_t sigpipe_{};
  sigset_t before_{};
};

}  // namespace

std::vector<std::string> shell_words(const std::string& command) {
  return {"/bin/sh", "-c", command};
}

bool means_no_such_command(ProcessExit exit) {
  return exit.code == shell_cannot_run || exit.code == shell_cannot_find;
}

bool means_killed(ProcessExit exit) { return exit.signal == SIGKILL; }

std::optional<std::string> crash_of(ProcessExit exit) {
  const int signal =
      exit.signal != 0 ? exit.signal : static_cast<int>(exit.code) - shell_signal_base;
  if (signal <= 0 || signal >= NSIG) return std::nullopt;
  return formatted("signal {} ({})", signal, strsignal(signal));
}

ProcessGroup::ProcessGroup(int leader) : handle_(leader) {}

void ProcessGroup::kill() const { killpg(static_cast<pid_t>(handle_), SIGKILL); }

void surviving_broken_pipes(const std::function<void()>& work) {
  const SigpipeBlock block;
  work();
}

}  // namespace carcassonne
