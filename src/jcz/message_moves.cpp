#include "jcz/message_moves.hpp"

#include <carcassonne/play/notation.hpp>

#include <nlohmann/json.hpp>

#include "jcz/pointers.hpp"
#include "record/choice_values.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::jcz {
namespace {

// Follows a path such as "pointer.location". A pointer to a meeple counts as one to its feature.
std::optional<JsonView> find_in_payload(JsonView message, std::string_view path) {
  std::optional<JsonView> value = message.find("payload");
  for (const std::string_view key : split(path, '.')) {
    if (!value || !value->json().is_object()) return std::nullopt;
    const auto within = value->find("featurePointer");
    value = within && !value->find(key) ? within->find(key) : value->find(key);
  }
  return value;
}

JsonView in_payload(JsonView message, std::string_view path) {
  const auto value = find_in_payload(message, path);
  if (!value) message["payload"].fail(formatted("missing key {}", in_quotes(path)));
  return *value;
}

bool item_fits(JsonView item, JsonView message) {
  if (!is_a(message, item["type"].text())) return false;
  const auto when = item.find("when");
  return !when || std::ranges::all_of(when->members(), [message](const auto& wanted) {
    const auto given = find_in_payload(message, wanted.first);
    return given && given->json().is_string() && same_name(given->text(), wanted.second.text());
  });
}

bool is_set(JsonView item, std::string_view key) {
  const auto flag = item.find(key);
  return flag && flag->boolean();
}

[[noreturn]] void fail_unknown(JsonView message, const Names& names) {
  std::vector<std::string> types{"PLACE_TILE", "DEPLOY_MEEPLE", "PASS", "COMMIT", "UNDO"};
  for (const Names::Row& row : names.rows("messages")) {
    const std::string& type = row.ours["type"].text();
    if (is_a(message, type)) {
      std::vector<std::string> given;
      for (const auto& wanted : row.ours["when"].members())
        given.push_back(
            formatted("{} {}", wanted.first, in_quotes(in_payload(message, wanted.first).text())));
      message["payload"].fail("unknown " + join(given));
    }
    if (std::ranges::count(types, type) == 0) types.push_back(type);
  }
  message["type"].fail(unknown_name("message", message["type"].text(), types));
}

// How well a move fits a message.
enum class Fit : std::uint8_t { none, same_feature, exact };

// What a message asks of a move. Whatever is empty is left open.
struct Filter {
  bool passes = false;
  std::optional<Position> at;
  std::optional<SegmentId> segment;
  std::optional<PlayerPiece> meeple;
  Player taker = nobody;
  std::optional<int> number;
  std::optional<int> word;  // that goes with a position or a spot

  Fit fit(const State& state, ChoiceShape shape, Move move) const {
    if ((number && move.number() != *number) || (word && move.word() != *word)) return Fit::none;
    if (shape == ChoiceShape::position) return !at || move.at() == *at ? Fit::exact : Fit::none;
    if (shape == ChoiceShape::player_piece && meeple) {
      const auto [player, kind] = move.player_piece();
      return kind == meeple->kind && (player == meeple->player || player == taker) ? Fit::exact
                                                                                   : Fit::none;
    }
    if (!is_on_board(shape)) return Fit::exact;
    const Segment offered = state.segment(move.segment());
    if (meeple && !is_about_meeple(offered, shape, move)) return Fit::none;
    if (!segment) return !at || offered.tile().position() == *at ? Fit::exact : Fit::none;
    if (offered.id() == *segment) return Fit::exact;
    return offered.feature() == state.feature_of(*segment) ? Fit::same_feature : Fit::none;
  }

  bool is_about_meeple(Segment offered, ChoiceShape shape, Move move) const {
    if (shape == ChoiceShape::piece) return move.piece() == meeple->kind;
    if (move.piece() != PieceKind::none)
      return move.piece() == meeple->kind && move.owner() == meeple->player;
    for (const Piece piece : offered.pieces())
      if (piece.kind == meeple->kind && piece.owner == meeple->player) return true;
    return offered.id() == segment;
  }
};

// Its calls throw IllegalGame if the message names something that is not in the game.
struct FilterReader {
  JsonView message;
  const State& state;
  const Names& names;
  Context context{};

  Filter for_put() const {
    Filter filter;
    filter.meeple = meeple(in_payload(message, "meepleId"));
    filter.segment = read_pointer(in_payload(message, "pointer"), state, names);
    return filter;
  }

