#include "cli/record_input.hpp"

#include <carcassonne/files.hpp>
#include <carcassonne/jcz.hpp>

#include "cli/game_lines.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

PlacedRecord parsed(std::string_view text, const std::string& place) {
  const auto parse = [&] {
    return has_extension(place, ".jcz") ? import_jcz(text).record : parse_record(text);
  };
  return {at_place(place, parse), place};
}

[[noreturn]] void fail_for_lack_of_games(const RecordInput& input, std::uint64_t games) {
  if (games == 0) throw Error(concat(input.path, ": holds no game"));
  throw Error(concat(input.path, ": there is no game ", *input.game, "; the last is ", games));
}

PlacedRecord load_line(const RecordInput& input) {
  GameLines lines(input.path);
  std::optional<std::string> line;
  for (std::uint64_t games = 0; games < input.game.value_or(1); ++games) {
    line = lines.next();
    if (!line) fail_for_lack_of_games(input, games);
  }
  const std::string place = concat(input.path, ':', lines.number());
  if (!input.game && lines.next())
    throw Error(concat(input.path, ": holds several games; choose one with --game N, from 1"));
  return parsed(*line, place);
}

}  // namespace

PlacedRecord load_record(const RecordInput& input) {
  if (has_extension(input.path, ".jsonl") || (input.path == standard_input && input.game))
    return load_line(input);
  if (input.game > 1U) fail_for_lack_of_games(input, 1);
  return parsed(read_file(input.path), input.path);
}

}  // namespace carcassonne::cli
