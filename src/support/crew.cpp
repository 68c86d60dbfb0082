#include "support/crew.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <system_error>
#include <thread>

namespace carcassonne {

// Where one helper is called to work. Each has a cache line of its own.
struct alignas(64) Crew::Post {
  enum class Status : std::uint8_t { absent, idle, called, working };

  bool change(Status from, Status to) { return status.compare_exchange_strong(from, to); }

  void serve(int worker) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds patience(1);
    for (Clock::time_point since = Clock::now();; std::this_thread::yield()) {
      if (change(Status::called, Status::working)) {
        (*work)(worker);
        status = Status::idle;
        since = Clock::now();
      } else if (Clock::now() - since > patience && change(Status::idle, Status::absent)) {
        return;
      }
    }
  }

  std::atomic<Status> status = Status::absent;
  const Work* work = nullptr;
};

Crew::Crew(int workers) : helpers_(workers - 1), posts_(new Post[helpers_]) {}

void Crew::run(const Work& work) {
  using enum Post::Status;
  for (int helper = 0; helper < helpers_; ++helper) {
    Post& post = posts_[helper];
    post.work = &work;
    if (post.status.exchange(called) != absent) continue;
    try {
      std::thread([posts = posts_, helper] { posts[helper].serve(helper + 1); }).detach();
    } catch (const std::system_error&) {
      post.status = absent;
    }
  }
  work(0);
  for (int helper = 0; helper < helpers_; ++helper)
    if (!posts_[helper].change(called, idle))
      while (posts_[helper].status == working) std::this_thread::yield();
}

}  // namespace carcassonne
