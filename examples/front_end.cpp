// A front-end that prints what a graphical one would draw. docs/front-ends.md walks through it.
#include <carcassonne/carcassonne.hpp>

#include <iostream>

using namespace carcassonne;

namespace {

void show_board(const State& state) {
  const Ruleset& rules = state.ruleset();
  for (const Tile tile : state.tiles())
    std::cout << tile.type().name << " at " << to_string(tile.position()) << ", turned "
              << degrees(tile.rotation()) << '\n';
  for (const Piece piece : state.pieces())
    std::cout << "player " << piece.owner + 1 << "'s " << rules.pieces()[piece.kind].name << " on "
              << spot_name(state, piece.segment) << '\n';
  for (const FigureKind kind : rules.figures().ids())
    if (const Figure& figure = state.figure(kind); figure.on_board != 0)
      std::cout << rules.figures()[kind].name << " at " << to_string(figure.at) << '\n';
}

void show_decision(const State& state) {
  std::cout << "Player " << state.decider() + 1 << ": " << prompt(state) << '\n';
  for (const Move move : state.legal_moves()) {
    const Target target = target_of(state, move);
    const char* control = target.segment != SegmentId::none ? "spot"
                          : target.at                       ? "cell"
                                                            : "button";
    std::cout << "  [" << control << "] " << describe(state, move) << '\n';
  }
}

void show_preview(const State& state, Move move) {
  const Preview outcome = preview(state, move);
  std::cout << describe(state, move) << " completes " << outcome.completed.size()
            << " features and gains " << outcome.gains[state.decider()]
            << (outcome.double_turn ? ", with a double turn\n" : "\n");
  for (const Effect& effect : outcome.effects)
    std::cout << (effect.certain ? "  " : "  Perhaps: ") << describe(outcome.after, effect) << '\n';
}

void show_reasons(const State& state) {
  if (const Progress progress = progress_of(state); progress.steps > 0)
    std::cout << "Step " << progress.step << " of " << progress.steps << '\n';
  if (state.phase() != Phase::act) return;
  for (const SpotVerdict& spot : spots_of_new_tile(state))
    if (spot.refusal) std::cout << describe(state, spot.move, spot.refusal) << '\n';
}

void show_feature(const State& state, Feature feature) {
  std::cout << feature.type().name << ": " << tiles_of(feature).size() << " tiles, "
            << open_ends_of(state, feature).size() << " open ends, " << icons_of(feature).size()
            << " icons\n";
  const Valuation value = state.value_of(feature);
  for (const Player owner : value.winners())
    std::cout << "  player " << owner << ": " << to_string(value.terms(owner)) << '\n';
}

void show_prospects(const State& state) {
  const Projection projection = project(state);
  for (const Event& item : projection.items) std::cout << describe(projection.end, item) << '\n';
  std::cout << "Player 1 would end with " << projection.end.score(0) << '\n';
  for (const Hole& hole : holes(state))
    if (hole.dead()) std::cout << "No tile can fill " << to_string(hole.at) << '\n';
}

void play(Game& game, Move move) {
  if (const Refusal refusal = game.apply(move)) {
    std::cout << "Refused: " << describe(game.state(), move, refusal) << '\n';
    return;
  }
  for (const Event& event : game.latest_events())
    std::cout << describe(game.state(), event) << '\n';
}

}  // namespace

int main() {
  Game game({.players = 2, .expansions = {"lavender-fields", "princess-and-dragon"}}, /*seed=*/7);
  const State& state = game.state();
  const auto bot = make_bot("random");
  Random random(7);

  show_decision(state);
  show_preview(state, game.legal_moves().front());
  show_reasons(state);
  play(game, Move::place({0, 0}, Rotation::r0));

  while (state.tiles_left() > 5) play(game, bot->choose(state, random));
  show_board(state);
  for (const Piece piece : state.pieces()) show_feature(state, state.feature_of(piece.segment));
  show_prospects(state);

  const std::string saved = to_json(to_record(game));
  Game resumed = to_game(parse_record(saved));
  resumed.undo();
  resumed.redo();
  while (!resumed.over()) play(resumed, bot->choose(resumed.state(), random));
}
