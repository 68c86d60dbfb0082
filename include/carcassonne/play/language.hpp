// Catalogs of texts, and the formatter that puts a Text into words. See docs/languages.md.
#pragma once

#include <carcassonne/model/ruleset.hpp>
#include <carcassonne/play/text.hpp>

#include <memory>
#include <span>

namespace carcassonne {

/// The texts of one language, as one JSON file gives them.
struct TextCatalog {
  /// The wording of a text for one plural form.
  struct Form {
    std::string name;     ///< This is "one", "other", or a name that `plurals` gives.
    std::string pattern;  ///< Each `{name}` in it stands for an argument.
  };
  /// One key with its wordings.
  struct Entry {
    std::string key;          ///< A Text names the entry by this key.
    std::vector<Form> forms;  ///< The last one is the form "other", which every entry has.
  };
  /// Says which form some numbers take.
  struct Plural {
    std::string form;     ///< This is the name of the form.
    std::string numbers;  ///< This is a number such as "1", or an ending such as "*11".
  };

  std::string language;           ///< This is a code such as "de".
  std::string title{};            ///< This is the language's name for itself.
  std::string translator{};       ///< This says who translated it. It is "model" for a machine.
  std::vector<Plural> plurals{};  ///< If there are none, 1 takes "one" and the rest take "other".
  std::vector<Entry> entries{};   ///< These are in the order of the file.
};

/// Catalogs that a front-end adds to the built-in ones. Later ones override earlier ones.
using TextCatalogs = std::vector<std::shared_ptr<const TextCatalog>>;

/// Reads a catalog from JSON. It throws an InputError that names the place of any mistake.
std::shared_ptr<const TextCatalog> parse_text_catalog(std::string_view json);

/// Returns one catalog for each language that is built in or added, with English first.
TextCatalogs languages(const TextCatalogs& added = {});

/// Returns true if that language is built in or added. It parses no catalog.
bool has_language(std::string_view code, const TextCatalogs& added = {});

/// The texts of the core and of some modules in one language, with English for any key that the
/// language lacks. It never changes, is cheap to copy, and may be shared by threads.
class Language {
 public:
  /// Gathers the texts for the games of one ruleset. It throws a ModuleError if a module's catalog
  /// is malformed.
  Language(const Ruleset& ruleset, std::string_view code, const TextCatalogs& added = {});
  /// Gathers the texts of every expansion in a catalog, and throws likewise.
  Language(const Catalog& catalog, std::string_view code, const TextCatalogs& added = {});

  /// Puts a text into words. A player who has no name in `names` is numbered from 1.
  std::string say(const Text& text, std::span<const std::string> names = {}) const;
  /// Does the same with a capital first letter, as for a button or a heading.
  std::string title(const Text& text, std::span<const std::string> names = {}) const;

  /// Returns true if this language or English has the key.
  bool has(std::string_view key) const;
  /// Returns true if this language itself has the key.
  bool translates(std::string_view key) const;
  /// Returns the entry in use for each key, sorted by key. They last as long as the Language does.
  std::vector<const TextCatalog::Entry*> entries() const;
  /// Returns the text whose key starts with `kind` and a dot, and whose first English form is
  /// `literal`. If there is none, the key is the kind, a dot and the literal, which it reads as.
  Text text_of(std::string_view kind, std::string_view literal) const;

 private:
  class Phrasebook;
  std::shared_ptr<const Phrasebook> phrasebook_;
};

/// Returns English for the texts of the core alone.
const Language& english();
/// Returns English for a ruleset, which keeps it. The catalogs are parsed at the first call.
const Language& english(const Ruleset& ruleset);

}  // namespace carcassonne
