#include "cli/commands/serve.hpp"

#include <carcassonne/protocol.hpp>
#include <carcassonne/support/error.hpp>

#include <iostream>

#include "support/lines.hpp"

namespace carcassonne::cli {

int serve(const ServeOptions& options, const Catalog& catalog) {
  std::ios::sync_with_stdio(false);
  RequestHandler handler(catalog);
  handler.set_game_limit(options.max_games);
  LineReader lines(std::cin);
  while (const auto line = std::cout ? lines.next() : std::nullopt)
    std::cout << handler.handle(*line) << '\n' << std::flush;
  if (std::cin.bad()) throw FileError("cannot read the standard input");
  return 0;
}

}  // namespace carcassonne::cli
