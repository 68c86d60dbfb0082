#include "cli/commands/replay.hpp"

#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/replay.hpp>

#include <iostream>

#include "cli/commands/game_options.hpp"
#include "cli/terminal/game_text.hpp"
#include "protocol/values.hpp"
#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// A record's last position, and its final scoring. to_game() would draw the next tile.
struct Replayed {
  Replayed(const Record& record, const Catalog& catalog)
      : game(follow(record, catalog)), end(game.state()), events(game.events()) {
    if (!end.over()) end.finish(&events);
  }

  static Game follow(const Record& record, const Catalog& catalog) {
    Replay replay(Ruleset::make(record.config, catalog));
    Deck::named(replay.game().ruleset(), record.draw_order);  // only to refuse a bad one
    for (std::size_t index = 0; index < record.turns.size(); ++index) replay.follow(record, index);
    return std::move(replay).game();
  }

  Game game;
  State end;
  Events events;
};

// Also adds them to `scores`.
Json points_json(const State& state, std::span<const Event> events, std::vector<int>& scores) {
  Json points = Json::array();
  for (const Event& event : events) {
    if (event.kind != EventKind::scored) continue;
    scores[event.player] += event.amount;
    Json item{{"player", event.player},
              {"amount", event.amount},
              {"source", state.ruleset().sources()[event.source].name},
              {"terms", protocol::terms_json(event.terms)},
              {"text", itemise(state.ruleset(), event)}};
    if (event.segment != SegmentId::none) {
      item["at"] = position_json(event.at);
      item["on"] = spot_name(state, event.segment);
    }
    points.push_back(std::move(item));
  }
  return points;
}

Json replay_json(const Replayed& replayed) {
  const State& end = replayed.end;
  Json json{{"scores", replayed.game.state().scores_before_final()},
            {"final", end.scores()},
            {"tokens", token_counts(end)},
            {"winners", list(end.winners())},
            {"over", replayed.game.over()}};

  const Chapters chapters(replayed.events);
  const std::vector<Entry> entries = to_record(replayed.game).turns;
  std::vector<int> scores(end.players());
  json["opening_points"] = points_json(end, chapters.opening, scores);
  Json turns = Json::array();
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::span<const Event> events = chapters.tiles.at(index);
    Json points = points_json(end, events, scores);
    turns.push_back({{"player", events.front().player},
                     {"entry", entry_json(entries[index])},
                     {"points", std::move(points)},
                     {"scores", scores}});
  }
  json["turns"] = std::move(turns);
  json["final_points"] = points_json(end, chapters.final_scoring, scores);
  return json;
}

void print_replay(const Record& record, const Replayed& replayed, const ReplayOptions& options) {
  Screen screen = Screen::for_game(replayed.game, options.language);
  screen.names = record.names;
  const State& last = replayed.game.state();
  const Chapters chapters(replayed.events);
  if (!record.name.empty()) std::cout << printable(record.name) << '\n';
  std::cout << screen.say(last.ruleset(), title_text(last.ruleset().config())) << "\n\n"
            << events_text(last, chapters.opening, screen);
  for (std::size_t index = 0; index < chapters.tiles.size(); ++index)
    std::cout << tile_text(last, index, chapters.tiles[index], screen);
  if (options.board) std::cout << '\n' << board_text(last, screen);
  if (!last.over())
    std::cout << '\n'
              << screen.say(last.ruleset(),
                            Text("terminal.record_stops").with("count", last.tiles_left()))
              << '\n';
  std::cout << '\n' << result_text(replayed.end, chapters.final_scoring, {}, screen);
}

}  // namespace

int replay(const ReplayOptions& options, const Catalog& catalog) {
  const PlacedRecord input = load_record(options.input, catalog);
  const Replayed replayed = at_place(input.place, [&] { return Replayed(input.record, catalog); });
  if (options.json)
    std::cout << readable_json(replay_json(replayed));
  else
    print_replay(input.record, replayed, options);
  return 0;
}

}  // namespace carcassonne::cli
