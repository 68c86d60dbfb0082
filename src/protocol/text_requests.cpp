// Reading and adding catalogs of texts.
#include "protocol/requests.hpp"
#include "texts/text_catalog.hpp"

namespace carcassonne::protocol {

void answer_texts(const Request& request, JsonWriter& reply) {
  reply["languages"].objects(languages(request.session.languages().added()),
                             [&](const std::shared_ptr<const TextCatalog>& catalog) {
                               reply["language"] = catalog->language;
                               reply["title"] = catalog->title;
                               reply["translator"] = catalog->translator;
                             });
  const Language language = request.language_of_catalog();
  std::vector<std::string_view> missing;
  reply["texts"].object([&] {
    for (const TextCatalog::Entry* const entry : language.entries()) {
      if (!language.translates(entry->key)) missing.emplace_back(entry->key);
      if (entry->forms.size() == 1)
        reply[entry->key] = entry->forms.front().pattern;
      else
        reply[entry->key].object([&] {
          for (const auto& [name, pattern] : entry->forms) reply[name] = pattern;
        });
    }
  });
  reply["missing"] = missing;
}

void answer_add_texts(const Request& request, JsonWriter& /*reply*/) {
  request.session.languages().add(read_text_catalog(request.json["catalog"]));
}

}  // namespace carcassonne::protocol
