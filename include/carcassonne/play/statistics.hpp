// Confidence intervals at 95%.
#pragma once

#include <cmath>
#include <cstdint>

namespace carcassonne {

/// A range that holds the true value in 95% of runs. Both ends belong to it.
struct Interval {
  double low;   ///< This is the smallest value in the range.
  double high;  ///< This is the largest value in the range.
};

/// Returns Wilson's interval for the win rate of independent games, or 0 to 1 if there are none.
/// `wins` must lie between 0 and `games`, and may hold fractions for shared wins.
inline Interval wilson_interval(double wins, std::uint64_t games) {
  constexpr double z = 1.959963984540054;
  if (games == 0) return {0, 1};
  const auto count = static_cast<double>(games);
  const double centre = (wins + z * z / 2) / (count + z * z);
  const double reach = z * std::sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z);
  return {wins > 0 ? centre - reach : 0, wins < count ? centre + reach : 1};
}

/// Returns Student's t interval for the mean of independent samples, given the sum of their squared
/// distances from `mean`. With fewer than two samples it runs from minus to plus infinity.
Interval mean_interval(double mean, double squared_deviations, std::uint64_t samples);

/// A measured value, and the interval around it.
struct Estimate {
  double value;       ///< This is the best estimate from the samples.
  Interval interval;  ///< This range holds the true value in 95% of runs.
};

/// What is kept of independent whole-number samples. The order of adding makes no difference.
struct SampleSums {
  std::int64_t count = 0;    ///< The number of samples.
  std::int64_t sum = 0;      ///< The sum of the samples.
  std::int64_t squares = 0;  ///< The sum of their squares.
  std::int64_t least = 0;    ///< The smallest sample, or 0 if there is none.
  std::int64_t most = 0;     ///< The largest sample, or 0 if there is none.

  /// Adds one sample. Throws a LimitError, and changes nothing, if a sum overflows.
  void add(std::int64_t sample);
  /// Adds other samples. Throws a LimitError, and changes nothing, if a sum overflows.
  void add(const SampleSums& other);

  /// Returns the mean of the samples, or 0 if there are none.
  double mean() const;
  /// Returns the sum of the samples' squared distances from their mean.
  double squared_deviations() const;
  /// Returns the largest distance of a sample from the mean.
  double largest_deviation() const;

  /// Returns true if all members are equal.
  bool operator==(const SampleSums&) const = default;
};

}  // namespace carcassonne
