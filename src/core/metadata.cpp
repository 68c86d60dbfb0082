#include "core/metadata.hpp"

#include <carcassonne/support/error.hpp>
#include <carcassonne/support/limits.hpp>

#include <nlohmann/json.hpp>

#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

std::size_t nesting_of(const Json& value) {
  if (!value.is_structured()) return 0;
  std::size_t deepest = 0;
  for (const Json& item : value) deepest = std::max(deepest, nesting_of(item));
  return deepest + 1;
}

}  // namespace

std::string read_metadata(JsonView json) {
  if (!json.json().is_object()) json.fail_expecting("an object");
  if (json.json().empty()) return {};
  std::string text = compact_json(json.json());
  if (text.size() > limits::metadata_bytes || nesting_of(json.json()) > limits::metadata_nesting)
    throw LimitError(formatted("the metadata may have {} bytes, and values nested {} deep",
                               limits::metadata_bytes, limits::metadata_nesting));
  return text;
}

std::string checked_metadata(std::string_view text) {
  if (text.empty()) return {};
  return at_place("metadata", [text] {
    const Json document = parse_json(text);
    return read_metadata(JsonView(document));
  });
}

}  // namespace carcassonne
