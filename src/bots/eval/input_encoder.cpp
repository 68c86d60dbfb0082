#include "bots/eval/input_encoder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "bots/eval/turn_progress.hpp"

namespace carcassonne::bots {
namespace {

constexpr float units_per_point = 1 / points_per_unit;

// Inputs stop at the sizes of an ordinary game, since the model has seen no others.
constexpr int most_turns = 36;  // of each of two players in the base game
constexpr int most_holes = 24;
constexpr int most_extra_strength = 3;
constexpr float most_wait = 2;
constexpr float most_threat = 4;
constexpr float most_quick_units = 2;

// Usual sizes, which bring their inputs near 1. A change to any needs the weights fitted again.
constexpr int usual_holes = 3;
constexpr int usual_farm_holes = 12;
constexpr float usual_room = 3;
constexpr float usual_threat = 0.2F;
constexpr float usual_farm_cities = 3;
constexpr int turns_at_half_nearness = 3;  // `end_near` is a half with this many turns left

// With the whole game to play, a lead of this many tokens is taken to last three times in four.
constexpr float likely_token_lead = 4;

float flag(bool condition) { return condition ? 1 : 0; }
float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }
void raise_to(float& value, float least) { value = std::max(value, least); }

float sign(int number) { return flag(number > 0) - flag(number < 0); }

int spare_followers(const State& state, Player player) {
  int count = 0;
  for (const PieceKind kind : state.ruleset().pieces().ids())
    if (const DeclaredPiece& type = state.ruleset().pieces()[kind];
        type.is_follower() && type.may_stand_on(FeatureKind::city))
      count += state.supply(player, kind);
  return count;
}

// Final scoring pays a majority of tokens in full, but a narrow lead may not last.
float doubt_of_majorities(const State& ended, Player player, float game_left) {
  float doubt = 0;
  for (const TokenKind kind : ended.ruleset().tokens().ids()) {
    const auto tokens = [&](Player holder) { return ended.tokens(holder, kind); };
    const auto lead = static_cast<float>(lead_of(player, ended.players(), tokens));
    const float paid = flag(lead >= 0 && tokens(player) > 0);
    const float likely =
        lead == 0 ? 0.5F : 0.5F + 0.5F * lead / (std::abs(lead) + likely_token_lead * game_left);
    doubt += static_cast<float>(ended.ruleset().tokens()[kind].majority_bonus) * (paid - likely);
  }
  return doubt;
}

}  // namespace

const NetworkInputs& InputEncoder::encode(const State& state, BoardAnalysis& analysis) {
  encode_players(state);
  find_occupancies(state, analysis);
  for (const Occupancy& occupancy : occupancies_)
    for (Player player = 0; player < state.players(); ++player)
      if (occupancy.strengths[player] > 0) encode_feature(state, analysis, occupancy, player);
  for (const PossibleMerge& merge : analysis.merges())
    if (occupancy_of_[merge.first] + occupancy_of_[merge.second] > 0) encode_merge(analysis, merge);
  encode_free_features(analysis);
  return inputs_;
}

void InputEncoder::encode_players(const State& state) {
  ended_ = state;
  ended_.finish();

  const int players = state.players();
  const Player next = places_next(state) ? state.player() : state.player_after(state.player());
  const int tiles = state.tiles_left() + (state.tile_in_hand() != TileId::none ? 1 : 0);

  int out_of_followers = 0;
  inputs_.players.assign(players, {});
  for (Player player = 0; player < players; ++player) {
    const int waits = player - next + (player < next ? players : 0);
    const int turns = std::min((tiles - waits + players - 1) / players, most_turns);
    const int spare = std::min(spare_followers(ended_, player), PlayerInputs::counted_followers);
    out_of_followers += spare == 0 ? 1 : 0;

    auto& [points, inputs] = inputs_.players[player];
    points = static_cast<float>(ended_.score(player)) -
             doubt_of_majorities(ended_, player, share(tiles, state.ruleset().tile_count()));
    inputs[PlayerInputs::turns_left] = share(turns, most_turns);
    inputs[PlayerInputs::end_near] = share(turns_at_half_nearness, turns_at_half_nearness + turns);
    inputs[PlayerInputs::no_turn_left] = flag(turns == 0);
    inputs[PlayerInputs::moves_next] = flag(player == next);
    inputs[PlayerInputs::share_of_turns] = share(2, players) - 1;
    std::fill_n(inputs.begin() + PlayerInputs::spare_followers, spare, 1);
  }
  for (PlayerInputs& overall : inputs_.players)
    overall.inputs[PlayerInputs::rivals_out_of_followers] =
        (static_cast<float>(out_of_followers - 1) + overall.inputs[PlayerInputs::spare_followers]) /
        static_cast<float>(std::max(players - 1, 1));
}

