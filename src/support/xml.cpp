#include "support/xml.hpp"

#include "support/text.hpp"
#include "support/utf8.hpp"

namespace carcassonne {

std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char letter : valid_utf8(printable(text))) {
    if (std::string_view("<>&\"'").find(letter) == std::string_view::npos)
      safe += letter;
    else
      safe += formatted("&#{};", static_cast<int>(letter));
    if (safe.ends_with("\uFFFE") || safe.ends_with("\uFFFF"))
      safe.replace(safe.size() - 3, 3, "\uFFFD");
  }
  return safe;
}

std::string xml_lines(std::string_view text) {
  std::string xml;
  for (const std::string_view line : split(text, '\n')) xml += xml_text(line) + '\n';
  return xml;
}

}  // namespace carcassonne
