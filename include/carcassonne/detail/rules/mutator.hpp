// The changes that the rules make to a State, with their events and hooks. Nothing here checks its
// arguments: Turn does that for the modules.
#pragma once

#include <carcassonne/module/turn.hpp>

#include <utility>

namespace carcassonne::detail {

class Mutator {
 public:
  Mutator(State& state, Events* events)
      : state_(state), storage_(Access::storage(state)), events_(events) {}

  const State& state() const { return state_; }
  Storage& storage() const { return storage_; }

  // Events. `make` runs only if someone listens.
  template <class Make>
  void report(Make make) {
    if (events_ != nullptr) [[unlikely]]
      append_event(*events_, make);
  }
  void report_player(EventKind kind) {
    report([kind, player = storage_.turn.player] { return Event{.kind = kind, .player = player}; });
  }
  void report_segment(EventKind kind, SegmentId segment, SegmentId other = SegmentId::none);
  // Reports that the tile has earned a double turn, or that it is denied one.
  void report_double_turn(EventKind kind, const char* why);
  bool is_reported() const { return events_ != nullptr; }

  // Hooks
  Turn turn(Cause cause = Cause::returned) { return {*this, state_, cause}; }
  template <Hook Which, class... Arguments>
  void call(const Module& module, Cause cause, const Arguments&... arguments) {
    Turn changes = turn(cause);
    (module.*hook_member<Which>)(changes, arguments...);
  }
  template <Hook Which, class... Arguments>
  void notify(const Arguments&... arguments) {
    if (!storage_.has(Which)) return;
    for (const Module* const module : storage_.compiled().modules_with(Which))
      call<Which>(*module, Cause::returned, arguments...);
  }

  // The points and tokens that such a hook gives are reported as earned by the feature.
  template <Hook Which, class Argument>
  void notify_about(const Feature& feature, const Argument& argument) {
    if (events_ == nullptr) [[likely]]
      return notify<Which>(argument);
    const std::size_t first = events_->size();
    notify<Which>(argument);
    credit_to(feature.id(), first);
  }

  // `explain` adds what it knows to the event, if someone listens.
  template <class Explain>
  void add_points(Player player, int points, Source source, Explain explain) {
    storage_.scores[player] += points;
    storage_.points[storage_.index_for(source, player)] += points;
    report([=] {
      Event event{.kind = EventKind::scored, .player = player, .source = source, .amount = points};
      explain(event);
      return event;
    });
    notify<Hook::on_points>(player, points, source);
  }

  void note(Happening happening) {
    storage_.turn.happened |= static_cast<std::uint8_t>(1U << index_of(happening));
    needs_a_look_ = true;
  }
  // True once after a question or a change, which may pause a step or concern further modules.
  bool needs_a_look() { return needs_a_look_ && std::exchange(needs_a_look_, false); }

  // Pieces
  void add_piece(Piece piece) {
    Supply& supply = storage_.change_hand(piece.owner, piece.kind, -1);
    storage_.pieces_by_supply[supply.first + supply.on_board++] = piece;
    if (state_.is_follower(piece)) storage_.followers[piece.owner].push_back(piece);
    storage_.pieces_by_tile.add(storage_.tile_of(piece), storage_.pieces.size());
    storage_.pieces.push_back(piece);
    storage_.note_occupant(piece);
    storage_.kinds_on_board[piece.owner] |= static_cast<std::uint16_t>(1U << index_of(piece.kind));
    note(Happening::change);
    if (events_ != nullptr) [[unlikely]]
      report_piece(EventKind::piece_placed, piece);
    notify<Hook::on_piece_placed>(piece);
  }
  // False if the piece is not on the board.
  bool send_home(Piece piece, Cause cause, const char* why = nullptr);
  // Sends home the feature's pieces that need a follower of their owner and have none.
  void send_home_strays(Feature feature, Cause cause);

  // Choices
  void enqueue(const Question& question) {
    storage_.questions.insert(asked_now_++, question);
    needs_a_look_ = true;
  }
  // From here on, new questions go before those that wait.
  void start_asking_first() { asked_now_ = 0; }
  void deliver(const Question& question, Move move);
  void take_action(Move move);

  bool may_ask = true;  // false where no entry of a record could hold the answer

 private:
  // Out of line, so that the code which makes events does not crowd the code that plays.
  template <class Make>
  CARCASSONNE_NEVER_INLINE static void append_event(Events& events, Make make) {
    events.push_back(make());
  }
  void report_piece(EventKind kind, Piece piece, Cause cause = Cause::returned,
                    const char* why = nullptr);
  void report_choice(const Question& question, Move move);
  void credit_to(SegmentId feature, std::size_t first_event);

  bool denial_told_ = false;  // a move tells of one denied double turn, however many were offered
  bool needs_a_look_ = false;
  State& state_;
  Storage& storage_;
  Events* events_;
  int asked_now_ = 0;  // how many questions this move has put at the front of the queue
};

}  // namespace carcassonne::detail
