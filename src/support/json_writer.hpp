// Writing JSON straight to text, with no tree of values in between.
#pragma once

#include <any>
#include <concepts>
#include <cstring>
#include <functional>

#include "support/json.hpp"

namespace carcassonne {

class JsonSlot;

/// Writes one JSON value on one line, from front to back:
///
///     json["name"] = "road";
///     json["ends"].objects(ends, [&](End end) { json["side"] = name_of(end.side); });
///
/// After an exception the text is unfinished, and only `start` may be called.
class JsonWriter {
 public:
  /// Drops what has been written, and returns the place of the outermost value.
  JsonSlot start();

  /// Adds a key to the innermost open object, which must not have it yet. Its value must be written
  /// next.
  JsonSlot operator[](std::string_view key);
  /// Does the same more quickly for a literal, which must need no escapes.
  template <std::size_t Size>
  JsonSlot operator[](const char (&literal)[Size]);  // NOLINT(*-avoid-c-arrays)

  /// Adds a key and its value, unless the value is missing or empty.
  template <class Value>
  void put_if_any(std::string_view key, const Value& value);

  /// Ends the text and returns it. It is valid until `start`, and a zero byte follows it.
  std::string_view finish();

  /// Returns a place for settings that all the functions which write one value share.
  std::any& context() { return context_; }

 private:
  friend class JsonSlot;

  char* room_for(std::size_t bytes) {
    if (buffer_.size() - used_ < bytes) grow(bytes);
    return buffer_.data() + used_;
  }
  void grow(std::size_t bytes);
  void add_plain_key(std::string_view key) {
    char* const out = room_for(key.size() + 3);
    used_ += key.size() + 3;
    out[0] = '"';
    std::memcpy(out + 1, key.data(), key.size());
    out[key.size() + 1] = '"';
    out[key.size() + 2] = ':';
  }
  void add_literal(std::string_view literal);
  void add_text(std::string_view text, char after);
  void add_escaped_text(std::string_view text, char after);
  void add_number(std::int64_t number);
  void add_number(std::uint64_t number);
  void add_number(double number);
  void add_tree(const Json& value);
  void add_byte(char byte);
  void close(char bracket);

  // A comma is written after every value, and the end of a list or an object takes the last back.
  std::string buffer_;
  std::size_t used_ = 0;
  std::any context_;
};

/// The place of one value in a JsonWriter's text. Exactly one of its functions must be called.
class [[nodiscard]] JsonSlot {
 public:
  /// Writes a bool, a number, text, nullptr, an optional, a Json, a map by text, a range, or a type
  /// that has a function `write_json(JsonSlot, value)`. Bytes that are not UTF-8 are replaced.
  template <class Value>
  // NOLINTNEXTLINE(misc-unconventional-assign-operator,cppcoreguidelines-c-copy-assignment-signature)
  void operator=(const Value& value) const;

  /// Writes an object whose keys `add_keys()` adds.
  template <class AddKeys>
  void object(const AddKeys& add_keys) const {
    writer_.add_byte('{');
    add_keys();
    writer_.close('}');
  }

  /// Writes a list, by calling `write(item, slot)` for each item.
  template <class Range, class Write>
  void each(const Range& items, const Write& write) const {
    writer_.add_byte('[');
    for (const auto& item : items) write(item, *this);
    writer_.close(']');
  }

  /// Writes the list of the values `convert(item)`.
  template <class Range, class Convert = std::identity>
  void list(const Range& items, const Convert& convert = {}) const {
    each(items, [&](const auto& item, JsonSlot slot) { slot = std::invoke(convert, item); });
  }

  /// Writes a list of objects, whose keys `add_keys(item)` adds.
  template <class Range, class AddKeys>
  void objects(const Range& items, const AddKeys& add_keys) const {
    each(items, [&](const auto& item, JsonSlot slot) { slot.object([&] { add_keys(item); }); });
  }

  /// Returns the writer, for adding keys within `object` and `objects`.
  JsonWriter& writer() const { return writer_; }

 private:
  friend class JsonWriter;
  explicit JsonSlot(JsonWriter& writer) : writer_(writer) {}

  JsonWriter& writer_;
};

/// Returns what `write(slot)` writes as a tree, to be made part of a larger one.
Json written_json(const std::function<void(JsonSlot)>& write);

inline JsonSlot JsonWriter::operator[](std::string_view key) {
  add_text(key, ':');
  return JsonSlot(*this);
}

template <std::size_t Size>
JsonSlot JsonWriter::operator[](const char (&literal)[Size]) {  // NOLINT(*-avoid-c-arrays)
  add_plain_key({static_cast<const char*>(literal), Size - 1});
  return JsonSlot(*this);
}

template <class Value>
void JsonWriter::put_if_any(std::string_view key, const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    if (value) (*this)[key] = *value;
  } else if (!value.empty()) {
    (*this)[key] = value;
  }
}

template <class Value>
// NOLINTNEXTLINE(misc-unconventional-assign-operator,cppcoreguidelines-c-copy-assignment-signature)
void JsonSlot::operator=(const Value& value) const {
  if constexpr (std::same_as<Value, Json>) {
    writer_.add_tree(value);
  } else if constexpr (std::same_as<Value, std::nullptr_t>) {
    writer_.add_literal("null");
  } else if constexpr (std::same_as<Value, bool>) {
    writer_.add_literal(value ? "true" : "false");
  } else if constexpr (std::signed_integral<Value>) {
    writer_.add_number(std::int64_t{value});
  } else if constexpr (std::unsigned_integral<Value>) {
    writer_.add_number(std::uint64_t{value});
  } else if constexpr (std::floating_point<Value>) {
    writer_.add_number(double{value});
  } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
    writer_.add_text(value, ',');
  } else if constexpr (requires { write_json(*this, value); }) {
    write_json(*this, value);
  } else if constexpr (requires { value.has_value(); }) {
    if (value)
      *this = *value;
    else
      *this = nullptr;
  } else if constexpr (requires { typename Value::mapped_type; }) {
    object([&] {
      for (const auto& member : value) writer_[member.first] = member.second;
    });
  } else {
    list(value);
  }
}

}  // namespace carcassonne
