// Merges catalogs, and fills their patterns.
#include <carcassonne/play/language.hpp>

#include <algorithm>
#include <unordered_map>

#include "support/text.hpp"
#include "texts/text_catalog.hpp"

namespace carcassonne {
namespace {

using Names = std::span<const std::string>;

constexpr char case_bit = 'a' - 'A';

const Text::Argument* argument_named(const Text& text, std::string_view name) {
  for (const Text::Argument& argument : text.arguments)
    if (argument.name.size() == name.size() && (name[0] | case_bit) == argument.name[0] &&
        std::string_view(argument.name).substr(1) == name.substr(1))
      return &argument;
  return nullptr;
}

// The number itself comes before an ending, and a longer ending before a shorter one.
std::string_view plural_form(std::span<const TextCatalog::Plural> plurals, int count) {
  const std::string digits = std::to_string(std::abs(static_cast<long long>(count)));
  if (plurals.empty()) return digits == "1" ? "one" : "other";
  std::string_view form = "other";
  std::size_t longest = 0;
  for (const auto& [name, numbers] : plurals) {
    if (numbers == digits) return name;
    if (numbers.starts_with('*') && numbers.size() > longest &&
        digits.ends_with(std::string_view(numbers).substr(1))) {
      form = name;
      longest = numbers.size();
    }
  }
  return form;
}

std::vector<const Expansion*> expansions_named(const Catalog& catalog,
                                               const std::vector<std::string>& names) {
  std::vector<const Expansion*> expansions;
  const auto add = [&](const std::string& name) {
    const Expansion* const expansion = &catalog.at(name);
    if (std::ranges::count(expansions, expansion) == 0) expansions.push_back(expansion);
  };
  std::ranges::for_each(names, add);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (std::size_t i = 0; i < expansions.size(); ++i)
    std::ranges::for_each(expansions[i]->needs, add);
  return expansions;
}

}  // namespace

class Language::Phrasebook {
 public:
  struct Phrase {
    const TextCatalog::Entry* entry;
    bool translated;
  };

  Phrasebook(const std::vector<const Expansion*>& expansions, std::string_view code,
             const TextCatalogs& added) {
    if (code != "en") add_language("en", /*wanted=*/false, expansions, added);
    add_language(code, /*wanted=*/true, expansions, added);
  }

  const Phrase* find(std::string_view key) const {
    const auto found = phrases_.find(key);
    return found == phrases_.end() ? nullptr : &found->second;
  }

  std::vector<const TextCatalog::Entry*> entries() const {
    std::vector<const TextCatalog::Entry*> all;
    all.reserve(phrases_.size());
    for (const auto& [key, phrase] : phrases_)
      all.insert(std::ranges::upper_bound(all, key, {}, &TextCatalog::Entry::key), phrase.entry);
    return all;
  }

  std::string_view key_of(std::string_view kind, std::string_view literal) const {
    for (auto [at, end] = keys_.equal_range(literal); at != end; ++at)
      if (at->second.substr(0, at->second.find('.')) == kind) return at->second;
    return {};
  }

  void write(const Text& text, Names names, bool capital, std::string& out) const {
    const std::size_t start = out.size();
    if (const Phrase* const phrase = find(text.key))
      fill(pattern_for(*phrase, text), text, names, out);
    else
      out += text.english ? *text.english : text.key;
    if (capital && out.size() > start && out[start] >= 'a' && out[start] <= 'z')
      out[start] = static_cast<char>(out[start] - case_bit);
  }

 private:
  void add_language(std::string_view code, bool wanted,
                    const std::vector<const Expansion*>& expansions, const TextCatalogs& added) {
    for (const TextFile& file : core_texts())
      if (file.language == code) add(parsed(file), wanted);
    for (const Expansion* const expansion : expansions)
      for (const TextFile& file : expansion->texts) try {
          if (file.language == code) add(parsed(file), wanted);
        } catch (const Error& error) {
          throw ModuleError(formatted("expansion {}: texts/{}.json: {}", in_quotes(expansion->name),
                                      code, error.what()));
        }
    for (const auto& catalog : added)
      if (catalog->language == code) add(catalog, wanted);
  }

  void add(const std::shared_ptr<const TextCatalog>& catalog, bool wanted) {
    catalogs_.push_back(catalog);
    if (wanted && !catalog->plurals.empty()) plurals_ = catalog->plurals;
    for (const TextCatalog::Entry& entry : catalog->entries) {
      phrases_.insert_or_assign(entry.key, Phrase{&entry, wanted});
      if (catalog->language == "en") keys_.emplace(entry.forms.front().pattern, entry.key);
    }
  }

