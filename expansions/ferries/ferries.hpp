// The Ferries: a ferry joins two of the roads that end at a lake, and can be moved later.
#pragma once

#include <carcassonne/embedded/ferries_art.hpp>
#include <carcassonne/embedded/ferries_jcloisterzone.hpp>
#include <carcassonne/embedded/ferries_tiles.hpp>
#include <carcassonne/rules.hpp>

#include <utility>

namespace carcassonne::expansions {

class Ferries final : public Module {
 public:
  static constexpr std::string_view name = "ferries";
  static constexpr std::string_view title = "The Ferries";
  static constexpr std::string_view summary =
      "A ferry joins two roads at a lake, and moves when its road is extended.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::ferries_tiles;
  static constexpr std::string_view art = embedded::ferries_art;
  static constexpr std::string_view jcloisterzone = embedded::ferries_jcloisterzone;

  explicit Ferries(Setup& setup)
      : lake_(setup.icon("ferry-lake")),
        may_move_(setup.flag("moves", true, "a ferry may be moved when its road is extended")),
        launch_(setup.add_question({.name = "ferry",
                                    .prompt = "Place the ferry",
                                    .shape = ChoiceShape::position,
                                    .words = route_names()})),
        move_(setup.add_question({.name = "move_ferry",
                                  .prompt = "Move a ferry",
                                  .shape = ChoiceShape::position,
                                  .words = route_names(),
                                  .optional = true,
                                  .repeats = true})),
        looked_with_tile_(setup.add_data(0)),
        steered_with_tile_(setup.add_tile_data<std::int16_t>()) {
    setup.set_hash(looked_with_tile_, During::never);
    setup.set_hash(steered_with_tile_, During::tile,
                   [this](const State& state, PositionHash& hash) {
                     for (const Tile lake : state.tiles())
                       if (state.at(steered_with_tile_, lake) == state.last_tile().number())
                         hash.add(lake);
                   });
    setup.allow_links(setup.ruleset().tile_count(lake_) + 1);  // a ferry that moves needs two
    // Two steps, so that other rules see the new ferry before any is moved.
    setup.set_order(Hook::after_action, {30, 36});
  }

  void after_action(Turn& turn) const override {
    const State& state = turn.state();
    if (turn.tile().has(lake_) && !state.was_asked(launch_))
      return turn.ask(turn.player(), launch_);
    const bool has_looked =
        std::exchange(turn[looked_with_tile_], turn.tile().number()) == turn.tile().number();
    if (may_move_ && !has_looked && extends_a_ferry(state)) turn.ask(turn.player(), move_);
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    const Tile placed = state.last_tile();
    if (question.choice == launch_) return offer_routes(state, launch_, placed, offers);
    for (const Tile lake : nearest_ferries(state))
      if (state.at(steered_with_tile_, lake) != placed.number())
        offer_routes(state, move_, lake, offers);
  }

  // The new route comes before the old one goes, so that no builder is stranded in between.
  void on_choice(Turn& turn, const Question& question, Move move) const override {
    if (move == Move::pass()) return;
    const Tile lake = *turn.state().tile_at(move.at());
    const std::optional<Link> old = ferry_on(turn.state(), lake);
    const Link ferry = jetties(lake, move.word());
    turn.link(ferry.first, ferry.second);
    if (old) turn.unlink(old->first, old->second);
    turn.at(steered_with_tile_, lake) = static_cast<std::int16_t>(turn.tile().number());
    if (question.choice == move_) turn.ask(turn.player(), move_);
  }

 private:
  using Route = std::array<Side, 2>;
  static constexpr Array<Route, 6> routes{{{{Side::north, Side::east},
                                            {Side::north, Side::south},
                                            {Side::north, Side::west},
                                            {Side::east, Side::south},
                                            {Side::east, Side::west},
                                            {Side::south, Side::west}}}};
  static std::vector<std::string> route_names() {
    return {"N-E", "N-S", "N-W", "E-S", "E-W", "S-W"};
  }

  static Link jetties(Tile lake, int route) {
    return {lake.segment_on(routes[route][0]), lake.segment_on(routes[route][1])};
  }

  static std::optional<Link> ferry_on(const State& state, Tile lake) {
    for (const Link link : state.links())
      if (state.segment(link.first).tile() == lake && state.segment(link.second).tile() == lake)
        return link;
    return std::nullopt;
  }

  static void offer_routes(const State& state, ChoiceKind choice, Tile lake, Offers& offers) {
    Array<bool, 4> is_jetty{};
    for (const Side side : all_sides)
      is_jetty[side] = lake.edge(side) == FeatureKind::road &&
                       std::has_single_bit(lake.segment_on(side).ports());
    const std::optional<Link> ferry = ferry_on(state, lake);
    for (int route = 0; route < std::ssize(routes); ++route)
      if (const auto [from, to] = routes[route]; is_jetty[from] && is_jetty[to])
        offers.add_if(jetties(lake, route) != ferry, Move::choose(choice, lake.position(), route));
  }

  // True for a ferry on an earlier tile whose road reaches the new one.
  bool is_extended(const State& state, Link link) const {
    const Segment jetty = state.segment(link.first);
    return jetty.feature().reaches(state.last_tile()) && jetty.tile() != state.last_tile() &&
           has_ferry(state, jetty);
  }

  bool extends_a_ferry(const State& state) const {
    return std::ranges::any_of(state.links(), [&](Link link) { return is_extended(state, link); });
  }

  bool has_ferry(const State& state, Segment road) const {
    const auto ferry = road.tile().has(lake_) ? ferry_on(state, road.tile()) : std::nullopt;
    return ferry && (ferry->first == road.id() || ferry->second == road.id());
  }

  std::vector<Tile> nearest_ferries(const State& state) const {
    std::vector<Tile> lakes;
    for (const Link link : state.links())
      if (is_extended(state, link)) lakes.push_back(state.segment(link.first).tile());
    if (lakes.size() > 1) return first_ferries_along_roads(state);  // one may lie behind another
    return lakes;
  }

  // Follows each road from the new tile, in every direction, as far as the first ferry.
  std::vector<Tile> first_ferries_along_roads(const State& state) const {
    const Tile placed = state.last_tile();
    std::vector<Tile> lakes;
    std::vector<SegmentId> reached;
    for (const Segment segment : placed.segments())
      if (segment.kind() == FeatureKind::road) reached.push_back(segment);
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Segment road = state.segment(reached[next]);
      if (road.tile() != placed && has_ferry(state, road)) {
        if (std::ranges::count(lakes, road.tile()) == 0) lakes.push_back(road.tile());
        continue;
      }
      for (const Segment beyond : road.joined())
        if (std::ranges::count(reached, beyond.id()) == 0) reached.push_back(beyond);
    }
    return lakes;
  }

  Icon lake_;
  bool may_move_;
  ChoiceKind launch_, move_;
  Data<int> looked_with_tile_;                // the last tile for which a move has been considered
  TileData<std::int16_t> steered_with_tile_;  // the tile with which a lake's ferry last moved
};

}  // namespace carcassonne::expansions
