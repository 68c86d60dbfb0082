#include "cli/commands/serve.hpp"

#include <carcassonne/protocol.hpp>
#include <carcassonne/support/error.hpp>

#include <algorithm>
#include <array>
#include <iostream>

#include "support/lines.hpp"

namespace carcassonne::cli {

namespace {

// The standard input, which sends the replies so far before it waits for more.
class FlushingInput final : public std::streambuf {
  int_type underflow() override {
    std::cout.flush();
    std::streambuf& input = *std::cin.rdbuf();
    if (input.sgetc() == traits_type::eof()) return traits_type::eof();
    const auto ready = std::clamp<std::streamsize>(input.in_avail(), 1, std::ssize(block_));
    setg(block_.data(), block_.data(), block_.data() + input.sgetn(block_.data(), ready));
    return traits_type::to_int_type(block_.front());
  }

  std::array<char, 8192> block_{};
};

// The replies to consecutive `entry` requests are sent together, because waking the client costs
// more than answering one.
bool is_quick(std::string_view request) { return request.starts_with(R"({"op":"entry",)"); }

}  // namespace

int serve(const ServeOptions& options, const Catalog& catalog) {
  std::ios::sync_with_stdio(false);
  RequestHandler handler(catalog);
  handler.set_game_limit(options.max_games);
  FlushingInput buffer;
  std::istream input(&buffer);
  LineReader lines(input);
  std::string reply;
  while (const auto line = std::cout ? lines.next() : std::nullopt) {
    if (!is_quick(*line) && !std::cout.flush()) break;
    // A long reply and its line end would be two writes, each of which wakes the reader.
    std::cout << reply.assign(handler.handle(*line)).append(1, '\n');
  }
  if (input.bad()) throw FileError("cannot read the standard input");
  return 0;
}

}  // namespace carcassonne::cli
