#include <carcassonne/support/error.hpp>

#include "bots/eval/weights_layout.hpp"

namespace carcassonne::bots {
namespace {

// The file holds the layout's stamp and then the weights, in thousandths. It may also be empty,
// which lets fit_weights be built after the layout has changed. The 0 keeps this array valid then.
constexpr int stored_numbers[] = {
    // NOLINT(modernize-avoid-c-arrays): the file gives the size
    0,
#include "bots/eval/weights.inc"
};
constexpr std::span<const int> stored = std::span(stored_numbers).subspan(1);

static_assert(stored.empty() || stored.front() == layout_stamp(),
              "The weights were fitted to other inputs. docs/bots.md tells how to fit them again.");
static_assert(stored.empty() || stored.size() == 1 + weight_count,
              "The number of weights is wrong. docs/bots.md tells how to fit them again.");

}  // namespace

Weights fitted_weights() {
  if (stored.empty()) throw UsageError("this build has no fitted weights for the bots");
  // Short whole numbers take far less room in a download than floats do.
  static constexpr std::array<std::int16_t, weight_count> thousandths = [] {
    std::array<std::int16_t, weight_count> narrowed{};
    for (std::size_t i = 1; i < stored.size(); ++i)
      narrowed[i - 1] = static_cast<std::int16_t>(stored[i]);
    return narrowed;
  }();
  static const std::vector<float> weights = [] {
    constexpr float thousand = 1000;
    std::vector<float> scaled(thousandths.begin(), thousandths.end());
    for (float& weight : scaled) weight /= thousand;
    return scaled;
  }();
  return Weights(weights);
}

}  // namespace carcassonne::bots
