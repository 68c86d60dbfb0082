#include "cli/commands/compare.hpp"

#include <carcassonne/conformance/reports.hpp>

#include <iostream>
#include <set>

#include "cli/commands/output.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// Tells of its progress on the standard error, since the cases may go to the standard output.
class Comparison {
 public:
  Comparison(const CompareOptions& options, const Catalog& catalog)
      : options_(options),
        catalog_(catalog),
        config_(Ruleset::make(to_config(options.game, options.players), catalog)->config()),
        output_(options.output, options.game.tile_files),
        engine_(make_engine(options.engine, catalog)) {
    if (options.keep_going && has_extension(options.output, ".json"))
      throw InputError("--keep-going may find several cases, so -o needs a .jsonl file");
    file_text({}, options.output);  // refuses a name that cannot hold records
    if (options.html_file.empty()) return;
    if (same_file(options.html_file, options.output))
      throw InputError("--html and -o name the same file");
    for (const std::string& input : options.game.tile_files)
      refuse_overwriting(input, options.html_file);
    html_ = make_html_report(options.html_file, catalog);
  }

  int run() {
    if (const auto lack = engine_->lacks({.config = config_}))
      throw InputError("the engine lacks " + *lack);
    tell_of_tile_data();
    try {
      for (std::uint64_t game = 0; game < options_.games && !interrupted(); ++game) {
        play(options_.seed + game);
        if (!cases_.empty() && !options_.keep_going) break;
      }
    } catch (const Interrupted&) {
      if (cases_.empty()) throw;
    }
    if (cases_.empty() && interrupted()) throw Interrupted();
    if (html_) html_->finish(totals_);
    write_result();
    return cases_.empty() ? 0 : 1;
  }

 private:
  void tell_of_tile_data() {
    if (const auto tiles = engine_->tiles(config_))
      for (const std::string& difference :
           tile_differences(*Ruleset::make(config_, catalog_), *tiles))
        std::cerr << "tile data: " << printable(difference) << '\n';
  }

  // Shrinking is slow, so it is spared where a longer game has already failed in the same way.
  void play(std::uint64_t seed) {
    std::optional<Disagreement> found = compare_game(*engine_, config_, seed, catalog_);
    ++(found ? totals_.failed : totals_.passed);
    if (!found || !causes_before_shrinking_.insert(cause_of(*found)).second) return;
    shorten(*found);
    const std::string cause = cause_of(*found);
    if (!causes_.insert(cause).second) return;
    if (html_) {
      CaseResult result;
      result.file.path = "compare";
      result.record = found->record;
      result.failure = found->failure;
      result.cause = cause;
      html_->add(result);
    }
    cases_.push_back(std::move(found->record));
  }

  std::string cause_of(const Disagreement& found) const {
    return likely_cause(found.record, found.failure, catalog_);
  }

  void shorten(Disagreement& found) {
    std::cerr << found.record.name << ": " << failure_text(found.failure) << '\n';
    const std::size_t before = found.record.turns.size();
    try {
      shrink(found, *engine_, options_.shrink_seconds, catalog_);
    } catch (const Interrupted&) {
      std::cerr << "interrupted; keeping the shortest case so far\n";
    }
    std::cerr << "shrunk from " << before << " entries to " << found.record.turns.size() << ": "
              << failure_text(found.failure) << '\n';
    found.record.name = "shrunk from " + found.record.name;
    found.record.source =
        "carcassonne compare; the expected values are those of this engine, and the other gave "
        "this: " +
        failure_text(found.failure);
  }

  void write_result() {
    if (cases_.empty()) {
      std::cout << "the engines agree on " << options_.games
                << (options_.games == 1 ? " game\n" : " games\n");
    } else if (!options_.keep_going) {
      output_.write(cases_.front());
    } else {
      std::string lines;
      for (const Record& record : cases_) lines += to_json_line(record);
      output_.write(lines);
      std::cerr << formatted("the engines disagree on {} of {} games; distinct cases: {}\n",
                             totals_.failed, totals_.failed + totals_.passed, cases_.size());
    }
  }

  const CompareOptions& options_;
  const Catalog& catalog_;
  Config config_;
  Output output_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<SuiteReport> html_;
  SuiteTotals totals_;  // of games
  std::set<std::string> causes_before_shrinking_;
  std::set<std::string> causes_;
  std::vector<Record> cases_;
};

}  // namespace

int compare(const CompareOptions& options, const Catalog& catalog) {
  try {
    return Comparison(options, catalog).run();
  } catch (const Interrupted&) {
    return interrupted_exit_code;
  }
}

}  // namespace carcassonne::cli
