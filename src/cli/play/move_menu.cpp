#include "cli/play/move_menu.hpp"

#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/notation.hpp>
#include <carcassonne/play/queries.hpp>

#include <algorithm>
#include <set>
#include <sstream>
#include <tuple>

#include "cli/terminal/columns.hpp"
#include "cli/terminal/explanation_text.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// Takes "[1, -2] 90°" as the menu shows it, and "1 -2 90".
std::optional<std::vector<int>> numbers_in(std::string_view words) {
  std::string spaced(words);
  std::ranges::replace_if(
      spaced, [](char byte) { return std::string_view("[],°").find(byte) != std::string::npos; },
      ' ');
  std::istringstream stream(spaced);
  std::vector<int> numbers;
  for (std::string word; stream >> word;) {
    const std::optional<int> number = whole_number<int>(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

// Down the columns, in as many as fit.
std::string numbered(const std::vector<std::string>& items, int line_width) {
  constexpr std::size_t room_for_number = 9;
  constexpr std::size_t short_list = 6;
  const std::size_t longest = std::ranges::max(items, {}, &std::string::size).size();
  const std::size_t columns = std::max<std::size_t>(1, line_width / (longest + room_for_number));
  std::vector<Row> rows(
      std::max((items.size() + columns - 1) / columns, std::min(items.size(), short_list)));
  std::string alignment;
  for (std::size_t index = 0; index < items.size(); ++index) {
    Row& row = rows[index % rows.size()];
    row.insert(row.end(), {formatted("  {}", index + 1), items[index]});
    alignment += "><";
  }
  return in_columns(rows, alignment);
}

// As in "1-3,7".
std::string as_ranges(std::vector<int> numbers, std::string_view to, std::string_view comma) {
  std::ranges::sort(numbers);
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] - 1 == numbers[last]) ++last;
    ranges.push_back(first == last ? formatted("{}", numbers[first])
                                   : formatted("{}{}{}", numbers[first], to, numbers[last]));
  }
  return join(ranges, comma);
}

}  // namespace

std::optional<Position> read_cell(std::string_view words) {
  const std::optional<std::vector<int>> numbers = numbers_in(words);
  if (!numbers || numbers->size() != 2) return std::nullopt;
  return Position{numbers->front(), numbers->back()};
}

MoveMenu::MoveMenu(const State& state) : state_(state), moves_(state.legal_moves()) {
  if (state.phase() == Phase::place)
    std::ranges::sort(moves_, {}, [](Move move) {
      return std::tuple(move.kind() != MoveKind::place, move.at().y, move.at().x, move.rotation());
    });
  // Faces that read alike, such as equal tokens in a bag, have the same effect.
  std::set<std::string> faces;
  if (state.phase() == Phase::roll)
    std::erase_if(moves_, [&](Move roll) { return !faces.insert(describe(state, roll)).second; });
}

bool MoveMenu::waits_for_tile() const {
  return state_.phase() == Phase::draw ||
         (state_.phase() == Phase::roll &&
          state_.ruleset().choices()[state_.question().choice].shape == ChoiceShape::tile);
}

bool MoveMenu::picks_tile(Move move) const {
  return waits_for_tile() || (move.kind() == MoveKind::choose &&
                              state_.ruleset().choices()[move.choice()].shape == ChoiceShape::tile);
}

bool MoveMenu::asks_for_number() const {
  return state_.phase() == Phase::answer &&
         state_.ruleset().choices()[state_.question().choice].shape == ChoiceShape::number;
}

Text MoveMenu::expected(const Screen& screen) const {
  if (!asks_for_number())
    return Text("terminal.expected.move").with("count", static_cast<int>(moves_.size()));
  std::vector<int> numbers;
  for (const Move move : moves_)
    if (move.kind() == MoveKind::choose) numbers.push_back(move.number());
  const std::string to = formatted(" {} ", screen.say(state_.ruleset(), Text("terminal.to")));
  return (numbers.size() < moves_.size() ? Text("terminal.expected.number_or_pass")
                                         : Text("terminal.expected.number"))
      .with("numbers", as_ranges(numbers, to, ", "));
}

