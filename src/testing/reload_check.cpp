#include "testing/reload_check.hpp"

#include <carcassonne/play/replay.hpp>

#include <algorithm>

#include <nlohmann/json.hpp>

#include "record/record_json.hpp"
#include "record/recording.hpp"
#include "testing/checks.hpp"

namespace carcassonne::testing {
namespace {

void require_same_record(bool same) {
  if (!same) fail("save and load", "the record changes on being written and read");
}

void require_same_game(const State& loaded, const State& saved) {
  if (loaded != saved) fail("save and load", "the loaded game differs from the saved one");
}

}  // namespace

void check_whole_reload(const Game& game) {
  const Record record = to_record(game);
  const Record read = parse_record(to_json_line(record));
  require_same_record(read == record);
  require_same_game(to_game(read, game.state().shared_ruleset()).state(), game.state());
}

void ReloadCheck::check(const Game& game) {
  loaded_.truncate(settled_loaded_);
  for (auto rest = game.moves().subspan(settled_); !rest.empty();) {
    const auto next_draw = std::ranges::find(rest.subspan(1), MoveKind::draw, &Move::kind);
    const std::span<const Move> moves(rest.begin(), next_draw);
    rest = rest.subspan(moves.size());

    const Entry entry = entry_of(tile_start_, moves);
    const Json written = parse_json(compact_json(entry_json(entry)));
    require_same_record(read_entry(JsonView(written)) == entry);
    if (const std::string refusal = play_entry(loaded_, entry).refusal; !refusal.empty())
      fail("save and load", "the saved game is refused: " + refusal);

    if (rest.empty()) break;  // the last tile may get more moves
    for (const Move move : moves) tile_start_.apply_unchecked(move);
    settled_ += moves.size();
    settled_loaded_ = loaded_.moves().size();
  }
  require_same_game(loaded_.state(), game.state());
}

}  // namespace carcassonne::testing
