#include "simulation/draw_ledger.hpp"

namespace carcassonne::detail {
namespace {

// The player's score minus the mean of the others'. It needs two or more players.
double lead_of(const State& state, Player player) {
  double others = 0;
  for (Player other = 0; other < state.players(); ++other)
    if (other != player) others += state.score(other);
  return state.score(player) - others / (state.players() - 1);
}

}  // namespace

void DrawLedger::start(const Ruleset& ruleset) { accounts_.assign(ruleset.tiles().size(), {}); }

void DrawLedger::add_draw(const State& before, TileId drawn) {
  if (before.players() == 1) return;
  const auto chances = [&](TileId tile) {
    return before.may_draw(tile) ? before.copies_left(tile) : 0;
  };
  int all = 0;
  for (const TileId tile : before.ruleset().tiles().ids()) all += chances(tile);
  const double lead = lead_of(before, before.player());
  for (const TileId tile : before.ruleset().tiles().ids()) {
    const int own = chances(tile);
    if (own == 0 || own == all) continue;
    const double weight = tile == drawn ? 1 : -static_cast<double>(own) / (all - own);
    Account& account = accounts_[index_of(tile)];
    account.draws += static_cast<int>(tile == drawn);
    account.weights[before.player()] += weight;
    account.weighted_leads += weight * lead;
  }
}

double DrawLedger::gain(const State& end, TileId tile) const {
  if (end.players() == 1) return 0;
  const Account& account = accounts_[index_of(tile)];
  double total = -account.weighted_leads;
  for (Player seat = 0; seat < end.players(); ++seat)
    total += account.weights[seat] * lead_of(end, seat);
  return total;
}

}  // namespace carcassonne::detail
