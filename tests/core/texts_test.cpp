// Catalogs of texts, the formatter, and that no key is missing.
#include <carcassonne/testing.hpp>

#include "support/catch.hpp"
#include "support/games.hpp"

namespace carcassonne::test {
namespace {

using Keys = std::vector<std::string>;

Language language_with(const std::string& members) {
  return {Catalog(), "xx", {parse_text_catalog(R"({"language": "xx", )" + members + "}")}};
}

// It has no catalog, and passes each kind of literal.
struct Wells final : Module {
  static constexpr std::string_view name = "wells";
  explicit Wells(Setup& setup) { setup.add_piece({.name = "digger"}); }
  Objection object_to_piece(const State& state, Piece piece) const override {
    return state.segment(piece.segment).kind() == FeatureKind::field ? "too {dry}" : no_objection;
  }
  void adjust_value(const State& /*state*/, Valuation& value) const override {
    value.add("lily", 2, 1);
    value.raise(1, "deep, cold water");
  }
};

TEST_CASE("a pattern is filled with its arguments") {
  const Language language = language_with(R"("texts": {
      "a": "{Thing}, {thing}, {n}, {Name}, {{x}, {typo}, {List}", "b": "well"})");
  CHECK(language.say(Text("a")
                         .with("thing", Text("b"))
                         .with("n", -3)
                         .with("name", "{n}")
                         .with("list", std::vector{Text("b"), Text("b")})) ==
        "Well, well, -3, {n}, {x}, {typo}, Well, well");
  CHECK(language.title(Text("b")) == "Well");
  CHECK(language.say(Text("move.pass")) == "Pass");
  CHECK((language.has("move.pass") && !language.translates("move.pass")));
  CHECK(language.say(Text("nowhere", "as {written}")) == "as {written}");
}

TEST_CASE("a catalog says which numbers take which plural") {
  const Language russian = language_with(R"(
      "plurals": {"one": ["*1"], "few": ["*2", "*3", "*4"], "other": ["*11", "*12"], "none": ["0"]},
      "texts": {"n": {"one": "A", "few": "B", "none": "Z", "other": "C"}})");
  std::string forms;
  for (const int count : {0, 1, 2, 5, 10, 11, 12, 21, 22, 111, -1})
    forms += russian.say(Text("n").with("count", count));
  CHECK(forms == "ZABCCCCABCA");
  // English stands in with its own plurals.
  CHECK(russian.say(Text("term.tile").with("count", 21)) == "tiles");
  CHECK(russian.say(Text("term.tile")) == "tile");
}

TEST_CASE("a malformed catalog is refused with the place of its mistake") {
  CHECK_THROWS_WITH(language_with(R"("texts": {"a": "{open"})"), mentions("texts.a"));
  CHECK_THROWS_WITH(language_with(R"("texts": {"a": "", "a": ""})"), mentions("is repeated"));
  CHECK_THROWS_WITH(language_with(R"("texts": {"a": "{}"})"), mentions("texts.a"));
  CHECK_THROWS_WITH(language_with(R"("texts": {"a": {"one": "x"}})"), mentions("other"));
  CHECK_THROWS_WITH(language_with(R"("texts": {}, "plurals": {"one": ["*"]})"),
                    mentions("plurals.one[0]"));

  static constexpr std::array files{TextFile{"en", R"({"language": "de", "texts": {}})"}};
  Expansion wells = expansion<Wells>();
  wells.texts = files;
  const auto rules = Ruleset::make({.expansions = {"wells"}}, Catalog().with(wells));
  CHECK_THROWS_AS(english(*rules), ModuleError);
  CHECK_THROWS_WITH(english(*rules), mentions(R"("wells": texts/en.json: language)"));
}

TEST_CASE("players are named, or else counted from 1") {
  const State state(Ruleset::make());
  const Event event{.kind = EventKind::scored,
                    .player = 1,
                    .source = Ruleset::source_of(FeatureKind::city),
                    .amount = 6,
                    .terms = {{"tile", 2, 2}, {"pennant", 1, 2}}};
  CHECK(describe(state, event) == "Player 2 scores 6 for city: 2 tiles x 2, 1 pennant x 2");
  const Language german(state.ruleset(), "de");
  const std::string rest = " erhält 6 Punkte für Stadt: 2 Plättchen x 2, 1 Wappen x 2";
  CHECK(german.say(text_of(state, event), Keys{"Ada", ""}) == "Spieler 2" + rest);
  CHECK(german.say(text_of(state, event), Keys{"Ada", "bo {count}"}) == "bo {count}" + rest);
}

TEST_CASE("a module may word the gain or the loss of its token") {
  const State state(Ruleset::make({.expansions = {"king-and-robber", "tower"}}));
  const auto change = [&](std::string_view token, int amount) {
    Event event{.kind = EventKind::tokens_changed, .player = 0};
    event.token = state.ruleset().tokens().find(token);
    event.amount = amount;
    return describe(state, event);
  };
  CHECK(change("king", 1) == "Player 1 becomes the king");
  CHECK(change("floor", -1) == "Player 1 builds a floor");
  CHECK(change("floor", 10) == "Player 1 takes 10 floors");
}

TEST_CASE("a module without a catalog speaks English within any language") {
  const auto rules = Ruleset::make({.expansions = {"wells", "inns-and-cathedrals"}},
                                   bundled_expansions().with<Wells>());
  const Language german(*rules, "de");
  const Event payment{.source = Ruleset::source_of(FeatureKind::road),
                      .terms = {{"tile", 3, 3}, {"lily", 2, 1}},
                      .note = "deep, cold water, inn"};
  CHECK(german.say(itemised_text(*rules, payment)) ==
        "Straße: 3 Plättchen x 3, 2 lilies x 1 (deep, cold water, Wirtshaus)");
  CHECK(german.title(text_of(*rules, rules->pieces().find("digger"))) == "Digger");
  CHECK(german.say(help_of(text_of(*rules, rules->pieces().find("digger")))).empty());
  CHECK(testing::missing_texts(rules) == Keys{"expansion.wells", "expansion.wells.help",
                                              "note.cold water", "note.deep", "objection.too {dry}",
                                              "piece.digger", "piece.digger.help", "term.lily"});
}

TEST_CASE("each kind of event and of refusal has a text") {
  const auto each_name = []<class Kind>(Kind /*type*/, const auto& visit) {
    int count = 0;
    try {
      for (;; ++count) visit(std::string(name_of(static_cast<Kind>(count))));
    } catch (const std::out_of_range&) {
      CHECK(count > 10);
    }
  };
  each_name(EventKind{}, [](const std::string& name) {
    CAPTURE(name);
    CHECK((english().has("event." + name) || english().has("event." + name + ".up")));
  });
  each_name(RefusalCode{}, [](const std::string& name) {
    CAPTURE(name);
    CHECK((name == "forbidden" || english().has("refusal." + name)));
  });
}

// German is asked for because a key that it has, English has too: the catalogs' own test says so.
TEST_CASE("no bundled module lacks a key") {
  for (const std::string& name : bundled_expansions().names()) {
    CAPTURE(name);
    CHECK(testing::missing_texts(Ruleset::make({.expansions = {name}}), "de", 1).empty());
  }
}

}  // namespace
}  // namespace carcassonne::test
