// Native work that lets other Python threads run, and that Ctrl-C can end.
#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <thread>

namespace carcassonne::python {

namespace nb = nanobind;

// Use this for every call of Python code. The interpreter ends a daemon thread at its exit by
// unwinding the stack, which would abort the process if it reached nanobind's frames.
nb::object call_python(nb::handle function, const nb::tuple& arguments);

class LongCall {
 public:
  // Calls `work` without the GIL. It must not touch anything that Python code can change. If a
  // signal's handler raises meanwhile, that exception replaces the outcome.
  static void run(const std::function<void(LongCall&)>& work);
  // The same, with `work` on a thread of its own, for work that can only watch stop_flag().
  static void run_apart(const std::function<void(LongCall&)>& work);
  // Stops the calls of all other threads and waits for them, before their static data goes.
  static void stop_all_at_exit();

  // Returns true once the work should end. Any thread may ask, and the calling thread must do so
  // often, because signals are handled only then.
  bool stopped();
  const std::atomic<bool>* stop_flag() const { return &stop_; }

  // Takes the GIL for a while. Only the calling thread may do this.
  void with_gil(const std::function<void()>& work);

 private:
  using Clock = std::chrono::steady_clock;

  LongCall() = default;
  void release_gil();
  void take_gil();
  bool is_abandoned() const;

  std::thread::id caller_ = std::this_thread::get_id();
  PyThreadState* thread_state_ = nullptr;
  Clock::time_point last_poll_ = Clock::now();
  std::atomic<bool> stop_ = false;
  std::exception_ptr interruption_;
};

}  // namespace carcassonne::python
