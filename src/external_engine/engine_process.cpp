#include "external_engine/engine_process.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr double seconds_to_leave = 1;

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
  const std::optional<ProcessExit> exit = child_.kill();
  if (!exit || (means_killed(*exit) && !left)) fail("the engine closed its output");
  if (const auto crash = crash_of(*exit)) fail("the engine crashed with " + *crash);
  if (!answered_ && means_no_such_command(*exit))
    throw NoSuchCommand("cannot start the engine" + last_errors());
  fail(formatted("the engine ended with exit code {} instead of replying", exit->code));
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
