// A position as the numbers that the networks read.
//
//   State --BoardAnalysis--> FeatureOutlook --InputEncoder--> NetworkInputs --Model--> points
//
// Points are counted in units of ten, and a flag is 0 or 1. The weights are fitted to the inputs in
// this order: weights_layout.hpp stops the build if they no longer match.
#pragma once

#include <carcassonne/model/tile_set.hpp>
#include <carcassonne/model/types.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace carcassonne::bots {

using ByPlayer = std::array<float, limits::players>;

inline void add_to(ByPlayer& sums, const ByPlayer& amounts) {
  for (std::size_t player = 0; player < sums.size(); ++player) sums[player] += amounts[player];
}

// Updates a running mean, in which the new amounts have that share of the weight.
inline void blend_in(ByPlayer& means, const ByPlayer& amounts, float share) {
  for (std::size_t player = 0; player < means.size(); ++player)
    means[player] += (amounts[player] - means[player]) * share;
}

// How much more a player has than the best of the others, or than nothing if there are none.
template <class AmountOf>
int lead_of(Player player, int players, AmountOf amount_of) {
  int best_rival = 0;
  for (Player rival = 0; rival < players; ++rival)
    if (rival != player) best_rival = std::max(best_rival, amount_of(rival));
  return amount_of(player) - best_rival;
}

// The unit keeps the networks' inputs and outputs near 1.
inline constexpr float points_per_unit = 10;

// Each of these has a network of its own, in this order. A feature of any other shape gets no
// inputs, so a follower on it counts only for what final scoring would pay.
inline constexpr std::array network_shapes{Shape::line, Shape::area, Shape::field, Shape::centre};

// Returns the size of network_shapes for a shape that has no network.
constexpr int network_of(Shape shape) {
  return static_cast<int>(std::ranges::find(network_shapes, shape) - network_shapes.begin());
}
constexpr bool has_network(Shape shape) { return network_of(shape) < std::ssize(network_shapes); }

// One unfinished feature, as seen by one player who has followers on it.
struct FeatureInputs {
  enum Input {
    // The player's situation, from PlayerInputs
    turns_left,
    end_near,
    moves_next,
    has_spare_follower,
    rival_has_spare_follower,  // the share of the rivals who have one
    // The majority
    leads,           // the player is stronger here than any rival
    trails,          // a rival is stronger
    leads_by_two,    // one more rival follower would not tie
    extra_strength,  // beyond that of one follower
    contested,       // a rival has a follower here
    // The feature, from the members of FeatureOutlook with these names
    worth,
    worth_complete,
    holes,
    one_hole,
    room,
    fill_chance,
    close_chance,
    tightness,
    wait,
    next_closes,
    stuck,
    threat_to_chance,
    threat_to_tightness,
    threat_to_share,
    // The change in the player's margin if a tile joins this feature to another occupied one
    gain,       // summed over the merges that help, each weighted by its chance
    best_gain,  // the largest of those terms
    next_gain,  // the largest when weighted by the chance of the very next tile
    loss,       // this and the next two are the same for the merges that harm
    worst_loss,
    next_loss,
    growth,           // the best weighted gain from joining a feature that nobody occupies
    friend_may_join,  // the best chance of joining a feature where the player leads
    rival_may_join,   // the best chance of joining any other occupied feature
    // For a farm, the summed chances that its unfinished cities are completed
    held_cities,  // of those with followers
    free_cities,  // of those without
    input_count,
  };

  Player player = nobody;
  Shape shape = Shape::line;  // one of network_shapes
  std::array<float, input_count> inputs{};

  bool operator==(const FeatureInputs& other) const {
    if (player != other.player || shape != other.shape) return false;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): quicker, and a miss does no harm
    return std::memcmp(inputs.data(), other.inputs.data(), sizeof(inputs)) == 0;
  }
};

// One player's situation as a whole.
struct PlayerInputs {
  static constexpr int counted_followers = 7;

  enum Input {
    // The model fills in these two, with sums of the feature networks' outputs.
    first_pooled,
    second_pooled,
    turns_left,      // as a share of a whole game for two
    end_near,        // rises to 1 as the turns run out
    no_turn_left,    // the player will place no more tiles
    moves_next,      // the player places the next tile
    share_of_turns,  // 0 with two players, 1 alone, and below 0 with more
    // Features that nobody occupies
    quick_points,    // what the next tile may be expected to complete
    best_free_area,  // these three are the best expected worth of each shape
    best_free_line,
    best_free_farm,
    centres_to_come,          // the share of the remaining tiles that have a centre
    rivals_out_of_followers,  // the share of the rivals with none in their supply
    spare_followers,          // a flag each for at least one, at least two, and so on
    input_count = spare_followers + counted_followers,
  };

  float points = 0;  // what needs no network: mostly the score if the game ended now
  std::array<float, input_count> inputs{};
};

struct NetworkInputs {
  std::vector<FeatureInputs> features;
  std::vector<PlayerInputs> players;
};

}  // namespace carcassonne::bots
