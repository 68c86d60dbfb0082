#include "cli/commands/fit.hpp"

#include "cli/commands/output.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "support/program.hpp"

namespace carcassonne::cli {
namespace {

std::string fit_with_progress(const std::shared_ptr<const Ruleset>& ruleset, Fitting fitting) {
  ProgressBar bar(fitting.games);
  fitting.on_progress = [&bar](int played) {
    bar.show(played);
    return !interrupted();
  };
  return fit_module_weights(ruleset, fitting);
}

}  // namespace

int fit(const FitOptions& options, const Catalog& catalog) {
  const auto ruleset = Ruleset::make(to_config(options.game, options.players), catalog);
  Output output(options.output, options.game.tile_files);
  catch_interrupts();
  const std::string weights = fit_with_progress(ruleset, options.fitting);
  // A fit that was cut short must not replace a finished one.
  if (interrupted()) return interrupted_exit_code;
  output.write(weights);
  return 0;
}

}  // namespace carcassonne::cli
