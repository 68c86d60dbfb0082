#include "testing/preview_check.hpp"

#include <carcassonne/play/notation.hpp>

#include "testing/checks.hpp"

namespace carcassonne::testing {
namespace {

void strike_off(Events& awaited, std::span<const Event> events) {
  for (const Event& event : events)
    if (const auto found = std::ranges::find(awaited, event); found != awaited.end())
      awaited.erase(found);
}

}  // namespace

void PreviewCheck::follow(const Preview& forecast, std::span<const Event> events,
                          const State& after) {
  events = {events.begin(), std::ranges::find(events, EventKind::final_scoring, &Event::kind)};
  for (Events& awaited : promises_) strike_off(awaited, events);

  Events immediate;
  Events later;
  for (const Effect& effect : forecast.effects)
    if (effect.certain) (effect.immediate ? immediate : later).push_back(effect.event);
  Events caused;
  std::ranges::copy_if(events, std::back_inserter(caused),
                       [](const Event& event) { return is_effect(event.kind); });
  if (immediate != caused) fail("preview", "a move has other effects than its preview tells");
  promises_.push_back(std::move(later));

  if (after.phase() == Phase::act || after.has_question()) return;
  for (const Events& awaited : promises_)
    if (!awaited.empty())
      fail("preview", formatted("a preview called {} certain, but it did not happen",
                                in_quotes(describe(after, awaited.front()))));
  promises_.clear();
}

}  // namespace carcassonne::testing
