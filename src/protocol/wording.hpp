// How the texts of a reply are worded: in which language, with which names, and whether with keys.
#pragma once

#include <carcassonne/play/language.hpp>

#include <functional>

#include "support/json_writer.hpp"

namespace carcassonne::protocol {

/// The catalogs that a handler's caller has added, and the languages lately gathered from them.
class Languages {
 public:
  const TextCatalogs& added() const { return added_; }
  /// Adds a catalog, which overrides the earlier ones. It throws a LimitError past the limit.
  void add(std::shared_ptr<const TextCatalog> catalog);
  /// Returns the code, or throws if no catalog has that language.
  std::string_view read_code(JsonView code) const;
  /// Returns the texts of a ruleset in a language.
  Language of(const std::shared_ptr<const Ruleset>& ruleset, std::string_view code);

 private:
  struct Gathered {
    std::shared_ptr<const Ruleset> ruleset;
    std::string code;
    Language language;
  };

  TextCatalogs added_;
  std::vector<Gathered> gathered_;
};

/// The wording of one reply. While it exists, add_text() and add_title() use it for that writer.
class Wording {
 public:
  struct Voice {
    Language language;
    std::span<const std::string> names{};
  };

  /// `choose` is called for the first text, so a reply without texts parses no catalog.
  Wording(JsonWriter& json, bool with_keys, std::function<Voice()> choose);
  Wording(const Wording&) = delete;
  Wording& operator=(const Wording&) = delete;
  ~Wording() { json_.context().reset(); }

  /// Returns the wording that is in use for the writer, which must have one.
  static Wording& of(JsonWriter& json) { return *std::any_cast<Wording*>(json.context()); }

  bool with_keys() const { return with_keys_; }
  const Voice& voice();
  /// Takes another language than that of the request's game.
  void use(Language language) { voice_ = Voice{std::move(language)}; }

 private:
  JsonWriter& json_;
  bool with_keys_;
  std::function<Voice()> choose_;
  std::optional<Voice> voice_;
};

/// Adds `name` with the text in words, and `NAME_key` with its key and arguments if they are
/// wanted.
void add_text(std::string_view name, const Text& text, JsonWriter& json);
/// Does the same, or adds `name` as null if there is no text.
void add_text(std::string_view name, const std::optional<Text>& text, JsonWriter& json);
/// Does the same with a capital first letter.
void add_title(std::string_view name, const Text& text, JsonWriter& json);
/// Does the same for a list of titles.
void add_titles(std::string_view name, const std::vector<Text>& texts, JsonWriter& json);

}  // namespace carcassonne::protocol
