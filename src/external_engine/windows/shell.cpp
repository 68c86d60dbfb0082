#include "external_engine/shell.hpp"

#include <windows.h>

#include <cstdlib>

#include "support/text.hpp"

namespace carcassonne {

constexpr DWORD killed_code = ERROR_PROCESS_ABORTED;

// The words are passed as they are, and /s makes cmd take off just the outer quotes.
std::vector<std::string> shell_words(const std::string& command) {
  const char* const shell = std::getenv("COMSPEC");
  return {shell != nullptr ? shell : "cmd.exe", "/d", "/s", "/c", formatted("\"{}\"", command)};
}

bool means_no_such_command(ProcessExit exit) {
  constexpr int cmd_cannot_find = 9009;
  return exit.code == cmd_cannot_find;
}

bool means_killed(ProcessExit exit) { return exit.code == killed_code; }

std::optional<std::string> crash_of(ProcessExit exit) {
  if ((exit.code & ERROR_SEVERITY_ERROR) != ERROR_SEVERITY_ERROR || exit.code >= 0xd0000000)
    return std::nullopt;
  return formatted("the status {:#x}", exit.code);
}

ProcessGroup::ProcessGroup(int leader) {
  auto* const job = CreateJobObjectW(nullptr, nullptr);
  auto* const process =
      OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(leader));
  AssignProcessToJobObject(job, process);
  CloseHandle(process);
  handle_ = reinterpret_cast<std::intptr_t>(job);
}

void ProcessGroup::kill() const {
  auto* const job = reinterpret_cast<HANDLE>(handle_);  // NOLINT(performance-no-int-to-ptr)
  TerminateJobObject(job, killed_code);
  CloseHandle(job);
}

void surviving_broken_pipes(const std::function<void()>& work) { work(); }

}  // namespace carcassonne
