#pragma once

#include <fstream>
#include <string>

#include "support/lines.hpp"
#include "support/paths.hpp"

namespace carcassonne {

// The lines of a .jsonl file that hold more than a comment. Throws if it cannot be read.
class GameLines {
 public:
  explicit GameLines(const std::string& path);

  // Valid until the next call.
  std::optional<std::string_view> next();
  std::size_t number() const { return lines_.number(); }

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::ifstream file_;
  std::istream& stream_;
  LineReader lines_;
};

}  // namespace carcassonne
