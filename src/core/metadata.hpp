// The free metadata of a game.
#pragma once

#include "support/json.hpp"

namespace carcassonne {

// Returns the object as compact text, which is empty if the object is. The limits leave room for it
// in a record within a request, so a game that has been saved can always be loaded.
std::string read_metadata(JsonView json);
// The same for JSON as text, which may be empty.
std::string checked_metadata(std::string_view text);

}  // namespace carcassonne
