// The checks that keep a caller's slip from becoming undefined behaviour. They hold in Release too.
#pragma once

#include <carcassonne/detail/attributes.hpp>

#include <cassert>

namespace carcassonne::detail {

// These are not inline, which keeps each check small.

// Throws a UsageError such as "the game has no player 2".
[[noreturn]] void throw_not_in_game(const char* what, int number);
// Throws a UsageError with that message.
[[noreturn]] void throw_usage_error(const char* message);
// Throws a ModuleError whose message is "a module" and what it did.
[[noreturn]] void throw_module_error(const char* what_it_did);

// Returns `number` if it is one of the `count` things that `what` names.
inline int checked(int number, int count, const char* what) {
  if (static_cast<unsigned>(number) >= static_cast<unsigned>(count)) [[unlikely]]
    throw_not_in_game(what, number);
  return number;
}

// Returns a number that is known to pass checked(), and lets the optimiser drop that check.
inline int known(int number, int count) {
  assert(static_cast<unsigned>(number) < static_cast<unsigned>(count));
  CARCASSONNE_ASSUME(static_cast<unsigned>(number) < static_cast<unsigned>(count));
  return number;
}

}  // namespace carcassonne::detail
