#include "bots/eval/board_analysis.hpp"

#include <algorithm>
#include <bit>

namespace carcassonne::bots {
namespace {

constexpr int tiles_of_complete_centre = 9;

// It changes with each tile, overlay or link that is added, and with each link that is moved.
std::uint64_t stamp_of_board(const State& state) {
  constexpr std::uint64_t base = 1'000'003;
  std::uint64_t stamp = state.segment_count();
  for (const Link link : state.links())
    stamp = (stamp * base + index_of(link.first)) * base + index_of(link.second);
  return stamp;
}

}  // namespace

void BoardAnalysis::Board::read(const State& state) {
  tiles = state.tile_count();
  segments = state.segment_count();
  holes.clear();
  for (const Position at : state.frontier()) holes.push_back(read_cell(state, at));
  borders.clear();
  for (const Tile tile : state.tiles()) add_borders(tile);
}

void BoardAnalysis::Board::catch_up(const State& state) {
  for (; tiles < state.tile_count(); ++tiles) {
    const Tile tile = state.tile(tiles);
    refresh_around(state, tile, holes);
    add_borders(tile);
    segments += tile.segment_count();
  }
  // A module has laid a line across an earlier tile.
  if (segments != state.segment_count()) read(state);
}

void BoardAnalysis::Board::add_borders(const Tile& tile) {
  for (const Segment segment : tile.segments())
    if (segment.kind() == FeatureKind::city)
      for (const Segment field : segment.bordering()) borders.push_back({field, segment});
}

void BoardAnalysis::start_from(const State& state) {
  root_.read(state);
  go_on_to(state);
}

void BoardAnalysis::go_on_to(const State& state) {
  start_ = root_;
  start_.catch_up(state);
  fit_counter_.take_stock(state);

  one_draw_ = 1 / static_cast<float>(std::max(state.tiles_left(), 1));
  next_has_centre_ = 0;
  for (const TileId tile : state.ruleset().tiles().ids())
    if (state.ruleset().tiles()[tile].centres != 0)
      next_has_centre_ += static_cast<float>(state.copies_left(tile)) * one_draw_;
  farm_rate_ = static_cast<float>(state.ruleset().points_per_farmed_city());
  auto draws = static_cast<float>(state.tiles_left());
  const float own_draws = draws / static_cast<float>(state.players());
  float all_go_to_rivals = 1;
  for (float& chance : chances_) {
    chance = 1 - all_go_to_rivals;
    all_go_to_rivals *= draws > own_draws ? 1 - own_draws / draws : 0;
    draws -= 1;
  }
  find_threats(state, start_);
}

void BoardAnalysis::look_at(const State& state) {
  analyse(state);
  stamp_ = stamp_of_board(state);
  edited_ = false;
}

// Two edited boards may have one stamp, so each is analysed anew.
void BoardAnalysis::follow_edits(const State& state) {
  const bool edited = stamp_of_board(state) != stamp_;
  if (edited || edited_) analyse(state);
  edited_ = edited;
}

void BoardAnalysis::analyse(const State& state) {
  board_ = start_;
  board_.catch_up(state);
  find_threats(state, board_);
  numbers_.assign(state.segment_count(), -1);
  outlooks_.clear();
  merges_.clear();
  city_count_ = 0;

  for (const FrontierCell& hole : board_.holes) look_into(state, hole);
  for (const Border& border : board_.borders) {
    const int city = number_of(state, border.city);
    const int farm = number_of(state, border.field);
    add_city(outlooks_[farm], outlooks_[city]);
  }
}

void BoardAnalysis::find_threats(const State& state, Board& board) {
  for (FrontierCell& hole : board.holes) {
    if (hole.threat) continue;
    Threat& threat = hole.threat.emplace();
    const FitCounts counts = fit_counter_.of(state, hole);
    if (counts.fitting() == 0) continue;
    for (const FrontierCell& beside : board.holes) {
      if (steps_between(hole.at, beside.at) != 1) continue;
      for (const Side side : all_sides)
        if (hole.at.toward(side) == beside.at)
          threat += threat_from(fit_counter_.of(state, beside), side, counts);
    }
  }
}

// Each measure is that of the edge which does the most harm.
Threat BoardAnalysis::threat_from(const FitCounts& beside, Side side,
                                  const FitCounts& counts) const {
  constexpr float few_tiles = 4;
  const auto tightness = [](int tiles) {
    return few_tiles / (few_tiles + static_cast<float>(tiles));
  };
  const int before = counts.fitting();
  Threat worst;
  for (const FeatureKind edge : common_edges) {
    const float share = static_cast<float>(beside.showing(opposite(side), edge)) * one_draw_;
    const int after = counts.showing(side, edge);
    const float lost = static_cast<float>(before - after) / static_cast<float>(before);
    worst = {std::max(worst.to_chance, share * (chance_of(before) - chance_of(after))),
             std::max(worst.to_tightness, share * (tightness(after) - tightness(before))),
             std::max(worst.to_share, share * lost)};
  }
  return worst;
}

float BoardAnalysis::overlap(const PossibleMerge& merge) const {
  FeatureOutlook shared{};
  for (std::uint64_t rest = outlooks_[merge.first].cities & outlooks_[merge.second].cities;
       rest != 0; rest &= rest - 1)
    add_city(shared, city(std::countr_zero(rest)));
  return shared.stake();
}

int BoardAnalysis::add(const State& state, const Feature& feature) {
  const int number = static_cast<int>(outlooks_.size());
  numbers_[index_of(feature.id())] = number;
  FeatureOutlook& outlook = outlooks_.emplace_back();
  outlook.id = feature.id();
  outlook.shape = feature.type().shape;
  if (outlook.shape == Shape::field) return number;

  const bool centre = outlook.shape == Shape::centre;
  // Segments stand in for tiles: they seldom differ, and their count is at hand.
  const int tiles = centre ? feature.tile_count() : feature.segment_count();
  const int tiles_to_come = centre ? tiles_of_complete_centre - tiles : 0;
  for (const FeatureType::Rate& rate : feature.type().rates) {
    const bool by_tile = rate.icon == Icon::none;
    const int count = by_tile ? tiles : feature.count(rate.icon);
    outlook.worth += static_cast<float>(count * rate.unfinished);
    outlook.worth_complete +=
        static_cast<float>((count + (by_tile ? tiles_to_come : 0)) * rate.complete);
  }

  if (feature.kind() == FeatureKind::city) {
    const unsigned bit = city_count_++ % cities_.size();
    cities_[bit] = number;
    outlook.cities = std::uint64_t{1} << bit;
  } else if (centre) {
    const Position at = feature.segments().front().tile().position();
    for (const FrontierCell& hole : board_.holes) {
      if (!hole.at.is_around(at)) continue;
      const int fitting = fit_counter_.of(state, hole).fitting();
      add_hole(outlook, hole, fitting, fitting);
    }
  }
  return number;
}

void BoardAnalysis::look_into(const State& state, const FrontierCell& hole) {
  struct End {
    int outlook;
    int port;
    unsigned sides;
  };
  std::array<End, ports_per_tile> ends;
  int count = 0;
  const auto meet = [&](int side, int third) {
    const int outlook = number_of(state, hole.facing[side][third]);
    for (int i = 0; i < count; ++i)
      if (ends[i].outlook == outlook) {
        ends[i].sides |= 1U << side;
        return;
      }
    ends[count++] = {outlook, 3 * side + third, 1U << side};
  };
  for (int side = 0; side < 4; ++side) {
    if (!hole.has_tile_on(side)) continue;
    meet(side, 1);
    if (hole.facing[side][0] == hole.facing[side][1]) continue;
    meet(side, 0);
    meet(side, 2);
  }

  const FitCounts& counts = fit_counter_.of(state, hole);
  for (int i = 0; i < count; ++i) {
    add_hole(outlooks_[ends[i].outlook], hole, counts.fitting(), counts.closing(ends[i].sides));
    for (int j = 0; j < i; ++j)
      if (const int joining = counts.joining(ends[i].port, ends[j].port); joining > 0)
        merges_.push_back({ends[i].outlook, ends[j].outlook, chance_of(joining),
                           static_cast<float>(joining) * one_draw_});
  }
}

void BoardAnalysis::add_hole(FeatureOutlook& outlook, const FrontierCell& hole, int fitting,
                             int closing) const {
  outlook.next_closes = outlook.holes++ == 0 ? static_cast<float>(closing) * one_draw_ : 0;
  outlook.room += chance_of(fitting);
  outlook.fill_chance *= chance_of(fitting);
  outlook.close_chance *= chance_of(closing);
  outlook.tightness = std::max(outlook.tightness, 1 / static_cast<float>(1 + fitting));
  outlook.wait += 1 / static_cast<float>(1 + closing);
  outlook.stuck |= fitting == 0;
  outlook.threat += hole.threat.value_or(Threat{});
}

void BoardAnalysis::add_city(FeatureOutlook& farm, const FeatureOutlook& city) const {
  const float pay = (farm.cities & city.cities) == 0 ? farm_rate_ : 0;
  farm.cities |= city.cities;
  farm.worth += city.holes == 0 ? pay : 0;
  farm.worth_complete += pay * city.close_chance;
}

float BoardAnalysis::chance_of(int tiles) const {
  return chances_[std::min(tiles, static_cast<int>(chances_.size()) - 1)];
}

}  // namespace carcassonne::bots
