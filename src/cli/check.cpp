#include "cli/check.hpp"

#include <carcassonne/files.hpp>

#include <algorithm>
#include <iostream>
#include <thread>

#include "record/record_file.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

testing::Depth depth_named(const std::string& name) {
  const std::vector<std::string> names{"light", "sampled", "full"};
  const auto found = std::ranges::find(names, lower_case(name));
  if (found == names.end()) throw Error(unknown_name("depth", name, names));
  return static_cast<testing::Depth>(found - names.begin());
}

testing::Report run_checks(const CheckOptions& options, const Catalog& catalog) {
  if (!options.record.empty()) {
    const std::string text = read_file(options.record);
    return at_place(printable(options.record),
                    [&] { return testing::recheck(parse_record(text), catalog); });
  }
  testing::Plan plan = options.plan;
  plan.config = to_config(options.game, plan.config.players);
  plan.depth = depth_named(options.depth);
  plan.vary = !options.exact;
  if (options.players != 0) plan.players = {options.players};
  if (plan.threads == 0)
    plan.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return testing::check(plan, catalog);
}

}  // namespace

int check(const CheckOptions& options, const Catalog& catalog) {
  if (!options.save.empty()) {
    for (const std::string& input : options.game.tile_files)
      refuse_overwriting(input, options.save);
    if (!options.record.empty()) refuse_overwriting(options.record, options.save);
  }
  const testing::Report report = run_checks(options, catalog);
  std::cout << to_string(report);
  if (report.fault && !options.save.empty())
    write_file(options.save, file_text(report.fault->record, options.save));
  return report.passed() ? 0 : 1;
}

}  // namespace carcassonne::cli
