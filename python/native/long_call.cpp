#include "long_call.hpp"

#include <future>

namespace carcassonne::python {
namespace {

using namespace std::chrono_literals;

// Taking the GIL can cost a switch interval of 5 ms, so it is not done more often than this.
constexpr auto poll_interval = 50ms;

std::atomic<int> calls_without_gil = 0;
std::atomic<std::thread::id> exiting_thread{};

// If the interpreter ends this thread within `step`, the thread sleeps until the process is gone.
NB_NOINLINE void park_if_ended(const std::function<void()>& step) {
  struct Guard {
    bool returned = false;
    ~Guard() {
      while (!returned) std::this_thread::sleep_for(1h);
    }
  } guard;
  step();
  guard.returned = true;
}

}  // namespace

nb::object call_python(nb::handle function, const nb::tuple& arguments) {
  PyObject* result = nullptr;
  park_if_ended([&] { result = PyObject_CallObject(function.ptr(), arguments.ptr()); });
  if (result == nullptr) nb::raise_python_error();
  return nb::steal(result);
}

void LongCall::run(const std::function<void(LongCall&)>& work) {
  LongCall call;
  std::exception_ptr failure;
  if (!call.is_abandoned()) {
    call.release_gil();
    try {
      work(call);
    } catch (...) {
      failure = std::current_exception();
    }
    call.take_gil();
  }
  if (call.is_abandoned()) {
    PyErr_SetNone(PyExc_SystemExit);
    nb::raise_python_error();
  }
  if (call.interruption_) std::rethrow_exception(call.interruption_);
  if (failure) std::rethrow_exception(failure);
}

void LongCall::run_apart(const std::function<void(LongCall&)>& work) {
  run([&work](LongCall& call) {
    std::future<void> outcome = std::async(std::launch::async, [&] { work(call); });
    while (outcome.wait_for(poll_interval) != std::future_status::ready) call.stopped();
    outcome.get();
  });
}

void LongCall::stop_all_at_exit() {
  exiting_thread = std::this_thread::get_id();
  const nb::gil_scoped_release others_may_finish;
  // The child of a fork still counts its parent's calls, so the wait has an end.
  const Clock::time_point end = Clock::now() + 5s;
  while (calls_without_gil > 0 && Clock::now() < end) std::this_thread::sleep_for(1ms);
}

bool LongCall::stopped() {
  if (is_abandoned()) stop_ = true;
  if (!stop_ && std::this_thread::get_id() == caller_ &&
      Clock::now() - last_poll_ >= poll_interval) {
    with_gil([this] {
      if (PyErr_CheckSignals() == 0) return;
      interruption_ = std::make_exception_ptr(nb::python_error());
      stop_ = true;
    });
    last_poll_ = Clock::now();
  }
  return stop_;
}

void LongCall::with_gil(const std::function<void()>& work) {
  take_gil();
  try {
    work();
  } catch (...) {
    release_gil();
    throw;
  }
  release_gil();
}

void LongCall::release_gil() {
  ++calls_without_gil;
  thread_state_ = PyEval_SaveThread();
}

void LongCall::take_gil() {
  park_if_ended([this] { PyEval_RestoreThread(thread_state_); });
  --calls_without_gil;
}

bool LongCall::is_abandoned() const {
  const std::thread::id exiting = exiting_thread;
  return exiting != std::thread::id() && exiting != caller_;
}

}  // namespace carcassonne::python
