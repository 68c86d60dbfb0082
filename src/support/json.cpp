#include "support/json.hpp"

#include <carcassonne/support/limits.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include <nlohmann/json.hpp>

#include "support/json_syntax.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

constexpr std::size_t keys_per_catalog = 20'000;

// With the bytes of a byte-order mark.
constexpr std::string_view blanks = " \t\r\n\xef\xbb\xbf";

// Paths are worked out only for errors, so reading pays nothing for them.
std::optional<std::string> path_to(const Json& from, const Json* wanted) {
  if (&from == wanted) return "";
  if (!from.is_structured()) return std::nullopt;
  std::size_t index = 0;
  for (auto child = from.begin(); child != from.end(); ++child, ++index)
    if (const auto rest = path_to(*child, wanted))
      return (from.is_array() ? formatted("[{}]", index) : '.' + printable(child.key())) + *rest;
  return std::nullopt;
}

std::string with_path(std::string_view path, std::string_view cause) {
  if (path.starts_with('.')) path.remove_prefix(1);
  return path.empty() ? std::string(cause) : formatted("{}: {}", path, cause);
}

// The library's own handler keeps either of two equal keys, and has no bound on depth. This one
// makes an object or a list when it closes, since an object that grows copies its values in depth.
class StrictHandler {
 public:
  explicit StrictHandler(std::string_view text) : text_(text) {
    // Most documents are one short request or reply, and then nothing here has to grow.
    open_.reserve(8);
    keys_.reserve(16);
    values_.reserve(32);
  }

  Json take_document() { return std::move(values_.front()); }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }

  bool key(const std::string& name) {
    const auto earlier = std::span(keys_).subspan(open_.back().first_key);
    const bool wide = is_catalog_of_texts();
    const std::size_t most = wide ? keys_per_catalog : limits::keys_per_object;
    if (earlier.size() == most)
      throw LimitError(in_innermost(formatted("more than {} keys", most)));
    if (wide ? !wide_keys_.insert(formatted("{} {}", open_.back().number, name)).second
             : std::ranges::find(earlier, name) != earlier.end())
      throw InputError(in_innermost(formatted("the key {} is repeated", in_quotes(name))));
    keys_.push_back(name);
    return true;
  }

  bool end_object() {
    const auto [first_key, first_value, number] = open_.back();
    Json::object_t members;
    members.reserve(keys_.size() - first_key);
    for (std::size_t i = 0; first_key + i < keys_.size(); ++i)
      members.emplace_back(std::move(keys_[first_key + i]), std::move(values_[first_value + i]));
    return close(std::move(members));
  }

  bool end_array() {
    const auto items = std::span(values_).subspan(open_.back().first_value);
    return close(Json::array_t(std::make_move_iterator(items.begin()),
                               std::make_move_iterator(items.end())));
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& /*error*/) const {
    throw InputError(describe_syntax_error(text_, bytes_read));
  }

 private:
  // Where the contents of an object or a list that is still open begin in keys_ and values_.
  struct Open {
    std::size_t first_key;
    std::size_t first_value;
    std::size_t number;  // among all values
  };

  // Other objects are searched key by key, and so must be small.
  bool is_catalog_of_texts() const {
    const std::size_t first = open_.back().first_key;
    return open_.size() > 1 && first > open_[open_.size() - 2].first_key &&
           keys_[first - 1] == "texts";
  }

  void count_value() {
    if (++count_ > limits::values)
      throw LimitError(formatted("more than {} values", limits::values));
  }

  template <class Value>
  bool add(const Value& value) {
    count_value();
    values_.emplace_back(value);
    return true;
  }

  bool open() {
    if (open_.size() == limits::nesting)
      throw LimitError(in_innermost(formatted("nested more than {} deep", limits::nesting)));
    count_value();
    open_.push_back({keys_.size(), values_.size(), count_});
    return true;
  }

  bool close(Json whole) {
    keys_.resize(open_.back().first_key);
    values_.resize(open_.back().first_value);
    open_.pop_back();
    values_.push_back(std::move(whole));
    return true;
  }

  std::string in_innermost(std::string_view cause) const {
    std::string path;
    for (std::size_t depth = 1; depth < open_.size(); ++depth) {
      const Open outer = open_[depth - 1];
      const Open inner = open_[depth];
      path += inner.first_key > outer.first_key
                  ? '.' + printable(keys_[inner.first_key - 1])
                  : formatted("[{}]", inner.first_value - outer.first_value);
    }
    return with_path(path, cause);
  }

  std::string_view text_;
  std::vector<Open> open_;
  std::vector<std::string> keys_;
  std::set<std::string> wide_keys_;  // each after the number of its object
  std::vector<Json> values_;
  std::size_t count_ = 0;
};

bool lists_objects(const Json& value) {
  return value.is_array() && !value.empty() && value.front().is_object();
}

void write_readable(const Json& value, const std::string& indent, std::string& out) {
  const bool spread = lists_objects(value) ||
                      (value.is_object() &&
                       (indent.empty() || std::any_of(value.begin(), value.end(), lists_objects)));
  if (!value.is_structured()) {
    out += printable(compact_json(value));  // its escapes are JSON's too
    return;
  }
  const std::string inner = indent + "  ";
  out += value.is_object() ? '{' : '[';
  for (auto child = value.begin(); child != value.end(); ++child) {
    if (child != value.begin()) out += spread ? "," : ", ";
    if (spread) out += '\n' + inner;
    if (value.is_object()) out += printable(compact_json(child.key())) + ": ";
    write_readable(*child, inner, out);
  }
  if (spread) out += '\n' + indent;
  out += value.is_object() ? '}' : ']';
}

}  // namespace

