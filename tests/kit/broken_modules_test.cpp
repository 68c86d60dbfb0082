// The kit catches modules that are broken on purpose.
#include "kit/rivals.hpp"
#include "kit/scripted.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace carcassonne::test {
namespace {

using testing::Depth;
using testing::Fault;
using testing::Plan;

Plan small_plan(Depth depth = Depth::full) {
  return {.config = {.expansions = {"scripted"}, .tile_sets = {few_base_tiles()}},
          .vary = false,
          .games = 4,
          .seed = 10,
          .depth = depth};
}

// The script fails that check, and fails it again from the seed and from the record.
Fault caught(const Script& script, const std::string& check, Depth depth = Depth::full) {
  const Catalog catalog = catalog_with(script);
  Plan plan = small_plan(depth);
  const testing::Report report = testing::check(plan, catalog);
  INFO(to_string(report));
  REQUIRE(report.fault);
  CHECK(report.fault->check == check);
  CHECK(report.fault->record.turns.size() <= 4);

  plan.games = 1;
  plan.seed = report.fault->seed;
  CHECK_FALSE(testing::check(plan, catalog).passed());
  const auto again = testing::recheck(parse_record(to_json(report.fault->record)), catalog).fault;
  REQUIRE(again);
  CHECK(again->check == check);
  return *report.fault;
}

Script with_action(const ChoiceType& type, const std::vector<Move>& offered) {
  return {.declare = [type](Setup& setup) { setup.add_action(type); },
          .actions =
              [offered](const State& /*state*/, Offers& offers) {
                for (const Move move : offered) offers.add(move);
              }};
}

Script with_question(const std::vector<Move>& offered) {
  return {.declare =
              [](Setup& setup) {
                setup.add_question({.name = "again", .repeats = true});
                setup.add_question({.name = "other"});
              },
          .placed = [](Turn& turn) { turn.ask(turn.player(), own_choice); },
          .answers = with_action({}, offered).actions};
}

TEST_CASE("a sound script passes") {
  Plan plan = small_plan();
  plan.games = 1;
  const auto report = testing::check(plan, catalog_with(with_question({Move::choose(own_choice)})));
  CHECK(report.passed());
  CHECK(report.games == 1);
}

TEST_CASE("state outside the State is caught") {
  int calls = 0;
  SECTION("in what a hook does") {
    const Script script{.placed = [&](Turn& turn) { turn.award(0, ++calls, road_points); }};
    CHECK_THAT(caught(script, "determinism").message, mentions("Data<T>"));
  }
  SECTION("in what it offers") {
    Script script = with_action({.name = "count", .shape = ChoiceShape::number}, {});
    script.actions = [&](const State&, Offers& offers) {
      offers.add(Move::choose(own_choice, ++calls));
    };
    caught(script, "determinism");
  }
  SECTION("in how it is built") {
    caught({.declare = [&](Setup& setup) { setup.add_data(++calls); }}, "determinism");
  }
}

// It declares things and asks a question, so its ids and its turn to ask depend on the order.
class Doubler final : public Module {
 public:
  static constexpr std::string_view name = "doubler";

  explicit Doubler(Setup& setup)
      : coin_(setup.add_token("coin")), nod_(setup.add_question({.name = "nod"})) {
    setup.add_piece({.name = "clerk"});
  }

  void on_placed(Turn& turn) const override {
    turn.award(0, turn.state().score(0), road_points);
    turn.give_tokens(turn.player(), coin_, 1);
    turn.ask(turn.player(), nod_);
  }
  void offer_answers(const State& /*state*/, const Question& /*question*/,
                     Offers& offers) const override {
    offers.add(Move::choose(nod_));
  }
  void on_choice(Turn& /*turn*/, const Question& /*question*/, Move /*move*/) const override {}

