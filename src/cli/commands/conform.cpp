#include "cli/commands/conform.hpp"

#include <carcassonne/conformance/reports.hpp>
#include <carcassonne/support/files.hpp>

#include <filesystem>
#include <iostream>
#include <map>

#include "cli/commands/output.hpp"
#include "record/record_file.hpp"
#include "support/file_names.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

std::string in_folder(const std::string& folder, const std::string& name) {
  return path_text(to_path(folder) / to_path(name));
}

void write_with_folders(const std::string& path, std::string_view text) {
  std::error_code failure;
  std::filesystem::create_directories(to_path(path).parent_path(), failure);
  if (failure) throw FileError(formatted("{}: cannot write: {}", path, failure.message()));
  tell_of_backup(path, write_file(path, text));
}

void refuse_replacing_edits(const std::vector<CaseFile>& bundled, const std::string& folder) {
  for (const CaseFile& file : bundled) {
    if (file.origin != CaseFile::Origin::bundled) continue;
    const std::string path = in_folder(folder, file.path);
    if (std::error_code missing;
        std::filesystem::exists(to_path(path), missing) && read_file(path) != file.text)
      throw FileError(
          formatted("{}: differs from the bundled case; export to another folder", path));
  }
}

std::vector<TileSet> load_tile_sets(const std::vector<std::string>& paths) {
  std::vector<TileSet> sets(paths.size());
  std::ranges::transform(paths, sets.begin(), load_tile_set);
  return sets;
}

std::vector<CaseFile> chosen_files(const ConformOptions& options, const std::vector<TileSet>& sets,
                                   const Catalog& catalog) {
  if (!options.paths.empty()) return find_case_files(options.paths);
  if (sets.empty()) return default_suite(catalog);
  std::vector<CaseFile> files;
  for (const TileSet& set : sets)
    std::ranges::move(tile_set_suite(set, catalog), std::back_inserter(files));
  return files;
}

class Run {
 public:
  Run(const ConformOptions& options, const Catalog& catalog)
      : options_(options),
        catalog_(catalog),
        tile_sets_(load_tile_sets(options.tile_files)),
        files_(chosen_files(options, tile_sets_, catalog)),
        engine_(options.engine.command ? make_engine(options.engine, catalog)
                                       : std::make_unique<OwnEngine>(catalog)) {
    if (!options.export_folder.empty()) refuse_replacing_edits(files_, options.export_folder);
    if (!options.junit_file.empty()) {
      protect_inputs_from(options.junit_file);
      refuse_extensions(options.junit_file, game_extensions, "JUnit XML (.xml)");
      catch_interrupts();  // so that no unfinished report is left behind
      reports_.push_back(junit_report(options.junit_file, [this](const std::string& backup) {
        tell_of_backup(options_.junit_file, backup);
      }));
    }
    if (!options.html_file.empty()) {
      protect_inputs_from(options.html_file);
      if (same_file(options.html_file, options.junit_file))
        throw InputError("--html and --junit name the same file");
      reports_.push_back(make_html_report(options.html_file, catalog));
    }
    reports_.push_back(options.json ? json_report(std::cout)
                                    : text_report(std::cout, options.verbose));
  }

  int run() {
    SuiteTotals totals = run_suite(files_, *engine_,
                                   {.filter = options_.filter,
                                    .list_only = options_.list || !options_.export_folder.empty(),
                                    .on_result = [this](CaseResult result) { take(result); },
                                    .stop = interrupted,
                                    .tile_sets = tile_sets_},
                                   catalog_);
    for (const auto& [path, lines] : exported_) {
      protect_inputs_from(path);
      write_with_folders(path, lines);
    }
    for (const std::string& word : totals.unmatched_words)
      std::cerr << "carcassonne: no case matches " << in_quotes(word) << '\n';
    if (totals.passed + totals.failed + totals.skipped + totals.listed == 0) {
      ++totals.failed;
      CaseResult nothing;
      nothing.file.path = options_.paths.empty() ? "the bundled suite" : join(options_.paths);
      nothing.failure.message =
          totals.filtered_out > 0 ? "no game passes the filters" : "no game was found";
      report(nothing);
    } else if (totals.passed + totals.failed + totals.listed == 0) {
      std::cerr << "carcassonne: every game was skipped; --verbose tells why\n";
    }
    for (const auto& each : reports_) each->finish(totals);
    if (totals.unreadable > 0) return 2;
    return totals.succeeded() ? 0 : 1;
  }

 private:
  void take(CaseResult& result) {
    if (result.verdict == Verdict::listed && !options_.export_folder.empty()) export_case(result);
    if (result.verdict == Verdict::failed) {
      ++failures_;
      if (!options_.picture_folder.empty() && result.record != Record()) draw(result);
    }
    report(result);
  }

  void export_case(const CaseResult& result) {
    const std::string path = in_folder(options_.export_folder, result.file.path);
    if (result.file.origin == CaseFile::Origin::bundled) write_with_folders(path, result.file.text);
    if (result.file.origin == CaseFile::Origin::generated)
      exported_[path] += to_json_line(result.record);
  }

  void draw(CaseResult& result) const {
    std::string svg;
    try {
      svg = failure_svg(result.record, result.failure, catalog_);
    } catch (const Error&) {
      return;  // our engine cannot play that far either
    }
    const std::string stem = path_text(to_path(result.file.path).stem());
    result.picture = in_folder(options_.picture_folder, formatted("{}-{}.svg", failures_, stem));
    protect_inputs_from(result.picture);
    write_with_folders(result.picture, svg);
  }

  void protect_inputs_from(const std::string& output) const {
    if (std::error_code missing; !std::filesystem::exists(to_path(output), missing)) return;
    for (const CaseFile& file : files_)
      if (!file.game) refuse_overwriting(file.path, output);
    for (const std::string& path : options_.tile_files) refuse_overwriting(path, output);
  }

  void report(const CaseResult& result) {
    for (const auto& each : reports_) each->add(result);
  }

  const ConformOptions& options_;
  const Catalog& catalog_;
  std::vector<TileSet> tile_sets_;
  std::vector<CaseFile> files_;
  std::map<std::string, std::string> exported_;  // the generated cases, by file
  std::unique_ptr<Engine> engine_;
  std::vector<std::unique_ptr<SuiteReport>> reports_;
  std::uint64_t failures_ = 0;  // so far
};

}  // namespace

int conform(const ConformOptions& options, const Catalog& catalog) {
  if (options.print_pins) {
    std::cout << tile_pins(catalog);
    return 0;
  }
  try {
    return Run(options, catalog).run();
  } catch (const Interrupted&) {
    return interrupted_exit_code;
  }
}

}  // namespace carcassonne::cli
