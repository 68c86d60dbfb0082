// What a feature is worth, and to whom, as the modules adjust it.
#pragma once

#include <carcassonne/model/event.hpp>
#include <carcassonne/play/board.hpp>
#include <carcassonne/support/error.hpp>

namespace carcassonne {

namespace detail {
class Appraiser;
}

/// Why a feature is being valued.
enum class Occasion : std::uint8_t {
  completed,  ///< It is complete, or someone wants to know what it would pay if it were.
  game_end,   ///< It is not complete and the game ends, or someone wants to know what that pays.
  early,      ///< It is not complete, and a module scores it during the game.
};

/// The value of one feature for each player:
///
///     (own terms, each raised, + added terms) x multipliers / divisors, rounded up, + bonuses
///
/// So the order of the adjustments never matters. Words are kept as pointers, so pass string
/// literals. A player who is not in the game throws a UsageError.
class Valuation {
 public:
  /// Returns the feature that is being valued.
  Feature feature() const { return feature_; }
  /// Returns why it is being valued. Test this, not Feature::complete(), to pay more on completion.
  Occasion occasion() const { return occasion_; }

  /// Returns the player's weight in the majority.
  int strength(Player player) const { return strengths_[in_game(player)]; }
  /// Returns the players who are paid: the strongest, provided that they have any strength.
  PlayerSet winners() const {
    const PlayerSet strongest =
        leaders(players_, [this](Player player) { return strengths_[player]; });
    if (strongest.empty() || strengths_[strongest.first()] <= 0) return {};
    return has_tie_breaks_ ? break_tie(strongest) : strongest;
  }
  /// Returns what the player gets, if he or she is among the winners.
  int points(Player player) const {
    const int whole = sum(in_game(player), ~bonus_lines_);
    if (divisor_ == 1 && bonus_lines_ == 0) [[likely]]
      return whole;
    return divided(whole) + sum(player, bonus_lines_);
  }
  /// Returns the feature's own value, without the terms and raises that only some players get.
  int points() const;
  /// Returns a player's points item by item.
  std::vector<Term> terms(Player player) const;
  /// Returns the reasons that modules gave for changing the player's points, comma-separated.
  std::string note(Player player) const;

  /// Adds weight to a player in the majority. It may be negative.
  void add_strength(Player player, int strength) { strengths_[in_game(player)] += strength; }
  /// Favours a player in a tie. Of the strongest players, only the most favoured are paid. The
  /// highest weight that a player has been given counts.
  void win_ties(Player player, int weight = 1);
  /// Adds a further term, such as 2 wells x 3.
  void add(const char* what, int count, int each, PlayerSet players = PlayerSet::everyone());
  /// Adds a term that raise() reaches, as it does the tiles and pennants.
  void add_own(const char* what, int count, int each);
  /// Adds a term that no multiplier or divisor changes.
  void add_bonus(const char* what, int count, int each, PlayerSet players = PlayerSet::everyone());
  /// Pays more, or less, for each tile and pennant, or for each city of a farm.
  void raise(int by, const char* why, PlayerSet players = PlayerSet::everyone());
  /// Multiplies the value.
  void multiply(int by, const char* why);
  /// Divides the value by 1 or more, and rounds up.
  void divide(int by, const char* why);
  /// Makes the value 0, apart from any bonuses.
  void make_worthless(const char* why) { multiply(0, why); }

 private:
  friend class detail::Appraiser;

  struct Line {
    const char* what;
    int count;
    int each;
    PlayerSet players;
  };
  static constexpr int most_lines = 2 * limits::terms_per_feature;
  // A union, so that the lines not in use cost nothing to make.
  union Lines {
    Lines() {}  // NOLINT(modernize-use-equals-default)
    Line& operator[](int at) { return items[at]; }
    const Line& operator[](int at) const { return items[at]; }
    Line items[most_lines];
  };

  Valuation(Feature feature, Occasion occasion, int players)
      : feature_(feature), players_(players), occasion_(occasion) {}

  Player in_game(Player player) const { return detail::checked(player, players_, "player"); }
  PlayerSet break_tie(PlayerSet strongest) const;
  void add_line(const Line& line, bool own, bool bonus);
  void add_note(const char* why, PlayerSet players);

  int divided(int whole) const { return whole / divisor_ + static_cast<int>(whole % divisor_ > 0); }
  int sum(Player player, std::uint32_t lines) const {
    int total = 0;
    for (int i = 0; i < line_count_; ++i)
      if ((lines >> i & 1) != 0) total += lines_[i].count * each(i, player);
    return total;
  }
  int each(int line, Player player) const {
    if (!lines_[line].players.contains(player)) return 0;
    if ((bonus_lines_ >> line & 1) != 0) return lines_[line].each;
    return (lines_[line].each + ((own_lines_ >> line & 1) != 0 ? raises_[player] : 0)) *
           multiplier_;
  }

  Feature feature_;
  int players_;
  int multiplier_ = 1;
  int divisor_ = 1;
  int common_raise_ = 0;
  int line_count_ = 0;
  int note_count_ = 0;
  std::uint32_t own_lines_ = 0;    // a bit for each line that raise() reaches
  std::uint32_t bonus_lines_ = 0;  // a bit for each line that is added last
  Occasion occasion_;
  bool has_tie_breaks_ = false;
  PerPlayer<std::int16_t> tie_weights_{};
  PerPlayer<int> strengths_{};
  PerPlayer<int> raises_{};
  Lines lines_;
  Lines notes_;
};

}  // namespace carcassonne
