// The program's standard streams, and Ctrl-C. The folders posix/ and windows/ have the definitions.
#pragma once

#include <atomic>
#include <cstdio>

namespace carcassonne {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

// Makes the streams carry UTF-8 unchanged, and makes a write that fails show as an error.
void prepare_streams();

bool is_terminal(std::FILE* stream);
// In characters, or 0 if the standard output is no terminal.
int terminal_width();
bool output_lost_its_reader();

// From now on Ctrl-C and the system's requests to leave only set the flag and end the standard
// input, so that a waiting read returns and the program can keep its work.
void catch_interrupts();
const std::atomic<bool>& interrupt_flag();
inline bool interrupted() { return interrupt_flag(); }

// What a person types with Ctrl to end the standard input.
constexpr const char* end_of_input_key = is_windows ? "Z, Enter" : "D";

}  // namespace carcassonne
