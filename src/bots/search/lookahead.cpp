#include "bots/search/lookahead.hpp"

#include "bots/eval/turn_progress.hpp"

namespace carcassonne::bots {
namespace {

// A budget is the most positions that are evaluated at the ends of one chain of questions. Every
// candidate gets the small one, and then the best few get the large one.
constexpr int small_budget = 6;
constexpr int large_budget = 240;
constexpr int placements_in_depth = 3;
constexpr int other_moves_in_depth = 12;
constexpr std::size_t longest_chain = 40;

// An action far from the new tile is worth about the same after any placement. So where there are
// many actions, all are tried after the first placement, and only the best after the others.
constexpr std::size_t few_actions = 6;
constexpr std::size_t distant_actions_kept = 3;
constexpr std::size_t distant_actions_in_playouts = 16;

// Each way of sharing out tiles costs as much as placing them all.
constexpr std::size_t most_allotments = 6;

// The clock is read after evaluating boards with this many tiles in all.
constexpr int tiles_between_clocks = 200;

ByPlayer difference(ByPlayer from, const ByPlayer& taken) {
  for (std::size_t player = 0; player < from.size(); ++player) from[player] -= taken[player];
  return from;
}

bool is_distant(const State& placed, Move action) {
  if (action.kind() != MoveKind::choose) return false;
  const ChoiceShape shape = placed.ruleset().choices()[action.choice()].shape;
  if (!is_on_board(shape)) return false;
  const Tile tile = placed.last_tile();
  if (shape == ChoiceShape::position) return !action.at().is_around(tile.position());
  const Segment spot = placed.segment(action.segment());
  return spot.tile() != tile &&
         (spot.kind() == FeatureKind::field || !spot.feature().reaches(tile));
}

// A hash of the tile that is fixed for the next draw, and of the tiles that players hold for later.
std::uint64_t allotment_of(const State& state) {
  std::uint64_t hash = index_of(state.next_tile());
  for (const Marker& pile : state.markers())
    if (state.ruleset().markers()[pile.kind].label == ChoiceShape::tile)
      hash += Random(pile.label, pile.owner + 1).next();
  return hash;
}

// A pass is listed last, but is the move to have tried if the time runs out.
void put_pass_first(std::vector<Move>& moves) {
  if (moves.back() != Move::pass()) return;
  moves.pop_back();
  moves.insert(moves.begin(), Move::pass());
}

}  // namespace

int weight_of_chance(const State& state, Move move) {
  const bool picks_tile =
      move.kind() == MoveKind::draw ||
      state.ruleset().choices()[state.question().choice].shape == ChoiceShape::tile;
  return picks_tile ? std::max(state.copies_left(move.tile()), 1) : 1;
}

std::vector<int> ranking(const std::vector<float>& values) {
  std::vector<int> order;
  order.reserve(values.size());
  for (const float value : values) {
    const auto place =
        std::ranges::partition_point(order, [&](int earlier) { return values[earlier] >= value; });
    order.insert(place, static_cast<int>(order.size()));
  }
  return order;
}

void apply_with_hint(State& state, Move move, ByPlayer& hints) {
  if (move.kind() == MoveKind::choose) {
    constexpr double largest = 1e6;
    const Module& owner = detail::Access::compiled(state.ruleset()).owner_of(move.choice());
    const double hint = owner.estimate_choice(state, move);
    ByPlayer points{};
    if (!std::isnan(hint))
      points[state.decider()] = static_cast<float>(std::clamp(hint, -largest, largest));
    add_to(hints, margins_of(points, state.players()));
  }
  state.apply_unchecked(move);
}

Lookahead::Lookahead(const State& any, Weights weights)
    : evaluator_(any, weights), win_chance_(any), placed_(any) {}

const std::vector<Candidate>& Lookahead::candidates(const State& state, Deadline deadline) {
  set_root(state, deadline);
  go_to(state);
  at_root_ = true;
  weighs_allotments_ = state.phase() == Phase::answer && !is_before_draw(state);
  state.legal_moves(moves_);
  if (deadline.is_set() && state.phase() != Phase::place) put_pass_first(moves_);
  for (const Move move : moves_)
    if (candidates_.empty() || !out_of_time_) add_candidates(state, move);
  sort_candidates();
  follow_best_chains(state);
  return candidates_;
}

void Lookahead::set_root(const State& state, Deadline deadline) {
  evaluator_.analysis().start_from(state);
  win_chance_ = WinChance(state);
  deadline_ = deadline;
  out_of_time_ = false;
}

void Lookahead::go_to(const State& state) {
  evaluator_.analysis().go_on_to(state);
  evaluator_.analysis().look_at(state);
  at_root_ = false;
  weighs_allotments_ = false;
  allotments_.clear();
  draws_before_tile_ = is_before_draw(state) ? state.draws() : -1;
  best_distant_actions_.clear();
  candidates_.clear();
}

const Candidate& Lookahead::best_with(const State& state, Move move) {
  candidates_.clear();
  add_candidates(state, move);
  return *std::ranges::max_element(candidates_, {}, &Candidate::lead);
}

void Lookahead::add_candidates(const State& state, Move move) {
  Candidate candidate{move};
  if (move.kind() == MoveKind::place) {
    placed_ = state;
    placed_.apply_unchecked(move);
    evaluator_.analysis().look_at(placed_);
    if (placed_.decider() == state.decider()) return add_actions(candidate, state.decider());
  }
  rate(state, candidate, state.decider(), small_budget);
  candidates_.push_back(candidate);
}

void Lookahead::add_actions(Candidate placement, Player player) {
  placed_.legal_moves(actions_);
  put_pass_first(actions_);
  CommonChain common;
  const bool many = actions_.size() > few_actions;
  const bool has_best = !best_distant_actions_.empty();
  const std::size_t stride = at_root_ ? 1 : 1 + actions_.size() / distant_actions_in_playouts;
  std::vector<Move> distant_actions;
  std::vector<float> distant_leads;
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    const Move action = actions_[i];
    const bool distant = many && is_distant(placed_, action);
    const bool left_out =
        out_of_time_ ||
        (distant &&
         (has_best ? std::ranges::count(best_distant_actions_, action) == 0 : i % stride != 0));
    if (left_out && i > 0) continue;
    placement.then = action;
    rate(placed_, placement, player, small_budget,
         action.kind() == MoveKind::choose ? nullptr : &common);
    candidates_.push_back(placement);
    if (!distant || has_best) continue;
    distant_actions.push_back(action);
    distant_leads.push_back(placement.lead);
  }
  for (const int index : ranking(distant_leads))
    if (best_distant_actions_.size() < distant_actions_kept)
      best_distant_actions_.push_back(distant_actions[index]);
}

