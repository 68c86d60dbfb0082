#include <carcassonne/play/queries.hpp>

namespace carcassonne {

Projection project(const State& state) {
  Projection result{state};
  result.items.reserve(state.pieces().size() + 8);
  result.end.finish(&result.items);
  for (const Event& event : result.items)
    if (event.kind == EventKind::remark) result.remarks.push_back(event);
  std::erase_if(result.items, [](const Event& event) {
    return event.kind != EventKind::scored && event.kind != EventKind::tokens_changed;
  });
  return result;
}

}  // namespace carcassonne
