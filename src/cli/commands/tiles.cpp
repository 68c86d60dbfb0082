#include "cli/commands/tiles.hpp"

#include <carcassonne/tile_sheet.hpp>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "cli/commands/output.hpp"
#include "support/file_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// The name of a set wins over a file of that name, which "./" then selects.
bool names_a_tile_file(const std::string& word, const Catalog& catalog) {
  const auto is_it = [&word](std::string_view name) { return same_name(name, word); };
  if (is_it(base_name) || std::ranges::any_of(catalog.names(), is_it)) return false;
  std::error_code ignored;
  return word.find_first_of("./") != std::string::npos ||
         std::filesystem::exists(to_path(word), ignored);
}

}  // namespace

int draw_tiles(const TilesOptions& options, const Catalog& catalog) {
  check_picture_name(options.output, "SVG (.svg)");
  const bool is_file = names_a_tile_file(options.set, catalog);
  const TileSheet sheet(is_file ? load_tile_set(options.set) : tiles_named(options.set, catalog),
                        catalog);
  Output(options.output, is_file ? std::vector{options.set} : std::vector<std::string>())
      .write(sheet.svg());

  bool faulty = !sheet.fault().empty();
  bool fault_told = false;
  for (std::size_t index = 0; index < sheet.entries().size(); ++index) {
    const TileSheet::Entry& entry = sheet.entries()[index];
    const std::string tile = in_quotes(sheet.set().tiles[index].id);
    for (const std::string& warning : entry.warnings)
      std::cerr << formatted("warning: tile {}: {}\n", tile, printable(warning));
    if (entry.fault.empty()) continue;
    std::cerr << formatted("fault: tile {}: {}\n", tile, printable(entry.fault));
    faulty = true;
    fault_told = fault_told || sheet.fault().ends_with(entry.fault);
  }
  if (!sheet.fault().empty() && !fault_told)
    std::cerr << formatted("fault: {}\n", printable(sheet.fault()));
  return faulty ? 1 : 0;
}

}  // namespace carcassonne::cli
