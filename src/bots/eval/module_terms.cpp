#include "bots/eval/module_terms.hpp"

#include <cstdlib>

#include "bots/eval/turn_progress.hpp"

namespace carcassonne::bots {
namespace {

// Each list of measures has its names beside it, in the same order.
struct OfTurn {
  enum Measure { places_next, has_follower };
  static constexpr std::array<std::string_view, 2> names{"places_next", "has_follower"};
};
struct OfFeature {
  enum Measure { held, room, to_come, bonus };
  static constexpr std::array<std::string_view, 4> names{"held", "room", "to_come", "bonus"};
};
struct OfIcon {
  enum Measure { held, closing };
  static constexpr std::array<std::string_view, 2> names{"held", "closing"};
};
struct OfPiece {
  enum Measure { in_hand, aside, stake, room, closing };
  static constexpr std::array<std::string_view, 5> names{"in_hand", "aside", "stake", "room",
                                                         "closing"};
};
struct OfToken {
  enum Measure { count, lead, most };
  static constexpr std::array<std::string_view, 3> names{"count", "lead", "most"};
};
struct OfFigure {
  enum Measure { with, with_stake, near, near_stake };
  static constexpr std::array<std::string_view, 4> names{"with", "with_stake", "near",
                                                         "near_stake"};
};
struct OfMarker {
  enum Measure { owned, on_feature, in_line, in_line_stake };
  static constexpr std::array<std::string_view, 4> names{"owned", "on_feature", "in_line",
                                                         "in_line_stake"};
};
struct OfSource {
  enum Measure { projected };
  static constexpr std::array<std::string_view, 1> names{"projected"};
};

// Amounts stop at these sizes, since a fit has seen few that are larger.
constexpr int most_token_lead = 3;
constexpr float most_stake_units = 3;
constexpr int furthest_figure = 5;

// Until a fit says otherwise, this share of a module's projected points is taken to be lost again.
constexpr float unsafe_share = 0.6F;

float in_units(int points) { return static_cast<float>(points) / points_per_unit; }

// It is 0 for a feature that cannot grow, and rises towards 1.
float room_of(const FeatureOutlook& outlook) { return outlook.room / (outlook.room + 1); }

}  // namespace

Fading fading_of(const State& state) {
  constexpr float turns_at_half = 4;
  constexpr float usual_turns = 40;
  const float turns = static_cast<float>(state.tiles_left()) / static_cast<float>(state.players());
  return {turns / (turns + turns_at_half), std::min(turns / usual_turns, 1.0F)};
}

ModuleTerms::ModuleTerms(const Ruleset& rules) {
  if (rules.config().expansions.empty()) return;
  for (const std::string_view measure : OfTurn::names) terms_.push_back({"turn", measure});
  features_ = add_group("feature:", rules.features().names(), OfFeature::names);
  icons_ = add_group("icon:", rules.icons().names(), OfIcon::names);
  pieces_ = add_group("piece:", rules.pieces().names(), OfPiece::names);
  tokens_ = add_group("token:", rules.tokens().names(), OfToken::names);
  figures_ = add_group("figure:", rules.figures().names(), OfFigure::names);
  markers_ = add_group("marker:", rules.markers().names(), OfMarker::names);
  sources_ = add_group("source:", rules.sources().names(), OfSource::names);

  for (const FeatureKind kind : rules.features().ids())
    terms_[features_.term(kind, OfFeature::bonus)].weights[0] = points_per_unit;
  const auto projected = [this](Source source) -> float& {
    return terms_[sources_.term(source, OfSource::projected)].weights[0];
  };
  for (const Source source : rules.sources().ids())
    if (!rules.sources()[source].from_feature) projected(source) = -unsafe_share * points_per_unit;
  // The encoder has its own doubts about a majority of tokens.
  for (const TokenType& token : rules.tokens())
    if (token.source != Source::none) projected(token.source) = 0;
}

ModuleTerms::Group ModuleTerms::add_group(std::string_view kind,
                                          const std::vector<std::string>& names,
                                          std::span<const std::string_view> measures) {
  const Group group{static_cast<int>(terms_.size()), static_cast<int>(measures.size())};
  for (const std::string& name : names)
    for (const std::string_view measure : measures)
      terms_.push_back({std::string(kind) + name, measure});
  return group;
}

ByPlayer ModuleTerms::points(const State& state, const State& ended, BoardAnalysis& analysis) {
  amounts_.assign(state.players() * terms_.size(), 0);
  add(places_next(state) ? state.player() : state.player_after(state.player()), OfTurn::places_next,
      1);
  for (Player player = 0; player < state.players(); ++player) measure_player(state, ended, player);
  piles_.clear();
  for (const Marker& pile : state.markers()) {
    if ((ignored_markers_ >> index_of(pile.kind) & 1) != 0) continue;
    if (pile.owner != nobody)
      add(pile.owner, markers_.term(pile.kind, OfMarker::owned), static_cast<float>(pile.count));
    if (pile.on.on_board()) piles_.push_back({pile, state.tile(pile.on.tile).position()});
  }

  measured_.clear();
  for (const Piece piece : state.pieces()) {
    const Feature feature = state.feature_of(piece.segment);
    if (feature.complete()) continue;
    const int number = analysis.number_of(state, piece.segment);
    measure_piece(state, piece, analysis.outlooks()[number]);
    if (std::ranges::find(measured_, number) != measured_.end()) continue;
    measured_.push_back(number);
    measure_feature(state, analysis.outlooks()[number]);
  }

  const Fading fading = fading_of(state);
  ByPlayer sums{};
  const float* amount = amounts_.data();
  for (Player player = 0; player < state.players(); ++player)
    for (const ModuleTerm& term : terms_)
      sums[player] += *amount++ * (term.weights[0] * fading[0] + term.weights[1] * fading[1]);
  return sums;
}

void ModuleTerms::measure_player(const State& state, const State& ended, Player player) {
  const Ruleset& rules = state.ruleset();
  add(player, OfTurn::has_follower, ended.supply(player) > 0 ? 1 : 0);
  for (const PieceKind kind : rules.pieces().ids()) {
    add(player, pieces_.term(kind, OfPiece::in_hand),
        static_cast<float>(std::min(ended.supply(player, kind), PlayerInputs::counted_followers)));
    add(player, pieces_.term(kind, OfPiece::aside),
        static_cast<float>(ended.set_aside(player, kind)));
  }
  for (const TokenKind kind : rules.tokens().ids()) {
    const auto tokens = [&](Player holder) { return ended.tokens(holder, kind); };
    add(player, tokens_.term(kind, OfToken::count), static_cast<float>(tokens(player)));
    if (rules.tokens()[kind].majority_bonus == 0) continue;
    const int lead = std::clamp(lead_of(player, state.players(), tokens), 0, most_token_lead);
    add(player, tokens_.term(kind, OfToken::lead), static_cast<float>(lead));
    add(player, tokens_.term(kind, OfToken::most), lead > 0 ? 1 : 0);
  }
  for (const Source source : rules.sources().ids())
    add(player, sources_.term(source, OfSource::projected),
        in_units(ended.points_from(source, player) - state.points_from(source, player)));
}

void ModuleTerms::measure_feature(const State& state, const FeatureOutlook& outlook) {
  const Feature feature = state.feature_of(outlook.id);
  const FeatureKind kind = feature.kind();
  if (outlook.shape == Shape::site) {
    for (const Piece piece : feature.pieces())
      add(piece.owner, features_.term(kind, OfFeature::held), 1);
    return;
  }

  const Valuation now = state.value_of(feature);
  const bool farm = outlook.shape == Shape::field;
  const float to_come = (outlook.worth_complete - outlook.worth) / points_per_unit;
  const float closing = farm ? room_of(outlook) : outlook.close_chance;
  for (const Player player : now.winners()) {
    add(player, features_.term(kind, OfFeature::held), 1);
    add(player, features_.term(kind, OfFeature::room), room_of(outlook));
    add(player, features_.term(kind, OfFeature::to_come), farm ? to_come : to_come * closing);
    if (!farm) {
      const int gain = state.value_if_complete(feature).points(player) - now.points(player);
      add(player, features_.term(kind, OfFeature::bonus), (in_units(gain) - to_come) * closing);
    }
    for (const Icon icon : state.ruleset().icons().ids()) {
      if (icon == Icon::pennant || state.ruleset().icons()[icon].place != kind) continue;
      const auto count = static_cast<float>(feature.count(icon));
      add(player, icons_.term(icon, OfIcon::held), count);
      add(player, icons_.term(icon, OfIcon::closing), count * closing);
    }
  }
}

void ModuleTerms::measure_piece(const State& state, Piece piece, const FeatureOutlook& outlook) {
  const Player owner = static_cast<std::uint8_t>(piece.owner);
  const float stake = std::min(outlook.stake() / points_per_unit, most_stake_units);
  if (piece.kind != PieceKind::follower) {
    add(owner, pieces_.term(piece.kind, OfPiece::stake), stake);
    add(owner, pieces_.term(piece.kind, OfPiece::room), room_of(outlook));
    if (outlook.shape != Shape::field && outlook.shape != Shape::site)
      add(owner, pieces_.term(piece.kind, OfPiece::closing), outlook.close_chance);
  }

  const Position at = state.segment(piece.segment).tile().position();
  for (const FigureKind kind : state.ruleset().figures().ids()) {
    const Figure figure = state.figure(kind);
    const int steps = steps_between(figure.at, at);
    if (figure.on_board == 0 || steps > furthest_figure || !state.is_removable(piece)) continue;
    const float nearness = 1 / static_cast<float>(std::max(steps, 1));
    add(owner, figures_.term(kind, steps == 0 ? OfFigure::with : OfFigure::near), nearness);
    add(owner, figures_.term(kind, steps == 0 ? OfFigure::with_stake : OfFigure::near_stake),
        nearness * stake);
  }

  const Feature feature = state.feature_of(piece.segment);
  for (const auto& [pile, pile_at] : piles_) {
    // A label that is a number tells what each counter is worth. Only a piece that is no follower
    // is likely to collect them from a whole farm.
    if ((outlook.shape != Shape::field || !state.is_follower(piece)) &&
        (pile.on.segment == SegmentId::none ? feature.reaches(state.tile(pile.on.tile))
                                            : state.feature_of(pile.on.segment) == feature)) {
      const bool numbered = state.ruleset().markers()[pile.kind].label == ChoiceShape::number;
      add(owner, markers_.term(pile.kind, OfMarker::on_feature),
          static_cast<float>(pile.count * (numbered ? pile.label : 1)));
    }
    const int across = std::abs(pile_at.x - at.x);
    const int down = std::abs(pile_at.y - at.y);
    if ((across == 0 || down == 0) && across + down <= pile.count + 1) {
      add(owner, markers_.term(pile.kind, OfMarker::in_line), 1);
      add(owner, markers_.term(pile.kind, OfMarker::in_line_stake), stake);
    }
  }
}

}  // namespace carcassonne::bots
