#include "support/program.hpp"

#include <algorithm>
#include <iostream>
#include <span>
#include <thread>

#include "support/disk.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// As shells report a program that SIGPIPE ended.
constexpr int broken_pipe_exit_code = 141;

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
  const auto fail = [name](int code, std::string_view message) {
    // A message may quote a path or an argument just as it was typed.
    std::cerr << name << ": " << printable_lines(message) << '\n';
    return code;
  };
  prepare_streams();
  int code = 0;
  try {
    code = body();
  } catch (const BrokenPipe&) {
    code = broken_pipe_exit_code;
  } catch (const IllegalGame& error) {
    code = fail(1, error.what());
  } catch (const std::exception& error) {
    code = fail(2, error.what());
  } catch (...) {
    code = fail(2, "stopped by an exception of an unknown type");
  }
  if (std::cout.flush()) return code;
  if (output_lost_its_reader()) return code == 0 ? broken_pipe_exit_code : code;
  return fail(2, "cannot write to the standard output");
}

void tell_of_backup(std::string_view path, const std::optional<std::string>& backup) {
  if (backup)
    std::cerr << printable(formatted("The earlier {} is kept as {}", path, *backup)) << '\n';
}

void tell_of_save(const SaveFile& file, const SaveFile::Outcome& outcome) {
  tell_of_backup(file.path(), outcome.backup);
  if (outcome.taken_over)
    std::cerr << printable(
                     formatted("Another program has written to {}, so this game is now saved in {}",
                               *outcome.taken_over, file.path()))
              << '\n';
}

void fail_showing_game(const Error& failure, std::string_view game_text) {
  throw FileError(
      formatted("{}\nTo keep the game, copy this into a file:\n{}", failure.what(), game_text));
}

std::vector<std::string> words_to_parse(int argc, const char* const* argv) {
  std::vector<std::string> words;
  bool options_ended = false;
  for (const std::string_view word : std::span(argv, argc).subspan(std::min(argc, 1))) {
    options_ended = options_ended || word == "--";
    if (!options_ended && word.starts_with("--") && word.find('=') == word.size() - 1)
      words.insert(words.end(), {std::string(word.substr(0, word.size() - 1)), ""});
    else
      words.emplace_back(word);
  }
  return {words.rbegin(), words.rend()};
}

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace carcassonne
