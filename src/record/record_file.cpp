#include "record/record_file.hpp"

#include <carcassonne/play/replay.hpp>
#include <carcassonne/support/files.hpp>

#include <algorithm>

#include "support/file_names.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

// True if `text` is just what saving `game` gave at some earlier move. Throws if it is no record.
bool is_earlier_save(std::string_view text, const Game& game, std::string_view path) {
  const Record record = parse_record(text);
  if (record.config != game.ruleset().config() || record.seed != game.deck().seed() ||
      record.secret != game.deck().secret())
    return false;
  const Game earlier = to_game(record, game.state().shared_ruleset());
  return std::ranges::mismatch(earlier.moves(), game.moves()).in1 == earlier.moves().end() &&
         file_text(to_record(earlier), path) == text;
}

}  // namespace

std::string file_text(const Record& record, std::string_view path) {
  refuse_extensions(path, {".jcz"}, ".json or .jsonl");
  return has_extension(path, ".jsonl") ? to_json_line(record) : to_json(record);
}

void save_game(const Game& game, const std::string& path) {
  write_file(path, file_text(to_record(game), path),
             [&](std::string_view earlier) { return is_earlier_save(earlier, game, path); });
}

Game load_game(const std::string& path, const Catalog& catalog) {
  const std::string text = read_file(path);
  return at_place(printable(path), [&] { return to_game(parse_record(text), catalog); });
}

}  // namespace carcassonne
