// Refusals and scores, as codes and in words.
#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

using Code = RefusalCode;
using Lines = std::vector<std::string>;

void refused(const State& state, Move move, Code code, const std::string& words) {
  State copy = state;
  Events events;
  const Refusal refusal = copy.apply(move, &events);
  CHECK(name_of(refusal.code) == name_of(code));
  CHECK_THAT(describe(state, move, refusal), mentions(words));
  CHECK((copy == state && events.empty()));
}

State after(const std::string& turns, const Config& config = {}) {
  return played(turns, config).state();
}

Lines final_lines(const Game& game) {
  State state = game.state();
  Events events;
  state.finish(&events);
  return scores_told(state, events);
}

TEST_CASE("a draw is refused") {
  State state = after(R"({"tile": "X", "at": [1, 0], "rotation": 0})");
  refused(state, Move::pass(), Code::wrong_phase, "waits for a tile to be drawn");
  refused(state, Move::draw(TileId{99}), Code::unknown_id, "not in the game");
  refused(state, draw(state, "X"), Code::no_copy_left, R"(no copy of the tile "X")");
  state.finish();
  refused(state, draw(state, "U"), Code::game_over, "the game is over");
  const State river = after("", {.expansions = {"river"}});
  refused(river, draw(river, "U"), Code::tile_not_due, "may not be drawn yet");
}

TEST_CASE("a placement is refused") {
  const State state = after(R"({"tile": "E", "pending": "place"})");
  refused(state, Move::place({0, 0}, Rotation::r0), Code::cell_occupied, "[0, 0] already");
  for (const int far :
       {2, 65536 + 1, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()})
    refused(state, Move::place({far, 0}, Rotation::r0), Code::cell_detached, "no tile lies beside");
  refused(state, Move::place({0, 1}, Rotation{4}), Code::unknown_id, "not in the game");
  refused(state, Move::place({1, 0}, Rotation::r0), Code::edge_mismatch,
          "its edge W is field, but the tile at [0, 0] has road there");
  CHECK(state.check(Move::place({1, 0}, Rotation::r0)).side == Side::west);
  refused(after(R"({"tile": "RV02", "pending": "place"})", {.expansions = {"river"}}),
          Move::place({0, -1}, Rotation::r0), Code::forbidden, "must continue the river");
}

TEST_CASE("a piece is refused") {
  const Config config{.expansions = {"traders-and-builders"}, .options = {{"pieces.pig", "0"}}};
  const State state =
      after(robber + R"(, {"tile": "U", "at": [2, 0], "rotation": 90, "pending": "act"})", config);
  const SegmentId road = spot(state, {2, 0}, "road:E");
  const PieceKind builder = state.ruleset().pieces().find("builder");
  const SegmentId robbers = spot(state, {1, 0}, "road:E");
  refused(state, Move::put(PieceKind::follower, road), Code::feature_occupied,
          "the road is occupied by player 1's follower on road:E at [1, 0]");
  CHECK(state.check(Move::put(PieceKind::follower, road)).piece.segment == robbers);
  refused(state, Move::put(PieceKind::follower, spot(state, {0, 0}, "city:N")),
          Code::not_on_new_tile, "the tile just placed");
  refused(state, Move::put(builder, road), Code::needs_own_follower, "needs a follower");
  refused(state, Move::put(builder, spot(state, {2, 0}, "field:N")), Code::wrong_feature,
          "no builder may stand on field");
  refused(state, Move::put(state.ruleset().pieces().find("pig"), road), Code::no_piece_left,
          "no pig left");
  refused(state, Move::put(PieceKind::none, road), Code::unknown_id, "not in the game");
  const Refusal taken = state.check_piece(0, builder, robbers);
  CHECK(taken.code == Code::segment_occupied);
  CHECK_THAT(describe(state, Move::put(builder, robbers), taken), mentions("the spot is taken"));
}

struct Quiz final : Module {
  static constexpr std::string_view name = "quiz";
  explicit Quiz(Setup& setup)
      : question(setup.add_question({.name = "ready"})),
        die(setup.add_die({.name = "die", .faces = 3})) {}
  void on_placed(Turn& turn) const override { turn.ask(0, question); }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    offers.add(Move::choose(question));
  }
  void on_choice(Turn& turn, const Question& asked, Move /*move*/) const override {
    if (asked.choice == question) turn.roll(die);
  }
  ChoiceKind question, die;
};

TEST_CASE("an answer or a roll is refused") {
  State state = played(R"({"tile": "B", "at": [0, 1], "rotation": 0, "pending": "ready"})",
                       {.expansions = {"quiz"}}, Catalog().with<Quiz>())
                    .state();
  const ChoiceKind ready = state.question().choice;
  refused(state, Move::pass(), Code::must_answer, R"("ready" needs an answer)");
  refused(state, Move::choose(ready, 1), Code::not_offered, "is not open now");
  REQUIRE_FALSE(state.apply(Move::choose(ready)));
  refused(state, Move::roll(4), Code::no_such_face, "no face 4");
}

TEST_CASE("scores are itemised") {
  const Game city =
      played(R"({"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:S"},
                              {"tile": "G", "at": [0, -2], "rotation": 90, "piece": "follower", "on": "field:E"},
                              {"tile": "E", "at": [0, -3], "rotation": 180})");
  CHECK(scores_told(city.state(), city.events()) ==
        Lines{"Player 1 scores 10 for city: 4 tiles x 2, 1 pennant x 2"});
  CHECK(final_lines(city) == Lines{"Player 2 scores 3 for field: 1 city x 3"});
  CHECK(
      final_lines(played(
          robber +
          R"(, {"tile": "B", "at": [0, 1], "rotation": 0, "piece": "follower", "on": "monastery"})")) ==
      Lines{"Player 1 scores 2 for road: 2 tiles x 1",
            "Player 2 scores 3 for monastery: 3 tiles x 1"});
  CHECK(to_string(std::vector<Term>{{"city", 2, 3}, {"abbey", 0, 1}}) ==
        "2 cities x 3, 0 abbeys x 1");
}

TEST_CASE("the events of a turn come in order") {
  const Game game = played(small_city);
  Lines lines;
  for (const Event& event : game.events()) lines.push_back(describe(game.state(), event));
  CHECK(lines ==
        Lines{"Player 1's turn", "Player 1 draws E", "Player 1 places E at [0, -1], rotation 180",
              "Player 1 puts follower on city:S at [0, -1]",
              "Player 1 completes the city:N at [0, 0]", "Player 1 scores 4 for city: 2 tiles x 2",
              "Player 1 takes back follower from city:S at [0, -1]"});
}

}  // namespace
}  // namespace carcassonne::test