std::optional<Move> MoveMenu::read(std::string_view words) const {
  if (same_name(words, "pass") || same_name(words, "p")) return Move::pass();
  if (constexpr std::string_view draw = "draw ";
      waits_for_tile() && same_name(words.substr(0, draw.size()), draw)) {
    const TileId tile = state_.ruleset().tiles().find(trimmed(words.substr(draw.size())));
    if (tile == TileId::none) return std::nullopt;
    return state_.phase() == Phase::draw ? Move::draw(tile) : Move::roll(tile);
  }
  const std::vector<int> numbers = numbers_in(words).value_or(std::vector<int>());
  if (numbers.size() == 1 && asks_for_number())
    return Move::choose(state_.question().choice, numbers[0]);
  if (numbers.size() == 1 && numbers[0] >= 1 && numbers[0] <= std::ssize(moves_))
    return moves_[numbers[0] - 1];
  for (const Rotation rotation : all_rotations)
    if (numbers.size() == 3 && numbers[2] == degrees(rotation))
      return Move::place({numbers[0], numbers[1]}, rotation);
  return std::nullopt;
}

std::vector<CellLabel> MoveMenu::cell_labels() const {
  std::map<std::pair<int, int>, std::vector<int>> numbers;
  for (int index = 0; index < std::ssize(moves_); ++index)
    if (const auto at = target_of(state_, moves_[index]).at; at && !state_.tile_at(*at))
      numbers[{at->x, at->y}].push_back(index + 1);
  std::vector<CellLabel> labels;
  labels.reserve(numbers.size());
  for (const auto& [cell, here] : numbers)
    labels.push_back({{cell.first, cell.second}, as_ranges(here, "-", ",")});
  return labels;
}

std::string MoveMenu::text(const Screen& screen) const {
  if (asks_for_number())
    return formatted(
        "{}{}\n", question_text(screen),
        screen.say(state_.ruleset(), Text("terminal.type").with("expected", expected(screen))));
  if (waits_for_tile()) return question_text(screen) + offered_tiles_text(screen);
  std::vector<std::string> items;
  items.reserve(moves_.size());
  for (const Move move : moves_)
    items.push_back(move.kind() == MoveKind::place
                        ? formatted("{} {}°", to_string(move.at()), degrees(move.rotation()))
                        : screen.say(state_.ruleset(), text_of(state_, move)) +
                              losses_text(state_, move, screen));
  return question_text(screen) + offered_tiles_text(screen) + numbered(items, screen.line_width());
}

std::string MoveMenu::offered_tiles_text(const Screen& screen) const {
  std::vector<TileOnShow> tiles;
  for (std::size_t index = 0; index < moves_.size(); ++index)
    if (picks_tile(moves_[index]))
      tiles.push_back(
          {moves_[index].tile(),
           waits_for_tile()
               ? formatted("{} {}", index + 1, state_.ruleset().tiles()[moves_[index].tile()].name)
               : formatted("{}", index + 1)});
  return tiles_text(state_, screen, tiles);
}

std::string MoveMenu::question_text(const Screen& screen) const {
  const Ruleset& rules = state_.ruleset();
  const auto line_of = [&](const Text& text) { return screen.line(rules, text); };
  if (state_.phase() == Phase::place)
    return line_of(Text("terminal.place_tile")
                       .with("tile", rules.tiles()[state_.tile_in_hand()].name)
                       .with("count", state_.tiles_left())) +
           rotations_text(state_, screen);
  if (state_.phase() == Phase::double_turn) return line_of(Text("terminal.double_turn"));
  if (state_.phase() == Phase::draw) return line_of(Text("terminal.which_tile"));
  if (state_.has_question()) return line_of(prompt_text(state_));
  std::map<SegmentId, std::string> labels;
  for (std::size_t index = 0; index < moves_.size(); ++index)
    if (moves_[index].kind() == MoveKind::put)
      labels.emplace(moves_[index].segment(), formatted("{}", index + 1));
  return line_of(Text("terminal.tile_lies").with("at", to_string(state_.last_tile().position()))) +
         spots_text(state_, screen, labels);
}

}  // namespace carcassonne::cli
