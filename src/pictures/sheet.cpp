#include "pictures/sheet.hpp"

#include <cmath>

#include "support/text.hpp"
#include "support/xml.hpp"

namespace carcassonne::pictures {

std::string number(double value) {
  const long tenths = std::lround(std::abs(value) * 10);
  std::string text = concat(value < 0 && tenths != 0 ? "-" : "", tenths / 10);
  if (tenths % 10 != 0) text += concat('.', tenths % 10);
  return text;
}

std::string coordinates(Point point) { return concat(number(point.x), ',', number(point.y)); }

std::string label(std::string_view text, Point at, double size, std::string_view attributes) {
  return concat("<text x='", number(at.x), "' y='", number(at.y + size * 0.35), "' font-size='",
                number(size), "' stroke='none' ", attributes, '>', xml_text(text), "</text>");
}

std::string Sheet::use(const std::string& shape, Point at, double scale,
                       std::string_view attributes) {
  if (shape.empty()) return {};
  const auto [entry, added] = ids_.try_emplace(shape, ids_.size());
  if (added) definitions_ += concat("<g id='s", entry->second, "'>", shape, "</g>\n");
  return concat("<use href='#s", entry->second, "' transform='translate(", coordinates(at), ')',
                scale == 1 ? "" : concat("scale(", number(scale), ')'), '\'',
                attributes.empty() ? "" : " ", attributes, "/>");
}

std::string Sheet::document(Point corner, Point size, std::string_view body) const {
  return concat("<svg xmlns='http://www.w3.org/2000/svg' width='", number(size.x), "' height='",
                number(size.y), "' viewBox='", coordinates(corner), ' ', coordinates(size),
                "' font-family='sans-serif' stroke-linejoin='round'>\n<defs>\n", definitions_,
                "</defs>\n", body, "\n</svg>\n");
}

}  // namespace carcassonne::pictures
