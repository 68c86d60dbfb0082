#include "cli/commands/check.hpp"

#include <carcassonne/support/files.hpp>

#include <algorithm>
#include <iostream>

#include "cli/commands/output.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

testing::Depth depth_named(const std::string& name) {
  const std::vector<std::string> names{"light", "sampled", "full"};
  const auto found = std::ranges::find(names, lower_case(name));
  if (found == names.end()) throw InputError(unknown_name("depth", name, names));
  return static_cast<testing::Depth>(found - names.begin());
}

testing::Report run_checks(const CheckOptions& options, const Catalog& catalog) {
  if (!options.record.path.empty()) {
    const PlacedRecord input = load_record(options.record, catalog);
    return at_place(input.place, [&] { return testing::recheck(input.record, catalog); });
  }
  testing::Plan plan = options.plan;
  plan.config = to_config(options.game, plan.config.players);
  plan.depth = depth_named(options.depth);
  plan.vary = !options.exact;
  if (options.players != 0) plan.players = {options.players};
  if (plan.threads == 0) plan.threads = core_count();
  ProgressBar bar(plan.games);
  plan.on_progress = [&bar](std::int64_t played) { bar.show(played); };
  return testing::check(plan, catalog);
}

}  // namespace

int check(const CheckOptions& options, const Catalog& catalog) {
  if (!options.save.empty()) {
    for (const std::string& input : options.game.tile_files)
      refuse_overwriting(input, options.save);
    refuse_overwriting(options.record.path, options.save);
    file_text({}, options.save);  // refuses a name that cannot hold records
  }
  const testing::Report report = run_checks(options, catalog);
  std::cout << to_string(report);
  if (report.fault && !options.save.empty()) Output(options.save, {}).write(report.fault->record);
  return report.passed() ? 0 : 1;
}

}  // namespace carcassonne::cli
