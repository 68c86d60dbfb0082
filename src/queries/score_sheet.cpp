#include <carcassonne/play/explanations.hpp>

namespace carcassonne {
namespace {

// The features that gave the player the tokens whose majority the payment is for.
std::vector<SegmentId> sources_of_tokens(const Ruleset& rules, std::span<const Event> earlier,
                                         const Event& payment) {
  std::vector<SegmentId> segments;
  for (const TokenKind kind : rules.tokens().ids())
    if (rules.tokens()[kind].source == payment.source)
      for (const Event& event : earlier)
        if (event.token == kind && event.player == payment.player && event.amount > 0 &&
            event.segment != SegmentId::none)
          segments.push_back(event.segment);
  return segments;
}

}  // namespace

std::vector<ScoreRow> score_sheet(const Ruleset& ruleset, std::span<const Event> events) {
  std::vector<ScoreRow> rows;
  rows.reserve(ruleset.sources().size());
  for (const Source source : ruleset.sources().ids())
    rows.push_back({source, std::vector<int>(ruleset.players())});

  bool final = false;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    final = final || event.kind == EventKind::final_scoring;
    if (event.kind != EventKind::scored) continue;
    ScoreRow& row = rows.at(index_of(event.source));
    row.points.at(event.player) += event.amount;
    const auto place = std::ranges::find_if(
        row.lines, [&](const ScoreLine& line) { return events[line.event].player > event.player; });
    row.lines.insert(place, {index, final,
                             event.segment == SegmentId::none
                                 ? sources_of_tokens(ruleset, events.first(index), event)
                                 : std::vector{event.segment}});
  }
  std::erase_if(rows, [](const ScoreRow& row) { return row.lines.empty(); });
  return rows;
}

}  // namespace carcassonne