// What the closer look finds, such as a piece that will be lost anyway, mostly holds for the other
// candidates too. So they get the worst of its corrections, and cannot win by not being looked at.
void Lookahead::follow_best_chains(const State& state) {
  int left = state.phase() == Phase::place ? placements_in_depth : other_moves_in_depth;
  std::optional<Candidate> worst;  // holds differences
  for (Candidate& candidate : candidates_) {
    if (!candidate.has_chain) continue;
    Candidate deep = candidate;
    if (left > 0 && !out_of_time_) rate_in_depth(state, deep);
    if (left-- > 0 && !out_of_time_) {
      std::swap(candidate, deep);
      deep.margins = difference(candidate.margins, deep.margins);
      deep.lead = candidate.lead - deep.lead;
      if (!worst || deep.lead < worst->lead) worst = deep;
    } else if (worst) {
      add_to(candidate.margins, worst->margins);
      candidate.lead += worst->lead;
    }
  }
  if (worst) sort_candidates();
}

// `before` is the position before the candidate's last move.
void Lookahead::rate(const State& before, Candidate& candidate, Player player, int budget,
                     CommonChain* common) {
  State& after = level(0).state;
  after = before;
  candidate.margins = {};
  apply_with_hint(after, candidate.then.value_or(candidate.move), candidate.margins);
  candidate.has_chain = chain_goes_on(after);
  candidate.ends_game = after.over();
  const ChoiceKind question =
      candidate.has_chain && after.has_question() ? after.question().choice : ChoiceKind::none;
  if (common != nullptr && question != ChoiceKind::none &&
      (common->question == ChoiceKind::none || common->question == question)) {
    const ByPlayer at_once = follow_chain(after, 1, 1);
    if (common->question != question)
      *common = {question, difference(follow_chain(after, budget, 1), at_once)};
    add_to(candidate.margins, at_once);
    add_to(candidate.margins, common->change);
  } else {
    add_to(candidate.margins, follow_chain(after, budget, 1));
  }
  candidate.lead = win_chance_.lead(candidate.margins, player);
}

void Lookahead::rate_in_depth(const State& state, Candidate& candidate) {
  placed_ = state;
  if (candidate.move.kind() == MoveKind::place) placed_.apply_unchecked(candidate.move);
  evaluator_.analysis().look_at(placed_);
  rate(candidate.then ? placed_ : state, candidate, state.decider(), large_budget);
}

