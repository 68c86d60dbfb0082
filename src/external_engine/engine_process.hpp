// Sending lines to another program, and saying what went wrong if one gets no reply.
#pragma once

#include <carcassonne/external_engine.hpp>

#include "external_engine/child_process.hpp"

namespace carcassonne {

class EngineProcess {
 public:
  // The options must outlive it.
  explicit EngineProcess(const ExternalEngineOptions& options);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;
  ~EngineProcess();

  // Sends requests, each with its line end. All earlier ones must have been answered.
  void send(std::string lines);
  std::size_t unanswered() const { return unanswered_; }
  // Returns the next reply without its line end, valid until the next call. Calls fail() if there
  // is none in time.
  std::string_view receive();

  // Ends the process, and throws a FileError with the cause and the last of its error output.
  [[noreturn]] void fail(const std::string& cause);

 private:
  [[noreturn]] void fail_for_silence();
  [[noreturn]] void fail_for_leaving();
  bool wait_for_errors_to_end();
  std::string last_errors();

  const ExternalEngineOptions& options_;
  ChildProcess child_;
  std::size_t unanswered_ = 0;
  bool answered_ = false;
};

}  // namespace carcassonne
