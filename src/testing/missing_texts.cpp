// Finds the texts that a catalog lacks, by collecting all that a front-end could show.
#include <carcassonne/listing.hpp>
#include <carcassonne/play/descriptions.hpp>
#include <carcassonne/play/explanations.hpp>
#include <carcassonne/testing.hpp>

#include <set>

namespace carcassonne::testing {
namespace {

class KeyCollector {
 public:
  explicit KeyCollector(const Ruleset& rules) : rules_(rules) {}

  const std::set<std::string>& keys() const { return keys_; }

  void add_declared() {
    for (const std::string& name : rules_.config().expansions) {
      const ListedExpansion entry = listed(rules_.catalog().at(name));
      add_with_help(title_of(entry));
      add(group_of(entry, english(rules_)));
    }
    for (const OptionType& option : rules_.options()) {
      add_with_help(title_of(rules_, option));
      for (const std::string& word : option.words) add(word_of(option, word));
    }
    add_things(rules_.features());
    add_things(rules_.icons());
    add_things(rules_.pieces());
    add_things(rules_.tokens());
    add_things(rules_.figures());
    add_things(rules_.sources());
    add_things(rules_.markers());
    add_things(rules_.choices());
    for (const ChoiceKind choice : rules_.choices().ids()) add(prompt_text(rules_, choice));
  }

  // A module passes objections, terms, notes and reasons only while it plays.
  void add_played(State state, Random& random) {
    while (!state.over()) {
      add_decision(state);
      const Move move = state.random_move(random);
      add(title_of(state, move));
      add(help_of(state, move));
      Events events;
      state.apply_unchecked(move, &events);
      for (const Event& event : events) add(text_of(state, event));
    }
  }

 private:
  void add(const Text& text) {
    keys_.insert(text.key);
    for (const Text::Argument& argument : text.arguments) {
      if (const auto* const part = std::get_if<Text>(&argument.value)) add(*part);
      if (const auto* const parts = std::get_if<std::vector<Text>>(&argument.value))
        for (const Text& item : *parts) add(item);
    }
  }

  void add_with_help(const Text& thing) {
    add(thing);
    add(help_of(thing));
  }

  template <class Id, class Item>
  void add_things(const Table<Id, Item>& table) {
    for (const Id id : table.ids()) {
      const Text thing = text_of(rules_, id);
      add_with_help(thing);
      if constexpr (requires { table[id].words; })
        for (const std::string& word : table[id].words) add(word_of(thing, word));
    }
  }

  void add_decision(const State& state) {
    const auto add_objection = [&](Move move) {
      if (const Refusal refusal = state.check(move); refusal.code == RefusalCode::forbidden)
        add(text_of(state, move, refusal));
    };
    add(prompt_text(state));
    if (const auto cells = cells_text(rules_, progress_of(state))) add(*cells);
    if (state.phase() == Phase::roll)
      for (const Move roll : state.legal_moves()) add(text_of(state, roll));
    if (state.phase() == Phase::place)
      for (const Side side : all_sides)
        for (const Rotation rotation : all_rotations)
          add_objection(Move::place(state.last_tile().position().toward(side), rotation));
    if (state.phase() == Phase::act)
      for (const Segment segment : state.last_tile().segments())
        for (const PieceKind piece : rules_.pieces().ids())
          add_objection(Move::put(piece, segment));
  }

  const Ruleset& rules_;
  std::set<std::string> keys_;
};

}  // namespace

std::vector<std::string> missing_texts(const std::shared_ptr<const Ruleset>& ruleset,
                                       std::string_view language, int games) {
  KeyCollector collector(*ruleset);
  collector.add_declared();
  Random random(0);
  for (int game = 0; game < games; ++game) collector.add_played(State(ruleset), random);
  const Language catalogs(*ruleset, language);
  std::vector<std::string> missing;
  for (const std::string& key : collector.keys())
    if (!catalogs.translates(key)) missing.push_back(key);
  return missing;
}

}  // namespace carcassonne::testing
