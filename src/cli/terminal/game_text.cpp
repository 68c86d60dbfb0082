#include "cli/terminal/game_text.hpp"

#include <carcassonne/play/descriptions.hpp>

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
  PlayerColumns(const State& state, const std::vector<std::string>& seats, const Screen& screen)
      : rules_(state.ruleset()), screen_(screen), rows_{{""}} {
    for (Player player = 0; player < state.players(); ++player)
      rows_.push_back({player_title(rules_, player, screen, seats)});
  }

  template <class Amount>
  void add(const Text& heading, Amount amount_of, bool even_if_zero = true) {
    const int players = static_cast<int>(rows_.size()) - 1;
    bool shown = even_if_zero;
    for (Player player = 0; player < players; ++player) shown = shown || amount_of(player) != 0;
    if (!shown) return;
    rows_[0].push_back(screen_.say(rules_, heading));
    for (Player player = 0; player < players; ++player)
      rows_[player + 1].push_back(formatted("{}", amount_of(player)));
  }

  // Columns that do not fit the screen go into further tables.
  std::string text() const {
    std::vector<std::string> tables;
    for (std::size_t first = 1, last = 1; first < rows_[0].size(); first = last) {
      ++last;
      while (last < rows_[0].size() && std::ssize(split(in_columns(part(first, last + 1)),
                                                        '\n')[0]) < screen_.line_width() - 3)
        ++last;
      tables.push_back(player_table(part(first, last), screen_));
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

  const Ruleset& rules_;
  const Screen& screen_;
  std::vector<Row> rows_;
};

std::string winners_text(const State& end, const std::vector<std::string>& seats,
                         const Screen& screen) {
  const Ruleset& rules = end.ruleset();
  if (end.winners().empty()) return screen.line(rules, Text("terminal.no_winner"));
  std::vector<std::string> winners;
  for (const Player player : end.winners())
    winners.push_back(player_title(rules, player, screen, seats));
  const std::string separator = formatted(" {} ", screen.say(rules, Text("terminal.and")));
  return screen.say(rules,
                    (winners.size() == 1 ? Text("terminal.winner") : Text("terminal.winners"))
                        .with("winners", join(winners, separator))
                        .with("count", end.score(end.winners().first()))) +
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
  const Ruleset& rules = state.ruleset();
  std::string line = rules.tiles()[draw.tile].name;
  std::optional<Position> placed;
  Events rest;
  for (const Event& event : events) {
    if (event.kind == EventKind::tile_placed) {
      placed = event.at;
      line = screen.say(rules, Text("terminal.placed")
                                   .with("tile", line)
                                   .with("at", to_string(event.at))
                                   .with("rotation", degrees(event.rotation)));
    } else if (event.kind == EventKind::piece_placed && event.player == draw.player &&
               event.at == placed) {
      line += ", " + screen.say(rules, Text("value.piece_on_place")
                                           .with("piece", text_of(rules, event.piece))
                                           .with("place", spot_text(state, event.segment)));
    } else {
      rest.push_back(event);
    }
  }
  std::string number = formatted("{}", index + 1);
  number.insert(0, 4 - std::min<std::size_t>(4, number.size()), ' ');
  return formatted("{}  {}  {}\n{}", number,
                   in_player_colour(draw.player, player_title(rules, draw.player, screen), screen),
                   printable(line), events_text(state, rest, screen, std::string(18, ' ')));
}

std::string events_text(const State& state, std::span<const Event> events, const Screen& screen,
                        std::string_view indent) {
  std::string text;
  EventKind before = EventKind::turn_started;
  for (const Event& event : events) {
    if (!goes_without_saying(event, before))
      text += formatted("{}{}\n", indent, screen.say(state.ruleset(), text_of(state, event)));
    before = event.kind;
  }
  return text;
}

std::string players_text(const State& state, const std::vector<std::string>& seats,
                         const Screen& screen) {
  const Ruleset& rules = state.ruleset();
  PlayerColumns columns(state, seats, screen);
  columns.add(Text("terminal.score"), [&](Player player) { return state.score(player); });
  for (const PieceKind kind : rules.pieces().ids())
    columns.add(text_of(rules, kind), [&](Player player) { return state.supply(player, kind); });
  for (const TokenKind kind : rules.tokens().ids())
    columns.add(
        text_of(rules, kind), [&](Player player) { return state.tokens(player, kind); }, false);
  return columns.text();
}

std::string result_text(const State& end, std::span<const Event> final_scoring,
                        const std::vector<std::string>& seats, const Screen& screen) {
  const Ruleset& rules = end.ruleset();
  PlayerColumns columns(end, seats, screen);
  for (const Source source : rules.sources().ids())
    columns.add(
        text_of(rules, source), [&](Player player) { return end.points_from(source, player); },
        false);
  columns.add(Text("terminal.total"), [&](Player player) { return end.score(player); });
  return formatted(
      "{}\n{}\n{}\n{}",
      screen.say(
          rules,
          Text("terminal.final_scoring").with("scores", join(end.scores_before_final(), " : "))),
      events_text(end, final_scoring, screen), columns.text(), winners_text(end, seats, screen));
}

std::string player_title(const Ruleset& ruleset, Player player, const Screen& screen,
                         const std::vector<std::string>& seats) {
  Text title = seats.empty()
                   ? Text("terminal.player")
                   : Text("terminal.seated_player").with("seat", seat_text(seats[player]));
  return screen.say(ruleset, std::move(title).with("player", Seat{player}));
}

Text seat_text(const std::string& seat) { return {"terminal.seat." + lower_case(seat), seat}; }

}  // namespace carcassonne::cli
