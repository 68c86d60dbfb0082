#include "support/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace carcassonne {
namespace {

std::atomic<bool> signal_arrived = false;
std::atomic<int> empty_input = -1;

void on_interrupt(int /*signal*/) {
  signal_arrived = true;
  // The signal alone would miss a read that is about to begin, or one that is retried.
  dup2(empty_input, STDIN_FILENO);
}

}  // namespace

const std::atomic<bool>& interrupt_flag() { return signal_arrived; }

void catch_interrupts() {
  if (empty_input < 0) empty_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
  struct sigaction action = {};
  action.sa_handler = on_interrupt;
  sigemptyset(&action.sa_mask);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

void prepare_streams() {
  // A closed pipe or a limit on file size then fails the write, instead of killing the program.
  // Unlike SIG_IGN, a handler is not passed on to the programs that this one starts.
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) {};
  sigemptyset(&action.sa_mask);
  sigaction(SIGPIPE, &action, nullptr);
  sigaction(SIGXFSZ, &action, nullptr);
  // The next file to be opened would take the place of a closed stream, and get what is printed.
  // A folder holds that place, since it can be neither read nor written.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
}

bool output_lost_its_reader() {
  pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
  return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace carcassonne
