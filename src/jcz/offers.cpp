#include "jcz/offers.hpp"

#include <set>

#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne::jcz {
namespace {

// They list equal rotations one by one.
Offer placements(const State& state) {
  Offer offer;
  if (state.phase() == Phase::place)
    for (const Position at : state.frontier())
      for (const Rotation rotation : all_rotations)
        if (!state.check(Move::place(at, rotation)))
          offer.moves.push_back(Move::place(at, rotation));
  offer.count = static_cast<int>(offer.moves.size());
  return offer;
}

bool has_text(JsonView item, std::string_view key, std::string_view text) {
  const auto value = item.find(key);
  return value && same_name(value->text(), text);
}

// An item with a fixed word stands only for the moves with that word.
bool stands_for(JsonView item, const ChoiceType& choice, Move move) {
  if (!same_name(item["choice"].text(), choice.name)) return false;
  if (!item.find("answer") || choice.words.empty()) return true;
  return has_text(item, "answer",
                  choice.words.at(choice.shape == ChoiceShape::word ? move.number() : move.word()));
}

class OfferCounter {
 public:
  OfferCounter(const State& state, const Names& names) : state_(state), names_(names) {}

  Offer meeples(PieceKind piece) && {
    for (const Move move : decisions()) {
      if (move.kind() == MoveKind::put && move.piece() == piece && is_new(move, piece))
        add(move, 1);
      if (move.kind() != MoveKind::choose || !may_move(move, piece)) continue;
      for (const Names::Row& row : names_.rows("messages"))
        if (has_text(row.ours, "type", "DEPLOY_MEEPLE") &&
            stands_for(row.ours, choice_of(move), move)) {
          if (is_new(move, piece)) add(move, row.ours);
          break;
        }
    }
    return std::move(offer_);
  }

  Offer choices(std::string_view kind) && {
    for (const Names::Row& row : names_.rows("messages"))
      if (has_text(row.ours, "offered", kind) && has_text(row.ours, "counts", "unless-equal") &&
          has_equal_pieces())
        offer_.count.reset();
    for (const Move move : decisions())
      for (const Names::Row& row : names_.rows("messages"))
        if (move.kind() == MoveKind::choose && has_text(row.ours, "offered", kind) &&
            stands_for(row.ours, choice_of(move), move)) {
          add(move, row.ours);
          break;
        }
    return std::move(offer_);
  }

 private:
  std::vector<Move> decisions() const {
    const bool decides = state_.phase() == Phase::act || state_.phase() == Phase::answer;
    return decides ? state_.legal_moves() : std::vector<Move>();
  }
  const ChoiceType& choice_of(Move move) const { return state_.ruleset().choices()[move.choice()]; }

  // They tell such pieces apart, and we do not.
  bool has_equal_pieces() const {
    return std::ranges::any_of(state_.pieces(), [this](Piece piece) {
      return piece.owner == state_.decider() && std::ranges::count(state_.pieces(), piece) > 1;
    });
  }

  // Two of our actions may bring a piece to one spot.
  bool is_new(Move move, PieceKind piece) {
    return move.piece() != piece || spots_.insert(move.segment()).second;
  }

  // A choice of another shape does not say which piece it moves.
  bool may_move(Move move, PieceKind piece) const {
    const ChoiceType& choice = choice_of(move);
    if (choice.shape == ChoiceShape::piece) return move.piece() == piece;
    if (choice.shape != ChoiceShape::word) return true;
    const PieceKind named = state_.ruleset().pieces().find(choice.words.at(move.number()));
    return named == piece || named == PieceKind::none;
  }

  void add(Move move, JsonView item) {
    if (has_text(item, "counts", "parts"))
      add(move, state_.feature_of(move.segment()).segment_count());
    else if (has_text(item, "counts", "pieces") && choice_of(move).shape == ChoiceShape::spot)
      add(move, static_cast<int>(std::ranges::count(state_.pieces(), state_.chosen_piece(move))));
    else
      add(move, 1);
    if (!item.find("offered") || has_text(item, "counts", "differ")) offer_.count.reset();
  }
  void add(Move move, int options) {
    offer_.moves.push_back(move);
    if (offer_.count) *offer_.count += options;
  }

  const State& state_;
  const Names& names_;
  std::set<SegmentId> spots_;
  Offer offer_{.moves = {}, .count = 0};
};

// Their class SmallFollower has the ids "0.small.1" and so on.
std::optional<JsonView> piece_of_class(std::string_view name, const Names& names) {
  constexpr std::string_view suffix = "Follower";
  if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  return names.find("pieces", name);
}

}  // namespace

std::optional<Offer> offer_of(std::string_view kind, const State& state, const Names& names) {
  std::optional<Offer> offer;
  if (std::string_view rest = kind; take_words(rest, "Meeple:")) {
    if (const auto piece = piece_of_class(rest, names))
      offer = OfferCounter(state, names).meeples(state.ruleset().pieces().find(piece->text()));
  } else if (same_name(kind, "TilePlacement")) {
    offer = placements(state);
  } else if (std::ranges::any_of(names.rows("messages"), [kind](const Names::Row& row) {
               return has_text(row.ours, "offered", kind);
             })) {
    offer = OfferCounter(state, names).choices(kind);
  }
  if (offer && names.lists("uncounted", kind)) offer->count.reset();
  return offer;
}

}  // namespace carcassonne::jcz
