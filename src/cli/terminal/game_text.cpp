#include "cli/terminal/game_text.hpp"

#include <carcassonne/play/notation.hpp>

#include <algorithm>

#include "cli/terminal/columns.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

bool goes_without_saying(const Event& event, EventKind before) {
  switch (event.kind) {
    case EventKind::turn_started:
    case EventKind::tile_drawn:
    case EventKind::feature_completed:
    case EventKind::final_scoring:
    case EventKind::game_over: return true;
    case EventKind::piece_returned: return event.cause == Cause::scored && event.note.empty();
    case EventKind::figure_moved: return before == EventKind::choice_made;
    default: return false;
  }
}

// A heading and then a row for each player, which gains that player's colour.
std::string player_table(const std::vector<Row>& rows, const Screen& screen) {
  const std::string table = in_columns(rows);
  std::string text;
  Player player = nobody;
  for (const std::string_view line : split(table, '\n')) {
    if (screen.colour)
      text += player == nobody ? "   " : in_player_colour(player, "  ", screen) + ' ';
    text += formatted("{}\n", line);
    ++player;
  }
  return text;
}

class PlayerColumns {
 public:
  PlayerColumns(const State& state, const std::vector<std::string>& names) : rows_{{""}} {
    for (Player player = 0; player < state.players(); ++player)
      rows_.push_back({player_title(player, names)});
  }

  template <class Amount>
  void add(const std::string& heading, Amount amount_of, bool even_if_zero = true) {
    const int players = static_cast<int>(rows_.size()) - 1;
    bool shown = even_if_zero;
    for (Player player = 0; player < players; ++player) shown = shown || amount_of(player) != 0;
    if (!shown) return;
    rows_[0].push_back(heading);
    for (Player player = 0; player < players; ++player)
      rows_[player + 1].push_back(formatted("{}", amount_of(player)));
  }

  // Columns that do not fit the screen go into further tables.
  std::string text(const Screen& screen) const {
    std::vector<std::string> tables;
    for (std::size_t first = 1, last = 1; first < rows_[0].size(); first = last) {
      ++last;
      while (last < rows_[0].size() && std::ssize(split(in_columns(part(first, last + 1)),
                                                        '\n')[0]) < screen.line_width() - 3)
        ++last;
      tables.push_back(player_table(part(first, last), screen));
    }
    return join(tables, "\n");
  }

 private:
  std::vector<Row> part(std::size_t first, std::size_t last) const {
    std::vector<Row> rows;
    for (const Row& row : rows_) {
      Row& shorter = rows.emplace_back(1, row[0]);
      for (std::size_t column = first; column < last; ++column) shorter.push_back(row[column]);
    }
    return rows;
  }

  std::vector<Row> rows_;
};

std::string winners_text(const State& end, const std::vector<std::string>& names) {
  if (end.winners().empty()) return "Nobody wins.\n";
  std::vector<std::string> winners;
  for (const Player player : end.winners()) winners.push_back(player_title(player, names));
  return printable(formatted("{}{} with {} points.", join(winners, " and "),
                             winners.size() == 1 ? " wins" : " share the win",
                             end.score(end.winners().first()))) +
         '\n';
}

}  // namespace

Chapters::Chapters(std::span<const Event> events) {
  const auto last = std::ranges::find(events, EventKind::final_scoring, &Event::kind);
  final_scoring = {last, events.end()};
  const auto is_draw = [](const Event& event) { return event.kind == EventKind::tile_drawn; };
  auto start = std::find_if(events.begin(), last, is_draw);
  opening = {events.begin(), start};
  while (start != last) {
    const auto next = std::find_if(start + 1, last, is_draw);
    tiles.emplace_back(start, next);
    start = next;
  }
}

std::string tile_text(const State& state, std::size_t index, std::span<const Event> events,
                      const Screen& screen) {
  const Event& draw = events.front();
  std::string line = state.ruleset().tiles()[draw.tile].name;
  std::optional<Position> placed;
  Events rest;
  for (const Event& event : events) {
    if (event.kind == EventKind::tile_placed) {
      placed = event.at;
      line += formatted(" at {} {}°", to_string(event.at), degrees(event.rotation));
    } else if (event.kind == EventKind::piece_placed && event.player == draw.player &&
               event.at == placed) {
      line += formatted(", {} on {}", state.ruleset().pieces()[event.piece].name,
                        spot_name(state, event.segment));
    } else {
      rest.push_back(event);
    }
  }
  std::string number = formatted("{}", index + 1);
  number.insert(0, 4 - std::min<std::size_t>(4, number.size()), ' ');
  return formatted("{}  {}  {}\n{}", number,
                   in_player_colour(draw.player, player_title(draw.player, {}), screen),
                   printable(line), events_text(state, rest, std::string(18, ' ')));
}

std::string events_text(const State& state, std::span<const Event> events,
                        std::string_view indent) {
  std::string text;
  EventKind before = EventKind::turn_started;
  for (const Event& event : events) {
    if (!goes_without_saying(event, before))
      text += formatted("{}{}\n", indent, printable(describe(state, event)));
    before = event.kind;
  }
  return text;
}

std::string players_text(const State& state, const std::vector<std::string>& names,
                         const Screen& screen) {
  const Ruleset& rules = state.ruleset();
  PlayerColumns columns(state, names);
  columns.add("score", [&](Player player) { return state.score(player); });
  for (const PieceKind kind : rules.pieces().ids())
    columns.add(rules.pieces()[kind].name,
                [&](Player player) { return state.supply(player, kind); });
  for (const TokenKind kind : rules.tokens().ids())
    columns.add(
        rules.tokens()[kind].name, [&](Player player) { return state.tokens(player, kind); },
        false);
  return columns.text(screen);
}

std::string result_text(const State& end, std::span<const Event> final_scoring,
                        const std::vector<std::string>& names, const Screen& screen) {
  const auto& sources = end.ruleset().sources();
  PlayerColumns columns(end, names);
  for (const Source source : sources.ids())
    columns.add(
        sources[source].name, [&](Player player) { return end.points_from(source, player); },
        false);
  columns.add("total", [&](Player player) { return end.score(player); });
  return formatted("Final scoring, from {}\n{}\n{}\n{}", join(end.scores_before_final(), " : "),
                   events_text(end, final_scoring), columns.text(screen), winners_text(end, names));
}

std::string player_title(Player player, const std::vector<std::string>& names) {
  return formatted("Player {}{}", player, names.empty() ? "" : formatted(" ({})", names[player]));
}

}  // namespace carcassonne::cli
