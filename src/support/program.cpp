#include "support/program.hpp"

#include <carcassonne/error.hpp>

#include <atomic>
#include <csignal>
#include <iostream>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

#include "support/text.hpp"

namespace carcassonne {
namespace {

std::atomic<bool> signal_arrived = false;

#if __has_include(<unistd.h>)
std::atomic<int> empty_input = -1;

void on_interrupt(int /*signal*/) {
  signal_arrived = true;
  // The signal alone would miss a read that is about to begin, or one that is retried.
  dup2(empty_input, STDIN_FILENO);
}

void install_handlers() {
  if (empty_input < 0) empty_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
  struct sigaction action = {};
  action.sa_handler = on_interrupt;
  sigemptyset(&action.sa_mask);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

// A closed pipe or a limit on file size then fails the write, instead of killing the program.
void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}
#else
void on_interrupt(int /*signal*/) { signal_arrived = true; }

void install_handlers() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

void survive_failed_writes() {}
#endif

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
  const auto fail = [name](int code, std::string_view message) {
    // A message may quote a path or an argument just as it was typed.
    std::cerr << name << ": " << printable_lines(message) << '\n';
    return code;
  };
  survive_failed_writes();
  int code = 0;
  try {
    code = body();
  } catch (const IllegalGame& error) {
    code = fail(1, error.what());
  } catch (const std::exception& error) {
    code = fail(2, error.what());
  } catch (...) {
    code = fail(2, "stopped by an exception of an unknown type");
  }
  return std::cout.flush() ? code : fail(2, "cannot write to the standard output");
}

void catch_interrupts() { install_handlers(); }

bool interrupted() { return signal_arrived; }

const std::atomic<bool>& interrupt_flag() { return signal_arrived; }

}  // namespace carcassonne
