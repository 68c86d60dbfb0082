#pragma once

#include <carcassonne/record.hpp>

namespace carcassonne {

// As a file of that name must hold it: on one line for .jsonl. Throws for .jcz.
std::string file_text(const Record& record, std::string_view path);

}  // namespace carcassonne