  Filter for_choice(const ChoiceType& choice, JsonView item) const {
    Filter filter;
    const auto path = item.find("value");
    const auto value = path ? std::optional(in_payload(message, path->text())) : std::nullopt;
    filter.passes = value && value->json().is_null();
    if (filter.passes) return filter;
    if (choice.shape == ChoiceShape::piece) filter.meeple = meeple(in_payload(message, "meepleId"));
    if (!choice.words.empty())
      (choice.shape == ChoiceShape::word ? filter.number : filter.word) = word(choice, item);
    if (!value) return filter;
    switch (choice.shape) {
      case ChoiceShape::position: filter.at = read_pointed_position(*value); break;
      case ChoiceShape::spot:
      case ChoiceShape::piece: point_at(*value, filter); break;
      case ChoiceShape::number: filter.number = renamed(*value, item).integer(); break;
      case ChoiceShape::tile: filter.number = index_of(lot(*value)); break;
      case ChoiceShape::player_piece: name_piece(*value, filter); break;
      case ChoiceShape::flag: filter.passes = !renamed(*value, item).boolean(); break;
      case ChoiceShape::word: break;
    }
    return filter;
  }

  PlayerPiece meeple(JsonView id) const { return read_meeple_id(id, state.ruleset(), names); }

  // The player who goes with a piece off the board is its owner, or the one who took it.
  void name_piece(JsonView id, Filter& filter) const {
    filter.meeple = meeple(id);
    if (context.takers == nullptr) return;
    if (const auto taker = context.takers->find(id.text()); taker != context.takers->end())
      filter.taker = taker->second;
  }

  void point_at(JsonView pointer, Filter& filter) const {
    filter.at = read_pointed_position(pointer);
    if (!pointer.json().is_object()) return;
    filter.segment = read_pointer(pointer, state, names);
    if (const auto id = pointer.find("meepleId")) filter.meeple = meeple(*id);
  }

  static JsonView renamed(JsonView value, JsonView item) {
    const auto words = item.find("words");
    return words ? words->find(value.text()).value_or(value) : value;
  }

  std::optional<int> word(const ChoiceType& choice, JsonView item) const {
    const auto path = item.find(choice.shape == ChoiceShape::word ? "value" : "word");
    std::string name;
    if (const auto answer = item.find("answer"))
      name = answer->text();
    else if (!path)
      return std::nullopt;
    else if (const JsonView value = in_payload(message, path->text());
             path->text().ends_with("meepleId"))
      name = state.ruleset().pieces()[meeple(value).kind].name;
    else
      name = renamed(value, item).text();
    for (int index = 0; index < std::ssize(choice.words); ++index)
      if (same_name(choice.words[index], name)) return index;
    throw IllegalGame(unknown_name(choice.name, name, choice.words));
  }

  TileId lot(JsonView index) const {
    if (index.integer(0) >= std::ssize(context.lots))
      throw IllegalGame(formatted("only {} tiles have been turned up", context.lots.size()));
    return context.lots[index.integer()];
  }
};

template <class Read>
std::optional<Filter> filter_if_possible(Read read) {
  try {
    return read();
  } catch (const IllegalGame&) {
    return std::nullopt;
  }
}

}  // namespace

bool is_a(JsonView message, std::string_view type) {
  return same_name(message["type"].text(), type);
}

Player sender_of(JsonView message) {
  const auto player = message.find("player");
  return player && player->json().is_number() ? player->integer(0) : nobody;
}

std::string meeple_id_in(JsonView message) {
  for (const std::string_view path : {"meepleId", "pointer.meepleId", "to.meepleId"})
    if (const auto id = find_in_payload(message, path); id && id->json().is_string())
      return id->text();
  return {};
}

bool is_mapped(JsonView message, const Names& names) {
  return std::ranges::any_of(names.rows("messages"), [message](const Names::Row& row) {
    return item_fits(row.ours, message);
  });
}

Message::Message(JsonView json, const Ruleset& ruleset, const Names& names)
    : json_(json), names_(names), puts_(is_a(json, "DEPLOY_MEEPLE")) {
  if (puts_) json["payload"].allow_keys({"pointer", "meepleId", "random", "salt"});
  for (const Names::Row& row : names.rows("messages")) {
    if (!item_fits(row.ours, json)) continue;
    const ChoiceKind choice = ruleset.choices().find(row.ours["choice"].text());
    if (choice != ChoiceKind::none) items_.emplace_back(choice, row.ours);
  }
  if (!has_meaning() && !is_mapped(json, names)) fail_unknown(json, names);
}

bool Message::comes_at_any_time() const {
  return std::ranges::any_of(items_,
                             [](const auto& item) { return is_set(item.second, "any_time"); });
}

bool Message::may_answer_question(const Ruleset& ruleset) const {
  return std::ranges::any_of(items_, [&ruleset](const auto& item) {
    return ruleset.choices()[item.first].role == ChoiceRole::question;
  });
}