  // A text without a `count` is in the singular.
  std::string_view pattern_for(const Phrase& phrase, const Text& text) const {
    const auto& forms = phrase.entry->forms;
    if (forms.size() == 1) return forms.back().pattern;
    const Text::Argument* const argument = argument_named(text, "count");
    const int* const count = argument != nullptr ? std::get_if<int>(&argument->value) : nullptr;
    const std::string_view name =
        plural_form(plurals_.first(phrase.translated ? plurals_.size() : 0), count ? *count : 1);
    const auto form = std::ranges::find(forms, name, &TextCatalog::Form::name);
    return (form == forms.end() ? forms.back() : *form).pattern;
  }

  // A gap that the text has no argument for stays as it is, so that its translator sees it.
  void fill(std::string_view pattern, const Text& text, Names names, std::string& out) const {
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
      out += pattern.substr(0, open);
      pattern.remove_prefix(open);
      const std::size_t close = pattern.starts_with("{{") ? 1 : pattern.find('}');
      if (close == std::string_view::npos) break;
      if (close == 1)
        out += '{';
      else if (const auto* const argument = argument_named(text, pattern.substr(1, close - 1)))
        write_argument(*argument, names, /*capital=*/pattern[1] != argument->name[0], out);
      else
        out += pattern.substr(0, close + 1);
      pattern.remove_prefix(close + 1);
    }
    out += pattern;
  }

  void write_argument(const Text::Argument& argument, Names names, bool capital,
                      std::string& out) const {
    if (const auto* const number = std::get_if<int>(&argument.value)) {
      out += std::to_string(*number);
    } else if (const auto* const verbatim = std::get_if<std::string>(&argument.value)) {
      out += *verbatim;
    } else if (const auto* const part = std::get_if<Text>(&argument.value)) {
      write(*part, names, capital, out);
    } else if (const auto* const seat = std::get_if<Seat>(&argument.value)) {
      const Player player = seat->player;
      if (player >= 0 && player < std::ssize(names) && !names[player].empty())
        out += names[player];
      else
        write(Text("player").with("number", player + 1), {}, capital, out);
    } else {
      bool first = true;
      for (const Text& item : std::get<std::vector<Text>>(argument.value)) {
        if (!first) out += ", ";
        write(item, names, capital && first, out);
        first = false;
      }
    }
  }

  TextCatalogs catalogs_;  // these own the text that the rest points into
  std::unordered_map<std::string_view, Phrase> phrases_;
  std::unordered_multimap<std::string_view, std::string_view> keys_;  // by their English
  std::span<const TextCatalog::Plural> plurals_;
};

Language::Language(const Ruleset& ruleset, std::string_view code, const TextCatalogs& added)
    : phrasebook_(std::make_shared<const Phrasebook>(
          expansions_named(ruleset.catalog(), ruleset.config().expansions), code, added)) {}

Language::Language(const Catalog& catalog, std::string_view code, const TextCatalogs& added)
    : phrasebook_(std::make_shared<const Phrasebook>(expansions_named(catalog, catalog.names()),
                                                     code, added)) {}

std::string Language::say(const Text& text, Names names) const {
  constexpr std::size_t usual_sentence = 80;
  std::string words;
  words.reserve(usual_sentence);
  phrasebook_->write(text, names, /*capital=*/false, words);
  return words;
}

std::string Language::title(const Text& text, Names names) const {
  std::string words;
  phrasebook_->write(text, names, /*capital=*/true, words);
  return words;
}

bool Language::has(std::string_view key) const { return phrasebook_->find(key) != nullptr; }

bool Language::translates(std::string_view key) const {
  const auto* const phrase = phrasebook_->find(key);
  return phrase != nullptr && phrase->translated;
}

std::vector<const TextCatalog::Entry*> Language::entries() const { return phrasebook_->entries(); }

Text Language::text_of(std::string_view kind, std::string_view literal) const {
  const std::string_view key = phrasebook_->key_of(kind, literal);
  if (!key.empty()) return Text(key);
  return {formatted("{}.{}", kind, literal), literal};
}

const Language& english() {
  static const Language core(Catalog(), "en");
  return core;
}

const Language& english(const Ruleset& ruleset) {
  detail::LazyLanguage& kept = detail::Access::english(ruleset);
  if (const Language* const language = kept.ready.load(std::memory_order_acquire)) return *language;
  // Threads that come at once each make one, and the first to finish is kept.
  auto made = std::make_shared<const Language>(ruleset, "en");
  const Language* earlier = nullptr;
  if (!kept.ready.compare_exchange_strong(earlier, made.get())) return *earlier;
  kept.owner = std::move(made);
  return *kept.owner;
}

}  // namespace carcassonne
