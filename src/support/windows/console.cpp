#include "support/console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <initializer_list>

namespace carcassonne {
namespace {

std::atomic<bool> interrupt_arrived = false;

HANDLE handle_of(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// It runs on a thread of its own.
BOOL WINAPI on_interrupt(DWORD event) {
  interrupt_arrived = true;
  CancelIoEx(handle_of(stdin), nullptr);
  // After any other event the program is ended as soon as this returns, so let it finish first.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

// The console outlives the program, so it gets its code pages back.
class Utf8Console {
 public:
  Utf8Console() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
  }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() {
    SetConsoleCP(input_);
    SetConsoleOutputCP(output_);
  }

 private:
  UINT input_ = GetConsoleCP();
  UINT output_ = GetConsoleOutputCP();
};

}  // namespace

const std::atomic<bool>& interrupt_flag() { return interrupt_arrived; }

void catch_interrupts() { SetConsoleCtrlHandler(on_interrupt, TRUE); }

void prepare_streams() {
  static const Utf8Console console;
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) == 0)
      _setmode(_fileno(stream), _O_BINARY);
    else if (stream != stdin)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

bool output_lost_its_reader() { return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE; }

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

int terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace carcassonne
