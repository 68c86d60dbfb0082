#include "cli/play/match.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/commands/game_options.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

// Saves from before records had `seats` list the players in their `source`.
constexpr std::string_view source_prefix = "carcassonne play --players ";

// The web page marks its games at the table in the same way.
constexpr const char* table_key = "table";

Json metadata_of(const Record& record) {
  return parse_json(record.metadata.empty() ? "{}" : record.metadata);
}

}  // namespace

Match::Match(Game game, std::vector<std::string> names)
    : game_(std::move(game)), names_(std::move(names)) {
  if (std::ssize(names_) != state().players())
    throw InputError(
        formatted("the game has {} players, not {}", state().players(), names_.size()));
  for (const std::string& name : names_)
    bots_.push_back(same_name(name, human) ? nullptr : make_bot(name, interrupted));
}

bool Match::has_people() const {
  return !game_.deck().is_random() ||
         std::ranges::any_of(bots_, [](const auto& bot) { return bot == nullptr; });
}

void Match::let_bot_move() {
  // By the move's number, so that saving and resuming does not change what a bot does.
  Random random(game_.deck().seed().value_or(0), Deck::first_free_stream + game_.moves().size());
  const Move move = bots_[state().decider()]->choose(state(), random);
  if (interrupted()) return;
  if (game_.apply(move)) throw ModuleError("a bot chose an illegal move");
}

bool Match::undo() {
  int undone = 0;
  while (game_.undo()) {
    if (!waits_for_bot()) return true;
    ++undone;
  }
  while (undone-- > 0) game_.redo();
  return false;
}

bool Match::redo() {
  if (!game_.redo()) return false;
  while (waits_for_bot() && game_.redo()) {
  }
  return true;
}

Record Match::record() const {
  Record record = to_record(game_);
  record.seats = names_;
  const bool at_table = !game_.deck().is_random();
  if (at_table == is_at_table(record)) return record;
  Json metadata = metadata_of(record);
  metadata[table_key] = at_table;
  record.metadata = compact_json(metadata);
  return record;
}

bool Match::is_at_table(const Record& record) {
  return metadata_of(record).value(table_key, Json()) == Json(true);
}

std::vector<std::string> Match::names_in(const Record& record) {
  if (!record.seats.empty()) return player_names(join(record.seats, ","), std::string(human));
  return player_names(record.source.starts_with(source_prefix)
                          ? record.source.substr(source_prefix.size())
                          : formatted("{}", record.config.players),
                      std::string(human));
}

}  // namespace carcassonne::cli