// Groups the followers by feature, and gives each player on a feature an empty FeatureInputs.
void InputEncoder::find_occupancies(const State& state, BoardAnalysis& analysis) {
  inputs_.features.clear();
  occupancies_.assign(1, {});
  occupancy_of_.assign(analysis.outlooks().size() + state.pieces().size(), 0);
  for (const Piece piece : state.pieces()) {
    if (!state.is_follower(piece)) continue;
    const Feature feature = state.feature_of(piece.segment);
    if (feature.complete() || !has_network(feature.type().shape)) continue;
    const int outlook = analysis.number_of(state, piece.segment);
    if (occupancy_of_[outlook] == 0) {
      occupancy_of_[outlook] = static_cast<int>(occupancies_.size());
      occupancies_.emplace_back().outlook = outlook;
    }
    Occupancy& occupancy = occupancies_[occupancy_of_[outlook]];
    if (occupancy.strengths[piece.owner] == 0) {
      occupancy.features[piece.owner] = static_cast<int>(inputs_.features.size());
      FeatureInputs& held = inputs_.features.emplace_back();
      held.player = Player{piece.owner};
      held.shape = analysis.outlooks()[outlook].shape;
    }
    occupancy.strengths[piece.owner] += state.ruleset().pieces()[piece.kind].strength;
  }
}

void InputEncoder::encode_feature(const State& state, const BoardAnalysis& analysis,
                                  const Occupancy& occupancy, Player player) {
  const FeatureOutlook& outlook = analysis.outlooks()[occupancy.outlook];
  const PlayerInputs& overall = inputs_.players[player];
  auto& inputs = inputs_.features[occupancy.features[player]].inputs;

  inputs[FeatureInputs::turns_left] = overall.inputs[PlayerInputs::turns_left];
  inputs[FeatureInputs::end_near] = overall.inputs[PlayerInputs::end_near];
  inputs[FeatureInputs::moves_next] = overall.inputs[PlayerInputs::moves_next];
  inputs[FeatureInputs::has_spare_follower] = overall.inputs[PlayerInputs::spare_followers];
  inputs[FeatureInputs::rival_has_spare_follower] =
      1 - overall.inputs[PlayerInputs::rivals_out_of_followers];

  const int lead =
      lead_of(player, state.players(), [&](Player p) { return occupancy.strengths[p]; });
  inputs[FeatureInputs::leads] = flag(lead > 0);
  inputs[FeatureInputs::trails] = flag(lead < 0);
  inputs[FeatureInputs::leads_by_two] = flag(lead > 1);
  inputs[FeatureInputs::extra_strength] =
      static_cast<float>(std::min(occupancy.strengths[player] - 1, most_extra_strength));
  inputs[FeatureInputs::contested] = flag(lead < occupancy.strengths[player]);

  inputs[FeatureInputs::worth] = outlook.worth * units_per_point;
  inputs[FeatureInputs::worth_complete] = outlook.worth_complete * units_per_point;
  const float per_hole = share(1, outlook.shape == Shape::field ? usual_farm_holes : usual_holes);
  inputs[FeatureInputs::holes] = static_cast<float>(std::min(outlook.holes, most_holes)) * per_hole;
  const auto scaled = [per_hole](float threat) {
    return std::min(threat * per_hole / usual_threat, most_threat);
  };
  inputs[FeatureInputs::threat_to_chance] = scaled(outlook.threat.to_chance);
  inputs[FeatureInputs::threat_to_tightness] = scaled(outlook.threat.to_tightness);
  inputs[FeatureInputs::threat_to_share] = scaled(outlook.threat.to_share);
  inputs[FeatureInputs::one_hole] = flag(outlook.holes == 1);
  if (outlook.shape == Shape::field) {
    inputs[FeatureInputs::room] = outlook.room / (outlook.room + usual_room);
    for (std::uint64_t rest = outlook.cities; rest != 0; rest &= rest - 1) {
      const FeatureOutlook& city = analysis.city(std::countr_zero(rest));
      const bool held = occupancy_of_[&city - analysis.outlooks().data()] != 0;
      if (city.holes > 0)
        inputs[held ? FeatureInputs::held_cities : FeatureInputs::free_cities] +=
            city.close_chance / usual_farm_cities;
    }
    return;
  }
  inputs[FeatureInputs::room] = outlook.room / usual_room;
  inputs[FeatureInputs::fill_chance] = outlook.fill_chance;
  inputs[FeatureInputs::close_chance] = outlook.close_chance;
  inputs[FeatureInputs::tightness] = outlook.tightness;
  inputs[FeatureInputs::wait] = std::min(outlook.wait, most_wait);
  inputs[FeatureInputs::next_closes] = outlook.next_closes;
  inputs[FeatureInputs::stuck] = flag(outlook.stuck);
}

