#include "external_engine/child_process.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "support/console.hpp"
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

void close_file(uv_file file) {
  uv_fs_t request;
  uv_fs_close(nullptr, &request, file, nullptr);
}

// Joins one of our handles to a stream of the child, and holds the child's end until it has
// started. libuv's own UV_CREATE_PIPE makes a socket, which the child could not open as /dev/stdin.
class ChildsEnd {
 public:
  ChildsEnd(uv_pipe_t& ours, bool child_reads) {
    std::array<uv_file, 2> ends{};  // for reading, and for writing
    require_success(uv_pipe(ends.data(), child_reads ? 0 : UV_NONBLOCK_PIPE,
                            child_reads ? UV_NONBLOCK_PIPE : 0));
    if (!child_reads) std::swap(ends[0], ends[1]);
    file_ = ends[0];
    const int status = uv_pipe_open(&ours, ends[1]);
    if (status < 0) std::ranges::for_each(ends, close_file);
    require_success(status);
  }
  ChildsEnd(const ChildsEnd&) = delete;
  ChildsEnd& operator=(const ChildsEnd&) = delete;
  ~ChildsEnd() { close_file(file_); }

  uv_stdio_container_t container() const { return {.flags = UV_INHERIT_FD, .data = {.fd = file_}}; }

 private:
  uv_file file_ = -1;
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
  std::vector<std::string> words = shell_words(command);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  uv_process_options_t options{};
  options.file = arguments[0];
  options.args = arguments.data();
  // On POSIX, a detached process leads a group of its own.
  options.flags = is_windows ? UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS : UV_PROCESS_DETACHED;
  options.stdio_count = static_cast<int>(streams.size());
  options.stdio = streams.data();
  options.exit_cb = [](uv_process_t* process, std::int64_t code, int signal) {
    owner_of(process).exit_ = ProcessExit{static_cast<std::uint32_t>(code), signal};
  };
  require_success(uv_spawn(&loop_, &process_, &options));
  group_.emplace(process_.pid);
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
  input_text_ = std::move(text);
  const uv_buf_t buffer =
      uv_buf_init(input_text_.data(), static_cast<unsigned>(input_text_.size()));
  const auto on_written = [](uv_write_t* request, int /*status*/) {
    owner_of(request->handle).writing_ = false;
  };
  surviving_broken_pipes([&] {
    writing_ = uv_write(&write_request_, as_stream(input_), &buffer, 1, on_written) == 0;
  });
}

void ChildProcess::close_input() { close_handle(reinterpret_cast<uv_handle_t*>(&input_)); }

bool ChildProcess::wait_until(const std::function<bool()>& done, double seconds) {
  using Clock = std::chrono::steady_clock;
  if (done()) return true;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  bool is_done = false;
  surviving_broken_pipes([&] {
    while (!(is_done = done()) && Clock::now() < deadline) uv_run(&loop_, UV_RUN_ONCE);
  });
  return is_done;
}

std::optional<ProcessExit> ChildProcess::kill() {
  if (!group_) return exit_;
  std::exchange(group_, std::nullopt)->kill();
  // The wait is bounded, since the calling program may have reaped the child itself.
  constexpr double seconds_to_die = 5;
  wait_until([this] { return exit_.has_value(); }, seconds_to_die);
  return exit_;
}

void ChildProcess::close_loop() {
  uv_walk(&loop_, [](uv_handle_t* handle, void* /*unused*/) { close_handle(handle); }, nullptr);
  uv_run(&loop_, UV_RUN_DEFAULT);
  uv_loop_close(&loop_);
}

}  // namespace carcassonne