Json parse_json(std::string_view text) {
  if (text.size() > limits::document_bytes)
    throw LimitError(formatted("larger than the limit of {} MiB", limits::document_bytes >> 20));
  if (text.find_first_not_of(blanks) == std::string_view::npos)
    throw InputError("empty; expected JSON");
  // The parser would take a zero byte for the end of the text.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
    throw InputError(formatted("byte {} is zero; JSON must be saved as UTF-8 text", zero + 1));
  StrictHandler handler(text);
  Json::sax_parse(text.data(), text.data() + text.size(), &handler, Json::input_format_t::json,
                  /*strict=*/true, /*ignore_comments=*/true);
  return handler.take_document();
}

bool is_only_comments(std::string_view text) {
  const std::size_t start = text.find_first_not_of(blanks);
  return start != std::string_view::npos && text[start] == '/' &&
         Json::accept(formatted("{}\nnull", text), /*ignore_comments=*/true);
}

std::string compact_json(const Json& value) {
  JsonWriter writer;
  writer.start() = value;
  return std::string(writer.finish());
}

std::string json_string(std::string_view text) { return compact_json(text); }

std::string readable_json(const Json& value) {
  std::string text;
  write_readable(value, "", text);
  return text + '\n';
}

JsonView JsonView::operator[](std::string_view key) const {
  if (const auto member = find(key)) return *member;
  fail(formatted("the key {} is missing", in_quotes(key)));
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  if (!value_->is_object()) fail_expecting("an object");
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>())
    if (name == key) return JsonView(root_, value);
  return std::nullopt;
}

std::size_t JsonView::member_count() const {
  if (!value_->is_object()) fail_expecting("an object");
  return value_->size();
}

std::pair<std::string_view, JsonView> JsonView::member(std::size_t index) const {
  const auto& [name, value] =
      *(value_->get_ref<const Json::object_t&>().begin() + static_cast<std::ptrdiff_t>(index));
  return {name, JsonView(root_, value)};
}

std::vector<std::pair<std::string_view, JsonView>> JsonView::members() const {
  std::vector<std::pair<std::string_view, JsonView>> all;
  all.reserve(member_count());
  for_each_member([&all](std::string_view key, JsonView value) { all.emplace_back(key, value); });
  return all;
}

void JsonView::allow_keys(std::initializer_list<std::string_view> keys) const {
  if (!value_->is_object()) fail_expecting("an object");
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>())
    if (std::ranges::find(keys, name) == keys.end())
      fail(unknown_name("key", name, std::vector<std::string>(keys.begin(), keys.end())));
}

void JsonView::require_format(std::string_view format, int newest_version,
                              std::string_view what) const {
  const std::optional<JsonView> named = value_->is_object() ? find("format") : std::nullopt;
  if (!named || !named->json().is_string())
    fail(formatted(R"(not {}: "format": "{}" is missing)", what, format));
  if (named->text() != format)
    fail(
        formatted(R"(not {}: its format is {}, not "{}")", what, in_quotes(named->text()), format));
  if (const JsonView version = (*this)["version"]; version.integer(1) > newest_version)
    version.fail(formatted("version {} is newer than this program, which reads up to version {}",
                           version.integer(), newest_version));
}

std::size_t JsonView::item_count() const {
  if (!value_->is_array()) fail_expecting("a list");
  return value_->size();
}

JsonView JsonView::item(std::size_t index) const {
  if (index >= item_count()) fail_expecting(formatted("a list of at least {} items", index + 1));
  return {root_, value_->get_ref<const Json::array_t&>()[index]};
}

std::vector<JsonView> JsonView::items() const {
  std::vector<JsonView> all(item_count(), *this);
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = item(index);
  return all;
}

std::vector<std::string> JsonView::texts() const {
  std::vector<std::string> all(item_count());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = item(index).text();
  return all;
}

std::vector<int> JsonView::integers() const {
  std::vector<int> all(item_count());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = item(index).integer();
  return all;
}

const std::string& JsonView::text() const {
  if (!value_->is_string()) fail_expecting("text");
  return value_->get_ref<const std::string&>();
}

bool JsonView::boolean() const {
  if (!value_->is_boolean()) fail_expecting("true or false");
  return value_->get<bool>();
}

int JsonView::integer(int lowest, int highest) const {
  // 90.0 is a whole number, as JSON Schema has it. Every int is exact as a double.
  if (!value_->is_number()) fail_expecting("a whole number");
  const auto number = value_->get<double>();
  if (value_->is_number_float() && number != std::floor(number)) fail_expecting("a whole number");
  if (number < lowest || number > highest)
    fail_expecting(formatted("a whole number from {} to {}", lowest, highest));
  return static_cast<int>(number);
}

std::uint64_t JsonView::unsigned_integer() const {
  if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  // From 2^53 on, a number with a point or an exponent may have lost digits.
  const double number = value_->is_number() ? value_->get<double>() : -1;
  if (number < 0 || number >= 0x1p53 || number != std::floor(number))
    fail_expecting(
        formatted("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  return static_cast<std::uint64_t>(number);
}

void JsonView::fail(std::string_view cause) const {
  throw InputError(with_path(path_to(*root_, value_).value_or(""), cause));
}

void JsonView::fail_expecting(std::string_view expected) const {
  std::string found = value_->is_object() ? "an object" : "a list";
  if (value_->is_primitive())
    found = value_->is_string() ? in_quotes(text()) : compact_json(*value_);
  fail(formatted("expected {}, found {}", expected, found));
}

}  // namespace carcassonne
