#include <carcassonne/model/ruleset.hpp>

#include <algorithm>
#include <typeinfo>
#include <utility>

#include "core/ruleset_builder.hpp"
#include "core/tile_resolver.hpp"
#include "support/text.hpp"

namespace carcassonne {

std::shared_ptr<const Ruleset> Ruleset::make(const Config& config, const Catalog& catalog) {
  std::shared_ptr<Ruleset> rules(new Ruleset);
  rules->catalog_ = catalog;
  detail::RulesetBuilder(*rules, config).build();
  return rules;
}

int Ruleset::tile_count(Icon icon) const {
  int count = 0;
  for (const TileType& type : tiles_) count += type.has(icon) ? type.copies + type.copies_aside : 0;
  for (const StartTile& start : start_layout_)
    count += static_cast<int>(tiles_[start.tile].has(icon));
  return count;
}

namespace detail {
namespace {

// Names every expansion that is lacking. For just one, Catalog::at() suggests the nearest name.
void require_expansions(const std::vector<std::string>& names, const Catalog& catalog) {
  std::vector<std::string> lacking;
  for (const std::string& name : names)
    if (std::ranges::none_of(catalog.expansions(),
                             [&](const Expansion& known) { return same_name(known.name, name); }))
      lacking.push_back(in_quotes(name));
  if (lacking.size() > 1)
    throw InputError(formatted(
        "unknown expansions {}; this program has {}; a module in a file must be loaded first",
        join(lacking), catalog.expansions().empty() ? "none" : join(catalog.names())));
}

template <class... Kinds>
void throw_if_named_like(const std::exception& error) {
  const std::string_view name = typeid(error).name();
  ((name == typeid(Kinds).name() ? throw Kinds(error.what()) : void()), ...);
}

// Runs a module's part of the set-up, and names the module in any error.
template <class Work>
void in_expansion(const Expansion& expansion, Work work) {
  at_place("expansion " + in_quotes(expansion.name), [&] {
    try {
      work();
    } catch (const std::runtime_error& error) {
      // A loaded module has its own copy of our error classes, which libc++ takes for other types.
      throw_if_named_like<InputError, ConflictError, LimitError, ModuleError, UsageError>(error);
      throw;
    }
  });
}

// One row of CompiledRules::admitted.
Array<std::uint16_t, 4> admitted_to(FeatureKind feature, bool may_be_shared,
                                    const Table<PieceKind, DeclaredPiece>& pieces) {
  const auto needing = [&](Needs needs) {
    std::uint16_t kinds = 0;
    for (const PieceKind kind : pieces.ids())
      if (pieces[kind].needs == needs && pieces[kind].may_stand_on(feature))
        kinds |= 1U << index_of(kind);
    return kinds;
  };
  const std::uint16_t vacant = needing(Needs::nothing) | needing(Needs::vacancy);
  const std::uint16_t occupied = may_be_shared ? vacant : needing(Needs::nothing);
  return {vacant, occupied, static_cast<std::uint16_t>(occupied | needing(Needs::own_follower))};
}

}  // namespace

RulesetBuilder::RulesetBuilder(Ruleset& rules, const Config& config) : rules_(rules) {
  if (config.players < 1 || config.players > limits::players)
    throw InputError(
        formatted("a game has 1 to {} players, not {}", limits::players, config.players));
  require_expansions(config.expansions, rules.catalog_);
  for (const std::string& name : config.expansions) add_expansion(rules.catalog_.at(name));
  // By name, as the catalog lists them, so that the order given has no effect.
  std::ranges::sort(expansions_);
  check_conflicts();
  if (expansions_.size() > limits::modules)
    throw LimitError(formatted("more than {} expansions", limits::modules));
  if (config.tile_sets.size() > limits::modules)
    throw LimitError(formatted("more than {} tile sets", limits::modules));
  for (const auto& [name, value] : config.options)
    if (!given_options_.emplace(lower_case(name), value).second)
      throw InputError(formatted("the option {} is given twice", in_quotes(name)));

  rules.config_.players = config.players;
  for (const Expansion* const expansion : expansions_)
    rules.config_.expansions.push_back(expansion->name);
  rules.config_.tile_sets = config.tile_sets;
  std::ranges::sort(rules.config_.tile_sets, {}, &TileSet::name);
}

void RulesetBuilder::add_expansion(const Expansion& expansion) {
  if (std::ranges::count(expansions_, &expansion) > 0) return;
  expansions_.push_back(&expansion);
  for (const std::string& needed : expansion.needs)
    at_place(formatted("{} needs {}", in_quotes(expansion.name), in_quotes(needed)),
             [&] { add_expansion(rules_.catalog_.at(needed)); });
}

void RulesetBuilder::check_conflicts() const {
  for (const Expansion* const one : expansions_)
    for (const std::string& name : one->conflicts)
      for (const Expansion* const other : expansions_)
        if (same_name(name, other->name))
          throw ConflictError(formatted("{} cannot be played with {}", in_quotes(one->name),
                                        in_quotes(other->name)));
}

void RulesetBuilder::add_modules() {
  std::ranges::sort(expansions_, {}, &Expansion::rank);
  for (const Expansion* const expansion : expansions_) add_module(*expansion);
  constructing_ = false;
  for (const auto& made : modules_)
    in_expansion(*made.first, [&] {
      Setup setup(*this, made.first->name);
      made.second->after_setup(setup);
    });
}

void RulesetBuilder::build() {
  Setup base(*this, "");
  read_base_options(base);
  const std::vector<SetInPlay> sets = gather_sets();
  declare_names(sets);
  add_tiles(sets);
  base.add_piece({.name = "follower", .count = 7});
  add_modules();
  check_options();
  finish_tables();
  note_hook_limits();
  for (const TileId tile : rules_.tiles_.ids()) note_rules_for(rules_.tiles_[tile]);
  if (overlay_ != FeatureKind::none) add_overlaid_types();
}

void RulesetBuilder::finish_tables() {
  CompiledRules& compiled = rules_.compiled_;
  for (int hook = 0; hook < hook_count; ++hook) {
    if (hooks_.at(hook).size() > limits::modules)
      throw LimitError(formatted("{} would be called more than {} times in one step",
                                 hook_names.at(hook), limits::modules));
    for (const auto& [order, module] : hooks_.at(hook)) compiled.hooks.at(hook).push_back(module);
  }
  for (const PieceKind kind : rules_.pieces_.ids()) {
    const DeclaredPiece declared = rules_.pieces_[kind];
    for (const Opening opening : openings_)
      if (declared.is_follower() &&
          (opening.like == FeatureKind::none || declared.may_stand_on(opening.like)))
        Setup(*this, "").let_stand(kind, opening.feature);
    if (declared.occupies) compiled.occupiers |= 1U << index_of(kind);
  }
  for (const FeatureKind kind : rules_.features_.ids()) {
    const FeatureType& type = rules_.features_[kind];
    const bool may_be_shared = type.gathers || !compiled.modules_with(Hook::allow_occupied).empty();
    compiled.admitted[kind] = admitted_to(kind, may_be_shared, rules_.pieces_);
    if (type.pays_farms)
      (type.shape == Shape::site ? compiled.farmed_sites : compiled.farmed_features) |=
          1U << index_of(kind);
  }
  compiled.irregular_board = compiled.most_links > 0 || overlay_ != FeatureKind::none ||
                             std::ranges::any_of(rules_.tiles_, &TileType::irregular);
}

void RulesetBuilder::add_overlaid_types() {
  rules_.compiled_.mendable_edges = {edge_number(rules_, FeatureKind::field),
                                     edge_number(rules_, overlay_)};
  for (const TileId tile : rules_.tiles_.ids()) {
    std::array<TileId, 2> by_axis{TileId::none, TileId::none};
    for (const Side from : {Side::north, Side::east})
      if (auto type = with_overlay(rules_.tiles_[tile], from, overlay_, rules_)) {
        note_rules_for(*type);
        by_axis.at(index_of(from)) = rules_.tiles_.add_unlisted(std::move(*type));
      }
    rules_.compiled_.overlays.push_back(by_axis);
  }
  rules_.segment_count_ = std::min(rules_.segment_count_ + rules_.tile_count_,
                                   limits::tiles * limits::segments_per_tile);
}

SegmentList RulesetBuilder::list_segments(const SegmentTest& belongs) {
  CompiledRules& compiled = rules_.compiled_;
  const int number = compiled.list_count++;
  if (number == 32) throw LimitError("a game has room for 32 lists of segments");
  compiled.list_starts[number] = compiled.room_for_lists++;
  for (const TileId tile : rules_.tiles_.ids()) {
    TileType& type = rules_.tiles_[tile];
    for (SegmentType& segment : type.segments) {
      if (!belongs(type, segment)) continue;
      segment.lists |= 1U << number;
      type.listed = true;
      compiled.room_for_lists +=
          type.copies + type.copies_aside +
          static_cast<int>(std::ranges::count(rules_.start_layout_, tile, &StartTile::tile));
    }
  }
  return {number};
}

void RulesetBuilder::read_base_options(Setup& base) {
  rules_.farm_scoring_ = static_cast<FarmScoring>(
      base.word("farm_scoring", {"current", "second-edition", "first-edition"}, "how farms pay"));
  rules_.two_tile_city_ =
      base.word("two_tile_city", {"4", "2"}, "points for a completed city of two tiles") == 0 ? 4
                                                                                              : 2;
  rules_.first_player_ = base.number("first_player", 0, 0, rules_.players() - 1,
                                     "the seat that has the first turn, counted from 0");
  farmers_ = base.flag("farmers", true, "pieces may go on fields");
  tile_copies_ = base.number("tile_copies", 1, 1, limits::tiles,
                             "how many of each tile set are shuffled together");
  shuffles_spare_start_ =
      base.word("spare_start_tile", {"left-out", "shuffled"},
                "what becomes of the base game's start tile if another set starts the game") == 1;
}

// The first call declares the option.
bool RulesetBuilder::wants_rules(const Expansion& expansion) {
  const auto [entry, is_new] = rules_wanted_.try_emplace(&expansion);
  if (is_new)
    entry->second =
        Setup(*this, expansion.name).flag("rules", true, "its rules and pieces are in play");
  return entry->second;
}

// The modules that it needs are constructed first, so that it can look up what they declare.
void RulesetBuilder::add_module(const Expansion& expansion) {
  if (!constructed_.insert(&expansion).second) return;
  for (const std::string& needed : expansion.needs) add_module(rules_.catalog_.at(needed));
  in_expansion(expansion, [&] {
    if (wants_rules(expansion)) construct(expansion);
  });
}

void RulesetBuilder::construct(const Expansion& expansion) {
  Setup setup(*this, expansion.name);
  const int first_choice = rules_.choices_.size();
  std::unique_ptr<Module> made = expansion.make_module(setup);
  const Module* const module = modules_.emplace_back(&expansion, made.get()).second;
  rules_.compiled_.modules.push_back(std::move(made));
  for (int hook = 0; hook < hook_count; ++hook)
    if (expansion.hooks.at(hook))
      for (const int order : own_orders_.try_emplace(static_cast<Hook>(hook), 1, 0).first->second)
        hooks_.at(hook).emplace(order, module);
  own_orders_.clear();
  limits_[module] = std::exchange(own_limits_, {});

  for (int number = first_choice; number < rules_.choices_.size(); ++number) {
    const DeclaredChoice& choice = rules_.choices_[static_cast<ChoiceKind>(number)];
    rules_.compiled_.choice_owners[number] = module;
    const auto require = [&](Hook hook) {
      if (!expansion.hooks.at(index_of(hook)))
        throw ModuleError(formatted("it declares the choice {} but does not override {}",
                                    in_quotes(choice.name), hook_names.at(index_of(hook))));
    };
    if (choice.role == ChoiceRole::action || choice.role == ChoiceRole::free_action)
      require(Hook::offer_actions);
    if (choice.role == ChoiceRole::question) require(Hook::offer_answers);
    require(Hook::on_choice);
  }
}

void RulesetBuilder::check_options() {
  std::vector<std::string> names;
  for (const OptionType& option : rules_.options_) {
    names.push_back(option.name);
    given_options_.erase(lower_case(option.name));
    if (option.value != option.default_value)
      rules_.config_.options.emplace(option.name, option.value);
  }
  if (given_options_.empty()) return;
  std::string game = "these expansions";
  for (const auto& [name, value] : rules_.config_.options)
    if (name.ends_with(".rules")) game += formatted(" and {}={}", name, value);
  throw InputError(formatted("unknown option {}; with {} the options are {}",
                             in_quotes(given_options_.begin()->first), game, join(names)));
}

void RulesetBuilder::claim(std::string_view what, const std::string& name, const std::string& owner,
                           int count, int limit) {
  if (name.empty() || name.size() > limits::name_length || printable(name) != name ||
      name.find(':') != std::string::npos)
    throw InputError(
        formatted("{} cannot name a {}: a name is 1 to {} bytes of text without a colon",
                  in_quotes(name), what, limits::name_length));
  const auto [entry, is_new] = owners_.emplace(formatted("{}:{}", what, lower_case(name)), owner);
  if (!is_new)
    throw ConflictError(
        formatted("the {} {} is already declared by {}", what, in_quotes(name),
                  entry->second.empty() ? in_quotes(base_name) : in_quotes(entry->second)));
  if (count >= limit)
    throw LimitError(
        formatted("the {} {} is one too many: the engine holds {}", what, in_quotes(name), limit));
}

Source RulesetBuilder::add_source(SourceType source, const std::string& owner) {
  claim("source of points", source.name, owner, rules_.sources_.size(), limits::sources);
  return rules_.sources_.add(std::move(source));
}

}  // namespace detail
}  // namespace carcassonne