 private:
  TokenKind coin_;
  ChoiceKind nod_;
};

TEST_CASE("a result that depends on the order of the modules is caught") {
  const auto report_for = [](const Script& script) {
    Plan plan = small_plan(Depth::sampled);
    plan.config.expansions.emplace_back(Doubler::name);
    plan.games = 1;
    return testing::check(plan, catalog_with(script).with<Doubler>());
  };
  const auto own = [](const State& state) { return state.ruleset().choices().find("wave"); };

  SECTION("ids and the order of questions may differ") {
    const auto report =
        report_for({.declare =
                        [](Setup& setup) {
                          setup.add_token("shell");
                          setup.add_piece({.name = "scribe"});
                          setup.add_question({.name = "wave"});
                        },
                    .placed = [&](Turn& turn) { turn.ask(turn.player(), own(turn.state())); },
                    .answers = [&](const State& state,
                                   Offers& offers) { offers.add(Move::choose(own(state))); }});
    INFO(to_string(report));
    CHECK(report.passed());
  }
  SECTION("adding and then doubling is not doubling and then adding") {
    const auto report = report_for({.placed = [](Turn& turn) { turn.award(0, 1, road_points); }});
    REQUIRE(report.fault);
    CHECK(report.fault->check == "order");
    CHECK_THAT(report.fault->message, mentions("player 0 has 2 points from road") &&
                                          mentions("player 0 has 1 points from road"));
    CHECK(report.fault->record.turns.size() == 1);
  }
}

TEST_CASE("a slip within a hook is reported with a seed and a record") {
  const Script script{.placed = [](Turn& turn) {
    if (turn.state().tile_count() == 3) turn.award(0, turn.state().score(9), road_points);
  }};
  const Fault fault = caught(script, "exception", GENERATE(Depth::light, Depth::full));
  CHECK_THAT(fault.message, mentions("9"));
  CHECK_FALSE(fault.record.turns.empty());
}

TEST_CASE("unsound offers are caught") {
  const Move flag = Move::choose(own_choice);
  const auto message_for = [](const Script& script) { return caught(script, "offers").message; };
  CHECK_THAT(message_for(with_action({.name = "wave"}, {flag, flag})), mentions("listed twice"));
  CHECK_THAT(message_for(with_action({.name = "wave"}, {Move::pass()})), mentions("listed twice"));
  CHECK_THAT(message_for(with_action({.name = "wave"}, {Move::roll(1)})),
             mentions("not Move::choose()"));
  CHECK_THAT(message_for(with_action({.name = "wave"}, {Move::choose(own_choice, 3)})),
             mentions("no record could hold"));
  CHECK_THAT(message_for(with_action({.name = "say", .shape = ChoiceShape::word, .words = {"a"}},
                                     {Move::choose(own_choice, 1)})),
             mentions("no record could hold"));
  CHECK_THAT(message_for(with_action({.name = "point", .shape = ChoiceShape::spot},
                                     {Move::choose(own_choice, SegmentId::none)})),
             mentions("no record could hold"));
  CHECK_THAT(message_for(with_question({Move::choose(static_cast<ChoiceKind>(1))})),
             mentions(R"("other" is offered as an answer to "again")"));
  Script confused = with_question({});
  confused.actions = with_action({}, {flag}).actions;
  CHECK_THAT(message_for(confused), mentions("add_action()"));
}

TEST_CASE("endless questions are caught") {
  Script script = with_question({Move::choose(own_choice)});
  script.chosen = [](Turn& turn, Move) { turn.ask(turn.player(), own_choice); };
  const Fault fault = caught(script, "end", Depth::light);
  CHECK_THAT(fault.message, mentions(R"(still waits for "again")"));
  CHECK(to_json(Record{.turns = fault.record.turns}).size() < 400);
}

TEST_CASE("a fault in final scoring is caught in the first position") {
  const Fault fault =
      caught({.final_scoring = [](Turn& turn) { turn.award(9, 1, road_points); }}, "final scoring");
  CHECK(fault.record.turns.empty());
}

TEST_CASE("a module that writes into the state is caught") {
  const auto steal = [](Turn& turn) {
    for (const Piece& piece : turn.state().pieces())
      const_cast<Piece&>(piece).segment = SegmentId{};
  };
  caught({.placed = steal}, "audit", Depth::light);
}

TEST_CASE("a fault met late gives a short record, and the same report on any number of threads") {
  const Script script{.placed = [](Turn& turn) {
    if (turn.tile().type().name == "X") turn.set_aside(0, PieceKind::follower, 99);
  }};
  CHECK_THAT(caught(script, "exception", Depth::sampled).message, mentions("more pieces than"));

  Plan plan = small_plan(Depth::sampled);
  const std::string alone = to_string(testing::check(plan, catalog_with(script)));
  CHECK_THAT(alone, mentions(R"(0 games passed, then seed 10 failed the check "exception")"));
  plan.threads = 3;
  CHECK(to_string(testing::check(plan, catalog_with(script))) == alone);
}

TEST_CASE("a choice that no game tried gets a warning") {
  const Script script{
      .declare =
          [](Setup& setup) {
            setup.add_die({.name = "rolled", .faces = 2});
            setup.add_action({.name = "taken"});
            setup.add_question({.name = "forgotten"});
          },
      .placed = [](Turn& turn) { turn.roll(own_choice); },
      .actions = [](const State& /*state*/,
                    Offers& offers) { offers.add(Move::choose(static_cast<ChoiceKind>(1))); }};
  Plan plan = small_plan(Depth::light);
  plan.threads = GENERATE(1, 3);
  CHECK(to_string(testing::check(plan, catalog_with(script))) ==
        "4 games passed\nwarning: no game tried the choice \"forgotten\"\n");
}

TEST_CASE("a module's catalogs get a warning for each language that lacks keys") {
  static constexpr std::array files{
      TextFile{"en", R"({"language": "en", "texts": {"expansion.plain": "Plain",
                                                     "expansion.plain.help": "No rules."}})"},
      TextFile{"fr", R"({"language": "fr", "texts": {"expansion.plain": "Simple"}})"}};
  const auto warnings = [](std::span<const TextFile> texts) {
    Expansion plain{.name = "plain", .texts = texts};
    plain.make_module = [](Setup& /*setup*/) { return std::make_unique<Module>(); };
    return testing::check({.config = {.expansions = {"plain"}}, .games = 1, .depth = Depth::light},
                          Catalog().with(plain))
        .warnings;
  };
  using Lines = std::vector<std::string>;
  CHECK(warnings({}) ==
        Lines{R"(texts/en.json lacks the keys "expansion.plain", "expansion.plain.help")"});
  CHECK(warnings(std::span(files).first(1)).empty());
  CHECK(warnings(files) == Lines{R"(texts/fr.json lacks the keys "expansion.plain.help")"});
}

