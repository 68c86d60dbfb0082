// What our programs share around main(): arguments, exit codes and messages.
#pragma once

#include <carcassonne/support/error.hpp>
#include <carcassonne/support/files.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/console.hpp"

namespace carcassonne {

// Returns the exit code: that of `body`, 1 after an IllegalGame, or 2 after any other exception or
// if std::cout could not be written. Failures go to std::cerr as "name: message". If the reader of
// std::cout has merely stopped, as `head` does, there is no message and the code is 141.
int run_program(std::string_view name, const std::function<int()>& body);

// Last first, as CLI11 takes them. `--name=` gets an empty value, where CLI11 would give it the
// next word, which may be a file of the user's.
std::vector<std::string> words_to_parse(int argc, const char* const* argv);

// These tell the user on std::cerr what a save did besides writing, if anything.
void tell_of_backup(std::string_view path, const std::optional<std::string>& backup);
void tell_of_save(const SaveFile& file, const SaveFile::Outcome& outcome);

// Throws an error that shows the text of a game in play that cannot be saved.
[[noreturn]] void fail_showing_game(const Error& failure, std::string_view game_text);

int core_count();

// As shells report a program that SIGINT ended.
inline constexpr int interrupted_exit_code = 130;

}  // namespace carcassonne