// Each player gives the answer that is best for his or her own lead, and dice are averaged. The
// budget is split evenly among the moves. If they are too many, an even spread of them is tried.
ByPlayer Lookahead::follow_chain(const State& state, int budget, std::size_t depth) {
  const bool goes_on = !out_of_time_ && depth < longest_chain && chain_goes_on(state);
  if (goes_on) state.legal_moves(level(depth).moves);
  const int count = goes_on ? static_cast<int>(level(depth).moves.size()) : 0;
  // The last of the budget still settles a choice of two, where that may decide who gets a tile.
  const int tried = count == 1 || (count == 2 && budget == 1 && weighs_allotments_)
                        ? count
                        : std::min(count, budget < 2 ? 0 : budget);
  if (tried == 0) {
    unclocked_tiles_ += state.tile_count();
    if (unclocked_tiles_ >= tiles_between_clocks) {
      unclocked_tiles_ = 0;
      out_of_time_ = deadline_.has_passed();
    }
    ByPlayer margins = evaluator_.evaluate(state);
    if (weighs_allotments_ && state.next_tile() != TileId::none)
      add_to(margins, gain_from_allotment(state, margins, depth));
    return margins;
  }

  auto& [after, moves] = level(depth);
  const Player player = state.decider();
  ByPlayer result{};
  float best_lead = 0;
  float total_weight = 0;
  for (int i = 0; i < tried && (i == 0 || !out_of_time_); ++i) {
    // A player's first and last moves are among them, since the last is the pass.
    const Move move = moves[player == nobody ? (2 * i + 1) * count / (2 * tried)
                                             : i * (count - 1) / std::max(tried - 1, 1)];
    after = state;
    ByPlayer margins{};
    apply_with_hint(after, move, margins);
    add_to(margins, follow_chain(after, budget / tried, depth + 1));
    if (player == nobody) {
      const auto weight = static_cast<float>(weight_of_chance(state, move));
      total_weight += weight;
      blend_in(result, margins, weight / total_weight);
    } else if (const float lead = win_chance_.lead(margins, player); i == 0 || lead > best_lead) {
      best_lead = lead;
      result = margins;
    }
  }
  return result;
}

// The evaluation knows nothing of the tiles that answers have given to the players. This tells how
// much better they turn out than those that the first chain gave.
ByPlayer Lookahead::gain_from_allotment(const State& state, const ByPlayer& margins,
                                        std::size_t depth) {
  const std::uint64_t hash = allotment_of(state);
  auto known = std::ranges::find(allotments_, hash, &Allotment::hash);
  if (known == allotments_.end()) {
    if (allotments_.size() == most_allotments) return {};
    weighs_allotments_ = false;
    const ByPlayer change = difference(play_fixed_tiles(state, depth), margins);
    weighs_allotments_ = true;
    if (out_of_time_) return {};
    known = allotments_.insert(known, {hash, change});
  }
  return difference(known->change, allotments_.front().change);
}

// Plays greedily for as long as the tiles are known, and returns the margins after that.
ByPlayer Lookahead::play_fixed_tiles(const State& from, std::size_t depth) {
  auto& [state, moves] = level(depth);
  State& after = level(depth + 1).state;
  state = from;
  for (std::size_t step = 0; step < longest_chain && !state.over() && !out_of_time_; ++step) {
    if (state.phase() == Phase::draw && state.next_tile() == TileId::none) break;
    state.legal_moves(moves);
    std::vector<float> leads;
    for (const Move move : moves) {
      if (state.decider() == nobody || out_of_time_) break;
      after = state;
      after.apply_unchecked(move);
      leads.push_back(
          win_chance_.lead(follow_chain(after, small_budget, depth + 2), state.decider()));
    }
    state.apply_unchecked(moves[std::ranges::max_element(leads) - leads.begin()]);
  }
  return evaluator_.evaluate(state);
}

// A chain ends where the next tile is due. One that starts there goes on through that tile if a
// module has fixed it.
bool Lookahead::chain_goes_on(const State& state) const {
  if (state.over() || state.phase() == Phase::double_turn) return false;
  if (!is_before_draw(state)) return true;
  return state.draws() == draws_before_tile_ &&
         (state.has_question() || state.next_tile() != TileId::none);
}

Lookahead::Level& Lookahead::level(std::size_t depth) {
  if (depth == levels_.size()) levels_.push_back(std::make_unique<Level>(Level{placed_}));
  return *levels_[depth];
}

void Lookahead::sort_candidates() {
  std::vector<float> leads(candidates_.size());
  std::ranges::transform(candidates_, leads.begin(), &Candidate::lead);
  const std::vector<Candidate> unsorted = candidates_;
  auto place = candidates_.begin();
  for (const int index : ranking(leads)) *place++ = unsorted[index];
}

}  // namespace carcassonne::bots
