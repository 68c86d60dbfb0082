#include "support/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

#include "support/format.hpp"
#include "support/utf8.hpp"

namespace carcassonne {
namespace {

// Twenty digits and a comma.
constexpr std::size_t longest_whole_number = 21;

// The bytes that need a second look: JSON's escapes, and those that may be broken UTF-8.
constexpr auto special_bytes = [] {
  std::array<unsigned char, 256> special{};
  for (std::size_t byte = 0; byte < special.size(); ++byte)
    special[byte] = byte < ' ' || byte == '"' || byte == '\\' || byte >= 0x80 ? 1 : 0;
  return special;
}();

void append_escaped(char letter, std::string& text) {
  constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
  constexpr std::string_view escapes = R"("\bfnrt)";
  if (const std::size_t index = escaped.find(letter); index != std::string_view::npos)
    text += {'\\', escapes[index]};
  else if (static_cast<unsigned char>(letter) < ' ')
    text += formatted("\\u{:04x}", int{letter});
  else
    text += letter;
}

}  // namespace

JsonSlot JsonWriter::start() {
  // One long reply must not hold its memory for good.
  constexpr std::size_t most_kept = std::size_t{4} << 20;
  if (buffer_.size() > most_kept) std::string().swap(buffer_);
  used_ = 0;
  return JsonSlot(*this);
}

std::string_view JsonWriter::finish() {
  buffer_[--used_] = '\0';
  return {buffer_.data(), used_};
}

void JsonWriter::grow(std::size_t bytes) {
  constexpr std::size_t least = 64;
  buffer_.resize(std::max({least, 2 * buffer_.size(), used_ + bytes}));
}

void JsonWriter::add_literal(std::string_view literal) {
  *std::ranges::copy(literal, room_for(literal.size() + 1)).out = ',';
  used_ += literal.size() + 1;
}

void JsonWriter::add_text(std::string_view text, char after) {
  char* out = room_for(text.size() + 3);
  unsigned char special = 0;
  *out++ = '"';
  for (const char letter : text) {
    special |= special_bytes[static_cast<unsigned char>(letter)];
    *out++ = letter;
  }
  *out++ = '"';
  *out = after;
  if (special == 0)
    used_ += text.size() + 3;
  else
    add_escaped_text(text, after);
}

void JsonWriter::add_escaped_text(std::string_view text, char after) {
  std::string quoted = "\"";
  for (const char letter : valid_utf8(text))
    if (special_bytes[static_cast<unsigned char>(letter)] == 0)
      quoted += letter;
    else
      append_escaped(letter, quoted);
  add_literal(quoted += '"');
  buffer_[used_ - 1] = after;
}

void JsonWriter::add_number(std::int64_t number) {
  if (number < 0) add_byte('-');
  const auto bits = static_cast<std::uint64_t>(number);
  add_number(number < 0 ? 0 - bits : bits);
}

void JsonWriter::add_number(std::uint64_t number) {
  char* const first = room_for(longest_whole_number);
  char* const end = std::to_chars(first, first + longest_whole_number - 1, number).ptr;
  *end = ',';
  used_ += static_cast<std::size_t>(end - first) + 1;
}

void JsonWriter::add_number(double number) {
  // Coordinates come by the thousand and are whole tenths, which need no search for their digits.
  const double tenths = std::round(std::abs(number) * 10);
  if (tenths < 1e9 && tenths / 10 == std::abs(number)) {
    const auto digits = static_cast<std::uint64_t>(tenths);
    if (std::signbit(number)) add_byte('-');
    add_number(digits / 10);
    buffer_[used_ - 1] = '.';
    add_number(digits % 10);
  } else {
    add_literal(Json(number).dump());
  }
}

void JsonWriter::add_tree(const Json& value) {
  const JsonSlot slot(*this);
  switch (value.type()) {
    case Json::value_t::object: return slot = value.get_ref<const Json::object_t&>();
    case Json::value_t::array: return slot = value.get_ref<const Json::array_t&>();
    case Json::value_t::string: return slot = value.get_ref<const std::string&>();
    case Json::value_t::boolean: return slot = value.get<bool>();
    case Json::value_t::number_integer: return slot = value.get<std::int64_t>();
    case Json::value_t::number_unsigned: return slot = value.get<std::uint64_t>();
    case Json::value_t::number_float: return slot = value.get<double>();
    case Json::value_t::null:
    case Json::value_t::binary:
    case Json::value_t::discarded: break;
  }
  slot = nullptr;
}

void JsonWriter::add_byte(char byte) {
  *room_for(1) = byte;
  ++used_;
}

void JsonWriter::close(char bracket) {
  if (buffer_[used_ - 1] == ',') --used_;
  char* const out = room_for(2);
  used_ += 2;
  out[0] = bracket;
  out[1] = ',';
}

Json written_json(const std::function<void(JsonSlot)>& write) {
  JsonWriter writer;
  write(writer.start());
  return parse_json(writer.finish());
}

}  // namespace carcassonne
