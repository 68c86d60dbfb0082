// Small pieces of messages.
#pragma once

#include <carcassonne/error.hpp>
#include <carcassonne/names.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace carcassonne {

// Strings and whole numbers, one after the other.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>)
      text += std::to_string(part);
    else
      text += part;
  };
  (append(parts), ...);
  return text;
}

template <class Range>
std::string join(const Range& parts, std::string_view separator = ", ") {
  std::string text;
  bool first = true;
  for (const auto& part : parts) {
    text += concat(first ? std::string_view() : separator, part);
    first = false;
  }
  return text;
}

std::string lower_case(std::string_view text);

// Users' text for a terminal: control characters are spelt out, so that they cannot act.
std::string printable(std::string_view text);

// The same for a text of several lines, each further one after a line break and `indent`.
std::string printable_lines(std::string_view text, std::string_view indent = {});

// Users' text for a message: printable, in double quotes, and cut short if long.
std::string in_quotes(std::string_view text);

// `unknown tile "Vv"; did you mean "V"?`, with the valid names if they are few enough to read.
std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& valid);

// Runs `work`, and puts `place` before the message of any Error from it.
// `place` is text, or a function that makes it when needed.
template <class Place, class Work>
auto at_place(const Place& place, Work&& work) {
  const auto placed = [&place](const Error& error) {
    if constexpr (std::is_invocable_v<Place>)
      return concat(place(), ": ", error.what());
    else
      return concat(place, ": ", error.what());
  };
  try {
    return work();
  } catch (const IllegalGame& error) {
    throw IllegalGame(placed(error));
  } catch (const Error& error) {
    throw Error(placed(error));
  }
}

}  // namespace carcassonne
