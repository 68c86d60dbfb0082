#include <carcassonne/conformance/reports.hpp>
#include <carcassonne/support/files.hpp>

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <utility>

#include "conformance/failure_groups.hpp"
#include "support/disk.hpp"
#include "support/json_building.hpp"
#include "support/paths.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"

namespace carcassonne {
namespace {

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array names{"passed", "failed", "skipped", "listed", "not_a_game"};
  return names.at(index_of(verdict));
}

class TextReport final : public SuiteReport {
 public:
  TextReport(std::ostream& out, bool verbose) : out_(out), verbose_(verbose), groups_(verbose) {}

  void add(const CaseResult& result) override {
    const std::string& why = result.failure.message;
    if (result.verdict == Verdict::failed)
      groups_.add(result);
    else if (result.verdict == Verdict::listed)
      out_ << title_of(result) << " [" << printable(join(result.record.tags)) << "]\n";
    else if (result.verdict == Verdict::not_a_game)
      out_ << place_of(result) << ": not counted, as it is " << why << '\n';
    else if (verbose_)
      out_ << title_of(result) << ": " << verdict_name(result.verdict) << (why.empty() ? "" : ": ")
           << why << '\n';
  }

  void finish(const SuiteTotals& totals) override {
    for (const FailureGroup* const group : groups_.in_order()) {
      const bool has_heading = totals.failed > 1 && !group->shortest.cause.empty();
      if (has_heading) out_ << "== " << heading_of(*group) << '\n';
      for (const FailureGroup::Case& failed : group->cases) out_ << failed.text << '\n';
      if (const std::size_t rest = group->count - group->cases.size(); rest > 0)
        out_ << "and " << rest << " more, which --verbose names\n";
      if (has_heading) out_ << '\n';
    }
    if (totals.partly_checked > 0) out_ << partly_checked_text(totals) << '\n';
    out_ << totals_text(totals) << '\n';
  }

 private:
  std::ostream& out_;
  bool verbose_;
  FailureGroups groups_;
};

class JsonReport final : public SuiteReport {
 public:
  explicit JsonReport(std::ostream& out) : out_(out) { out_ << "{\n  \"games\": ["; }

  void add(const CaseResult& result) override {
    const Failure& failure = result.failure;
    Json game = object_for(15);
    game["file"] = result.file.path;
    if (result.line != 0) game["line"] = result.line;
    game["name"] = result.record.name;
    game["result"] = verdict_name(result.verdict);
    game["expansions"] = result.record.config.expansions;
    game["tags"] = result.record.tags;
    if (!result.record.rule.empty()) game["rule"] = result.record.rule;
    if (failure.entry) game["turn"] = *failure.entry;
    if (!failure.message.empty()) game["message"] = failure.message;
    put_if_any(game, "cause", result.cause);
    if (!failure.key.empty()) {
      game["key"] = failure.key;
      game["expected"] = parse_json(failure.expected);
      game["actual"] = parse_json(failure.actual);
    }
    if (!result.picture.empty()) game["picture"] = result.picture;
    out_ << std::exchange(separator_, ",\n    ") << printable(compact_json(game));
  }

  void finish(const SuiteTotals& totals) override {
    out_ << "\n  ],\n  \"passed\": " << totals.passed << ",\n  \"failed\": " << totals.failed
         << ",\n  \"skipped\": " << totals.skipped
         << ",\n  \"partly_checked\": " << totals.partly_checked << "\n}\n";
  }

 private:
  std::ostream& out_;
  const char* separator_ = "\n    ";
};

// Readers split a class name at its last dot, into a package and a class, so the folder keeps none.
std::string junit_class(const CaseResult& result) {
  std::string folder = path_text(to_path(result.file.path).lexically_normal().parent_path());
  std::ranges::replace(folder, '.', '_');
  return "conformance." + (folder.empty() ? "cases" : folder);
}

// The file and the line keep apart the cases of one folder that have the same name, or none.
std::string junit_name(const CaseResult& result) {
  std::string name = path_text(to_path(result.file.path).filename());
  if (result.line != 0) name += formatted(":{}", result.line);
  return result.record.name.empty() ? name : formatted("{}: {}", name, result.record.name);
}

// The totals come first in the file, so the cases wait in a temporary one.
class JunitReport final : public SuiteReport {
 public:
  JunitReport(const std::string& path, std::function<void(const std::string&)> on_backup)
      : path_(path), on_backup_(std::move(on_backup)), file_(path) {
    if (!cases_) fail();
  }

  void add(const CaseResult& result) override {
    if (result.verdict == Verdict::not_a_game) return;
    std::string xml = formatted(R"(    <testcase classname="{}" name="{}">)",
                                xml_text(junit_class(result)), xml_text(junit_name(result)));
    const std::string message = failure_text(result.failure);
    const std::string first_line = xml_text(message.substr(0, message.find('\n')));
    if (result.verdict == Verdict::skipped)
      xml += formatted(R"(<skipped message="{}"/>)", first_line);
    if (result.verdict == Verdict::failed)
      xml += formatted(R"(<failure message="{}">{}</failure>)", first_line,
                       xml_lines(full_text(result)));
    xml += "</testcase>\n";
    if (std::fputs(xml.c_str(), cases_.get()) == EOF) fail();
  }

  void finish(const SuiteTotals& totals) override {
    const std::string counts =
        formatted(R"(tests="{}" failures="{}" errors="0")",
                  totals.passed + totals.failed + totals.skipped, totals.failed);
    file_.write(
        formatted("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n  <testsuite "
                  "name=\"carcassonne conform\" {} skipped=\"{}\">\n",
                  counts, counts, totals.skipped));
    if (std::fseek(cases_.get(), 0, SEEK_SET) != 0) fail();
    for (std::array<char, 16384> block; std::feof(cases_.get()) == 0;) {
      file_.write({block.data(), std::fread(block.data(), 1, block.size(), cases_.get())});
      if (std::ferror(cases_.get()) != 0) fail();
    }
    file_.write("  </testsuite>\n</testsuites>\n");
    if (const auto backup = file_.commit(); backup && on_backup_) on_backup_(*backup);
  }

 private:
  [[noreturn]] void fail() const { throw FileError(path_ + ": cannot use a temporary file"); }

  std::string path_;
  std::function<void(const std::string&)> on_backup_;
  AtomicFile file_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> cases_{create_scratch_file(), &std::fclose};
};

}  // namespace

std::unique_ptr<SuiteReport> text_report(std::ostream& out, bool verbose) {
  return std::make_unique<TextReport>(out, verbose);
}

std::unique_ptr<SuiteReport> json_report(std::ostream& out) {
  return std::make_unique<JsonReport>(out);
}

std::unique_ptr<SuiteReport> junit_report(
    const std::string& path, std::function<void(const std::string& backup)> on_backup) {
  return std::make_unique<JunitReport>(path, std::move(on_backup));
}

std::string failure_text(const Failure& failure) {
  return (failure.entry ? entry_place(*failure.entry) + ": " : "") +
         printable_lines(failure.message, "  ");
}

}  // namespace carcassonne
