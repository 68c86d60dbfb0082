// The keys for hosts that `new` and `load` share with the requests in hosting_requests.cpp.
#pragma once

#include "protocol/requests.hpp"

namespace carcassonne::protocol {

/// Returns the key `shuffle`. It throws if that is true and the request has a `seed` too.
bool wants_shuffling(const Request& request);

/// Gives the game the `names` and the `metadata` that the request has. If it throws, the game has
/// not changed.
void read_notes(JsonView json, Game& game);
/// Adds the keys `names` and `metadata`.
void add_notes(const GameNotes& notes, JsonWriter& reply);

}  // namespace carcassonne::protocol
