#include "support/parallel.hpp"

#include <array>
#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include "support/catch.hpp"
#include "support/crew.hpp"

using namespace carcassonne;

namespace {
auto numbers_below(int count) {
  return [count, next = 0](int /*worker*/) mutable {
    return next < count ? std::optional(next++) : std::nullopt;
  };
}
}  // namespace

TEST_CASE("results are collected in order, even if a later job ends first") {
  std::atomic<bool> second_is_done = false;
  const auto work = [&](int /*worker*/, int job) {
    while (job == 0 && !second_is_done) std::this_thread::yield();
    if (job == 1) second_is_done = true;
    return job;
  };
  std::vector<int> collected;
  run_in_order(4, numbers_below(1000), work, [&](int result) {
    collected.push_back(result);
    return result < 99;
  });
  std::vector<int> first_hundred(100);
  std::iota(first_hundred.begin(), first_hundred.end(), 0);
  CHECK(collected == first_hundred);
}

TEST_CASE("the earliest job's exception is thrown, after the results before it") {
  const auto work = [](int /*worker*/, int job) {
    if (job >= 5) throw std::runtime_error(std::to_string(job));
    return job;
  };
  int collected = 0;
  const auto count = [&](int /*result*/) { return ++collected > 0; };
  CHECK_THROWS_WITH(run_in_order(GENERATE(1, 4), numbers_below(50), work, count), "5");
  CHECK(collected == 5);
}

TEST_CASE("worker 0 is the calling thread, and no other worker is") {
  const auto work = [caller = std::this_thread::get_id()](int worker, int /*job*/) {
    return (worker == 0) == (std::this_thread::get_id() == caller);
  };
  int right = 0;
  run_in_order(3, numbers_below(200), work, [&](bool is_right) { return is_right && ++right > 0; });
  CHECK(right == 200);
}

TEST_CASE("a crew's round ends only after its helpers' calls, also once they have gone home") {
  Crew crew(3);
  for (int round = 0; round < 6; ++round) {
    std::atomic<int> arrived = 0;
    std::array<int, 3> calls{};
    crew.run([&](int worker) {
      ++arrived;
      while (arrived < 3) std::this_thread::yield();
      if (worker != 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
      ++calls.at(worker);
    });
    CHECK(calls == std::array{1, 1, 1});
    if (round % 2 == 1) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

TEST_CASE("no helper of a crew begins its call after the round has ended") {
  Crew crew(4);
  std::atomic<int> calls = 0;
  for (int round = 0; round < 200; ++round) crew.run([&](int /*worker*/) { ++calls; });
  const int at_the_end = calls;
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  CHECK(calls == at_the_end);
}
