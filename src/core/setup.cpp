#include <carcassonne/module/setup.hpp>

#include <algorithm>

#include "core/lookup.hpp"
#include "core/name_clashes.hpp"
#include "core/ruleset_builder.hpp"
#include "support/reading.hpp"

namespace carcassonne {
namespace {

// The keys of a record's entry, and the other values of its key `pending`.
constexpr std::array<std::string_view, 15> reserved_choice_names{
    "tile",    "at",   "rotation", "piece", "on",  "discard",    "double_turn",  "expect",
    "pending", "undo", "reload",   "place", "act", "free_order", "interruptions"};

// The value in its usual spelling.
std::string checked_value(const OptionType& option, const std::string& given) {
  for (const std::string& word : option.words)
    if (same_name(word, given)) return word;
  const std::optional<int> number = whole_number<int>(given);
  if (option.words.empty() && number && *number >= option.lowest && *number <= option.highest)
    return std::to_string(*number);
  throw InputError(formatted("the option {} takes {}; not {}", in_quotes(option.name),
                             option.words.empty() ? formatted("a whole number from {} to {}",
                                                              option.lowest, option.highest)
                                                  : "one of " + join(option.words),
                             in_quotes(given)));
}

OptionType number_option(std::string name, int default_value, int lowest, int highest,
                         std::string help) {
  return {.name = std::move(name),
          .help = std::move(help),
          .lowest = lowest,
          .highest = highest,
          .default_value = std::to_string(default_value)};
}

}  // namespace

const Ruleset& Setup::ruleset() const { return builder_.rules_; }

Icon Setup::icon(std::string_view name) const {
  const Icon own = ruleset().icons().find(qualified_name(owner_, name));
  return own != Icon::none ? own : look_up(ruleset().icons(), "icon", name);
}

PieceKind Setup::piece(std::string_view name) const {
  return look_up(ruleset().pieces(), "piece", name);
}

FeatureKind Setup::feature(std::string_view name) const {
  return look_up(ruleset().features(), "feature", name);
}

PieceKind Setup::add_piece(PieceType type) {
  Ruleset& rules = builder_.rules_;
  builder_.claim("piece", type.name, owner_, rules.pieces_.size(), limits::piece_kinds);
  type.most = std::min(type.most, limits::pieces_per_kind);
  if (type.count < 0 || type.count > type.most)
    throw ModuleError(
        formatted("a player has 0 to {} pieces of a kind, not {}", type.most, type.count));
  if (type.strength < 0)
    throw ModuleError(formatted("the piece {} has a negative strength", in_quotes(type.name)));
  type.count = std::stoi(declare(
      number_option("pieces." + type.name, type.count, 0, type.most, "how many each player has")));
  const PieceKind piece = rules.pieces_.add({type});
  if (type.is_follower()) rules.compiled_.followers |= 1U << index_of(piece);
  for (const FeatureKind kind : type.stands_on) let_stand(piece, kind);
  for (const FeatureKind kind : rules.features_.ids())
    if (type.stands_on.empty() && rules.features_[kind].takes_followers) let_stand(piece, kind);
  return piece;
}

void Setup::let_stand(PieceKind piece, FeatureKind feature) {
  if (!ruleset().pieces().contains(piece) || !ruleset().features().contains(feature))
    throw ModuleError("a piece, or a feature for it to stand on, is not in the game");
  if (builder_.farmers_ || feature != FeatureKind::field ||
      !ruleset().pieces()[piece].is_follower())
    builder_.rules_.pieces_[piece].feature_bits |= 1U << index_of(feature);
}

void Setup::let_followers_stand(FeatureKind feature, FeatureKind like) {
  builder_.openings_.push_back({feature, like});
}

TokenKind Setup::add_token(std::string name, int majority_bonus) {
  builder_.claim("token", name, owner_, ruleset().tokens().size(), limits::token_kinds);
  const Source source = majority_bonus != 0 ? add_source(name) : Source::none;
  if (majority_bonus != 0)
    majority_bonus = std::stoi(declare(number_option(
        "bonus." + name, majority_bonus, std::min(majority_bonus, 0),
        std::max(majority_bonus, 1000), "points at the end for holding most of these tokens")));
  return builder_.rules_.tokens_.add({std::move(name), majority_bonus, source});
}

FigureKind Setup::add_figure(std::string name) {
  builder_.claim("figure", name, owner_, ruleset().figures().size(), limits::figures);
  return builder_.rules_.figures_.add({std::move(name)});
}

MarkerKind Setup::add_marker(MarkerType type) {
  builder_.claim("marker", type.name, owner_, ruleset().markers().size(), limits::marker_kinds);
  if (type.words.empty() == (type.label == ChoiceShape::word) || is_on_board(type.label))
    throw ModuleError(formatted(
        "the marker {} must have `words` if, and only if, its label is `word`, and its label "
        "cannot be a place on the board",
        in_quotes(type.name)));
  int& room = builder_.rules_.compiled_.most_markers;
  if (type.most < 0 || type.most > limits::markers - room)
    throw LimitError(formatted("a game has room for 0 to {} piles of markers", limits::markers));
  room += type.most;
  return builder_.rules_.markers_.add(std::move(type));
}

Source Setup::add_source(const std::string& name, bool from_feature) {
  return builder_.add_source({name, from_feature}, owner_);
}

ChoiceKind Setup::add_action(ChoiceType type) {
  return add_choice(std::move(type), ChoiceRole::action);
}

ChoiceKind Setup::add_free_action(ChoiceType type) {
  return add_choice(std::move(type), ChoiceRole::free_action);
}

ChoiceKind Setup::add_question(ChoiceType type) {
  return add_choice(std::move(type), ChoiceRole::question);
}

ChoiceKind Setup::add_die(ChoiceType type) {
  if (type.shape != ChoiceShape::tile) type.shape = ChoiceShape::number;
  return add_choice(std::move(type), ChoiceRole::die);
}

ChoiceKind Setup::add_choice(ChoiceType type, ChoiceRole role) {
  Ruleset& rules = builder_.rules_;
  builder_.claim("choice", type.name, owner_, rules.choices_.size(), limits::choices);
  const auto require = [&type](bool holds, const std::string& otherwise) {
    if (!holds) throw ModuleError(formatted("the choice {} {}", in_quotes(type.name), otherwise));
  };
  require(std::ranges::count(reserved_choice_names, lower_case(type.name)) == 0,
          "has a name that records use already");
  if (type.shape == ChoiceShape::position || type.shape == ChoiceShape::spot)
    require(type.words.size() <= limits::words_per_place,
            formatted("has more than {} words", limits::words_per_place));
  else
    require(
        type.words.empty() != (type.shape == ChoiceShape::word),
        "must have `words` if its shape is `word`, and may have them only then or with a place");
  for (const std::string& word : type.words)
    require(std::ranges::count_if(type.words,
                                  [&](const auto& other) { return same_name(word, other); }) == 1,
            formatted("has the word {} twice", in_quotes(word)));
  require(role != ChoiceRole::die || type.shape == ChoiceShape::tile ||
              (type.faces >= 1 && type.faces <= limits::faces),
          formatted("needs 1 to {} `faces`", limits::faces));
  require(role != ChoiceRole::free_action || type.shape != ChoiceShape::piece,
          "is a free action, so it cannot put a piece");
  require(role == ChoiceRole::question || role == ChoiceRole::die || !type.repeats,
          "is an action, and a tile has one action at most");
  require(role == ChoiceRole::question || !type.optional,
          "is not a question, so it cannot be `optional`");
  require(
      !type.whole_feature || type.shape == ChoiceShape::spot || type.shape == ChoiceShape::piece,
      "has no spot, so it cannot stand for a `whole_feature`");
  require(builder_.constructing_, "is declared too late: only a constructor may add a choice");
  if (type.prompt.empty()) type.prompt = type.name;
  const std::uint64_t bit = std::uint64_t{1} << rules.choices_.size();
  if (type.compulsory && role == ChoiceRole::action) rules.compiled_.compulsory_actions |= bit;
  if (type.exclusive) rules.compiled_.exclusive_actions |= bit;
  if (role == ChoiceRole::free_action) rules.compiled_.free_actions |= bit;
  return rules.choices_.add({std::move(type), role});
}

void Setup::set_order(Hook hook, int order) { set_order(hook, {order}); }

void Setup::set_order(Hook hook, std::initializer_list<int> orders) {
  if (orders.size() > 3) throw ModuleError("a hook has three places in the order at most");
  if (!builder_.constructing_)
    throw ModuleError("only a constructor may order or switch off a hook");
  builder_.own_orders_[hook] = orders;
}

void Setup::switch_off(Hook hook) { set_order(hook, std::initializer_list<int>{}); }

void Setup::only_for_tiles(Hook hook, Icon icon) {
  only_for_tiles(hook, [icon](const TileType& type) { return type.has(icon); });
}

void Setup::only_for_tiles(Hook hook, const std::function<bool(const TileType&)>& test) {
  std::vector<bool>& wanted = builder_.limits_of(hook).tiles;
  wanted.clear();
  for (const TileType& type : ruleset().tiles()) wanted.push_back(test(type));
}

void Setup::only_with_piece(Hook hook, PieceKind kind) {
  if (!ruleset().pieces().contains(kind)) throw ModuleError("that kind of piece was not declared");
  builder_.limits_of(hook).piece = kind;
}

void Setup::only_after(Hook hook, Happening happening) {
  builder_.limits_of(hook).after = happening;
}

SegmentList Setup::list_segments(Icon icon) {
  return list_segments(
      [=](const TileType& /*tile*/, const SegmentType& type) { return type.icons.has(icon); });
}

SegmentList Setup::list_segments(FeatureKind feature) {
  return list_segments(
      [=](const TileType& /*tile*/, const SegmentType& type) { return type.kind == feature; });
}

SegmentList Setup::list_segments(const SegmentTest& test) { return builder_.list_segments(test); }

void Setup::allow_links(int most) {
  int& room = builder_.rules_.compiled_.most_links;
  if (most < 0 || most > limits::markers - room)
    throw LimitError(formatted("a game has room for 0 to {} links", limits::markers));
  room += most;
}

void Setup::allow_overlays(FeatureKind line) {
  if (ruleset().features()[line].shape != Shape::line)
    throw ModuleError("an overlay must be a line");
  if (builder_.overlay_ != FeatureKind::none && builder_.overlay_ != line)
    throw ConflictError("another module lays another kind of line across tiles");
  builder_.overlay_ = line;
}

std::string Setup::option_name(std::string_view name) const {
  return formatted("{}{}{}", owner_, owner_.empty() ? "" : ".", name);
}

const std::string& Setup::declare(OptionType option) {
  const std::string key = lower_case(option.name);
  if (!builder_.owners_.emplace("option:" + key, owner_).second)
    throw ModuleError(formatted("the option {} is declared twice", in_quotes(option.name)));
  const auto given = builder_.given_options_.find(key);
  option.value = checked_value(
      option, given == builder_.given_options_.end() ? option.default_value : given->second);
  return builder_.rules_.options_.emplace_back(std::move(option)).value;
}

bool Setup::flag(std::string_view name, bool default_value, std::string help) {
  return declare({.name = option_name(name),
                  .help = std::move(help),
                  .words = {"true", "false"},
                  .default_value = default_value ? "true" : "false"}) == "true";
}

int Setup::number(std::string_view name, int default_value, int lowest, int highest,
                  std::string help) {
  return std::stoi(
      declare(number_option(option_name(name), default_value, lowest, highest, std::move(help))));
}

int Setup::word(std::string_view name, const std::vector<std::string>& words, std::string help) {
  if (words.empty()) throw ModuleError(formatted("the option {} has no values", in_quotes(name)));
  const std::string& value = declare({.name = option_name(name),
                                      .help = std::move(help),
                                      .words = words,
                                      .default_value = words.front()});
  return static_cast<int>(std::ranges::find(words, value) - words.begin());
}

std::size_t Setup::add_block(const void* initial, detail::DataBlock block) {
  const std::size_t size = block.size;
  std::vector<std::byte>& data = builder_.rules_.compiled_.initial_data;
  constexpr std::size_t alignment = detail::Layout::alignment;
  block.offset = (data.size() + alignment - 1) / alignment * alignment;
  if (size > (limits::module_data_bytes - block.offset) / block.count)
    throw LimitError(
        formatted("the modules' data is larger than the {} bytes that the engine holds",
                  limits::module_data_bytes));
  data.resize(block.offset + size * block.count);
  for (std::size_t i = 0; i < block.count; ++i)
    std::memcpy(&data[block.offset + i * size], initial, size);
  return builder_.rules_.compiled_.data_blocks.emplace_back(std::move(block)).offset;
}

detail::DataBlock& Setup::block_at(std::size_t offset) {
  for (detail::DataBlock& block : builder_.rules_.compiled_.data_blocks)
    if (block.offset == offset) return block;
  throw ModuleError("set_hash() was given data that this game does not have");
}

}  // namespace carcassonne
