#include "external_engine/engine_process.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr double seconds_to_leave = 1;

// What a shell exits with when its command cannot be run or found, or dies of signal 0.
constexpr int shell_cannot_run = 126;
constexpr int shell_cannot_find = 127;
constexpr int shell_signal_base = 128;

}  // namespace

EngineProcess::EngineProcess(const ExternalEngineOptions& options)
    : options_(options), child_(options.command) {}

// The end of its input tells the engine to leave.
EngineProcess::~EngineProcess() {
  child_.close_input();
  wait_for_errors_to_end();
}

void EngineProcess::send(std::string lines) {
  if (!child_.output().empty())
    fail("the engine wrote more than it was asked: " + in_quotes(child_.output()));
  unanswered_ = static_cast<std::size_t>(std::ranges::count(lines, '\n'));
  child_.write(std::move(lines));
}

std::string_view EngineProcess::receive() {
  bool stopped = false;
  const bool in_time = child_.wait_until(
      [&] {
        stopped = stopped || (options_.stop && options_.stop());
        if (stopped || child_.output_too_long()) return true;
        if (!child_.has_line()) return child_.output_ended();
        return unanswered_ > 1 || !child_.writing();
      },
      options_.timeout);
  if (stopped) {
    child_.kill();
    throw Interrupted();
  }
  if (!in_time) fail_for_silence();
  if (child_.output_too_long())
    fail(formatted("the engine's reply is longer than {} MiB", limits::document_bytes >> 20));
  if (!child_.has_line()) fail_for_leaving();
  answered_ = true;
  --unanswered_;
  return child_.take_line();
}

void EngineProcess::fail(const std::string& cause) {
  child_.kill();
  throw FileError(cause + last_errors());
}

void EngineProcess::fail_for_silence() {
  fail(formatted("the engine timed out: no reply within {:g} s{}", options_.timeout,
                 child_.output().empty()
                     ? "; does it flush its output after each reply?"
                     : ", and no line end after " + in_quotes(child_.output())));
}

void EngineProcess::fail_for_leaving() {
  const bool left = wait_for_errors_to_end();
  const ChildProcess::Exit exit = child_.kill();
  if (exit.signal == SIGKILL && !left) fail("the engine closed its output");
  const int signal = exit.signal != 0 ? exit.signal : exit.code - shell_signal_base;
  if (signal > 0 && signal < NSIG)
    fail(formatted("the engine crashed with signal {} ({})", signal, strsignal(signal)));
  if (!answered_ && (exit.code == shell_cannot_run || exit.code == shell_cannot_find))
    throw NoSuchCommand("cannot start the engine" + last_errors());
  fail(formatted("the engine ended with exit code {} instead of replying", exit.code));
}

bool EngineProcess::wait_for_errors_to_end() {
  return child_.wait_until([this] { return child_.errors_ended(); }, seconds_to_leave);
}

std::string EngineProcess::last_errors() {
  wait_for_errors_to_end();
  if (child_.error_tail().empty()) return {};
  return "\nits last error output:\n| " + printable_lines(child_.error_tail(), "| ");
}

}  // namespace carcassonne
