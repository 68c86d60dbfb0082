#include <carcassonne/conformance.hpp>
#include <carcassonne/play/notation.hpp>

#include <algorithm>
#include <map>

#include "conformance/expected_keys.hpp"
#include "core/spots.hpp"
#include "record/record_json.hpp"
#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

std::string shown(int number) { return std::to_string(number); }
std::string shown(bool flag) { return flag ? "true" : "false"; }
std::string shown(const Json& value) { return compact_json(value); }
std::string shown(const std::string& text) { return json_string(text); }

template <class Item>
std::string shown(const std::vector<Item>& list) {
  std::vector<std::string> items(list.size());
  std::ranges::transform(list, items.begin(), [](const Item& item) { return shown(item); });
  return formatted("[{}]", join(items));
}

template <class Item>
std::vector<Item> sorted(std::vector<Item> list) {
  std::ranges::sort(list);
  return list;
}

// Each comparison throws the Failure that it finds.
class Checker {
 public:
  Checker(const Record& record, Engine& engine, const Catalog& catalog)
      : record_(record), engine_(engine), catalog_(catalog) {}

  template <class Start>
  std::optional<Failure> run(Start start) {
    try {
      start();
      if (!record_.draw_order.empty() && ruleset()) Deck::named(*ruleset(), record_.draw_order);
      engine_.plan(planned_calls());
      for (entry_ = 0; *entry_ < record_.turns.size(); ++*entry_) check(record_.turns[*entry_]);
      entry_.reset();
      if (finishes()) check(record_.expect);
    } catch (const Failure& failure) {
      return failure;
    } catch (const Error& error) {
      return Failure{entry_, error.what()};
    }
    return std::nullopt;
  }

 private:
  bool plays(const Entry& entry) const {
    return !entry.expect.illegal || engine_.reports("illegal");
  }
  bool inspects(const Entry& entry) const {
    return entry.expect.position != PositionFacts{} && reports_position(engine_);
  }
  bool finishes() const { return record_.expect != FinalExpectation{}; }

  std::vector<PlannedCall> planned_calls() const {
    std::vector<PlannedCall> calls;
    for (const Entry& entry : record_.turns) {
      if (!plays(entry)) continue;
      calls.push_back({PlannedCall::Kind::play, &entry});
      if (inspects(entry)) calls.push_back({PlannedCall::Kind::inspect});
    }
    if (finishes()) calls.push_back({PlannedCall::Kind::finish});
    return calls;
  }

  void check(const Entry& entry) {
    const Expectation& expect = entry.expect;
    if (expect.illegal) refuse_misspellings(entry);
    if (!plays(entry)) return;
    const auto [seen, refusal] = engine_.play(entry);
    if (expect.illegal && !seen.illegal)
      throw Failure{entry_, "illegal: expected the entry to be refused, but it was accepted",
                    "illegal", "true", "false"};
    if (seen.illegal && !expect.illegal)
      throw Failure{entry_, "refused: " + printable(refusal), "illegal", "false", "true"};
    if (!expect.reason.empty())
      compare("reason", std::optional(expect.reason), std::optional(seen.reason));
    if (entry.at && !seen.illegal) placed_[{entry.at->x, entry.at->y}] = &entry;
    compare("player", expect.player, seen.player);
    compare("placements", expect.placements, seen.placements);
    if (expect.spots && engine_.reports("spots")) compare_spots(entry, seen.spots);
    compare("scores", expect.scores, seen.scores);
    compare("remaining", expect.remaining, seen.remaining);
    compare("tokens", expect.tokens, seen.tokens);
    compare("supply", expect.supply, seen.supply);
    if (inspects(entry)) check(expect.position);
  }

  void check(const PositionFacts& expect) {
    const PositionFacts seen = engine_.inspect();
    compare("over", expect.over, seen.over);
    compare("points", expect.points, seen.points);
    if (expect.pieces == seen.pieces && expect.figures == seen.figures &&
        expect.markers == seen.markers)
      return;
    const Json expected = canonical(expect);
    const Json actual = canonical(seen);
    for (const char* const key : {"pieces", "figures", "markers"})
      if (expected.contains(key))
        compare(
            key, std::optional<Json>(std::in_place, expected[key]),
            actual.contains(key) ? std::optional<Json>(std::in_place, actual[key]) : std::nullopt);
  }

