// Reading catalogs of texts.
#pragma once

#include <carcassonne/play/language.hpp>

#include "support/json.hpp"

namespace carcassonne {

std::shared_ptr<const TextCatalog> read_text_catalog(JsonView json);

// The catalogs of the core.
std::span<const TextFile> core_texts();

// Parses a built-in file at the first call for it, and keeps the result until the program ends.
std::shared_ptr<const TextCatalog> parsed(const TextFile& file);

}  // namespace carcassonne
