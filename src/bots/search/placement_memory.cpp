#include "bots/search/placement_memory.hpp"

#include <bit>
#include <utility>

namespace carcassonne::bots {
namespace {

constexpr std::size_t own_memory_size = 1 << 12;

// Of the remembered placements, the best is always evaluated again, and others if they are close.
constexpr int most_evaluated_again = 3;
constexpr float close_points = 1;

// The multiplier is the golden ratio's fraction, as in Fibonacci hashing.
std::uint64_t hashed(std::uint64_t hash, std::int64_t number) {
  return (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
}

}  // namespace

Placer::Placer() { own_.clear(own_memory_size); }

Candidate Placer::choose(const State& state, Lookahead& lookahead, const PlacementMemory& shared) {
  hash_surroundings(state, lookahead.evaluator().analysis());
  list_options(state, lookahead.evaluator().analysis(), shared);
  std::optional<Candidate> best;
  const auto lead_with = [&](const Option& option) {
    const Candidate& candidate = lookahead.best_with(state, option.move);
    if (!best || candidate.lead > best->lead) best = candidate;
    return candidate.lead;
  };

  // The remembered placements also tell how this position's leads compare with the stored gains.
  float offset = 0;
  int again = 0;
  for (auto next = remembered_.begin(); next != remembered_.end() && again < most_evaluated_again;
       ++next) {
    std::iter_swap(
        next, std::ranges::max_element(next, remembered_.end(), {},
                                       [](const Option& option) { return option.entry.gain; }));
    if (next->entry.gain < remembered_.front().entry.gain - close_points) break;
    offset += (lead_with(*next) - next->entry.gain - offset) / static_cast<float>(++again);
  }

  for (Option& option : unknown_) {
    if (best && lookahead.is_out_of_time()) return *best;
    option.entry.gain = lead_with(option);
    if (again == 0) offset += option.entry.gain / static_cast<float>(unknown_.size());
  }
  for (Option& option : unknown_) {
    option.entry.gain -= offset;
    own_.slot_for(option.entry.key) = learnt_.emplace_back(option.entry);
  }
  return *best;  // NOLINT(bugprone-unchecked-optional-access): there is always a legal move
}

std::vector<Recollection> Placer::hand_over() {
  for (const Recollection& entry : learnt_) own_.slot_for(entry.key) = {};
  return std::exchange(learnt_, {});
}

// A cell's surroundings are the features that end there, the occupied centres around it, and the
// occupied features at the holes beside it, which a tile there could block or prepare to join.
void Placer::hash_surroundings(const State& state, BoardAnalysis& analysis) {
  const std::vector<FrontierCell>& holes = analysis.holes();
  at_stake_.assign(holes.size(), 0);
  pieces_.assign(analysis.outlooks().size() + state.pieces().size(), 0);
  for (const Piece piece : state.pieces()) {
    const int number = analysis.number_of(state, piece.segment);
    const std::uint64_t hash = hashed(hashed(1, piece.owner), index_of(piece.kind));
    pieces_[number] += hash;
    if (analysis.outlooks()[number].shape != Shape::centre) continue;
    const Position centre = state.segment(piece.segment).tile().position();
    for (std::size_t i = 0; i < holes.size(); ++i)
      if (holes[i].at.is_around(centre))
        at_stake_[i] += hashed(hash, analysis.outlooks()[number].holes);
  }

  surroundings_.assign(holes.size(), 0);
  for (std::size_t i = 0; i < holes.size(); ++i) {
    std::uint64_t hash = hashed(at_stake_[i], holes[i].pattern);
    for (int port = 0; port < ports_per_tile; ++port) {
      if (!holes[i].has_tile_on(port / 3)) continue;
      const int number = analysis.number_of(state, holes[i].facing[port / 3][port % 3]);
      const FeatureOutlook& outlook = analysis.outlooks()[number];
      const bool farm = outlook.shape == Shape::field;
      const std::uint64_t feature =
          farm ? hashed(pieces_[number], std::popcount(outlook.cities) / 2)
               : hashed(hashed(pieces_[number], outlook.holes), static_cast<int>(outlook.worth));
      hash = hashed(hash + feature, port);
      if (!farm && pieces_[number] != 0) at_stake_[i] += hashed(feature, holes[i].pattern);
    }
    surroundings_[i] += hash;
    if (at_stake_[i] == 0) continue;
    for (std::size_t j = 0; j < holes.size(); ++j)
      if (steps_between(holes[i].at, holes[j].at) == 1) surroundings_[j] += at_stake_[i];
  }
}

void Placer::list_options(const State& state, const BoardAnalysis& analysis,
                          const PlacementMemory& shared) {
  // The last few followers are worth more, so each such count has its own entries.
  constexpr int enough_followers = 3;
  const std::uint64_t situation =
      hashed(hashed(hashed(1, state.player()), index_of(state.tile_in_hand())),
             std::min(state.supply(state.player()), enough_followers));
  const std::vector<FrontierCell>& holes = analysis.holes();
  remembered_.clear();
  unknown_.clear();
  state.legal_moves(moves_);
  for (const Move move : moves_) {
    const auto hole = std::ranges::find(holes, move.at(), &FrontierCell::at);
    std::uint64_t hash =
        situation + (hole == holes.end() ? 0 : surroundings_[hole - holes.begin()]);
    for (const int number : {move.at().x, move.at().y, index_of(move.rotation())})
      hash = hashed(hash, number);
    const auto key = static_cast<std::uint32_t>(hash >> 32) | 1U << 31;
    const Recollection* found = shared.find(key);
    if (found == nullptr) found = own_.find(key);
    (found != nullptr ? remembered_ : unknown_)
        .push_back({move, {key, found != nullptr ? found->gain : 0}});
  }
}

}  // namespace carcassonne::bots
