// The one way in for JSON: strict parsing, and typed reading whose errors name the place.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace carcassonne {

// json_building.hpp makes values. Reading needs only this header.
using Json = nlohmann::ordered_json;

// Takes comments and a byte-order mark; refuses repeated keys and anything past the limits.
Json parse_json(std::string_view text);

// True if the text holds comments and no value, as a line of a .jsonl file may.
bool is_only_comments(std::string_view text);

// One line. Bytes that are not UTF-8 are replaced rather than thrown at.
std::string compact_json(const Json& value);

// The text as a JSON string, with its quotes.
std::string json_string(std::string_view text);

// For people to read and edit: a key a line, and an item a line in lists of objects.
std::string readable_json(const Json& value);

// A value within a document, which must outlive it. A wrong type or range throws an Error such as
// `turns[3].rotation: expected a whole number, found "east"`.
class JsonView {
 public:
  explicit JsonView(const Json& document) : root_(&document), value_(&document) {}

  // Objects
  JsonView operator[](std::string_view key) const;
  std::optional<JsonView> find(std::string_view key) const;
  std::vector<std::pair<std::string_view, JsonView>> members() const;
  // visit(key, value), without making a list.
  template <class Visit>
  void for_each_member(Visit visit) const {
    for (std::size_t index = 0, count = member_count(); index < count; ++index) {
      const auto [key, value] = member(index);
      visit(key, value);
    }
  }
  void allow_keys(std::initializer_list<std::string_view> keys) const;

  // Checks the keys `format` and `version` of a stored file. `what` is a person's name for
  // such a file, such as "a saved game".
  void require_format(std::string_view format, int newest_version, std::string_view what) const;

  // Lists
  std::vector<JsonView> items() const;
  JsonView item(std::size_t index) const;
  std::vector<std::string> texts() const;
  std::vector<int> integers() const;

  // Single values
  const std::string& text() const;
  bool boolean() const;
  int integer(int lowest = std::numeric_limits<int>::min(),
              int highest = std::numeric_limits<int>::max()) const;
  std::uint64_t unsigned_integer() const;

  const Json& json() const { return *value_; }
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  JsonView(const Json* root, const Json& value) : root_(root), value_(&value) {}

  std::size_t member_count() const;
  std::pair<std::string_view, JsonView> member(std::size_t index) const;
  std::size_t item_count() const;

  const Json* root_;
  const Json* value_;
};

}  // namespace carcassonne