// A merge's swing is the change in a player's margin: a feature counts for the player who leads on
// it, against one who trails, and for nothing in a tie.
void InputEncoder::encode_merge(const BoardAnalysis& analysis, const PossibleMerge& merge) {
  const std::array held{&occupancies_[occupancy_of_[merge.first]],
                        &occupancies_[occupancy_of_[merge.second]]};
  const std::array worths{analysis.outlooks()[merge.first].stake(),
                          analysis.outlooks()[merge.second].stake()};
  const float joined = worths[0] + worths[1] - analysis.overlap(merge);

  const auto players = static_cast<int>(inputs_.players.size());
  for (const int own : {0, 1}) {
    const auto& here = held[own]->strengths;
    const auto& there = held[1 - own]->strengths;
    for (Player player = 0; player < players; ++player) {
      if (here[player] == 0) continue;
      const auto outcome = [&](auto strength_of) {
        return sign(lead_of(player, players, strength_of));
      };
      const float outcome_there = outcome([&](Player p) { return there[p]; });
      const float swing =
          units_per_point * (outcome([&](Player p) { return here[p] + there[p]; }) * joined -
                             outcome([&](Player p) { return here[p]; }) * worths[own] -
                             outcome_there * worths[1 - own]);
      auto& inputs = inputs_.features[held[own]->features[player]].inputs;
      if (held[1 - own]->outlook < 0) {
        raise_to(inputs[FeatureInputs::growth],
                 merge.chance * (joined - worths[own]) * units_per_point);
        continue;
      }
      inputs[swing > 0 ? FeatureInputs::gain : FeatureInputs::loss] +=
          merge.chance * std::abs(swing);
      raise_to(inputs[swing > 0 ? FeatureInputs::best_gain : FeatureInputs::worst_loss],
               merge.chance * std::abs(swing));
      raise_to(inputs[swing > 0 ? FeatureInputs::next_gain : FeatureInputs::next_loss],
               merge.next_joins * std::abs(swing));
      raise_to(inputs[outcome_there > 0 ? FeatureInputs::friend_may_join
                                        : FeatureInputs::rival_may_join],
               merge.chance);
    }
  }
}

void InputEncoder::encode_free_features(const BoardAnalysis& analysis) {
  float quick = 0;
  float best_area = 0;
  float best_line = 0;
  float best_farm = 0;
  for (std::size_t number = 0; number < analysis.outlooks().size(); ++number) {
    const FeatureOutlook& outlook = analysis.outlooks()[number];
    if (occupancy_of_[number] != 0 || outlook.room == 0) continue;
    if (outlook.shape == Shape::field) {
      raise_to(best_farm, outlook.stake() * std::min(outlook.room, 1.0F));
    } else if (outlook.shape == Shape::area || outlook.shape == Shape::line) {
      quick += outlook.next_closes * outlook.worth_complete;
      raise_to(outlook.shape == Shape::area ? best_area : best_line,
               outlook.worth_complete * outlook.fill_chance);
    }
  }
  for (auto& [points, inputs] : inputs_.players) {
    inputs[PlayerInputs::quick_points] = std::min(quick * units_per_point, most_quick_units);
    inputs[PlayerInputs::best_free_area] = best_area * units_per_point;
    inputs[PlayerInputs::best_free_line] = best_line * units_per_point;
    inputs[PlayerInputs::best_free_farm] = best_farm * units_per_point;
    inputs[PlayerInputs::centres_to_come] = analysis.next_has_centre();
  }
}

}  // namespace carcassonne::bots
