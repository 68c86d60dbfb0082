#include "protocol/session.hpp"

#include "support/text.hpp"

namespace carcassonne::protocol {

// Whatever may run out of memory comes before the first change.
void Session::open(std::string_view name, Game game) {
  const bool replaces = games_.contains(name);
  if (!replaces && games_.size() >= game_limit_)
    throw LimitError(formatted("{} games are open, and the limit is {}; close one first",
                               games_.size(), game_limit_));
  make_room();
  std::list<WholeGame> added;
  added.push_back({nullptr, {std::move(game)}});
  Slot& slot = games_[std::string(name)];
  if (replaces && !slot.packed) whole_.erase(slot.whole);
  slot = {.whole = added.begin()};
  slot.whole->slot = &slot;
  whole_.splice(whole_.begin(), added);
}

OpenGame& Session::at(std::string_view name) {
  Slot& slot = find(name)->second;
  if (slot.packed) {
    make_room();
    whole_.push_front({&slot, {slot.packed->unpack(), slot.entered}});
    slot = {.whole = whole_.begin()};
  }
  whole_.splice(whole_.begin(), whole_, slot.whole);
  return slot.whole->open;
}

void Session::close(std::string_view name) {
  const auto found = find(name);
  if (!found->second.packed) whole_.erase(found->second.whole);
  games_.erase(found);
}

Session::Slots::iterator Session::find(std::string_view name) {
  const auto found = games_.find(name);
  if (found == games_.end())
    throw InputError(formatted(R"(there is no game{}; start one with "new" or "load")",
                               name.empty() ? "" : ' ' + in_quotes(name)));
  return found;
}

void Session::make_room() {
  if (whole_.size() < most_whole_games) return;
  const WholeGame& oldest = whole_.back();
  *oldest.slot = {PackedGame(oldest.open.game), oldest.open.entered};
  whole_.pop_back();
}

}  // namespace carcassonne::protocol
