// Writing SVG.
#pragma once

#include <carcassonne/geometry.hpp>

#include <map>

namespace carcassonne::pictures {

// To one decimal place, whatever the locale.
std::string number(double value);
// "12.5,40"
std::string coordinates(Point point);

// A line of text, whose middle is at the height of `at`.
std::string label(std::string_view text, Point at, double size, std::string_view attributes);

// A document in which each shape is defined once, however often it is used.
class Sheet {
 public:
  // Markup that shows `shape` with its origin at `at`.
  std::string use(const std::string& shape, Point at, double scale = 1,
                  std::string_view attributes = {});

  std::string document(Point corner, Point size, std::string_view body) const;

 private:
  std::map<std::string, std::size_t> ids_;
  std::string definitions_;
};

}  // namespace carcassonne::pictures
