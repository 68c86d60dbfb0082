#include "protocol/wording.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace carcassonne::protocol {
namespace {

constexpr std::size_t most_added_catalogs = 1000;
constexpr std::size_t most_gathered_languages = 64;

void add_key(const Text& text, JsonWriter& json);

void write_text_argument(const Text::Argument& argument, JsonWriter& json) {
  const JsonSlot slot = json[argument.name];
  if (const auto* const number = std::get_if<int>(&argument.value))
    slot = *number;
  else if (const auto* const verbatim = std::get_if<std::string>(&argument.value))
    slot = *verbatim;
  else if (const auto* const seat = std::get_if<Seat>(&argument.value))
    slot.object([&] { json["player"] = seat->player; });
  else if (const auto* const part = std::get_if<Text>(&argument.value))
    slot.object([&] { add_key(*part, json); });
  else
    slot.objects(std::get<std::vector<Text>>(argument.value),
                 [&](const Text& item) { add_key(item, json); });
}

void add_key(const Text& text, JsonWriter& json) {
  json["key"] = text.key;
  json["args"].object([&] {
    for (const Text::Argument& argument : text.arguments) write_text_argument(argument, json);
  });
  if (!Wording::of(json).voice().language.has(text.key)) json.put_if_any("english", text.english);
}

void add_key_if_wanted(std::string_view name, const Text& text, JsonWriter& json) {
  if (Wording::of(json).with_keys())
    json[std::string(name) + "_key"].object([&] { add_key(text, json); });
}

}  // namespace

void Languages::add(std::shared_ptr<const TextCatalog> catalog) {
  if (added_.size() == most_added_catalogs)
    throw LimitError(
        formatted("{} catalogs of texts have been added, which is the limit", added_.size()));
  added_.push_back(std::move(catalog));
  gathered_.clear();
}

std::string_view Languages::read_code(JsonView code) const {
  if (!has_language(code.text(), added_)) {
    std::vector<std::string> known;
    for (const auto& catalog : languages(added_)) known.push_back(catalog->language);
    code.fail(unknown_name("language", code.text(), known) + R"(; "add_texts" adds one)");
  }
  return code.text();
}

Language Languages::of(const std::shared_ptr<const Ruleset>& ruleset, std::string_view code) {
  if (code == "en" && added_.empty()) return english(*ruleset);
  for (const Gathered& earlier : gathered_)
    if (earlier.ruleset == ruleset && earlier.code == code) return earlier.language;
  if (gathered_.size() == most_gathered_languages) gathered_.erase(gathered_.begin());
  gathered_.push_back({ruleset, std::string(code), Language(*ruleset, code, added_)});
  return gathered_.back().language;
}

Wording::Wording(JsonWriter& json, bool with_keys, std::function<Voice()> choose)
    : json_(json), with_keys_(with_keys), choose_(std::move(choose)) {
  json.context() = this;
}

const Wording::Voice& Wording::voice() {
  if (!voice_) voice_ = choose_();
  return *voice_;
}

void add_text(std::string_view name, const Text& text, JsonWriter& json) {
  const auto& [language, names] = Wording::of(json).voice();
  json[name] = language.say(text, names);
  add_key_if_wanted(name, text, json);
}

void add_text(std::string_view name, const std::optional<Text>& text, JsonWriter& json) {
  if (text)
    add_text(name, *text, json);
  else
    json[name] = nullptr;
}

void add_title(std::string_view name, const Text& text, JsonWriter& json) {
  const auto& [language, names] = Wording::of(json).voice();
  json[name] = language.title(text, names);
  add_key_if_wanted(name, text, json);
}

void add_titles(std::string_view name, const std::vector<Text>& texts, JsonWriter& json) {
  Wording& wording = Wording::of(json);
  json[name].list(texts, [&](const Text& text) { return wording.voice().language.title(text); });
  if (wording.with_keys())
    json[std::string(name) + "_key"].objects(texts, [&](const Text& text) { add_key(text, json); });
}

}  // namespace carcassonne::protocol