  Json canonical(PositionFacts facts) {
    for (auto* const items : {&facts.pieces, &facts.figures, &facts.markers}) {
      if (!*items) continue;
      for (BoardItem& item : **items) {
        item.name = lower_case(item.name);
        item.label = lower_case(item.label);
        if (item.at && !item.on.empty())
          item.on = canonical(entry_at(*item.at), {item.on}).value().front();
      }
      std::ranges::sort(**items, {}, [](const BoardItem& item) {
        const Position at = item.at.value_or(Position{});
        return std::tuple(item.name, item.player, item.at.has_value(), at.x, at.y, item.on,
                          item.label, item.count);
      });
    }
    Json json = Json::object();
    write_position_facts(facts, json);
    return json;
  }

  // It names no tile if the cell is empty.
  Entry entry_at(Position at) {
    if (const auto found = placed_.find({at.x, at.y}); found != placed_.end())
      return *found->second;
    if (const Ruleset* const rules = ruleset())
      for (const StartTile& start : rules->start_layout())
        if (start.at == at)
          return {.tile = rules->tiles()[start.tile].name, .rotation = start.rotation};
    return {};
  }

  // Every engine refuses a misspelt name, so such a case could not fail.
  void refuse_misspellings(const Entry& entry) {
    if (!is_in_a_tile_set(entry.tile)) require_known("tile", entry.tile, &Ruleset::tiles);
    if (!entry.piece.empty()) require_known("piece", entry.piece, &Ruleset::pieces);
    if (!entry.on.empty()) require_spot(entry.on);
    for (const auto& choice : entry.choices) refuse_misspellings(choice.second);
    const auto is_pending = [&](Phase phase) { return same_name(entry.pending, name_of(phase)); };
    if (!entry.pending.empty() &&
        std::ranges::none_of(std::array{Phase::place, Phase::act, Phase::double_turn}, is_pending))
      require_known("pending decision", entry.pending, &Ruleset::choices);
  }

  void refuse_misspellings(const ChoiceValue& value) {
    if (value.kind == ChoiceValue::Kind::spot && !value.word.empty()) require_spot(value.word);
    if (!value.piece.empty()) require_known("piece", value.piece, &Ruleset::pieces);
    for (const ChoiceValue& item : value.items) refuse_misspellings(item);
  }

  void require_spot(std::string_view name) {
    const std::string_view feature = name.substr(0, name.find(':'));
    require_known("feature", feature, &Ruleset::features);
    if (ruleset() == nullptr || can_name_a_spot(*ruleset(), name)) return;
    throw InputError(formatted(R"(the spot {} lacks an edge or a half-edge, as in "{}:N")",
                               in_quotes(name), feature));
  }

  // A name of an expansion that is not in play is no misspelling. Each expansion is asked alone,
  // since not all of them can be played together.
  template <class TableOf>
  void require_known(std::string_view what, std::string_view name, TableOf table_of) {
    const auto knows = [&](const Ruleset* rules) {
      return rules != nullptr && (rules->*table_of)().contains((rules->*table_of)().find(name));
    };
    if (knows(ruleset()) || has_foreign_parts()) return;
    for (const std::string& expansion : catalog_.names())
      if (knows(ruleset_of(expansion))) return;
    throw InputError(unknown_name(
        what, name,
        ruleset() != nullptr ? (ruleset()->*table_of)().names() : std::vector<std::string>()));
  }

  // A tile may come into play only when two expansions meet, so no ruleset of one would have it.
  bool is_in_a_tile_set(std::string_view name) const {
    const auto has_name = [name](const TileSet::Tile& tile) { return same_name(tile.id, name); };
    return std::ranges::any_of(catalog_.expansions(), [&](const Expansion& expansion) {
      return expansion.parse_tiles != nullptr &&
             std::ranges::any_of(expansion.parse_tiles()->tiles, has_name);
    });
  }

  // True if the record may use names that only the engine under test knows.
  bool has_foreign_parts() {
    if (ruleset() != nullptr) return false;
    const std::vector<std::string> ours = catalog_.names();
    const auto is_foreign = [&](const std::string& name) {
      return std::ranges::none_of(ours, [&](const auto& own) { return same_name(own, name); });
    };
    return !record_.config.tile_sets.empty() ||
           std::ranges::any_of(record_.config.expansions, is_foreign);
  }

