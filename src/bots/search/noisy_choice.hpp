// Choosing with a blurred judgement, for weaker opponents and for exploring in self-play.
#pragma once

#include "bots/search/lookahead.hpp"

namespace carcassonne::bots {

// Returns the best candidate after each one's lead has been raised by up to `noise` points at
// random. So the choice never loses more than that.
inline const Candidate& noisy_choice(std::span<const Candidate> candidates, float noise,
                                     Random& random) {
  constexpr int steps = 1000;
  const Candidate* chosen = &candidates.front();
  float highest = chosen->lead;
  if (noise == 0) return *chosen;
  for (const Candidate& candidate : candidates) {
    const float appeal = candidate.lead + noise * static_cast<float>(random.below(steps)) / steps;
    if (appeal > highest) chosen = &candidate;
    highest = std::max(highest, appeal);
  }
  return *chosen;
}

}  // namespace carcassonne::bots
