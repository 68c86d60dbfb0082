// Threads for short rounds of work that follow each other closely.
#pragma once

#include <functional>
#include <memory>

namespace carcassonne {

// Starting or waking a thread can take as long as a whole round. So a helper stays awake for a
// millisecond after each round before it ends, and no round waits for a helper that is late.
class Crew {
 public:
  using Work = std::function<void(int worker)>;

  // The calling thread is one of the workers.
  explicit Crew(int workers);

  // Calls work(0) on this thread, and work(n) on each helper n that comes before that call returns.
  // It returns once all these calls have. `work` must not throw, and work(0) must do whatever the
  // others have not taken on.
  void run(const Work& work);

 private:
  struct Post;

  int helpers_;
  std::shared_ptr<Post[]> posts_;  // the helpers may outlive this object
};

}  // namespace carcassonne
