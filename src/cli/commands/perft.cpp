#include "cli/commands/perft.hpp"

#include <carcassonne/perft.hpp>
#include <carcassonne/play/replay.hpp>

#include <iostream>

#include <nlohmann/json.hpp>

#include "core/lookup.hpp"
#include "record/record_json.hpp"
#include "record/recording.hpp"

namespace carcassonne::cli {
namespace {

Game starting_position(const PerftOptions& options, const Catalog& catalog) {
  if (options.from.path.empty())
    return {Ruleset::make(to_config(options.game, options.players), catalog), Deck()};
  PlacedRecord loaded = load_record(options.from, catalog);
  loaded.record.seed.reset();
  loaded.record.secret.reset();
  loaded.record.draw_order.clear();
  return at_place(loaded.place, [&] { return to_game(loaded.record, catalog); });
}

}  // namespace

int run_perft(const PerftOptions& options, const Catalog& catalog) {
  const Game game = starting_position(options, catalog);
  std::vector<TileId> draws(options.draws.size());
  std::ranges::transform(options.draws, draws.begin(), [&](const std::string& name) {
    return look_up(game.ruleset().tiles(), "tile", name);
  });
  std::uint64_t total = 0;
  Json split = Json::array();
  for (const auto& [moves, count] : perft_split(game.state(), draws)) {
    total += count;
    const Json entry = entry_json(entry_of(game.state(), moves));
    split.push_back({{"entry", entry}, {"count", count}});
    if (!options.json) std::cout << printable(compact_json(entry)) << ' ' << count << '\n';
  }
  std::cout << (options.json ? readable_json({{"total", total}, {"split", split}})
                             : formatted("total {}\n", total));
  return 0;
}

}  // namespace carcassonne::cli