std::optional<std::string> Message::phase_that_confirms(Move move) const {
  for (const auto& [choice, item] : items_)
    if (choice == move.choice() && is_set(item, "confirmed")) return item["phase"].text();
  return std::nullopt;
}

std::optional<Move> Message::move_in(const State& state, const Context& context) const {
  return best_move(state, context, std::nullopt);
}

std::optional<Move> Message::following_move_in(const State& state, const Context& context,
                                               Move played) const {
  return state.phase() == Phase::answer ? best_move(state, context, played) : std::nullopt;
}

std::optional<Move> Message::best_move(const State& state, const Context& context,
                                       std::optional<Move> played) const {
  const Ruleset& rules = state.ruleset();
  const FilterReader reader{json_, state, names_, context};
  const Player sender = sender_of(json_);
  if (state.phase() != Phase::act && state.phase() != Phase::answer) return std::nullopt;
  if (sender != nobody && sender != state.decider()) return std::nullopt;
  if (puts_ && reader.meeple(in_payload(json_, "meepleId")).player != state.decider())
    return std::nullopt;

  const std::vector<Move> legal = state.legal_moves();
  std::optional<Move> best;
  Fit best_fit = Fit::none;
  const auto weigh = [&](Move move, Fit fit) {
    if (fit > best_fit) std::tie(best, best_fit) = std::pair(move, fit);
  };
  if (puts_ && state.phase() == Phase::act)
    if (const auto filter = filter_if_possible([&] { return reader.for_put(); }))
      for (const Move move : legal) {
        if (move.kind() != MoveKind::put) continue;
        // Only a piece that stands between tiles is pointed at through a neighbour.
        const Fit fit = filter->fit(state, ChoiceShape::piece, move);
        if (fit == Fit::exact || !rules.is_follower(move.piece())) weigh(move, fit);
      }
  for (const auto& mapped : items_) {
    const ChoiceKind choice = mapped.first;
    if (played && (choice == played->choice() || !is_set(mapped.second, "follows"))) continue;
    if (std::ranges::count(legal, choice, &Move::choice) == 0) continue;
    const ChoiceType& type = rules.choices()[choice];
    const auto filter = filter_if_possible([&] { return reader.for_choice(type, mapped.second); });
    if (!filter) continue;
    for (const Move move : legal)
      if (filter->passes ? move == Move::pass() : move.choice() == choice)
        weigh(move, filter->passes ? Fit::exact : filter->fit(state, type.shape, move));
  }
  return best;
}

std::string Message::objection_in(const State& state) const {
  const std::string& type = json_["type"].text();
  if (!has_meaning()) return formatted("no element of this game allows this {}", type);
  const FilterReader reader{json_, state, names_};
  try {
    if (puts_ && state.phase() == Phase::act) {
      const JsonView id = in_payload(json_, "meepleId");
      const PlayerPiece piece = reader.meeple(id);
      if (piece.player != state.player())
        return formatted("player {} is to play, and {} is not theirs", state.player(),
                         in_quotes(id.text()));
      const Move put =
          Move::put(piece.kind, read_pointer(in_payload(json_, "pointer"), state, names_));
      if (const Refusal refusal = state.check(put)) return describe(state, put, refusal);
    }
    for (const auto& [choice, item] : items_)
      if (const ChoiceType& asked = state.ruleset().choices()[choice];
          state.has_question() && state.question().choice == choice &&
          asked.shape != ChoiceShape::tile)
        reader.for_choice(asked, item);
  } catch (const IllegalGame& lacking) {
    return lacking.what();
  }
  return formatted("the rules do not allow this {} here, where {}", type, describe_pending(state));
}

std::vector<Move> moves_pointed_at(JsonView pointer, const std::vector<Move>& moves,
                                   const State& state, const Names& names) {
  const auto filter = filter_if_possible([&] {
    Filter pointed;
    FilterReader{pointer, state, names}.point_at(pointer, pointed);
    return pointed;
  });
  std::vector<Move> found;
  for (const Fit wanted : {Fit::exact, Fit::same_feature}) {
    if (!filter || !found.empty()) break;
    for (const Move move : moves) {
      const ChoiceShape shape = move.kind() == MoveKind::put
                                    ? ChoiceShape::piece
                                    : state.ruleset().choices()[move.choice()].shape;
      if (filter->fit(state, shape, move) == wanted) found.push_back(move);
    }
  }
  return found;
}

std::string describe_pending(const State& state) {
  if (state.over()) return "the game is over";
  const std::string what = state.has_question()
                               ? state.ruleset().choices()[state.question().choice].name
                               : std::string(name_of(state.phase()));
  if (state.decider() == nobody) return formatted("the game waits for {}", in_quotes(what));
  return formatted("the game waits for {} by player {}", in_quotes(what), state.decider());
}

}  // namespace carcassonne::jcz
