// What our programs share around main(): arguments, exit codes and signals.
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace carcassonne {

// Returns the exit code: that of `body`, 1 after an IllegalGame, or 2 after any other exception or
// if std::cout could not be written. Failures go to std::cerr as "name: message".
int run_program(std::string_view name, const std::function<int()>& body);

// Last first, as CLI11 takes them. `--name=` gets an empty value, where CLI11 would give it the
// next word, which may be a file of the user's.
std::vector<std::string> words_to_parse(int argc, const char* const* argv);

int core_count();

// From now on SIGINT, SIGTERM and SIGHUP only set interrupted() and end the standard input, so that
// a waiting read returns and the program can keep its work.
void catch_interrupts();
bool interrupted();
const std::atomic<bool>& interrupt_flag();

// As shells report a program that SIGINT ended.
inline constexpr int interrupted_exit_code = 130;

}  // namespace carcassonne
