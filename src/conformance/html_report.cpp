#include <carcassonne/conformance/reports.hpp>
#include <carcassonne/support/files.hpp>

#include "conformance/failure_groups.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"

namespace carcassonne {
namespace {

// The first line tells write_file() that an earlier report needs no backup.
constexpr std::string_view page_opening = R"(<!DOCTYPE html><!-- carcassonne report -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Carcassonne conformance report</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
section { border-top: 1px solid #888; margin-top: 2rem; }
img { display: block; max-width: 100%; max-height: 36rem; }
pre, td { font-family: monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
th { text-align: left; vertical-align: top; padding-right: 1rem; }
</style>
<h1>Carcassonne conformance report</h1>
)";

std::string preformatted(std::string_view text) { return "<pre>" + xml_lines(text) + "</pre>\n"; }

// Inline pictures would share their ids, so each is a document of its own in a data URL.
std::string image_of(std::string_view svg) {
  std::string html =
      R"(<img alt="The board, with the failing entry's cell marked" src="data:image/svg+xml,)";
  for (const char letter : svg) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte > '~' ||
        std::string_view(R"("#%&<>)").find(letter) != std::string_view::npos)
      html += formatted("%{:02X}", byte);
    else
      html += letter;
  }
  return html + "\">\n";
}

class HtmlReport final : public SuiteReport {
 public:
  HtmlReport(const std::string& path, std::function<void(const std::string&)> on_backup,
             const Catalog& catalog)
      : on_backup_(std::move(on_backup)), catalog_(catalog), file_(path) {}

  void add(const CaseResult& result) override {
    if (result.verdict == Verdict::failed) groups_.add(result);
  }

  void finish(const SuiteTotals& totals) override {
    file_.write(page_opening);
    file_.write(formatted("<p>{}.</p>\n", totals_text(totals)));
    if (totals.partly_checked > 0)
      file_.write(formatted("<p>{}.</p>\n", xml_text(partly_checked_text(totals))));
    for (const FailureGroup* const group : groups_.in_order()) file_.write(section(*group));
    file_.write("</html>\n");
    if (const auto backup = file_.commit(); backup && on_backup_) on_backup_(*backup);
  }

 private:
  std::string section(const FailureGroup& group) const {
    const CaseResult& shortest = group.shortest;
    const Failure& failure = shortest.failure;
    std::string html = formatted("<section>\n<h2>{}</h2>\n<p>{}</p>\n", xml_text(heading_of(group)),
                                 xml_text(title_of(shortest)));
    if (!shortest.record.rule.empty())
      html += formatted("<p><b>Rule:</b> {}</p>\n", xml_text(shortest.record.rule));
    html += preformatted(failure_text(failure));
    if (!failure.key.empty())
      html += formatted(
          "<table>\n<tr><th>Value<td>{}\n<tr><th>Expected<td>{}\n<tr><th>Actual<td>{}\n</table>\n",
          xml_text(failure.key), xml_text(failure.expected), xml_text(failure.actual));
    if (!shortest.record.turns.empty())
      html += formatted(
          "{}<details><summary>The case, as a file for <code>carcassonne "
          "conform</code></summary>{}</details>\n",
          picture(shortest), preformatted(to_json(shortest.record)));
    if (group.cases.size() > 1) {
      html += "<details><summary>Other cases that fail in this way</summary>\n";
      for (const FailureGroup::Case& other : std::span(group.cases).subspan(1))
        html += preformatted(other.text);
      html += "</details>\n";
    }
    return html + "</section>\n";
  }

  std::string picture(const CaseResult& result) const {
    try {
      return image_of(failure_svg(result.record, result.failure, catalog_));
    } catch (const Error&) {
      return {};  // our engine cannot play that far either
    }
  }

  std::function<void(const std::string&)> on_backup_;
  const Catalog& catalog_;
  AtomicFile file_;
  FailureGroups groups_{false};
};

}  // namespace

std::unique_ptr<SuiteReport> html_report(const std::string& path,
                                         std::function<void(const std::string& backup)> on_backup,
                                         const Catalog& catalog) {
  return std::make_unique<HtmlReport>(path, std::move(on_backup), catalog);
}

}  // namespace carcassonne