TEST_CASE("fields that look mistaken get a warning") {
  const auto warnings = [](const std::string& north, const std::string& south) {
    const TileSet set = tile_set("mine", R"("tiles": [{"id": "odd", "segments": [
        {"feature": "city", "edges": ["N"]}, {"feature": "road", "edges": ["E", "W"]},
        {"feature": "field", )" + north + R"(}, {"feature": "field", )" +
                                             south + "}]}]");
    return join(
        testing::check(
            {.config = {.tile_sets = {set}}, .vary = false, .games = 1, .depth = Depth::light})
            .warnings);
  };
  const std::string north = R"("edges": ["ENE", "WNW"])";
  const std::string south = R"("edges": ["ESE", "S", "WSW"])";
  const std::string borders = R"(, "borders": ["N"])";
  CHECK(warnings(north + borders, south).empty());
  CHECK(warnings(north, south).empty());
  CHECK(
      warnings(north + R"(, "borders": [])", south) ==
      R"(tile "odd" of "mine": the field at ENE touches the city at N, which its `borders` leave out)");
  CHECK_THAT(warnings(north + borders, south + borders),
             mentions("the field at ESE borders the city at N, but the field at ENE lies between"));
  CHECK_THAT(
      warnings(R"("edges": ["ENE", "WSW"])" + borders, R"("edges": ["ESE", "S", "WNW"])" + borders),
      mentions("the field at ENE crosses the field at ESE"));
}

