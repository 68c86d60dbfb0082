#include "cli/terminal/columns.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "support/text.hpp"
#include "support/utf8.hpp"

namespace carcassonne::cli {

std::string in_columns(const std::vector<Row>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], characters_in(printable(row[i])));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      const std::string padding(widths[i] - characters_in(cell), ' ');
      const bool left = alignment[std::min(i, alignment.size() - 1)] == '<';
      line += formatted("{}  ", left ? cell + padding : padding + cell);
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string in_lines(const std::vector<std::string>& items, std::size_t width) {
  std::string text;
  std::string line;
  for (const std::string& item : items) {
    const std::string longer =
        formatted("{}{}{}", line, line.empty() ? "" : "   ", printable(item));
    const bool fits = line.empty() || characters_in(longer) < width;
    if (!fits) text += line + '\n';
    line = fits ? longer : printable(item);
  }
  return text + line + '\n';
}

std::string with_decimals(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

}  // namespace carcassonne::cli
