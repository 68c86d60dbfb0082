#include "simulation/game_table.hpp"

#include <carcassonne/play/replay.hpp>

#include <utility>

#include "support/text.hpp"

namespace carcassonne::detail {

class GameTable::CallersBot final : public Bot {
 public:
  CallersBot(const GameTable& table, std::size_t index) : table_(table), index_(index) {}

  Move choose(const State& state, Random& random) override {
    const Simulation& simulation = table_.simulation_;
    const Move move = simulation.own_bots[index_](state, table_.in_play_->moves, random);
    if (state.check(move))
      throw UsageError(formatted("the bot {} chose a move that is not legal",
                                 in_quotes(simulation.bots[index_])));
    return move;
  }

 private:
  const GameTable& table_;
  std::size_t index_;
};

GameTable::GameTable(const std::shared_ptr<const Ruleset>& ruleset, const Simulation& simulation)
    : simulation_(simulation),
      starts_{State(ruleset)},
      games_a_seed_(simulation.swap_seats ? ruleset->players() : 1),
      keeps_moves_(simulation.on_records) {
  if (simulation.versus) starts_.emplace_back(simulation.versus);
  for (std::size_t set_up = 0; set_up < starts_.size(); ++set_up)
    boards_.insert(boards_.end(), games_a_seed_, Board{starts_[set_up], set_up});
  if (simulation.balance || simulation.versus) meter_.emplace(starts_);
  for (std::size_t index = 0; index < simulation.bots.size(); ++index) {
    if (index < simulation.own_bots.size() && simulation.own_bots[index]) {
      bots_.push_back(std::make_unique<CallersBot>(*this, index));
      keeps_moves_ = true;
    } else if (same_name(simulation.bots[index], "random")) {
      bots_.push_back(nullptr);
    } else {
      bots_.push_back(make_bot(simulation.bots[index], [this] { return stopped(); }));
    }
  }
}

Batch GameTable::empty_batch() const {
  Batch batch{.tally = Tally::empty(starts_.front().ruleset())};
  if (meter_) batch.balance = meter_->empty_report();
  return batch;
}

Batch GameTable::play(SeedRange seeds) {
  Batch batch = empty_batch();
  for (std::uint64_t played = 0; played < seeds.count; ++played) {
    const std::uint64_t seed = seeds.first + played;
    const auto place = [seed] { return formatted("the game with the seed {}", seed); };
    if (!at_place(place, [&] { return play_seed(seed); })) break;
    add_seed(seed, batch);
  }
  batch.stopped = std::cmp_less(batch.tally.seeds, seeds.count);
  return batch;
}

void GameTable::add_seed(std::uint64_t seed, Batch& batch) {
  std::array<FinishedGame, limits::players> games{};
  for (std::size_t i = 0; i < games_a_seed_; ++i)
    games[i] = {&boards_[i].state, boards_[i].first_bot};
  batch.tally.add_seed(std::span(games).first(games_a_seed_));
  if (meter_ && batch.balance) {
    for (const Board& board : boards_)
      meter_->add_game(board.set_up, {&board.state, board.first_bot}, board.draws);
    meter_->end_seed(*batch.balance);
  }
  if (simulation_.on_records)
    for (const Board& board : boards_) batch.records += record_line(seed, board);
}

// Seats follow from the seed alone, so a game is the same in whichever run it is played.
bool GameTable::play_seed(std::uint64_t seed) {
  std::size_t game = 0;
  for (Board& board : boards_) {
    const std::size_t rotation = game++ - board.set_up * games_a_seed_;
    board.first_bot = static_cast<int>((seed % bots_.size() + rotation) % bots_.size());
    if (!play_game(seed, board)) return false;
  }
  return true;
}

// Without the hint, GCC stops inlining the rules here, since the layer compiles as one large unit.
CARCASSONNE_INLINE_ALL_CALLS bool GameTable::play_game(std::uint64_t seed, Board& board) {
  std::array<Bot*, limits::players> seated{};
  for (std::size_t seat = 0; seat < bots_.size(); ++seat)
    seated[seat] = bots_[(board.first_bot + seat) % bots_.size()].get();
  const Deck deck(seed);
  Random random(seed, Deck::first_free_stream + board.first_bot);
  // Plain games are the benchmark, so all that looks at their moves shares this one test.
  const bool watched = keeps_moves_ || meter_;

  State& state = board.state = starts_[board.set_up];
  board.moves.clear();
  in_play_ = &board;
  if (meter_) board.draws.start(state.ruleset());
  const auto play = [&](Move move) {
    if (watched) [[unlikely]]
      watch(board, move);
    state.apply_unchecked(move);
  };
  const auto decision = [&](Player decider) {
    Bot* const bot = seated[decider];
    return bot == nullptr ? state.random_move(random) : bot->choose(state, random);
  };
  // The phases stand in their usual order, so that the processor can foresee each.
  while (!state.over() && !stopped()) {
    if (state.phase() == Phase::draw) play(Move::draw(deck.next(state)->tile()));
    if (state.phase() == Phase::place) play(decision(state.player()));
    for (Player decider = state.decider(); decider != nobody; decider = state.decider())
      play(decision(decider));
    if (state.phase() == Phase::roll) play(Move::roll(deck.next(state)->number()));
  }
  return !stopped();  // or a bot may have cut its last search short
}

void GameTable::watch(Board& board, Move move) const {
  if (keeps_moves_) board.moves.push_back(move);
  if (meter_ && move.kind() == MoveKind::draw) board.draws.add_draw(board.state, move.tile());
}

std::string GameTable::record_line(std::uint64_t seed, const Board& board) const {
  std::vector<std::string_view> seated;
  seated.reserve(bots_.size());
  for (std::size_t seat = 0; seat < bots_.size(); ++seat)
    seated.emplace_back(simulation_.bots[(board.first_bot + seat) % bots_.size()]);
  Record record = to_record(board.state.shared_ruleset(), board.moves, true);
  record.name = formatted("seed {}: {}", seed, join(seated));
  record.seed = seed;
  return to_json_line(record);
}

}  // namespace carcassonne::detail
