// A shell command with pipes to its three streams, on libuv.
#pragma once

#include <carcassonne/support/limits.hpp>

#include <uv.h>

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "external_engine/shell.hpp"

namespace carcassonne {

// The streams move only within wait_until(). The command, and whatever it has started, is killed
// with this object.
class ChildProcess {
 public:
  // Throws FileError if the shell cannot be started.
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Returns false if the time runs out first.
  bool wait_until(const std::function<bool()>& done, double seconds);
  // A process that has already ended keeps the exit that it had. It gives nothing if that is
  // unknown.
  std::optional<ProcessExit> kill();

  // The previous write must have ended. One that fails is dropped, and shows as a missing reply.
  void write(std::string text);
  bool writing() const { return writing_; }
  void close_input();

  // What take_line() has not yet taken.
  std::string_view output() const { return std::string_view(output_text_).substr(taken_); }
  bool has_line() const { return line_end_ != std::string::npos; }
  // The line is valid until the next wait.
  std::string_view take_line();
  bool output_too_long() const { return output().size() > limits::document_bytes; }
  bool output_ended() const { return output_ended_; }

  const std::string& error_tail() const { return error_tail_; }
  bool errors_ended() const { return errors_ended_; }

 private:
  void spawn(const std::string& command);
  void start_reading(uv_pipe_t& pipe);
  void on_read(uv_stream_t* stream, ssize_t size);
  void close_loop();

  uv_loop_t loop_{};
  uv_timer_t tick_{};
  uv_process_t process_{};
  uv_pipe_t input_{};
  uv_pipe_t output_{};
  uv_pipe_t errors_{};
  uv_write_t write_request_{};

  std::string input_text_;
  std::string output_text_;
  std::size_t taken_ = 0;                     // of output_text_
  std::size_t line_end_ = std::string::npos;  // the first after that
  std::string error_tail_;
  std::array<char, 65536> block_{};
  std::optional<ProcessGroup> group_;  // until it is killed
  std::optional<ProcessExit> exit_;
  bool writing_ = false;
  bool output_ended_ = false;
  bool errors_ended_ = false;
};

}  // namespace carcassonne
