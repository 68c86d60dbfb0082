#include "texts/text_catalog.hpp"

#include <carcassonne/embedded/texts/base.hpp>

#include <algorithm>
#include <map>
#include <mutex>

#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

std::string read_pattern(JsonView json) {
  const std::string& pattern = json.text();
  for (std::size_t at = pattern.find('{'); at != std::string::npos; at = pattern.find('{', at)) {
    const std::size_t end = pattern.find_first_of("{}", at + 1);
    if (end == std::string::npos || (pattern[end] == '{') != (end == at + 1))
      json.fail_expecting("an argument such as {player}, or {{ for a brace, at each opening brace");
    at = end + 1;
  }
  return pattern;
}

std::vector<TextCatalog::Form> read_forms(JsonView json) {
  std::vector<TextCatalog::Form> forms;
  const bool has_plurals = json.json().is_object();
  if (has_plurals)
    for (const auto& [name, pattern] : json.members())
      if (name != "other") forms.push_back({std::string(name), read_pattern(pattern)});
  forms.push_back({"other", read_pattern(has_plurals ? json["other"] : json)});
  return forms;
}

std::string read_numbers(JsonView json) {
  const std::string& numbers = json.text();
  const std::size_t first_digit = numbers.starts_with('*') ? 1 : 0;
  if (numbers.size() == first_digit ||
      numbers.find_first_not_of("0123456789", first_digit) != std::string::npos)
    json.fail_expecting(R"(a number such as "1", or an ending such as "*11")");
  return numbers;
}

}  // namespace

std::shared_ptr<const TextCatalog> read_text_catalog(JsonView json) {
  json.allow_keys({"language", "title", "translator", "plurals", "texts"});
  TextCatalog catalog{json["language"].text()};
  if (catalog.language.empty()) json["language"].fail_expecting(R"(a code such as "de")");
  if (const auto title = json.find("title")) catalog.title = title->text();
  if (const auto translator = json.find("translator")) catalog.translator = translator->text();
  if (const auto plurals = json.find("plurals"))
    for (const auto& [form, list] : plurals->members())
      for (const JsonView numbers : list.items())
        catalog.plurals.push_back({std::string(form), read_numbers(numbers)});
  for (const auto& [key, forms] : json["texts"].members())
    catalog.entries.push_back({std::string(key), read_forms(forms)});
  return std::make_shared<const TextCatalog>(std::move(catalog));
}

std::shared_ptr<const TextCatalog> parse_text_catalog(std::string_view json) {
  const Json document = parse_json(json);
  return read_text_catalog(JsonView(document));
}

std::span<const TextFile> core_texts() { return embedded::texts::base; }

std::shared_ptr<const TextCatalog> parsed(const TextFile& file) {
  static std::mutex mutex;
  static std::map<const char*, std::shared_ptr<const TextCatalog>> catalogs;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const TextCatalog>& catalog = catalogs[file.json.data()];
  if (!catalog) catalog = parse_text_catalog(file.json);
  if (catalog->language != file.language)
    throw InputError(formatted("language: expected {}, as the file is named, found {}",
                               in_quotes(file.language), in_quotes(catalog->language)));
  return catalog;
}

bool has_language(std::string_view code, const TextCatalogs& added) {
  return std::ranges::count(core_texts(), code, &TextFile::language) > 0 ||
         std::ranges::count(added, code, &TextCatalog::language) > 0;
}

TextCatalogs languages(const TextCatalogs& added) {
  TextCatalogs all;
  for (const TextFile& file : core_texts())
    all.insert(file.language == "en" ? all.begin() : all.end(), parsed(file));
  for (const auto& catalog : added)
    if (std::ranges::count(all, catalog->language, &TextCatalog::language) == 0)
      all.push_back(catalog);
  return all;
}

}  // namespace carcassonne
