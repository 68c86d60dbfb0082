// A stamp of where each weight lies. weights.inc begins with the stamp that it was fitted under.
#pragma once

#include "bots/eval/model.hpp"

namespace carcassonne::bots {

// This hashes the place of every input and output and the sizes of the networks, so that it changes
// when one is added, removed or moved. List a new input here, anywhere.
constexpr int layout_stamp() {
  using F = FeatureInputs;
  using P = PlayerInputs;
  // clang-format off
  constexpr std::array feature_inputs{
      F::turns_left, F::end_near, F::moves_next, F::has_spare_follower, F::rival_has_spare_follower,
      F::leads, F::trails, F::leads_by_two, F::extra_strength, F::contested, F::worth,
      F::worth_complete, F::holes, F::one_hole, F::room, F::fill_chance, F::close_chance,
      F::tightness, F::wait, F::next_closes, F::stuck, F::gain, F::best_gain, F::next_gain, F::loss,
      F::worst_loss, F::next_loss, F::growth, F::friend_may_join, F::rival_may_join, F::held_cities,
      F::free_cities, F::threat_to_chance, F::threat_to_tightness, F::threat_to_share};
  constexpr std::array player_inputs{
      P::first_pooled, P::second_pooled, P::turns_left, P::end_near, P::no_turn_left, P::moves_next,
      P::share_of_turns, P::quick_points, P::best_free_area, P::best_free_line, P::best_free_farm,
      P::centres_to_come, P::rivals_out_of_followers, P::spare_followers};
  // clang-format on
  static_assert(feature_inputs.size() == F::input_count, "List every input of a feature.");
  static_assert(player_inputs.size() == P::spare_followers + 1, "List every input of a player.");

  // A polynomial hash, modulo the largest prime that an int holds
  constexpr std::int64_t base = 1'000'003;
  constexpr std::int64_t modulus = 2'147'483'647;
  std::int64_t hash = 0;
  const auto add = [&hash](const auto& numbers) {
    for (const int number : numbers) hash = (hash * base + number + 1) % modulus;
  };
  add(feature_inputs);
  add(player_inputs);
  add(std::array{flat_points, share_of_worth, first_to_pool, second_to_pool});
  add(std::array{network_of(Shape::line), network_of(Shape::area), network_of(Shape::field),
                 network_of(Shape::centre)});
  add(std::array{FeatureNetwork::weight_count, PlayerNetwork::weight_count, weight_count});
  return static_cast<int>(hash);
}

}  // namespace carcassonne::bots
