#pragma once

#include <string>
#include <string_view>

namespace carcassonne {

// Users' text, safe between tags and within quotes. What XML forbids is spelt out or replaced.
std::string xml_text(std::string_view text);
// The same for text of several lines. Each line of the result ends with a line break.
std::string xml_lines(std::string_view text);

}  // namespace carcassonne
