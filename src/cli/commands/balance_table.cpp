#include "cli/commands/balance_table.hpp"

#include "cli/terminal/columns.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// In the order of MeasureKind.
constexpr std::array measure_headings{"win rate",
                                      "mean score",
                                      "win rate by seat",
                                      "mean score by seat",
                                      "winning margin",
                                      "double turns a game",
                                      "discards a game",
                                      "points a player",
                                      "decides the winner",
                                      "tokens a player holds",
                                      "bonus is paid",
                                      "bonus is shared",
                                      "bonus decides the winner",
                                      "tile's worth to its drawer"};
static_assert(measure_headings.size() == static_cast<std::size_t>(MeasureKind::tile_worth) + 1);

std::string measure_subject(const Measure& measure, const std::vector<std::string>& bots) {
  if (!measure.number) return measure.name;
  const bool of_bot =
      measure.kind == MeasureKind::win_rate || measure.kind == MeasureKind::mean_score;
  return of_bot ? formatted("{} {}", *measure.number, bots[*measure.number])
                : formatted("seat {}", *measure.number + 1);
}

void add_estimate(Row& row, MeasureKind kind, std::optional<Estimate> estimate) {
  if (!estimate) {
    row.insert(row.end(), {"-", ""});
    return;
  }
  const auto shown = [kind](double number) {
    return is_share(kind) ? with_decimals(100 * number, 1) + '%' : with_decimals(number, 2);
  };
  const auto [low, high] = estimate->interval;
  row.push_back(shown(estimate->value));
  row.push_back(std::isfinite(low) ? formatted("{} to {}", shown(low), shown(high)) : "?");
}

}  // namespace

std::string balance_table(const Balance& balance, const std::vector<std::string>& bots) {
  const std::string interval = "95% interval";
  std::vector<Row> rows{balance.versus ? Row{"", "A", interval, "B", interval, "B less A", interval}
                                       : Row{"", "value", interval}};
  std::optional<MeasureKind> last_kind;
  for (const Measure& measure : balance.measures) {
    if (!measure.value() && !measure.versus_value()) continue;
    const std::string heading = measure_headings[static_cast<std::size_t>(measure.kind)];
    const std::string subject = measure_subject(measure, bots);
    if (!subject.empty() && measure.kind != last_kind) rows.push_back({heading});
    last_kind = measure.kind;
    Row& row = rows.emplace_back(Row{subject.empty() ? heading : "  " + subject});
    add_estimate(row, measure.kind, measure.value());
    if (!balance.versus) continue;
    add_estimate(row, measure.kind, measure.versus_value());
    add_estimate(row, measure.kind, measure.difference());
  }
  return in_columns(rows);
}

}  // namespace carcassonne::cli