  void check(const FinalExpectation& expect) {
    FinalExpectation seen = engine_.finish();
    compare("final", expect.final, seen.final);
    compare("tokens", expect.tokens, seen.tokens);
    compare("points", expect.points, seen.points);
    if (seen.winners) std::ranges::sort(*seen.winners);
    if (expect.winners) compare("winners", std::optional(sorted(*expect.winners)), seen.winners);
  }

  template <class Value>
  [[noreturn]] void fail(const std::string& key, const Value& expected, const Value* actual) const {
    const std::string found = actual != nullptr ? shown(*actual) : "null";
    const std::string message =
        formatted("{}: expected {}{}", key, shown(expected),
                  actual != nullptr ? ", actual " + found : ", but the engine reports none");
    throw Failure{entry_, printable(message), key, shown(expected), found};
  }

  template <class Value>
  void compare(const char* key, const std::optional<Value>& expected,
               const std::optional<Value>& actual) const {
    if (expected && (!actual || *expected != *actual) && engine_.reports(key))
      fail(key, *expected, actual ? &*actual : nullptr);
  }

  void compare(const char* key, const Counts& expected, const Counts& actual) const {
    if (expected.empty() || !engine_.reports(key)) return;
    for (const auto& counts : expected) {
      const auto found = std::ranges::find_if(
          actual, [&](const auto& other) { return same_name(other.first, counts.first); });
      if (found == actual.end() || found->second != counts.second)
        fail(formatted("{}.{}", key, counts.first), counts.second,
             found == actual.end() ? nullptr : &found->second);
    }
  }

  void compare_spots(const Entry& entry, const std::optional<std::vector<std::string>>& actual) {
    const std::vector<std::string>& expected = *entry.expect.spots;
    if (actual ? std::ranges::is_permutation(expected, *actual) : expected.empty()) return;
    compare("spots", canonical(entry, expected), actual ? canonical(entry, *actual) : std::nullopt);
  }

  std::optional<std::vector<std::string>> canonical(const Entry& entry,
                                                    std::vector<std::string> spots) {
    const Ruleset* const rules = ruleset();
    const TileId tile = rules != nullptr ? rules->tiles().find(entry.tile) : TileId::none;
    if (tile == TileId::none) return sorted(std::move(spots));
    const TileType& type = rules->tiles()[tile];
    for (std::string& name : spots)
      if (const auto index = find_segment(*rules, type, entry.rotation, name))
        name = spot_name(*rules, type.segments[*index], entry.rotation);
    return sorted(std::move(spots));
  }

  // Builds the ruleset on first use, since few records need it. It is null for a game that only the
  // engine under test knows.
  const Ruleset* ruleset() {
    if (!ruleset_) ruleset_ = try_rules(record_.config);
    return ruleset_->get();
  }

  const Ruleset* ruleset_of(const std::string& expansion) {
    const auto [entry, is_new] = single_expansions_.try_emplace(expansion);
    if (is_new) entry->second = try_rules({.expansions = {expansion}});
    return entry->second.get();
  }

  // Null for a config that this library refuses. A module's bug is no refusal, and fails the case.
  std::shared_ptr<const Ruleset> try_rules(const Config& config) const {
    try {
      return Ruleset::make(config, catalog_);
    } catch (const Error& error) {
      if (error.code() == ErrorCode::module || error.code() == ErrorCode::usage) throw;
      return nullptr;
    }
  }

  const Record& record_;
  Engine& engine_;
  const Catalog& catalog_;
  std::optional<std::size_t> entry_;
  std::map<std::pair<int, int>, const Entry*> placed_;  // the latest at each cell
  std::optional<std::shared_ptr<const Ruleset>> ruleset_;
  std::map<std::string, std::shared_ptr<const Ruleset>> single_expansions_;
};

}  // namespace

bool Engine::reports(std::string_view key) {
  return key != "reason" && std::ranges::count(position_keys, key) == 0;
}

std::optional<Failure> check_record(const Record& record, Engine& engine, const Catalog& catalog) {
  return Checker(record, engine, catalog).run([&] { engine.start(record.config); });
}

std::optional<Failure> check_record(const Record& record,
                                    const std::shared_ptr<const Ruleset>& ruleset) {
  if (!ruleset) throw UsageError("check_record() was given a null ruleset");
  OwnEngine engine(ruleset->catalog());
  return Checker(record, engine, ruleset->catalog()).run([&] { engine.start(ruleset); });
}

}  // namespace carcassonne
