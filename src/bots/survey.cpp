#include "bots/survey.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace carcassonne::bots {

void Survey::Board::catch_up(const State& state) {
  for (; tiles < state.tile_count(); ++tiles) {
    const Tile tile = state.tile(tiles);
    lay_among_holes(tile, holes);
    for (const Segment segment : tile.segments())
      if (segment.kind() == FeatureKind::city)
        for (const Segment field : segment.bordering()) borders.push_back({field, segment});
  }
}

void Survey::start_from(const State& state) {
  start_.tiles = 0;
  start_.holes.clear();
  start_.borders.clear();
  start_.catch_up(state);
  odds_.take_stock(state);

  one_draw_ = 1 / static_cast<float>(std::max(state.tiles_left(), 1));
  next_has_centre_ = 0;
  for (const TileId tile : state.ruleset().tiles().ids())
    if (state.ruleset().tiles()[tile].centres != 0)
      next_has_centre_ += static_cast<float>(state.copies_left(tile)) * one_draw_;
  farm_rate_ = static_cast<float>(state.ruleset().points_per_farmed_city());
  float all_go_to_rivals = 1;
  for (float& chance : chances_) {
    chance = 1 - all_go_to_rivals;
    all_go_to_rivals *= 1 - 1 / static_cast<float>(state.players());
  }
}

void Survey::look_at(const State& state) {
  board_ = start_;
  board_.catch_up(state);
  numbers_.assign(state.segment_count(), -1);
  prospects_.clear();
  links_.clear();
  city_count_ = 0;

  for (const Hole& hole : board_.holes) look_into(state, hole);
  for (const Border& border : board_.borders) {
    const int city = number_of(state, border.city);
    const int farm = number_of(state, border.field);
    add_city(prospects_[farm], prospects_[city]);
  }
}

float Survey::overlap(const Link& link) const {
  Prospect shared{};
  for (std::uint64_t rest = prospects_[link.first].cities & prospects_[link.second].cities;
       rest != 0; rest &= rest - 1)
    add_city(shared, city(std::countr_zero(rest)));
  return shared.stake();
}

int Survey::add(const Feature& feature) {
  const int number = static_cast<int>(prospects_.size());
  numbers_[index_of(feature.id())] = number;
  Prospect& prospect = prospects_.emplace_back(Prospect{feature.id(), feature.type().shape});
  if (prospect.shape == Shape::field) return number;

  const bool centre = prospect.shape == Shape::centre;
  // Segments stand in for tiles: they seldom differ, and their count is at hand.
  const int tiles = centre ? feature.tile_count() : feature.segment_count();
  const int tiles_to_come = centre ? 9 - tiles : 0;
  for (const FeatureType::Rate& rate : feature.type().rates) {
    const bool by_tile = rate.icon == Icon::none;
    const int count = by_tile ? tiles : feature.count(rate.icon);
    prospect.worth += static_cast<float>(count * rate.unfinished);
    prospect.worth_complete +=
        static_cast<float>((count + (by_tile ? tiles_to_come : 0)) * rate.complete);
  }

  if (feature.kind() == FeatureKind::city) {
    const unsigned bit = city_count_++ % cities_.size();
    cities_[bit] = number;
    prospect.cities = std::uint64_t{1} << bit;
  } else if (centre) {
    const Position at = feature.segments().front().tile().position();
    for (const Hole& hole : board_.holes) {
      if (std::abs(hole.at.x - at.x) > 1 || std::abs(hole.at.y - at.y) > 1) continue;
      const int fitting = odds_.of(hole).fitting();
      add_hole(prospect, fitting, fitting);
    }
  }
  return number;
}

void Survey::look_into(const State& state, const Hole& hole) {
  struct End {
    int prospect;
    int port;
    unsigned sides;
  };
  std::array<End, 12> ends;
  int count = 0;
  const auto meet = [&](int side, int third) {
    const int prospect = number_of(state, hole.facing[side][third]);
    for (int i = 0; i < count; ++i)
      if (ends[i].prospect == prospect) {
        ends[i].sides |= 1U << side;
        return;
      }
    ends[count++] = {prospect, 3 * side + third, 1U << side};
  };
  for (int side = 0; side < 4; ++side) {
    if (!hole.has_tile_on(side)) continue;
    meet(side, 1);
    if (hole.facing[side][0] == hole.facing[side][1]) continue;
    meet(side, 0);
    meet(side, 2);
  }

  const Fillers& fillers = odds_.of(hole);
  for (int i = 0; i < count; ++i) {
    add_hole(prospects_[ends[i].prospect], fillers.fitting(), fillers.closing(ends[i].sides));
    for (int j = 0; j < i; ++j)
      if (const int joining = fillers.joining(ends[i].port, ends[j].port); joining > 0)
        links_.push_back({ends[i].prospect, ends[j].prospect, chance_of(joining),
                          static_cast<float>(joining) * one_draw_});
  }
}

void Survey::add_hole(Prospect& prospect, int fitting, int closing) const {
  prospect.next_closes = prospect.holes++ == 0 ? static_cast<float>(closing) * one_draw_ : 0;
  prospect.room += chance_of(fitting);
  prospect.fill_chance *= chance_of(fitting);
  prospect.close_chance *= chance_of(closing);
  prospect.tightness = std::max(prospect.tightness, 1 / static_cast<float>(1 + fitting));
  prospect.wait += 1 / static_cast<float>(1 + closing);
  prospect.stuck |= fitting == 0;
}

void Survey::add_city(Prospect& farm, const Prospect& city) const {
  const float pay = (farm.cities & city.cities) == 0 ? farm_rate_ : 0;
  farm.cities |= city.cities;
  farm.worth += city.holes == 0 ? pay : 0;
  farm.worth_complete += pay * city.close_chance;
}

float Survey::chance_of(int tiles) const {
  return chances_[std::min(tiles, static_cast<int>(chances_.size()) - 1)];
}

}  // namespace carcassonne::bots
