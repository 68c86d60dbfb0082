#include "cli/commands/render.hpp"

#include <carcassonne/pictures.hpp>
#include <carcassonne/play/replay.hpp>

#include "cli/commands/output.hpp"
#include "support/file_names.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

std::string picture(const Record& record, const RenderOptions& options, const Catalog& catalog) {
  const std::size_t entries = record.turns.size();
  const std::size_t shown = options.turn.value_or(entries);
  if (shown > entries)
    throw InputError(
        formatted("--turn: expected a whole number from 0 to {}, found {}", entries, shown));
  Replay replay(Ruleset::make(record.config, catalog));
  for (std::size_t index = 0; index < shown; ++index) replay.follow(record, index);

  const State& state = replay.game().state();
  if (options.graphviz) return features_graphviz(state);
  BoardNotes notes{.caption = record.name};
  if (options.turn) notes.mark = state.last_tile().position();
  return board_svg(state, notes);
}

}  // namespace

int render(const RenderOptions& options, const Catalog& catalog) {
  check_picture_name(options.output, options.graphviz ? "Graphviz text (.dot)" : "SVG (.svg)");
  const PlacedRecord input = load_record(options.input, catalog);
  const std::string text =
      at_place(input.place, [&] { return picture(input.record, options, catalog); });
  Output(options.output, {options.input.path}).write(text);
  return 0;
}

}  // namespace carcassonne::cli
