// The Flier: a follower flies one to three tiles, and may land on an occupied feature.
#pragma once

#include <carcassonne/embedded/flier_art.hpp>
#include <carcassonne/embedded/flier_jcloisterzone.hpp>
#include <carcassonne/embedded/flier_tiles.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class Flier final : public Module {
 public:
  static constexpr std::string_view name = "flier";
  static constexpr std::string_view title = "The Flier";
  static constexpr std::string_view summary =
      "A follower flies as far as a die says, and may land among others.";
  static constexpr std::string_view group = "Mini expansions";
  static constexpr std::string_view tiles = embedded::flier_tiles;
  static constexpr std::string_view art = embedded::flier_art;
  static constexpr std::string_view jcloisterzone = embedded::flier_jcloisterzone;

  explicit Flier(Setup& setup)
      : machine_(setup.feature("flying-machine")),
        diagonal_(setup.icon("diagonal-flight")),
        take_off_(setup.add_action(
            {.name = "flight", .prompt = "Fly a follower", .shape = ChoiceShape::piece})),
        distance_(setup.add_die(
            {.name = "distance", .prompt = "Roll for the distance", .faces = longest_flight})),
        land_(setup.add_question(
            {.name = "landing", .prompt = "Land the flier", .shape = ChoiceShape::piece})),
        flight_(setup.add_data<Flight>()) {
    setup.only_for_tiles(Hook::offer_actions,
                         [this](const TileType& type) { return type.has(machine_); });
    setup.set_hash(flight_, During::tile, [this](const State& state, PositionHash& hash) {
      const Flight flight = state[flight_];
      if (state.was_asked(take_off_))
        hash.add(flight.flier, state.was_asked(land_) ? flight.distance : 0);
    });
  }

  // The machine makes one flight, in the turn in which its tile is placed.
  void offer_actions(const State& state, Offers& offers) const override {
    if (state.was_asked(take_off_)) return;
    const Segment machine = *state.last_tile().segment_of(machine_);
    for (const PieceKind kind : state.followers_in_hand(state.player()))
      offers.add(Move::choose(take_off_, kind, machine));
  }

  // The flier leaves the supply only when he lands, so a flight that fails needs no undoing.
  void on_choice(Turn& turn, const Question& /*question*/, Move move) const override {
    if (move.choice() == take_off_) {
      turn[flight_].flier = move.piece();
      turn.roll(distance_);
    } else if (move.kind() == MoveKind::roll) {
      turn[flight_].distance = static_cast<std::int8_t>(move.number());
      turn.ask(turn.player(), land_);
    } else {
      turn.put_piece(turn.player(), move.piece(), move.segment());
    }
  }

  void offer_answers(const State& state, const Question& question, Offers& offers) const override {
    const Flight flight = state[flight_];
    const auto reached = state.tile_at(end_of_flight(state.last_tile(), flight.distance));
    if (!reached) return;
    for (const Segment segment : reached->segments())
      offers.add_if(segment.kind() != FeatureKind::field && !segment.feature().complete() &&
                        state.may_stand(question.player, flight.flier, segment),
                    Move::choose(land_, flight.flier, segment));
  }

  Progress progress_of(const State& state, const Question& question) const override {
    const bool landing = question.choice == land_;
    Progress flight{.step = landing ? 2 : 1, .steps = 2, .cells_are = "the path of the flight"};
    for (int cells = 1; cells <= (landing ? state[flight_].distance : longest_flight); ++cells)
      flight.cells.push_back(end_of_flight(state.last_tile(), cells));
    return flight;
  }

 private:
  static constexpr int longest_flight = 3;

  struct Flight {
    PieceKind flier = PieceKind::none;
    std::int8_t distance = 0;
  };

  // On an unturned tile the machine points west, or north-west if it flies diagonally.
  Position end_of_flight(Tile start, int distance) const {
    Position at = start.position();
    for (int step = 0; step < distance; ++step) {
      at = at.toward(rotated(Side::west, start.rotation()));
      if (start.has(diagonal_)) at = at.toward(rotated(Side::north, start.rotation()));
    }
    return at;
  }

  FeatureKind machine_;
  Icon diagonal_;
  ChoiceKind take_off_, distance_, land_;
  Data<Flight> flight_;
};

}  // namespace carcassonne::expansions
