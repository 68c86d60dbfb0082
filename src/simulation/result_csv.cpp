// A result as CSV, with one figure a row.
#include <carcassonne/simulation.hpp>

#include <locale>
#include <sstream>

#include "support/text.hpp"

namespace carcassonne {
namespace {

// Quotes the text, and puts ' before any that a spreadsheet would run as a formula.
std::string text_cell(std::string_view name) {
  if (name.empty()) return "";
  std::string cell = name.find_first_of("=+-@") == name.find_first_not_of(' ') ? "\"'" : "\"";
  for (const char letter : printable(name)) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

class Sheet {
 public:
  struct Subject {
    std::string player{};
    std::string bot{};
    std::string seat{};
    std::string source{};
  };

  Sheet() {
    text_.imbue(std::locale::classic());
    text_.precision(10);
    text_ << "measure,player,bot,seat,source,value,low,high\n";
  }

  template <class Number>
  void add(std::string_view measure, const Subject& of, Number value,
           std::optional<Interval> interval = std::nullopt) {
    text_ << measure << ',' << of.player << ',' << text_cell(of.bot) << ',' << of.seat << ','
          << text_cell(of.source) << ',' << value << ',';
    if (interval && std::isfinite(interval->low))
      text_ << interval->low << ',' << interval->high << '\n';
    else
      text_ << ",\n";
  }

  std::string text() const { return text_.str(); }

 private:
  std::ostringstream text_;
};

void add_standing(Sheet& sheet, const SimulationResult& result, const Standing& standing,
                  Sheet::Subject of) {
  const Tally& tally = result.tally;
  sheet.add("wins", of, standing.wins);
  sheet.add("shared_wins", of, standing.shared_wins);
  sheet.add("win_rate", of, tally.win_rate(standing), tally.win_rate_interval(standing));
  sheet.add("mean_score", of, tally.per_game(standing.score), tally.mean_score_interval(standing));
  for (std::size_t source = 0; source < result.sources.size(); ++source) {
    of.source = result.sources[source];
    sheet.add("points", of, tally.per_game(standing.points[source]));
  }
}

std::string estimate_cells(std::optional<Estimate> estimate) {
  if (!estimate) return ",,,";
  const auto [low, high] = estimate->interval;
  return formatted(",{:.10g},{}", estimate->value,
                   std::isfinite(low) ? formatted("{:.10g},{:.10g}", low, high) : ",");
}

// Each row says who played, since rows are sorted and copied apart.
std::string balance_csv(const SimulationResult& result, const Balance& balance) {
  std::string text = "measure,name,number,bots,games,value,low,high";
  if (balance.versus)
    text += ",versus_value,versus_low,versus_high,difference,difference_low,difference_high";
  for (const Measure& measure : balance.measures) {
    text += formatted("\n{},{},{},{},{}{}", name_of(measure.kind), text_cell(measure.name),
                      measure.number ? formatted("{}", *measure.number) : "",
                      text_cell(join(result.bots, ",")), result.tally.games,
                      estimate_cells(measure.value()));
    if (balance.versus)
      text += estimate_cells(measure.versus_value()) + estimate_cells(measure.difference());
  }
  return text + '\n';
}

}  // namespace

std::string to_csv(const SimulationResult& result) {
  if (result.balance) return balance_csv(result, *result.balance);
  const Tally& tally = result.tally;
  Sheet sheet;
  sheet.add("games", {}, tally.games);
  sheet.add("games_per_second", {}, result.per_second(tally.games));
  sheet.add("tiles_per_second", {}, result.per_second(tally.tiles));
  sheet.add("first_player_advantage", {}, tally.first_player_advantage());
  sheet.add("double_turns_per_game", {}, tally.per_game(tally.double_turns));
  sheet.add("discards_per_game", {}, tally.per_game(tally.discards));
  for (std::size_t i = 0; i < tally.bots.size(); ++i)
    add_standing(sheet, result, tally.bots[i],
                 {.player = formatted("{}", i), .bot = result.bots[i]});
  for (std::size_t i = 0; i < tally.seats.size(); ++i)
    add_standing(sheet, result, tally.seats[i], {.seat = formatted("{}", i)});
  for (std::size_t i = 0; i < result.sources.size(); ++i)
    sheet.add("decided_by", {.source = result.sources[i]}, tally.per_game(tally.decided_by[i]),
              tally.share_interval(tally.decided_by[i]));
  return sheet.text();
}

}  // namespace carcassonne
