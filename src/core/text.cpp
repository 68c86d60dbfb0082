#include <carcassonne/play/text.hpp>

namespace carcassonne {
namespace {

template <class Value>
Text with_argument(Text& text, std::string_view name, Value&& value) {
  if (text.arguments.empty()) text.arguments.reserve(4);
  Text::Argument& argument = text.arguments.emplace_back();
  argument.name.append(name);
  argument.value.emplace<std::decay_t<Value>>(std::forward<Value>(value));
  return std::move(text);
}

}  // namespace

Text::Text(std::string_view its_key) : key(its_key) {}
Text::Text(std::string its_key, std::string_view literal)
    : key(std::move(its_key)), english(literal) {}

Text Text::with(std::string_view name, int number) && { return with_argument(*this, name, number); }

Text Text::with(std::string_view name, std::string_view verbatim) && {
  return with_argument(*this, name, std::string(verbatim));
}

Text Text::with(std::string_view name, Seat seat) && { return with_argument(*this, name, seat); }

Text Text::with(std::string_view name, Text&& part) && {
  return with_argument(*this, name, std::move(part));
}

Text Text::with(std::string_view name, std::vector<Text>&& parts) && {
  return with_argument(*this, name, std::move(parts));
}

}  // namespace carcassonne
