#include <carcassonne/rules.hpp>

namespace carcassonne::detail {
namespace {

void pay_token_majority(Mutator& game, TokenKind kind) {
  const State& state = game.state();
  const TokenType& type = state.ruleset().tokens()[kind];
  if (type.majority_bonus == 0) return;
  for (const Player player :
       leaders(state.players(), [&](Player holder) { return state.tokens(holder, kind); })) {
    if (state.tokens(player, kind) == 0) return;
    game.add_points(player, type.majority_bonus, type.source,
                    [](Event& event) { event.note = "most tokens"; });
  }
}

// In the older editions a city pays a player once. It does so through the farm where that pays
// best, so that the score is itemised by farm under every edition.
class OlderFarmScoring {
 public:
  explicit OlderFarmScoring(Mutator& game) : game_(game), state_(game.state()) {}

  void add(const Valuation& farm) {
    Appraiser::for_each_farmed_area(farm.feature(), [&](const Feature& city) {
      borders_.push_back({.city = city.id(), .farm = farms_.size()});
    });
    farms_.push_back(farm);
  }

  void pay() {
    std::ranges::sort(borders_, {},
                      [](const Border& border) { return std::pair(border.city, border.farm); });
    for (auto first = borders_.begin(), last = first; first != borders_.end(); first = last) {
      while (last != borders_.end() && last->city == first->city) ++last;
      choose_farms({first, last});
    }
    for (std::size_t farm = 0; farm < farms_.size(); ++farm) {
      for (Player player = 0; player < state_.players(); ++player) pay_share(farm, player);
      game_.notify_about<Hook::on_scored>(farms_[farm].feature(), farms_[farm]);
    }
  }

 private:
  struct Border {
    SegmentId city;
    std::size_t farm;
    PlayerSet paid{};  // the players whom the city pays through this farm
  };

  void choose_farms(std::span<Border> around_city) const {
    const PlayerSet most_farmers = leaders(state_.players(), [&](Player player) {
      int farmers = 0;
      for (const Border& border : around_city) farmers += farms_[border.farm].strength(player);
      return farmers;
    });
    for (Player player = 0; player < state_.players(); ++player) {
      const auto rate = [&](const Border& border) {
        return Appraiser::points_per_area(farms_[border.farm], player);
      };
      Border* best = nullptr;
      for (Border& border : around_city) {
        const Valuation& farm = farms_[border.farm];
        const bool pays = state_.ruleset().farm_scoring() == FarmScoring::first_edition
                              ? most_farmers.contains(player) && farm.strength(player) > 0
                              : farm.winners().contains(player);
        if (pays && (best == nullptr || rate(border) > rate(*best))) best = &border;
      }
      if (best != nullptr) best->paid.insert(player);
    }
  }

  void pay_share(std::size_t farm, Player player) {
    if (farms_[farm].strength(player) <= 0) return;
    bool any_city = false;
    const Valuation share = Appraiser::value(
        state_, farms_[farm].feature(), Occasion::game_end, [&](const Feature& city) {
          const bool pays =
              std::ranges::any_of(std::ranges::equal_range(borders_, city.id(), {}, &Border::city),
                                  [&](const Border& border) {
                                    return border.farm == farm && border.paid.contains(player);
                                  });
          any_city |= pays;
          return pays;
        });
    if (any_city || share.winners().contains(player)) pay_player(game_, share, player);
  }

  Mutator& game_;
  const State& state_;
  std::vector<Valuation> farms_;
  std::vector<Border> borders_;
};

}  // namespace

void pay_player(Mutator& game, const Valuation& value, Player player) {
  const Source source = Ruleset::source_of(value.feature().kind());
  game.add_points(player, value.points(player), source, [&](Event& event) {
    event.segment = value.feature().id();
    event.at = game.state().segment(event.segment).tile().position();
    event.terms = value.terms(event.player);
    event.note = value.note(event.player);
  });
}

void pay_majority(Mutator& game, const Valuation& value) {
  for (const Player player : value.winners()) pay_player(game, value, player);
  game.notify_about<Hook::on_scored>(value.feature(), value);
}

void score_feature(Mutator& game, const Valuation& value) {
  pay_majority(game, value);
  for (const Piece piece : value.feature().pieces()) game.send_home(piece, Cause::scored);
}

void announce_completed(Mutator& game) {
  Completion& completion = game.storage().turn.completion;
  if (completion != Completion::found) return;
  completion = Completion::announced;
  for (const Feature feature : game.state().completed_features()) {
    game.report_segment(EventKind::feature_completed, feature.id());
    game.notify_about<Hook::on_completed>(feature, feature);
  }
}

void score_completed(Mutator& game) {
  Completion& completion = game.storage().turn.completion;
  if (completion == Completion::scored) return;
  completion = Completion::scored;
  for (const Feature feature : game.state().completed_features())
    if (feature.has_pieces())
      score_feature(game, game.state().value_of(feature, Occasion::completed));
}

void score_the_end(Mutator& game) {
  const State& state = game.state();
  game.notify<Hook::before_final_scoring>();
  SegmentBits with_pieces(state.segment_count());
  for (const Piece piece : state.pieces())
    with_pieces.insert(game.storage().segments.root(piece.segment));
  const bool older_edition = state.ruleset().farm_scoring() != FarmScoring::current;
  OlderFarmScoring older_farms(game);
  with_pieces.for_each([&](int root) {
    const Feature feature = state.feature_of(static_cast<SegmentId>(root));
    const Valuation value = state.value_of(feature);
    if (older_edition && feature.kind() == FeatureKind::field)
      older_farms.add(value);
    else if (Appraiser::has_terms(value))  // a site has none, unless a module gives it some
      pay_majority(game, value);
  });
  if (older_edition) older_farms.pay();
  game.notify<Hook::on_final_scoring>();
  for (const TokenKind kind : state.ruleset().tokens().ids()) pay_token_majority(game, kind);
}

}  // namespace carcassonne::detail
