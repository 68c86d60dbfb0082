#include "external_engine/child_process.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <utility>

#include <unistd.h>

#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr std::size_t error_bytes_kept = 2000;
// A wait looks at its condition and its clock at least this often.
constexpr int milliseconds_per_tick = 20;

void require_success(int status) {
  if (status < 0) throw FileError(formatted("cannot start the engine: {}", uv_strerror(status)));
}

uv_stream_t* as_stream(uv_pipe_t& pipe) { return reinterpret_cast<uv_stream_t*>(&pipe); }

void close_handle(uv_handle_t* handle) {
  if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
}

// Joins one of our handles to a stream of the child, and holds the child's end until it has
// started. libuv's own UV_CREATE_PIPE makes a socket, which the child could not open as /dev/stdin.
class ChildsEnd {
 public:
  ChildsEnd(uv_pipe_t& ours, bool child_reads) {
    std::array<uv_file, 2> ends{};  // for reading, and for writing
    require_success(uv_pipe(ends.data(), 0, 0));
    if (!child_reads) std::swap(ends[0], ends[1]);
    file_ = ends[0];
    const int status = uv_pipe_open(&ours, ends[1]);
    if (status < 0) std::ranges::for_each(ends, close);
    require_success(status);
  }
  ChildsEnd(const ChildsEnd&) = delete;
  ChildsEnd& operator=(const ChildsEnd&) = delete;
  ~ChildsEnd() { close(file_); }

  uv_stdio_container_t container() const { return {.flags = UV_INHERIT_FD, .data = {.fd = file_}}; }

 private:
  uv_file file_ = -1;
};

// Keeps a write to a dead child from killing the calling program, whose handlers are not ours to
// set.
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

template <class Handle>
ChildProcess& owner_of(const Handle* handle) {
  return *static_cast<ChildProcess*>(handle->loop->data);
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  require_success(uv_loop_init(&loop_));
  loop_.data = this;
  try {
    spawn(command);
  } catch (...) {
    close_loop();
    throw;
  }
  // Errors are read at all times too, so that a full pipe never stops the child.
  start_reading(output_);
  start_reading(errors_);
  uv_timer_init(&loop_, &tick_);
  uv_timer_start(
      &tick_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, milliseconds_per_tick,
      milliseconds_per_tick);
}

ChildProcess::~ChildProcess() {
  kill();
  close_loop();
}

void ChildProcess::spawn(const std::string& command) {
  for (uv_pipe_t* const pipe : {&input_, &output_, &errors_}) uv_pipe_init(&loop_, pipe, 0);
  const ChildsEnd input(input_, true);
  const ChildsEnd output(output_, false);
  const ChildsEnd errors(errors_, false);
  std::array streams{input.container(), output.container(), errors.container()};
  std::array<std::string, 3> words{"/bin/sh", "-c", command};
  std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};

  uv_process_options_t options{};
  options.file = arguments[0];
  options.args = arguments.data();
  options.flags = UV_PROCESS_DETACHED;  // a process group of its own, to be killed as one
  options.stdio_count = static_cast<int>(streams.size());
  options.stdio = streams.data();
  options.exit_cb = [](uv_process_t* process, std::int64_t code, int signal) {
    owner_of(process).exit_ = Exit{static_cast<int>(code), signal};
  };
  require_success(uv_spawn(&loop_, &process_, &options));
}

void ChildProcess::start_reading(uv_pipe_t& pipe) {
  uv_read_start(
      as_stream(pipe),
      [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& block = owner_of(handle).block_;
        *buffer = uv_buf_init(block.data(), static_cast<unsigned>(block.size()));
      },
      [](uv_stream_t* stream, ssize_t size, const uv_buf_t* /*buffer*/) {
        owner_of(stream).on_read(stream, size);
      });
}

void ChildProcess::on_read(uv_stream_t* stream, ssize_t size) {
  const std::string_view text(block_.data(), std::max<ssize_t>(size, 0));
  if (stream == as_stream(errors_)) {
    error_tail_ += text;
    error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), error_bytes_kept));
    errors_ended_ = size < 0;
  } else {
    if (has_line()) line_end_ -= taken_;
    output_text_.erase(0, std::exchange(taken_, 0)) += text;
    if (!has_line()) line_end_ = output_text_.find('\n', output_text_.size() - text.size());
    output_ended_ = size < 0;
    if (output_too_long()) uv_read_stop(stream);
  }
  if (size < 0) uv_read_stop(stream);
}

std::string_view ChildProcess::take_line() {
  const std::string_view line = output().substr(0, line_end_ - taken_);
  taken_ = line_end_ + 1;
  line_end_ = output_text_.find('\n', taken_);
  return line;
}

void ChildProcess::write(std::string text) {
  const SigpipeBlock block;
  input_text_ = std::move(text);
  const uv_buf_t buffer =
      uv_buf_init(input_text_.data(), static_cast<unsigned>(input_text_.size()));
  const auto on_written = [](uv_write_t* request, int /*status*/) {
    owner_of(request->handle).writing_ = false;
  };
  writing_ = uv_write(&write_request_, as_stream(input_), &buffer, 1, on_written) == 0;
}

void ChildProcess::close_input() { close_handle(reinterpret_cast<uv_handle_t*>(&input_)); }

bool ChildProcess::wait_until(const std::function<bool()>& done, double seconds) {
  using Clock = std::chrono::steady_clock;
  if (done()) return true;
  const SigpipeBlock block;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  while (!done()) {
    if (Clock::now() >= deadline) return false;
    uv_run(&loop_, UV_RUN_ONCE);
  }
  return true;
}

ChildProcess::Exit ChildProcess::kill() {
  if (!killed_) uv_kill(-process_.pid, SIGKILL);
  killed_ = true;
  // The wait is bounded, since the calling program may have reaped the child itself.
  constexpr double seconds_to_die = 5;
  if (!wait_until([this] { return exit_.has_value(); }, seconds_to_die)) exit_ = Exit{0, SIGKILL};
  return exit_.value();
}

void ChildProcess::close_loop() {
  uv_walk(&loop_, [](uv_handle_t* handle, void* /*unused*/) { close_handle(handle); }, nullptr);
  uv_run(&loop_, UV_RUN_DEFAULT);
  uv_loop_close(&loop_);
}

}  // namespace carcassonne