TEST_CASE("the bundled expansions get no warning") {
  const Plan plan{.config = {.expansions = testing::compatible_expansions()},
                  .players = {4},
                  .vary = false,
                  .games = 6,
                  .depth = Depth::light};
  testing::Report report = testing::check(plan);
  // Six games need not reach every rare choice.
  std::erase_if(report.warnings,
                [](const std::string& text) { return text.starts_with("no game tried"); });
  CHECK(to_string(report) == "6 games passed\n");
}

TEST_CASE("a module meets each other module, every number of players, and options") {
  std::vector<Config> seen;
  const Catalog catalog = catalog_with(
      {.start =
           [&](Turn& turn) {
             const Config& config = turn.state().ruleset().config();
             if (seen.empty() || seen.back() != config) seen.push_back(config);
           }},
      Catalog().with(bundled_expansions().at("river")).with(bundled_expansions().at("abbot")));
  // One game of each mix
  for (std::uint64_t mix = 0; mix < 2 * (catalog.names().size() + 2); ++mix)
    CHECK(testing::check({.config = {.expansions = {"scripted"}},
                          .players = {2, 5},
                          .games = 1,
                          .seed = 64 * mix,
                          .depth = Depth::light},
                         catalog)
              .passed());
  const auto met = [&](auto test) { return std::any_of(seen.begin(), seen.end(), test); };
  for (const std::string& name : catalog.names())
    CHECK(met([&](const Config& config) {
      return config.expansions.size() == (name == "scripted" ? 1 : 2) &&
             std::count(config.expansions.begin(), config.expansions.end(), name) == 1;
    }));
  CHECK(met([&](const Config& config) { return config.expansions == catalog.names(); }));
  CHECK(met([](const Config& config) { return config.players == 2; }));
  CHECK(met([](const Config& config) { return config.players == 5; }));
  CHECK(met([](const Config& config) { return !config.options.empty(); }));
}

TEST_CASE("expansions that conflict are kept apart, and a warning says so") {
  const Catalog catalog = with_rivals({});
  CHECK(testing::compatible_expansions(catalog) == std::vector<std::string>{"rival-a"});
  const auto report = testing::check(
      {.config = {.expansions = {"rival-b"}}, .games = 1, .seed = 64, .depth = Depth::light},
      catalog);
  CHECK(report.passed());
  REQUIRE(report.warnings.size() == 2);  // the first is about its texts
  CHECK_THAT(report.warnings[1], mentions(R"(no game had "rival-a")") && mentions("crown"));
}

TEST_CASE("a module's bug under some option is not taken for a refusal of that option") {
  const auto report_for = [](const auto& error) {
    const Catalog catalog = catalog_with({.declare = [error](Setup& setup) {
      if (setup.flag("odd", false, "a variant")) throw error;
    }});
    Plan plan = small_plan(Depth::light);
    plan.vary = true;
    plan.games = 1;
    // The first game of each of 120 mixes, of which half vary their options
    for (std::uint64_t mix = 0; mix < 120; ++mix) {
      plan.seed = 64 * mix;
      if (auto report = testing::check(plan, catalog); report.fault) return report;
    }
    return testing::Report{};
  };
  CHECK(report_for(InputError("this variant needs more tiles")).passed());
  CHECK(report_for(ModuleError("a bug")).fault.value().check == "mixing");
}

}  // namespace
}  // namespace carcassonne::test
