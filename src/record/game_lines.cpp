#include "record/game_lines.hpp"

#include <cerrno>
#include <system_error>

#include "support/disk.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace carcassonne {

GameLines::GameLines(const std::string& path)
    : path_(path), stream_(open_stream(file_, path)), lines_(stream_) {
  if (!stream_) fail();
}

std::optional<std::string_view> GameLines::next() {
  while (const auto line = lines_.next())
    if (!is_only_comments(*line)) return line;
  if (stream_.bad()) fail();
  return std::nullopt;
}

void GameLines::fail() const {
  throw FileError(formatted("{}: cannot read: {}", path_, std::generic_category().message(errno)));
}

}  // namespace carcassonne
